"""One module a sender. A new one is a file here, a line below, and its name in `WebhookSource`."""

from typing import Protocol

from agent.tool import Access
from functions.feeds.steps import Step
from functions.webhooks.message import Message
from functions.webhooks.sources import aftership, easypost, seventeentrack, shopify, standard, woocommerce


class Source(Protocol):
    @property
    def ACCESS(self) -> tuple[Access, ...]: ...

    def is_signed(self, message: Message, secret: str) -> bool: ...

    def read(self, message: Message) -> list[Step]:
        """What a signed message asks for: nothing, if its topic is of no use here. It writes nothing itself."""


SOURCES: dict[str, Source] = {
    "standard": standard,
    "shopify": shopify,
    "woocommerce": woocommerce,
    "easypost": easypost,
    "aftership": aftership,
    "17track": seventeentrack,
}
