"""Whom a mail is from, whether that is proved, and where its answer would go."""

import re
from dataclasses import dataclass

from functions.aws import ses
from functions.channels.email.deliveries import Delivery
from functions.channels.email.incoming import Incoming
from functions.settings import settings
from functions.shop import by_address

NO_REPLY = re.compile(r"no[-_.]?reply|do[-_.]?not[-_.]?reply")
_ANY_ADDRESS = re.compile(r"[^\s<>(),;:@]+@[^\s<>(),;:@]+")


@dataclass(frozen=True)
class Sender:
    address: str | None  # Where an answer would go. None if the mail names no usable one.
    is_proved: bool  # The mail is known to come from that address.
    is_by_a_form: bool = False  # The mail is not the shopper's own, so it has no thread of theirs.


def of(mail: Incoming, delivery: Delivery) -> Sender:
    author = _first_usable(mail.addresses("from"))
    reply_to = _first_usable([each for each in mail.addresses("reply-to") if each != author])
    if author is None:
        return _of_a_form(mail, reply_to)
    if ses.relay_of(author):  # Only a person can answer it, in that marketplace's own system.
        return Sender(author, is_proved=False)
    is_proved = _is_vouched_for(author, mail, delivery)
    if not (reply_to or _is_at_the_shop(author)):
        return Sender(author, is_proved)
    # A contact form's own domain vouches for it too. A shopper has orders, though the owner may have a test order.
    is_the_shops_form = reply_to is not None and _is_at_the_shop(author)
    if is_proved and not is_the_shops_form and next(by_address.newest_first(author), None):
        return Sender(author, is_proved=True)
    return _of_a_form(mail, reply_to) if reply_to else Sender(author, is_proved=False)


def is_the_shops(address: str) -> bool:
    own = (settings().mail_from, settings().mail_in, settings().requests_email)
    return re.sub(r"\+[^@]*@", "@", address) in {each.lower() for each in own if each}


def _of_a_form(mail: Incoming, reply_to: str | None) -> Sender:
    """EC-CUBE's form writes from the shop to the shopper, and sends the shop a copy."""
    is_from_the_shop = any(map(is_the_shops, mail.addresses("from")))
    recipients = [each for each in mail.addresses("to") if not _is_at_the_shop(each)] if is_from_the_shop else []
    address = reply_to or (_first_usable(recipients) if len(recipients) == 1 else None)
    return Sender(address, is_proved=False, is_by_a_form=True)


def _is_at_the_shop(address: str) -> bool:
    own, its = (f".{str(each).rpartition('@')[2].lower()}" for each in (settings().mail_from, address))
    return is_the_shops(address) or own.endswith(its) or its.endswith(own)


def _first_usable(addresses: list[str]) -> str | None:
    """The first at which a shopper could be answered."""
    usable = (each for each in addresses if ses.well_formed(each) and len(each) <= 254 and not is_the_shops(each))
    return next((each for each in usable if not NO_REPLY.search(each.rpartition("@")[0])), None)


def _is_vouched_for(author: str, mail: Incoming, delivery: Delivery) -> bool:
    """Never by SPF, which speaks for the envelope, and so for whoever forwarded the mail."""
    # With a second address anywhere in From, SES may have judged another one than we have read.
    written = mail.all_of("from")
    if len(written) != 1 or set(_ANY_ADDRESS.findall(re.sub("[\"']", "", written[0].lower()))) != {
        author.replace("'", "")
    }:
        return False
    if delivery.verdicts["dmarc"] in ("PASS", "FAIL"):
        return delivery.verdicts["dmarc"] == "PASS"
    return delivery.verdicts["dkim"] == "PASS" and _is_signed_by_its_own_domain(author, mail)


def _is_signed_by_its_own_domain(author: str, mail: Incoming) -> bool:
    """SES's verdict does not say which signature passed. Its own header, which stands first, does."""
    domain = author.rpartition("@")[2]

    def is_aligned(signer: str) -> bool:
        return "." in signer and f".{domain}".endswith(f".{signer.lower()}")

    signatures = (re.search(r"(?:^|;)\s*d\s*=\s*([\w.-]+)", each) for each in mail.all_of("dkim-signature"))
    signers = [found[1] if found else "" for found in signatures]
    if signers and all(map(is_aligned, signers)):
        return True
    results = mail.header("authentication-results")
    passed = re.findall(r";\s*dkim=pass header\.[id]=(?:[^\s;@]*@)?([\w.-]+)", results)
    return results.startswith("amazonses.com;") and any(map(is_aligned, set(signers) & set(passed)))
