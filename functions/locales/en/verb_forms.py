"""Tense and mood in English: whether a verb states a fact.

A verb is judged by what stands before it in its clause: "has been" and "I" make a
statement, "hasn't" a negated one, and "if", "will be" or "the" none.
"""

import re
from dataclasses import dataclass

from functions.locales.en.check_words import ANYONE
from functions.locales.grammar import MARK

BE = r"(?:is|are|was|were|has|have|had)"
# What may stand between an auxiliary and its verb.
_ADVERBS = (
    r"(?: (?:\w+ly|already|now|just|also|still|all|both|since|then|indeed|yet|even|in fact|in full|being|back|out"
    r"|(?:marked|listed|shown|showing|recorded|reported) as|marked|(?:gone|went) ahead and))* ?$"
)
_CONDITION = r"\b(?:if|unless|whether|in case|in the event|provided|assuming|suppose|as long as)\b|^\W*(?:had|should) "
_TIME = (
    r"\b(?:once|when|whenever|after|until|till|before|as soon as|by the time)\b"
    r"(?! (?:check|look|review)ing| i (?:checked|looked))|\b(?:day|date|moment) (?=it\b|your |the |you |that |on which)"
)
_MODAL = (
    r"'ll\b|'d\b|\b(?:will|would|can|cannot|could|may(?! \d)|might|should|must|shall|unable|needs?|wants?|wish|like"
    r"|hope|expect\w*|make sure|ensure|please|perhaps|maybe|possibl\w+|probably|likely|to (?:be|have|get))\b"
)
_REPORTED = (
    r"\byou(?:'ve| have| were)? (?:said|say|mention\w*|told|wrote|believe|think|thought|asked|heard|saw)\b"
    r"|\b(?:i (?:said|wrote)|wrong to say|means?|meaning|saying|confirming|letting|telling|statuses|why|how"
    r"|which (?:of|one|order|parcel|item))\b"
    r"|\b(?:sorry|glad|happy|pleased) (?:to (?:hear|learn)|that|you|your|it|the)\b"
)
_HABIT = r"\b(?:usually|normally|typically|generally|always|sometimes|often)\b"
_NEGATION = r"n't\b|\b(?:not|never|no|nothing|none|neither|nor|without)\b"
_ANY_ORDER = (
    r"^\W*(?!(?:all (?:of )?)?(?:your|the|both|these|two|three)\b)(?:\w+ ){0,2}"
    r"(?:orders|parcels|items|refunds|packages|requests|returns|payments|products|messages)\b"
    r"|\b(?:an|any|a|every) (?:order|parcel|item|package)\b"
)
_NOT_A_FACT = "|".join([_CONDITION, _TIME, _MODAL, _REPORTED, _HABIT, _NEGATION, _ANY_ORDER])
# These hold a modal, and state a fact all the same.
ASSURANCE = (
    r"\b(?:i|we|you) (?:can|could) (?:\w+ )?(?:confirm|see|tell you|assure you)\b(?! if| whe)|\b(?:looks|seems) like\b"
    r"|please (?:note|be \w+|rest assured)|\b(?:was|were) able to\b"
)
_NOT_YET = rf"(?:(?:\b{BE}(?:n't| not| still not| never)|'s not)(?: yet)?(?: been)?|\b(?:yet|waiting) to be){_ADVERBS}"
_NONE_YET = r"\W*(?:not(?: yet)?|(?:neither|none)(?: of (?:them|your orders)| order)? (?:has|have)(?: been)?) $"
AGENT = rf"\b(?:i|we|you|they|{ANYONE})(?:'ve|'s|'m|'re| has| have| is| are| am)?(?:n't| not)?{_ADVERBS}"
_SUBJECT = (
    r"(?:\b(?:it|order|parcel|package|shipment|payment|refund|cancell?ation|request|change|address|redelivery|ticket"
    rf"|yen|[\d,]{{3,}})|{MARK}){_ADVERBS}"
)
_AN_EVENT = (
    r"sent|shipped|d[ie]spatched|delivered|refunded|issued|processed|returned|made|paid|passed|forwarded|arranged"
    r"|sent back"
)
_OWN_SUBJECT = r"could|delivery|attempt |nobody|no one|has |have |will now|'ll now"  # Phrases with their own auxiliary.


@dataclass(frozen=True)
class Place:
    """A verb, and the parts of its sentence in sequence."""

    earlier: str
    before: str
    verb: str
    after: str
    later: str


def form_of(place: Place) -> str | None:
    """How the verb is used: "negated", "perfect", "past", "present" or "label". None if it states nothing."""
    before, after = place.before, place.after
    not_yet = re.search(_NOT_YET, before) or re.match(_NONE_YET, before)
    lead = before[: not_yet.start()] if not_yet else before
    if re.search(_NOT_A_FACT, lead) or re.search(_CONDITION, place.earlier) or re.match(r" (?:or|no|nothing)\b", after):
        return None
    if re.search(rf"\w (?:that|which|who)(?: {BE}|'s)?(?: been)?{_ADVERBS}", lead) and not re.search(MARK, lead):
        return None  # "Anything that has shipped" is about no one order.
    if not_yet:
        # The shopper may well be right that a parcel has not come, whatever the carrier says.
        if before.strip().startswith("not") and not re.search(rf"(?:{MARK}|status) ?[-:(|] *$", place.earlier):
            return None  # "It is cancelled, not refunded" stresses a word more than it states a fact.
        return None if re.search(r"sorry|apolog|understand|\byou\b", lead) else "negated"

    if re.search(rf"(?:\b(?:has|have|been)|'ve){_ADVERBS}", before):
        return "perfect"
    if re.search(rf"\b(?:was|were|had|got){_ADVERBS}", before):
        return "past"
    if re.search(rf"(?:\b(?:is|are|am|remains?|shows?|says|as)|'s|'re|'m){_ADVERBS}", before):
        return None if _is_a_rule(place) else "present"
    if re.search(rf"(?:\b(?:{BE}|i|we)\b|'ve|'s).* and{_ADVERBS}", before):
        return None if _is_a_rule(place) else "perfect"
    if re.match(_OWN_SUBJECT, place.verb):
        return None if _is_a_rule(place) else "past"
    has_subject = re.search(AGENT, before) or re.search(_SUBJECT, before) or re.fullmatch(r"\W*your \w+ ", before)
    if has_subject and not place.verb.startswith(("with ", "at ", "in ")):
        # In "the order placed on Monday has shipped", the first verb only says which order.
        return None if re.search(rf"\b(?:{BE}|will|can)\b", after.split(" and ")[0]) else "past"
    return "label" if _is_a_label(place) else None


def _is_a_rule(place: Place) -> bool:
    """The present tense also says how things go: "the money is refunded to your card within a week"."""
    rest = (place.after + place.later).split(",")[0]
    if re.search(_TIME, place.earlier) or re.search(rf"{_TIME}|{_CONDITION}|\b(?:within|only|automatically)\b", rest):
        return True
    if re.search(r"\bautomatically\b|^\W*(?:press|click|tap|approve|confirm)\b", place.earlier + place.before):
        return True
    if re.search(rf"{MARK}|\b(?:now|already|being|as)\b", place.before):
        return False
    how = re.match(r" (?:to|from|by|via|in(?! full)|on|at|using|with|through|the)\b", place.after)
    return bool(how and re.fullmatch(_AN_EVENT, place.verb))


def _is_a_label(place: Place) -> bool:
    """As in "A1001: shipped", or a whole sentence such as "Cancelled!"."""
    if not re.fullmatch(rf"\W*(?:\w+ and)?{_ADVERBS}", " " + place.before.strip()):
        return False
    if not re.match(r"\W*$| (?:on|to|by|at|with|in|and|via|yesterday|today|\d)", place.after):
        return False
    if re.fullmatch(r"\W*(?:yes\W*)?", place.earlier) and not re.search(MARK, place.earlier):
        return not place.later.strip(" .!")
    return bool(re.search(rf"{MARK}|status: *$", place.earlier)) and not re.search(_NOT_A_FACT, place.earlier)
