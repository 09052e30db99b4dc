"""What `watch_delivery` and `watch_restock` propose. Approving makes no request, since the shop has nothing to do."""

from typing import Annotated

from functions import locales
from functions.locales import say
from functions.shop import untracked
from functions.shop.changes import Change
from functions.shop.roles import Role
from functions.shop.view_fields import if_known, unless_empty


def with_its_limit(promise: str, language: str) -> str:
    """With no tracking service, a shop may never hear more of a parcel than that it has shipped."""
    if untracked.has_a_tracker():
        return promise
    return locales.of(language).joined(promise, say("notice.only_with_scans", language))


class Watching(Change):
    stop: bool

    open_to_guests = True  # Mail goes only to the order's own address.

    @property
    def subject(self) -> str:
        return "notices"

    def say(self, language: str) -> str:
        if self.stop:
            return say("notice.propose_stop", language, order=self.order_id)
        return with_its_limit(say("notice.propose", language, order=self.order_id), language)


class Waiting(Change):
    product: str | None = if_known()  # Its key. Without one, `stop` is for all that the shopper waits for.
    name: Annotated[str | None, Role.NAME] = if_known()
    stock: Annotated[int | None, Role.STOCK] = if_known()  # Without it, the answer could not say "sold out".
    stop: bool = unless_empty(False)
    only_in_this_chat: bool = unless_empty(False)
    can_order_when_out_of_stock: bool = unless_empty(False)

    open_to_guests = True  # Approving asks them to prove an address.
    open_to_visitors = True

    @property
    def subject(self) -> str:
        return f"restock {self.product or ''}"

    def say(self, language: str) -> str:
        if self.stop:
            return say("restock.propose_stop" if self.product else "restock.propose_stop_all", language, name=self.name)
        sentences = [say("restock.propose", language, name=self.name), say("restock.no_reservation", language)]
        if self.only_in_this_chat:
            sentences.append(say("restock.only_in_this_chat", language))
        return locales.of(language).joined(*sentences)
