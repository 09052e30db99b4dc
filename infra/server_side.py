"""The Lambda for Bedrock's server-side tool use. It has no route, and can invoke only the tools that it offers."""

from aws_cdk import Aws
from aws_cdk import aws_iam as iam

from functions.handlers.server_side import offered
from infra.core import Core


def add(core: Core) -> None:
    if not core.settings.server_side_tools:
        return
    timeout = core.settings.tool_seconds + 2
    function = core.lambdas.add("server-side", "functions.handlers.server_side", timeout=timeout, access=[])
    core.invoke_tools(function, offered(core.settings))
    # AWS's guide says that Bedrock invokes it as whoever asked. A public report needed this permission too.
    bedrock = iam.ServicePrincipal("bedrock.amazonaws.com")
    function.add_permission("Bedrock", principal=bedrock, source_account=Aws.ACCOUNT_ID)
    core.output("ServerSideToolsArn", function.function_arn)
