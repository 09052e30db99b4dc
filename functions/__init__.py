"""What runs in Lambda."""

import gc

# A cold start makes some 130,000 objects that all stay. By default the collector would walk them again and again.
gc.set_threshold(200_000)
