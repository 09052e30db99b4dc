"""All that a new platform adds. This one keeps its orders in memory, and can only cancel them."""

from dataclasses import dataclass, field

from functions.aws.secrets import Secret
from functions.connectors.jobs.connector import Connector
from functions.connectors.jobs.operation import CANCELLED, Operation, SendResult


@dataclass
class AcmeOrder:
    customer_id: str
    email: str | None = None
    is_email_withheld: bool = False
    cancellations: int = 0


@dataclass
class Acme:
    orders: dict[str, AcmeOrder] = field(default_factory=dict)

    def cancel(self, order):
        order.cancellations += 1
        return SendResult("accepted")


class Cancellation(Operation):
    def is_made(self):
        return self.order.cancellations > 0

    def plan(self):
        return lambda: self.client.cancel(self.order)

    def outcome(self):
        return CANCELLED


ACME = Acme()
KEY = Secret("acme-writer")

CONNECTOR = Connector(
    platform="Acme",
    access=(KEY.READ,),
    connect=lambda seconds: ACME,
    read_order=lambda client, source_id: client.orders.get(source_id),
    operations={"cancel_order": Cancellation},
    examine=lambda: {"orders": len(ACME.orders)},
)
