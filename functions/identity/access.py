"""Who may read what a shopper said, and for how long. Every store asks here, and none has a rule of its own.

These things always hold:

1. Access lasts as long as its proof. A guest proves that they know, or can read, an order's address. When the order no
   longer has that address, their tokens, links and notices end, and the order's next guest is another person.
   A visitor's mailed link ends in the same way, when the visitor corrects the address that it went to.
2. A weaker proof never opens what was said under a stronger one. What a guest said after typing the mailed code opens
   only to a guest who has typed one. A code for an address alone makes a guest of each order that has that address,
   and never a customer, so it opens nothing that was said after signing in.
3. Many people can hold a weak proof, since a number and an address can be read off a box, and a link can be forwarded.
   Each is a `holder` of their own, and reads only their own words.
4. A shopper's words are mailed only to an address that they have proved. A visitor has proved none, so their mailed
   link shows the staff's answer, and hides what they wrote from every browser but their own. Only that browser can
   stay the same visitor after its token has expired, or change their address.
5. A mail is told only of the orders that have the address which its answer goes to. It joins a chat only if that chat's
   shopper has proved its address. Otherwise it has a conversation of its own, so no chat shows it or its answers.

For example, order 1001 is stored with a mistyped address, which the shop corrects on Tuesday:

                                          reads the order   reads the words of
    Monday     Ann knows the wrong address   until Tuesday     Ann, until Tuesday            (1)
    Wednesday  Ben knows the right one       yes               Ben                           (3)
    Wednesday  Cho knows it too              yes               Cho                           (3)
    Thursday   Cho types the code            yes               Ben, Cho, and Cho with code   (2)
"""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from typing import Protocol

from functions.identity.caller import Caller

HIDDEN = "…"  # In place of hidden words.
SHORTEST_BROWSER_KEY = 16


class Order(Protocol):
    """As much of an order as says whose it is."""

    @property
    def order_id(self) -> str: ...

    @property
    def email(self) -> str | None: ...

    @property
    def customer_id(self) -> str | None: ...

    @property
    def owner(self) -> str | None: ...

    def has_changed_hands_since(self, moment: datetime) -> bool: ...


def guest_of(order: Order) -> Caller:
    """A guest for as long as the order is the same person's as today."""
    earned_by = f"{_hashed(order, order.email)}.{_hashed(order, order.customer_id)}" if order.owner else None
    return Caller(guest_order=order.order_id, earned_by=earned_by)


def is_still_theirs(shopper: Caller, order: Order, since: datetime) -> bool:
    """Whether the order belongs to someone who was its shopper at that time."""
    if not shopper.may_read(order.owner, order.order_id, order.email):
        return False
    if shopper.earned_by:
        return _is_one_person(shopper.earned_by, guest_of(order).earned_by)
    # Of a guest whom an earlier release stored, only the time is known.
    return shopper.is_customer or not order.has_changed_hands_since(since)


def may_open(reader: Caller, writer: Caller, said_at: datetime) -> bool:
    """Whether `reader` may read, add to, withdraw or delete what `writer` said, and the shop's answers to it."""
    if writer.key not in reader.keys:
        return False
    if not reader.guest_order:
        return True
    if not is_same_owner(reader, writer, said_at):
        return False
    if reader.confirmed or writer.confirmed:
        return reader.confirmed
    # Every admitted guest has a holder. An earlier release recorded none, so only the code opens what it stored.
    return reader.holder == writer.holder


def is_same_owner(guest: Caller, earlier_guest: Caller, at: datetime) -> bool:
    """Whether the order was the same person's for two of its guests."""
    if earlier_guest.earned_by:
        return _is_one_person(earlier_guest.earned_by, guest.earned_by)
    return guest.order_theirs_since is None or datetime.fromisoformat(guest.order_theirs_since) <= at


def holder_of(caller: Caller, secret: str) -> str:
    """`secret` is their browser's key. With their name in it, a holder cannot be followed from one order to another."""
    return hashlib.sha256(f"{caller.key} {secret}".encode()).hexdigest()[:32]


def reader_of_link(visitor: Caller, address: str, sent_at: datetime) -> Caller:
    """Whom the link in a mail to a visitor names."""
    # Writing from another link does not make a browser the visitor's own.
    own_browser = None if has_only_a_link(visitor) else visitor.holder
    proof = {"holder": own_browser, "hidden_before": sent_at.isoformat(), "mailed_to": _mailed_to(visitor, address)}
    return visitor.model_copy(update=proof)


def has_only_a_link(visitor: Caller) -> bool:
    return visitor.hidden_before is not None


def is_link_live(reader: Caller, addresses: Iterable[str], corrected_at: datetime | None) -> bool:
    """`addresses` are those on the visitor's tickets. They cover a mail that was being written during a correction."""
    assert reader.hidden_before
    if corrected_at and corrected_at >= datetime.fromisoformat(reader.hidden_before):
        return False
    # An earlier release's link does not say where it went.
    return reader.mailed_to is None or any(reader.mailed_to == _mailed_to(reader, each) for each in addresses)


def is_hidden_from(reader: Caller, writers_holder: str | None) -> bool:
    """Whoever has only a visitor's link reads the staff's answers, and what they have written themselves."""
    return has_only_a_link(reader) and (writers_holder is None or writers_holder != reader.holder)


def has_proved_their_address(shopper: Caller) -> bool:
    """A customer's order can name any address. Only a verified one in their token is known to be theirs."""
    return bool(shopper.email) or shopper.confirmed


def _is_one_person(earned_then: str, earned_now: str | None) -> bool:
    """A guest who signs up is the same person, and so is a customer whose account is closed."""
    address_then, _, customer_then = earned_then.partition(".")
    address_now, _, customer_now = (earned_now or "").partition(".")
    if customer_then and customer_now and customer_then != customer_now:
        return False  # Two accounts are two people, even with one address.
    return address_then == address_now if address_then else customer_then == customer_now


def _mailed_to(visitor: Caller, address: str) -> str:
    return hashlib.sha256(f"{visitor.key} {address}".encode()).hexdigest()[:24]


def _hashed(order: Order, name: str | None) -> str:
    """A token can be read by whoever has the link, so it does not hold the name itself."""
    return hashlib.sha256(f"{order.order_id} {name}".encode()).hexdigest()[:24] if name else ""
