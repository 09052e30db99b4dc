"""The model that the settings name."""

import os
from importlib import import_module

from agent.models import Model
from agent.models.bedrock import Bedrock
from functions.aws import clients
from functions.aws.secrets import MODEL_KEY
from functions.settings import settings

_OTHER_PROVIDERS = {"openai": "OpenAI", "anthropic": "Anthropic"}


def configured_model() -> Model:
    chosen = settings()
    provider, _, name = chosen.model.partition(":")
    if provider in _OTHER_PROVIDERS:
        # Its SDK is bundled, and imported, only when it is chosen.
        adapter = getattr(import_module(f"agent.models.{provider}"), _OTHER_PROVIDERS[provider])
        model: Model = adapter(
            name,
            api_key=MODEL_KEY.value(),
            base_url=chosen.model_url,
            max_tokens=chosen.max_tokens,
            options=chosen.model_options,
            strict=chosen.strict_tools,
        )
        return model
    guardrail = None
    if chosen.guardrail_id:
        guardrail = (chosen.guardrail_id, str(chosen.guardrail_version))
    return Bedrock(
        clients.client("bedrock-runtime", attempts=1, read_timeout=chosen.turn_seconds),
        chosen.model,
        chosen.max_tokens,
        chosen.model_options,
        chosen.strict_tools,
        guardrail=guardrail,
    )


# An SDK takes seconds to import. A cold start's init has a whole core for that, and a question's time is short.
if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
    _provider = settings().model.partition(":")[0]
    if _provider in _OTHER_PROVIDERS:
        import_module(f"agent.models.{_provider}")
