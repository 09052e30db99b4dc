"""Finding a deployed stack, and pointing this process at it so that `functions` works as it does in Lambda."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from functions import project
from functions.aws import clients, secrets
from functions.identity import tokens
from functions.identity.caller import Caller
from functions.settings import ENVIRONMENT_VARIABLE, Settings
from imadoko.cli.api import Api, is_loopback
from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL
from infra.context import read_cdk_json

LOCAL_FOLDER = Path(".imadoko")
LOCAL_FILE = LOCAL_FOLDER / "local.json"
TOKEN_SECONDS = 3600


@dataclass(frozen=True)
class Stack:
    settings: Settings
    outputs: dict[str, str]
    api_url: str  # Without a slash at the end.

    @property
    def desk_url(self) -> str:
        return f"{self.api_url}/desk"

    def webhook_url(self, source: str) -> str:
        return f"{self.api_url}/v1/webhooks/{source}"

    def token(self, caller: Caller, seconds: int = TOKEN_SECONDS) -> str:
        key = secrets.SIGNING_KEY if caller.is_customer else secrets.GUEST_KEY
        if caller.confirmed:
            key = secrets.CODE_KEY
        if caller.guest_order and not caller.holder:
            # So that one command can continue another's conversation.
            caller = caller.model_copy(update={"holder": "cli"})
        return tokens.sign(caller, key.value(), seconds)

    def api(self, caller: Caller) -> Api:
        return Api(self.api_url, lambda: self.token(caller))


def connect(stage: str) -> Stack:
    project.use(project.find(Path()))
    if stage == LOCAL:
        return _connect_local()
    if not re.fullmatch(r"[a-z][a-z0-9]{0,11}", stage):
        raise CommandError("--stage takes up to 12 small letters and digits, such as staging or prod.")
    regions = list(dict.fromkeys(filter(None, [_configured_region(stage), boto3.Session().region_name])))
    for region in regions:
        if stack := find(stage, region):
            return stack
    raise CommandError(
        f"There is no deployed stack imadoko-{stage} in {' or '.join(regions)}. "
        f"Run `cdk deploy -c stage={stage}`, or set AWS_DEFAULT_REGION to where it is."
    )


def describe(cloudformation: Any, name: str) -> dict[str, Any] | None:
    """A stack in any state, or None if there is none."""
    try:
        [described] = cloudformation.describe_stacks(StackName=name)["Stacks"]
    except ClientError as error:
        if "does not exist" in error.response["Error"]["Message"]:  # Its code is only ValidationError.
            return None
        raise
    return dict(described)


def find(stage: str, region: str) -> Stack | None:
    """Read a stack's outputs, and take on its settings."""
    config = Config(connect_timeout=3, read_timeout=15, retries={"mode": "standard", "total_max_attempts": 2})
    cloudformation = boto3.client("cloudformation", region_name=region, config=config)
    if not (described := describe(cloudformation, f"imadoko-{stage}")):
        return None
    outputs = {output["OutputKey"]: output["OutputValue"] for output in described.get("Outputs", [])}
    if "Settings" not in outputs:
        raise CommandError(f"The stack imadoko-{stage} is not ready: it is {described['StackStatus']}.")
    os.environ[ENVIRONMENT_VARIABLE] = outputs["Settings"]
    # An emulator's ApiUrl is an address at amazonaws.com all the same, and may be someone else's.
    endpoint = cloudformation.meta.endpoint_url
    url = f"{endpoint}/_aws/execute-api/{outputs['ApiId']}/{stage}" if is_loopback(endpoint) else outputs["ApiUrl"]
    return Stack(Settings.model_validate_json(outputs["Settings"]), outputs, url.rstrip("/"))


def emulator_environment(endpoint: str, region: str) -> dict[str, str]:
    """All the AWS variables that a client of the emulator should have."""
    return {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_DEFAULT_REGION": region,
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
    }


def use_emulator(endpoint: str, region: str) -> None:
    """From here on this process calls the emulator, and no profile or key of the user's can lead it to AWS."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        del os.environ[name]
    os.environ.update(emulator_environment(endpoint, region))
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    os.environ["no_proxy"] = exempt if exempt == "*" else ",".join(filter(None, [exempt, "127.0.0.1"]))
    clients.forget_clients()


def _connect_local() -> Stack:
    if not LOCAL_FILE.exists():
        raise CommandError(
            "The local stack is not running in this folder. Start it with `imadoko dev`, or pass --stage."
        )
    try:
        local = json.loads(LOCAL_FILE.read_bytes())
        if is_loopback(local["aws_endpoint_url"]):
            use_emulator(local["aws_endpoint_url"], local["region"])
            # Another folder's stack may have the port by now.
            if (stack := find(LOCAL, local["region"])) and stack.api_url == local["api_url"]:
                return stack
    except (ValueError, KeyError, TypeError, BotoCoreError, ClientError):
        pass
    raise CommandError(f"The local stack that {LOCAL_FILE} names has stopped. Start it again with `imadoko dev`.")


def _configured_region(stage: str) -> str:
    return str(read_cdk_json(Path(), stage).get("region", Settings().region))
