"""Checking an app, storing its credentials, and loading the store. Nothing is stored until the checks have passed."""

import sys
from collections.abc import Sequence

import typer

from functions.aws import clients, secrets
from functions.aws.secrets import Secret
from functions.connectors.shopify import access, credentials, state
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.credentials import CLIENT_SECRET, READER, WRITER, Credentials
from functions.connectors.shopify.order_records import SOURCE
from functions.handlers import shopify_tokens
from imadoko.cli import output
from imadoko.cli.doctor.finding import Finding, show
from imadoko.cli.errors import CommandError
from imadoko.cli.shopify import checks, syncing
from imadoko.cli.stack import Stack

PROXY_PATH = "/apps/imadoko"


def ask_for_app(client_id: str | None, secret: str | None, token: str | None, *, for_changes: bool) -> Credentials:
    """What is not given is taken from the last time, so that running it again needs nothing."""
    stored = credentials.as_stored(WRITER if for_changes else READER)
    is_that_app = stored and (stored.client_secret or not for_changes) and client_id in (None, stored.client_id)
    if stored and is_that_app:
        client_id, token = stored.client_id, token or stored.access_token
        secret = secret or stored.client_secret or CLIENT_SECRET.value()
    if client_id is None and not token:
        client_id = _ask("The app's client id", hidden=False)
    return Credentials(
        client_id=None if client_id is None else _checked("client id", client_id),
        client_secret=_checked("client secret", secret or _ask("The app's client secret", hidden=True)),
        access_token=_checked("access token", token) if token else None,
    )


def connect(stack: Stack, app: Credentials, *, again: bool, as_json: bool) -> None:
    admin = Admin(app)
    granted = access.examine(admin)
    writer = credentials.as_stored(WRITER)
    has_second_app = bool(writer and writer.client_secret)
    findings = list(checks.of_reader(stack.settings, granted))
    if not has_second_app:
        findings += checks.of_writer(stack.settings, granted)
    _stop_at_failures(findings, as_json)

    _store(CLIENT_SECRET, str(app.client_secret))
    for secret in (READER,) if has_second_app else (READER, WRITER):
        _store(secret, app.model_dump_json(exclude={"client_secret"}))
    state.save(webhook_uri=stack.webhook_url(SOURCE))

    has_sign_in = stack.settings.sign_in_source == SOURCE
    token_url = f' data-token-url="{PROXY_PATH}/token"' if has_sign_in else ""
    setup = {
        "checks": [finding._asdict() for finding in findings],
        "proxy_url": stack.api_url + shopify_tokens.ROUTE.removesuffix("/token") if has_sign_in else None,
        "snippet": f'<script src="{stack.api_url}/widget.js"{token_url} defer></script>',
    }
    syncing.run(admin, again=again, as_json=as_json, also=setup)
    if not as_json:
        if has_sign_in:
            _say("The app's proxy needs the prefix `apps`, the subpath `imadoko`, and this URL:", setup["proxy_url"])
        _say("In the theme's layout/theme.liquid, put this before </body>:", setup["snippet"])


def connect_writer(stack: Stack, app: Credentials, *, as_json: bool) -> None:
    findings = list(checks.of_writer(stack.settings, access.examine(Admin(app))))
    _stop_at_failures([each._replace(status="failed") if each.fix else each for each in findings], as_json)
    _store(WRITER, app.model_dump_json())
    if as_json:
        output.print_json({"ok": True, "checks": [finding._asdict() for finding in findings]})
    else:
        output.out.print("Changes are now made with this app. You can take the write scopes away from the first.")


def _stop_at_failures(findings: Sequence[Finding], as_json: bool) -> None:
    failed = [finding.check for finding in findings if finding.status == "failed"]
    if not as_json:
        for finding in findings:
            show(finding)
    elif failed:
        output.print_json({"ok": False, "checks": [finding._asdict() for finding in findings]})
    if failed:
        raise CommandError(f"Nothing was changed. Mend {' and '.join(failed)}, and run this again.")


def _store(secret: Secret, value: str) -> None:
    """Only a new value. Storing the same one again would push out the previous one, which may still be signing."""
    if secret.value() != value:
        clients.client("secretsmanager", read_timeout=15).put_secret_value(SecretId=secret.name, SecretString=value)
        secrets.forget()


def _ask(question: str, *, hidden: bool) -> str:
    return str(typer.prompt(question, hide_input=hidden, err=True) if sys.stdin.isatty() else sys.stdin.readline(1000))


def _checked(name: str, typed: str) -> str:
    value = typed.removeprefix("\ufeff").strip()
    if not value or not (value.isascii() and value.isprintable()) or " " in value:
        raise CommandError(f"Give the app's {name}, copied as it stands in the app's settings.")
    return value


def _say(sentence: str, value: object) -> None:
    output.out.print(output.text(f"\n{sentence}\n\n  "), output.text(value, "bold"), sep="", soft_wrap=True)
