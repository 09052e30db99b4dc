"""The last days to return goods, as an order's or a parcel's view gives them."""

from datetime import date
from typing import Annotated, Any

from agent.views import View
from functions import clock
from functions.settings import ReturnPostage, settings
from functions.shop import progress, untracked
from functions.shop.records import Order
from functions.shop.roles import Role
from functions.shop.view_fields import if_known, unless_empty


class ReturnWindow(View):
    return_by: Annotated[date | None, Role.RETURN] = if_known()
    return_by_is_not_for: str | None = if_known()
    return_window_closed: bool = unless_empty(False)
    faulty_return_by: Annotated[date | None, Role.RETURN, Role.IF_FAULTY] = if_known()
    faulty_window_closed: bool = unless_empty(False)
    return_postage_paid_by: ReturnPostage | None = if_known()


def counted_from(delivered_on: date | None) -> dict[str, Any]:
    """The fields of a ReturnWindow. With no day, they are empty."""
    return_by, if_faulty = progress.return_deadline(delivered_on), progress.return_deadline(delivered_on, faulty=True)
    return {
        "return_by": return_by,
        "return_by_is_not_for": progress.OUTSIDE_THE_WINDOW if return_by and not if_faulty else None,
        "return_window_closed": progress.has_passed(return_by),
        "faulty_return_by": if_faulty,
        "faulty_window_closed": progress.has_passed(if_faulty),
        "return_postage_paid_by": settings().return_postage if return_by or if_faulty else None,
    }


def planned_arrival(order: Order) -> date | None:
    """Only once that day has come, and only if a last day to return follows from it."""
    days = untracked.arrival_days(order)
    has_a_period = settings().return_days or settings().faulty_return_days
    return days[0] if days and has_a_period and days[0] <= clock.now().date() else None
