"""Idempotency-Key: the same request again gets the same reply, with no further model call.

Powertools keeps two tries from running at once, and records the result afterwards. A Lambda can die between saving the
turn and that record, so a receipt is saved with the turn itself. A try that Powertools lets in looks for it first.
"""

import hashlib
import json
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from aws_lambda_powertools.utilities.idempotency import DynamoDBPersistenceLayer, IdempotencyConfig, idempotent_function
from aws_lambda_powertools.utilities.idempotency.exceptions import (
    IdempotencyAlreadyInProgressError,
    IdempotencyPersistenceLayerError,
    IdempotencyValidationError,
)

from functions.aws import clients, log, transactions
from functions.aws.tables import CONVERSATIONS, FORMAT
from functions.aws.transactions import Write
from functions.conversations import presenting
from functions.conversations import store as conversations
from functions.conversations.entries import Turn
from functions.conversations.replies import Question, Reply
from functions.handlers.gateway import ApiError
from functions.identity.caller import Caller
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.turn_writes import Receipt

KEY_SECONDS = 86_400


def once(key: str, caller: Caller, question: Question, context: Any, ask: Callable[[Receipt], Reply]) -> Reply:
    config = IdempotencyConfig(
        event_key_jmespath="[caller, key]",
        payload_validation_jmespath="[caller, key, question]",  # With the key, so a short question cannot be guessed.
        expires_after_seconds=KEY_SECONDS,
        hash_function="sha256",
        lambda_context=context,
    )
    store = _store(clients.client("dynamodb"), CONVERSATIONS.name)
    fresh: list[Reply] = []

    def pointer_to_turn(request: dict[str, Any]) -> list[Any]:
        receipt_key = "receipt#" + hashlib.sha256(json.dumps(request).encode()).hexdigest()
        if receipt := CONVERSATIONS.get(receipt_key, "receipt"):
            return [receipt["conversation_id"], int(receipt["turn"])]
        fresh.append(ask(partial(_put_receipt, receipt_key)))
        return [fresh[0].conversation_id, fresh[0].turn]  # No text: erasing the conversation erases all of it.

    only_once = idempotent_function(
        pointer_to_turn, data_keyword_argument="request", persistence_store=store, config=config, key_prefix="retry"
    )
    try:
        pointer = only_once(request={"caller": caller.key, "key": key, "question": question.model_dump()})
    except IdempotencyValidationError:
        raise ApiError(409, "idempotency_key_reused", "This Idempotency-Key was used with another body.") from None
    except IdempotencyAlreadyInProgressError:
        raise ApiError(409, "in_progress", "This request is still being answered.", retry_after=2) from None
    except IdempotencyPersistenceLayerError as error:
        if not fresh:
            raise
        log.failure(error)  # The turn is saved, and a retry will find its receipt.
    if fresh:
        return fresh[0]
    if turn := conversations.one(caller, *pointer):
        return presenting.reply(turn, ProposalStates.read(caller, [turn]).approvals)
    raise ApiError.of(conversations.not_found())


def _put_receipt(key: str, turn: Turn) -> Write:
    pointer = {"conversation_id": turn.conversation_id, "turn": turn.number}
    item = {"pk": key, "sk": "receipt", "format": FORMAT, "expires_at": int(time.time()) + KEY_SECONDS}
    return transactions.put(CONVERSATIONS, item | pointer)


@cache
def _store(client: Any, table: str) -> DynamoDBPersistenceLayer:
    """Made once: each new one adds a hook to the client, and so slows every later call of a warm Lambda."""
    # Powertools would put every record under one partition key. With the two keys swapped, each has its own.
    return DynamoDBPersistenceLayer(
        table, key_attr="sk", static_pk_value="retry", sort_key_attr="pk", expiry_attr="expires_at", boto3_client=client
    )
