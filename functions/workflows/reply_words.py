"""The words that an action must have before it goes to a shopper, and those that code adds to it."""

import re

from functions.errors import Refused
from functions.locales import say
from functions.requests.record import Action, Request
from functions.settings import settings
from functions.shop import request_kinds, returns
from functions.workflows import attachment_links

# A Japanese keyboard types the wide braces. web/desk/requests/gaps.js has the same pattern.
PLACEHOLDER = re.compile(r"[{｛]{2}([^{}｛｝\n]+)[}｝]{2}")


def completed(request: Request, action: Action) -> Action:
    """Files that come with no words get a sentence, so that every channel and list has something to show."""
    if action.text or not action.attachments or _needs_instructions(request, action):
        return action
    return action.model_copy(update={"text": say("attachments.with_no_words", request.language)})


def steps_for(request: Request) -> str | None:
    """What accepting this return would add. Steps that were sent once may have been followed, so they go only once."""
    steps = settings().return_steps
    if "returned" not in request_kinds.of(request.kind).outcomes or not steps:
        return None
    own_words = request_kinds.in_language(steps, request.language)
    if any(own_words in str(reply.text) for reply in request.replies):
        return None
    return returns.steps_in_words(request.details.get("postage"), request.language)


def with_steps(request: Request, action: Action) -> Action:
    """They become part of the reply, so every channel carries them, and the agent can read them later."""
    steps = steps_for(request) if action.kind == "done" else None
    if not steps:
        return action
    return action.model_copy(update={"text": "\n\n".join(filter(None, [action.text, steps]))})


def check(request: Request, action: Action) -> None:
    if not action.text and _needs_instructions(request, action):
        raise Refused("needs_instructions", "The shopper has more to do. Tell them what, in `text`.")
    if not action.text and _needs_a_file(request, action):
        raise Refused("needs_file", "The shopper waits for a file. Attach it, or say in `text` how they get it.")
    # The agent reads a reply's words, and whoever has such a link can open its file.
    if f"{attachment_links.ROUTE}?key=" in (action.text or ""):
        raise Refused("link_to_attachment", "Attach the file again. Its link must not stand in the text.")
    if PLACEHOLDER.search(f"{action.text}\n{action.original}"):
        raise Refused("placeholder_left", "The text still holds a {{placeholder}}. Fill it in, or take it out.")


def _needs_a_file(request: Request, action: Action) -> bool:
    is_waited_for = action.kind == "done" and request_kinds.of(request.kind).answered_with_a_file
    return is_waited_for and not any(earlier.attachments for earlier in request.actions)


def _needs_instructions(request: Request, action: Action) -> bool:
    return action.kind == "done" and request_kinds.of(request.kind).needs_instructions
