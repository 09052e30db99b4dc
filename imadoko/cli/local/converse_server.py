"""A Converse endpoint on loopback. It refuses what Bedrock refuses, and leaves the rest to a `respond` function."""

import json
import re
import socket
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import unquote

from imadoko.cli.local import converse_rules
from imadoko.cli.local.converse_request import Request
from imadoko.cli.local.converse_rules import Refusal


@dataclass(frozen=True)
class Raw:
    """Any reply but a well-formed 200. A body of bytes or text is sent as it is, anything else as JSON."""

    status: int
    body: Any
    error_type: str | None = None


Respond = Callable[[str, Request], dict[str, Any] | Raw]


class ConverseServer:
    def __init__(self, respond: Respond) -> None:
        self.respond = respond
        self._http = _Server(self)
        self._thread = threading.Thread(target=self._http.serve_until_closed, name="converse", daemon=True)
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._http.closing = True
        socket.create_connection(("127.0.0.1", self._http.server_port)).close()  # Wakes the thread from accept().
        self._thread.join()
        self._http.server_close()
        for connection in list(self._http.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def answer(self, path: str, headers: Mapping[str, str], body: bytes) -> Raw:
        route = re.fullmatch("/model/([^/]+)/converse", path)
        if not route:
            return Raw(404, {"message": "Only Converse is served here."}, "UnknownOperationException")
        try:
            request = converse_rules.parse(body)
        except ValueError as error:
            return self.refuse(Refusal("valid_json", f"The request body is not valid JSON: {error}"))
        model_id = unquote(route[1])
        refusal = converse_rules.first_broken(model_id, request)
        if refusal:
            return self.refuse(refusal)
        reply = self.respond(model_id, request)
        return reply if isinstance(reply, Raw) else Raw(200, reply)

    def refuse(self, refusal: Refusal) -> Raw:
        return Raw(400, {"message": refusal.message}, "ValidationException")


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, converse: ConverseServer) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.converse = converse
        self.closing = False
        self.connections: set[socket.socket] = set()

    def serve_until_closed(self) -> None:
        while not self.closing:
            self.handle_request()

    def process_request(self, request: Any, client_address: Any) -> None:
        self.connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self.connections.discard(request)
        super().close_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A client that has timed out hangs up.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        try:
            reply = self.server.converse.answer(self.path, headers, request)
        except Exception as error:
            traceback.print_exc()
            reply = Raw(500, {"message": f"The local model failed: {error!r}"}, "InternalServerException")
        body = reply.body if isinstance(reply.body, bytes | str) else json.dumps(reply.body)
        data = body if isinstance(body, bytes) else body.encode()
        self.send_response(reply.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if reply.error_type:
            self.send_header("x-amzn-ErrorType", reply.error_type)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass
