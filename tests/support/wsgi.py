"""A WSGI server that keeps its connections open. With werkzeug's, each call costs a connection and a thread."""

import socket
import socketserver
import sys
from contextlib import suppress
from io import BytesIO
from urllib.parse import unquote


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, application):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.application = application
        self.port = self.server_address[1]


class _Connection(socketserver.StreamRequestHandler):
    def handle(self):
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(ConnectionError):  # The client has stopped waiting.
            while request_line := self.rfile.readline():
                self._answer(self._read(*request_line.decode("latin-1").split()))

    def _read(self, method, target, protocol):
        path, _, query = target.partition("?")
        environ = {
            "REQUEST_METHOD": method,
            "RAW_URI": target,
            "PATH_INFO": unquote(path, "latin-1"),
            "QUERY_STRING": query,
            "SERVER_PROTOCOL": protocol,
            "SERVER_NAME": "127.0.0.1",
            "SERVER_PORT": str(self.server.port),
            "wsgi.url_scheme": "http",
            "wsgi.errors": sys.stderr,
        }
        while line := self.rfile.readline().decode("latin-1").strip():
            name, _, value = line.partition(":")
            name = name.upper().replace("-", "_")
            environ[name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"] = value.strip()
        if environ.get("HTTP_EXPECT") == "100-continue":
            self.wfile.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        return environ | {"wsgi.input": BytesIO(self.rfile.read(int(environ.get("CONTENT_LENGTH", 0))))}

    def _answer(self, environ):
        head = []

        def start_response(status, headers):
            head.extend([f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers)])

        body = b"".join(self.server.application(environ, start_response))
        if not any(line.lower().startswith("content-length:") for line in head):
            head.append(f"Content-Length: {len(body)}")
        self.wfile.write("\r\n".join([*head, "", ""]).encode("latin-1") + body)
