from decimal import Decimal
from typing import Annotated

from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import Private
from functions import locales
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import order_requests
from functions.shop import additions, goods, orders, shipments, variants
from functions.shop.additions import FreeShipping
from functions.shop.catalog import Product
from functions.shop.changes import Change, OneLine, OrderState, order_at_the_shop
from functions.shop.goods import Addition, ItemArguments, LineChange, Variant, VariantName
from functions.shop.records import Line, Order
from functions.shop.request_kinds import OrderButton, RequestKind
from functions.shop.roles import Role
from functions.shop.view_fields import if_known, unless_empty
from functions.shop.views import Total
from functions.tools import rights
from functions.tools.changed_lines import ChangedLine, changed

_Wanted = list[tuple[Product, int | Decimal]]  # What must be in stock.


class ItemToChange(ItemArguments):
    remove_quantity: Annotated[int, Field(ge=0, description="Units to drop or swap; all if left out.")] | None = None
    replace_with: VariantName | None = None
    add_quantity: Annotated[int, Field(ge=0, le=99, description="How many more.")] | None = None

    @property
    def is_an_addition(self) -> bool:
        """With 0 it adds nothing, which undoes what an open request adds."""
        return self.add_quantity is not None and not (self.remove_quantity or self.replace_with)


class ItemsChange(Change):
    lines: list[ChangedLine]
    added: list[Addition] = unless_empty([])
    difference: Annotated[Total | None, Role.DIFFERENCE, Role.CALCULATED]
    free_shipping: FreeShipping | None = if_known()
    gift: Private | None = if_known()  # It then has nothing else, so the staff can decide each by itself.

    kind = RequestKind(
        button=OrderButton(when=["before_shipping"], position=30, folded=True),
        deadline="before_shipping",
        outcomes=["order_edited", "return_arranged"],
    )
    ask_again = True  # The stock and the prices change without the order, and a carrier may take the parcel.

    @property
    def subject(self) -> str:
        return "gift" if self.gift else "items"

    def say(self, language: str) -> str:
        if self.gift:
            return say("proposal.items.gift", language, order=self.order_id, wish=self.gift)
        parts = [
            say("proposal.items.ask", language, order=self.order_id),
            *(_in_words(line, language) for line in self.lines),
            *(_addition_in_words(addition, self.lines, language) for addition in self.added),
            goods.difference_in_words(self.difference, language),
        ]
        if self.difference and any(addition.before_tax for addition in self.added):
            parts.append(say("proposal.items.before_tax", language))
        if crossed := self.free_shipping:
            amount = locales.of(language).money(crossed.threshold.amount, crossed.threshold.currency)
            parts.append(say(f"proposal.items.free_shipping.{crossed.change}", language, amount=amount))
        return "\n".join(parts)


@tool(
    access=[orders.READ, shipments.READ, order_requests.READ, variants.READ],
    keywords="商品 変更 数量 個数 減らす 増やす 追加 外す 一部 サイズ 色 間違えた ギフト ラッピング 包装 熨斗 のし "
    "item quantity fewer more add remove swap size colour gift wrap",
)
def change_items(
    caller: Caller,
    order_id: OrderId,
    items: Annotated[list[ItemToChange], Field(max_length=goods.MAX_LINES)] | None = None,
    gift: Annotated[OneLine, Field(max_length=300)] | None = None,
) -> ItemsChange:
    """Propose changing an unshipped order's items, all in one call: drop units, swap them for another variant, or add
    more of them or of any product (name its options). In a result's `lines`, `quantity` is what goes.

    In a separate call, `gift` asks for wrapping or 熨斗, with the wording and name that the shopper gave.
    """
    order = order_at_the_shop(caller, order_id, otherwise="not_changeable")
    if gift and items:
        raise ToolError("gift_apart", "Call it twice: with `items`, and with `gift`.")
    if gift:
        change = ItemsChange(order_id=order_id, seen=OrderState.of(order), lines=[], difference=None, gift=gift)
    elif items:
        change = _of_the_items(caller, order, items)
    else:
        raise ToolError("nothing_to_change", "It can still be changed. Ask what they want.")
    # A stranger could run up the owner's bill, or put their own words on the owner's gift.
    if (change.added or change.gift) and not rights.can_prove(caller):
        raise ToolError("needs_proof", "A guest cannot ask for that here. Offer the staff's help.")
    return change


def _of_the_items(caller: Caller, order: Order, items: list[ItemToChange]) -> ItemsChange:
    if any(item.add_quantity and not item.is_an_addition for item in items):
        raise ToolError("invalid_arguments", "Give `add_quantity` an entry of its own, with any options in `item`.")
    to_add = [additions.of(order, item.item, item.add_quantity or 0) for item in items if item.is_an_addition]
    lines, added = _still_wanted(caller, order)
    to_change = [(item, _named(order, item, added)) for item in items if not item.is_an_addition]

    labels = {addition.label for addition, _ in to_add}
    if len(labels) < len(to_add):
        raise ToolError("invalid_arguments", "Add each product in one entry, with its whole `add_quantity`.")

    # This call corrects what the open request says of the same goods. Whoever drops some no longer wants more of them.
    lines = [change for change in lines if not any(change.is_of(line) for _, line in to_change)]
    dropped = [line for item, line in to_change if not item.replace_with]
    added = [each for each in added if each.label not in labels]
    added = [each for each in added if not any(additions.is_of(line, each) for line in dropped)]

    wanted: _Wanted = [(product, addition.quantity) for addition, product in to_add if product and addition.quantity]
    added += [addition for addition, _ in to_add if addition.quantity]
    for item, line in to_change:
        _take_off(order, item, line, lines, wanted)
    variants.check_stock(wanted)

    if not (lines or added):
        raise ToolError("nothing_to_change", "That changes nothing. To undo an open request, withdraw it.")
    removed = sum(line.quantity for line in lines if not line.new_variant)
    if not added and removed >= sum(line.quantity for line in order.lines):
        raise ToolError("nothing_left", "That would leave the order empty. Offer to cancel it.")
    difference = goods.difference(order, lines, added)
    return ItemsChange(
        order_id=order.order_id,
        seen=OrderState.of(order),
        lines=lines,
        added=added,
        difference=difference,
        free_shipping=additions.free_shipping(order, difference),
    )


def _named(order: Order, item: ItemToChange, added: list[Addition]) -> Line:
    try:
        return goods.named(order, item.item)
    except ToolError as error:
        undo = ", which with 0 undoes an open request's addition" if added else ""
        raise ToolError(error.code, f"{error.hint} To add a product, give `add_quantity`{undo}.") from None


def _take_off(order: Order, item: ItemToChange, line: Line, lines: list[ChangedLine], wanted: _Wanted) -> None:
    """Add the item's change to `lines`, and its new variant to `wanted`."""
    left = line.quantity - goods.units_of(line, lines)
    quantity = left if item.remove_quantity is None else item.remove_quantity
    if quantity > left or not left:
        raise ToolError("which_item", f"The order holds only {line.quantity} of that item. Ask what they want.")
    if not quantity:
        return
    new_variant = None
    if item.replace_with:
        product = variants.choose(line, item.replace_with)
        if variants.is_as_ordered(product, line):
            raise ToolError("which_variant", "That is the variant that was ordered. Ask which they want.")
        wanted.append((product, quantity))
        new_variant = Variant.of(product, order)
    lines.append(changed(line, LineChange.of(line, quantity, new_variant)))


def _still_wanted(caller: Caller, order: Order) -> tuple[list[ChangedLine], list[Addition]]:
    """This request will replace an open one, so it takes over what the shop has yet to do of that."""
    lines, added = [], []
    for earlier in order_requests.open_of_kind(caller, order, "change_items"):
        for change in map(ChangedLine.model_validate, earlier.details["lines"]):
            if sum(line.quantity for line in order.lines if change.is_of(line)) == change.ordered:
                lines.append(change)
        for addition in map(Addition.model_validate, earlier.details.get("added", [])):
            if additions.units_in(order, addition) == addition.ordered:
                added.append(addition)
    return lines, added


def _in_words(line: ChangedLine, language: str) -> str:
    item, quantity = line.in_words, line.quantity
    if line.new_variant:
        return say("proposal.items.swap", language, item=item, quantity=quantity, variant=line.new_variant.label)
    if quantity == line.ordered:
        return say("proposal.items.remove", language, item=item, quantity=quantity)
    return say("proposal.items.lower", language, item=item, ordered=line.ordered, left=line.ordered - quantity)


def _addition_in_words(addition: Addition, lines: list[ChangedLine], language: str) -> str:
    """Beside other changes, which may take or bring the same goods, a new total could be wrong."""
    if addition.ordered and not lines:
        total = addition.ordered + addition.quantity
        return say("proposal.items.raise", language, item=addition.label, ordered=addition.ordered, total=total)
    return say("proposal.items.add", language, item=addition.label, quantity=addition.quantity)
