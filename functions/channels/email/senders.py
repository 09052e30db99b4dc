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
    is_by_a_form: bool = False  # The address is the Reply-To of a mail that the shopper has never seen.


def of(mail: Incoming, delivery: Delivery) -> Sender:
    author, reply_to = (_first_usable(mail.addresses(name)) for name in ("from", "reply-to"))
    is_proved = bool(author and _could_be_a_shoppers(author) and _is_vouched_for(author, mail, delivery))
    if not reply_to or reply_to == author or not _could_be_a_shoppers(reply_to):
        return Sender(author, is_proved)
    # A contact form's own domain vouches for it too. What tells a shopper from a form is that a form has no orders.
    if author and is_proved and next(by_address.newest_first(author), None):
        return Sender(author, is_proved=True)
    return Sender(reply_to, is_proved=False, is_by_a_form=True)


def is_the_shops(address: str) -> bool:
    own = (settings().mail_from, settings().mail_in, settings().requests_email)
    return re.sub(r"\+[^@]*@", "@", address) in {each.lower() for each in own if each}


def _could_be_a_shoppers(address: str) -> bool:
    return not (is_the_shops(address) or NO_REPLY.search(address.rpartition("@")[0]))


def _first_usable(addresses: list[str]) -> str | None:
    return next((address for address in addresses if ses.deliverable(address) and len(address) <= 254), None)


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
