"""The topic that a statement's verb and noun make together, in any language."""

import re
from collections.abc import Mapping

from functions import locales
from functions.locales.grammar import Assertion

_CHANGES = {
    "cancellation": "cancelled",
    "refund": "refunded",
    "redelivery": "redelivery_booked",
    "address": "address_changed",
    "exchange": "return_arranged",
    "withdrawal": "withdrawn",
    "favour": "favour_done",
    "payment": "paid",
}
_NOTICES = {"notice": "notices_set"}
_REQUESTS = ("request", "ticket", "message")
_ASKED_FOR = (*_REQUESTS, "cancellation", "redelivery", "address", "withdrawal")
_NO_NOUN = "none"
_OTHER = "other"  # Any noun that a verb does not list.

# "The refund was sent", "the parcel was sent" and "the request was sent" are three topics.
_BY_NOUN: dict[str, Mapping[str, str | None]] = {
    "complete": {
        **_CHANGES,
        **_NOTICES,
        "request": "approved",
        "change": "settled",
        "it": "settled",
        "delivery": "delivered",
        "mail": "favour_done",  # As a receipt that "has been issued".
    },
    "approve": {**_CHANGES, "request": "approved"},
    "arrange": {**_CHANGES, **_NOTICES, "request": "drafted", "change": "settled", "ticket": "sent"},
    "create": {**dict.fromkeys(_ASKED_FOR, "drafted"), "ticket": "sent", "exchange": "drafted", "address": None},
    "receive": {
        **dict.fromkeys((*_ASKED_FOR, "refund"), "sent"),
        **_NOTICES,
        "exchange": "return_received",
        "payment": "paid",
    },
    "send": {**_CHANGES, **dict.fromkeys(_ASKED_FOR, "sent"), "parcel": "shipped", "payment": None},
    "change": {
        "address": "address_changed",
        "redelivery": "redelivery_booked",
        "date": "redelivery_booked",
        "quantity": "order_edited",
        "it": "settled",
    },
    "cancelled": {
        **dict.fromkeys(_ASKED_FOR, "withdrawn"),
        "payment": None,
        "favour": None,
        "label": None,
        "notice": "notices_set",
        _OTHER: "cancelled",
    },
    "withdrawn": {"payment": None, "refund": None, _OTHER: "withdrawn"},
    "declined": {"payment": "unpaid", "parcel": None, "delivery": None, _OTHER: "declined"},
    "pending": {**dict.fromkeys(_ASKED_FOR, "pending"), "payment": "unpaid", "refund": "unrefunded"},
    "with_shop": {"parcel": None, "payment": None, _OTHER: "with_shop"},
    "preparing": {"parcel": "preparing", _NO_NOUN: "preparing"},
    "shipped": {"exchange": "return_arranged", _OTHER: "shipped"},
    "handed_over": {**dict.fromkeys(("parcel", "label", "record", "mail")), _OTHER: "sent"},
    "at_shop": {**dict.fromkeys(_ASKED_FOR, "sent"), _NO_NOUN: "reached_shop", "payment": "paid", _OTHER: "returned"},
    "resolved": dict.fromkeys(("request", "ticket"), "closed"),
    "active": {**_NOTICES, "parcel": "active"},
    "back_at_depot": {_OTHER: "attempted"},
    "held": {"parcel": "held", _NO_NOUN: "held"},
    "in_transit": {**_CHANGES, **dict.fromkeys(_REQUESTS, "sent"), _OTHER: "in_transit"},
    "delivered": {
        **_CHANGES,
        **dict.fromkeys(_ASKED_FOR, "sent"),
        "favour": None,
        "mail": None,
        "notice": None,
        "address": "delivered",
        _OTHER: "delivered",
    },
    "returned": {"refund": "refunded", "payment": "refunded", _OTHER: "returned"},
}


def topic_of(statement: Assertion) -> str | None:
    if statement.verb not in _BY_NOUN:
        return statement.verb
    topics = _BY_NOUN[statement.verb]
    return topics.get(statement.noun or _NO_NOUN, topics.get(_OTHER))


def fits_a_draft(statement: Assertion) -> bool:
    """Beside "press the button", "I've set up the cancellation" only says that the button is ready."""
    is_redelivery = statement.verb == "change" and statement.noun != "address"
    is_wording = re.search(locales.cues().draft, statement.before + statement.after) and statement.verb == "change"
    return statement.verb in ("arrange", "create", "receive") or bool(is_redelivery or is_wording)


def kinds_in(clause: str) -> frozenset[str]:
    """The kinds of request that a clause speaks of. With none, it could be any."""
    # Only the clause's own languages are asked, so that a cold start does not read the messages of every other.
    languages = [locale for locale in locales.declared() if re.search(locale.grammar.letters, clause)]
    kinds = [each for locale in languages for each in locale.messages["kinds"].items()]
    return frozenset(kind for kind, words in kinds if "mentions" in words and re.search(words["mentions"], clause))
