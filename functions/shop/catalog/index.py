"""A search index in the catalog table: built at import, and kept by a warm Lambda until there is a newer one.

It is written in parts under a new version, and then one small head item is turned to that version. So a reader sees
the old index or the new one, and of two imports at once, one starts again.
"""

import hashlib
import json
import uuid
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from agent.ranking import Document, Index, Query
from functions.aws import races
from functions.aws.tables import CATALOG, FORMAT, Item

PART_BYTES = 350_000  # An item holds 400 KB.
ATTEMPTS = 5

Entries = list[tuple[Any, Document]]
"""For each thing that can be found: the JSON value that a search returns, and the text that it is found by."""


class Changes(NamedTuple):
    added: int
    changed: int
    unchanged: int
    removed: int = 0

    @classmethod
    def between(cls, stored: Mapping[str, Any], given: Mapping[str, Any], removed: int) -> Self:
        added = len(given.keys() - stored.keys())
        unchanged = sum(stored.get(key) == value for key, value in given.items())
        return cls(added, len(given) - added - unchanged, unchanged, removed)


@dataclass(frozen=True)
class _Loaded:
    version: str | None
    values: list[Any]
    index: Index


_EMPTY = _Loaded(None, [], Index(0, {}, [0], [], b""))


class StoredIndex:
    def __init__(self, name: str) -> None:
        self._key = f"index#{name}"
        self._loaded = _EMPTY

    def values(self) -> list[Any]:
        return self._current().values

    def search(self, wanted: Query, most: int, least: float) -> list[Any]:
        loaded = self._current()
        return [loaded.values[position] for position in loaded.index.search(wanted, most, least)]

    def read(self) -> tuple[list[Any], Index]:
        """The values and their index, of one version, for a search that has rules of its own."""
        loaded = self._current()
        return loaded.values, loaded.index

    def rebuild(self, read_entries: Callable[[], Entries]) -> None:
        """`read_entries` is called again if another import ends first, so that neither loses the other's work."""
        for _ in races.attempts(ATTEMPTS):
            head = CATALOG.get(self._key, "head") or {"version": "", "digest": ""}
            entries = read_entries()
            digest = hashlib.sha256(json.dumps([FORMAT, entries]).encode()).hexdigest()
            if digest == head["digest"] or self._publish(entries, digest, replacing=head["version"]):
                return
        raise TimeoutError("Other imports kept changing the catalog. Import again when they have ended.")

    def _publish(self, entries: Entries, digest: str, replacing: str) -> bool:
        # These are listed before the head changes. Once it has, whoever wrote them can no longer publish them.
        stale = [item["sk"] for item in CATALOG.query(self._key) if item["sk"] != "head"]
        values = json.dumps([value for value, _ in entries], ensure_ascii=False).encode()
        index = Index.of([document for _, document in entries])
        data = zlib.compress(values + b"\n" + index.to_bytes())
        version = uuid.uuid4().hex
        offsets = range(0, len(data), PART_BYTES)
        for number, offset in enumerate(offsets):
            CATALOG.put(self._item(f"{version}#{number}", data=data[offset : offset + PART_BYTES]))
        head = self._item("head", version=version, digest=digest, parts=len(offsets))
        # The SDK may send a write again after it has succeeded.
        if not CATALOG.put(head, "attribute_not_exists(pk) OR version IN (:old, :new)", old=replacing, new=version):
            return False
        for part in stale:
            CATALOG.delete(self._key, part)
        return True

    def _item(self, sk: str, **attributes: Any) -> Item:
        return {"pk": self._key, "sk": sk, "format": FORMAT, **attributes}

    def _current(self) -> _Loaded:
        for _ in races.attempts(ATTEMPTS):
            head = CATALOG.get(self._key, "head")
            if head is None:
                return _EMPTY
            loaded = self._loaded
            if loaded.version == head["version"]:
                return loaded
            parts = [CATALOG.get(self._key, f"{head['version']}#{number}") for number in range(int(head["parts"]))]
            if all(parts):  # Otherwise an import has just replaced this version.
                data = zlib.decompress(b"".join(part["data"].value for part in parts if part))
                values, _, index = data.partition(b"\n")
                self._loaded = loaded = _Loaded(head["version"], json.loads(values), Index.from_bytes(index))
                return loaded
        raise LookupError(f"Parts of {self._key} are missing.")
