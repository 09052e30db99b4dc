"""Finds what an answer claims, and of which orders."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.grounding import without_links
from functions import locales
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.topics import fits_a_draft, kinds_in, topic_of
from functions.chat.mentions import Names, mentions_in
from functions.locales.grammar import MARK, Assertion

Subject = tuple[frozenset[str], ...]
"""The orders that a clause names. Each set is one name, which may fit several orders, as a product's can."""

_FIRST_MARK = 0xE000
_SENTENCE = r"(?:[^。!?\n.]|\.(?!\s|$))+[。!?.]?"
_BRACKETS = r'[ ()「」『』"#・]*'
_QUOTED = r'[「『"“]([^「」『』"“”\n]{1,80})[」』"”]'


@dataclass(frozen=True)
class Claim:
    topic: str
    subject: Subject  # Empty when the clause names no order.
    kinds: frozenset[str]  # Of request.
    negated: bool
    past: bool
    whole: bool  # It says "all of it" or "in full".
    ongoing: bool
    maybe_general: bool
    maybe_draft: bool  # It may only say that a button is ready.

    @property
    def order_ids(self) -> list[str]:
        return sorted(frozenset().union(*self.subject))


def claims_in(answer: str, known: Known) -> Iterator[Claim]:
    cues = locales.cues()
    text, subjects = _marked(answer, known.names)
    text = re.sub(rf"\b({cues.abbreviation})\.(?= )", r"\1", re.sub(_QUOTED, _unquoted, text.lower()))
    points_to_button = bool(re.search(cues.button, text, re.IGNORECASE))
    for statement in _statements(text, known.shop_text):
        if not (topic := topic_of(statement)):
            continue
        clause = statement.before + statement.after
        yield Claim(
            topic,
            _subject(statement, subjects, known),
            kinds_in(clause),
            negated=statement.negated,
            past=statement.past or bool(re.search(f"{cues.dated}$", statement.before)),
            whole=bool(re.search(cues.whole, clause)) and not re.search(cues.in_part, text),
            ongoing=bool(re.search(cues.ongoing, clause)),
            maybe_general=statement.maybe_general,
            maybe_draft=points_to_button and fits_a_draft(statement),
        )


def _statements(text: str, shop_text: str) -> Iterator[Assertion]:
    last = ""
    for written in re.findall(_SENTENCE, text):
        sentence = " ".join(written.split())
        if len(sentence) > 20 and sentence.rstrip("。.") in shop_text:
            continue  # The shop wrote it, and of no one order.
        # Both scripts of Chinese share one grammar, which reads the sentence once.
        for grammar in dict.fromkeys(locales.of(code).grammar for code in sorted(locales.codes())):
            if re.search(grammar.letters, sentence):
                yield from grammar.statements(sentence, last)
        last = sentence


def _marked(answer: str, names: Sequence[Names]) -> tuple[str, list[Subject]]:
    """Put one letter for each run of names, so that no product's name is read as a claim.

    "A1001 (Keyboard) and A1003 have shipped" becomes "X have shipped", where X stands for both orders.
    """
    text = re.sub(rf"{MARK}|[*`]", "", without_links(answer)).replace("\u2019", "'")
    cues = locales.cues()
    joins_names = rf"(?i){_BRACKETS}(?:{cues.and_}|[&,])?{_BRACKETS}{cues.the_order}?[ :#]*"
    runs: list[tuple[int, int, list[frozenset[str]]]] = []
    for mention in mentions_in(text, names):
        start, end, named = runs[-1] if runs else (0, 0, [])
        if runs and mention.start - end < 24 and re.fullmatch(joins_names, text[end : mention.start]):
            named.append(mention.order_ids)
            runs[-1] = (start, mention.end, named)
        else:
            runs.append((mention.start, mention.end, [mention.order_ids]))

    subjects: dict[Subject, int] = {}
    parts, position = [], 0
    for start, end, named in runs:
        number = subjects.setdefault(tuple(dict.fromkeys(named)), len(subjects))
        parts += [text[position:start], chr(_FIRST_MARK + number)]
        position = end
    text = "".join([*parts, text[position:]])
    # The brackets of "your boots (order A1002) have shipped" would part the subject from its verb.
    return re.sub(rf"(?:\((?:[Oo]rder )?#?)?({MARK})\)", r"\1", text), list(subjects)


def _unquoted(quoted: re.Match[str]) -> str:
    """Quoted words are only mentioned, unless they are given as the status."""
    before = quoted.string[max(0, quoted.start() - 8) : quoted.start()]
    after = quoted.string[quoted.end() : quoted.end() + 6]
    cues = locales.cues()
    if re.search(f"{cues.before_a_quoted_status}$", before) or re.match(cues.after_a_quoted_status, after):
        return quoted[1]
    return "".join(re.findall(MARK, quoted[1])) or "…"


def _subject(statement: Assertion, subjects: list[Subject], known: Known) -> Subject:
    def named_in(words: str) -> list[Subject]:
        return [subjects[ord(mark) - _FIRST_MARK] for mark in re.findall(MARK, words)]

    if re.search(locales.cues().another, statement.earlier[-12:] + statement.before):
        return ()
    if own := named_in(statement.before)[-1:] or named_in(statement.after)[:1]:
        return own[0]
    if re.search(locales.cues().both, statement.before) and len(known.orders) in (2, 3) and not subjects:
        return tuple(frozenset([order_id]) for order_id in known.orders)
    earlier = named_in(statement.earlier)
    if len(earlier) > 1:  # "It" could be any of them.
        return (frozenset(order_id for subject in earlier for name in subject for order_id in name),)
    return earlier[0] if earlier else ()
