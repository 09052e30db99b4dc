"""Reads the statements of an English sentence, in lower case."""

import re
from collections.abc import Iterator
from itertools import pairwise

from functions.locales.en.check_words import ANYONE, CARRIER, NOUNS, SHOP, VERBS
from functions.locales.en.verb_forms import AGENT, ASSURANCE, BE, Place, form_of
from functions.locales.grammar import MARK, NO_CLAIM, WINDOW, Assertion, Grammar

_CLAUSE_BREAK = (
    r"[,;:](?!\S)|[()|—→]| - |\b(?:but|while|whereas|so(?! far)|because|since(?! \w+day| \d)|(?:al)?though|however)\b"
    rf"|(?<!soon )(?<!long )\bas(?= (?:it|they|your \w+|the \w+|{MARK}) {BE})"
    rf"|\band(?= (?:i|we|you|it|they|there|order|your|the|an?|no|nothing|{BE}(?:n't)?|will|should|can)\b| {MARK})"
)
_ASKS = rf"^\W*(?:{BE}|do|does|did|can|could|would|will|shall|should|may|what|which|when|where|who|how|why)\b"
_SAME_SUBJECT = rf"^\W*(?:(?:it|which|where it|not|its parcel|the parcel|{BE})\b|$)"
_THIS_ONE = (
    rf"{MARK}|\b(?:you|your(?! (?:money|refund|return))|it|this|that|they|both|now|already|still|currently|being"
    r"|the (?:order|parcel|package))\b"
)


def statements(sentence: str, last_sentence: str) -> Iterator[Assertion]:
    """`last_sentence` says what "it" stands for."""
    breaks = [(0, 0), *(each.span() for each in re.finditer(_CLAUSE_BREAK, sentence)), (len(sentence), 0)]
    for (_, start), (end, _) in pairwise(breaks):
        clause = sentence[start:end]
        if sentence.endswith("?") and (end == len(sentence) or re.match(_ASKS, clause)):
            return
        earlier, later = sentence[max(0, start - WINDOW) : start], sentence[end : end + WINDOW]
        for verb in re.finditer(rf"(?<!\w)(?:{VERBS})(?:(?!\w)|(?<= ))", clause):
            before = re.sub(ASSURANCE, "", clause[max(0, verb.start() - WINDOW) : verb.start()])
            place = Place(earlier, before, verb[0], clause[verb.end() : verb.end() + WINDOW], later)
            if form := form_of(place):
                yield _statement(verb.lastgroup or "", form, place, last_sentence[-WINDOW:])


def _statement(name: str, form: str, place: Place, last: str) -> Assertion:
    doer = _doer(place)
    goes_on = (
        form == "label" or re.match(_SAME_SUBJECT, place.before) or re.match(r" (?:it|this(?! week))\b", place.after)
    )
    noun = _noun(place.verb + place.after if doer else place.before)
    # These four are said of an order unless their own clause says otherwise.
    if noun is None and goes_on and name not in ("cancelled", "delivered", "shipped", "returned"):
        noun = _noun(place.earlier) or _noun(last)

    if name == "send":
        noun = _what_was_sent(noun, place)
    if noun is None and name in ("change", "complete") and re.search(r"\bit\b", place.before + place.after[:4]):
        noun = "it"
    if noun == "mail" and doer == "i":
        noun = "favour"  # The shop's system does send mail, and the agent never does.

    earlier = place.earlier if re.search(MARK, place.earlier) or form == "label" else last
    return Assertion(
        _meaning(name, noun, doer, place),
        noun,
        place.before,
        place.verb + place.after,
        earlier=earlier if goes_on else "",
        negated=form == "negated",
        past=form == "past",
        maybe_general=form == "present" and not re.search(_THIS_ONE, place.before),
    )


def _doer(place: Place) -> str | None:
    """Who did it, such as "i" or "shop". None if the subject is a thing, or the verb is passive."""
    agent = re.search(AGENT, place.before)
    if not agent or (re.search(r"\b(?:is|are|'re)\b", agent[0]) and place.verb.endswith("ed")):
        return None
    return re.split(r"\W", agent[0])[0]


def _meaning(name: str, noun: str | None, doer: str | None, place: Place) -> str:
    """The verb's meaning, where the words around it change that."""
    if doer == "you" and not re.match("paid|submitted|withdr|refunded|booked|charged|on the wait", place.verb):
        return NO_CLAIM  # What the shopper did is theirs to know.
    if doer == "i" and place.verb == "received" and noun != "payment":
        return NO_CLAIM  # "I've received your message" is only about this chat.
    if noun in ("it", "change") and re.match("(?:set|booked|scheduled) for", place.verb + place.after):
        return NO_CLAIM  # "It is set for Saturday" gives a day.
    if name == "told" or (name == "informed" and not doer and re.search(ANYONE, place.before)):
        return "sent"
    if name in ("receive", "approve") and noun == "parcel" and re.search(CARRIER, place.before + place.after):
        return "picked_up"
    if name == "delivered" and re.match(rf"(?: back)?(?: (?:at|to))? (?:the|our) {SHOP}", place.after):
        return "at_shop"
    if noun == "exchange" and re.search(rf"by (?:the )?{CARRIER}", place.after):
        return "returned"
    return _how_complete(noun, place) if name == "complete" else name


def _how_complete(noun: str | None, place: Place) -> str:
    """A change that "is being processed" has only been asked for, and a delivery that "is scheduled" is to come."""
    if noun != "refund" and re.search("processing|progress|way|being", place.before + place.verb):
        return "send" if noun in ("request", "cancellation", "address", "redelivery") else NO_CLAIM
    if noun == "request" and "through" in place.verb:
        return "sent"
    if noun == "delivery" and not re.match("complete|successful", place.verb):
        return NO_CLAIM
    return "complete"


def _what_was_sent(noun: str | None, place: Place) -> str | None:
    """Whatever goes to the shop is a request, and what the shop gives to a carrier is a parcel."""
    if re.search(rf"\b(?:to|with|via|by) (?:[\w']+ ){{0,4}}?{CARRIER}", place.after):
        return noun or "parcel"
    if re.search(rf"\b(?:to|with|for) (?:[\w']+ ){{0,4}}?{SHOP}", place.after):
        return "request"
    if noun is None and re.search(rf"{SHOP}|\bit\b", place.before) and place.verb == "sent":
        return "parcel"
    return noun


def _noun(words: str) -> str | None:
    """The first noun, which heads its phrase: "the refund for your order" is a refund."""
    words = re.sub(rf"(?:\border|\bdelivery|{MARK}) (?=cancell?ation|refund|request|change)", "", words)
    noun = re.search(rf"(?<!\w)(?:{NOUNS})(?!\w)", words)
    return noun.lastgroup if noun else None


GRAMMAR = Grammar(
    letters="[a-z]{3}",
    statements=statements,
)
