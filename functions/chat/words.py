"""The second step of answering: whose words the shopper reads, and which cards go with them. It calls nothing."""

import re
from dataclasses import dataclass

from agent.loop import Ending
from agent.toolbox import Toolbox
from functions import clock, locales
from functions.chat import card_choice, fact_sentences, fallback, order_numbers, sentences
from functions.chat.gathering import Gathered
from functions.conversations.entries import AgentEntry, Proposed
from functions.conversations.replies import BRIEFING, OrderForm, ReplyStep, WrittenBy
from functions.locales import Language, say
from functions.settings import settings
from functions.shop import by_address
from functions.shop.cards import Card, cards_from
from functions.shop.changes import Change
from functions.workflows.proposals import proposals_expire_at
from functions.workflows.situation import Situation


@dataclass(frozen=True)
class Words:
    written_by: WrittenBy
    text: str
    cards: list[Card]
    proposals: list[Proposed]
    order_form: OrderForm | None = None


def as_entry(gathered: Gathered, situation: Situation) -> AgentEntry:
    words = _word(gathered, situation)
    # Only the calls whose results the model saw. Those that code made for itself are in the trace alone.
    shown_to_the_model = [step for step in gathered.toolbox.steps if step.model_call or step.asked_by == BRIEFING]
    return AgentEntry(
        text=words.text,
        at=clock.now(),
        outcome=gathered.ending.outcome,
        written_by=words.written_by,
        model=gathered.model,
        cards=words.cards,
        proposals=words.proposals,
        order_form=words.order_form,
        steps=[ReplyStep.of(step) for step in shown_to_the_model],
        usage=gathered.usage,
        filtered="declined" in (gathered.ending.outcome, gathered.ending.cut_short),
        refused=list(gathered.refused),
    )


def form_without_the_model(situation: Situation) -> OrderForm | None:
    """A visitor gets no cards until they have named their order. An app's form is offered only when they name one."""
    caller = situation.arrival.caller
    if not caller.visitor_id:
        return None
    return _order_form(situation, "" if caller.is_in_an_app else say("chat.to_the_form", situation.language))


def _word(gathered: Gathered, situation: Situation) -> Words:
    if gathered.needs_fallback:
        return _without_the_model(gathered.toolbox, situation)

    ending, language = gathered.ending, situation.language
    proposals = _proposals(gathered.toolbox, situation)
    text = _answer_in(ending, proposals, language)
    cards = _cards_for(text, gathered, situation)
    if ending.cut_short:
        text += f"\n{say('chat.unfinished', language)}"
    if not text:
        facts = []
        if ending.outcome == "ungrounded":
            facts = fact_sentences.paragraphs(cards, gathered.toolbox.steps, language)
        text = "\n".join([sentences.apology(ending.outcome, language, has_facts=bool(cards or facts)), *facts])

    form = None
    if situation.arrival.caller.visitor_id and not proposals:
        form = _order_form(situation, text)
    return Words("model" if ending.text else "template", text, cards, proposals, form)


def _without_the_model(toolbox: Toolbox, situation: Situation) -> Words:
    caller = situation.arrival.caller
    if caller.visitor_id:
        has_form = settings().guests and not caller.is_in_an_app
        text = sentences.fallback_for_visitor(situation.language, has_form=has_form)
        return Words("fallback", text, cards=[], proposals=[], order_form=form_without_the_model(situation))
    return Words("fallback", fallback.words(toolbox, situation.language), cards_from(toolbox.values), proposals=[])


def _answer_in(ending: Ending, proposals: list[Proposed], language: Language) -> str:
    """The model's words if they passed the check, or else those that code has for a tool's result. It may be empty."""
    if ending.text:
        return ending.text
    if proposals:
        return "\n".join(proposed.summary for proposed in proposals)
    if ending.step:
        return str(ending.step.value.say(language))
    return ""


def _cards_for(text: str, gathered: Gathered, situation: Situation) -> list[Card]:
    steps = gathered.toolbox.steps
    cards = cards_from(gathered.toolbox.values)
    if gathered.ending.cut_short:  # The cards are then all that answers the rest of the question.
        return card_choice.about(cards, "", steps)
    if text:
        cards = card_choice.without_unwanted(cards, situation.text, text, steps)
    return card_choice.about(cards, text, steps)


def _order_form(situation: Situation, answer: str) -> OrderForm | None:
    """Either side can call for it: the visitor by naming an order, or the model by asking for one, as it is told to."""
    question = situation.text
    has_a_form = settings().guests or situation.arrival.caller.is_in_an_app  # An app's form is its page for linking.
    # A visitor who speaks of a number that they lack needs the form only if it can do without one.
    said = f"{question}\n{answer}" if by_address.is_on() else answer
    asks_for_an_order = re.search(locales.cues().asks_for_an_order, said, re.IGNORECASE)
    is_called_for = order_numbers.called_orders_in(question) or asks_for_an_order
    if not (has_a_form and is_called_for):
        return None
    named = order_numbers.named_in(question)
    return OrderForm(order_id=named[0] if named else None, by_address=by_address.is_on())


def _proposals(toolbox: Toolbox, situation: Situation) -> list[Proposed]:
    """One for each thing proposed. Where the model corrected itself, the later call stands."""
    expires_at = proposals_expire_at(are_read_later=situation.mail is not None)
    by_topic = {}
    for step in toolbox.proposals:
        change = step.value if isinstance(step.value, Change) else Change()
        topic = (step.call.name, change.order_id, change.subject or step.value.model_dump_json())
        by_topic[topic] = Proposed(
            tool=step.call.name,
            arguments=ReplyStep.of(step).arguments,
            proposal=step.shown(),
            summary=step.value.say(situation.language),
            expires_at=expires_at,
        )
    return list(by_topic.values())
