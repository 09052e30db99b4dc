"""The orchestrator's bundle, from API Gateway's event to the stored reply, asked as the widget asks."""

import json
import os
import time
from types import SimpleNamespace

from functions.handlers.orchestrator import handler

CONTEXT = SimpleNamespace(function_name="orchestrator", get_remaining_time_in_millis=lambda: 29_000)


def prepare(job):
    def converse():
        conversation = {}

        def ask(question):
            authorizer = {"caller": '{"customer_id": "C001"}', "caller_hash": "0", "trace_id": os.urandom(8).hex()}
            event = {
                "httpMethod": "POST",
                "path": "/v1/chat",
                "headers": {"Idempotency-Key": os.urandom(8).hex()},
                "body": json.dumps({"message": question, **conversation}),
                "requestContext": {"requestTimeEpoch": time.time() * 1000, "authorizer": authorizer},
            }
            reply = json.loads(handler(event, CONTEXT)["body"])
            conversation["conversation_id"] = reply["conversation_id"]
            return reply["text"]

        return ask

    return converse
