"""What one shop platform declares, and how its declaration is found."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic

from agent.tool import Access
from functions.connectors.jobs.operation import ClientT, Operation, OrderT, SendResult
from functions.requests.job import Reason
from functions.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Connector(Generic[ClientT, OrderT]):
    """Any of its calls to the platform may raise `PlatformError` or `NoAccess`."""

    platform: str  # Its name as people write it. In lower case it is the connector's package, and its orders' `source`.
    access: tuple[Access, ...]  # The secrets that only the Lambda for changes may read.
    connect: Callable[[float], ClientT]  # The client must begin no call after this many seconds.
    read_order: Callable[[ClientT, str], OrderT | None]  # By the order's `source_id`.
    operations: Mapping[str, type[Operation[ClientT, OrderT]]]  # By the kind of request.
    examine: Callable[[], dict[str, Any]]  # For `imadoko doctor`: what the credential may do, or the error.
    # Store the order as it is now. Without this, our copy is behind until the platform's next message.
    refresh: Callable[[ClientT, OrderT], None] = lambda client, order: None
    # Ask about a receipt. Only a platform whose sends can be "running" needs this.
    follow: Callable[[ClientT, str], SendResult] = lambda client, receipt: SendResult("unknown")
    not_found: Reason = "not_found"

    @property
    def source(self) -> str:
        return self.platform.lower()

    @property
    def faults_metric(self) -> str:
        """It counts the failures that need an engineer."""
        return f"{self.platform}Faults"


def for_platform(platform: str) -> Connector[Any, Any]:
    declared: Connector[Any, Any] = import_module(f"functions.connectors.{platform.lower()}.connector").CONNECTOR
    return declared


def faults_in(settings: Settings) -> Iterator[str]:
    """What is wrong with `connector_changes`. A synth asks, since no Lambda that queues a job can know."""
    name = settings.platform
    if settings.shopify_changes_on or name == Settings().platform:
        yield "connector_changes: it is for another platform than that of shopify_changes, and only one may be on"
        return
    try:
        connector = for_platform(name)
    except ModuleNotFoundError as error:
        yield f"connector_changes: the connector of {name} could not be imported ({error})"
        return
    if connector.platform != name:
        yield f"connector_changes: write {name} as {connector.platform}"
    if unknown := settings.connector_changes[name].keys() - connector.operations.keys():
        yield f"connector_changes: {name} cannot carry out {', '.join(sorted(unknown))}"
