"""The senders' side of webhooks: their signatures, and made-up bodies in their formats."""

import base64
import hashlib
import hmac
import json
import time
from datetime import UTC, datetime, timedelta

SECRET = "c2VjcmV0LXNlY3JldC1zZWNyZXQtc2VjcmV0"  # In base64, as Standard Webhooks wants.
BOX, OTHER_BOX = "999900000013", "999900000024"
TARO = "taro@example.com"
START = (datetime.now(UTC) - timedelta(days=10)).replace(hour=0, minute=0, second=0, microsecond=0)


def day(number):
    return (START + timedelta(days=number)).isoformat()


def encoded(body):
    return body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()


def signed(source, raw, topic=None, secret=SECRET, age=0, message_id="msg_1"):
    """The headers with which a source sends these bytes."""
    digest = hmac.digest(secret.encode(), raw, "sha256")
    match source:
        case "standard":
            sent = str(int(time.time()) - age)
            key = base64.b64decode(secret.removeprefix("whsec_"))
            mark = base64.b64encode(hmac.digest(key, f"{message_id}.{sent}.".encode() + raw, "sha256")).decode()
            return {"webhook-id": message_id, "webhook-timestamp": sent, "webhook-signature": f"v1,{mark}"}
        case "shopify":
            headers = {"X-Shopify-Topic": topic or "", "X-Shopify-Hmac-Sha256": base64.b64encode(digest).decode()}
            return headers | {"X-Shopify-Triggered-At": (datetime.now(UTC) - timedelta(seconds=age)).isoformat()}
        case "woocommerce":
            return {"X-WC-Webhook-Topic": topic or "", "X-WC-Webhook-Signature": base64.b64encode(digest).decode()}
        case "easypost":
            return {"X-Hmac-Signature": f"hmac-sha256-hex={digest.hex()}"}
        case "aftership":
            return {"aftership-hmac-sha256": base64.b64encode(digest).decode()}
        case "17track":
            return {"sign": hashlib.sha256(raw + f"/{secret}".encode()).hexdigest()}


def own(kind, at=0, **data):
    return {"type": kind, "timestamp": day(at), "data": data}


def own_order(at=0, **data):
    usual = {"order_id": "A7", "email": TARO, "status": "shipped", "placed_at": day(0)}
    return own("order.updated", at, **usual | data)


def shopify_item(number=1, **fields):
    return {"id": number, "name": f"Mug {number}", "quantity": 2, "price": "1650.00", "sku": ""} | fields


def shopify_order(at=0, **fields):
    return {
        "id": 820982911946154501,
        "name": "#7001",
        "email": TARO,
        "customer": {"id": 55, "email": TARO},
        "fulfillment_status": None,
        "created_at": day(0),
        "updated_at": day(at),
        "total_price": "3300.00",
        "currency": "JPY",
        "line_items": [shopify_item()],
    } | fields


def shopify_fulfilment(at=1, **fields):
    return {
        "id": 9,
        "order_id": 820982911946154501,
        "status": "success",
        "created_at": day(1),
        "updated_at": day(at),
        "tracking_company": "Yamato (JA)",
        "tracking_numbers": [BOX],
        "line_items": [shopify_item()],
    } | fields


def shopify_event(at, status):
    return {"order_id": 820982911946154501, "fulfillment_id": 9, "status": status, "happened_at": day(at)}


def shopify_redaction(customer_id=55, email=TARO, orders=()):
    customer = {"id": customer_id, "email": email, "phone": None}
    return {"shop_id": 1, "shop_domain": "x.myshopify.com", "customer": customer, "orders_to_redact": list(orders)}


def woocommerce_order(at=0, **fields):
    return {
        "id": 31,
        "number": "W-31",
        "status": "processing",
        "customer_id": 0,
        "billing": {"email": TARO},
        "date_created_gmt": day(0)[:19],
        "date_modified_gmt": day(at)[:19],
        "total": "990",
        "currency": "JPY",
        "line_items": [{"name": "Cups &amp; saucers", "quantity": 3, "price": 330}],
    } | fields


def seventeentrack(*scans, number=BOX, carrier=100062, due=None):
    """Each scan is (day, the carrier's wording, sub-status), oldest first."""
    events = [{"time_utc": day(at), "description": said, "sub_status": code} for at, said, code in reversed(scans)]
    info = {
        "latest_event": events[0] if events else None,
        "time_metrics": {"estimated_delivery_date": {"source": "Official", "to": due}},
        "tracking": {"providers": [{"provider": {"key": carrier, "name": "Acme Freight"}, "events": events}]},
    }
    return {"event": "TRACKING_UPDATED", "data": {"number": number, "carrier": carrier, "track_info": info}}


def aftership(at, tag, subtag=None, message=None):
    checkpoint = {"checkpoint_time": day(at), "tag": tag, "subtag": subtag, "message": message}
    tracking = {"slug": "taqbin-jp", "tracking_number": BOX, "checkpoints": [checkpoint]}
    return {"event": "tracking_update", "msg": tracking}


def easypost(at, status, detail=None, message=None, **fields):
    scan = {"datetime": day(at), "status": status, "status_detail": detail, "message": message}
    tracker = {"carrier": "Yamato", "tracking_code": BOX, "tracking_details": [scan]} | fields
    return {"description": "tracker.updated", "result": tracker}


def each_value_replaced(body, odd):
    for key, value in enumerate(body) if isinstance(body, list) else body.items():
        for other in [odd, *(each_value_replaced(value, odd) if isinstance(value, dict | list) else ())]:
            yield [*body[:key], other, *body[key + 1 :]] if isinstance(body, list) else body | {key: other}
