"""The stack's secrets in Secrets Manager. Declaring access to one is what creates it."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from agent.tool import Access
from functions.aws import clients, log
from functions.settings import settings

CACHE_SECONDS = 60


@dataclass(frozen=True)
class Secret:
    """A secret starts as a random value. One that holds another service's key is set by the shop after the deploy."""

    short_name: str

    @property
    def name(self) -> str:
        return f"{settings().prefix}/{self.short_name}"

    @property
    def READ(self) -> Access:
        return Access(f"secret/{self.short_name}", ("secretsmanager:GetSecretValue",))

    def value(self) -> str:
        return self._read("AWSCURRENT")

    def previous_value(self) -> str | None:
        """The value before the last change, which lets a key be replaced without refusing what it signed."""
        # Cached under the current value. With a life of its own it could be a change behind, and refuse good tokens.
        return self._read("AWSPREVIOUS", self.value()) or None

    def _read(self, version: str, current: str | None = None) -> str:
        provider = _provider(clients.client("secretsmanager"), version, current)
        value = str(provider.get(self.name, max_age=CACHE_SECONDS, VersionStage=version))
        log.secret_values.add(value)
        return value


def forget() -> None:
    """Drop cached values, for a process that has just changed one."""
    _provider.cache_clear()


@cache
def _provider(client: Any, version: str, current: str | None) -> Any:
    """One provider a version, since Powertools caches by name alone."""
    # Imported here, so that a Lambda that only names a secret does not pay for it at a cold start.
    from aws_lambda_powertools.utilities.parameters import SecretsProvider

    class Provider(SecretsProvider):
        def _get(self, name: str, **sdk_options: Any) -> str | bytes:
            try:
                return super()._get(name, **sdk_options)
            except self.client.exceptions.ResourceNotFoundException:
                if version == "AWSCURRENT":
                    raise
                return ""  # Cached like a value: a flood of forged tokens must not become a flood of reads.

    return Provider(boto3_client=client)


SIGNING_KEY = Secret("signing-key")
GUEST_KEY = Secret("guest-key")
CODE_KEY = Secret("code-key")
LOG_KEY = Secret("log-key")
ERASURE_KEY = Secret("erasure-key")
MODEL_KEY = Secret("model-key")
