"""The shop's staff at the desk's handler, once API Gateway has checked their token."""

import json
import os
from unittest.mock import patch

from agent.deadline import Deadline
from functions.aws import clients
from functions.aws.tables import ORDERS, REQUESTS, SHIPMENTS
from functions.counters import changes
from functions.handlers import request_events, watcher
from functions.handlers.approvals import handler as approvals
from functions.handlers.desk import members
from functions.handlers.desk.handler import handler
from functions.handlers.routes import STAFF_RESOURCE
from functions.identity.caller import Caller
from functions.shop import parcels_in_transit
from functions.staff import queue
from functions.workflows.modes import OWNERS
from tests.support.approvals import hand_over
from tests.support.gateway import Answer, event, lambda_context, send
from tests.support.sdk import answer, hooked

CLIENT = "desk-client"
FIRST, SECOND = "first@shop.example", "second@shop.example"


def claims_of(address):
    return {"token_use": "id", "aud": CLIENT, "email": address, "sub": f"id-of-{address.partition('@')[0]}"}


def at_desk(*call, **options):
    """Cognito says that everyone is on the staff, and that only FIRST is an owner."""
    os.environ.setdefault(members.POOL_VARIABLE, "ap-northeast-1_staff")

    def is_enabled(request, **_):
        return answer(request, 200, {"Enabled": True})

    def groups(request, **_):
        is_owner = json.loads(request.body)["Username"] == claims_of(FIRST)["sub"]
        return answer(request, 200, {"Groups": [{"GroupName": OWNERS}] if is_owner else []})

    def everyone(request, **_):
        names = [{name: claims_of(address)[name] for name in ("sub", "email")} for address in (FIRST, SECOND)]
        attributes = [[{"Name": name, "Value": value} for name, value in each.items()] for each in names]
        return answer(request, 200, {"Users": [{"Enabled": True, "Attributes": each} for each in attributes]})

    cognito = clients.client("cognito-idp")
    with (
        hooked(cognito, "before-send.*.AdminGetUser", is_enabled),
        hooked(cognito, "before-send.*.AdminListGroupsForUser", groups),
        hooked(cognito, "before-send.*.ListUsers", everyone),
    ):
        return call_desk(*call, **options)


def call_desk(method, path, body=None, *, by=FIRST, authorizer=None, query=None, base_path=""):
    request = event(method, f"/v1/desk/{path}", body, caller=None, query=query)
    request |= {"path": base_path + request["path"], "resource": STAFF_RESOURCE, "pathParameters": {"proxy": path}}
    request["requestContext"]["authorizer"] = {"claims": claims_of(by)} if authorizer is None else authorizer
    response = handler(request, lambda_context())
    return Answer(response["statusCode"], response["headers"], response.get("body"))


def case(reference):
    return at_desk("GET", f"requests/{reference}").json


def act(reference, kind, text=None, *, by=FIRST, version=None, despite=None):
    """Having just read the request, unless `version` says what they saw."""
    body = {"kind": kind, "text": text, "version": case(reference)["version"] if version is None else version}
    return at_desk("POST", f"requests/{reference}/actions", body | {"despite": despite}, by=by)


def inbox(search=None, *, by=FIRST, **query):
    """Once the queue has caught up. The mock has no streams, so a sweep stands in for them."""
    queue.sweep(Deadline.after(60))
    return at_desk("GET", "requests", query=(query | {"search": search} if search else query) or None, by=by).json


def log(reference, kind, *, by=FIRST, version=None, **more):
    body = {"kind": kind, "version": case(reference)["version"] if version is None else version, **more}
    return at_desk("POST", f"requests/{reference}/log", body, by=by)


def streamed(write):
    """Write, and give the requests' stream to its reader, with EventBridge taking every event. Gives their details."""
    records, events = changes_in(REQUESTS, write), []

    def take(request, **_):
        events.extend(json.loads(entry["Detail"]) for entry in json.loads(request.body)["Entries"])
        return answer(request, 200, {"FailedEntryCount": 0, "Entries": [{}]})

    with patch.dict(os.environ, IMADOKO_EVENT_BUS="bus"), hooked(clients.client("events"), "before-send.*.*", take):
        assert request_events.handler({"Records": records}, lambda_context()) == {"batchItemFailures": []}
    return events


def own_requests(**options):
    return send(approvals, "GET", "/v1/requests", **options).json["requests"]


def mark_read(reference, news, **options):
    return send(approvals, "POST", f"/v1/requests/{reference}/read", {"news": news}, **options)


def ticket(message="The box was crushed.", **options):
    """The reference of a new hand-over."""
    return hand_over(message, **options).json["request_id"]


def visitors_ticket(address):
    body = {"message": "Where is my order?", "email": address}
    return send(approvals, "POST", "/v1/hand-overs", body, caller=Caller(visitor_id="net-one")).json["request_id"]


def lists_in(aws):
    """The desk's table, without the counters of changes and the carriers' days of scans, which are about nobody."""
    return [item for item in aws.items("desk") if item["pk"] not in (changes.KEY, parcels_in_transit.SCANS)]


def scan(table):
    items = clients.client("dynamodb").scan(TableName=table.name)["Items"]
    return {(item["pk"]["S"], item["sk"]["S"]): item for item in items}


def changes_in(table, write):
    """The stream records that `write` would cause."""
    before = scan(table)
    write()
    after = scan(table)
    records = []
    for key in sorted(before.keys() | after.keys()):
        old, new = before.get(key), after.get(key)
        if old != new:
            images = {name: image for name, image in (("OldImage", old), ("NewImage", new)) if image}
            change = {"Keys": {"pk": {"S": key[0]}, "sk": {"S": key[1]}}, "SequenceNumber": str(len(records)), **images}
            records.append(
                {"eventName": "MODIFY" if old and new else "INSERT" if new else "REMOVE", "dynamodb": change}
            )
    return records


def watched(write):
    """Write, and give the watcher what both streams would carry."""
    of_orders = []
    records = changes_in(SHIPMENTS, lambda: of_orders.extend(changes_in(ORDERS, write)))
    for batch in (of_orders, records):
        assert not batch or watcher.handler({"Records": batch}, lambda_context()) == {"batchItemFailures": []}
    return of_orders
