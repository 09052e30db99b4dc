"""Runs a tool in its own Lambda, for one caller."""

import json
import random
import time
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import ClientError, ConnectionClosedError
from botocore.exceptions import ConnectionError as NoConnection
from pydantic import BaseModel

from agent.tool import Tool, ToolError
from functions.aws import clients, log
from functions.identity.caller import Caller
from functions.settings import settings

PAUSES = (0.05, 0.3, 1.0)  # The most seconds before each further attempt.


def function_name(tool_name: str) -> str:
    return f"{settings().prefix}-tool-{tool_name}"


def start(tool_name: str, trace_id: str) -> None:
    """Have Lambda start a tool's function, and do not wait for it. The tool itself is not run."""
    payload = json.dumps({"warm": True, "trace_id": trace_id}).encode()
    _client().invoke(FunctionName=function_name(tool_name), InvocationType="Event", Payload=payload)


@dataclass(frozen=True)
class ToolLambdas:
    caller: Caller
    trace_id: str

    def __call__(self, tool: Tool, arguments: BaseModel) -> Any:
        """Return the tool's declared type, or raise ToolError."""
        try:
            reply = self._invoke(tool, arguments)
            if "error" in reply:
                raise ToolError(reply["error"]["code"], reply["error"]["hint"], reply.get("data"))
            # Parsed again on this side: only declared fields reach the model, whatever the Lambda sent.
            return tool.returns.validate_python(reply["value"])
        except ToolError:
            raise
        except Exception as error:
            log.failure(error, tool=tool.name, trace_id=self.trace_id)
            raise ToolError.unexpected() from None

    def _invoke(self, tool: Tool, arguments: BaseModel) -> Any:
        event = {
            "caller": self.caller.model_dump(),
            "arguments": arguments.model_dump(mode="json"),
            "trace_id": self.trace_id,
        }
        response = _send(function_name(tool.name), json.dumps(event, ensure_ascii=False).encode())
        reply = json.load(response["Payload"])
        if "FunctionError" in response:  # A crash or a timeout comes as HTTP 200.
            raise RuntimeError(f"The function failed with {reply.get('errorType', 'a timeout')}. See its log.")
        return reply


def _send(function: str, payload: bytes) -> Any:
    """Tries again after a throttle, or a connection that Lambda dropped while it was idle. Both fail at once.

    The SDK's own retries would also follow a timeout, and run a slow tool again with no time left to wait for it.
    """
    client = _client()
    for pause in PAUSES:
        try:
            return client.invoke(FunctionName=function, Payload=payload)
        except ClientError as error:
            if error.response["Error"]["Code"] != "TooManyRequestsException":
                raise
        except (NoConnection, ConnectionClosedError):
            pass
        time.sleep(pause * random.uniform(0.5, 1))
    return client.invoke(FunctionName=function, Payload=payload)


def _client() -> Any:
    return clients.client("lambda", attempts=1, read_timeout=settings().tool_seconds + 1)
