"""Refuses another system's export that only happens to have the columns of one of our own layouts.

A shop's own sheet may well have a column for memos. But a column that is not read may also say that a product is
hidden, or that an order was cancelled, and then the rest of the row must not be believed.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from imadoko.cli.importing.files import Sheet
from imadoko.cli.importing.mapping import column_key
from imadoko.cli.importing.rows import Row, Unreadable, trimmed

MOST_UNKNOWN = 4  # A list of products with more columns that we do not know was not written for us.

_WITHDRAWN = "cancel|void|delet|draft|archiv|キャンセル|取消|取り消|削除|無効|下書"
_HIDDEN = (
    f"{_WITHDRAWN}|status|state|publi|visib|hid(e|den)|display|show|activ|enabl|disabl|privat|internal|flag|flg|"
    "公開|表示|掲載|状態|状況|ステータス|フラグ|有効|廃|終了|停止|中止|社内|倉庫指定"
)
_DECISIVE = {
    "orders": f"{_WITHDRAWN}|^(is)?test|(fulfil+ment|shipping|delivery|order)stat|(発送|配送|出荷)(状|ステータス)",
    "parcels": f"{_WITHDRAWN}|^(is)?(test|return)|status|direction|返品|状態|状況|ステータス",
    "products": f"{_HIDDEN}|price|sale|stock|avail|discontinu|parent|varia|tax|価格|販売|セール|在庫|税|規格|種類",
    "policies": _HIDDEN,
}
_HARMLESS = re.compile(
    r"^(id|no|#|番号)$|memo|note|comment|remark|reason|categor|image|weight|cost|brand|vendor|supplier|sort|barcode|"
    r"メモ|備考|理由|カテゴリ|分類|画像|重[量さ]|原価|仕入|ブランド|メーカー|順$|^jan"
)
_FLAG = re.compile(
    r"-?[012](\.0)?|y(es)?|no?|t(rue)?|f(alse)?|on|off|[○◯〇×✕✓x]|はい|いいえ|する|しない|不?可|[有無]効?|あり|なし|"
    r"(in)?active|(en|dis)abled|draft|hidden|visible|private|public|(un)?published|archived|discontinued|"
    r"[非未]?(公開|表示|掲載)中?|下書き|廃[止番盤]|終売|販売(中|終了|停止)",
    re.IGNORECASE,
)


def checked(sheet: Sheet, skipped: Collection[str]) -> Iterator[Row]:
    """The sheet's rows. After the last of them, and so before any is stored, it may raise Unreadable."""
    allowed = set(map(column_key, skipped))
    unread = {name for name in sheet.unread if column_key(name) not in allowed}
    unread -= {name for name in unread if _HARMLESS.search(column_key(name))}
    is_flag: dict[str, bool] = defaultdict(lambda: True)  # Of each column that has any value.
    for row in sheet.rows:
        for name, text in _cells(sheet, row, unread):
            if text:
                is_flag[name] &= bool(_FLAG.fullmatch(text))
        yield row
    kind = sheet.mapping.kind
    doubtful = [name for name in is_flag if re.search(_DECISIVE[kind], column_key(name))]
    if kind in ("products", "policies"):
        doubtful += [name for name in is_flag if is_flag[name] or len(is_flag) > MOST_UNKNOWN]
    if doubtful:
        names = ", ".join(list(dict.fromkeys(doubtful))[:20])
        raise Unreadable(
            f"it has the columns of {sheet.mapping.name}, but also others that may change what a row means: {names}. "
            "Describe its layout with --map, or pass --skip-column NAME for each column that does not matter"
        )


def _cells(sheet: Sheet, row: Row, names: Collection[str]) -> Iterator[tuple[str, str]]:
    if row.problem or not names:
        return
    if not sheet.whole_records:
        yield from ((name, trimmed(cell)) for name, cell in zip(sheet.header, row.cells, strict=False) if name in names)
        return
    for name, value in json.loads(row.cells[0], parse_int=str).items():
        if name in names and value is not None:
            yield name, str(value)
