"""Sending one mutation, and reading what Shopify says of it. None of ours takes an idempotency key."""

from dataclasses import dataclass

from functions.connectors.jobs.operation import SendResult
from functions.connectors.shopify.admin import Admin, Json


@dataclass(frozen=True)
class Mutation:
    """Its text calls its payload `result`, that one's user errors `errors`, and any job in it `receipt`."""

    admin: Admin
    text: str
    variables: Json

    def send(self) -> SendResult:
        result = self.admin.write(self.text, self.variables)["result"]
        if result["errors"]:
            return refusal(result["errors"])
        if "receipt" not in result:
            return SendResult("accepted")
        if result["receipt"]:
            return SendResult("running", receipt=result["receipt"]["id"])
        return SendResult("unknown")  # Without its job, a cancellation is as unknown as one whose answer was lost.


def refusal(errors: list[Json]) -> SendResult:
    return SendResult("refused", detail=" ".join(error["message"] for error in errors))
