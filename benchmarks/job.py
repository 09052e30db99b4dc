"""The work that every contender is given: the same question, prompt, tools and results."""

import json
import os
from typing import Any

from functions.aws.tables import to_wire
from functions.chat.prompt import instructions
from functions.settings import ENVIRONMENT_VARIABLE, Settings
from functions.shop import orders
from functions.shop.views import OrderView
from functions.tools import load
from imadoko.cli import demo_shop

QUESTION = "注文A1001は今どこにありますか? 配送予定日も教えてください。"
ANSWER = "ご注文A1001（ワイヤレスキーボード）は10月28日9時の時点で配送中です。予定日の2026-10-29を過ぎています。"
TOOLS = ("get_order", "get_delivery_status")
PARCEL = {"carrier": "demo-express", "tracking_number": "DEMO-001"}


def describe() -> dict[str, Any]:
    os.environ.setdefault(ENVIRONMENT_VARIABLE, "{}")
    order = demo_shop.ORDERS[0]
    delivery = {
        "parcel": PARCEL,
        "status": "in_transit",
        "carrier_wording": "配送中",
        "location": "東京",
        "estimated_delivery": "2026-10-29",
        "estimated_weekday": "Thursday",
        "overdue": True,
        "as_of": "2026-10-28T09:00:00+09:00",
        "tracking_url": "https://tracking.demo-express.example/parcels/DEMO-001",
    }
    return {
        "model": Settings().model,
        "system": instructions(),
        "question": QUESTION,
        "answer": ANSWER,
        "descriptions": {name: load(name).description for name in TOOLS},
        "results": {"get_order": json.loads(OrderView.of(order).model_dump_json()), "get_delivery_status": delivery},
        "order_item": to_wire(orders.to_item(order)),
    }
