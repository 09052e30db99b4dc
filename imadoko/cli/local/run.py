"""The local stack, from nothing to seeded and back."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from functions import project
from functions.aws import clients, secrets
from functions.settings import Settings
from imadoko.cli import demo_shop, stack
from imadoko.cli.errors import CommandError
from imadoko.cli.local import (
    assembly,
    deploy,
    emulator,
    kept,
    mailbox,
    mailbox_simulator,
    model,
    processes,
    stand_in,
    vendors,
)
from imadoko.cli.local.emulator import Emulator
from imadoko.cli.local.line import server as line_server
from imadoko.cli.local.processes import HOST
from imadoko.cli.options import LOCAL
from imadoko.cli.stack import Stack
from infra import context

# Stands for the storefront's origin in the template, so that a new port needs no new synthesis.
STOREFRONT = "https://storefront.invalid"
LINE = "https://line.invalid"  # The same, for the stand-in for LINE.


@dataclass(frozen=True)
class LocalStack(Stack):
    emulator: Emulator
    storefront_port: int
    mails: list[mailbox.Mail]  # Those that it has sent.
    line_url: str | None = None  # Of the stand-in for LINE, if it runs.

    @property
    def storefront_url(self) -> str:
        return f"http://{HOST}:{self.storefront_port}"

    @property
    def addresses(self) -> dict[str, str]:
        """The content of local.json."""
        return {
            "api_url": self.api_url,
            "aws_endpoint_url": self.emulator.url,
            "storefront_url": self.storefront_url,
            "desk_url": self.desk_url,
            "region": self.settings.region,
            **({"line_url": self.line_url} if self.line_url else {}),
        }

    def turn_briefing_on(self) -> None:
        """The setting changes no role or resource, so the orchestrator can be told of it without a deploy."""
        client, name = clients.client("lambda", read_timeout=15), f"{self.settings.prefix}-orchestrator"
        variables = client.get_function_configuration(FunctionName=name)["Environment"]["Variables"]
        variables |= self.settings.model_copy(update={"briefing": True}).to_environment()
        client.update_function_configuration(FunctionName=name, Environment={"Variables": variables})


def local_settings(
    chosen: Mapping[str, Any], model_url: str | None = None, *, with_demo: bool = True, from_cdk_json: bool = True
) -> Settings:
    """cdk.json's settings under those chosen for this run. Its model is left out, since calling one costs money."""
    if chosen.get("stage", LOCAL) != LOCAL:
        raise CommandError("The local stack's stage is always `local`. `cdk deploy -c stage=…` makes the others.")
    values = context.read_cdk_json(Path(), LOCAL) if from_cdk_json else {}
    if not (from_cdk_json and project.find(Path())):  # A shop's own agent lets in whom its own settings do.
        values |= {"guests": True, "visitors": True, "briefing": True}
    for group in demo_shop.SETTINGS if with_demo else []:
        leading = next(iter(group))
        if leading not in chosen and not _is_set(values.get(leading)):
            values |= {name: value for name, value in group.items() if not _is_set(values.get(name))}
    values = vendors.left_out(context.laid_over(values, chosen), chosen) | {"stage": LOCAL}
    if "model" not in chosen and not model_url:
        values |= {"model": stand_in.NAME, "model_url": None}
    elif model_url and model.key_variable(values.get("model", "")):
        values["model_url"] = model_url
    settings = context.load_settings(values)
    if "shop_url" not in chosen:  # A link in a local mail must not lead to the real shop.
        settings = settings.model_copy(update={"shop_url": STOREFRONT})
    if settings.line and not settings.line_api_url:
        settings = settings.model_copy(update={"line_api_url": LINE})
    if "*" in settings.allowed_origins:
        return settings
    return settings.model_copy(update={"allowed_origins": [*settings.allowed_origins, STOREFRONT]})


def _is_set(value: object) -> bool:
    """A new project lists `site_pages` with no addresses."""
    return any(value.values()) if isinstance(value, dict) else bool(value)


@contextmanager
def running(
    settings: Settings,
    *,
    logs: Path,
    model_url: str | None = None,
    port: int = 0,
    storefront_port: int = 0,
    say: Callable[[str], None] = lambda doing: None,
    shop: Path | None = None,
    with_demo: bool = True,
    data: Path | None = None,
) -> Iterator[LocalStack]:
    """Start, deploy and fill the stack, and point this process at it.

    `shop` is the shop's own folder. `data` is a file that `kept.save` wrote, and is loaded in place of the demo shop.
    """
    mails: list[mailbox.Mail] = []
    with (
        processes.reserve(port) as gateway,
        processes.reserve(storefront_port) as storefront,
        processes.reserve(0) as line,
        model.converse_endpoint(settings, model_url) as converse_url,
        mailbox_simulator.serve(f"http://{HOST}:{gateway.getsockname()[1]}", mails) as ses_url,
    ):
        port, storefront_port = gateway.getsockname()[1], storefront.getsockname()[1]
        line_port = line.getsockname()[1]
        if not emulator.is_installed():
            say("Installing the AWS emulator (first run only)")
            emulator.install(logs / "install.log")
        say("Starting the AWS emulator")
        gateway.close()
        for_lambdas = {"AWS_ENDPOINT_URL_BEDROCK_RUNTIME": converse_url} if converse_url else {}
        for_lambdas[mailbox_simulator.VARIABLE] = ses_url
        with emulator.start(port, settings.region, for_lambdas, logs / "emulator.log") as cloud:
            built = assembly.of(settings.model_dump(mode="json", exclude_defaults=True), shop)
            if not built.is_built():
                say("Synthesizing the stack (kept until the code or a setting changes)")
                built.build(logs / "synth.log")
            cloud.wait_until_ready()

            say("Deploying the template")
            stack.use_emulator(cloud.url, settings.region)
            template = built.template.replace(STOREFRONT, f"http://{HOST}:{storefront_port}")
            template = template.replace(LINE, f"http://{HOST}:{line_port}")
            deploy.deploy(settings, template, built.assets, cloud.url)
            deployed = stack.find(LOCAL, settings.region)
            assert deployed
            if key := model.key(settings):
                clients.client("secretsmanager").put_secret_value(SecretId=secrets.MODEL_KEY.name, SecretString=key)

            for domain in {address.partition("@")[2] for address in (settings.mail_from, settings.mail_in) if address}:
                clients.client("sesv2").create_email_identity(EmailIdentity=domain)  # It is verified at once.

            if data:
                say("Loading the data that was kept")
                kept.restore(deployed, data)
            elif with_demo:
                say("Loading the demo shop")
                demo_shop.load()
            if shop:
                # Not above: the importer's libraries are slow to load, and the demo needs none of them.
                from imadoko.cli.local.own_policies import load_policies

                say("Loading the shop's policies")
                load_policies(shop / project.POLICIES, logs / "policies.json")
            storefront.close()
            line.close()
            with (
                _stand_in_for_line(deployed, line_port) if settings.line_api_url == LINE else nullcontext() as line_url
            ):
                yield LocalStack(
                    **vars(deployed), emulator=cloud, storefront_port=storefront_port, mails=mails, line_url=line_url
                )


def _stand_in_for_line(deployed: Stack, port: int) -> AbstractContextManager[str]:
    return line_server.serve(line_server.platform_for(deployed.webhook_url("line")), port)
