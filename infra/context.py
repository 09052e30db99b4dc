"""From cdk.json and `-c key=value` to checked settings. It needs no CDK, so a mistake is reported at once."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_origin

from pydantic import ValidationError

from functions.aws import ses
from functions.connectors.jobs import connector
from functions.settings import Settings
from functions.shop import estimates, hours
from infra.model import faults_in_model

LOCAL = "local"
PROD = "prod"
STAGES = "stages"  # The key in cdk.json. It is no setting, so it never reaches a Lambda.
# Stands for the emulator's address in the local template, so that a new port needs no new synthesis.
EMULATOR = "http://127.0.0.1:0"

LOG_DAYS = (1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653)
SETTINGS_BYTES = 3500  # A Lambda's variables hold 4,096 bytes. The rest is room for the others.
MAIL_IN_CHARACTERS = 40  # An address has 64 before its @, and the label of a reply takes 21.

_CDK_KEYS = ("acknowledged-issue-numbers", "cli-telemetry")
_OBJECTS = ("model_options", "prices", "shopify_changes", "connector_changes", "site_pages", "transit_days")
_BY_LANGUAGE = ("greeting", "mail_signature", "return_steps")
_ADDED_UP = ("tools_off", "urgent_words")
_URLS = ("model_url", "oidc_issuer", "oidc_jwks_url", "tracking_api_url", "shopify_api_url", "line_api_url", "shop_url")


class SynthError(ValueError):
    """Why the stack cannot be made, in one line that is fit to show without a traceback."""


def read_cdk_json(directory: Path, stage: str | None = None) -> dict[str, Any]:
    """A stage's context in a directory's cdk.json: its entry in `stages`, over the settings that all stages share.

    With no `stage`, it is the one that the file names.
    """
    shared = saved_context(directory)
    stages = shared.pop(STAGES, {})
    _check_stages(stages)
    if stage is not None:
        shared["stage"] = stage
    return laid_over(shared, stages.get(str(shared.get("stage", Settings().stage)).strip(), {}))


def saved_context(directory: Path) -> dict[str, Any]:
    """The context as it is written. An installed copy has no cdk.json, and runs on the defaults."""
    path = directory / "cdk.json"
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_bytes()).get("context", {}))
    except (ValueError, TypeError, AttributeError) as error:
        raise SynthError(f"{path} is not a JSON object with a `context`: {error}") from None


def _check_stages(stages: Any) -> None:
    """Every stage's names and values, so that a mistake in prod's shows before the day that it is deployed."""
    if not isinstance(stages, dict) or not all(isinstance(own, dict) for own in stages.values()):
        raise SynthError('stages: give an object of settings for each stage, as in {"prod": {"log_days": 90}}')
    for stage, own in stages.items():
        try:
            if misplaced := own.keys() & {"stage", STAGES}:
                raise SynthError(f"`{min(misplaced)}` cannot be set inside a stage")
            _validated({key: _decode(key, value) for key, value in own.items()} | {"stage": stage})
        except SynthError as error:
            raise SynthError(f"stages.{stage}: {error}") from None


def parse_pairs(pairs: Iterable[str]) -> dict[str, str]:
    """The context that `-c key=value` options give."""
    context = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise SynthError(f"-c takes key=value, not {pair!r}")
        context[key.strip()] = value
    return context


def laid_over(saved: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """A context under that of one stage or one run.

    Turning one more tool off must not turn the others back on, nor one more urgent word silence the others.
    """
    context = {**saved, **given}
    for key in _ADDED_UP:
        first, more = (_decode(key, each.get(key, [])) for each in (saved, given))
        if isinstance(first, list) and isinstance(more, list):  # Anything else is for `load_settings` to refuse.
            context[key] = [*first, *(each for each in more if each not in first)]
    return context


def load_settings(context: Mapping[str, Any]) -> Settings:
    """Check a context. Its values are JSON values, or text as it was typed after `-c`."""
    values = {key: _decode(key, value) for key, value in context.items() if not _belongs_to_cdk(key)}
    settings = _with_shopify_webhooks(_validated(values))
    if faults := [*_faults_in(settings), *faults_in_model(settings, deployed=settings.stage != LOCAL)]:
        raise _refusal(faults)
    return settings


def _validated(values: dict[str, Any]) -> Settings:
    if values.get("sign_in_source") is None:
        values["sign_in_source"] = "shopify" if values.get("shopify_shop") else Settings().sign_in_source
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise _refusal(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()) from None


def _refusal(faults: Iterable[str]) -> SynthError:
    return SynthError(" ".join(f"setting {'; '.join(faults)}".split()))


def _with_shopify_webhooks(settings: Settings) -> Settings:
    if settings.shopify_shop and "shopify" not in settings.webhooks:
        return settings.model_copy(update={"webhooks": [*settings.webhooks, "shopify"]})
    return settings


def _belongs_to_cdk(key: str) -> bool:
    return key.startswith("@") or ":" in key or key in _CDK_KEYS


def _decode(key: str, value: Any) -> Any:
    field = Settings.model_fields.get(key)
    if key == STAGES:
        raise SynthError(f"{STAGES} can be set only in cdk.json. Choose one of them with -c stage=NAME")
    if field is None:
        nearest = get_close_matches(key.lower(), Settings.model_fields, n=1, cutoff=0.5)
        hint = f"did you mean {nearest[0]}?" if nearest else "docs/settings.md lists them."
        raise SynthError(f"there is no setting {key!r}: {hint}")
    if not isinstance(value, str):
        return value
    text = value.strip()
    is_list = get_origin(field.annotation) is list or key == "dispatch_holidays"
    if field.default is None and text in ("", "null"):
        return None
    if is_list and not text.startswith("["):
        # Words typed in Japanese or Chinese have those languages' commas. As one phrase, they would never be found.
        commas = "[,、，､]" if key == "urgent_words" else ","
        return [part.strip() for part in re.split(commas, text) if part.strip()]
    if is_list or key in _OBJECTS or (key in _BY_LANGUAGE and text.startswith("{")):
        try:
            return json.loads(text)
        except ValueError as error:
            raise SynthError(f"setting {key}: not valid JSON ({error}). In a shell, put it in single quotes") from None
    return text


def _faults_in(settings: Settings) -> Iterator[str]:
    """What no field can tell by itself, and what only AWS would otherwise refuse, minutes into a deploy."""
    if settings.log_days not in LOG_DAYS:
        yield f"log_days: CloudWatch takes only {', '.join(map(str, LOG_DAYS))}"
    for one, other in (("oidc_issuer", "oidc_audience"), ("guardrail_id", "guardrail_version")):
        if bool(getattr(settings, one)) != bool(getattr(settings, other)):
            yield f"{one} and {other}: give both or neither"
    if settings.oidc_jwks_url and not settings.oidc_issuer:
        yield "oidc_jwks_url: it needs oidc_issuer"
    yield from hours.faults_in(settings)
    yield from estimates.faults_in(settings)
    for name in ("mail_from", "mail_in", "requests_email") if settings.mail_from else ():
        if (address := getattr(settings, name)) and ses.deliverable(address) != address:
            yield f"{name}: give one bare address in ASCII, such as support@example.com"
    if settings.mail_in:
        yield from _faults_in_mail_in(settings.mail_in, settings)
    if settings.register_parcels and "17track" not in settings.webhooks:
        yield "register_parcels: parcels are registered with 17TRACK, so add 17track to webhooks"
    if settings.shopify_changes_on and not settings.shopify_shop:
        yield "shopify_changes: it needs shopify_shop"
    if settings.connector_changes:
        yield from connector.faults_in(settings)
    if repeated := {source for source in settings.webhooks if settings.webhooks.count(source) > 1}:
        yield f"webhooks: {', '.join(sorted(repeated))} is named twice"
    if settings.stage != LOCAL:
        for name in _URLS:
            if (getattr(settings, name) or "").startswith("http:"):
                yield f"{name}: it must be https. Plain http is for stage {LOCAL} only"
    # Lambda measures its variables as JSON, in which each of our quotation marks takes two bytes.
    size = sum(len(json.dumps(text, ensure_ascii=False).encode()) for text in settings.to_environment().values())
    if size > SETTINGS_BYTES:
        largest = max(Settings.model_fields, key=lambda name: len(str(getattr(settings, name)).encode()))
        yield f"{largest}: shorten it. The settings take {size} bytes, and a Lambda has room for {SETTINGS_BYTES}"


def _faults_in_mail_in(address: str, settings: Settings) -> Iterator[str]:
    name, _, domain = address.lower().rpartition("@")
    if not settings.mail_from:
        yield "mail_in: it needs mail_from, from which the answers are sent"
    if "+" in name or len(name) > MAIL_IN_CHARACTERS:
        yield f"mail_in: before the @, use up to {MAIL_IN_CHARACTERS} characters and no +, since a label is added there"
    if (settings.requests_email or "").lower().endswith(f"@{domain}"):
        yield "mail_in: give it a subdomain of its own. Its MX record would take the mail of requests_email away"
