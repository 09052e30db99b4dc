"""Checks of the Lambdas behind visitors, guests' codes and photos. No mail is sent, and no photo is stored."""

import json
import time
from collections.abc import Iterator
from typing import Any

from functions.aws import clients, trace_ids
from functions.identity.caller import Caller
from imadoko.cli.doctor.desk import crashed, invoke
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.stack import Stack

NOBODY = Caller(guest_order="IMADOKO-DOCTOR")


def visitors(stack: Stack) -> Iterator[Finding]:
    if not stack.settings.visitors:
        yield Finding("visitors", "ok", "are off, so only customers and guests can ask")
    elif _status_of(stack, "visitors", "/v1/visitor-tokens") in (200, 429):
        yield Finding("visitors", "ok", "get a token")
    else:
        yield crashed(stack, "visitors")


def guests(stack: Stack) -> Iterator[Finding]:
    settings, name = stack.settings, "guests' changes"
    if settings.mail_from:
        is_up = _status_of(stack, "guest-codes", "/v1/guest-codes") == 404
        yield Finding(name, "ok", "need a mailed code") if is_up else crashed(stack, "guest-codes")
    elif settings.unverified_guest_requests:
        yield Finding(name, "ok", "are taken unverified, except a change of address")
    else:
        yield Finding(name, "ok", "go to the staff as tickets. With `mail_from`, guests can request them")


def photos(stack: Stack) -> Iterator[Finding]:
    if not (bucket := stack.outputs.get("PhotosBucket")):
        return
    if _status_of(stack, "photos", "/v1/requests/R0/photos") != 404:
        yield crashed(stack, "photos")
        return
    blocks = clients.client("s3", read_timeout=15).get_public_access_block(Bucket=bucket)[
        "PublicAccessBlockConfiguration"
    ]
    if all(blocks.values()):
        yield Finding("photos", "ok", "go to a private bucket")
    else:
        yield Finding("photos", "failed", f"{bucket} may be made public", "Turn on all of its Block Public Access.")


def _status_of(stack: Stack, function: str, path: str) -> int | None:
    trace_id = trace_ids.new()
    context: dict[str, Any] = {
        "requestId": trace_id,
        "requestTimeEpoch": time.time() * 1000,
        "identity": {"sourceIp": "127.0.0.1"},
        "authorizer": {"caller": NOBODY.model_dump_json(), "caller_hash": "doctor", "trace_id": trace_id},
    }
    event = {"httpMethod": "POST", "path": path, "body": json.dumps({}), "requestContext": context}
    return (invoke(stack, function, event) or {}).get("statusCode")
