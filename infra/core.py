"""What every feature builds on: the tables, the tools, the API, and ways to add a Lambda or an alarm."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from aws_cdk import Aws, CfnOutput, Duration, Stack
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_cloudwatch_actions as actions
from aws_cdk import aws_events as events
from aws_cdk import aws_events_targets as targets
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_sns as sns

from agent.tool import Tool
from functions.aws.tables import CATALOG, DESK, REQUESTS, Table
from functions.outbox import store as outbox
from functions.settings import Settings
from functions.workflows import attachment_links
from infra.api import Api
from infra.bundle import Target
from infra.grants import Grants
from infra.lambdas import Lambdas
from infra.tables import make_tables


class Core:
    def __init__(
        self,
        stack: Stack,
        settings: Settings,
        tools: Sequence[Tool],
        target: Target,
        code: Path,
        shop_layer: Path | None = None,
    ) -> None:
        self.stack = stack
        self.settings = settings
        self.tables = make_tables(stack, settings)
        self.grants = Grants(stack, settings, self.tables)
        self.lambdas = Lambdas(stack, settings, self.grants, target, code, shop_layer)
        self.tools = {tool.name: self.lambdas.add_tool(tool) for tool in tools}
        self.api = Api(stack, settings, self.lambdas)
        self.alarms: list[cloudwatch.Alarm] = []

    def invoke_tools(self, function: iam.IGrantable, tools: Iterable[Tool | str]) -> None:
        self.allow_invoking(function, [self.tools[tool if isinstance(tool, str) else tool.name] for tool in tools])

    def allow_invoking(self, function: iam.IGrantable, others: Sequence[lambda_.Function]) -> None:
        """`grant_invoke` would add a wildcard for their versions."""
        if arns := [other.function_arn for other in others]:
            statement = iam.PolicyStatement(actions=["lambda:InvokeFunction"], resources=arns)
            function.grant_principal.add_to_principal_policy(statement)

    def read_stream(
        self, function: lambda_.Function, table: Table, patterns: Sequence[Any], id: str = "Stream", **options: Any
    ) -> None:
        """DynamoEventSource would do both steps, but grants ListStreams on every stream of the account."""
        stream = self.tables[table.short_name].table_stream_arn
        assert stream
        reads = [f"dynamodb:{action}" for action in ("DescribeStream", "GetRecords", "GetShardIterator", "ListStreams")]
        function.add_to_role_policy(iam.PolicyStatement(actions=reads, resources=[stream]))
        function.add_event_source_mapping(
            id,
            event_source_arn=stream,
            starting_position=lambda_.StartingPosition.TRIM_HORIZON,  # LATEST can miss what is written during a deploy.
            filters=[lambda_.FilterCriteria.filter(pattern) for pattern in patterns] or None,  # [] is refused.
            **options,
        )

    def schedule(self, id: str, name: str, function: lambda_.Function, minutes: int) -> None:
        """A run that fails is not retried, since the next one does its work."""
        events.Rule(
            self.stack,
            id,
            rule_name=f"{self.settings.prefix}-{name}",
            schedule=events.Schedule.rate(Duration.minutes(minutes)),
            targets=[targets.LambdaFunction(function, retry_attempts=0)],
        )

    def read_outbox(self, function: lambda_.Function, id: str, name: str) -> None:
        """Run a sender when an item is added, and once a minute. The outbox keeps the item, so neither is retried."""
        function.add_environment(attachment_links.URL_VARIABLE, self.api.url + attachment_links.ROUTE)
        is_new = {
            "eventName": lambda_.FilterRule.is_equal("INSERT"),
            "dynamodb": {"Keys": {"pk": {"S": lambda_.FilterRule.is_equal(outbox.KEY)}}},
        }
        self.read_stream(function, DESK, [is_new], batch_size=100, retry_attempts=0)
        self.schedule(id, name, function, minutes=1)

    def allow_under_key(
        self, function: lambda_.Function, table: Table, key: str | Sequence[str], *operations: str
    ) -> None:
        """Let a Lambda reach only the items whose partition key is like `key`, or like one of several."""
        keys = [key] if isinstance(key, str) else list(key)
        function.add_to_role_policy(
            iam.PolicyStatement(
                actions=[f"dynamodb:{operation}" for operation in operations],
                resources=[self.tables[table.short_name].table_arn],
                conditions={"ForAllValues:StringLike": {"dynamodb:LeadingKeys": keys}},
            )
        )

    def allow_answers(self, function: lambda_.Function) -> None:
        """Let a Lambda change the policies, among which the staff's answers are, and no product."""
        self.allow_under_key(function, CATALOG, "index#policies", "GetItem", "Query", "PutItem", "DeleteItem")

    def allow_messages(self, function: lambda_.Function) -> None:
        """Let a Lambda add a shopper's message to a request. The condition keeps it from making or changing one."""
        attributes = ["pk", "sk", "messages", "request_id"]
        function.add_to_role_policy(
            iam.PolicyStatement(
                actions=["dynamodb:UpdateItem"],
                resources=[self.tables[REQUESTS.short_name].table_arn],
                conditions={"ForAllValues:StringEquals": {"dynamodb:Attributes": attributes}},
            )
        )

    def output(self, name: str, value: str) -> None:
        CfnOutput(self.stack, name, value=value)

    def alarm(
        self,
        name: str,
        metric: cloudwatch.IMetric,
        description: str,
        *,
        threshold: float = 1,
        periods: int = 1,
        on_silence: bool = False,
    ) -> cloudwatch.Alarm:
        """Tell the shop when a metric reaches `threshold` or, with `on_silence`, is below it or has no data."""
        compare, missing = cloudwatch.ComparisonOperator, cloudwatch.TreatMissingData
        alarm = cloudwatch.Alarm(
            self.stack,
            f"Alarm-{name}",
            alarm_name=f"{self.settings.prefix}-{name}",
            alarm_description=description,
            metric=metric,
            threshold=threshold,
            evaluation_periods=periods,
            comparison_operator=compare.LESS_THAN_THRESHOLD
            if on_silence
            else compare.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
            treat_missing_data=missing.BREACHING if on_silence else missing.NOT_BREACHING,
        )
        alarm.add_alarm_action(actions.SnsAction(self.alarm_topic))
        self.alarms.append(alarm)
        return alarm

    @cached_property
    def alarm_topic(self) -> sns.Topic:
        topic = sns.Topic(self.stack, "Alarms", topic_name=f"{self.settings.prefix}-alarms", enforce_ssl=True)
        # The TLS rule replaces the topic's default policy, which is what would have let CloudWatch in.
        topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("cloudwatch.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}},
            )
        )
        if address := self.settings.alarm_email:
            sns.Subscription(topic, "Email", topic=topic, protocol=sns.SubscriptionProtocol.EMAIL, endpoint=address)
        self.output("AlarmTopic", topic.topic_arn)
        return topic
