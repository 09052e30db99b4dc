"""A Lambda with a log group and a role of its own. The role holds what the Lambda's module declares, and no more."""

import math
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from aws_cdk import Duration, RemovalPolicy
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_logs as logs
from constructs import Construct

from agent.tool import Access, Tool
from functions import project
from functions.settings import Settings
from functions.shop import hours
from infra import bundle
from infra.grants import Grants
from infra.nag import excuse
from infra.roles import InlineRole

_LAMBDA = "lambda.amazonaws.com"


def make_log_group(scope: Construct, name: str, settings: Settings) -> logs.LogGroup:
    group = logs.LogGroup(scope, "Logs", log_group_name=name, removal_policy=RemovalPolicy.DESTROY)
    resource = group.node.default_child
    assert isinstance(resource, logs.CfnLogGroup)
    resource.retention_in_days = settings.log_days  # The construct takes only an enum, with no way in from a number.
    return group


class Lambdas:
    def __init__(
        self,
        stack: Construct,
        settings: Settings,
        grants: Grants,
        target: bundle.Target,
        code: Path,
        shop_layer: Path | None = None,
    ) -> None:
        self.functions: dict[str, lambda_.Function] = {}
        self._modules: dict[str, str] = {}
        self._scope = Construct(stack, "Lambda")
        self._layer_scope = Construct(stack, "Layer")
        self._settings = settings
        self._grants = grants
        self._target = target
        self._runtime = lambda_.Runtime(f"python{target.python}", lambda_.RuntimeFamily.PYTHON)
        self._architecture = lambda_.Architecture.ARM_64 if target.arm else lambda_.Architecture.X86_64
        self._code = lambda_.Code.from_asset(str(code))
        self._shop_layer = shop_layer
        self._layers: dict[str, lambda_.LayerVersion] = {}

    def add(
        self,
        name: str,
        module: str,
        *,
        timeout: float = 10,
        extras: Sequence[str] = (),
        access: Sequence[Access] | None = None,
        environment: Mapping[str, str] | None = None,
        memory: int | None = None,
        loads_shop_tools: bool = True,
        separate_policy: bool = False,
    ) -> lambda_.Function:
        """Run `module.handler` as `<prefix>-<name>`. `extras` name sets in functions/requirements/.

        The role gets `access` or, without it, the module's `ACCESS`. A Lambda that may import a tool of the shop's, if
        only to read its schema or word its proposal, gets the shop's libraries too.
        """
        layers = [bundle.BASE, *extras]
        if hours.countries(self._settings):  # Whatever shows an order or a promise reads the shop's calendar.
            layers.append("holidays")
        if self._shop_layer and loads_shop_tools:
            layers.append(bundle.SHOP)
        scope = Construct(self._scope, name)
        function_name = f"{self._settings.prefix}-{name}"
        log_group = make_log_group(scope, f"/aws/lambda/{function_name}", self._settings)
        if separate_policy:
            role = iam.Role(scope, "Role", assumed_by=iam.ServicePrincipal(_LAMBDA))
        else:
            role = InlineRole(scope, "Role", _LAMBDA)
        log_group.grant_write(role)
        function = self.functions[name] = lambda_.Function(
            scope,
            "Function",
            function_name=function_name,
            handler=f"{module}.handler",
            code=self._code,
            layers=[self._layer(requirements) for requirements in layers],
            runtime=self._runtime,
            architecture=self._architecture,
            memory_size=memory or self._settings.memory_mb,
            timeout=Duration.seconds(math.ceil(timeout)),
            environment={**self._settings.to_environment(), **(environment or {})},
            role=role,
            log_group=log_group,
            tracing=lambda_.Tracing.ACTIVE,
        )
        self._modules[function.node.path] = module
        self._grants.allow(function, import_module(module).ACCESS if access is None else access)
        excuse(role, "IAM5[Resource::*]", "X-Ray's two write actions cannot be limited to a resource.")
        excuse(function, "L1", "Bytecode needs the runtime's Python at synth, and more machines have this one.")
        return function

    def handler_of(self, function: lambda_.Function) -> ModuleType:
        return import_module(self._modules[function.node.path])

    def add_tool(self, tool: Tool) -> lambda_.Function:
        return self.add(
            f"tool-{tool.name}",
            "functions.handlers.tool",
            timeout=self._settings.tool_seconds,
            access=tool.access,
            environment={"IMADOKO_TOOL": tool.name},
            loads_shop_tools=tool.name in project.tool_names(),
        )

    def add_extra(self, function: lambda_.Function, extra: str) -> None:
        """For a Lambda that needs a requirement set only when another feature is on."""
        function.add_layers(self._layer(extra))

    def _layer(self, name: str) -> lambda_.LayerVersion:
        if name not in self._layers:
            archive = self._shop_layer if name == bundle.SHOP else bundle.layer_zip(self._target, name)
            self._layers[name] = lambda_.LayerVersion(
                self._layer_scope,
                name,
                layer_version_name=f"{self._settings.prefix}-{name}",
                code=lambda_.Code.from_asset(str(archive)),
                compatible_runtimes=[self._runtime],
                compatible_architectures=[self._architecture],
            )
        return self._layers[name]
