"""What tests on the local stack keep saying."""

import time

import httpx
import pytest

from functions import clock
from functions.identity.caller import Caller
from functions.shop import intake
from imadoko.cli import demo_shop
from tests.support.browser import PATIENCE_MS


def save_order(order_id, **changes):
    own = {"order_id": order_id, "customer_id": order_id, "email": f"{order_id.lower()}@example.com", "source_id": None}
    intake.save_order(demo_shop.ORDERS[1].model_copy(update=own | {"updated_at": clock.now()} | changes))
    return Caller(customer_id=order_id)


def mail_to(stack, address):
    messages = f"{stack.addresses['aws_endpoint_url']}/_ministack/ses/messages"
    for _ in range(PATIENCE_MS // 250):
        sent = httpx.get(messages, trust_env=False).json()["messages"].get("000000000000", [])
        if found := [each["BodyText"] for each in sent if each["To"] == [address]]:
            return found[-1]
        time.sleep(0.25)
    pytest.fail(f"No mail went to {address}.")
