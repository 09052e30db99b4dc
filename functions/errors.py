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
