"""moto on loopback, with what it lacks: tool Lambdas that run their real handler, atomic writes, and faults."""

import base64
import copy
import json
import re
import threading
from collections import defaultdict
from importlib import import_module
from io import BytesIO

from moto.core import DEFAULT_ACCOUNT_ID
from moto.core.exceptions import ServiceException
from moto.core.utils import camelcase_to_underscores
from moto.dynamodb.models import DynamoDBBackend, dynamodb_backends
from moto.dynamodb.models.dynamo_type import DynamoType
from moto.dynamodb.models.table import Table
from moto.dynamodb.responses import DynamoHandler
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Request, Response

from functions import tools
from functions.aws.tables import from_wire, to_wire
from functions.handlers.tool import serve
from tests.support.gateway import lambda_context
from tests.support.wsgi import Server

REGION = "ap-northeast-1"
ON_ITEMS = ("GetItem", "PutItem", "UpdateItem", "DeleteItem", "Query", "Scan", "BatchGetItem", "TransactWriteItems")


def aws_error(status, code):
    body = json.dumps({"__type": code, "message": "A fault that the test asked for."})
    return Response(body, status, {"x-amzn-ErrorType": code}, content_type="application/json")


def _share_items_until_they_change():
    """moto copies every item of a table for each write of a transaction, so a long test takes quadratic time.

    Only an update changes an item in place. Once that works on a copy of its own, tables can share their items.
    """
    update_item = DynamoDBBackend.update_item

    def update_a_copy(backend, table_name, key, *arguments, **named):
        if item := backend.get_item(table_name, key):
            backend.get_table(table_name).items[item.hash_key][item.range_key] = copy.deepcopy(item)
        return update_item(backend, table_name, key, *arguments, **named)

    def copy_of(table, memo):
        twin = copy.copy(table)
        twin.items = _copy_of_items(table.items)
        return twin

    DynamoDBBackend.update_item, Table.__deepcopy__ = update_a_copy, copy_of


def _copy_of_items(items):
    return defaultdict(dict, {partition: dict(by_sort_key) for partition, by_sort_key in items.items()})


_share_items_until_they_change()


def _answer_directly(operation, body):
    """moto's own logic, without the general parser and serializer in which it spends most of a call.

    None for an error, which has changed nothing and is left to those to word.
    """

    def with_bytes(value):
        return {"B": base64.b64decode(value["B"])} if isinstance(value.get("B"), str) else value

    if operation not in ON_ITEMS:
        return None
    handler = DynamoHandler()
    handler.current_account, handler.region = DEFAULT_ACCOUNT_ID, REGION
    handler.body = handler.params = json.loads(body, object_hook=with_bytes)
    try:
        result = getattr(handler, camelcase_to_underscores(operation))().result
    except (HTTPException, ServiceException):
        return None
    return json.dumps(result, default=lambda binary: base64.b64encode(binary).decode()).encode()


class MockAws:
    """`invocations` lists (tool name, event). `lambdas[name]` replaces a tool's Lambda with a function of the event,
    which returns a payload or a Response. `intercept(operation, body)` may return a Response in DynamoDB's place.
    For a Lambda behind a route, as LINE's worker calls, `lambdas[name]` is given a function that runs the real one.
    """

    def __init__(self):
        self._moto = DomainDispatcherApplication(create_backend_app)
        self._dynamodb = create_backend_app("dynamodb")  # The dispatcher would try every service at each request.
        self._one_at_a_time = threading.RLock()
        self._server = Server(self._serve)
        self.url = f"http://127.0.0.1:{self._server.port}"
        self.released = threading.Event()
        self.reset()
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def reset(self):
        self.released.set()  # Lets go of whatever a test left hanging.
        self.released = threading.Event()
        self.invocations, self.operations, self.lambdas = [], [], {}
        self.intercept = lambda operation, body: None

    def stop(self):
        self.released.set()
        self._server.shutdown()

    @property
    def invoked(self):
        return [name for name, _ in self.invocations]

    def items(self, short_name=""):
        """Everything in one table, or in all."""
        tables = [table for name, table in self._tables().items() if name.endswith(short_name)]
        return [from_wire(item.to_json()["Attributes"]) for table in tables for item in table.all_items()]

    def add(self, table, item, sort_keys):
        """Copies of an item under many sort keys, far faster than through the API."""
        stored = self._tables()[table.name]
        original = stored.put_item(to_wire(item))
        partition = stored.items[original.hash_key]
        del partition[original.range_key]
        for sort_key in sort_keys:
            twin = copy.copy(original)
            twin.range_key = DynamoType({"S": sort_key})
            twin.attrs = copy.copy(original.attrs)
            dict.update(twin.attrs, sk=twin.range_key)
            partition[twin.range_key] = twin

    def snapshot(self):
        return {name: _copy_of_items(table.items) for name, table in self._tables().items()}

    def restore(self, snapshot):
        with self._one_at_a_time:
            for name, items in snapshot.items():
                self._tables()[name].items = _copy_of_items(items)

    def _tables(self):
        return dynamodb_backends[DEFAULT_ACCOUNT_ID][REGION].tables

    def _serve(self, environ, start_response):
        request = Request(environ)
        if function := re.fullmatch(r"/2015-03-31/functions/imadoko-\w+-tool-(\w+)/invocations", request.path):
            return self._invoke(function[1], json.loads(request.data))(environ, start_response)
        if function := re.fullmatch(
            r".*/functions/imadoko-\w+-(orchestrator|approvals|photos|escalations)/invocations", request.path
        ):
            return self._invoke_route(function[1], json.loads(request.data))(environ, start_response)
        service, _, operation = request.headers.get("X-Amz-Target", "").partition(".")
        if not service.startswith("DynamoDB_"):
            return self._moto(environ, start_response)
        body = request.get_data()
        self.operations.append(operation)
        if response := self.intercept(operation, json.loads(body)):
            return response(environ, start_response)
        with self._one_at_a_time:  # moto checks a condition and writes in two steps.
            if answer := _answer_directly(operation, body):
                start_response("200 OK", [("Content-Type", "application/x-amz-json-1.0")])
                return [answer]
            return list(self._dynamodb(environ | {"wsgi.input": BytesIO(body)}, start_response))

    def _invoke(self, name, event):
        self.invocations.append((name, event))
        result = self.lambdas[name](event) if name in self.lambdas else serve(tools.load(name), event)
        return result if isinstance(result, Response) else Response(json.dumps(result))

    def _invoke_route(self, name, event):
        def run():
            module = f"functions.handlers.{name}"
            return import_module(module).handler(event, lambda_context())

        result = self.lambdas[name](run) if name in self.lambdas else run()
        return result if isinstance(result, Response) else Response(json.dumps(result))
