"""What `watch_delivery` proposes. Approving it makes no request, since the shop has nothing to do."""

from functions.locales import say
from functions.shop.changes import Change


class Watching(Change):
    stop: bool

    open_to_guests = True  # Mail goes only to the order's own address.

    @property
    def subject(self) -> str:
        return "notices"

    def say(self, language: str) -> str:
        return say("notice.propose_stop" if self.stop else "notice.propose", language, order=self.order_id)
