import datetime
from typing import Annotated

from agent.tool import ToolError, tool
from agent.views import Trusted, View
from functions import clock
from functions.identifiers import OrderId, ParcelRef
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import carriers, deliveries, orders, shipments, time_slots, tracking
from functions.shop.changes import Change, OrderState, order_at_the_shop
from functions.shop.records import Order
from functions.shop.request_kinds import OrderButton, RequestKind
from functions.shop.roles import Role
from functions.shop.time_slots import TimeSlot

DAYS_AHEAD = 30
MOST_PAGES = 10

_AT_THE_CARRIER = "It has shipped, so only the carrier can change its date. Give the shopper each `page`."
_MISSED = " For a parcel that the carrier holds after a missed delivery, request_redelivery can ask for a new time."


class DateChange(Change):
    date: Annotated[datetime.date, Role.WISH]
    time_slot: Annotated[TimeSlot | None, Role.WISH]

    kind = RequestKind(
        button=OrderButton(when=["before_shipping", "on_its_way"], position=20, folded=True),
        deadline="before_shipping",
        outcomes=["redelivery_booked"],
    )
    ask_again = True  # A carrier may take the parcel, or the day come, while the order stays as it was.

    @property
    def subject(self) -> str:
        return "date"

    def say(self, language: str) -> str:
        when = time_slots.in_words(self.date, self.time_slot, language)
        return say("proposal.change_delivery_date", language, order=self.order_id, when=when)


class CarrierPage(View):
    parcel: ParcelRef
    page: Trusted


class AtTheCarrier(View):
    """A result and not an error, since an answer may repeat only the links of a result."""

    advice: str
    pages: list[CarrierPage]


@tool(
    access=[orders.READ, shipments.READ],
    keywords="お届け日 配達日 日時 時間帯 指定 変更 ずらす 留守 旅行 delivery date time slot later away postpone",
)
def change_delivery_date(
    caller: Caller, order_id: OrderId, date: datetime.date | None = None, time_slot: TimeSlot | None = None
) -> DateChange | AtTheCarrier:
    """Propose another delivery date, and perhaps a slot (hours; morning is 08-12, evening 18-20), for an order that has
    not shipped. For one that is on its way it gives the carrier's page instead, so call it even before the
    shopper names a date.
    """
    if at_the_carrier := _at_the_carrier(caller, orders.owned_by(caller, order_id)):
        return at_the_carrier
    order = order_at_the_shop(caller, order_id, otherwise="not_changeable")
    today = clock.now().date()
    last = today + datetime.timedelta(days=DAYS_AHEAD)
    if date is None:
        raise ToolError("which_date", f"It can still be changed. Ask for a day after {today} and by {last}.")
    if not today < date <= last:
        raise ToolError("invalid_date", f"It must be after {today}, and by {last}. Ask the shopper to choose another.")
    if time_slot:
        for parcel in order.parcels:  # A label already names the carrier.
            time_slots.check_slot(parcel.carrier, time_slot)
    return DateChange(order_id=order_id, seen=OrderState.of(order), date=date, time_slot=time_slot)


def _at_the_carrier(caller: Caller, order: Order) -> AtTheCarrier | None:
    recorded = tracking.read(caller, [order])
    status = tracking.status_of(order, recorded)
    statuses = [each.status if each else None for each in deliveries.among(recorded, order)]
    if status == "delivered":
        raise ToolError("already_delivered", "The order has been delivered. Say so.")
    if status not in ("shipped", "partly_shipped"):
        return None
    pages = []
    for parcel, its_status in zip(order.parcels, statuses, strict=True):
        page = carriers.tracking_url(parcel.ref) or parcel.tracking_url
        if page and its_status not in ("delivered", "returned", "label_cancelled"):
            pages.append(CarrierPage(parcel=parcel.ref, page=page))
    advice = _AT_THE_CARRIER + (_MISSED if set(statuses) & set(time_slots.WAITING) else "")
    return AtTheCarrier(advice=advice, pages=pages[:MOST_PAGES]) if pages else None
