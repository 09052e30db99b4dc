"""The Admin GraphQL API: a token that is renewed, a pace that the cost throttle allows, and retries that are safe.

A query is sent again after any failure. A mutation is sent again only when Shopify has said that it did not run.
"""

import json
import math
import time
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

import urllib3

from functions.connectors.shopify.credentials import Credentials
from functions.connectors.shopify.errors import Denied, NoAnswer, OutOfTime, ShopifyError, TooCostly
from functions.settings import settings

Json = dict[str, Any]

VERSION = "2026-10"
TIMEOUT = urllib3.Timeout(connect=3, read=20)
PAUSES = (0.5, 2, 5)  # Seconds before each new try of a query.
MOST_THROTTLES = 20  # In a row. More means that something else is spending this app's points.
RENEW_SECONDS_EARLY = 300

# An app without level 2 of protected customer data gets null for these, with an error beside the rest of the data.
_PROTECTED = {"email", "shippingAddress"}
_SCANS_TOWN = {"events", "city"}  # This is protected too. A scan does without it, so the shop need not be told.
# So is this, but it cannot be null: a refusal takes the whole order with it, which is then read again without it.
STATUS_PAGE = "order_status_url: statusPageUrl"
_REFUSALS = {
    401: "Shopify refused the app's token. Is the app still installed?",
    402: "The store is frozen until its bill is paid.",
    403: "Shopify has forbidden this app access to the store.",
    404: "Shopify knows no such store. Check `shopify_shop`.",
    423: "Shopify has locked the store.",
}


class _Token(NamedTuple):
    value: str
    renew_at: float


_tokens: dict[tuple[str, Credentials], _Token] = {}  # Kept for as long as the Lambda is warm.


class Admin:
    def __init__(self, credentials: Credentials, seconds: float = math.inf) -> None:
        """No call is begun after `seconds`."""
        self.withheld: set[str] = set()  # Those of the protected fields that Shopify has refused so far.
        self.last_cost = 1  # The points that the last call asked for.
        self._credentials = credentials
        self._url = (settings().shopify_api_url or f"https://{settings().shopify_shop}").rstrip("/")
        self._deadline = time.monotonic() + seconds
        self._ready_at = 0.0
        self._asks_for_the_page = True

    def read(self, query: str, variables: Mapping[str, Any] = {}) -> Json:
        for pause in PAUSES:
            try:
                return self.write(query, variables)
            except NoAnswer:
                self.wait(pause)
        return self.write(query, variables)

    def write(self, mutation: str, variables: Mapping[str, Any]) -> Json:
        for _ in range(MOST_THROTTLES):
            self.wait(self._ready_at - time.monotonic())
            text = mutation if self._asks_for_the_page else mutation.replace(STATUS_PAGE, "")
            response = self._post_with_token(json.dumps({"query": text, "variables": variables}))
            if response.status == 429:
                self._ready_at = time.monotonic() + float(response.headers.get("Retry-After", 1))
                continue
            reply = _as_json(response)
            self._pace(reply.get("extensions", {}).get("cost"))
            if STATUS_PAGE in text and any(map(_is_about_the_page, reply.get("errors", ()))):
                self._asks_for_the_page = False
                continue
            if "THROTTLED" not in map(_code, reply.get("errors", ())):
                return self._data(reply)
            self._ready_at = max(self._ready_at, time.monotonic() + PAUSES[0])
        raise NoAnswer("Shopify kept throttling this app.")

    def wait(self, seconds: float) -> None:
        if time.monotonic() + max(0, seconds) > self._deadline:
            raise OutOfTime("The time for this run is up. The next run goes on from here.")
        if seconds > 0:
            time.sleep(seconds)

    def _pace(self, cost: Json | None) -> None:
        """Put off the next call until the bucket could pay for this one again."""
        if not cost:
            return
        bucket = cost["throttleStatus"]
        self.last_cost = max(1, cost["requestedQueryCost"])
        lacking = min(self.last_cost, bucket["maximumAvailable"]) - bucket["currentlyAvailable"]
        self._ready_at = time.monotonic() + lacking / bucket["restoreRate"]

    def _data(self, reply: Json) -> Json:
        for error in reply.get("errors", ()):
            path = error.get("path") or ()
            if _SCANS_TOWN.issubset(path) or _is_about_the_page(error):
                continue
            if protected := _PROTECTED.intersection(path):
                self.withheld |= protected
            elif _code(error) == "ACCESS_DENIED":
                raise Denied(f"Shopify denied access: {error['message']}")
            elif _code(error) == "MAX_COST_EXCEEDED":
                raise TooCostly("A query costs more than Shopify allows.")
            elif _code(error) == "INTERNAL_SERVER_ERROR":
                raise NoAnswer("Shopify had an internal error.")
            else:  # Its message may quote a variable, such as an address.
                raise ShopifyError(f"Shopify did not take a query ({_code(error)}). Is version {VERSION} retired?")
        return dict(reply["data"])

    def _post_with_token(self, body: str) -> urllib3.BaseHTTPResponse:
        def post() -> urllib3.BaseHTTPResponse:
            headers = {"Content-Type": "application/json", "X-Shopify-Access-Token": self._token()}
            return self._post(f"/admin/api/{VERSION}/graphql.json", body, headers)

        response = post()
        if response.status == 401 and not self._credentials.access_token:
            _tokens.pop((self._url, self._credentials), None)  # A token can be revoked before its time.
            response = post()
        if response.status in _REFUSALS:
            raise Denied(_REFUSALS[response.status])
        return response

    def _token(self) -> str:
        if self._credentials.access_token:
            return self._credentials.access_token
        key = (self._url, self._credentials)
        if key not in _tokens or _tokens[key].renew_at <= time.time():
            _tokens[key] = self._new_token()
        return _tokens[key].value

    def _new_token(self) -> _Token:
        app = self._credentials
        form = {"grant_type": "client_credentials", "client_id": app.client_id, "client_secret": app.client_secret}
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        response = self._post("/admin/oauth/access_token", urlencode(form), headers)
        if b"shop_not_permitted" in response.data:
            raise Denied("Shopify gives no token: the app and the store must be in the same organisation.")
        if response.status in (400, 401):
            raise Denied("Shopify gives no token. Check the client id and secret, and that the app is installed.")
        if response.status in _REFUSALS:
            raise Denied(_REFUSALS[response.status])
        granted = _as_json(response)
        return _Token(granted["access_token"], time.time() + granted["expires_in"] - RENEW_SECONDS_EARLY)

    def _post(self, path: str, body: str, headers: dict[str, str]) -> urllib3.BaseHTTPResponse:
        try:
            # With no retries, no redirect is followed either. The token would go along.
            return urllib3.request("POST", self._url + path, body=body, headers=headers, timeout=TIMEOUT, retries=False)
        except urllib3.exceptions.HTTPError as error:
            raise NoAnswer(f"Shopify did not answer ({type(error).__name__}).") from None


def global_id(kind: str, number: str) -> str:
    return f"gid://shopify/{kind}/{number}"


def number_in(global_id: str) -> str:
    """The id that webhooks and the app proxy use."""
    return global_id.rpartition("/")[2]


def _as_json(response: urllib3.BaseHTTPResponse) -> Json:
    if response.status != 200:
        raise NoAnswer(f"Shopify answered HTTP {response.status}.")
    try:
        return dict(response.json())
    except ValueError:
        raise NoAnswer("Shopify's answer was not JSON.") from None


def _is_about_the_page(error: Json) -> bool:
    return "order_status_url" in (error.get("path") or ())


def _code(error: Json) -> str | None:
    code: str | None = (error.get("extensions") or {}).get("code")
    return code
