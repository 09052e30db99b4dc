"""A model writes Markdown even when it is told not to, and every channel shows text as it stands.

A Markdown parser would misread a shop's text. It takes `2*3*4` for emphasis, and does not see the emphasis in
`**「送料」**は`. So these rules remove only marks that can be nothing else, and leave the rest as it was written.
HTML tags stay too, since an answer may be quoting them, and they are never drawn as markup.
"""

import re

_FENCE = re.compile(r"\s*(```|~~~)[\w+-]*\s*")
_RULE = re.compile(r" {0,3}([-*_=])( ?\1){2,}\s*")
_UNDER_A_TABLES_HEAD = re.compile(r"(?=.*\|)(?=.*-)[-:|\s]+")
_QUOTE = re.compile(r"^ {0,3}(> ?)+(?![ >=]*[\d$¥￥€£=])")  # "> 5,000 yen" is a comparison.
_HEADING = re.compile(r"^ {0,3}#{1,6} +(?!\d{4,}(?![\d年]))(.*?)(?: #+)?$")  # "# 1001" is an order.
_BULLET = re.compile(r"^( *)(?:\* +|\+ +(?![\d$¥￥€£]))")
_TABLE_ROW = re.compile(r"^\| ?(.*?) ?\|$")

_LINK = re.compile(
    r"""!?\[(?P<label>[^\[\]]*)\]
    \(<?(?P<target>(?=[^\s()]*[:/.])(?:[^\s()<>]|\([^\s()]*\))+)>?(?:\ "[^"]*")?\)
    |<(?P<bare>(?:https?://|mailto:|[\w.+-]+@)[^\s<>]+)>""",
    re.VERBOSE,
)
_VERBATIM = re.compile(
    r"""(?<!`)(?P<ticks>`{1,3})(?P<code>[^`]+)(?P=ticks)
    |\\(?P<escaped>[*_#`~|\[\]()!>.+-])
    |https?://(?:(?!\*\*)[!-_a-~])*[A-Za-z0-9/]""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(
    r"""(?:
        (?<![A-Za-z0-9*])(?P<strong>\*{2,3})
        |(?<!\*)(?P<japanese>\*\*)(?=[^ -~])                # After a code, as in A1001**は発送済み**.
        |(?<![^\s(「（、。：ぁ-ん])(?P<light>\*|_{1,2})     # Not in 幅*高さ, nor in TS_RED_M.
    )
    (?![\s*_~])(?P<words>(?:.|(?(light)(?!)|\n(?!\n|-\ ))){1,500}?)(?<!\s)  # Bold may go on in the next line.
    (?:(?P=strong)|(?P=japanese)|(?<!\s\*)(?P=light)(?![A-Za-z0-9_]))(?!\*)""",
    re.VERBOSE,
)
# Plain text has no way to show that words were withdrawn, so they are left out. 10時~~12時 is a range.
_STRUCK = re.compile(
    r"""(?:(?<![A-Za-z0-9~])(?!(?<=\d[時分日月年円個])~~\d)~~(?![\s~])(?:(?!~~|\n\n).){1,500}(?<!\s)~~
    |<(?P<tag>del|s|strike)(?:\ [^<>]*)?>.{0,500}?</(?P=tag)>)\ ?""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_A_CODE = re.compile(r"[A-Z0-9_-]+")

# While emphasis is removed, each mark that is to stay is replaced by a noncharacter, which no text holds.
_HIDE = str.maketrans("*_~<", "\ufdd0\ufdd1\ufdd2\ufdd3")
_SHOW = str.maketrans("\ufdd0\ufdd1\ufdd2\ufdd3", "*_~<")


def from_markdown(text: str) -> str:
    """A link becomes its label and then its address, so that the reader and the answer check both see the address."""
    lines = []
    is_code = False
    for line in text.split("\n"):
        if _FENCE.fullmatch(line):
            is_code = not is_code
        elif is_code:
            lines.append(line.translate(_HIDE))
        elif not (_RULE.fullmatch(line) or _UNDER_A_TABLES_HEAD.fullmatch(line)):
            lines.append(_without_links_and_code(_without_line_marks(line.rstrip())))
    text = _STRUCK.sub("", "\n".join(lines))
    for _ in range(2):  # One emphasis may hold another.
        text = _EMPHASIS.sub(_emphasised_words, text)
    return re.sub(r"\n{3,}", "\n\n", text.translate(_SHOW)).strip()


def _without_line_marks(line: str) -> str:
    line = _QUOTE.sub("", line)
    line = _HEADING.sub(r"\1", line)
    line = _BULLET.sub(r"\1- ", line)
    return _TABLE_ROW.sub(r"\1", line)


def _without_links_and_code(line: str) -> str:
    line = _LINK.sub(_label_and_address, re.sub(r"<br ?/?>", "\n", line))
    return _VERBATIM.sub(lambda kept: (kept["code"] or kept["escaped"] or kept[0]).translate(_HIDE), line)


def _label_and_address(link: re.Match[str]) -> str:
    address = re.sub(r"^(mailto|tel):", "", link["target"] or link["bare"])
    label = (link["label"] or "").strip()
    return f"{label} ({address})" if label and label != address else address


def _emphasised_words(emphasis: re.Match[str]) -> str:
    words = emphasis["words"]
    is_a_sku = emphasis[0].startswith("_") and _A_CODE.fullmatch(words)
    if is_a_sku or not any(map(str.isalnum, words)):  # The second is a masked number, as in ***-***-1234.
        return emphasis[0]
    return words
