"""Text from a mail's bytes. Mail programs declare a standard charset, and then write Windows' larger one."""

import codecs

_AS_WRITTEN = {
    "us-ascii": "utf-8",
    "iso-8859-1": "cp1252",
    **dict.fromkeys(("shift_jis", "shift-jis", "sjis", "x-sjis", "windows-31j"), "cp932"),
    **dict.fromkeys(("iso-2022-jp", "iso-2022-jp-ms", "cp50220", "cp50221"), "iso2022_jp_ext"),
    **dict.fromkeys(("euc-jp", "x-euc-jp", "cp51932", "eucjp-ms"), "euc_jp"),
    **dict.fromkeys(("gb2312", "gbk"), "gb18030"),
    **dict.fromkeys(("euc-kr", "ks_c_5601-1987"), "cp949"),
    "big5": "cp950",
}
_WITH_WINDOWS_ROWS = "imadoko-windows-rows"
UNREADABLE = "\N{REPLACEMENT CHARACTER}"


def decoded(content: bytes, charset: str | None) -> str:
    """What cannot be read becomes UNREADABLE."""
    label = (charset or "us-ascii").lower()
    codec = _AS_WRITTEN.get(label, label)
    try:
        return content.decode(codec, _WITH_WINDOWS_ROWS if codec in ("iso2022_jp_ext", "euc_jp") else "replace")
    except (LookupError, ValueError):  # The label names no charset.
        return content.decode("utf-8", "replace")


def _as_windows_reads_it(error: UnicodeError) -> tuple[str, int]:
    """Windows puts ① and 髙 in rows that JIS X 0208 leaves empty. Python knows them only in Shift_JIS's arrangement."""
    assert isinstance(error, UnicodeDecodeError)
    pair = [(byte & 0x7F) - 0x21 for byte in error.object[error.start : error.start + 2]]
    if len(pair) < 2 or not all(0 <= each < 94 for each in pair):
        return UNREADABLE, error.start + 1
    # Shift_JIS has 188 characters behind each first byte, and leaves a gap in the range of each byte.
    lead, trail = divmod(94 * pair[0] + pair[1], 188)
    shifted = bytes([lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)])
    return shifted.decode("cp932", "replace"), error.start + 2


codecs.register_error(_WITH_WINDOWS_ROWS, _as_windows_reads_it)
