"""From declared `Access` to policy statements, with nothing added. A secret comes to exist when it is first named."""

from collections.abc import Iterable, Mapping

from aws_cdk import Aws, Fn, RemovalPolicy
from aws_cdk import aws_dynamodb as dynamodb
from aws_cdk import aws_iam as iam
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct

from agent.tool import Access
from functions.aws.secrets import ERASURE_KEY, GUEST_KEY, LOG_KEY, SIGNING_KEY
from functions.aws.tables import TABLES
from functions.settings import Settings
from infra.context import SynthError
from infra.nag import excuse
from infra.tables import removal_policy


class Grants:
    def __init__(self, stack: Construct, settings: Settings, tables: Mapping[str, dynamodb.Table]) -> None:
        self._scope = Construct(stack, "Secret")
        self._settings = settings
        self._secrets: dict[str, secretsmanager.Secret] = {}
        self._table_arns = {f"table/{name}": table.table_arn for name, table in tables.items()}
        for table in TABLES:
            name = f"table/{table.short_name}"
            for index in table.indexes:
                self._table_arns[f"{name}/index/{index}"] = f"{self._table_arns[name]}/index/{index}"
        # These last as long as the tables. Others go with their feature, so that it can be turned on again.
        for secret in (SIGNING_KEY, GUEST_KEY, LOG_KEY, ERASURE_KEY):
            self.secret(secret.short_name).apply_removal_policy(removal_policy(settings))

    def secret(self, short_name: str) -> secretsmanager.Secret:
        if short_name not in self._secrets:
            secret = self._secrets[short_name] = secretsmanager.Secret(
                self._scope,
                short_name,
                secret_name=f"{self._settings.prefix}/{short_name}",
                generate_secret_string=secretsmanager.SecretStringGenerator(
                    password_length=64, exclude_punctuation=True
                ),
                removal_policy=RemovalPolicy.DESTROY,
            )
            excuse(secret, "SMG4", "Another party holds this key, or what was made with it, so the shop changes it.")
        return self._secrets[short_name]

    def allow(self, grantee: iam.IGrantable, access: Iterable[Access]) -> None:
        actions: dict[str, set[str]] = {}
        for declared in access:
            actions.setdefault(declared.resource, set()).update(declared.actions)
        for resource, named in actions.items():
            statement = iam.PolicyStatement(actions=sorted(named), resources=[self._arn(resource)])
            grantee.grant_principal.add_to_principal_policy(statement)

    def _arn(self, resource: str) -> str:
        if resource in self._table_arns:
            return self._table_arns[resource]
        if resource.startswith("secret/"):
            short_name = resource.removeprefix("secret/")
            self.secret(short_name)
            # Secrets Manager ends an ARN with six characters of its own. The emulator's `Ref` is not an ARN.
            name = f"{self._settings.prefix}/{short_name}-??????"
            return f"arn:{Aws.PARTITION}:secretsmanager:{self._settings.region}:{Aws.ACCOUNT_ID}:secret:{name}"
        if resource.startswith("arn:"):
            return Fn.sub(resource) if "${AWS::" in resource else resource
        raise SynthError(f"access to {resource!r}: name one of our tables or indexes, a secret or an ARN")
