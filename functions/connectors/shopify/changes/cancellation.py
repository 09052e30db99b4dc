"""Cancelling an order, with its refund. Shopify does both later, in a job of its own."""

from typing import NamedTuple

from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.changes.change import Change, Mutation, Outcome
from functions.requests.job import Reason

POLLS = (0, 0.5, 1, 2, 4, 8)  # Seconds before each look at the job. One that takes longer is left for a later run.

_CANCEL = """mutation ($order: ID!, $note: String) {
    result: orderCancel(
        orderId: $order, reason: CUSTOMER, restock: true, notifyCustomer: true, staffNote: $note
        refundMethod: {originalPaymentMethodsRefund: true}
    ) { errors: orderCancelUserErrors { message } receipt: jobResult { id } }
}"""
_JOB = "query ($id: ID!) { node(id: $id) { ... on OrderCancelJobResult { status errors { message } } } }"

REFUND_FAILED = {
    "ja": "ご注文{order_id}の返金を完了できませんでした。ショップが確認のうえ、ご連絡します。",
    "en": "The refund for order {order_id} did not go through. The shop will look into it, and contact you.",
}


class JobResult(NamedTuple):
    status: str | None  # STARTED, SUCCEEDED or FAILED. None if Shopify does not know the job.
    errors: list[str]


class Cancellation(Change):
    def is_made(self) -> bool:
        return self.order.is_cancelled

    def plan(self) -> Mutation | Reason:
        if not self.order.is_at_the_shop:
            return "shipped"
        if self.order.not_refunded > 0 and any(payment["manualPaymentGateway"] for payment in self.order.payments):
            return "manual_refund"  # Shopify would record a refund, and no money would move.
        return Mutation(_CANCEL, {"order": self.order.id, "note": f"imadoko {self.request.id}"})

    def flaw(self) -> Reason | None:
        if self.order.has_a_parcel:
            return "shipped_meanwhile"
        return "refund_missing" if self.order.not_refunded > 0 else None

    def outcome(self) -> Outcome:
        if not self.order.payments:
            return Outcome({"ja": "ご注文{order_id}をキャンセルしました。", "en": "Order {order_id} is cancelled."})
        if not self.order.is_paid_back:
            words = {
                "ja": "ご注文{order_id}をキャンセルしました。返金は処理中で、まだ完了していません。"
                "結果が分かり次第お知らせします。",
                "en": "Order {order_id} is cancelled. Its refund is pending, and we will tell you the result.",
            }
            return Outcome(words, awaited="refund")
        words = {
            "ja": "ご注文{order_id}をキャンセルし、返金を手続きしました。反映までの日数はお支払い方法によります。",
            "en": "Order {order_id} is cancelled, and its refund has been issued. It may take some days to reach you.",
        }
        return Outcome(words)


def wait_for(admin: Admin, receipt: str) -> JobResult:
    for pause in POLLS:
        admin.wait(pause)
        job = admin.read(_JOB, {"id": receipt})["node"] or {}
        if job.get("status") != "STARTED":
            break
    return JobResult(job.get("status"), [error["message"] for error in job.get("errors", ())])
