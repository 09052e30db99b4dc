"""Serves the stand-in's Messaging API, its page for linking, and a chat page that plays the shopper's phone."""

import json
from contextlib import AbstractContextManager
from functools import partial
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx

from imadoko.cli.local import pages
from imadoko.cli.local.line.platform import Answer, Platform
from imadoko.cli.local.processes import HOST

PAGE = Path(__file__).with_name("phone.html")
USERS = {"1": "U" + "1" * 32, "2": "U" + "2" * 32}


def platform_for(webhook_url: str) -> Platform:
    def post(body: bytes, headers: dict[str, str]) -> int:
        return httpx.post(webhook_url, content=body, headers=headers, timeout=30, trust_env=False).status_code

    return Platform(webhook_url, post)


def serve(platform: Platform, port: int = 0) -> AbstractContextManager[str]:
    return pages.serve(partial(_Handler, platform), port)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, platform: Platform, *connection: Any) -> None:
        self.platform = platform
        super().__init__(*connection)

    def do_GET(self) -> None:
        self._serve()

    def do_POST(self) -> None:
        self._serve()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _serve(self) -> None:
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        origin = f"http://{HOST}:{self.connection.getsockname()[1]}"
        # Another site's page must not chat as a linked shopper, or read what they were told.
        if f"http://{self.headers['Host']}" != origin or self.headers.get("Origin", origin) != origin:
            self._send(Answer(403, f"Open {origin}".encode(), "text/plain"))
        elif url.path.startswith("/v2/"):
            headers = {name.title(): value for name, value in self.headers.items()}
            self._send(self.platform.call(self.command, url.path, headers, json.loads(body or "{}")))
        elif url.path == "/dialog/bot/accountLink":
            self._link(query)
        elif url.path == "/":
            self._send(Answer(200, PAGE.read_bytes(), "text/html; charset=utf-8"))
        elif query.get("user") in USERS:
            self._send(self._as_user(USERS[query["user"]], url.path, body))
        else:
            self._send(Answer(404, {"message": "Not found"}))

    def _link(self, query: dict[str, str]) -> None:
        """LINE would first check which account has opened the page. Here it is always the token's own."""
        event = self.platform.link(query.get("linkToken", ""), query.get("nonce", ""))
        if event is None:
            self._send(Answer(400, b"This link has expired, or was used.", "text/plain"))
            return
        self.platform.deliver(event)
        numbers = {user_id: number for number, user_id in USERS.items()}
        self.send_response(303)
        self.send_header("Location", f"/?user={numbers.get(event['source']['userId'], '1')}")
        self.end_headers()

    def _as_user(self, user_id: str, path: str, body: bytes) -> Answer:
        platform = self.platform
        if (self.command, path) == ("GET", "/chat"):
            state = {"is_loading": user_id in platform.loading, "is_blocked": user_id in platform.blocked}
            return Answer(200, {"messages": platform.chats[user_id], "pushes": platform.pushes, **state})
        events = {
            "/text": lambda: platform.text(user_id, body.decode()),
            "/press": lambda: platform.press(user_id, json.loads(body)),
            "/photo": lambda: platform.photo(user_id, body, self.headers["Content-Type"]),
            "/follow": lambda: platform.follow(user_id),
            "/block": lambda: platform.block(user_id),
        }
        if self.command != "POST" or path not in events:
            return Answer(404, {"message": "Not found"})
        return Answer(platform.deliver(events[path]()), {})

    def _send(self, answer: Answer) -> None:
        body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        self.send_response(answer.status)
        self.send_header("Content-Type", answer.media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
