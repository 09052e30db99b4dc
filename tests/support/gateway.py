"""Calls a Lambda's handler the way API Gateway does, once the authorizer has named the caller."""

import base64
import json
import time
import uuid
from dataclasses import dataclass
from types import SimpleNamespace

from functions.aws import trace_ids
from functions.identity.caller import Caller

C001 = Caller(customer_id="C001")
C002 = Caller(customer_id="C002")


@dataclass
class Answer:
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def error(self):
        """The status and code of an answer in the one error shape."""
        assert self.json["error"].keys() == {"code", "message", "trace_id"}
        return self.status, self.json["error"]["code"]


def lambda_context():
    return SimpleNamespace(
        aws_request_id=str(uuid.uuid4()), function_name="test", get_remaining_time_in_millis=lambda: 29_000
    )


def event(method, path, body=None, *, caller=C001, headers=None, query=None, source_ip="127.0.0.1", waited=0):
    raw = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    context = {
        "requestId": str(uuid.uuid4()),
        "requestTimeEpoch": int((time.time() - waited) * 1000),
        "stage": "staging",
        "identity": {"sourceIp": source_ip},
    }
    if caller:
        context["authorizer"] = {
            "caller": caller.model_dump_json(),
            "caller_hash": "0" * 20,
            "trace_id": trace_ids.new(),
        }
    return {
        "httpMethod": method,
        "path": path,
        "headers": headers,
        "multiValueHeaders": headers and {name: [value] for name, value in headers.items()},
        "queryStringParameters": query,
        "multiValueQueryStringParameters": query and {name: [value] for name, value in query.items()},
        "requestContext": context,
        "body": raw and base64.b64encode(raw).decode(),
        "isBase64Encoded": bool(raw),
    }


def send(handler, method, path, body=None, **options):
    response = handler(event(method, path, body, **options), lambda_context())
    return Answer(response["statusCode"], response["headers"], response.get("body"))


def name_of(caller):
    """Without what tells one of an order's guests from another."""
    return Caller(**caller.model_dump(exclude={"earned_by", "holder", "order_theirs_since"}))
