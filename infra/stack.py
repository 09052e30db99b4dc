"""The one stack of a stage."""

from collections.abc import Sequence
from pathlib import Path

from aws_cdk import App, Environment, Stack

from agent.tool import Tool
from functions.aws.secrets import SIGNING_KEY
from functions.settings import Settings
from functions.workflows import modes
from infra import (
    approvals,
    desk,
    guests,
    line,
    mail,
    mail_in,
    mcp,
    monitoring,
    notices,
    orchestrator,
    photos,
    server_side,
    shopify,
    sign_in,
    webhooks,
)
from infra.bundle import Target
from infra.context import PROD
from infra.core import Core


def make_stack(
    app: App, settings: Settings, tools: Sequence[Tool], target: Target, code: Path, shop_layer: Path | None = None
) -> Stack:
    # With no account named, synth looks nothing up and needs no credentials.
    stack = Stack(
        app,
        settings.prefix,
        env=Environment(region=settings.region),
        description="imadoko, an order-support agent",
        termination_protection=settings.stage == PROD,
    )
    core = Core(stack, settings, tools, target, code, shop_layer)
    orchestrator.add(core)
    approvals.add(core)
    staff = sign_in.add(core)
    desk.add(core, staff)
    mail.add(core, staff)
    webhooks.add(core)
    shopify.add(core)
    files = photos.add(core)  # After the desk and the eraser, which it lets into its bucket.
    line.add(core)  # After the Lambdas whose routes it calls.
    mail_in.add(core, files)  # Likewise.
    notices.add(core)  # After the senders.
    guests.add(core)
    mcp.add(core)
    server_side.add(core)
    monitoring.add(core)  # Last, since it watches all that the others added.

    core.output("ApiUrl", core.api.rest.url)
    core.output("WidgetUrl", core.api.rest.url_for_path("/widget.js"))
    core.output("ApiId", core.api.rest.rest_api_id)
    core.output("SigningKeySecret", f"{settings.prefix}/{SIGNING_KEY.short_name}")
    core.output("Modes", ",".join(modes.SAFEST_FIRST))  # A stack without this output would ignore a switch.
    # In ASCII, since DescribeStacks gives a question mark for any other character.
    core.output("Settings", settings.model_dump_json(exclude_defaults=True, ensure_ascii=True))
    return stack
