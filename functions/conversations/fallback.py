"""Answers when the model is down, out of time, over the ceiling or switched off: cards, and fixed sentences."""

from agent.toolbox import Refusal, Toolbox
from agent.views import found
from functions.conversations import lookups, sentences
from functions.conversations.situation import Situation
from functions.shop.views import NoDelivery
from functions.shop.wording import Language

SHARE_OF_TURN = 0.12  # 3 s of 25, kept from the model so that there is still time to look things up.


def gather(toolbox: Toolbox, situation: Situation) -> None:
    named = lookups.orders_named(situation.arrival.caller, situation.text)
    lookups.look_up_meant(toolbox, named, situation.orders_in_view, asked_by="fallback")


def words(toolbox: Toolbox, language: Language) -> str:
    errors = [step.error for step in toolbox.steps if step.error]
    # A call that was refused before it ran was the model's mistake, and is not the shopper's concern.
    codes = [error.code for error in errors if not isinstance(error, Refusal) or error.guard in ("timeout", "size")]
    codes += [missing.error for missing in found(NoDelivery, toolbox.values)]
    return sentences.fallback(language, lookups.has_orders(toolbox), codes)
