"""How a call to a platform fails. A message is logged and shown to the staff, so it holds no key or shopper's data."""


class PlatformError(Exception):
    """The call may or may not have had its effect. A later run looks again."""


class NoAccess(PlatformError):
    """Trying again will not help, so the job is left for the staff at once."""
