"""The API's OpenAPI document, from the routes' own types: `python -m imadoko.cli.openapi > docs/openapi.json`."""

import json
from typing import Any, get_args

from functions.handlers import approvals, guest_codes, guest_tokens, line_webhook, orchestrator, photos, visitor_tokens
from functions.handlers import line_links as line
from functions.handlers import shopify_tokens as shopify
from functions.handlers.desk import handler as desk
from functions.handlers.mcp_server import handler as mcp
from functions.handlers.routes import OPTIONS_KEY, Gate, declared_in
from functions.handlers.web import small_pages
from functions.handlers.webhooks import handler as webhooks
from functions.settings import WebhookSource
from imadoko._version import VERSION

_TEXT = {"type": "string"}
_FAULT = {"code": _TEXT, "message": _TEXT, "trace_id": _TEXT}
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {"error": {"type": "object", "required": list(_FAULT), "properties": _FAULT}},
}
_STATUSES = {
    "400": "Bad input",
    "401": "A bad token or signature",
    "403": "The shopper must first prove who they are",
    "404": "Missing, or someone else's",
    "409": "A conflict, a stale or replaced approval, or a closed request",
    "410": "An expired approval or code",
    "429": "A quota or the throttle. See Retry-After",
    "503": "Send it again",
}
_WITH_AN_APP = (orchestrator, approvals, guest_tokens, guest_codes, visitor_tokens, photos, desk, shopify, line)
_WITHOUT_AN_APP = (line_webhook, webhooks, mcp)
_SECURITY: dict[Gate, list[dict[str, list[str]]]] = {Gate.SHOPPER: [{"shopper": []}], Gate.STAFF: [{"staff": []}]}

# Their bodies are defined by others: the senders, the Model Context Protocol and the browser.
_SOURCE = {"name": "source", "in": "path", "required": True, "schema": _TEXT | {"enum": get_args(WebhookSource)}}
_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


def _file(summary: str, kind: str) -> dict[str, Any]:
    responses = {"200": {"description": f"The {kind}"}, "304": {"description": "Not changed"}}
    return {"get": {"summary": summary, "responses": responses}}


_OTHER_PATHS = {
    line_webhook.ROUTE: {
        "post": {
            "summary": "Take the events that LINE has signed",
            "requestBody": _OBJECT,
            "responses": {"200": {"description": "Queued, or of no use here"}},
        }
    },
    webhooks.ROUTE: {
        "post": {
            "summary": "Take a message that its sender has signed",
            "parameters": [_SOURCE],
            "requestBody": _OBJECT,
            "responses": {"2XX": {"description": "Stored, or of no use here"}},
        }
    },
    "/v1/mcp": {
        "post": {
            "summary": "The read tools, over MCP's Streamable HTTP",
            "requestBody": _OBJECT,
            "responses": {"default": {"description": "As the protocol defines"}},
        },
        "get": {
            "summary": "There is no stream to open",
            "responses": {"405": {"description": "With a valid token"}, "401": {"$ref": "#/components/responses/401"}},
        },
    },
    "/desk": _file("The page of the staff's desk", "page"),
    "/widget.js": _file("The chat widget", "script"),
    small_pages.LINE_LINK: _file("The page on which a shopper links their LINE account", "page"),
    small_pages.STOP_NOTICES: _file("The page that a notice's mail links to, to stop them", "page"),
    small_pages.APPROVE: _file("The page that an answer by mail links to, to approve a change", "page"),
}


def document() -> dict[str, Any]:
    paths: dict[str, Any] = json.loads(json.dumps(_OTHER_PATHS))
    schemas: dict[str, Any] = {"Error": _ERROR}
    for module in _WITH_AN_APP:
        part = json.loads(module.app.get_openapi_json_schema())
        paths |= part["paths"]
        schemas |= {name: each for name, each in part["components"]["schemas"].items() if "ValidationError" not in name}
    routes = [route for module in (*_WITH_AN_APP, *_WITHOUT_AN_APP) for route in declared_in(module)]
    security = {(route.method.lower(), route.path): _SECURITY.get(route.gate, []) for route in routes}
    for path, operations in paths.items():
        for method, operation in operations.items():
            operation.pop(OPTIONS_KEY, None)
            operation["security"] = security.get((method, path), [])  # The pages and the widget need none.
            if path != "/v1/mcp":
                _add_errors(operation["responses"])
            if method == "delete":
                del operation["responses"]["200"]
                operation["responses"]["204"] = {"description": "Erased"}
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "imadoko", "version": VERSION},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {status: {"description": text, "content": content} for status, text in _STATUSES.items()},
            "securitySchemes": {
                "shopper": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"},
                "staff": {"type": "apiKey", "in": "header", "name": "Authorization", "description": "An ID token"},
            },
        },
    }


def _add_errors(responses: dict[str, Any]) -> None:
    responses.pop("422", None)  # Powertools' own answer to bad input, which functions.handlers.api replaces with a 400.
    responses.update({status: {"$ref": f"#/components/responses/{status}"} for status in _STATUSES})


def text() -> str:
    return json.dumps(document(), indent=1, sort_keys=True, ensure_ascii=False)


if __name__ == "__main__":
    print(text())
