"""What the `model` setting asks of the orchestrator's role and bundle."""

import re
from collections.abc import Iterator

from agent.tool import Access
from functions.aws.secrets import MODEL_KEY
from functions.settings import MODEL_OFF, Settings

_SDKS = ("openai", "anthropic")
_BEDROCK_ID = re.compile(r"(?:(?P<geography>[a-z-]+)\.)??(?P<model>[a-z0-9-]+\.[a-z][^./]*(?:\.\d[^./]*)*)")
_GLOBAL = "global"
_PROFILE_ONLY = re.compile(r"anthropic\.claude-(?!3-)")
# Where other geographies route depends on the model and on the calling region, so the shop names those.
_DESTINATIONS = {"jp": ["ap-northeast-1", "ap-northeast-3"]}
# A guardrail of the Standard tier, which Japanese needs, runs through a profile. AWS lists where each region's goes.
_US_GUARDRAILS = ("us", "us-east-1 us-east-2 us-west-2")
_GUARDRAIL_PROFILES = {
    "ap-northeast-1": ("apac", "ap-northeast-1 ap-northeast-2 ap-northeast-3 ap-south-1 ap-southeast-1 ap-southeast-2"),
    "eu-central-1": ("eu", "eu-central-1 eu-north-1 eu-south-1 eu-south-2 eu-west-1 eu-west-3"),
    "us-east-1": _US_GUARDRAILS,
    "us-west-2": _US_GUARDRAILS,
}
_INVOKE = ("bedrock:InvokeModel",)


def sdk_of(settings: Settings) -> str | None:
    """The requirement set of a model that is not on Bedrock."""
    return next((sdk for sdk in _SDKS if settings.model.startswith(f"{sdk}:")), None)


def model_access(settings: Settings) -> list[Access]:
    if settings.model == MODEL_OFF:
        return []
    if sdk_of(settings):
        return [MODEL_KEY.READ]
    geography, model = _split(settings.model)
    own = [f"inference-profile/{settings.model}"] if geography else []
    access = [Access(_in_account(settings, resource), _INVOKE) for resource in [*own, "project/default"]]
    for region in _regions(settings, geography):
        access.append(Access(f"arn:${{AWS::Partition}}:bedrock:{region}::foundation-model/{model}", _INVOKE))
    if settings.guardrail_id:
        access += [Access(arn, ("bedrock:ApplyGuardrail",)) for arn in _guardrail_resources(settings)]
    return access


def foundation_model(settings: Settings) -> str:
    """The model behind the setting, which may name an inference profile."""
    return _split(settings.model)[1]


def faults_in_model(settings: Settings, *, deployed: bool) -> Iterator[str]:
    if sdk := sdk_of(settings):
        if settings.model == f"{sdk}:":
            yield f"model: name the model, as in {sdk}:NAME"
        if settings.guardrail_id:
            yield f"guardrail_id: a guardrail applies to Bedrock's models only, not to {settings.model}"
        return
    for region in settings.model_regions:
        if not re.fullmatch(r"[a-z]{2}(-[a-z]+)+-\d", region):
            yield f"model_regions: {region!r} is not a region"
    if settings.model == MODEL_OFF or not deployed:  # Locally the role is not what calls Bedrock.
        return
    geography, model = _split(settings.model)
    if not _BEDROCK_ID.fullmatch(settings.model):
        yield "model: give a Bedrock model or inference profile id (not an ARN), openai:NAME, anthropic:NAME or off"
    elif not geography and _PROFILE_ONLY.match(model):
        yield f"model: Bedrock serves {model} only through an inference profile, such as jp.{model} or global.{model}"
    elif geography in _DESTINATIONS and settings.region not in _DESTINATIONS[geography]:
        yield f"model: a {geography}. profile cannot be called from {settings.region}. Choose one of that region"
    elif geography and geography not in (_GLOBAL, *_DESTINATIONS) and not settings.model_regions:
        yield (
            f"model_regions: name every region that {settings.model} routes to. They are listed by `aws bedrock "
            f"get-inference-profile --region {settings.region} --inference-profile-identifier {settings.model}`"
        )


def _split(model_id: str) -> tuple[str | None, str]:
    """A profile's geography and its foundation model. A dot before a digit is part of a version, as in `kimi-k2.5`."""
    parts = _BEDROCK_ID.fullmatch(model_id)
    return (parts["geography"], parts["model"]) if parts else (None, model_id)


def _regions(settings: Settings, geography: str | None) -> list[str]:
    if geography is None:
        return [settings.region]
    if geography == _GLOBAL:
        return [settings.region, ""]  # Global routing is authorized on an ARN with no region.
    return list(dict.fromkeys([*_DESTINATIONS.get(geography, []), *settings.model_regions]))


def _guardrail_resources(settings: Settings) -> list[str]:
    """From a region that is not listed, any profile may be used. A profile is a route, and not a guardrail."""
    geography, destinations = _GUARDRAIL_PROFILES.get(settings.region, ("*", "*"))
    profile = f"guardrail-profile/{geography}.guardrail.v1:0"
    own = _in_account(settings, f"guardrail/{settings.guardrail_id}")
    return [own, *(_in_account(settings, profile, region) for region in destinations.split())]


def _in_account(settings: Settings, resource: str, region: str | None = None) -> str:
    return f"arn:${{AWS::Partition}}:bedrock:{region or settings.region}:${{AWS::AccountId}}:{resource}"
