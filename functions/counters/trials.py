"""Keeping the questions of `doctor` and `eval` out of the report and the desk's unanswered questions.

They ask through the API as any shopper does. So they remove their figures afterwards, with the operator's own AWS
rights, and no token can keep a conversation out of the report.
"""

from itertools import count

from functions.aws import races, transactions
from functions.conversations import store as conversations
from functions.counters import figures, unanswered
from functions.errors import Refused
from functions.identity.caller import Caller

ATTEMPTS = 4


def leave_out(caller: Caller, conversation_id: str) -> None:
    for number in count(1):
        turn = conversations.one_of(caller.key, conversation_id, number)
        if turn is None:
            return
        writes = [figures.delete_conversation(turn), unanswered.delete(turn)]
        if not any(transactions.commit(writes) for _ in races.attempts(ATTEMPTS)):
            raise Refused.unavailable()
