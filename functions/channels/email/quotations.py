"""The new words of a reply, without the mail that it quotes.

Words between or below lines that begin with ">" are kept. A quotation with no such marks runs to the end of the mail.
What was typed into a quotation itself is for earlier_mail.py to find.
"""

import re

_MOST_IN_A_HEADING = 300
_MOST_SIGNATURE_LINES = 10

_QUOTED = re.compile(r"(\s*[>＞])+")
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
_OTHER_HEADER = re.compile(
    r"\*?(to|cc|reply-to|importance|宛先|返信先|重要度|收件[人者]|抄送|副本|받는 ?사람|참조) ?[:：]", re.IGNORECASE
)
_POINTS_BELOW = re.compile(
    r"\bin-?line\b|\b(see|answer(s|ed)?|comments?|repl(y|ies|ied)|responses?)( \w+){0,2} (below|in red)\b|"
    r"インライン|(?<!注)文中に|赤字で|(下記|以下|下)に(回答|記入|追記)|[见見]下[文方面]|아래에 ?답",
    re.IGNORECASE,
)
# A company's footer may speak of damage and injury, which would make each of its mails urgent.
_DISCLAIMER = re.compile(
    r"intended (recipient|solely|only for)|accepts? no liability|(e-?mail|message) in error|誤って受信", re.IGNORECASE
)
_LEGAL = re.compile(rf"{_DISCLAIMER.pattern}|confidential|privileged|liab(le|ility)|unlawful|機密|秘密", re.IGNORECASE)
_THEIR_OWN = re.compile(r"[?？私]|\b(I|[Mm]y)\b")
# A wrapped sentence goes on in lower case, unless a name stands at the break.
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]\s)|(?<=[。！？])|(?<=\n)(?![a-z])")
_A_SENTENCE = re.compile(r"[?？。]|P\.?S\b|追伸|ください|お願い|\b[Pp]lease\b|\b[a-z]+ [a-z]+ \w+[.!]\s*$")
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
    return f"{rest}\n\n{without_legal_sentences(last)}".rstrip() if rest.strip() else text


def without_legal_sentences(paragraph: str) -> str:
    """A footer goes a sentence at a time, since the shopper's own words may touch it."""
    if not _DISCLAIMER.search(paragraph):
        return paragraph
    sentences = _BETWEEN_SENTENCES.split(paragraph)
    return "".join(each for each in sentences if not _LEGAL.search(each) or _THEIR_OWN.search(each)).strip()


def points_below(words: str) -> bool:
    """As in "my answers are in red"."""
    return bool(_POINTS_BELOW.search(words))


def new_words(text: str) -> str:
    kept = [line for line in _split(text)[0] if not _FROM_A_PHONE.fullmatch(line.strip())]
    words = "\n".join(line.rstrip() for line in _without_signature(kept))
    return re.sub(r"\n{3,}", "\n\n", words).strip().rstrip("_").rstrip()  # Outlook draws a rule with underscores.


def unquoted(text: str) -> str:
    """The new words with their signature, as a later mail would quote them."""
    return "\n".join(_split(text)[0])


def quoted_mails(text: str, subject: str) -> list[str]:
    """Each mail that it quotes, without marks or headers. Words below a mail's own quotation are still that mail's."""
    marked = [(line, marks[0] if (marks := _QUOTED.match(line)) else "") for line in _split(text)[1]]
    lines = [line.removeprefix(marks).strip() for line, marks in marked]
    depths = [len("".join(marks.split())) for _, marks in marked]
    mails: list[list[str]] = []
    at_depth: dict[int, list[str]] = {}
    depth: int | None = None  # Of the mail that is being read. None until its first line.
    number = 0
    while number < len(lines):
        line, heading = lines[number], _lines_of_heading(lines, number)
        if _begins_copied_headers(lines, number):
            heading = next(count for count in range(1, 8) if _SUBJECT.match(lines[number + count]))
        is_a_header = any(name.match(line) for name in (_FROM, _SENT, _SUBJECT, _OTHER_HEADER))
        ends_the_subject = _SUBJECT.match(lines[number - 1]) and subject.endswith(line)  # A long one is wrapped.
        if heading:
            depth = None
        elif depth is not None and not (line and depths[number] < depth):
            at_depth[depth].append(line)
        elif depth is not None or (line and not (is_a_header or ends_the_subject)):
            goes_on = depth is not None and depths[number] in at_depth
            depth = depths[number]
            if not goes_on:
                at_depth[depth] = []
                mails.append(at_depth[depth])
            at_depth[depth].append(line)
        number += heading or 1
    return ["\n".join(mail) for mail in mails]


def _split(text: str) -> tuple[list[str], list[str]]:
    """Its own lines, and those of its quotations with their headings."""
    lines = text.splitlines()
    own: list[str] = []
    quoted: list[str] = []
    number = 0
    while number < len(lines):
        heading = _lines_of_heading(lines, number)
        end = number + (heading or 1)
        if heading and not _QUOTED.match(next((each for each in lines[end : end + 5] if each.strip()), "")):
            end = len(lines)
        (quoted if heading or _QUOTED.match(lines[number]) else own).extend(lines[number:end])
        number = end
    return own, quoted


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
    says_more = len(below) > _MOST_SIGNATURE_LINES or any(map(_A_SENTENCE.search, below))
    return lines if says_more else lines[:start]
