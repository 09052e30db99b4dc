"""`imadoko doctor`"""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli.errors import CommandError, explain
from imadoko.cli.options import LOCAL, Json

if TYPE_CHECKING:
    from imadoko.cli.doctor.finding import Finding
    from imadoko.cli.stack import Stack


def command(
    stage: Annotated[str | None, typer.Option(metavar="NAME", help="The stack: local, staging, prod…")] = None,
    as_json: Json = False,
    account: Annotated[bool, typer.Option("--account", help="Check only what a first deploy needs.")] = False,
) -> None:
    """Check a stack from end to end or, if there is none yet, the account. Say how to mend what is wrong."""
    from imadoko.cli.doctor.finding import show
    from imadoko.cli.output import out, print_json

    if account and stage == LOCAL:
        raise CommandError("--account checks an AWS account, which the local stack does not need. Leave out --stage.")
    findings = []
    for finding in _examine(stage, account):
        findings.append(finding)
        if not as_json:
            show(finding)
    failed = [finding.check for finding in findings if finding.status == "failed"]
    if as_json:
        print_json({"ok": not failed, "checks": [finding._asdict() for finding in findings]})
    if failed:
        raise CommandError(f"These checks failed: {', '.join(failed)}.")
    if not as_json:
        warned = [finding.check for finding in findings if finding.status == "warning"]
        out.print("\nNo check failed." + (f" See the warnings: {', '.join(warned)}." if warned else ""))


def _examine(stage: str | None, only_account: bool) -> Iterator["Finding"]:
    from functions.aws import clients
    from imadoko.cli.doctor.finding import Finding
    from imadoko.cli.stack import LOCAL_FILE, connect

    if only_account:
        yield from _examine_account(stage)
        return
    try:
        stack = connect(stage or LOCAL)
        identity = clients.client("sts", read_timeout=15).get_caller_identity()
    except Exception as error:
        missing = Finding("stack", "failed", _why(error))
        is_about_local = stage == LOCAL or (stage is None and LOCAL_FILE.exists())
        if not is_about_local:
            yield from _examine_account(stage)
        yield missing
        return
    yield Finding("credentials", "ok", "the emulator's" if stack.settings.stage == LOCAL else identity["Arn"])
    yield from _examine_stack(stack)


def _examine_account(stage: str | None) -> Iterator["Finding"]:
    from functions.aws import clients
    from imadoko.cli.doctor import account, bedrock, model, readiness
    from imadoko.cli.doctor.finding import Finding

    planned = readiness.planned_stack(stage)
    yield from readiness.bytecode(planned)
    try:
        identity = clients.client("sts", read_timeout=15).get_caller_identity()
    except Exception as error:
        yield Finding("credentials", "failed", _why(error))
        return
    yield Finding("credentials", "ok", identity["Arn"])
    [region] = _run({"region": readiness.region}, planned)
    yield region
    if region.status == "failed":  # Every other check would fail for the same reason.
        return
    checks = {
        "bootstrap": readiness.bootstrap,
        "model access": bedrock.access,
        "model regions": model.regions,
        "guardrail": bedrock.guardrail,
        "concurrency": account.concurrency,
        "memory": readiness.memory,
        "earlier tables": readiness.leftovers,
    }
    yield from _run(checks, planned)


def _examine_stack(stack: "Stack") -> Iterator["Finding"]:
    from imadoko.cli.doctor import (
        account,
        bedrock,
        demo,
        desk,
        erasures,
        line,
        mail_in,
        mode,
        model,
        own_project,
        receivers,
        shopify,
        shoppers,
        tools,
    )

    checks = {
        "stack": account.status,
        "mode": mode.check,
        "indexes": account.indexes,
        "concurrency": account.concurrency,
        "alarms": account.alarms,
        "requests": receivers.check,
        "urgent matters": receivers.urgent_matters,
        "tables": account.data,
        "erasures": erasures.check,
        "demo data": demo.check,
        "policies": own_project.policies,
        "carrier events": account.events,
        "webhooks": account.webhooks,
        "shopify": shopify.check,
        "desk": desk.desk,
        "owners": desk.owners,
        "watcher": desk.watcher,
        "mail": desk.mail,
        "bounces": desk.bounces,
        "mail in": mail_in.check,
        "line": line.check,
        "visitors": shoppers.visitors,
        "guests' changes": shoppers.guests,
        "photos": shoppers.photos,
        "tools": tools.check,
        "server-side tools": tools.server_side,
        "model access": bedrock.access,
        "model regions": model.regions,
        "guardrail": bedrock.guardrail,
        "question": model.question,
    }
    return _run(checks, stack)


def _run(checks: Mapping[str, Callable[["Stack"], Iterator["Finding"]]], stack: "Stack") -> Iterator["Finding"]:
    from imadoko.cli.doctor.finding import Finding

    for name, check in checks.items():
        try:
            yield from check(stack)
        except Exception as error:  # One check that cannot be made must not hide the others.
            yield Finding(name, "failed", _why(error))


def _why(error: Exception) -> str:
    if (words := explain(error)) is None:
        raise error
    return words
