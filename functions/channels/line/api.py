"""LINE's Messaging API. Its SDK takes about a second to import, and we need only a few calls."""

import json
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress

import urllib3

from functions.channels.line.messages import Json
from functions.channels.line.secrets import ACCESS_TOKEN
from functions.errors import NotSent, QuotaSpent
from functions.settings import settings

TIMEOUT = urllib3.Timeout(connect=2, read=4)
PAUSES = (0, 0.5, 1.5)  # Seconds before each attempt.
LOADING_SECONDS = 30  # It ends at our next message, and a turn ends within 29.

# The codes of NotSent that a caller or the desk tells apart.
QUOTA_SPENT = "line_quota"
BAD_TOKEN = "line_token"
REFUSED = "line_refused"
NO_ANSWER = "line_unavailable"


def reply(token: str, messages: Sequence[Json]) -> bool:
    """False if the token has expired or was used, and only a push can reach the shopper.

    When an attempt gets no answer and the next is told that the token is spent, nobody can say whether the first was
    shown. That is False too: we prefer an answer that comes twice to silence.
    """
    for pause in PAUSES:
        time.sleep(pause)
        response = _request("POST", "/v2/bot/message/reply", {"replyToken": token, "messages": messages})
        if response is None or response.status >= 500:
            continue
        if response.status == 400 and "invalid reply token" in _message_of(response):
            return False
        if response.status != 429:
            _raise_unless_ok(response)
            return True
    raise NotSent(NO_ANSWER)


def push(user_id: str, messages: Sequence[Json], name: str) -> None:
    """Each counts against the shop's monthly quota. LINE takes the same messages of one `name` once in 24 hours."""
    # LINE forbids using a key again with other content.
    key = uuid.uuid5(uuid.NAMESPACE_URL, f"{settings().prefix}/{user_id}/{name}/{json.dumps(messages)}")
    body = {"to": user_id, "messages": messages}
    response = _with_retries("POST", "/v2/bot/message/push", body, {"X-Line-Retry-Key": str(key)})
    if response.status != 409:  # An earlier attempt was accepted.
        _raise_unless_ok(response)


def show_loading(user_id: str) -> None:
    """Only a courtesy, so it is tried once and a failure is ignored."""
    _request("POST", "/v2/bot/chat/loading/start", {"chatId": user_id, "loadingSeconds": LOADING_SECONDS})


def link_token(user_id: str) -> str:
    """It works once, for ten minutes, and only for this account."""
    response = _with_retries("POST", f"/v2/bot/user/{user_id}/linkToken")
    _raise_unless_ok(response)
    return str(response.json()["linkToken"])


def content(message_id: str, most_bytes: int) -> tuple[str, bytes] | None:
    """A photo's media type, and its bytes up to one past the limit. None if LINE keeps it no longer."""
    response = _with_retries("GET", f"/v2/bot/message/{message_id}/content", host="api-data.line.me")
    if response.status in (404, 410):
        return None
    _raise_unless_ok(response)
    with response:
        return response.headers.get("Content-Type", "").partition(";")[0], response.read(most_bytes + 1)


def get(path: str) -> Json | None:
    """For `imadoko doctor`. None if there is no such thing."""
    response = _with_retries("GET", path)
    if response.status == 404:
        return None
    _raise_unless_ok(response)
    return dict(response.json())


def reaches_its_webhook() -> bool:
    """LINE sends an empty, signed message to the channel's webhook, and says whether it was taken."""
    response = _request("POST", "/v2/bot/channel/webhook/test", {})
    if response is None:
        raise NotSent(NO_ANSWER)
    _raise_unless_ok(response)
    return bool(response.json().get("success"))


def address_of(host: str) -> str:
    return (settings().line_api_url or f"https://{host}").rstrip("/")


def _with_retries(
    method: str, path: str, body: Json | None = None, headers: dict[str, str] | None = None, host: str = "api.line.me"
) -> urllib3.BaseHTTPResponse:
    for pause in PAUSES:
        time.sleep(pause)
        response = _request(method, path, body, headers, host)
        if response is None or response.status >= 500:
            continue
        if response.status != 429:
            return response
        if "monthly limit" in _message_of(response):  # Only its words tell it from a rate limit.
            raise QuotaSpent(QUOTA_SPENT)  # It may pass: LINE reserves the quota while a broadcast goes out.
    raise NotSent(NO_ANSWER)


def _request(
    method: str, path: str, body: Json | None = None, headers: dict[str, str] | None = None, host: str = "api.line.me"
) -> urllib3.BaseHTTPResponse | None:
    """None if there was no answer."""
    sent = {"Authorization": f"Bearer {ACCESS_TOKEN.value().strip()}", **(headers or {})}
    if body is not None:
        sent["Content-Type"] = "application/json"
    try:
        return urllib3.request(
            method,
            address_of(host) + path,
            body=None if body is None else json.dumps(body, ensure_ascii=False).encode(),
            headers=sent,
            timeout=TIMEOUT,
            retries=False,  # Then no redirect is followed either. The token would go along.
            preload_content=host == "api.line.me",  # A photo is read only up to our limit.
        )
    except urllib3.exceptions.HTTPError:
        return None


def _raise_unless_ok(response: urllib3.BaseHTTPResponse) -> None:
    if response.status in (401, 403):
        raise NotSent(BAD_TOKEN)
    if response.status >= 300:
        raise NotSent(REFUSED)


def _message_of(response: urllib3.BaseHTTPResponse) -> str:
    with suppress(ValueError, KeyError, TypeError):
        return str(response.json()["message"]).lower()
    return ""
