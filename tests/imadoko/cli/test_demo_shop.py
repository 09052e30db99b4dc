from datetime import timedelta

from functions import clock
from functions.aws.tables import ORDERS
from functions.shop import orders
from imadoko.cli import demo_shop
from tests.support.reading import run

C001 = {"customer_id": "C001"}


def track(number):
    return run("get_delivery_status", C001, carrier="demo-express", tracking_number=number)


def delivered(order_id):
    [delivery] = run("get_order", C001, order_id=order_id)["deliveries"]
    return delivery


def test_loading_again_on_a_later_day_moves_all_but_the_reference_orders(shop, configure, monkeypatch):
    configure(return_days=demo_shop.RETURN_DAYS)
    later = clock.now()
    reference = run("get_order", C001, order_id="A1001")
    with monkeypatch.context() as patch:
        patch.setattr(clock, "now", lambda: later - timedelta(days=20))
        demo_shop.load()
    assert delivered("A1009")["return_window_closed"]
    assert track("DEMO-051")["too_late_to_redeliver"]

    demo_shop.load()

    assert run("get_order", C001, order_id="A1001") == reference
    assert track("DEMO-001")["estimated_delivery"] == "2026-10-29"
    returnable = delivered("A1009")
    assert (returnable["return_by"], len(returnable["earlier_scans"])) == (str(later.date() + timedelta(days=10)), 3)
    assert "too_late_to_redeliver" not in track("DEMO-051")
    unpaid = run("get_order", C001, order_id="A1007")
    assert (unpaid["status"], unpaid["payment"]["due_on"]) == (
        "awaiting_payment",
        str(later.date() + timedelta(days=5)),
    )
    assert run("get_order", C001, order_id="A1008")["status"] == "refunded"


def test_a_real_order_with_a_demo_number_and_an_erased_one_are_left_alone(shop, monkeypatch):
    real = demo_shop.ORDERS[4].model_copy(update={"customer_id": "7", "email": "real@example.com"})
    ORDERS.put(orders.to_item(real))
    ORDERS.put({"pk": "A1007", "sk": orders.ORDER, "erased": "2026-12-01T00:00:00+00:00"})

    demo_shop.load()

    assert orders.from_item(ORDERS.get(real.order_id, orders.ORDER)) == real
    assert run("get_order", C001, order_id="A1007") == "order_not_found"
