"""Tokens for guests and visitors."""

from infra.core import Core


def add(core: Core) -> None:
    if core.settings.guests:
        core.api.serve(core.lambdas.add("guests", "functions.handlers.guest_tokens"))
    if core.settings.visitors:
        core.api.serve(core.lambdas.add("visitors", "functions.handlers.visitor_tokens"))
