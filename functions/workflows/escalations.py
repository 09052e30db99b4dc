"""Code leaves a message to a person, because it is urgent or its channel is not live.

The orchestrator can make no request, so it calls `send`, and the `escalations` Lambda runs `save`. The ticket is an
ordinary one, but it needs no address from a visitor and uses none of the shopper's tickets for the day: they did not
ask for it, and their questions have a ceiling of their own.
"""

import json
import secrets

from functions.aws import lambdas, races
from functions.conversations import store
from functions.conversations.entries import Held, Turn
from functions.conversations.replies import MailedQuestion, Question
from functions.counters.quotas import Tally
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop.records import Record
from functions.workflows import hand_overs, receipts, turn_writes
from functions.workflows.receipts import Receipt
from functions.workflows.situation import Situation

FUNCTION = "escalations"
SECONDS = 10
ATTEMPTS = 8


class Escalation(Record):
    caller: Caller
    caller_hash: str
    trace_id: str
    question: MailedQuestion | Question
    held: Held
    refs: list[str]
    tally: Tally
    receipt: Receipt | None


def send(escalation: Escalation) -> Turn:
    # The function may run twice, and only a receipt tells the second run that the message has been saved.
    receipt = escalation.receipt or Receipt.of(escalation.caller, secrets.token_hex(16), escalation.question, FUNCTION)
    payload = escalation.model_copy(update={"receipt": receipt}).model_dump_json().encode()
    response = lambdas.invoke(f"{settings().prefix}-{FUNCTION}", payload, SECONDS)
    if "FunctionError" in response:  # A crash or a timeout comes as HTTP 200.
        raise Refused.unavailable()
    reply = json.load(response["Payload"])
    if "error" in reply:
        raise Refused(reply["error"]["code"], reply["error"]["message"])
    return Turn.model_validate(reply["turn"])


def save(arrival: Arrival, escalation: Escalation) -> Turn:
    saved_before = escalation.receipt and receipts.find(escalation.receipt)
    if saved_before and (saved := store.one(arrival.caller, *saved_before)):
        return saved
    for _ in races.attempts(ATTEMPTS):
        situation = Situation.read(arrival, escalation.question)
        if situation.recipient:
            notice, effects = situation.message_for_ticket()
        else:
            notice, effects = hand_overs.open_ticket(situation, held_for=escalation.held.reason)
        turn = situation.as_turn(agent=None, hand_over=notice, refs=escalation.refs, held=escalation.held)
        not_erased = [escalation.tally.not_erased(), *situation.not_erased()]
        if saved := turn_writes.save(arrival.caller, turn, not_erased, effects, escalation.receipt):
            return saved
    raise Refused.unavailable()
