"""The stand-in: a table of rules that plays the model where there is no account. It is not a language model.

It keeps no state and reads no table. Whatever it says of an order came in a tool result of the request in hand.
"""

import json
import re
import uuid
from dataclasses import replace
from typing import Any

from imadoko.cli.local.converse_request import Request
from imadoko.cli.local.stand_in import (
    changing,
    chinese_and_korean,
    everyday,
    for_the_desk,
    goods,
    limits,
    order_details,
    orders,
    own_tools,
    reading,
    requests,
)
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.rules import Call, Rule

NAME = "stand-in"
RULES = [
    *own_tools.RULES,
    *requests.RULES,
    *limits.RULES,
    *everyday.RULES,
    *changing.RULES,
    *goods.RULES,
    *order_details.RULES,
    *reading.RULES,
    *orders.RULES,
]
BYTES_PER_TOKEN = 4

_BETWEEN_CLAUSES = re.compile(
    r"(?<=[。?])|(?<=して、)|(?<=[,、])(?= *(?:and |cancel|wh|それから|あと|[A-Z]?\d{4,}[をは]))"
)
_ASKS = re.compile(r"\?|please|want|would like|か。|ください|たい|をお願い", re.IGNORECASE)


def respond(model_id: str, request: Request) -> dict[str, Any]:
    move = _for_every_part(Conversation.of(request))
    content = [{"text": move}] if isinstance(move, str) else [_as_block(call) for call in move]
    read, written = _tokens(request), _tokens(content)
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": "end_turn" if isinstance(move, str) else "tool_use",
        "usage": {"inputTokens": read, "outputTokens": written, "totalTokens": read + written},
        "metrics": {"latencyMs": 0},
        "additionalModelResponseFields": {"model": NAME},
    }


def _for_every_part(conversation: Conversation) -> str | list[Call]:
    if for_staff := for_the_desk.move(conversation):
        return for_staff
    if conversation.written_in in chinese_and_korean.LANGUAGES:
        return chinese_and_korean.move(conversation)
    moves = [_next_move(part) for part in _parts(conversation)]
    calls: list[Call] = []
    for move in moves:
        if not isinstance(move, str):
            calls += [call for call in move if call not in calls]
    return calls or "\n".join(map(str, moves))


def _parts(conversation: Conversation) -> list[Conversation]:
    """A message that asks for a change and for something else too is taken a clause at a time."""
    if conversation.is_a_mail:
        return _parts_of_a_mail(conversation)
    if "\n" in conversation.question:  # The answer to a question of the stand-in's.
        return [conversation]
    parts: list[Conversation] = []
    kinds: list[Rule] = []
    for clause in _BETWEEN_CLAUSES.split(conversation.question):
        before = [text for part in parts for text in (part.question, "")]
        part = replace(conversation, question=clause, earlier=[*conversation.earlier, *before])
        rule = next((rule for rule in RULES if rule.tool and rule.applies_to(part)), None)
        if parts and (rule is None or rule in kinds):
            parts[-1] = replace(parts[-1], question=parts[-1].question + clause)
        else:
            parts.append(part)
            kinds += filter(None, [rule])
    has_change = any(rule in changing.RULES and rule.tool != "create_ticket" for rule in kinds)
    return parts if has_change and len(kinds) == len(parts) > 1 else [conversation]


def _parts_of_a_mail(conversation: Conversation) -> list[Conversation]:
    """Each sentence that asks for something which a rule knows. Greetings and signatures ask for nothing."""
    whole = " ".join(conversation.question.split())
    sentences = filter(_ASKS.search, re.split(r"\n|(?<=[。?])|(?<=\.) ", conversation.question))
    parts = [
        replace(conversation, question=each.strip(), earlier=[*conversation.earlier, whole, ""]) for each in sentences
    ]
    known = [part for part in parts if any(rule.tool and rule.applies_to(part) for rule in RULES)]
    return known or [replace(conversation, question=whole)]


def _next_move(conversation: Conversation) -> str | list[Call]:
    for rule in RULES:
        if rule.applies_to(conversation) and (move := rule.move(conversation)):
            return move
    return reading.last_resort(conversation) or conversation.say(
        ja="私は言語モデルの代役で、決まった種類のご質問にだけお答えします。ご注文や配送についてお尋ねください。",
        en="I am a stand-in for a language model, and know only a few kinds of question. Try asking about an order.",
    )


def _as_block(call: Call) -> dict[str, Any]:
    return {"toolUse": {"toolUseId": f"tooluse_{uuid.uuid4().hex[:22]}", "name": call.name, "input": call.input}}


def _tokens(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace")) // BYTES_PER_TOKEN
