"""Answers when the model is down, out of time, over the ceiling or switched off: cards, and fixed sentences."""

from agent.tool import ToolError
from agent.toolbox import Refusal, Toolbox
from agent.views import found
from functions.chat import lookups, sentences
from functions.locales import Language
from functions.shop.views import NoDelivery
from functions.workflows.situation import Situation

SHARE_OF_TURN = 0.12  # 3 s of 25, kept from the model so that there is still time to look things up.


def gather(toolbox: Toolbox, situation: Situation) -> None:
    named = lookups.orders_named(situation.arrival.caller, situation.text)
    lookups.look_up_meant(toolbox, named, situation.orders_in_view, asked_by="fallback")


def words(toolbox: Toolbox, language: Language) -> str:
    codes = []
    for step in toolbox.steps:
        if step.error and _concerns_the_shopper(step.error):
            codes.append(step.error.code)
    for missing in found(NoDelivery, toolbox.values):
        codes.append(missing.error)
    return sentences.fallback(language, lookups.has_orders(toolbox), codes)


def _concerns_the_shopper(error: ToolError) -> bool:
    """A call that was refused before it ran was the model's mistake. Only these two guards refuse one that did run."""
    if isinstance(error, Refusal):
        return error.guard in ("timeout", "size")
    return True
