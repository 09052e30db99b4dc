"""What LINE does for one official account: it signs events, takes messages, and keeps its tokens' rules."""

import json
import re
import secrets
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from functions.channels.line.secrets import ACCESS_TOKEN, CHANNEL_SECRET
from functions.handlers.line_webhook import signature_of

Json = dict[str, Any]

ACCOUNT = "U" + "0" * 32
REPLY_SECONDS = 60
LINK_SECONDS = 600
FREE_PUSHES = 200  # Those of LINE's free plan in Japan.


class Answer(NamedTuple):
    status: int
    body: Json | bytes
    media_type: str = "application/json"


class _Token(NamedTuple):
    user_id: str
    until: float


Post = Callable[[bytes, dict[str, str]], int]
"""Sends a body and headers to the webhook, and gives the status."""


class Platform:
    def __init__(self, webhook_url: str, post: Post) -> None:
        self.webhook_url = webhook_url
        self.chats: dict[str, list[Json]] = defaultdict(list)  # By user: each message, with `by` user, reply or push.
        self.loading: set[str] = set()
        self.blocked: set[str] = set()
        self.quota, self.pushes = FREE_PUSHES, 0
        self.reply_tokens: dict[str, _Token] = {}
        self.link_tokens: dict[str, _Token] = {}
        self.photos: dict[str, Answer] = {}
        self._retry_keys: set[str] = set()
        self._post = post
        self._one_at_a_time = threading.Lock()

    # What a user does. Each gives the event, for `deliver`.

    def text(self, user_id: str, text: str) -> Json:
        self.chats[user_id].append({"by": "user", "type": "text", "text": text})
        return self.event(user_id, "message", message=_message("text", text=text))

    def photo(self, user_id: str, picture: bytes, media_type: str = "image/jpeg") -> Json:
        message = _message("image", contentProvider={"type": "line"})
        self.photos[message["id"]] = Answer(200, picture, media_type)
        self.chats[user_id].append({"by": "user", "type": "text", "text": "🖼"})
        return self.event(user_id, "message", message=message)

    def press(self, user_id: str, action: Json) -> Json:
        if action["type"] == "message":
            return self.text(user_id, action["text"])
        if "displayText" in action:
            self.chats[user_id].append({"by": "user", "type": "text", "text": action["displayText"]})
        return self.event(user_id, "postback", postback={"data": action["data"]})

    def follow(self, user_id: str) -> Json:
        was_blocked = user_id in self.blocked
        self.blocked.discard(user_id)
        return self.event(user_id, "follow", follow={"isUnblocked": was_blocked})

    def block(self, user_id: str) -> Json:
        self.blocked.add(user_id)
        event = self.event(user_id, "unfollow")
        del event["replyToken"]
        return event

    def link(self, link_token: str, nonce: str, opened_by: str | None = None) -> Json | None:
        """LINE's page for linking. An expired or used token brings no event, and another account's a failed one."""
        token = self.link_tokens.pop(link_token, None)
        if token is None or token.until < time.time():
            return None
        event = self.event(token.user_id, "accountLink", link={"result": "ok", "nonce": nonce})
        if opened_by not in (None, token.user_id):
            del event["source"], event["replyToken"]
            event["link"]["result"] = "failed"
        return event

    def event(self, user_id: str, kind: str, **fields: Any) -> Json:
        reply_token = secrets.token_hex(16)
        self.reply_tokens[reply_token] = _Token(user_id, time.time() + REPLY_SECONDS)
        return {
            "type": kind,
            "mode": "active",
            "timestamp": time.time_ns() // 1_000_000,
            "webhookEventId": secrets.token_hex(13).upper(),
            "deliveryContext": {"isRedelivery": False},
            "source": {"type": "user", "userId": user_id},
            "replyToken": reply_token,
            **fields,
        }

    def deliver(self, *events: Json) -> int:
        body = json.dumps({"destination": ACCOUNT, "events": events}, ensure_ascii=False).encode()
        signature = signature_of(body, self.channel_secret())
        return self._post(body, {"Content-Type": "application/json; charset=utf-8", "x-line-signature": signature})

    def channel_secret(self) -> str:
        return CHANNEL_SECRET.value()

    def access_token(self) -> str:
        return ACCESS_TOKEN.value()

    # The Messaging API.

    def call(self, method: str, path: str, headers: Mapping[str, str], body: Json) -> Answer:
        if headers.get("Authorization") != f"Bearer {self.access_token()}":
            return _error(401, "Authentication failed")
        if (method, path) == ("POST", "/v2/bot/channel/webhook/test"):
            status = self.deliver()
            now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
            facts = {"timestamp": now, "statusCode": status, "reason": "OK" if status == 200 else "ERROR_STATUS_CODE"}
            return Answer(200, {"success": status == 200, "detail": str(status), **facts})
        with self._one_at_a_time:
            return self._get(path) if method == "GET" else self._take(path, headers.get("X-Line-Retry-Key"), body)

    def _get(self, path: str) -> Answer:
        if content := re.fullmatch(r"/v2/bot/message/(\w+)/content", path):
            return self.photos.get(content[1], _error(404, "Not found"))
        account = {"userId": ACCOUNT, "basicId": "@local", "displayName": "a stand-in for LINE"}
        facts: dict[str, Json] = {
            "/v2/bot/info": account | {"chatMode": "bot", "markAsReadMode": "auto"},
            "/v2/bot/channel/webhook/endpoint": {"endpoint": self.webhook_url, "active": True},
            "/v2/bot/message/quota": {"type": "limited", "value": self.quota},
            "/v2/bot/message/quota/consumption": {"totalUsage": self.pushes},
        }
        return Answer(200, facts[path]) if path in facts else _error(404, "Not found")

    def _take(self, path: str, retry_key: str | None, body: Json) -> Answer:
        if path == "/v2/bot/message/reply":
            token = self.reply_tokens.pop(body["replyToken"], None)
            if token is None or token.until < time.time():
                return _error(400, "Invalid reply token")
            return self._show(token.user_id, "reply", body["messages"])
        if path == "/v2/bot/message/push":
            return self._push(retry_key, body)
        if path == "/v2/bot/chat/loading/start":
            self.loading.add(body["chatId"])
            return Answer(202, {})
        if user := re.fullmatch(r"/v2/bot/user/(\w+)/linkToken", path):
            link_token = secrets.token_urlsafe(24)
            self.link_tokens[link_token] = _Token(user[1], time.time() + LINK_SECONDS)
            return Answer(200, {"linkToken": link_token})
        return _error(404, "Not found")

    def _push(self, retry_key: str | None, body: Json) -> Answer:
        if retry_key in self._retry_keys:
            return _error(409, "The retry key is already accepted")
        if self.pushes >= self.quota:
            return _error(429, "You have reached your monthly limit.")
        self.pushes += 1
        if retry_key:
            self._retry_keys.add(retry_key)
        return self._show(body["to"], "push", body["messages"])

    def _show(self, user_id: str, by: str, messages: list[Json]) -> Answer:
        self.loading.discard(user_id)
        if user_id not in self.blocked:  # LINE answers 200 all the same.
            self.chats[user_id] += [message | {"by": by} for message in messages]
        return Answer(200, {"sentMessages": [{"id": _new_id()} for _ in messages]})


def _message(kind: str, **fields: Any) -> Json:
    return {"type": kind, "id": _new_id(), "quoteToken": secrets.token_hex(16), **fields}


def _new_id() -> str:
    return str(10**17 + secrets.randbelow(10**17))


def _error(status: int, message: str) -> Answer:
    return Answer(status, {"message": message})
