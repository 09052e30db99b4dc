"""The private bucket for shoppers' photos and the staff's attachments, and the Lambda that shoppers reach it by."""

from aws_cdk import Aws, Duration, RemovalPolicy
from aws_cdk import aws_events as events
from aws_cdk import aws_events_targets as targets
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_s3 as s3

from functions.aws.tables import DESK
from functions.handlers.web import desk_page
from functions.workflows.bucket import KEPT_DAYS, KEY, UPLOAD_DAYS, UPLOADS, VARIABLE
from infra.context import EMULATOR, LOCAL
from infra.core import Core
from infra.nag import excuse
from infra.orchestrator import API_GATEWAY_SECONDS

PILLOW = "photos"
LEAST_MEMORY_MB = 512  # The limits on a picture's pixels are made for this.


def add(core: Core) -> s3.Bucket:
    bucket = _bucket(core)
    function = core.lambdas.add(
        "photos",
        "functions.handlers.photos",
        timeout=API_GATEWAY_SECONDS,
        extras=[PILLOW],
        environment={VARIABLE: bucket.bucket_name},
        memory=max(core.settings.memory_mb, LEAST_MEMORY_MB),
    )
    _let_attach(core, bucket)
    _check_arrivals(core, bucket, function)
    core.allow_under_key(function, DESK, f"{KEY}*", "Query", "PutItem", "UpdateItem")
    core.allow_messages(function)
    core.api.serve(function)

    # A signed form or link can do only what its signer's role can.
    rights = {
        "photos": ["PutObject", "GetObject", "DeleteObject"],
        "desk": ["PutObject", "GetObject", "DeleteObject"],
        "eraser": ["DeleteObject"],
    }
    for name, operations in rights.items():
        if holder := core.lambdas.functions.get(name):
            allow_on_objects(core, holder, bucket, *operations)

    origin = f"https://{bucket.bucket_name}.s3.{core.settings.region}.{Aws.URL_SUFFIX}"
    if core.settings.stage == LOCAL:
        origin = EMULATOR
    core.api.web.add_environment(desk_page.PHOTOS_VARIABLE, origin)
    core.output("PhotosOrigin", origin)
    core.output("PhotosBucket", bucket.bucket_name)
    return bucket


def allow_on_objects(core: Core, function: lambda_.Function, bucket: s3.Bucket, *operations: str) -> None:
    actions = [f"s3:{operation}" for operation in operations]
    function.add_to_role_policy(iam.PolicyStatement(actions=actions, resources=[bucket.arn_for_objects("*")]))
    assert isinstance(function.role, iam.Role)
    logical_id = core.stack.resolve(bucket.bucket_name)["Ref"]
    excuse(function.role, f"IAM5[Resource::<{logical_id}.Arn>/*]", "Each photo or mail is an object of its own.")


def _let_attach(core: Core, bucket: s3.Bucket) -> None:
    """The desk cleans the pictures that the staff attach, and the photos that an earlier release stored."""
    desk = core.lambdas.functions["desk"]
    desk.add_environment(VARIABLE, bucket.bucket_name)
    core.lambdas.add_extra(desk, PILLOW)
    resource = desk.node.default_child
    assert isinstance(resource, lambda_.CfnFunction)
    resource.memory_size = max(core.settings.memory_mb, LEAST_MEMORY_MB)


def _check_arrivals(core: Core, bucket: s3.Bucket, function: lambda_.Function) -> None:
    resource = bucket.node.default_child
    assert isinstance(resource, s3.CfnBucket)
    # The construct's own option would add a Lambda to set this.
    resource.add_property_override("NotificationConfiguration.EventBridgeConfiguration.EventBridgeEnabled", True)
    events.Rule(
        core.stack,
        "PhotoArrivals",
        rule_name=f"{core.settings.prefix}-photo-arrivals",
        event_pattern=events.EventPattern(
            source=["aws.s3"], detail_type=["Object Created"], detail={"bucket": {"name": [bucket.bucket_name]}}
        ),
        targets=[targets.LambdaFunction(function)],
    )


def _bucket(core: Core) -> s3.Bucket:
    origins = [*core.settings.allowed_origins, core.api.origin]  # The desk is served from the API's own.
    bucket = s3.Bucket(
        core.stack,
        "Photos",
        block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
        encryption=s3.BucketEncryption.S3_MANAGED,
        enforce_ssl=core.settings.stage != LOCAL,  # The emulator speaks plain HTTP, and enforces this.
        lifecycle_rules=[
            s3.LifecycleRule(expiration=Duration.days(KEPT_DAYS)),
            s3.LifecycleRule(prefix=UPLOADS, expiration=Duration.days(UPLOAD_DAYS)),
        ],
        cors=[s3.CorsRule(allowed_methods=[s3.HttpMethods.POST], allowed_origins=origins)],
        # CloudFormation cannot delete a bucket that holds anything. It has no fixed name, so one that is left behind
        # is in no later stack's way, and its rule empties it.
        removal_policy=RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    )
    excuse(bucket, "S1", "An access log would keep shoppers' IP addresses, where erasure cannot find them.")
    return bucket
