"""What can go wrong with a call to Shopify. Each message says what to do, and holds no key and no shopper's data."""

from functions.connectors.jobs.errors import NoAccess, PlatformError

FAULTS = "ShopifyFaults"  # The metric of those that need an engineer.


class ShopifyError(PlatformError):
    pass


class Denied(ShopifyError, NoAccess):
    """The app, its token or its scopes were refused. Trying again will not help."""


class NoAnswer(ShopifyError):
    """Shopify failed, or its answer was lost. A mutation may or may not have run."""


class TooCostly(ShopifyError):
    """The query asked for more points than one query may."""


class OutOfTime(ShopifyError):
    """This run must end. Nothing was sent."""
