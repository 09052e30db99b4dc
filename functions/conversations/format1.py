"""A turn as format 1 stored it: the HTTP reply itself, with at most one proposal."""

from datetime import datetime
from typing import Any

from agent.views import View
from functions.conversations import entries, replies
from functions.conversations.replies import Decision
from functions.locales import Language


class Proposed(View):
    tool: str
    proposal: dict[str, Any]


class Reply(replies.Reply):
    language: str = ""  # The turn has it.


class Turn(View):
    question: str
    language: Language
    asked_at: datetime
    reply: Reply
    refs: list[str]
    proposed: Proposed | None = None
    decision: Decision | None = None


def upgrade(old: Turn) -> entries.Turn:
    reply = old.reply
    agent = entries.AgentEntry(
        text=reply.text,
        at=old.asked_at,
        outcome=reply.outcome,
        written_by=reply.written_by,
        model=reply.model,
        cards=reply.cards,
        proposals=_proposals(old),
        steps=reply.steps,
        usage=reply.usage,
        filtered=reply.outcome == "declined",
    )
    return entries.Turn(
        conversation_id=reply.conversation_id,
        number=reply.turn,
        trace_id=reply.trace_id,
        language=old.language,
        shopper=entries.ShopperEntry(text=old.question, at=old.asked_at),
        agent=agent,
        refs=old.refs,
        decisions={1: old.decision} if old.decision else {},
    )


def _proposals(old: Turn) -> list[entries.Proposed]:
    if not (old.proposed and old.reply.approval):
        return []
    # Format 1 kept the arguments only in the step that made the proposal.
    arguments = {}
    for step in old.reply.steps:
        if step.result == old.proposed.proposal:
            arguments = step.arguments
            break
    proposed = entries.Proposed(
        tool=old.proposed.tool,
        arguments=arguments,
        proposal=old.proposed.proposal,
        summary=old.reply.approval.summary,
        expires_at=old.reply.approval.expires_at,
    )
    return [proposed]
