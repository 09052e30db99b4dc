"""Statuses in words."""

from functions.shop.progress import ShownStatus
from functions.shop.records import DeliveryStatus, PaymentStatus

ORDER_STATUS: dict[ShownStatus, dict[str, str]] = {
    "awaiting_payment": {"ja": "お支払い待ち", "en": "awaiting payment"},
    "not_shipped": {"ja": "未発送", "en": "not shipped yet"},
    "partly_shipped": {"ja": "一部発送済み", "en": "partly shipped"},
    "shipped": {"ja": "発送済み", "en": "shipped"},
    "delivered": {"ja": "配達完了", "en": "delivered"},
    "cancelled": {"ja": "キャンセル済み", "en": "cancelled"},
    "refunded": {"ja": "返金済み（発送なし）", "en": "refunded, and will not ship"},
    "returned": {"ja": "返品済み", "en": "returned"},
    "unknown": {"ja": "状況不明", "en": "in an unknown state"},
}

PAYMENT_STATUS: dict[PaymentStatus, dict[str, str]] = {
    "unpaid": {"ja": "未入金", "en": "not paid yet"},
    "authorized": {"ja": "承認済み（請求前）", "en": "authorised, and not yet charged"},
    "partly_paid": {"ja": "一部入金済み", "en": "partly paid"},
    "paid": {"ja": "入金済み", "en": "paid"},
    "partly_refunded": {"ja": "一部返金済み", "en": "partly refunded"},
    "refunded": {"ja": "返金済み", "en": "refunded"},
    "failed": {"ja": "決済エラー", "en": "unsuccessful"},
    "voided": {"ja": "取消済み（請求なし）", "en": "called off, with no charge"},
    "unknown": {"ja": "状況不明", "en": "in an unknown state"},
}

DELIVERY_STATUS: dict[DeliveryStatus, dict[str, str]] = {
    "label_made": {"ja": "送り状作成済み", "en": "labelled, and not yet with the carrier"},
    "label_cancelled": {"ja": "送り状取消済み", "en": "not on its way, as its label was cancelled"},
    "accepted": {"ja": "配送業者が受付済み", "en": "accepted by the carrier"},
    "in_transit": {"ja": "配送中", "en": "in transit"},
    "customs": {"ja": "通関手続き中", "en": "in customs"},
    "delayed": {"ja": "遅延中", "en": "delayed"},
    "out_for_delivery": {"ja": "配達中", "en": "out for delivery"},
    "failed_attempt": {"ja": "持ち戻り", "en": "back with the carrier after a failed attempt"},
    "held": {"ja": "保管中", "en": "held by the carrier"},
    "ready_to_collect": {"ja": "受け取り可能", "en": "ready to collect"},
    "delivered": {"ja": "配達完了", "en": "delivered"},
    "returned": {"ja": "差出人へ返送", "en": "returned to the sender"},
    "problem": {"ja": "配送業者が調査中", "en": "being looked into by the carrier"},
    "tracking_unreadable": {"ja": "追跡情報の取得不可", "en": "without tracking, which could not be read"},
    "unknown": {"ja": "状況不明", "en": "in an unknown state"},
}
