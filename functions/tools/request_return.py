import hashlib
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import Private
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import order_requests
from functions.settings import ReturnPostage, settings
from functions.shop import deliveries, goods, orders, progress, returns, shipments, tracking, variants
from functions.shop.changes import Change, OneLine, OrderState, order_to_change
from functions.shop.goods import ItemArguments, LineChange, Variant, VariantName
from functions.shop.records import Line, Order, Quantity
from functions.shop.request_kinds import OrderButton, RequestKind
from functions.shop.roles import Role
from functions.shop.view_fields import if_known, unless_empty
from functions.shop.views import Total
from functions.tools.changed_lines import ChangedLine, changed

Reason = Literal["changed_mind", "wrong_size", "damaged", "faulty", "wrong_item", "other"]

_DEFECTS = ("damaged", "faulty", "wrong_item")  # These have a period of their own, and perhaps free postage.


class ItemToReturn(ItemArguments):
    quantity: Annotated[int, Field(ge=1, description="All if left out.")] | None = None
    exchange_for: VariantName | None = None


class ReturnedLine(ChangedLine):
    returned_before: Annotated[Quantity, Role.QUANTITY] = unless_empty(0)


class Return(Change):
    lines: list[ReturnedLine]
    reason: Reason
    note: Private | None = if_known()
    difference: Annotated[Total | None, Role.DIFFERENCE, Role.CALCULATED]
    timing: returns.Timing
    return_by: Annotated[date | None, Role.RETURN]
    return_by_is_estimated: bool = unless_empty(False)
    postage: ReturnPostage | None = if_known()

    kind = RequestKind(
        button=OrderButton(when=["delivered"], position=60),
        deadline="none",
        attachments="anywhere",
        needs_instructions=True,
        outcomes=["return_arranged", "return_received", "returned"],
        kept_when_done=True,  # Only the request records that the goods have gone back, so they are not returned twice.
    )
    ask_again = True  # The stock, the day and the order's other returns all change without the order.
    one_at_a_time = True

    @property
    def subject(self) -> str:
        """A correction before approval is about the same units. After approval, they count as returned before."""
        units = sorted({(line.label, str(line.returned_before)) for line in self.lines})
        return hashlib.sha256(repr(units).encode()).hexdigest()[:32]

    @property
    def takes_photos(self) -> bool:
        return self.reason in _DEFECTS

    def say(self, language: str) -> str:
        wishes = "_and_".join(dict.fromkeys("exchange" if line.new_variant else "refund" for line in self.lines))
        reason = say(f"proposal.return.reason.{self.reason}", language) + (f" ({self.note})" if self.note else "")
        parts = [
            say(f"proposal.return.ask.{wishes}", language, order=self.order_id),
            *(line.as_returned(language) for line in self.lines),
            say("proposal.return.because", language, reason=reason),
            goods.difference_in_words(self.difference, language),
            say(f"proposal.return.timing.{self.timing}", language, day=self.return_by),
        ]
        if self.return_by_is_estimated:
            parts.append(say("proposal.return.estimated", language))
        if self.return_by and self.reason == "other":  # Its note may well tell of a defect.
            parts.append(say("proposal.return.unless_defective", language))
        if self.postage:
            parts.append(returns.postage_in_words(self.postage, language))
        return "\n".join(parts)


@tool(
    access=[orders.READ, shipments.READ, order_requests.READ, variants.READ],
    keywords="返品 交換 返金 サイズ 色違い 破損 壊れて 不良 違う商品 return exchange refund damaged broken wrong",
)
def request_return(
    caller: Caller,
    order_id: OrderId,
    items: Annotated[list[ItemToReturn], Field(min_length=1, max_length=goods.MAX_LINES)],
    reason: Reason,
    note: Annotated[OneLine, Field(max_length=300, description="What is wrong, in their words.")] | None = None,
) -> Return:
    """Propose returning received items for a refund or, with `exchange_for`, another variant (`same` for a new one).
    Ask which items and why if not said.

    It checks delivery, stock and the deadline itself: call it for a late return too. Photos can be added after
    approving. Not for asking the rules.
    """
    order = order_to_change(caller, order_id)
    recorded = tracking.read(caller, [order])
    status, tracked = tracking.status_of(order, recorded), deliveries.among(recorded, order)
    if not progress.is_kept(status, order.payment.status):
        raise ToolError("not_returnable", "The order is already cancelled, refunded or returned. Say so.")
    if status in progress.AT_THE_SHOP:
        raise ToolError("not_shipped_yet", "It has not shipped. Offer to change its items, or to cancel it.")

    earlier = _returned_so_far(order)
    lines: list[ReturnedLine] = []
    windows, exchanges = [], []
    for item in items:
        line = goods.named(order, item.item)
        quantity = _quantity(item.quantity, order, line, earlier, lines)
        windows.append(returns.window_for(order, line, tracked, faulty=reason in _DEFECTS))
        new_variant = None
        if item.exchange_for:
            product = variants.choose(line, item.exchange_for)
            exchanges.append((product, quantity))
            new_variant = Variant.of(product, order)
            if variants.is_as_ordered(product, line):  # A new one of the same costs nothing more, at any price.
                new_variant = new_variant.model_copy(update={"unit_price": line.unit_price})
        change = changed(line, LineChange.of(line, quantity, new_variant))
        lines.append(ReturnedLine(**dict(change), returned_before=goods.units_of(line, earlier)))
    variants.check_stock(exchanges)

    window = returns.worst_of(windows)
    return Return(
        order_id=order_id,
        seen=OrderState.of(order),
        lines=lines,
        reason=reason,
        note=note or None,
        difference=goods.difference(order, lines),
        timing=window.timing,
        return_by=window.last_day,
        return_by_is_estimated=window.is_estimated,
        postage=_postage(reason),
    )


def _postage(reason: Reason) -> ReturnPostage | None:
    policy = settings().return_postage
    if policy != "shop_if_faulty" or reason == "other":
        return policy
    return "shop" if reason in _DEFECTS else "shopper"


def _returned_so_far(order: Order) -> list[ReturnedLine]:
    """One that the shop closed with no outcome counts too, since it may have been carried out."""
    earlier = order_requests.of_kind(order, "request_return")
    counted = [request for request in earlier if request.state in ("open", "done", "resolved")]
    return [ReturnedLine.model_validate(line) for request in counted for line in request.details["lines"]]


def _quantity(
    wanted: int | None, order: Order, line: Line, earlier: list[ReturnedLine], in_this_one: list[ReturnedLine]
) -> int | Decimal:
    received = line.quantity
    if order.status == "partly_shipped" and line.shipped_quantity is not None:
        received = min(received, line.shipped_quantity)
    # Some shops take a returned unit off the order, and then it must not be taken off twice.
    taken_off = max([0, *(each.ordered - line.quantity for each in earlier if each.is_of(line))])
    left = received - max(0, goods.units_of(line, earlier) - taken_off) - goods.units_of(line, in_this_one)
    if left > 0 and (wanted or left) <= left:
        return wanted or left
    if goods.units_of(line, earlier):
        hint = f"A return was already requested for this item, which leaves {max(0, left)}. Say so."
        raise ToolError("already_returned", f"{hint} To correct an open request, withdraw it first.")
    if not received:
        raise ToolError("not_shipped_yet", "That item has not shipped. Offer the staff's help.")
    raise ToolError("which_item", f"They received only {received} of that item. Ask how many to return.")
