"""What an account and this machine need before the first deploy. These checks need no stack, and only read."""

import os
from collections.abc import Iterator
from pathlib import Path

from botocore.exceptions import ClientError

from functions.aws import clients
from functions.aws.tables import TABLES
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.local.deploy import BOOTSTRAP_PARAMETER
from imadoko.cli.stack import Stack, describe
from infra.bundle import Target
from infra.context import load_settings, read_cdk_json

BOOTSTRAP_VERSION = 6  # The least that the CDK's templates take.
NEW_ACCOUNT_MEMORY_MB = 512


def planned_stack(stage: str | None) -> Stack:
    """The stack that `cdk deploy` would make here. This process takes on its settings."""
    settings = load_settings(read_cdk_json(Path(), stage))
    os.environ.update(settings.to_environment())
    return Stack(settings, {}, "")


def region(stack: Stack) -> Iterator[Finding]:
    name = stack.settings.region
    try:
        clients.client("cloudformation", read_timeout=15).list_stacks(StackStatusFilter=["CREATE_IN_PROGRESS"])
    except ClientError as error:
        if "service control policy" in error.response["Error"].get("Message", ""):
            fix = (
                "An account from the simplified sign-up is held to one region until you activate its advanced "
                "features. In an organization, have this region allowed. Or change `region` and `model`."
            )
        elif error.response["Error"]["Code"] in ("InvalidClientTokenId", "UnrecognizedClientException"):
            fix = "Sign in again. If that does not help, enable this region in the account's settings."
        else:
            raise
        yield Finding("region", "failed", f"this account may not use {name}", fix)
    else:
        yield Finding("region", "ok", f"this account may use {name}")


def bootstrap(stack: Stack) -> Iterator[Finding]:
    ssm, fix = clients.client("ssm", read_timeout=15), "Run `uv run npx aws-cdk bootstrap`."
    try:
        version = int(ssm.get_parameter(Name=BOOTSTRAP_PARAMETER)["Parameter"]["Value"])
    except ssm.exceptions.ParameterNotFound:
        yield Finding("bootstrap", "failed", f"the CDK is not set up in {stack.settings.region}", fix)
        return
    if version < BOOTSTRAP_VERSION:
        yield Finding("bootstrap", "failed", f"version {version} is too old", fix)
    else:
        yield Finding("bootstrap", "ok", f"version {version}")


def memory(stack: Stack) -> Iterator[Finding]:
    """No API tells an account's limit on memory. A low limit on concurrency is the sign of an account that has one."""
    wanted = stack.settings.memory_mb
    at_once = clients.client("lambda", read_timeout=15).get_account_settings()["AccountLimit"]["ConcurrentExecutions"]
    if wanted > NEW_ACCOUNT_MEMORY_MB and at_once < 1000:
        fix = f"If the deploy fails on MemorySize, set `memory_mb` to {NEW_ACCOUNT_MEMORY_MB}."
        yield Finding("memory", "warning", f"a new account may refuse Lambdas of {wanted} MB", fix)
    else:
        yield Finding("memory", "ok", f"each Lambda gets {wanted} MB")


def leftovers(stack: Stack) -> Iterator[Finding]:
    """A removed prod stack leaves its tables, and their names would fail the next deploy."""
    if describe(clients.client("cloudformation", read_timeout=15), stack.settings.prefix):
        return  # They are its own.
    pages = clients.client("dynamodb", read_timeout=15).get_paginator("list_tables").paginate()
    if left := sorted(set(pages.search("TableNames[]")) & {table.name for table in TABLES}):
        fix = "Take them into the new stack, or delete them: see Removing the stack, in docs/operations.md."
        yield Finding("earlier tables", "failed", f"{', '.join(left)} are still there", fix)


def bytecode(stack: Stack) -> Iterator[Finding]:
    target = Target.aws()
    if target.compiler:
        yield Finding("bytecode", "ok", f"Python {target.python} is on this machine")
    else:
        found = f"Python {target.python} is not on this machine, so the Lambdas will start more slowly"
        yield Finding("bytecode", "warning", found, f"Run `uv python install {target.python}` before you deploy.")
