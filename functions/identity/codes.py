"""The one-time codes by which someone shows that they can read the mail of an address: an order's, or any.

Mail can be slow, so a code stays valid when another is sent. A guess counts against every code that it is compared
with, so each is tried five times at most, and a stranger gets 30 guesses a day at a million codes. Only a keyed hash of
a code is stored, which covers the address too, so an order's code stops working if the shop corrects the address.
"""

import hmac
import secrets
import time

from functions.aws.secrets import CODE_KEY
from functions.aws.tables import ATTEMPTS, FORMAT
from functions.errors import Refused
from functions.identity import attempts
from functions.identity.attempts import Counter

ACCESS = (ATTEMPTS.access("Query", "PutItem", "UpdateItem", "DeleteItem"), CODE_KEY.READ)

DIGITS = 6
MINUTES = 10
GUESSES = 5
SENDS_PER_WINDOW = 3
SENDS_PER_DAY = 6
# Anyone can ask for a code for any address, and SES stops a sender whose mail bounces or is reported too often.
PER_NETWORK_PER_WINDOW = 5
PER_NETWORK_PER_DAY = 10
UNUSED_PER_DAY = 50  # In the whole shop. A code that is typed has reached someone who wanted it, and does not count.

_DAY = 86_400


def new(order_id: str, address: str) -> str:
    _count_send(order_id)
    return _store(order_id, address)


def new_for_address(address: str, mailbox: str, network: str, purpose: str = "") -> str:
    """`mailbox` is the same for every spelling of the address. A code works only for its own `purpose`."""
    # The network first, so that one which is over its limit uses up nothing of anyone else's.
    Counter.of(CODE_KEY, f"sends from {network}", PER_NETWORK_PER_WINDOW).add()
    Counter.of(CODE_KEY, f"daily sends from {network}", PER_NETWORK_PER_DAY, seconds=_DAY).add()
    _count_send(mailbox)
    _unused(UNUSED_PER_DAY if _is_the_first_from(network) else UNUSED_PER_DAY // 2).add()
    return _store(purpose + address, address)


def use(subject: str, address: str, code: str) -> None:
    """`subject` is the order's number. A guess is counted before it is compared, so many at once pass no limit."""
    key, typed = _key(subject), _digest(subject, address, code)
    is_live = "attempts < :most AND expires_at > :now"
    was_compared = False
    for item in list(ATTEMPTS.query(key)):
        if not ATTEMPTS.update(
            key, item["sk"], "ADD attempts :one", is_live, one=1, most=GUESSES, now=int(time.time())
        ):
            continue
        if not hmac.compare_digest(item["digest"], typed):
            was_compared = True
        elif ATTEMPTS.delete(key, item["sk"], "attribute_exists(pk)"):
            return
    if was_compared:
        raise Refused("wrong_code", "That is not a code that was sent, or it no longer works.")
    raise Refused("code_expired", "The code has expired, was used, or was guessed too often. Ask for another.")


def use_for_address(address: str, code: str, purpose: str = "") -> None:
    """There is one refusal, since a second would tell a stranger that this address has just asked for a code."""
    try:
        use(purpose + address, address, code)  # No order's number holds an @.
    except Refused:
        raise Refused("wrong_code", "That is not a code that was sent, or it no longer works.") from None
    _unused(UNUSED_PER_DAY).give_back()


def _count_send(subject: str) -> None:
    Counter.of(CODE_KEY, f"sends for {subject}", SENDS_PER_WINDOW).add()
    Counter.of(CODE_KEY, f"daily sends for {subject}", SENDS_PER_DAY, seconds=_DAY).add()


def _is_the_first_from(network: str) -> bool:
    """Half of the shop's codes are kept for these, so that a few networks cannot use up the day's."""
    try:
        Counter.of(CODE_KEY, f"first send from {attempts.site_of(network)}", 1, seconds=_DAY).add()
    except Refused:
        return False
    return True


def _unused(most: int) -> Counter:
    return Counter.of(CODE_KEY, "unused codes", most, seconds=_DAY)


def _store(subject: str, address: str) -> str:
    code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
    ATTEMPTS.put(
        {
            "pk": _key(subject),
            "sk": f"code#{secrets.token_hex(8)}",
            "format": FORMAT,
            "digest": _digest(subject, address, code),
            "attempts": 0,
            "expires_at": int(time.time()) + 60 * MINUTES,
        }
    )
    return code


def _key(subject: str) -> str:
    return attempts.digest(CODE_KEY, f"code for {subject}")


def _digest(subject: str, address: str, code: str) -> str:
    return attempts.digest(CODE_KEY, f"{subject} {address} {code}")
