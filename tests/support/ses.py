"""moto's SES, with the suppression list, the refusals and the events that it lacks."""

import json
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import unquote

from functions.aws import clients
from functions.handlers import mailer
from tests.support.gateway import lambda_context
from tests.support.sdk import answer, hooked

STAFF = "staff@shop.example"

BOUNCE = {"eventType": "Bounce", "bounce": {"bounceType": "Permanent", "bounceSubType": "General"}}
COMPLAINT = {"eventType": "Complaint", "complaint": {"complaintFeedbackType": "abuse", "complaintSubType": None}}


def report(sent, event):
    """Give the mailer SES's event about a mail that was sent."""
    tags = {tag["Name"]: [tag["Value"]] for tag in sent.get("EmailTags", [])}
    mail = {"destination": sent["Destination"]["ToAddresses"], "tags": tags}
    mailer.handler({"Records": [{"Sns": {"Message": json.dumps(event | {"mail": mail})}}]}, lambda_context())


@contextmanager
def watched():
    setup = clients.client("sesv2", read_timeout=60)
    setup.create_email_identity(EmailIdentity="shop.example")
    state = SimpleNamespace(sent=[], refusal=None, suppressed={})  # An address there gives BOUNCE or COMPLAINT.

    def watch(request, **_):
        if state.refusal:
            return answer(request, 400, {"message": "c001@example.com"}, state.refusal)
        if request.method == "POST":
            state.sent.append(json.loads(request.body))
            return None
        address = unquote(request.url.rpartition("/")[2])
        if address not in state.suppressed:
            return answer(request, 404, {}, "NotFoundException")
        reason = state.suppressed.pop(address) if request.method == "DELETE" else state.suppressed[address]
        return answer(request, 200, {"SuppressedDestination": {"Reason": reason}})

    with hooked(clients.client("sesv2", attempts=1, read_timeout=5), "before-send.sesv2", watch):
        yield state
    setup.delete_email_identity(EmailIdentity="shop.example")
