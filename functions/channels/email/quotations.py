"""The new words of a reply, without the mail that it quotes.

Words between or below lines that begin with ">" are kept. A quotation with no such marks runs to the end of the mail.
"""

import re

_MOST_IN_A_HEADING = 300
_MOST_SIGNATURE_LINES = 10

_QUOTED = re.compile(r"\s*[>＞]")
_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_CLOCK = r"\d[:：]\d\d"
_ADDRESS = r"\S@\S"
# Gmail's, Apple Mail's, Thunderbird's and the others' line before a quotation.
_WROTE = re.compile(
    r"(wrote|schrieb\b.*|a écrit|escribió|のメール|のメッセージ|書きました|写道|寫道|작성|메시지|>)\s?[:：]$",
    re.IGNORECASE,
)
_STARTS_A_HEADING = re.compile(rf"(On|Am|Le|El|在|於)\s|{_YEAR}")
_RULE = re.compile(
    r"-{2,} ?(original message|forwarded message|元のメッセージ|オリジナル ?メッセージ|転送メッセージ|"
    r"原始邮件|原始郵件|원본 메시지|원본 메일) ?-{2,}|(begin forwarded message|転送されたメッセージ)[:：]",
    re.IGNORECASE,
)
# Outlook begins a quotation with a copy of its headers. A gift's card can have a sender and a date too.
_FROM = re.compile(r"\*?(from|差出人|送信者|发件人|寄件者|보낸 ?사람) ?[:：]", re.IGNORECASE)
_SENT = re.compile(r"\*?(sent|date|送信日時|日付|日時|发送时间|日期|寄件日期|보낸 ?날짜|날짜) ?[:：]", re.IGNORECASE)
_SUBJECT = re.compile(r"\*?(subject|件名|主题|主旨|제목) ?[:：]", re.IGNORECASE)
# A company's footer may speak of damage and injury, which would make each of its mails urgent.
_DISCLAIMER = re.compile(
    r"intended (recipient|solely|only for)|accepts? no liability|(e-?mail|message) in error|誤って受信", re.IGNORECASE
)
_FROM_A_PHONE = re.compile(
    r"(sent from my|get outlook for) [\w ]{1,20}(<\S+>)?|(iphone|ipad|android|galaxy|xperia)から送信|"
    r"[发從从]自?我的 ?(iphone|ipad)(傳送)?|나의 (iphone|ipad)에서 보냄",
    re.IGNORECASE,
)


def holds_copied_headers(text: str) -> bool:
    lines = text.splitlines()
    return any(_begins_copied_headers(lines, number) for number in range(len(lines)))


def without_disclaimer(text: str) -> str:
    rest, _, last = text.rpartition("\n\n")
    return rest.rstrip() if rest.strip() and _DISCLAIMER.search(last) and not re.search("[?？]", last) else text


def new_words(text: str) -> str:
    lines = text.splitlines()
    kept: list[str] = []
    number = 0
    while number < len(lines):
        line = lines[number]
        heading = _lines_of_heading(lines, number)
        number += heading or 1
        if heading:
            following = next((each for each in lines[number : number + 5] if each.strip()), "")
            if not _QUOTED.match(following):
                break
        elif not (_QUOTED.match(line) or _FROM_A_PHONE.fullmatch(line.strip())):
            kept.append(line)
    words = "\n".join(line.rstrip() for line in _without_signature(kept))
    return re.sub(r"\n{3,}", "\n\n", words).strip().rstrip("_").rstrip()  # Outlook draws a rule with underscores.


def _lines_of_heading(lines: list[str], number: int) -> int:
    """How many lines from this one introduce a quotation. Gmail wraps a long heading."""
    line = lines[number].strip()
    if _QUOTED.match(line) or len(line) > _MOST_IN_A_HEADING:
        return 0
    if _RULE.match(line):  # Samsung goes on in the same line.
        return 1
    if _begins_copied_headers(lines, number):
        return 1
    if _names_the_writer(line):
        return 1
    following = "".join(lines[number + 1 : number + 2]).strip()[:_MOST_IN_A_HEADING]
    is_wrapped = _STARTS_A_HEADING.match(line) and not _QUOTED.match(following) and not _names_the_writer(following)
    return 2 if is_wrapped and _names_the_writer(f"{line} {following}") else 0


def _begins_copied_headers(lines: list[str], number: int) -> bool:
    if not _FROM.match(lines[number].strip()):
        return False
    below = [line.strip() for line in lines[number + 1 : number + 8]]
    return any(map(_SENT.match, below)) and any(map(_SUBJECT.match, below))


def _names_the_writer(line: str) -> bool:
    """A shopper's own "the driver wrote:" has no time or address in it."""
    has_a_time = re.search(_YEAR, line) and re.search(_CLOCK, line)
    return bool(_WROTE.search(line) and (has_a_time or (re.search(_ADDRESS, line) and not line.endswith(">:"))))


def _without_signature(lines: list[str]) -> list[str]:
    """Some people draw the same line between two questions, or add one below their name."""
    if "-- " not in lines:
        return lines
    start = len(lines) - 1 - lines[::-1].index("-- ")
    below = [re.sub(r"https?://\S+", "", line) for line in lines[start + 1 :] if line.strip()]
    says_more = len(below) > _MOST_SIGNATURE_LINES or re.search(r"[?？。]|P\.?S\b|追伸", "".join(below))
    return lines if says_more else lines[:start]
