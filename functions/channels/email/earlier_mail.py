"""Finding what a shopper typed inside or below a quotation, by comparing it with the mail that it quotes.

pk   `thread#<hash>`, in the desk table, of an address
sk   when a mail went to it or came from it. The item has that mail's bare words, without links or what it quotes

Each quoted line uses up its words in the earlier mail, the longest first. A line whose words are not there was typed:

    we sent      Which colour? We can also cancel A1002.
    they quote   Which colour? We can     used up
                 Blue                     typed
                 also cancel A1002.       used up
                 cancel A1002             typed, since those words are used up
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Self

from functions import clock
from functions.aws.tables import DESK
from functions.aws.transactions import Write
from functions.channels.email import threads
from functions.identity.caller import Caller
from functions.shop.records import Record, sortable

MOST_COMPARED = 20
MOST_CHARACTERS = 20_000
# Our mails all have the same greeting and signature, and a mail of a few words can be found in any other.
LEAST_SHARE = 0.85
FEWEST_PAIRS = 12

_NAME = "earlier mail"
# Mail systems rewrite a link, put it beside its text, and break it over lines.
_LINK = re.compile(
    r"<(https?|mailto|tel):[^<> ]{1,3000}>|"
    r"\b(https?|mailto|tel):[!-~]+(\n(?=[!-~]*[/=%&_#]|[!-~]{20})[!-~]+(?=\s|$))*( \"[^\"]{0,3000}\"\))?",
    re.ASCII,
)
_WORD = re.compile(r"[a-z]+|[^\W_]|[○◯●×✓✔□■☐☑☒✅⭕❌]")  # Japanese has no spaces, and breaks a line anywhere.


class BareWords(Record):
    words: str

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(words=_bare(_without_links(text))[:MOST_CHARACTERS])


def put(text: str, shopper: Caller, address: str) -> Write:
    return threads.put_under(_NAME, address, sortable(clock.now()), BareWords.of(text), shopper)


def with_address(address: str) -> list[str]:
    items = DESK.query(threads.key_of(_NAME, address), newest_first=True, page_size=MOST_COMPARED)
    return [BareWords.model_validate_json(item["record"]).words for item in islice(items, MOST_COMPARED)]


def typed_in(quotation: str, earlier: Sequence[str]) -> str | None:
    """None if it is none of the earlier mails, so that nothing tells their words from its author's."""
    lines = [_bare(line) for line in _without_links(quotation).split("\n")]
    quoted_pairs = set(pairwise(" ".join(lines).split()))
    pairs = {words: set(pairwise(words.split())) for words in earlier}
    original = max(pairs, key=lambda words: (len(pairs[words] & quoted_pairs), -len(words)), default="")

    left, typed = f" {original} ", set()
    for number in sorted(range(len(lines)), key=lambda number: -len(lines[number])):
        if lines[number] and f" {lines[number]} " in left:
            left = left.replace(f" {lines[number]} ", " | ", 1)
        elif lines[number]:
            typed.add(number)
    its_pairs = pairs.get(original, set())
    if typed and len(its_pairs & quoted_pairs) < max(FEWEST_PAIRS, LEAST_SHARE * len(its_pairs)):
        return None
    kept = (line if number in typed else "" for number, line in enumerate(quotation.split("\n")))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def _without_links(text: str) -> str:
    """With as many lines as it had."""
    return _LINK.sub(lambda link: " " + "\n" * link[0].count("\n"), text)


def _bare(text: str) -> str:
    return " ".join(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))
