"""A mock's HTTP server, on a free port of this machine for as long as its `with` block lasts."""

import threading

from werkzeug.serving import make_server
from werkzeug.wrappers import Request


class LoopbackServer:
    def __init__(self, answer, path="", *, threaded=True):
        self._server = make_server("127.0.0.1", 0, Request.application(answer), threaded=threaded)
        self.url = f"http://127.0.0.1:{self._server.port}{path}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
