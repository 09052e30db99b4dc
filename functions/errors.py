"""How the code behind the handlers says no. Each turns it into its own kind of answer, as `gateway` does for HTTP."""


class Refused(Exception):
    """`code` is stable, for programs. `message` is for the person who asked."""

    def __init__(self, code: str, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.retry_after = retry_after

    @staticmethod
    def unavailable() -> "Refused":
        return Refused("unavailable", "The request could not be completed. Send it again.", retry_after=1)


class NotSent(Exception):
    """A message did not go. `code` holds no address, so it can be stored and logged. A service's own words may."""

    def __init__(self, code: str, *, is_final: bool = False) -> None:
        super().__init__(code)
        self.code = code
        self.is_final = is_final  # Trying again soon would not help.


class QuotaSpent(NotSent):
    """The channel can send no more for now. Its code is `<channel>_quota`."""


class Unreachable(Exception):
    """The channel has no address for this shopper, as when they have unlinked their account or blocked the shop."""
