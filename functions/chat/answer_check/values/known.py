"""The values that a turn knows, each with its role and what it belongs to.

A field's kind of value comes from its type, and its role from the `Role` in that type. So a shop's own tool is read
exactly as a built-in one is. Only what people wrote, such as a policy, is read from its words.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, cached_property
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel

from agent.grounding import plain
from agent.toolbox import Refusal
from agent.views import PrivateFact, PrivateText, found
from functions.chat.answer_check.facts import Facts
from functions.chat.answer_check.values.kinds import (
    Carrier,
    Count,
    Day,
    Money,
    Period,
    Place,
    Time,
    TrackingNumber,
    Value,
)
from functions.chat.answer_check.values.places import places_in
from functions.chat.answer_check.values.prose import values_in, values_said
from functions.chat.answer_check.values.records import KnownValue, Owner
from functions.identifiers import ParcelRef
from functions.shop import carriers
from functions.shop.roles import Role, Roles

_COUNTS = {Role.STOCK, Role.QUANTITY}
_PLACES = {Role.SCANNED, Role.LATEST, Role.DESTINATION}
# A scan is also the record of what its status says.
_ROLE_OF_SCAN = {
    "accepted": Role.SHIPPED,
    "failed_attempt": Role.ATTEMPTED,
    "delivered": Role.DELIVERED,
    "out_for_delivery": Role.DUE,
    "ready_to_collect": Role.DUE,
    "returned": Role.RETURN,
}
_A_CODE = r"[a-z]+_[a-z_]+|[A-Z]+-?\d[A-Z\d-]*|https://\S+"  # Such as a status or a SKU. It is not worth reading.


class _Context(NamedTuple):
    """What a field has from the views around it."""

    owner: Owner = Owner()
    currency: str | None = None
    heading: str = ""
    written_on: date | None = None  # For a "tomorrow" in a reply from the staff.


@dataclass
class KnownValues:
    now: datetime
    fields: list[KnownValue] = field(default_factory=list)
    owners: set[Owner] = field(default_factory=set)
    _prose: list[tuple[str, _Context]] = field(default_factory=list)
    _order_of_parcel: dict[str, str] = field(default_factory=dict)
    _typed: Sequence[str] = ()
    _proposed: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, facts: Facts) -> "KnownValues":
        known = cls(facts.now)
        for step in facts.steps:
            if not step.error:
                known._add(step.value, "", frozenset(), _Context())
                known._proposed += map(str, found(date, step.arguments))  # Such as the first day of a sum.
            elif not isinstance(step.error, Refusal) and step.error.code != "invalid_arguments":
                known._prose.append((step.error.hint, _Context()))
        known._prose += [(text, _Context()) for text in facts.shop_said]
        known._typed = facts.shopper_said
        known._proposed += facts.proposed
        return known

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def in_texts(self) -> Sequence[KnownValue]:
        """They are read only if the fields do not settle a value."""
        return [
            replace(each, owner=context.owner) if any(context.owner) else each
            for text, context in dict.fromkeys(self._prose)
            if not re.fullmatch(_A_CODE, text)
            for each in values_in(text, context.heading, context.written_on or self.today)
        ]

    @cached_property
    def wishes(self) -> Sequence[KnownValue]:
        """What the shopper has said, or has had proposed."""
        return [*values_said(self._typed, self.today), *self.proposed]

    @cached_property
    def proposed(self) -> Sequence[KnownValue]:
        """What a proposal or a request says for them."""
        return values_said(self._proposed, self.today)

    @property
    def changes_a_total(self) -> bool:
        """Whether the turn proposes a return, or a change of items."""
        return any(Role.DIFFERENCE in each.roles for each in self.fields)

    def _add(self, value: Any, name: str, roles: Roles, context: _Context) -> None:
        if isinstance(value, str) and _is_prose(value, roles):
            self._prose.append((value, context))
        elif isinstance(value, list | tuple):
            for each in value:
                self._add(each, name, roles, context)
        elif isinstance(value, dict):
            for key, each in value.items():
                self._add(each, str(key), roles, context)
        elif isinstance(value, BaseModel):
            self._add_view(value, name, roles, context)
        elif Role.WISH in roles:
            self._proposed.append(str(value))
        else:
            for each in self._values_of(value, name, roles, context.currency):
                self.fields.append(KnownValue(each, roles, context.owner, name, str(value)))

    def _add_view(self, view: BaseModel, name: str, roles: Roles, outer: _Context) -> None:
        values, declared = view.__dict__, _roles_of(type(view))
        context = _Context(
            self._owner_of(view, outer.owner),
            _currency_of(view) or outer.currency,
            str(values.get("heading", "")),
            values["at"].date() if isinstance(values.get("at"), datetime) else None,
        )
        self.owners.add(context.owner)
        if isinstance(view, ParcelRef):
            carrier, number = Carrier(carriers.identify(view.carrier)), TrackingNumber.of(view.tracking_number)
            self.fields.append(KnownValue(carrier, frozenset(), context.owner, "carrier", view.carrier))
            self.fields.append(KnownValue(number, frozenset(), context.owner, "tracking_number", view.tracking_number))
            return
        for field_name, value in values.items():
            own = declared[field_name] or roles
            if value is None or isinstance(value, bool) or Role.NO_FACT in own:
                continue
            if Role.SCANNED in own and values.get("status") in _ROLE_OF_SCAN:
                own |= {_ROLE_OF_SCAN[values["status"]]}
            is_a_part = roles and not declared[field_name]  # It goes by `total`, and not by its `amount`.
            self._add(value, name if is_a_part else field_name, own, context)

    def _owner_of(self, view: BaseModel, outer: Owner) -> Owner:
        values = view.__dict__
        order = str(values.get("order_id") or "") or outer.order
        parcel = view if isinstance(view, ParcelRef) else values.get("parcel")
        number = parcel.tracking_number if isinstance(parcel, ParcelRef) else outer.parcel
        if number:  # A parcel is tracked only after a result has named it with its order.
            order = self._order_of_parcel.setdefault(number, order) if order else self._order_of_parcel.get(number)
        names = list(found(str, [values[name] for name, roles in _roles_of(type(view)).items() if Role.NAME in roles]))
        if isinstance(parcel, ParcelRef):  # A parcel is not a product. It holds them.
            self.owners.update(Owner(order, number, name) for name in names)
            return Owner(order, number)
        return Owner(order, number, "\n".join(names) or outer.product)

    def _values_of(self, value: object, name: str, roles: Roles, currency: str | None) -> Iterator[Value]:
        if isinstance(value, date) and not 1900 < value.year < 3000:
            return  # It stands for "never", and the calendar cannot count from it.
        if isinstance(value, datetime):
            for moment in {value.replace(tzinfo=None), value.astimezone(self.now.tzinfo).replace(tzinfo=None)}:
                day = Day(frozenset([moment.date()]))
                yield from (day, Time(moment.hour * 60 + moment.minute, day=day))
        elif isinstance(value, date):
            yield Day(frozenset([value]))
        elif isinstance(value, time):
            yield Time(value.hour * 60 + value.minute)
        elif isinstance(value, timedelta):
            hours = Decimal(int(value.total_seconds())) / 3600
            yield Period(hours, hours, "hour")
        elif isinstance(value, int | float | Decimal) and math.isfinite(value):
            yield from _meanings_of(Decimal(str(value)), name, roles, currency)
        elif isinstance(value, str) and Role.CALCULATED in roles:
            yield from (Money(Decimal(number)) for number in re.findall(r"^-?([\d.]+)$", value))
        elif isinstance(value, str) and roles & _PLACES:
            yield from (place for _, _, place in places_in(plain(value)))
            yield Place(plain(value).lower(), is_listed=False)
        elif isinstance(value, str) and roles - {Role.NAME}:
            yield from (each.value for each in values_in(value, "", self.today))


def _is_prose(text: str, roles: Roles) -> bool:
    """Other private fields hold what the model itself passed in, which proves nothing."""
    is_the_models = isinstance(text, PrivateText) and not isinstance(text, PrivateFact)
    return roles <= {Role.NAME} and not is_the_models


def _currency_of(view: BaseModel) -> str | None:
    """Its own, or that of a part of it, as an order's amounts are in the currency of its total."""
    parts = (each.__dict__ for each in view.__dict__.values() if isinstance(each, BaseModel))
    currencies = (values.get("currency") for values in (view.__dict__, *parts))
    return next((each for each in currencies if isinstance(each, str)), None)


def _meanings_of(number: Decimal, name: str, roles: Roles, currency: str | None) -> Iterator[Value]:
    """A number with no role may be any of these. A period's field names its unit, as `trial_days` does."""
    if unit := re.search("(business_day|hour|day|week|month|year)s", name):
        yield Period(number, number, unit[1])
        return
    if not roles or roles & _COUNTS:
        yield Count(number)
    if not roles & _COUNTS:
        yield Money(abs(number), frozenset([currency.upper()] if currency else []))


@cache
def _roles_of(view: type[BaseModel]) -> dict[str, Roles]:
    def within(annotation: object) -> set[Role]:
        if isinstance(annotation, Role):
            return {annotation}
        return {role for part in get_args(annotation) for role in within(part)}

    return {
        name: frozenset(role for part in (declared.annotation, *declared.metadata) for role in within(part))
        for name, declared in view.model_fields.items()
    }
