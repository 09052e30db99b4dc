"""Cancelling an order, with its refund. Shopify does both later, in a job of its own."""

from typing import NamedTuple

from functions.requests.job import Reason
from functions.shopify.admin import Admin
from functions.shopify.changes.change import Change, Mutation

POLLS = (0, 0.5, 1, 2, 4, 8)  # Seconds before each look at the job. One that takes longer is left for a later run.

_CANCEL = """mutation ($order: ID!, $note: String) {
    result: orderCancel(
        orderId: $order, reason: CUSTOMER, restock: true, notifyCustomer: true, staffNote: $note
        refundMethod: {originalPaymentMethodsRefund: true}
    ) { errors: orderCancelUserErrors { message } receipt: jobResult { id } }
}"""
_JOB = "query ($id: ID!) { node(id: $id) { ... on OrderCancelJobResult { status errors { message } } } }"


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

    def outcome(self) -> dict[str, str]:
        order_id = self.request.order_id
        if not self.order.payments:
            return {"ja": f"ご注文{order_id}をキャンセルしました。", "en": f"Order {order_id} is cancelled."}
        return {
            "ja": f"ご注文{order_id}をキャンセルし、返金を手続きしました。反映までの日数はお支払い方法によります。",
            "en": f"Order {order_id} is cancelled, and its refund has been issued. It may take some days to reach you.",
        }


def wait_for(admin: Admin, receipt: str) -> JobResult:
    for pause in POLLS:
        admin.wait(pause)
        job = admin.read(_JOB, {"id": receipt})["node"] or {}
        if job.get("status") != "STARTED":
            break
    return JobResult(job.get("status"), [error["message"] for error in job.get("errors", ())])
