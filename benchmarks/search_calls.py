"""One tool's handler in a process of its own, as in a new Lambda. Prints how long each call took."""

import json
import sys
import time

from functions import tools
from functions.aws import clients
from functions.handlers.tool import serve

if __name__ == "__main__":
    clients.client("dynamodb")  # Every tool pays for this alike.
    milliseconds = []
    for arguments in json.loads(sys.argv[2]):
        start = time.perf_counter()
        reply = serve(tools.load(sys.argv[1]), {"caller": {"customer_id": "C001"}, "arguments": arguments})
        milliseconds.append((time.perf_counter() - start) * 1000)
        assert "value" in reply, reply
    print(json.dumps(milliseconds))
