"""Taking back one message, for a channel whose shoppers can unsend. Its turn stays, since later ones are numbered."""

from itertools import chain

from functions.aws import races, transactions
from functions.aws.tables import CONVERSATIONS, REQUESTS
from functions.aws.transactions import Write
from functions.conversations import store
from functions.conversations.entries import Turn
from functions.counters import unanswered
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import store as requests
from functions.requests.record import ShopperMessage

ATTEMPTS = 5


def unsend(caller: Caller, conversation_id: str, number: int) -> None:
    for _ in races.attempts(ATTEMPTS):
        turn = store.one(caller, conversation_id, number)
        if turn is None:
            raise store.not_found()
        if transactions.commit([_blank_the_turn(turn), unanswered.delete(turn), *_blank_the_staffs_copy(caller, turn)]):
            return
    raise Refused.unavailable()


def _blank_the_turn(turn: Turn) -> Write:
    shopper = turn.shopper.model_copy(update={"text": say("chat.unsent", turn.language)})
    agent = turn.agent and turn.agent.model_copy(update={"steps": []})  # Their arguments can quote the message.
    record = turn.model_copy(update={"shopper": shopper, "agent": agent}).model_dump_json()
    address = {"pk": store.partition_key(turn.conversation_id), "sk": store.sort_key(turn.number)}
    return transactions.update(CONVERSATIONS, address, "SET #record = :new", "attribute_exists(pk)", new=record)


def _blank_the_staffs_copy(caller: Caller, turn: Turn) -> list[Write]:
    """The message that was added to an open request."""
    if turn.hand_over is None:
        return []
    # A ticket is stored under its shopper, and any other request under its order.
    partitions = {caller.key, requests.partition_key(caller, turn.hand_over.order_id)}
    for item in chain.from_iterable(map(REQUESTS.query, partitions)):
        if item["request_id"] != turn.hand_over.request_id:
            continue
        for position, seen in enumerate(item.get("messages", ())):
            message = ShopperMessage.model_validate_json(seen)
            if (message.text, message.at) == (turn.shopper.text, turn.shopper.at):
                blank = message.model_copy(update={"text": say("chat.unsent", turn.language)}).model_dump_json()
                update, as_seen = f"SET messages[{position}] = :blank", f"messages[{position}] = :seen"
                return [transactions.update(REQUESTS, item, update, as_seen, blank=blank, seen=seen)]
    return []
