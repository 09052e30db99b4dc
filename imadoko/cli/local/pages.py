"""Serving a page of the local stack on loopback, in a thread of this process."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from imadoko.cli.local.processes import HOST


@contextmanager
def serve(handler: Callable[..., BaseHTTPRequestHandler], port: int) -> Iterator[str]:
    """Gives the address."""
    with ThreadingHTTPServer((HOST, port), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}"
        finally:
            server.shutdown()
