"""The HTTP API, as one shopper uses it."""

import time
import uuid
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal
from urllib.parse import quote, urlsplit

import httpx

from imadoko.cli.errors import CommandError

Reply = dict[str, Any]

ATTEMPTS = 3
TIMEOUT_SECONDS = 35  # API Gateway itself gives up at 29.


class ApiError(CommandError):
    def __init__(self, response: httpx.Response) -> None:
        try:
            error = dict(response.json()["error"])
        except (ValueError, KeyError, TypeError):
            error = {}
        self.status = response.status_code
        self.code: str = error.get("code", "unknown")
        self.message: str = error.get("message", response.reason_phrase)
        self.trace_id: str | None = error.get("trace_id")
        trace = f", trace {self.trace_id}" if self.trace_id else ""
        super().__init__(f"{self.message} (HTTP {self.status} {self.code}{trace})")


class Api:
    def __init__(self, url: str, token: Callable[[], str]) -> None:
        self._url = url
        self._token = token  # Signed for each request, so that a long chat outlives none.

    def ask(self, message: str, conversation_id: str | None = None, headers: Mapping[str, str] = {}) -> Reply:
        continued = {"conversation_id": conversation_id} if conversation_id else {}
        return self._post("/v1/chat", {"message": message, **continued}, headers)

    def decide(self, approval_id: str, decision: Literal["approve", "reject"]) -> Reply:
        return self._post(f"/v1/approvals/{quote(approval_id, safe='')}", {"decision": decision})

    def hand_over(self, message: str, conversation_id: str | None = None, email: str | None = None) -> Reply:
        body = {"message": message, "conversation_id": conversation_id, "email": email}
        return self._post("/v1/hand-overs", {name: value for name, value in body.items() if value is not None})

    def send_code(self) -> None:
        self._post("/v1/guest-codes", {})

    def confirm(self, code: str) -> None:
        """From here on, this guest can request changes."""
        token = str(self._post("/v1/guest-codes/confirm", {"code": code})["token"])
        self._token = lambda: token

    def send_restock_code(self, address: str) -> None:
        self._post("/v1/guest-codes", {"restock_email": address})

    def confirm_restock_code(self, address: str, code: str) -> None:
        self._post("/v1/guest-codes/confirm", {"restock_email": address, "code": code})

    def withdraw(self, reference: str) -> Reply:
        return self._post(f"/v1/requests/{quote(reference, safe='')}/withdraw", {})

    def _post(self, path: str, body: dict[str, str], more_headers: Mapping[str, str] = {}) -> Reply:
        headers = {"Authorization": f"Bearer {self._token()}", "Idempotency-Key": str(uuid.uuid4()), **more_headers}
        for attempt in range(ATTEMPTS):
            time.sleep(attempt / 2)
            try:
                response = _http(is_loopback(self._url)).post(self._url + path, json=body, headers=headers)
            except UnicodeEncodeError:
                raise CommandError("The text is not valid UTF-8. Check the terminal's encoding.") from None
            except httpx.TransportError as error:
                raise CommandError(f"No answer from {self._url}: {error}") from None
            if response.status_code != httpx.codes.SERVICE_UNAVAILABLE:  # "Send it again", which the key makes safe.
                break
        if not response.is_success:
            raise ApiError(response)
        return dict(response.json())


def status_of(url: str, query: dict[str, list[str]] | None = None) -> int:
    """Of a GET with no token."""
    return _http(is_loopback(url)).get(url, params=query).status_code


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


@cache
def _http(direct: bool) -> httpx.Client:
    """An office's proxy cannot reach this machine's own ports."""
    return httpx.Client(timeout=TIMEOUT_SECONDS, trust_env=not direct)
