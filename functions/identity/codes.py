"""The one-time code by which a guest shows that they can read the mail of their order's address.

An order has one code at a time. Only a keyed hash of it is stored, which covers the address too, so a code stops
working if the shop corrects the address. With these limits a stranger gets 30 guesses a day at a million codes.
"""

import hmac
import secrets
import time

from functions.aws.secrets import CODE_KEY
from functions.aws.tables import ATTEMPTS, FORMAT
from functions.errors import Refused
from functions.identity import attempts
from functions.identity.attempts import Counter

ACCESS = (ATTEMPTS.access("PutItem", "UpdateItem", "DeleteItem"), CODE_KEY.READ)

DIGITS = 6
MINUTES = 10
GUESSES = 5
SENDS_PER_WINDOW = 3
SENDS_PER_DAY = 6

_SORT_KEY = "code"


def new(order_id: str, address: str) -> str:
    Counter.of(CODE_KEY, f"sends for {order_id}", SENDS_PER_WINDOW).add()
    Counter.of(CODE_KEY, f"daily sends for {order_id}", SENDS_PER_DAY, seconds=86_400).add()
    code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
    ATTEMPTS.put(
        {
            "pk": _key(order_id),
            "sk": _SORT_KEY,
            "format": FORMAT,
            "digest": _digest(order_id, address, code),
            "attempts": 0,
            "expires_at": int(time.time()) + 60 * MINUTES,
        }
    )
    return code


def use(order_id: str, address: str, code: str) -> None:
    """The guess is counted before it is compared, so guesses sent together cannot pass the limit."""
    key = _key(order_id)
    is_live = "attempts < :most AND expires_at > :now"
    stored = ATTEMPTS.update_and_get(
        key, _SORT_KEY, "ADD attempts :one", is_live, one=1, most=GUESSES, now=int(time.time())
    )
    if stored and not hmac.compare_digest(stored["digest"], _digest(order_id, address, code)):
        raise Refused("wrong_code", "That is not the code that was sent last.")
    if not (stored and ATTEMPTS.delete(key, _SORT_KEY, "digest = :ours", ours=stored["digest"])):
        raise Refused("code_expired", "The code has expired, was used, or was guessed too often. Ask for another.")


def _key(order_id: str) -> str:
    return attempts.digest(CODE_KEY, f"code for {order_id}")


def _digest(order_id: str, address: str, code: str) -> str:
    return attempts.digest(CODE_KEY, f"{order_id} {address} {code}")
