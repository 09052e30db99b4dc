"""Refuses another system's export that only happens to have the columns of one of our own layouts.

A column that is not read may say that a product is hidden, or has another price, and no name tells which does. So
products and questions may have no such column but one for notes. An order has many columns that change nothing, so
there only those that are named like a cancellation or a state are refused.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache

from imadoko.cli.importing.files import Sheet
from imadoko.cli.importing.mapping import Kind, column_key
from imadoko.cli.importing.rows import Row, Unreadable, json_parts, trimmed

_NOTES = re.compile("no|#|番号|memos?|notes?|comments?|remarks?|メモ|備考")
_WITHDRAWN = "cancel|void|delet|draft|archiv|キャンセル|取消|取り消|削除|無効|下書"
_DECISIVE = {
    "orders": f"{_WITHDRAWN}|^(is)?test|(fulfil+ment|shipping|delivery|order)stat|(発送|配送|出荷)(状|ステータス)",
    "parcels": f"{_WITHDRAWN}|^(is)?(test|return)|status|direction|返品|状態|状況|ステータス",
}
_ONLY_EXPLAINS = "memo|note|comment|remark|reason|メモ|備考|理由"


def checked(sheet: Sheet, skipped: Collection[str]) -> Iterator[Row]:
    """The sheet's rows. After the last of them, and so before any is stored, it may raise Unreadable."""
    allowed = set(map(column_key, skipped))

    @cache
    def matters(name: str) -> bool:
        is_skipped = {column_key(name), column_key(name.partition(".")[0])} & allowed
        return not is_skipped and _may_matter(column_key(name), sheet.mapping.kind)

    unread = set(sheet.unread)
    columns = {
        at: name if column_key(name) else f"column {at + 1}"
        for at, name in enumerate(sheet.header)
        if name in unread or not column_key(name)
    }
    doubtful: dict[str, None] = {}
    for row in sheet.rows:
        if not row.problem:
            cells = ((name, row.cells[at]) for at, name in columns.items() if at < len(row.cells))
            for name, text in _unread_in_json(sheet, row) if sheet.whole_records else cells:
                if matters(name) and trimmed(text):
                    doubtful[name] = None
        yield row
    if doubtful:
        names = ", ".join(list(doubtful)[:20])
        raise Unreadable(
            f"it has the columns of {sheet.mapping.name}, but also others that may change what a row means: {names}. "
            "Describe its layout with --map, or pass --skip-column NAME for each column that does not matter"
        )


def _may_matter(key: str, kind: Kind) -> bool:
    if kind in _DECISIVE:
        return bool(re.search(_DECISIVE[kind], key)) and not re.search(_ONLY_EXPLAINS, key)
    return not _NOTES.fullmatch(key)


def _unread_in_json(sheet: Sheet, row: Row) -> Iterator[tuple[str, str]]:
    """Any line may have a name that no earlier one has."""
    for part in json_parts(row.cells[0]):
        bound = sheet.mapping.bind({column_key(name) for name, text in part.items() if text})
        read = {key for keys in bound.values() for key in keys}
        yield from ((name, text) for name, text in part.items() if column_key(name) not in read)
