"""The senders of webhooks, one module each, beside what they share: `webhook`, `repeats`, `scans` and `erasures`.

A new sender is a file here, a line below, and its name in `WebhookSource`.
"""

from typing import Protocol

from agent.tool import Access
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.sources import aftership, easypost, seventeentrack, shopify, standard, woocommerce
from functions.connectors.sources.webhook import Webhook


class Source(Protocol):
    @property
    def ACCESS(self) -> tuple[Access, ...]: ...

    def is_signed(self, message: Webhook, secret: str) -> bool: ...

    def read(self, message: Webhook) -> list[IntakeStep]:
        """What a signed message asks for: nothing, if its topic is of no use here. It writes nothing itself."""


SOURCES: dict[str, Source] = {
    "standard": standard,
    "shopify": shopify,
    "woocommerce": woocommerce,
    "easypost": easypost,
    "aftership": aftership,
    "17track": seventeentrack,
}
