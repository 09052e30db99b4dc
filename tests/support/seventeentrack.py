"""17TRACK's /register on loopback, as its Tracking API 2.2 reference and its table of error codes describe it."""

import json
import re

from werkzeug.wrappers import Response

from tests.support.loopback import LoopbackServer

CARRIERS = {100062, 100040, 10021}


class SeventeenTrack(LoopbackServer):
    """`registered` holds (number, carrier), and `calls` each body. `faults` are HTTP statuses to answer first."""

    def __init__(self, key):
        self.key, self.quota = key, 100
        self.registered, self.calls, self.faults = [], [], []
        super().__init__(self._answer, "/track/v2.2", threaded=False)

    def _answer(self, request):
        if (request.method, request.path) != ("POST", "/track/v2.2/register"):
            return Response(status=404)
        self.calls.append(request.json)
        if self.faults:
            return Response(status=self.faults.pop(0))
        if request.headers.get("17token") != self.key:
            return _json({"errors": [{"code": -18010002, "message": "Invalid security key."}]}, 401)
        if len(request.json) > 40:
            return _json({"errors": [{"code": -18010014, "message": "Too many numbers."}]})
        data = {"accepted": [], "rejected": []}
        for entry in request.json:
            if code := self._refusal(entry["number"], entry["carrier"]):
                data["rejected"].append(entry | {"error": {"code": code, "message": f"Not {entry['number']}."}})
            else:
                self.registered.append((entry["number"], entry["carrier"]))
                data["accepted"].append(entry | {"origin": 2})
        return _json(data)

    def _refusal(self, number, carrier):
        if not re.fullmatch(r"[A-Za-z0-9-]{5,50}", number):
            return -18010012
        if carrier not in CARRIERS:
            return -18019903
        if (number, carrier) in self.registered:
            return -18019901
        return -18019908 if len(self.registered) >= self.quota else None


def _json(data, status=200):
    return Response(json.dumps({"code": 0, "data": data}), status, content_type="application/json")
