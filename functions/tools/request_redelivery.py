import datetime
from typing import Annotated

from agent.tool import ToolError, tool
from functions import locales
from functions.identifiers import Carrier, OrderId, ParcelRef, TrackingNumber
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import journeys, orders, shipments, time_slots
from functions.shop.changes import Change, OrderState
from functions.shop.request_kinds import OrderButton, RequestKind
from functions.shop.roles import Role
from functions.shop.time_slots import TimeSlot
from functions.shop.view_fields import if_known

_THE_WAY = "Give the parcel's tracking_url: that page, or the carrier's slip, arranges it at once."


class Redelivery(Change):
    parcel: ParcelRef
    date: Annotated[datetime.date, Role.WISH]
    time_slot: Annotated[TimeSlot, Role.WISH]
    # If `date` is later. No source says which parcels are chilled.
    chilled_until: Annotated[datetime.date | None, Role.HOLDING] = if_known()

    kind = RequestKind(
        button=OrderButton(when=["missed"], position=40, folded=True, in_messaging_apps=True),
        deadline="before_slot",
        outcomes=["redelivery_booked"],
        for_marketplace_orders=True,
    )
    ask_again = True  # The parcel may be delivered, or the slot begin, while the order stays as it was.

    @property
    def subject(self) -> str:
        return f"{self.parcel.carrier}#{self.parcel.tracking_number}"

    def say(self, language: str) -> str:
        number, when = self.parcel.tracking_number, time_slots.in_words(self.date, self.time_slot, language)
        asked = say("proposal.redelivery.ask", language, order=self.order_id, number=number, when=when)
        if self.chilled_until:
            last_day = locales.of(language).day(self.chilled_until)
            asked += "\n" + say("proposal.redelivery.if_chilled", language, day=last_day)
        return asked


@tool(
    access=[orders.READ, shipments.READ],
    needs=ParcelRef,
    keywords="再配達 不在 不在票 留守 受け取れなかった 日時 時間帯 redeliver missed reschedule",
)
def request_redelivery(
    caller: Caller,
    order_id: OrderId,
    carrier: Carrier,
    tracking_number: TrackingNumber,
    date: datetime.date,
    time_slot: TimeSlot,
) -> Redelivery:
    """Propose asking for another delivery of a parcel that the carrier holds, as after a missed one.

    Take the carrier and number from one entry in the order's `parcels`. The shopper chooses the date and the slot
    (hours; morning is 08-12): ask if they have not. It is not for a parcel that is on its way, has no scans or is
    `too_late_to_redeliver`.
    """
    order = orders.owned_by(caller, order_id)
    parcel = ParcelRef(carrier=carrier, tracking_number=tracking_number)
    if parcel not in [each.ref for each in order.parcels]:
        raise ToolError("parcel_not_in_order", "That parcel is not in this order. Look the order up again.")
    shipment = shipments.if_recorded(caller, parcel)
    if shipment is None:
        raise ToolError("no_delivery_record", f"It cannot be arranged here without the carrier's scans. {_THE_WAY}")
    status = shipment.latest.status
    if status in ("label_made", *journeys.SILENT):
        raise ToolError("not_redeliverable", f"No missed delivery is known. {_THE_WAY}")
    if status not in time_slots.WAITING:
        hint = f"The parcel is {status}, not waiting for redelivery. Offer the staff's help."
        raise ToolError("not_redeliverable", hint)
    time_slots.check(carrier, date, time_slot, time_slots.held_until(carrier, shipment))
    chilled_until = time_slots.held_until(carrier, shipment, time_slots.CHILLED_DAYS)
    return Redelivery(
        order_id=order_id,
        seen=OrderState.of(order),
        parcel=parcel,
        date=date,
        time_slot=time_slot,
        chilled_until=chilled_until if chilled_until and date > chilled_until else None,
    )
