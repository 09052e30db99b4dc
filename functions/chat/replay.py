"""What earlier turns give to this one: plain text for the model, and the links that its answer may repeat."""

from collections.abc import Sequence

from agent.loop import message
from agent.models import Message
from functions import project
from functions.chat import shop_facts
from functions.conversations.entries import Turn
from functions.conversations.replies import Approval
from functions.locales import say
from functions.settings import settings
from functions.shop import marketplaces

MAX_CHARACTERS = 5000
_NO_QUESTION = "(The shop wrote first.)"  # A model takes no blank message.


def replay(turns: Sequence[Turn], approvals: Sequence[Approval]) -> list[Message]:
    """`approvals` tell how each proposal stands now, which may not be how it stood when the turn ended."""
    by_id = {approval.id: approval for approval in approvals}
    messages: list[Message] = []
    room = MAX_CHARACTERS
    newest_first = list(reversed(turns))
    for turn in newest_first[: settings().history_turns]:
        if turn.answer.filtered:
            continue  # A filter that stopped it once would stop every later question.
        answer = _answer_in(turn, by_id)
        room -= len(turn.shopper.text) + len(answer)
        if room < 0 and messages:  # The newest turn is given however long it is.
            break
        question = _NO_QUESTION if turn.is_the_shops else turn.shopper.text
        messages = [message("user", question), message("assistant", answer), *messages]
    return messages


def _answer_in(turn: Turn, approvals: dict[str, Approval]) -> str:
    """All that the shopper read in reply: the answer, each proposal with its state, and the notes that followed."""
    lines = [turn.answer.text[:MAX_CHARACTERS]]
    notes = turn.notes
    if turn.held and notes and notes[0].author == "staff":  # As the agent's own, so that a rehearsal is true to life.
        lines, notes = [notes[0].text], notes[1:]
    for position, proposed in enumerate(turn.answer.proposals, 1):
        if proposed.summary not in lines[0]:
            lines.append(proposed.summary)
        approval = approvals[turn.approval_id(position)]
        lines.append(approval.text or say("request.pending", turn.language))
    for note in notes:
        if note.author == "staff":
            lines.append(f"{say('request.staff_wrote', turn.language)} {note.text}")
        else:
            lines.append(note.text)
    return "\n".join(lines)


def trusted(turns: Sequence[Turn]) -> list[str]:
    """The text from before this turn whose links an answer may repeat."""
    texts = [settings().shop_name, project.instructions(), shop_facts.site_pages(), *marketplaces.pages().values()]
    for turn in turns:
        texts += _tracking_links(turn)
        texts += [note.text for note in turn.notes if note.author == "staff"]
        if turn.answer.written_by == "model":  # Its links passed this same check.
            texts.append(turn.answer.text)
    return texts


def _tracking_links(turn: Turn) -> list[str]:
    urls = []
    for card in turn.answer.cards:
        if card.kind == "order":
            urls += [parcel.tracking_url for parcel in card.parcels]
        else:
            urls.append(card.tracking_url)
    return [url for url in urls if url]
