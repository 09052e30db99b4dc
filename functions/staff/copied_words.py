"""Tells whether a text that every shopper may be shown holds one shopper's own words."""

import re

from functions.identifiers import half_width

LONG_RUN_BYTES = 60  # Twenty Japanese characters, or about twelve English words. Two people seldom share so many.
_SHORTEST_MESSAGE = 4  # A shorter one, such as "hi", is inside many innocent sentences.
_ADDRESS = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9.-]{1,100}[a-z]")
_DIGITS = re.compile(r"\d+(?:(?:-|丁目|番地?|の)\d+)*")  # With what joins the parts of a house or phone number.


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
    """E-mail addresses, and the digits of house numbers, postcodes, phone numbers and tracking numbers."""
    plain = half_width(text).casefold()
    details = set(_ADDRESS.findall(plain))
    for number in _DIGITS.findall(plain):
        parts = re.findall(r"\d+", number)
        digits = "".join(parts)
        if len(parts) >= 3 or len(digits) >= 7:
            details.add(digits)
    return details


def _long_runs(text: str) -> set[bytes]:
    encoded = text.encode()
    return {encoded[start : start + LONG_RUN_BYTES] for start in range(len(encoded) - LONG_RUN_BYTES + 1)}
