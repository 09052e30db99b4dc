"""The demo shop: three customers, and an order for each thing worth showing.

A1001 to A1003 are the reference questions' orders, and their dates never move. The others follow the day of loading,
so that a payment is still due, a parcel can still be redelivered, and an item can still be returned.
"""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from functions import clock
from functions.aws.tables import ORDERS as ORDERS_TABLE
from functions.aws.tables import SHIPMENTS
from functions.settings import Settings, settings
from functions.shop import intake, orders, shipments
from functions.shop.records import (
    DeliveryStatus,
    Destination,
    Event,
    Line,
    Money,
    Order,
    OrderStatus,
    Parcel,
    Payment,
    Refund,
)
from imadoko.cli import demo_catalog

RETURN_DAYS = 14
SITE = "https://shop.example.com"
# As demo_policies/ say. A shop that has set the first of a group gets none of that group.
SETTINGS: list[dict[str, Any]] = [
    {"opening_hours": ["Mon-Fri 10:00-17:00"], "holidays": ["12-29..01-03"]},
    {
        "dispatch_days": ["Mon-Fri"],
        "dispatch_cutoff": "14:00",
        "dispatch_holidays": ["JP", "12-29..01-03"],
        "transit_days": {"*": "1-2", "北海道 沖縄県": "2-3"},
    },
    {"free_shipping_from": 5000},
    {"return_days": RETURN_DAYS},
    {
        "faulty_return_days": 30,
        "return_postage": "shop_if_faulty",
        "return_steps": {
            "ja": "箱に受付番号をご記入のうえ、〒000-0000 大阪府デモ市見本町1-1 デモ倉庫へお送りください。",
            "en": "Write the reference on the box, and send it to Demo Warehouse, 1-1 Mihon-cho, Demo, Osaka 000-0000.",
        },
    },
    {"site_pages": {"password": f"{SITE}/password", "account": f"{SITE}/account", "points": f"{SITE}/points"}},
]
CUSTOMERS = {"C001": "c001@example.com", "C002": "c002@example.com", "C003": "c003@example.com"}

_HOMES = {
    "C001": Destination(prefecture="東京都", city="世田谷区"),
    "C002": Destination(prefecture="北海道", city="札幌市"),
    "C003": Destination(prefecture="愛知県", city="豊田市"),
}
# Of the products that come in variants.
_SKUS = {"ノートPCスタンド": "ST-100-SV", "電源タップ": "PS-100-2M", "ロゴTシャツ": "TS-100-M"}
_CARD = "クレジットカード"
_POSTAGE, _FREE_FROM = Decimal(550), 5000  # As demo_policies/shipping.*.md say.
_POSTAGE_TO_HOKKAIDO = Decimal(880)


class _Shop(NamedTuple):
    orders: list[Order]
    events: dict[str, list[Event]]  # By tracking number.


def _line(name: str, price: int, quantity: int = 1, shipped: int | None = None) -> Line:
    return Line(name=name, sku=_SKUS.get(name), quantity=quantity, unit_price=Decimal(price), shipped_quantity=shipped)


def _event(at: datetime, status: DeliveryStatus, wording: str, place: str, due: date | None = None) -> Event:
    return Event(at=at, status=status, wording=wording, location=place, estimated_delivery=due)


def _order(
    order_id: str, placed_at: datetime, status: OrderStatus, lines: list[Line], parcels: dict[str, str]
) -> Order:
    """An order as a bare export gives it. It was last updated, and any parcels left, the next afternoon."""
    customer = {"A": "C001", "B": "C002"}.get(order_id[0], "C003")
    next_afternoon = placed_at + timedelta(days=1, hours=5)
    total = sum((line.quantity * (line.unit_price or 0) for line in lines), Decimal())
    return Order(
        order_id=order_id,
        source="shop",
        customer_id=customer,
        email=CUSTOMERS[customer],
        status=status,
        placed_at=placed_at,
        updated_at=next_afternoon,
        lines=tuple(lines),
        total=Money(amount=total, currency="JPY"),
        parcels=tuple(
            Parcel(carrier="demo-express", tracking_number=number, shipped_at=next_afternoon, contents=(content,))
            for number, content in parcels.items()
        ),
    )


def _in_full(order: Order, **more: Any) -> Order:
    """The same order from a source that gives its payment, postage and destination too."""
    assert order.total
    assert order.customer_id
    postage = _POSTAGE if order.total.amount < _FREE_FROM else Decimal(0)
    if order.customer_id == "C002":
        postage += _POSTAGE_TO_HOKKAIDO
    usual = {
        "total": Money(amount=order.total.amount + postage, currency="JPY"),
        "shipping_fee": postage,
        "payment": Payment(status="paid", method=_CARD),
        "destination": _HOMES[order.customer_id],
    }
    return Order.model_validate(dict(order) | usual | more)


def _reference() -> _Shop:
    def october(day: int, hour: int = 10) -> datetime:
        return datetime.fromisoformat(f"2026-10-{day:02}T{hour:02}:00+09:00")

    keyboard = "ワイヤレスキーボード"
    return _Shop(
        orders=[
            _order("A1001", october(26), "shipped", [_line(keyboard, 6980)], {"DEMO-001": keyboard}),
            _order("A1002", october(27), "not_shipped", [_line("USBハブ", 2480)], {}),
            _order("A1003", october(25), "shipped", [_line("モニター", 24800)], {"DEMO-999": "モニター"}),
        ],
        events={
            "DEMO-001": [
                _event(october(27, 18), "accepted", "荷物受付", "大阪"),
                _event(october(28, 9), "in_transit", "配送中", "東京", due=date(2026, 10, 29)),
            ]
        },
    )


def _recent(now: datetime) -> _Shop:
    today = now.date()

    def ago(days: int, hour: int = 10) -> datetime:
        return min(now, datetime.combine(today - timedelta(days=days), time(hour), now.tzinfo))

    def one_item(order_id: str, days: int, status: OrderStatus, name: str, price: int, number: str = "") -> Order:
        return _order(order_id, ago(days), status, [_line(name, price)], {number: name} if number else {})

    desk = [
        _line("デスクライト", 5400, shipped=1),
        _line("オフィスチェア", 19800, shipped=1),
        _line("デスクマット", 1980, quantity=2, shipped=0),
    ]
    boxes = {"DEMO-041": "デスクライト", "DEMO-042": "オフィスチェア"}
    unscanned = one_item("D3002", 5, "shipped", "デスクライト", 5400, "DEMO-302")
    # Its carrier sends no scans, as in a shop with no tracking service.
    label = {"carrier": "demo-post", "due_on": ago(2).date(), "tracking_url": "https://demo-post.example/DEMO-302"}
    return _Shop(
        orders=[
            _in_full(_order("A1004", ago(5), "partly_shipped", desk, boxes)),
            _in_full(
                one_item("A1005", 4, "shipped", "ウェブカメラ", 7200, "DEMO-051"),
                requested_date=ago(1).date(),
                requested_slot="18-20",
            ),
            _in_full(one_item("A1006", 16, "cancelled", "ワイヤレスマウス", 3280), payment=Payment(status="voided")),
            _in_full(
                one_item("A1007", 2, "not_shipped", "電源タップ", 2980),
                payment=Payment(status="unpaid", method="コンビニ決済", due_on=today + timedelta(days=5)),
            ),
            _in_full(
                one_item("A1008", 6, "refunded", "4Kモニター", 44800),
                payment=Payment(status="refunded", method=_CARD),
                refunds=[Refund(amount=Decimal(44800), at=ago(5, 15))],
            ),
            _in_full(one_item("A1009", 7, "shipped", "ノートPCスタンド", 3480, "DEMO-091")),
            _in_full(one_item("B2001", 8, "shipped", "電気ケトル", 4980, "DEMO-777")),
            _in_full(one_item("B2002", 7, "shipped", "コーヒーミル", 8800, "DEMO-778")),
            _in_full(
                one_item("D3001", 0, "not_shipped", "ロゴTシャツ", 3300),
                placed_at=now,
                updated_at=now,
                tax=Decimal(350),
                status_url=f"{SITE}/orders/D3001",
            ),
            _in_full(
                unscanned,
                parcels=[parcel.model_copy(update=label) for parcel in unscanned.parcels],
                tax=Decimal(490),
                gift_note="のし: 御祝",
                receipt_url=f"{SITE}/receipts/D3002",
            ),
            _in_full(
                one_item("123456-20270101-0000000001", 1, "not_shipped", "USBハブ", 2480),
                updated_at=ago(1),
                marketplace="rakuten",
            ),
        ],
        events={
            "DEMO-041": [_event(ago(2, 14), "delivered", "配達完了", "東京")],
            "DEMO-042": [_event(ago(0, 8), "out_for_delivery", "配達中", "東京", due=today)],
            "DEMO-051": [_event(ago(1, 19), "failed_attempt", "持戻（ご不在）", "東京")],
            "DEMO-091": [
                _event(ago(6, 18), "accepted", "荷物受付", "大阪"),
                _event(ago(5, 3), "in_transit", "配送中", "名古屋"),
                _event(ago(4, 8), "out_for_delivery", "配達中", "東京"),
                _event(ago(4, 11), "delivered", "配達完了", "東京"),
            ],
            "DEMO-777": [_event(ago(5, 11), "delivered", "配達完了", "札幌")],
            "DEMO-778": [_event(ago(1, 13), "customs", "通関手続中", "成田", due=today + timedelta(days=3))],
        },
    )


_REFERENCE = _reference()
_AT_START = _recent(datetime.now(Settings().time_zone))

# These have the dates of the day of import, and `load` stores those of its own day. Read a date from the tables.
ORDERS = [*_REFERENCE.orders, *_AT_START.orders]


def load() -> None:
    recent = _recent(clock.now())
    events = _REFERENCE.events | recent.events
    for order in [*_REFERENCE.orders, *recent.orders]:
        stored = orders.from_item(ORDERS_TABLE.get(order.order_id, orders.ORDER))
        if stored and stored.email != order.email:  # The number is a real order's.
            continue
        if stored and order in recent.orders:
            remove(order)
        # The demo's customers sign in, whichever system the shop's own do.
        result = intake.save_order(order.model_copy(update={"source": settings().sign_in_source}))
        if result.outcome == "rejected":  # It was erased.
            continue
        for parcel in order.parcels:
            intake.save_events(parcel.ref, events.get(parcel.tracking_number, []))
    demo_catalog.load()


def remove(order: Order) -> None:
    """Make room for the same order with other dates. Intake would keep the old scans, and its deletion is for good."""
    for parcel in order.parcels:
        for item in list(SHIPMENTS.query(shipments.key(parcel.ref))):
            SHIPMENTS.delete(item["pk"], item["sk"])
    ORDERS_TABLE.delete(order.order_id, orders.ORDER)
