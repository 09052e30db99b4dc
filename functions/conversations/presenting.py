"""From what is stored to what a client is given."""

from collections.abc import Sequence

from agent.grounding import links
from functions.conversations.entries import AgentEntry, Turn
from functions.conversations.replies import Approval, Entry, HandOver, Reply


def reply(turn: Turn, approvals: Sequence[Approval] | None = None) -> Reply:
    """`approvals` are this turn's as they stand now. Without them, they are given as they were saved."""
    answer = turn.answer
    if approvals is None:
        approvals = as_saved(turn)
    hand_over = None
    if turn.hand_over:
        hand_over = HandOver(request_id=str(turn.hand_over.request_id), text=turn.hand_over.text)
    return Reply(
        conversation_id=turn.conversation_id,
        turn=turn.number,
        trace_id=turn.trace_id,
        outcome=answer.outcome,
        written_by=answer.written_by,
        model=answer.model,
        language=turn.language,
        text=answer.text,
        cards=answer.cards,
        approval=approvals[0] if approvals else None,
        approvals=list(approvals),
        hand_over=hand_over,
        links=_links_in(answer),
        order_form=answer.order_form,
        steps=answer.steps,
        usage=answer.usage,
    )


def _links_in(answer: AgentEntry) -> list[str]:
    """Only the model's words have been through the answer check. Code's can quote a product's name as it stands."""
    if answer.written_by != "model":
        return []
    urls = [f"https://{link}" for link in links(answer.text)]
    return sorted(url for url in urls if url in answer.text)


def as_saved(turn: Turn) -> list[Approval]:
    approvals = []
    for position, proposed in enumerate(turn.answer.proposals, 1):
        approval = Approval(id=turn.approval_id(position), summary=proposed.summary, expires_at=proposed.expires_at)
        decision = turn.decisions.get(position)
        if decision:
            state = "open" if decision.status == "requested" else decision.status
            approval = approval.model_copy(
                update={"state": state, "text": decision.text, "request_id": decision.request_id}
            )
        approvals.append(approval)
    return approvals


def entries(turn: Turn) -> list[Entry]:
    in_order = []
    if not turn.is_the_shops:
        in_order.append(Entry(author="shopper", text=turn.shopper.text, at=turn.shopper.at, turn=turn.number))
    if turn.agent:
        in_order.append(Entry(author="agent", text=turn.agent.text, at=turn.agent.at, turn=turn.number))
    for note in [turn.hand_over, *turn.notes]:
        if note:
            in_order.append(Entry(**note.model_dump(exclude={"order_id"}), turn=turn.number))
            if note.order_id and not note.request_id:  # A delivery notice.
                in_order[-1] = in_order[-1].model_copy(update={"order_id": note.order_id})
    return in_order
