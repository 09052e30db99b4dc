"""A kind of request that only its own tool file knows of."""

from tests.support.approvals import decide

ENGRAVE = '''
from imadoko import READ_ORDERS, Caller, Change, OrderButton, OrderId, RequestKind, owned_order, tool


class Engraving(Change):
    kind = RequestKind(
        label={"en": "Name engraving", "ja": "名入れ"},
        button=OrderButton(
            when=["before_shipping"], label="Engrave", question="engrave order_id={order}", in_messaging_apps=True
        ),
        deadline="before_shipping",
        attachments="anywhere",
    )

    def say(self, language: str) -> str:
        return f"Ask the shop to engrave order {self.order_id}."


@tool(access=[READ_ORDERS])
def engrave(caller: Caller, order_id: OrderId) -> Engraving:
    """Propose engraving the goods of an order."""
    return Engraving(order_id=owned_order(caller, order_id).order_id)
'''
FILES = {"tools/engrave.py": ENGRAVE}


def request_engraving(ask):
    """The reference of a new request about A1002."""
    return decide(ask("engrave order_id=A1002")).json["request_id"]
