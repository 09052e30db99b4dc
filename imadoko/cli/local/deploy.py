"""What `cdk bootstrap` and `cdk deploy` do, in a few calls to the emulator and with no Node."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import boto3
from botocore.exceptions import WaiterError

from functions.settings import Settings
from imadoko.cli.errors import CommandError
from infra.context import EMULATOR

ACCOUNT = "000000000000"
QUALIFIER = "hnb659fds"  # The CDK's default, which is in the names that a template looks for.
BOOTSTRAP_PARAMETER = f"/cdk-bootstrap/{QUALIFIER}/version"
BOOTSTRAP_VERSION = "99"


def deploy(settings: Settings, template: str, assets: Mapping[str, Path], endpoint: str) -> None:
    def client(service: Any) -> Any:
        return boto3.client(service, settings.region, endpoint_url=endpoint)

    s3, ssm, cloudformation = map(client, ("s3", "ssm", "cloudformation"))
    bucket = f"cdk-{QUALIFIER}-assets-{ACCOUNT}-{settings.region}"
    # S3 refuses to be told the name of its default region.
    place = {} if settings.region == "us-east-1" else {"LocationConstraint": settings.region}
    s3.create_bucket(Bucket=bucket, **({"CreateBucketConfiguration": place} if place else {}))
    ssm.put_parameter(Name=BOOTSTRAP_PARAMETER, Value=BOOTSTRAP_VERSION, Type="String")
    for key, path in assets.items():
        s3.put_object(Bucket=bucket, Key=key, Body=path.read_bytes())
    s3.put_object(Bucket=bucket, Key="template.json", Body=template.replace(EMULATOR, endpoint).encode())

    cloudformation.create_stack(
        StackName=settings.prefix,
        TemplateURL=f"{endpoint}/{bucket}/template.json",
        Capabilities=["CAPABILITY_NAMED_IAM"],
    )
    try:
        waiter = cloudformation.get_waiter("stack_create_complete")
        waiter.wait(StackName=settings.prefix, WaiterConfig={"Delay": 0.1, "MaxAttempts": 1800})
    except WaiterError as error:
        pages = cloudformation.get_paginator("describe_stack_events").paginate(StackName=settings.prefix)
        failures = [
            f"{event['LogicalResourceId']}: {event.get('ResourceStatusReason')}"
            for event in pages.search("StackEvents[?ResourceStatus == 'CREATE_FAILED']")
        ]
        raise CommandError(f"The emulator refused the template. {failures[-1] if failures else error}") from None
