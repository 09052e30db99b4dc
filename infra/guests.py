"""Tokens for guests and visitors."""

from infra.core import Core


def add(core: Core) -> None:
    if core.settings.guests:
        core.api.route(
            "POST", "/v1/guest-tokens", core.lambdas.add("guests", "functions.handlers.guest_tokens"), authorized=False
        )
    if core.settings.visitors:
        visitors = core.lambdas.add("visitors", "functions.handlers.visitor_tokens")
        core.api.route("POST", "/v1/visitor-tokens", visitors, authorized=False)
