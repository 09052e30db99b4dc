"""Writes that happen together or not at all, and only if what was read is still there."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import ClientError

from functions.aws import clients
from functions.aws.tables import Item, Table, expressions, to_wire

Write = dict[str, Any]  # One of TransactWriteItems' items.

# No SDK retries a cancelled transaction, even one that was only throttled.
_WORTH_ANOTHER_TRY = {"ConditionalCheckFailed", "TransactionConflict", "ThrottlingError"}


@dataclass(frozen=True)
class Outcome:
    committed: bool
    refused: Sequence[Write] = ()  # Those whose conditions did not hold. It is empty after a conflict or throttling.


def put(table: Table, item: Item, condition: str | None = None, **values: Any) -> Write:
    return {"Put": {"TableName": table.name, "Item": to_wire(item), **expressions(values, condition)}}


def delete(table: Table, item: Item, condition: str | None = None, **values: Any) -> Write:
    return {"Delete": _address(table, item) | expressions(values, condition)}


def update(table: Table, item: Item, expression: str, condition: str | None = None, **values: Any) -> Write:
    return {"Update": _address(table, item) | expressions(values, condition, expression)}


def check(table: Table, item: Item, condition: str, **values: Any) -> Write:
    return {"ConditionCheck": _address(table, item) | expressions(values, condition)}


def replace(table: Table, seen: Item | None, item: Item) -> Write:
    """Put `item` in the place of `seen`, unless another writer, or an erasure, has been there since."""
    revision = seen.get("revision", 0) if seen else 0
    revised = item | {"revision": revision + 1}
    if revision:
        return put(table, revised, "revision = :seen AND attribute_not_exists(erased)", seen=revision)
    # An expired item is read as missing, but stays in the table for days.
    condition = "(attribute_not_exists(revision) OR expires_at <= :now) AND attribute_not_exists(erased)"
    return put(table, revised, condition, now=int(time.time()) + 1)


def put_in_place_of(table: Table, seen_record: str | None, item: Item) -> Write:
    """Like `replace`, for an item with no revision. Its record must be as it was read, or still missing."""
    if seen_record is None:
        return put(table, item, "attribute_not_exists(pk) OR expires_at <= :now", now=int(time.time()) + 1)
    return put(table, item, "#record = :seen", seen=seen_record)


def fit(planned: list[Write]) -> bool:
    """Whether one transaction holds them: 100 items, and 4 MB at up to four bytes a character."""
    return len(planned) <= 100 and len(str(planned)) < 1_000_000


def commit(planned: list[Write]) -> bool:
    """Say whether the writes were made. If not, a race was lost: read again."""
    return attempt(planned).committed


def commit_unless_refused(planned: list[Write]) -> bool:
    """For a caller that does not read again: False means that a condition failed, and a lost race raises."""
    outcome = attempt(planned)
    if not (outcome.committed or outcome.refused):
        raise TimeoutError("Another write held the item.")
    return outcome.committed


def attempt(planned: list[Write]) -> Outcome:
    """Like `commit`, for a caller that must know which condition failed."""
    try:
        match planned:
            case []:
                pass
            case [{"Put": request}]:  # Half the price of a transaction.
                clients.client("dynamodb").put_item(**request)
            case _:
                clients.client("dynamodb").transact_write_items(TransactItems=planned)
    except ClientError as error:
        # A transaction gives a reason for each write, in their order. A plain write has only its own error.
        reasons = [reason.get("Code") for reason in error.response.get("CancellationReasons", [])]
        reasons = reasons or [error.response["Error"]["Code"].removesuffix("Exception")]
        if "ValidationError" in reasons or _WORTH_ANOTHER_TRY.isdisjoint(reasons):
            raise
        pairs = zip(planned, reasons, strict=False)
        return Outcome(False, [write for write, reason in pairs if reason == "ConditionalCheckFailed"])
    return Outcome(True)


def _address(table: Table, item: Item) -> dict[str, Any]:
    return {"TableName": table.name, "Key": to_wire({"pk": item["pk"], "sk": item["sk"]})}
