"""Shopify's Admin API on loopback. It executes Shopify's own schema, which is in ../shared.

From the schema it takes each type's and field's scopes, and which fields are protected. From the docs it adds tokens
that expire, the limits of paging, and the cost throttle. A connection's cost is its `first` times that of one node.
"""

import gzip
import hmac
import json
import logging
import re
import secrets
import threading
import time
from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache

import graphql
from graphql import GraphQLError, get_named_type, is_leaf_type
from werkzeug.wrappers import Response

from tests.support.loopback import LoopbackServer
from tests.support.shopify_store import DOMAIN, STOREFRONT, Store, number_of, stamp

SCHEMA_FILE = "specs/shopify/admin_2026-10.json.gz"
CLIENT_ID, CLIENT_SECRET = "app-id", "shpss_app-secret"
READS = {"read_orders", "read_customers", "read_fulfillments", "read_products", "read_legal_policies"}
READS |= {"read_online_store_pages", "write_app_proxy"}
WRITES = {"write_orders", "write_returns"}
MAX_COST, MAX_PAGE = 1000, 250


@cache
def load(shared):
    """The schema, and by type or (type, field) the scopes of which one is needed, and the protected fields."""
    document = json.loads(gzip.decompress((shared / SCHEMA_FILE).read_bytes()))["data"]
    scopes, protected = {}, set()
    for kind in document["__schema"]["types"]:
        for key, part in [(kind["name"], kind), *(((kind["name"], f["name"]), f) for f in kind.get("fields") or ())]:
            if named := re.findall(r"`((?:read|write)_\w+)`", (part.get("requiredAccess") or "").partition("Also")[0]):
                scopes[key] = set(named)
            if part is not kind and part.get("protectedContent"):
                protected.add(key)
    return graphql.build_client_schema(document, assume_valid=True), scopes, protected


class Shopify(LoopbackServer):
    """`before(name)` and `after(name)` run around each call, with the name of its first field. Either may change the
    store, or return a Response to send instead. `calls` has those names, and `mutations` those that were carried out.
    """

    def __init__(self, shared):
        self._schema, self._scopes, self._protected = load(shared)
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self._documents = {}
        self._one_at_a_time = threading.Lock()
        super().__init__(self._answer)
        self.reset()

    def reset(self):
        self.store = Store()
        self.apps = {CLIENT_ID: (CLIENT_SECRET, READS | WRITES)}
        self.tokens, self.token_seconds, self.same_organisation = {}, 86_399, True
        self.data_level = 2  # Of protected customer data: 0, 1 or 2.
        self.longest_list = 25_000
        self.bucket, self.restore_rate, self._available, self._refilled = 2000, 10**7, 2000, time.monotonic()
        self.calls, self.mutations, self.counts = [], [], Counter()
        self.before = self.after = lambda name: None

    def _answer(self, request):
        with self._one_at_a_time:
            if (request.method, request.path) == ("POST", "/admin/oauth/access_token"):
                return self._grant(request.form)
            if (request.method, request.path) != ("POST", "/admin/api/2026-10/graphql.json"):
                return _json({"errors": "Not Found"}, 404)
            client_id, expires_at = self.tokens.get(request.headers.get("X-Shopify-Access-Token"), (None, 0))
            if expires_at <= time.time() or client_id not in self.apps:
                self.counts["unauthorized"] += 1
                return _json({"errors": "[API] Invalid API key or access token"}, 401)
            return self._run(request.json["query"], request.json.get("variables") or {}, self.apps[client_id][1])

    def _grant(self, form):
        secret, scopes = self.apps.get(form.get("client_id"), (None, None))
        if form.get("grant_type") != "client_credentials" or not secret or form.get("client_secret") != secret:
            return _json({"error": "invalid_client"}, 400)
        if not self.same_organisation:
            return _json({"error": "shop_not_permitted"}, 400)
        token = secrets.token_hex(16)
        self.tokens[token] = (form["client_id"], time.time() + self.token_seconds)
        self.counts["tokens"] += 1
        return _json({"access_token": token, "scope": ",".join(scopes), "expires_in": self.token_seconds})

    def _run(self, text, variables, scopes):
        if text not in self._documents:
            document = graphql.parse(text)
            if faults := graphql.validate(self._schema, document):
                return _json({"errors": [fault.formatted for fault in faults]})
            self._documents[text] = document
        [operation] = self._documents[text].definitions
        name = operation.selection_set.selections[0].name.value
        self.calls.append(name)
        if response := self.before(name):
            return response

        is_mutation = operation.operation is graphql.OperationType.MUTATION
        requested = 10 if is_mutation else self._cost(operation, self._schema.query_type, variables)
        now = time.monotonic()
        self._available = min(self.bucket, self._available + (now - self._refilled) * self.restore_rate)
        self._refilled = now
        if requested > min(MAX_COST, self._available):
            code = "MAX_COST_EXCEEDED" if requested > MAX_COST else "THROTTLED"
            self.counts[code] += 1
            return self._reply({"errors": [{"message": code, "extensions": {"code": code}}]}, requested, None)

        call = {"scopes": scopes | {scope.replace("write_", "read_") for scope in scopes}, "objects": 0}
        result = graphql.execute_sync(
            self._schema, self._documents[text], None, call, variables, field_resolver=self._resolve
        )
        for error in result.errors or ():  # A fault in this mock must not pass for one of Shopify's.
            if error.original_error and not isinstance(error.original_error, GraphQLError):
                raise error.original_error
        actual = 10 if is_mutation else min(requested, call["objects"])
        self._available -= actual
        self.counts["points"] += actual
        return self.after(name) or self._reply(result.formatted, requested, actual)

    def _reply(self, body, requested, actual):
        bucket = {"maximumAvailable": self.bucket, "currentlyAvailable": int(self._available)}
        cost = {"requestedQueryCost": requested, "actualQueryCost": actual}
        cost["throttleStatus"] = bucket | {"restoreRate": self.restore_rate}
        return _json(body | {"extensions": {"cost": cost}})

    def _cost(self, node, kind, variables):
        total = 0
        for selection in node.selection_set.selections:
            if isinstance(selection, graphql.InlineFragmentNode):
                total += self._cost(selection, self._schema.get_type(selection.type_condition.name.value), variables)
            elif selection.selection_set and selection.name.value != "pageInfo":
                returned = get_named_type(kind.fields[selection.name.value].type)
                given = {
                    each.name.value: graphql.value_from_ast_untyped(each.value, variables)
                    for each in selection.arguments or ()
                }
                inner = self._cost(selection, returned, variables)
                if returned.name.endswith("Connection"):
                    total += 2 + given.get("first", 0) * inner
                else:
                    total += (1 + inner) * len(given.get("ids", [None]))
        return total

    def _resolve(self, source, info, **arguments):
        name, parent, returned = info.field_name, info.parent_type.name, get_named_type(info.return_type)
        for needed in (self._scopes.get((parent, name)), self._scopes.get(returned.name), self._scopes.get(parent)):
            if needed and needed.isdisjoint(info.context["scopes"]):
                raise _denied(f"Access denied for {name} field. Required access: `{min(needed)}` access scope.")
        if self.data_level < 1 and "Order" in (parent, returned.name.removesuffix("Connection")):
            raise _denied("This app is not approved to access the Order object.")
        if self.data_level < 2 and (parent, name) in self._protected:
            raise _denied(f"This app is not approved to use the {name} field.")

        if parent == "Mutation":
            self.mutations.append(name)
            return getattr(self.store, name)(**arguments)
        value = self._root(name, arguments, info.context["scopes"]) if parent == "QueryRoot" else source.get(name)
        if returned.name.endswith("Connection"):
            return self._page(value, arguments)
        if value is not None and not is_leaf_type(returned) and name != "pageInfo":
            info.context["objects"] += len(value) if isinstance(value, list) else 1
        return value[: arguments["first"]] if "first" in arguments else value

    def _root(self, name, arguments, scopes):
        store = self.store
        oldest = "" if "read_all_orders" in scopes else stamp(days=60)

        def shown(node_id):
            node = store.nodes.get(node_id)
            if node and node["__typename"] == "OrderCancelJobResult":
                store.advance(node)
            return None if node and node["__typename"] == "Order" and node["createdAt"] < oldest else node

        match name:
            case "node" | "order":
                return shown(arguments["id"])
            case "nodes":
                return [shown(each) for each in arguments["ids"][:MAX_PAGE]]
            case "orders" | "ordersCount":
                since = re.fullmatch(r"updated_at:>='(.+)'", arguments.get("query") or "updated_at:>='0'")[1]
                listed = self.orders_by_time()
                first = bisect_left(listed, since, key=lambda order: order["updatedAt"])
                listed = listed[first:] if not oldest else [each for each in listed[first:] if shown(each["id"])]
                return listed if name == "orders" else {"count": len(listed)}
            case "products":
                after = int(re.fullmatch(r"id:>(\d+)", arguments.get("query") or "id:>0")[1])
                return [each for each in store.products if int(number_of(each)) > after]
            case "returnableFulfillments":
                return store.returnable(store.nodes[arguments["orderId"]])
        shop = {"name": "Mugs", "myshopifyDomain": DOMAIN, "currencyCode": "JPY", "shopPolicies": store.policies}
        return {
            "shop": shop | {"primaryDomain": {"url": STOREFRONT}},
            "onlineStore": {"passwordProtection": {"enabled": store.has_password}},
            "currentAppInstallation": {"accessScopes": [{"handle": each} for each in scopes]},
            "webhookSubscriptions": store.subscriptions,
            "pages": store.pages,
        }[name]

    def orders_by_time(self):
        return sorted(self.store.orders, key=_place)

    def _page(self, nodes, arguments):
        """A cursor among orders is a place in their sort, as Shopify's is, so that one which moves shifts no other."""
        if not 0 < arguments.get("first", 0) <= MAX_PAGE:
            raise GraphQLError(f"you must provide one of first or last, of at most {MAX_PAGE}")
        depth, place = json.loads(arguments.get("after") or "[0, null]")
        if depth >= self.longest_list:
            raise GraphQLError("Platform limit for pagination (25000 objects) exceeded.")
        start = bisect_right(nodes, tuple(place), key=_place) if place else depth
        page = nodes[start : start + arguments["first"]]
        place = _place(page[-1]) if page and page[-1].get("__typename") == "Order" else None
        info = {"hasNextPage": start + len(page) < len(nodes), "endCursor": json.dumps([depth + len(page), place])}
        return {"nodes": page, "pageInfo": info}


def _place(order):
    return order["updatedAt"], order["id"]


def _denied(message):
    return GraphQLError(message, extensions={"code": "ACCESS_DENIED"})


def _json(body, status=200):
    return Response(json.dumps(body), status, content_type="application/json")


def proxied(customer="", secret=CLIENT_SECRET, **changes):
    """The query that the app proxy adds, with each name's values."""
    query = {"shop": DOMAIN, "logged_in_customer_id": customer, "path_prefix": "/apps/imadoko"}
    query |= {"timestamp": str(int(time.time()))} | changes
    listed = {name: value if isinstance(value, list) else [value] for name, value in query.items() if value is not None}
    message = "".join(sorted(f"{name}={','.join(values)}" for name, values in listed.items()))
    return listed | {"signature": [hmac.new(secret.encode(), message.encode(), "sha256").hexdigest()]}
