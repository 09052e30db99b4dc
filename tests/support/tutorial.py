"""The tools that the docs show, and a mock of the outside services that they call."""

import json
import re
import threading
from contextlib import contextmanager
from pathlib import Path

from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

DOCS = Path(__file__).parents[2] / "docs"
KEY = "k3y-of-the-outside-api"
ORDER = {
    "number": "A1001",
    "customer_id": "C001",
    "state": "fulfilled",
    "items": [{"title": "From the API", "quantity": 1}],
    "shipments": [{"carrier": "demo-express", "tracking": "DEMO-001"}],
}


@Request.application
def outside(request):
    if KEY not in (request.args.get("appid"), request.authorization and request.authorization.token):
        return Response(status=401)
    if (request.args.get("q"), request.args.get("units")) == ("Sapporo", "metric"):
        return Response(json.dumps({"weather": [{"description": "light snow"}], "main": {"temp": -2.5}, "id": 1}))
    return Response(json.dumps(ORDER)) if request.path == "/A1001" else Response(status=404)


@contextmanager
def outside_services():
    server = make_server("127.0.0.1", 0, outside)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


def documented_tool(name):
    page = (DOCS / "own-tool.md").read_text(encoding="utf-8")
    (code,) = re.findall(rf"```python\n# shop/tools/{name}\.py\n(.*?)```", page, re.DOTALL)
    return code
