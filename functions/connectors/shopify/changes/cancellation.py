"""Cancelling an order, with its refund. Shopify does both later, in a job of its own."""

from functions.connectors.jobs.operation import (
    CANCELLED,
    REFUND_PENDING,
    REFUNDED,
    Operation,
    Outcome,
    Send,
    SendResult,
)
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.changes.live_order import ShopifyOrder
from functions.connectors.shopify.changes.mutation import Mutation, refusal
from functions.requests.job import Reason

POLLS = (0, 0.5, 1, 2, 4, 8)  # Seconds before each look at the job. One that takes longer is left for a later run.

_CANCEL = """mutation ($order: ID!, $note: String) {
    result: orderCancel(
        orderId: $order, reason: CUSTOMER, restock: true, notifyCustomer: true, staffNote: $note
        refundMethod: {originalPaymentMethodsRefund: true}
    ) { errors: orderCancelUserErrors { message } receipt: jobResult { id } }
}"""
_JOB = "query ($id: ID!) { node(id: $id) { ... on OrderCancelJobResult { status errors { message } } } }"


class Cancellation(Operation[Admin, ShopifyOrder]):
    def is_made(self) -> bool:
        return self.order.is_cancelled

    def plan(self) -> Send | Reason:
        if not self.order.is_at_the_shop:
            return "shipped"
        if self.order.not_refunded > 0 and any(payment["manualPaymentGateway"] for payment in self.order.payments):
            return "manual_refund"  # Shopify would record a refund, and no money would move.
        return Mutation(self.client, _CANCEL, {"order": self.order.id, "note": f"imadoko {self.request.id}"}).send

    def flaw(self) -> Reason | None:
        if self.order.has_a_parcel:
            return "shipped_meanwhile"
        return "refund_missing" if self.order.not_refunded > 0 else None

    def outcome(self) -> Outcome:
        if not self.order.payments:
            return CANCELLED
        return REFUNDED if self.order.is_paid_back else REFUND_PENDING


def wait_for(admin: Admin, receipt: str) -> SendResult:
    for pause in POLLS:
        admin.wait(pause)
        job = admin.read(_JOB, {"id": receipt})["node"] or {}
        if job.get("status") == "FAILED":
            return refusal(job["errors"])
        if job.get("status") != "STARTED":
            return SendResult("accepted" if job else "unknown")
    return SendResult("running", receipt)
