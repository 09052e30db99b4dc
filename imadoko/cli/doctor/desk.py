"""Checks of the desk, the watcher and the mail. The mailer sends what is due, and nothing else is changed."""

import json
import time
from collections.abc import Iterator
from typing import Any

import httpx

from functions.aws import clients, trace_ids
from functions.aws.ses import is_same_mailbox, labelled
from functions.outbox import store as outbox
from imadoko.cli import staff
from imadoko.cli.api import status_of
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.doctor.receivers import has_confirmed_subscriber
from imadoko.cli.stack import Stack


def desk(stack: Stack) -> Iterator[Finding]:
    members = [member for member in staff.members(stack) if member.is_enabled]
    add = f"Run `imadoko staff add --stage {stack.settings.stage} ADDRESS`."
    if members:
        yield Finding("staff", "ok", f"{len(members)} can sign in")
    else:
        yield Finding("staff", "warning", "nobody can sign in to the desk", add)

    # The desk answers only a member of staff. With none, its refusal shows that it runs.
    reader, expected = (members[0].id, 200) if members else ("doctor", 401)
    claims = {"token_use": "id", "aud": stack.outputs["StaffClient"], "sub": reader, "email": "doctor"}
    context = {"requestId": trace_ids.new(), "requestTimeEpoch": time.time() * 1000, "authorizer": {"claims": claims}}
    inbox = invoke(stack, "desk", {"httpMethod": "GET", "path": "/v1/desk/requests", "requestContext": context})
    if inbox and inbox["statusCode"] == 503 and json.loads(inbox["body"])["error"]["code"] == "index_not_ready":
        yield Finding("desk", "warning", "runs, but lists no requests until the indexes are ready")
        return
    if (inbox or {}).get("statusCode") != expected:
        yield crashed(stack, "desk")
        return
    try:
        statuses = [status_of(stack.api_url + path) for path in ("/desk", "/v1/desk/requests")]
    except httpx.TransportError as error:
        yield Finding("desk", "failed", f"did not answer: {error}")
        return
    if statuses == [200, 401]:
        yield Finding("desk", "ok", f"is at {stack.desk_url}, and asks for a sign-in")
    else:
        found = "its page answered {} and its API, with no token, {}".format(*statuses)
        yield Finding("desk", "failed", found, f"Run `cdk deploy -c stage={stack.settings.stage}`.")


def owners(stack: Stack) -> Iterator[Finding]:
    """With no staff, or on a stack of an earlier release, another check says what to do first."""
    members = [member for member in staff.members(stack) if member.is_enabled]
    if names := [member.email for member in members if member.is_owner]:
        yield Finding("owners", "ok", f"{', '.join(names)} can switch to live")
    elif members and staff.has_roles(stack):
        fix = f"Run `imadoko staff add --owner --stage {stack.settings.stage} ADDRESS`."
        yield Finding("owners", "warning", "there is none, so nobody can switch to live at the desk", fix)


def watcher(stack: Stack) -> Iterator[Finding]:
    if invoke(stack, "watcher", {"Records": []}) is None:
        yield crashed(stack, "watcher")
        return
    listed = clients.client("lambda", read_timeout=15).list_event_source_mappings(FunctionName=_name(stack, "watcher"))
    if [each["State"] for each in listed["EventSourceMappings"]] == ["Enabled", "Enabled"]:
        yield Finding("watcher", "ok", "runs, and follows the orders and the parcels")
    else:
        fix = "Enable both of its triggers in the Lambda console, then run `imadoko parcels --rescan`."
        yield Finding("watcher", "failed", "does not follow both tables", fix)


def mail(stack: Stack) -> Iterator[Finding]:
    settings = stack.settings
    if not settings.mail_from:
        yield Finding("mail", "ok", "is off, so shoppers see replies only in the chat")
        return
    yield crashed(stack, "mailer") if invoke(stack, "mailer", {}) is None else Finding("mailer", "ok", "runs")

    if is_verified(settings.mail_from):
        yield Finding("mail sender", "ok", f"{settings.mail_from} is verified")
    else:
        fix = f"In the SES console of {settings.region}, create an identity for its domain, and add the DKIM records."
        yield Finding("mail sender", "failed", f"{settings.mail_from} is not verified", fix)

    account = clients.client("sesv2", read_timeout=15).get_account()
    if not account.get("SendingEnabled", True):
        yield Finding("mail account", "failed", "SES has paused sending", "See the SES console's account dashboard.")
    elif account.get("ProductionAccessEnabled"):
        yield Finding("mail account", "ok", "is out of the SES sandbox")
    else:
        found = "is in the SES sandbox, where only verified addresses get mail, and so no shopper does"
        if settings.requests_email and not is_verified(settings.requests_email):
            found += f". Nor does {settings.requests_email}"
        fix = f"In the SES console of {settings.region}, request production access."
        yield Finding("mail account", "failed" if settings.stage == "prod" else "warning", found, fix)

    if not settings.shop_url:
        yield Finding("mail links", "warning", "a reply has no link back", "Set `shop_url` to a page with the widget.")
    if settings.requests_email and is_same_mailbox(settings.mail_from, settings.requests_email):
        found = f"comes from {labelled(settings.mail_from)}, since `mail_from` and `requests_email` are the same"
        yield Finding("mail to staff", "ok", found)
    if errors := sorted({each.error for each in outbox.waiting() if each.error}):
        yield Finding("outbox", "warning", f"some mail has failed: {', '.join(errors)}", "The desk's inbox lists it.")


def bounces(stack: Stack) -> Iterator[Finding]:
    if not stack.settings.mail_from:
        return
    ses, name = clients.client("sesv2", read_timeout=15), stack.settings.prefix
    destinations = ses.get_configuration_set_event_destinations(ConfigurationSetName=name).get("EventDestinations", [])
    topics = [
        each["SnsDestination"]["TopicArn"] for each in destinations if each["Enabled"] and "SnsDestination" in each
    ]
    if any(map(has_confirmed_subscriber, topics)):
        yield Finding("bounces", "ok", "are shown at the desk")
    else:
        fix = f"In the SES console, enable the event destination of {name}, and subscribe the mailer to its topic."
        yield Finding("bounces", "failed", "are not reported, so the desk counts such mail as sent", fix)


def is_verified(address: str) -> bool:
    """The address itself, its domain, or a domain above that."""
    ses = clients.client("sesv2", read_timeout=15)
    labels = address.rpartition("@")[2].split(".")
    for identity in [address, *(".".join(labels[start:]) for start in range(len(labels) - 1))]:
        try:
            if ses.get_email_identity(EmailIdentity=identity).get("VerifiedForSendingStatus"):
                return True
        except ses.exceptions.NotFoundException:
            continue
    return False


def invoke(stack: Stack, name: str, event: dict[str, Any]) -> dict[str, Any] | None:
    client = clients.client("lambda", attempts=1, read_timeout=70)
    response = client.invoke(FunctionName=_name(stack, name), Payload=json.dumps(event).encode())
    return None if "FunctionError" in response else dict(json.load(response["Payload"]))


def crashed(stack: Stack, name: str) -> Finding:
    return Finding(name, "failed", "its Lambda failed", f"Read the log group /aws/lambda/{_name(stack, name)}.")


def _name(stack: Stack, name: str) -> str:
    return f"{stack.settings.prefix}-{name}"
