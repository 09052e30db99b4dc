"""Calls the widget's routes for a shopper, by invoking their Lambdas as API Gateway does.

A channel therefore needs none of their rights. It cannot call the model or a tool, and it cannot write a request. It
also cannot skip a guard, a quota or a trace, since it has no other way in.
"""

import json
import time
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from functions.aws import clients, log
from functions.errors import Refused
from functions.identity.arrival import person_hash
from functions.identity.caller import Caller
from functions.settings import settings

Json = dict[str, Any]

ORCHESTRATOR, APPROVALS, PHOTOS = "orchestrator", "approvals", "photos"

PAUSES = (0, 1, 2)  # Seconds before each attempt. Each route is safe to send again.
PATIENCE_SECONDS = 15  # No attempt begins after this, so that an apology still has the minute of LINE's reply token.
_PASSING = ("unavailable", "in_progress", "conversation_busy")


@dataclass(frozen=True)
class Routes:
    caller: Caller
    trace_id: str

    def requests(self) -> list[Json]:
        """The shopper's own, as the widget lists them."""
        return list(self.get(APPROVALS, "/v1/requests")["requests"])

    def get(self, function: str, path: str, **query: object) -> Json:
        values = {name: str(value) for name, value in query.items()} or None
        return self._call(function, {"httpMethod": "GET", "path": path, "queryStringParameters": values})

    def post(self, function: str, path: str, body: Json, idempotency_key: str | None = None) -> Json:
        headers = {"Idempotency-Key": idempotency_key} if idempotency_key else {}
        text = json.dumps(body, ensure_ascii=False)  # A route counts a body's bytes, and an escape takes six.
        return self._call(function, {"httpMethod": "POST", "path": path, "body": text, "headers": headers})

    def delete(self, function: str, path: str) -> None:
        self._call(function, {"httpMethod": "DELETE", "path": path})

    def _call(self, function: str, request: Json) -> Json:
        """The body of a success. A refusal is raised with the route's own code and message."""
        began = time.monotonic()
        for pause in PAUSES:
            if time.monotonic() + pause - began > PATIENCE_SECONDS:
                break
            time.sleep(pause)
            body = self._invoke(function, request)
            if body is None:
                continue
            if "error" not in body:
                return body
            if body["error"]["code"] not in _PASSING:
                raise Refused(body["error"]["code"], body["error"]["message"])
        raise Refused.unavailable()

    def _invoke(self, function: str, request: Json) -> Json | None:
        """None if the Lambda crashed or could not be reached."""
        authorizer = {
            "caller": self.caller.model_dump_json(),
            "caller_hash": person_hash(self.caller.key),
            "trace_id": self.trace_id,
        }
        context = {"requestId": self.trace_id, "requestTimeEpoch": int(time.time() * 1000), "authorizer": authorizer}
        try:
            response = clients.client("lambda", attempts=1, read_timeout=32).invoke(
                FunctionName=f"{settings().prefix}-{function}",
                Payload=json.dumps(request | {"requestContext": context}).encode(),
            )
        except (BotoCoreError, ClientError) as error:
            log.failure(error)
            return None
        if "FunctionError" in response:
            return None
        return dict(json.loads(json.load(response["Payload"])["body"]))
