"""Whether the account may go on using the model, and whether the guardrail reads the shop's language."""

from collections.abc import Iterator
from typing import Any

from functions import locales
from functions.aws import clients
from functions.settings import MODEL_OFF
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.options import LOCAL
from imadoko.cli.stack import Stack
from infra.model import foundation_model, sdk_of

CLASSIC_TIER_LANGUAGES = ("en", "fr", "es")

_CHECK = "model access"
_FORM = (
    "Send Anthropic's use-case form: open the model in Bedrock's model catalog, as an administrator. Then run this "
    "check again."
)
_AGREE = (
    "As an administrator, call the model once in Bedrock's playground, which subscribes the account. That needs a "
    "valid payment method. Do not give the stack's role the right to subscribe."
)


def access(stack: Stack) -> Iterator[Finding]:
    """An answer proves little: Bedrock answers for up to 15 minutes while a subscription is failing."""
    settings = stack.settings
    if settings.stage == LOCAL or settings.model == MODEL_OFF or sdk_of(settings):
        return
    model, bedrock = foundation_model(settings), clients.client("bedrock", read_timeout=15)
    try:
        found = bedrock.get_foundation_model_availability(modelId=model)
    except (bedrock.exceptions.ResourceNotFoundException, bedrock.exceptions.ValidationException):
        found = {"regionAvailability": "NOT_AVAILABLE"}
    if found["regionAvailability"] != "AVAILABLE":
        fix = "Set `model` to one from `aws bedrock list-inference-profiles`."
        yield Finding(_CHECK, "failed", f"{settings.region} does not have {model}", fix)
        return
    agreement = found["agreementAvailability"]
    if agreement["status"] == "PENDING":
        yield Finding(_CHECK, "failed", f"the agreement for {model} is still being made", "Check again in 15 minutes.")
    elif agreement["status"] != "AVAILABLE":
        why = f"there is no agreement for {model}, so any answers will stop. {agreement.get('errorMessage', '')}"
        needs_form = model.startswith("anthropic.") and not _has_sent_the_form(bedrock)
        yield Finding(_CHECK, "failed", why.strip(), _FORM if needs_form else _AGREE)
    elif found["entitlementAvailability"] != "AVAILABLE":
        yield Finding(_CHECK, "failed", f"the account is not entitled to {model}", _AGREE)
    elif found["authorizationStatus"] != "AUTHORIZED":  # Some accounts say this of models that they can call.
        yield Finding(_CHECK, "warning", f"Bedrock calls {model} not authorized", "If calls fail, ask AWS Support.")
    else:
        yield Finding(_CHECK, "ok", f"the account has an agreement for {model}")


def _has_sent_the_form(bedrock: Any) -> bool:
    try:
        bedrock.get_use_case_for_model_access()
    except bedrock.exceptions.ResourceNotFoundException:
        return False
    return True


def guardrail(stack: Stack) -> Iterator[Finding]:
    settings = stack.settings
    if settings.stage == LOCAL or not settings.guardrail_id or settings.model == MODEL_OFF:
        return
    found = clients.client("bedrock", read_timeout=15).get_guardrail(
        guardrailIdentifier=settings.guardrail_id, guardrailVersion=settings.guardrail_version
    )
    filters = [found[policy] for policy in ("contentPolicy", "topicPolicy") if policy in found]
    if settings.language not in CLASSIC_TIER_LANGUAGES and any(
        each.get("tier", {}).get("tierName") != "STANDARD" for each in filters
    ):
        cause = f"its Classic tier does not read {locales.of(settings.language).name}"
        yield Finding("guardrail", "warning", cause, "Choose the Standard tier.")
    elif found.get("sensitiveInformationPolicy", {}).get("piiEntities"):
        fix = "Keep addresses, names, phone numbers and e-mail addresses out of that filter: shoppers must give them."
        yield Finding("guardrail", "warning", "it filters personal data, and a masked reply is not shown", fix)
    else:
        yield Finding("guardrail", "ok", f"{found['name']} is {found['status']}")
