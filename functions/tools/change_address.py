import re
from typing import Annotated

from pydantic import AfterValidator, Field

from agent.tool import ToolError, tool
from agent.views import Private, PrivateText
from functions.identifiers import OrderId, half_width
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import addresses, orders, shipments
from functions.shop.changes import Change, OneLine, OrderState, order_at_the_shop
from functions.shop.request_kinds import OrderButton, RequestKind
from functions.shop.roles import Role
from functions.shop.view_fields import if_known

Address = Annotated[
    OneLine,
    Field(min_length=6, max_length=300, description="All the parts of it that the shopper gave, with any postcode."),
]


def _is_a_phone_number(typed: str) -> PrivateText:
    number = half_width(typed)
    if not (re.fullmatch(r"\+?[0-9 ().-]+", number) and 10 <= sum(map(str.isdigit, number)) <= 15):
        raise ValueError("must be a whole phone number, with its area code")
    return PrivateText(number)


Phone = Annotated[OneLine, Field(max_length=30), AfterValidator(_is_a_phone_number)]


class AddressChange(Change):
    address: Annotated[Private, Role.WISH]
    recipient: Private | None = if_known()
    phone: Private | None = if_known()

    kind = RequestKind(
        button=OrderButton(when=["before_shipping"], position=10, folded=True),
        deadline="before_shipping",
        outcomes=["address_changed"],
    )
    needs_proof = True
    ask_again = True  # A carrier may take the parcel while the order stays as it was.

    @property
    def subject(self) -> str:
        return "address"

    def say(self, language: str) -> str:
        facts = {"address": self.address, "recipient": self.recipient, "phone": self.phone}
        lines = [say(f"proposal.address.{name}", language, value=value) for name, value in facts.items() if value]
        return "\n".join([say("proposal.address.ask", language, order=self.order_id), *lines])


@tool(
    access=[orders.READ, shipments.READ],
    keywords="住所 変更 届け先 配送先 送り先 宛先 引っ越し 番地 address moved wrong",
)
def change_address(
    caller: Caller,
    order_id: OrderId,
    address: Address,
    recipient: Annotated[OneLine, Field(max_length=100)] | None = None,
    phone: Phone | None = None,
) -> AddressChange:
    """Propose sending an unshipped order to another address. Ask for it if not given; never complete or guess one. Give
    `recipient` and `phone` only if they change too. Not for an account's address.
    """
    order = order_at_the_shop(caller, order_id, otherwise="not_changeable")
    if missing := addresses.what_is_missing(address):
        raise ToolError("incomplete_address", f"The address lacks {missing}. Ask the shopper for all of it.")
    seen = OrderState.of(order)
    return AddressChange(order_id=order_id, seen=seen, address=address, recipient=recipient or None, phone=phone)
