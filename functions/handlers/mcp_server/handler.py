"""POST /v1/mcp: Streamable HTTP with no sessions and no streams, since a Lambda keeps neither."""

import asyncio
import logging
from typing import Any

import httpx2
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEvent
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from functions.aws import log
from functions.handlers import api
from functions.handlers.api import MAX_BODY_BYTES
from functions.handlers.gateway import ApiError, Event, cors_headers, error_response, header, raw_body, trace_id_of
from functions.handlers.mcp_server.server import server_for
from functions.handlers.routes import Route
from functions.identity.arrival import Arrival

# Clients try GET for a stream, and take only 405 for "there is none".
ROUTES = (Route("POST", "/v1/mcp"), Route("GET", "/v1/mcp"))

logging.getLogger("mcp").setLevel(logging.CRITICAL)  # Its messages quote what a client sent.


def handler(event: Event, context: Any) -> dict[str, Any]:
    cold_start = log.begin(trace_id_of(event))
    cors = cors_headers(event)
    if header(event, "Origin") and "Access-Control-Allow-Origin" not in cors:  # The protocol requires this check.
        return error_response(event, ApiError(403, "forbidden", "This origin is not in allowed_origins."))
    try:
        request = api.arrival(APIGatewayProxyEvent(event))
        response = asyncio.run(_exchange(request, event))
    except Exception as error:
        log.failure(error)
        return error_response(event, ApiError.unavailable())
    log.logger.info("mcp_request", status=response.status_code, caller=request.caller_hash, cold_start=cold_start)
    headers = {name.title(): value for name, value in response.headers.items() if name in ("content-type", "allow")}
    return {
        "statusCode": response.status_code,
        "headers": headers | cors | {"Cache-Control": "no-store"},
        "body": response.text,
    }


async def _exchange(request: Arrival, event: Event) -> httpx2.Response:
    """The SDK serves ASGI, and its own HTTP client can call that in this process."""
    manager = StreamableHTTPSessionManager(
        server_for(request), json_response=True, stateless=True, max_request_body_size=MAX_BODY_BYTES
    )
    headers = [
        (name.encode(), value.encode())
        for name, value in (event.get("headers") or {}).items()
        if name.lower().startswith(("accept", "content-type", "mcp-"))
    ]
    sent = httpx2.Request(event["httpMethod"], "http://lambda/v1/mcp", headers=headers, content=raw_body(event))
    async with manager.run():
        response = await httpx2.ASGITransport(manager.handle_request).handle_async_request(sent)
        await response.aread()
    return response
