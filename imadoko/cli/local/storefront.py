"""A shop's page, which `imadoko dev` serves. It plays the shop's part: one script tag, and signed tokens."""

import tomllib
from contextlib import AbstractContextManager
from functools import partial
from html import escape
from http.server import BaseHTTPRequestHandler
from itertools import islice
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

from functions import locales
from functions.aws.tables import BY_PERSON, ORDERS
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import orders
from functions.shop.progress import status_of
from functions.shop.records import Order
from imadoko.cli import demo_shop
from imadoko.cli.local import pages
from imadoko.cli.stack import Stack

PAGE = Path(__file__).with_suffix(".html")
GUEST = "guest"
MAILED_ORDER = demo_shop.ORDERS[0]
ORDERS_SHOWN = 20

_WORDS: dict[str, dict[str, str]] = tomllib.loads(PAGE.with_suffix(".toml").read_text(encoding="utf-8"))


def serve(stack: Stack, port: int, with_demo: bool = True) -> AbstractContextManager[str]:
    """Serve the page on loopback, and give its address. Only `storefront_port` is an origin that the stack allows."""
    return pages.serve(partial(_Handler, stack, with_demo), port)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, stack: Stack, with_demo: bool, *connection: Any) -> None:
        self.stack = stack
        self.with_demo = with_demo
        super().__init__(*connection)

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        customer = query.get("customer", next(iter(demo_shop.CUSTOMERS)) if self.with_demo else GUEST).strip()
        caller = _demo_customer(customer) if self.with_demo else _own_customer(customer)
        language = query.get("lang", self.stack.settings.language)
        origin = f"127.0.0.1:{self.connection.getsockname()[1]}"
        if self.headers["Host"] != origin:
            # `localhost` is not the origin that the stack allows, and another site's name must get no token.
            self._send(307, location=f"http://{origin}/")
        elif not (caller or customer == GUEST) or language not in locales.codes():
            self._send(404, "There is no such customer or language.")
        elif url.path == "/":
            parts = _demo_parts(self.stack, customer, language) if self.with_demo else _own_parts(caller, language)
            self._send(200, _page(self.stack, customer, language, parts), "text/html")
        elif url.path == "/token":
            self._send(200, self.stack.token(caller) if caller else "")
        else:
            self._send(404, "There is no such page.")

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send(self, status: int, body: str = "", kind: str = "text/plain", location: str | None = None) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(body.encode())


def _demo_customer(customer: str) -> Caller | None:
    email = demo_shop.CUSTOMERS.get(customer)
    return Caller(customer_id=customer, email=email) if email else None


def _own_customer(typed: str) -> Caller | None:
    if typed == GUEST:
        return None
    try:
        return Caller(email=typed) if "@" in typed else Caller(customer_id=typed)
    except ValueError:
        return None


def _words(language: str) -> dict[str, str]:
    """The demo's own page is in English for any language that it has no words in."""
    return _WORDS.get(language, _WORDS["en"])


def _own_parts(caller: Caller | None, language: str) -> dict[str, str]:
    """For a stack with the shop's own orders, or none: anyone can be signed in."""
    words = _words(language)
    choices = (
        f'<form><input class="action" name="customer" required aria-label="{words["customer"]}" size="30" '
        f'placeholder="{words["customer"]}"><input type="hidden" name="lang" value="{language}"> '
        f'<button class="action">{words["sign_in"]}</button></form>'
        f'<a href="/?lang={language}" aria-current="{str(not caller).lower()}">{words["guest"]}</a>'
    )
    if not caller:
        return {"choices": choices, "title": words["guest"], "lead": words["own_lead"], "content": ""}
    listed = map(orders.from_item, ORDERS.query(caller.key, index=BY_PERSON, newest_first=True))
    rows = "".join(_row(order, language) for order in islice(filter(None, listed), ORDERS_SHOWN))
    title = escape(f"{words['title']}: {caller.customer_id or caller.email}")
    if not rows:
        return {"choices": choices, "title": title, "lead": words["no_orders"], "content": ""}
    return {"choices": choices, "title": title, "content": f"<ul>{rows}</ul>"}


def _demo_parts(stack: Stack, customer: str, language: str) -> dict[str, str]:
    words = _words(language)
    choices = [
        f'<a href="/?customer={name}&amp;lang={language}" aria-current="{str(name == customer).lower()}">'
        f"{words.get(name, name)}</a>"
        for name in (*demo_shop.CUSTOMERS, GUEST)
    ]
    if customer == GUEST:
        title, lead = words["guest_title"], words["guest_lead"].format(MAILED_ORDER.order_id, MAILED_ORDER.email)
        token = stack.token(Caller(guest_order=MAILED_ORDER.order_id))
        content = f'<a class="action" href="#imadoko={token}">{words["mail"]}</a>'
    else:
        title, lead = words["title"], words["lead"]
        rows = [_row(order, language) for order in demo_shop.ORDERS if order.customer_id == customer]
        content = f"<ul>{''.join(rows)}</ul>"
    return {"choices": "".join(choices), "title": title, "lead": lead, "content": content}


def _page(stack: Stack, customer: str, language: str, parts: dict[str, str]) -> str:
    links = [
        f'<a href="/?customer={quote(customer, safe="")}&amp;lang={code}" lang="{code}">{words["name"]}</a>'
        for code, words in _WORDS.items()
        if code != language
    ]
    return Template(PAGE.read_text(encoding="utf-8")).substitute(
        _words(language) | parts,
        language=language,
        other_languages=" ".join(links),
        shop=escape(stack.settings.shop_name),
        api=escape(stack.api_url),
        customer=quote(customer, safe=""),
    )


def _row(order: Order, language: str) -> str:
    status = status_of(order)
    words, action = _words(language), "cancel" if order.status == "not_shipped" else "where"
    question = words[f"ask_{action}"].format(order.order_id)
    button = f'<button class="action" data-ask="{question}">{words[action]}</button>'
    return (
        f"<li><div><strong>{escape(' · '.join(line.name for line in order.lines))}</strong>"
        f"<p>{order.order_id} · {say(f'order_status.{status}', language)}</p></div>"
        f"{'' if order.status == 'cancelled' else button}</li>"
    )
