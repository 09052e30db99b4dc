"""What a browser asks for without a token: CORS preflights, the chat widget, the desk, and the small pages."""

import base64
import gzip
import hashlib
import re
from functools import lru_cache
from typing import Any

import brotli

from agent.tool import Access
from functions import locales
from functions.handlers.gateway import ApiError, Event, cors_headers, error_response, header
from functions.handlers.web import desk_page, small_pages, widget_script
from functions.handlers.web.page import Page

ACCESS: tuple[Access, ...] = ()

_ENCODING = r"\b(br|gzip)\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, Mcp-Protocol-Version, Mcp-Method, Mcp-Name"
    ),
    "Access-Control-Max-Age": "7200",
}
_SCRIPT = {
    "Content-Type": "text/javascript; charset=utf-8",  # Or a Shift_JIS page would read it as Shift_JIS.
    "Cache-Control": "public, max-age=3600, stale-while-revalidate=86400",
    "Vary": "Accept-Encoding, Origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "cross-origin",
}
_TRANSLATION = _SCRIPT | {
    "Content-Type": "application/json",
    "Vary": "Accept-Encoding",
    "Access-Control-Allow-Origin": "*",  # Like the script itself, its words are public.
}
_PAGE = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def handler(event: Event, context: Any) -> dict[str, Any]:
    if event["httpMethod"] == "OPTIONS":
        return {"statusCode": 204, "headers": cors_headers(event) | _PREFLIGHT, "body": ""}
    if event["path"].endswith("/widget.js"):  # A custom domain may put a base path before it.
        return _widget(event)
    if page := _page_at(event["path"].rstrip("/")):
        return _file(event, page.html, _PAGE | {"Content-Security-Policy": page.policy})
    return error_response(event, ApiError(404, "not_found", "There is no such route."))


def _widget(event: Event) -> dict[str, Any]:
    code = (event.get("queryStringParameters") or {}).get("words")
    if code is None:
        return _file(event, widget_script.text(), cors_headers(event) | _SCRIPT)
    if code not in locales.codes():
        return error_response(event, ApiError(404, "not_found", "There is no such language."))
    return _file(event, widget_script.translation(code), _TRANSLATION)


def _page_at(path: str) -> Page | None:
    if path.endswith("/desk"):
        return desk_page.page()
    for route in small_pages.SCRIPTS:
        if path.endswith(route):
            return small_pages.page(route)
    return None


def _file(event: Event, text: str, its_headers: dict[str, str]) -> dict[str, Any]:
    body = text.encode()
    version = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
    headers = its_headers | {"ETag": f"W/{version}"}
    if version in (header(event, "If-None-Match") or ""):
        return {"statusCode": 304, "headers": headers, "body": ""}
    if accepted := re.findall(_ENCODING, header(event, "Accept-Encoding") or ""):
        encoding = "br" if "br" in accepted else "gzip"
        body, headers["Content-Encoding"] = _compressed(body, encoding), encoding
    return {"statusCode": 200, "headers": headers, "body": base64.b64encode(body).decode(), "isBase64Encoded": True}


@lru_cache(maxsize=16)
def _compressed(body: bytes, encoding: str) -> bytes:
    """Brotli is a tenth smaller than gzip, and every page of the shop loads the widget. It is slow, so it is kept."""
    return bytes(brotli.compress(body, quality=10)) if encoding == "br" else gzip.compress(body)
