"""A strict Converse server that plays a script, and builders for its replies."""

import itertools
import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

from imadoko.cli.local.converse_request import signature
from imadoko.cli.local.converse_server import ConverseServer, Raw

_call_ids = itertools.count(1)


class ScriptedModel(ConverseServer):
    """`requests` and `sizes` hold every request, refused or not; `refusals` holds the rule and wording of each."""

    def __init__(self, otherwise=None):
        super().__init__(self._play)
        self._default = otherwise or _script_ran_out
        self._released = threading.Event()
        self.reset()

    def release(self):
        """Let go of the replies that are being held back."""
        self._released.set()

    def reset(self):
        self.release()
        self._released = threading.Event()
        self._queue = deque()
        self.otherwise = self._default
        self.requests, self.sizes, self.refusals = [], [], []

    def script(self, *replies):
        """Queue replies: each a response body, a Raw, or a function of the request that returns either."""
        self._queue.extend(replies)

    def __exit__(self, *_):
        self._released.set()
        super().__exit__()

    def answer(self, path, headers, body):
        self.sizes.append(len(body))
        with suppress(ValueError):
            self.requests.append(json.loads(body))
        return super().answer(path, headers, body)

    def refuse(self, refusal):
        self.refusals.append(refusal)
        return super().refuse(refusal)

    def _play(self, model_id, request):
        released = self._released
        try:
            step = self._queue.popleft()
        except IndexError:
            step = self.otherwise(model_id, request)
        while not isinstance(step, dict | Raw):
            if isinstance(step, _Slow):
                released.wait(step.seconds)
                step = step.reply
            else:
                step = step(request)
        return step


@dataclass(frozen=True)
class _Slow:
    seconds: float
    reply: object


def _script_ran_out(model_id, request):
    return fails(400, "ValidationException", "The test's script has no reply left.")


def says(text):
    """A whole reply, of one text block."""
    return reply({"text": text})


def call(name, input, id=None):
    return {"toolUse": {"toolUseId": f"tooluse_{next(_call_ids)}" if id is None else id, "name": name, "input": input}}


def reasoning(request, text=""):
    """A signed block, valid only in the conversation of `request`."""
    return {"reasoningContent": {"reasoningText": {"text": text, "signature": signature(request, text)}}}


def reply(*blocks, stop=None):
    """A whole reply. A string stands for a text block."""
    content = [{"text": block} if isinstance(block, str) else block for block in blocks]
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": stop or ("tool_use" if any("toolUse" in block for block in content) else "end_turn"),
        "usage": {"inputTokens": 100, "outputTokens": 20, "totalTokens": 120},
        "metrics": {"latencyMs": 1},
    }


def fails(status, error_type, message):
    return Raw(status, {"message": message}, error_type)


def slow(seconds, reply):
    """Hold a reply back for `seconds`, or until the server is reset or closed."""
    return _Slow(seconds, reply)
