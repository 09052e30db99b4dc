"""A shopper's thumbs up or down for one of the agent's answers."""

from functions.aws import races, transactions
from functions.conversations import store
from functions.conversations.replies import Rating
from functions.counters import figures, unanswered
from functions.errors import Refused
from functions.identity.caller import Caller

ATTEMPTS = 8


def rate(caller: Caller, conversation_id: str, number: int, rating: Rating) -> None:
    for _ in races.attempts(ATTEMPTS):
        turn = store.one(caller, conversation_id, number)
        if turn is None or turn.agent is None:
            raise Refused("conversation_not_found", "There is no such answer. Its conversation may have expired.")
        if turn.rating == rating:
            return
        listing = unanswered.put(caller, turn.model_copy(update={"rating": rating})) or [unanswered.delete(turn)]
        if transactions.commit([store.put_rating(turn, rating), figures.put_rating(turn, rating), *listing]):
            return
    raise Refused.unavailable()
