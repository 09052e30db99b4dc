"""The link in a mail by which its reader approves one proposal.

pk   `approval-link#<hash of its key>`, in the desk table

It leads to a page that shows the summary. Only the button there decides, since mail systems open links by themselves.
"""

import hashlib
import os
import secrets
from datetime import timedelta
from urllib.parse import urlencode

from functions import clock
from functions.aws import transactions
from functions.aws.tables import DESK, FORMAT
from functions.aws.transactions import Write
from functions.channels.email import APPROVAL_PAGE
from functions.conversations.replies import Approval
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.requests.letter import DESK_VARIABLE
from functions.shop.records import Record, sortable

KEY = "approval-link#"
SHOWN_AFTERWARDS = timedelta(days=7)  # So that the page can say what became of it.


class Link(Record):
    shopper: Caller
    approval_id: str


def make(shopper: Caller, approval: Approval, language: str) -> tuple[str, Write]:
    """The address, and the write that makes it work. The key is in the fragment, which no server logs."""
    key = secrets.token_urlsafe(18)
    item = {
        "pk": _partition_key(key),
        "sk": "link",
        "format": FORMAT,
        "record": Link(shopper=shopper, approval_id=approval.id).model_dump_json(),
        "at": sortable(clock.now()),
        "expires_at": int((approval.expires_at + SHOWN_AFTERWARDS).timestamp()),
        **shopper.index_keys,
    }
    api = os.environ[DESK_VARIABLE].rpartition("/")[0]  # The mailer's variables have no room for another address.
    return f"{api}{APPROVAL_PAGE}#{urlencode({'key': key, 'lang': language})}", transactions.put(DESK, item)


def follow(key: str) -> Link:
    item = DESK.get(_partition_key(key), "link")
    if item is None:
        raise Refused("approval_not_found", "There is no such approval.")
    return Link.model_validate_json(item["record"])


def _partition_key(key: str) -> str:
    return KEY + hashlib.sha256(key.encode()).hexdigest()
