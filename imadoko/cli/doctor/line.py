"""Checks of LINE. The sender pushes what is due, and nothing else is sent or changed."""

import json
from collections.abc import Iterator

import httpx

from functions.channels.line import api
from functions.channels.line.secrets import ACCESS_TOKEN, CHANNEL_SECRET
from functions.errors import NotSent
from functions.handlers import line_links, line_webhook
from imadoko.cli.api import is_loopback
from imadoko.cli.doctor.desk import crashed, invoke
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.stack import Stack

NEARLY_SPENT = 0.8


def check(stack: Stack) -> Iterator[Finding]:
    if not stack.settings.line:
        return
    yield _webhook(stack)
    for name in ("line-worker", "line-sender"):
        yield crashed(stack, name) if invoke(stack, name, {"Records": []}) is None else Finding(name, "ok", "runs")
    yield _linking(stack)
    try:
        yield from _channel(stack)
    except NotSent as failure:
        if failure.code == api.BAD_TOKEN:
            yield Finding(
                "line channel", "failed", "LINE refused the access token", _set(stack, ACCESS_TOKEN.short_name)
            )
        else:
            yield Finding("line channel", "failed", "LINE did not answer")


def _webhook(stack: Stack) -> Finding:
    """As LINE's Verify button does. Only LINE can say whether the secret is the channel's, which `_channel` asks."""
    body, url = json.dumps({"destination": "doctor", "events": []}).encode(), stack.webhook_url("line")
    headers = {"X-Line-Signature": line_webhook.signature_of(body, CHANNEL_SECRET.value().strip())}
    try:
        status = httpx.post(url, content=body, headers=headers, timeout=30, trust_env=not is_loopback(url)).status_code
    except httpx.TransportError as error:
        return Finding("line-webhook", "failed", f"did not answer: {error}")
    if status == 401:
        return Finding(
            "line-webhook", "failed", "still has the secret from before", "Wait a minute, and run this again."
        )
    return Finding("line-webhook", "ok", "takes a signed message") if status == 200 else crashed(stack, "line-webhook")


def _linking(stack: Stack) -> Finding:
    settings = stack.settings
    request = {"httpMethod": "POST", "path": line_links.ROUTE, "body": "{}", "requestContext": {"requestId": "doctor"}}
    if (invoke(stack, "line-links", request) or {}).get("statusCode") != 400:  # It must get as far as the empty body.
        return crashed(stack, "line-links")
    ways = {"customers": settings.shop_url, "guests": settings.guests and settings.mail_from}
    if who := [name for name, can in ways.items() if can]:
        return Finding("line-links", "ok", f"{' and '.join(who)} can link their account")
    fix = "Set `shop_url` to a page with the widget, or for guests set `guests` and `mail_from`."
    return Finding("line-links", "failed", "nobody can link their account, so nobody can ask about an order", fix)


def _channel(stack: Stack) -> Iterator[Finding]:
    account = api.get("/v2/bot/info") or {}
    yield Finding("line channel", "ok", f"the token is for {account.get('displayName')}")

    ours, endpoint = stack.webhook_url("line"), api.get("/v2/bot/channel/webhook/endpoint") or {}
    if not endpoint.get("active"):
        fix = f"In the LINE Developers Console, set the webhook URL to {ours}, and turn on Use webhook."
        yield Finding("line events", "failed", "LINE sends no webhook", fix)
    elif not api.reaches_its_webhook():
        fix = f"Check that the URL is {ours}. {_set(stack, CHANNEL_SECRET.short_name)}"
        yield Finding("line events", "failed", f"LINE's test message to {endpoint['endpoint']} was not taken", fix)
    elif endpoint["endpoint"] != ours:
        fix = f"Unless that is your own domain for this stack, set it to {ours}."
        yield Finding("line events", "warning", f"LINE sends them to {endpoint['endpoint']}", fix)
    else:
        yield Finding("line events", "ok", "LINE's test message was taken")
    yield _quota()


def _quota() -> Finding:
    most = (api.get("/v2/bot/message/quota") or {}).get("value")
    used = (api.get("/v2/bot/message/quota/consumption") or {}).get("totalUsage", 0)
    if most is None:
        return Finding("line quota", "ok", f"{used} pushes this month, with no limit")
    found = f"{used} of this month's {most} pushes are used"
    if used < most * NEARLY_SPENT:
        return Finding("line quota", "ok", found)
    return Finding(
        "line quota", "warning", found, "The staff's answers and notices stop at the limit. Change the plan."
    )


def _set(stack: Stack, secret: str) -> str:
    return f"Run `imadoko secret {secret} --stage {stack.settings.stage}`, and paste it from LINE's console."
