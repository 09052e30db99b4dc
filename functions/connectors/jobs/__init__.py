"""Carrying a request out in a shop platform, safely across crashes. Nothing here knows any one platform."""
