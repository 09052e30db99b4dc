"""Tells whether a text that every shopper may be shown holds one shopper's own words."""

import re

from functions.identifiers import half_width

LONG_RUN_BYTES = 60  # Twenty Japanese characters, or about twelve English words. Two people seldom share so many.
_SHORTEST_MESSAGE = 4  # A shorter one, such as "hi", is inside many innocent sentences.
# An e-mail address, or digits as in a street address, a postcode, a phone number or a tracking number.
_DETAIL = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9.-]{1,100}[a-z]|\d{1,5}-\d{1,5}-\d{1,5}|\d{3}-\d{4}|\d{7,40}")


def is_copied(text: str, from_message: str) -> bool:
    """Whether it has the whole message, a long run of it, or one of its personal details."""
    if _details(text) & _details(from_message):
        return True
    ours, theirs = letters(text), letters(from_message)
    if len(theirs) >= _SHORTEST_MESSAGE and theirs in ours:
        return True
    return not _long_runs(ours).isdisjoint(_long_runs(theirs))


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, half_width(text).casefold()))


def _details(text: str) -> set[str]:
    return set(_DETAIL.findall(half_width(text).casefold()))


def _long_runs(text: str) -> set[bytes]:
    encoded = text.encode()
    return {encoded[start : start + LONG_RUN_BYTES] for start in range(len(encoded) - LONG_RUN_BYTES + 1)}
