"""DynamoDB's wire protocol over a dict, for loads at which moto would be all that is measured.

It has only what importing orders and reading them back needs, and refuses the rest.
"""

import json
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]


class Refused(Exception):
    def __init__(self, code: str, **details: Any) -> None:
        self.body = {"__type": code, "message": code, **details}


class Tables:
    def __init__(self) -> None:
        self._partitions: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)

    def serve(self, operation: str, request: Json) -> Json:
        match operation, request:
            case "GetItem", {"TableName": table, "Key": key}:
                return {"Item": item} if (item := self._get(table, key)) else {}
            case "BatchGetItem", {"RequestItems": asked} if sum(len(each["Keys"]) for each in asked.values()) <= 100:
                found = {table: [self._get(table, key) for key in each["Keys"]] for table, each in asked.items()}
                return {"Responses": {table: list(filter(None, items)) for table, items in found.items()}}
            case "Query", {"TableName": table, "KeyConditionExpression": "#key = :key"} if "IndexName" not in request:
                partition = self._partitions.get((table, request["ExpressionAttributeValues"][":key"]["S"]), {})
                return {"Items": [json.loads(item) for _, item in sorted(partition.items())]}
            case "PutItem", _:
                return self._put([request], Refused("ConditionalCheckFailedException"))
            case "UpdateItem", {"Key": {"pk": {"S": "shopify"}}}:  # The sync's position, which one load never reads.
                return {}
            case "TransactWriteItems", {"TransactItems": writes} if len(writes) <= 100:
                lost = Refused("TransactionCanceledException", CancellationReasons=[{"Code": "ConditionalCheckFailed"}])
                return self._put([write["Put"] for write in writes], lost)
        raise Refused("ValidationException")

    def _get(self, table: str, key: Json) -> Json:
        item: Json = json.loads(self._partitions.get((table, key["pk"]["S"]), {}).get(key["sk"]["S"], "{}"))
        return item

    def _put(self, puts: list[Json], lost: Refused) -> Json:
        for put in puts:
            seen = put.get("ExpressionAttributeValues", {}).get(":seen")
            if "ConditionExpression" in put and self._get(put["TableName"], put["Item"]).get("revision") != seen:
                raise lost
        for put in puts:
            item = put["Item"]
            self._partitions[put["TableName"], item["pk"]["S"]][item["sk"]["S"]] = json.dumps(item)
        return {}


@contextmanager
def serving(latency: float = 0) -> Iterator[str]:
    tables, one_at_a_time = Tables(), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            time.sleep(latency)
            try:
                with one_at_a_time:
                    status, reply = 200, tables.serve(self.headers["X-Amz-Target"].partition(".")[2], request)
            except Refused as refusal:
                status, reply = 400, refusal.body
            body = json.dumps(reply).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


if __name__ == "__main__":
    with serving(float(sys.argv[1])) as url:
        print(url, flush=True)
        sys.stdin.read()  # Until whoever started it lets go.
