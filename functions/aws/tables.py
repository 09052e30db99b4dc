"""The tables. All have one layout, so that one routine can find, expire and erase what any of them holds.

pk, sk       the key
record       the content, as JSON text, in the version that `format` names
person       whose it is (`Caller.key`), with `at` to order a person's items: the index `by-person`
mailbox      that person's e-mail key, when `person` is another key: the index `by-mailbox`
expires_at   epoch seconds. DynamoDB deletes days late, so reads here leave expired items out
"""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from boto3.dynamodb.types import TypeDeserializer, TypeSerializer
from botocore.exceptions import ClientError

from agent.tool import Access
from functions.aws import clients, races
from functions.settings import settings

Item = dict[str, Any]

# One number for every kind of item. Raise it when any of them changes, and add a file to tests/upgrades/.
FORMAT = 3

BY_PERSON = "by-person"
BY_MAILBOX = "by-mailbox"
BY_FORMAT = "by-format"
BY_TIME = "by-time"
IN_BY_TIME = ("expires_at", "words")  # What that index holds beside the keys.

_ATTEMPTS = 5
# DynamoDB has no code of its own for this: both come as a ValidationException.
_INDEX_NOT_READY = re.compile("backfilling global secondary index|does not have the specified index")
_KEYS = {
    None: ("pk", "sk"),
    BY_PERSON: ("person", "at"),
    BY_MAILBOX: ("mailbox", "at"),
    BY_FORMAT: ("format", "sk"),
    BY_TIME: ("format", "at"),
}


class NewerFormat(Exception):
    """A later release wrote this item. Read by these rules it could be wrong, and saved again it would lose a part."""


class IndexNotReady(Exception):
    """A deploy that adds an index ends before DynamoDB has built it."""

    def __init__(self, table: str, index: str) -> None:
        super().__init__(
            f"The index {index} of {table} is not ready. After an upgrade, DynamoDB takes some minutes to build it. "
            "Nothing is lost. Try again when `imadoko doctor` shows that the indexes are ready."
        )


def to_wire(item: Mapping[str, Any]) -> Item:
    """DynamoDB's typed form. None is left out, since an index key cannot be null."""
    return {name: TypeSerializer().serialize(value) for name, value in item.items() if value is not None}


def from_wire(item: Mapping[str, Any]) -> Item:
    """Every read passes through here, so none can skip the check of its format."""
    plain = {name: TypeDeserializer().deserialize(value) for name, value in item.items()}
    if plain.get("format", FORMAT) > FORMAT:
        raise NewerFormat(f"An item is in format {plain['format']}, and this release reads up to {FORMAT}. Upgrade it.")
    return plain


def expressions(values: Item, condition: str | None, update: str | None = None) -> dict[str, Any]:
    """A write's expressions. `:name` stands for one of `values`, and `#name` for an attribute with a reserved name."""
    parts = {
        "ConditionExpression": condition,
        "UpdateExpression": update,
        "ExpressionAttributeNames": {name: name[1:] for name in re.findall(r"#\w+", f"{condition} {update}")},
        "ExpressionAttributeValues": to_wire({f":{name}": value for name, value in values.items()}),
    }
    return {name: part for name, part in parts.items() if part}  # DynamoDB refuses an empty one.


def is_live(item: Item) -> bool:
    return "expires_at" not in item or item["expires_at"] > time.time()


class Page(NamedTuple):
    items: list[Item]
    last_key: Item | None  # Of the last item that was read, whether or not it is among these. None at the end.


@dataclass(frozen=True)
class Table:
    short_name: str
    personal: bool = True  # Has both indexes.
    listed_by_person: bool = False  # `by-person` holds whole items, not only keys.
    streamed: bool = False
    listed_by_format: bool = False  # Has `by-format`, which lists whole items across people.
    listed_by_time: bool = False  # Has `by-time`, which lists a little of each item across people.

    @property
    def name(self) -> str:
        return f"{settings().prefix}-{self.short_name}"

    @property
    def indexes(self) -> list[str]:
        indexes = []
        if self.personal:
            indexes += [BY_PERSON, BY_MAILBOX]
        if self.listed_by_format:
            indexes.append(BY_FORMAT)
        if self.listed_by_time:
            indexes.append(BY_TIME)
        return indexes

    def access(self, *actions: str, index: str | None = None) -> Access:
        resource = f"table/{self.short_name}"
        if index:
            resource += f"/index/{index}"
        return Access(resource, tuple(f"dynamodb:{action}" for action in actions))

    def get(self, pk: str, sk: str) -> Item | None:
        key = to_wire({"pk": pk, "sk": sk})
        stored = clients.client("dynamodb").get_item(TableName=self.name, Key=key, ConsistentRead=True)
        if "Item" not in stored:
            return None
        item = from_wire(stored["Item"])
        return item if is_live(item) else None

    def get_many(self, keys: Sequence[Item]) -> list[Item]:
        """Up to 100 items, in no order. It needs BatchGetItem."""
        if not keys:
            return []
        items: list[Item] = []
        wanted: Any = {self.name: {"Keys": list(map(to_wire, keys)), "ConsistentRead": True}}
        for _ in races.attempts(_ATTEMPTS):
            reply = clients.client("dynamodb").batch_get_item(RequestItems=wanted)
            items += map(from_wire, reply["Responses"].get(self.name, []))
            wanted = reply.get("UnprocessedKeys")  # A reply holds 16 MB, and throttling can cut it shorter.
            if not wanted:
                return list(filter(is_live, items))
        raise TimeoutError("DynamoDB kept leaving items out.")

    def put(self, item: Item, condition: str | None = None, **values: Any) -> bool:
        """Write an item, and say whether `condition` held. It names `values` as `:name`."""
        return self._write("put_item", Item=to_wire(item), **expressions(values, condition)) is not None

    def update(self, pk: str, sk: str, expression: str, condition: str | None = None, **values: Any) -> bool:
        key = to_wire({"pk": pk, "sk": sk})
        return self._write("update_item", Key=key, **expressions(values, condition, expression)) is not None

    def set_attributes(self, pk: str, sk: str, attributes: Item) -> None:
        """None removes an attribute. Those that are not named stay as they are."""
        given = {name: value for name, value in attributes.items() if value is not None}
        expression = "SET " + ", ".join(f"#{name} = :{name}" for name in given)
        absent = attributes.keys() - given.keys()
        if absent:
            expression += " REMOVE " + ", ".join(f"#{name}" for name in absent)
        self.update(pk, sk, expression, **given)

    def update_and_get(self, pk: str, sk: str, expression: str, condition: str | None, **values: Any) -> Item | None:
        """The item as the update left it, or None if `condition` did not hold."""
        key = to_wire({"pk": pk, "sk": sk})
        reply = self._write(
            "update_item", Key=key, ReturnValues="ALL_NEW", **expressions(values, condition, expression)
        )
        return None if reply is None else from_wire(reply["Attributes"])

    def delete(self, pk: str, sk: str, condition: str | None = None, **values: Any) -> bool:
        key = to_wire({"pk": pk, "sk": sk})
        return self._write("delete_item", Key=key, **expressions(values, condition)) is not None

    def _write(self, operation: str, **request: Any) -> Item | None:
        """DynamoDB's reply, or None if the write's condition did not hold."""
        for attempt in races.attempts(_ATTEMPTS):
            try:
                return dict(getattr(clients.client("dynamodb"), operation)(TableName=self.name, **request))
            except ClientError as error:
                code = error.response["Error"]["Code"]
                if code == "ConditionalCheckFailedException":
                    break
                # A transaction was holding the item. No SDK retries this.
                if code != "TransactionConflictException" or attempt == _ATTEMPTS - 1:
                    raise
        return None

    def scan(self, name: str | None = None) -> Iterator[Item]:
        """Every item, of this table or of a copy with that name. It is for commands: no Lambda may scan."""
        paginator = clients.client("dynamodb", read_timeout=30).get_paginator("scan")
        for page in paginator.paginate(TableName=name or self.name, ConsistentRead=True):
            yield from map(from_wire, page["Items"])

    def query(
        self,
        key: str | int,
        *,
        between: tuple[str, str] | None = None,
        index: str | None = None,
        newest_first: bool = False,
        page_size: int | None = None,
        with_expired: bool = False,
    ) -> Iterator[Item]:
        """The items under one key of the table or an index, fetching a page only when it is reached."""
        for page in self.pages(key, between=between, index=index, newest_first=newest_first, page_size=page_size):
            yield from (item for item in page.items if with_expired or is_live(item))

    def pages(
        self,
        key: str | int,
        *,
        between: tuple[str, str] | None = None,
        index: str | None = None,
        newest_first: bool = False,
        page_size: int | None = None,
        only: tuple[str, Item] | None = None,
        attributes: Sequence[str] = (),
    ) -> Iterator[Page]:
        """With expired items. `only` is a filter and its values. What it leaves out is still read, and paid for."""
        partition, sort = _KEYS[index]
        condition = "#key = :key"
        names = {"#key": partition}
        values = {":key": key}
        if between:
            condition += " AND #sort BETWEEN :low AND :high"
            names["#sort"] = sort
            values[":low"], values[":high"] = between
        if only:
            values |= {f":{name}": value for name, value in only[1].items()}
        names |= {f"#{name}": name for name in attributes}
        request = {
            "TableName": self.name,
            "KeyConditionExpression": condition,
            "ExpressionAttributeNames": names,
            "ExpressionAttributeValues": to_wire(values),
            "ScanIndexForward": not newest_first,
        }
        if index:
            request["IndexName"] = index
        else:
            request["ConsistentRead"] = True  # A global index cannot be read consistently.
        if page_size:
            request["Limit"] = page_size
        if only:
            request["FilterExpression"] = only[0]
        if attributes:
            request["ProjectionExpression"] = ", ".join(f"#{name}" for name in attributes)

        while True:
            try:
                page = clients.client("dynamodb").query(**request)
            except ClientError as error:
                if index and _INDEX_NOT_READY.search(str(error)):
                    raise IndexNotReady(self.name, index) from error
                raise
            last_key = page.get("LastEvaluatedKey")
            yield Page([from_wire(item) for item in page["Items"]], last_key and from_wire(last_key))
            if not last_key:
                return
            request["ExclusiveStartKey"] = last_key


ORDERS = Table("orders", listed_by_person=True, streamed=True)
SHIPMENTS = Table("shipments", streamed=True)
CONVERSATIONS = Table("conversations", listed_by_time=True)
REQUESTS = Table("requests", streamed=True, listed_by_format=True)
CATALOG = Table("catalog", personal=False)
ATTEMPTS = Table("attempts", personal=False)
DESK = Table("desk", streamed=True)  # The staff's lists, each under one key: the queue, mail to send, parcels.

TABLES = (ORDERS, SHIPMENTS, CONVERSATIONS, REQUESTS, CATALOG, ATTEMPTS, DESK)
