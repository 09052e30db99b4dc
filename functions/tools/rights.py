"""Who may use which tool. It decides what the model is offered, what a tool's Lambda runs, and what is approved.

                         customer   guest                               visitor
takes no `caller`        yes        yes                                 yes
reads for the caller     yes        yes, of their one order             only `list_requests`
`open_to_guests`         yes        yes                                 if `open_to_visitors` too
any other change         yes        with a mailed code, or unverified   no
`needs_proof`            yes        with a mailed code                  no
"""

from typing import Literal

from agent.tool import Tool
from agent.views import Proposal, proposals_in
from functions import tools
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop.changes import Change

Right = Literal["yes", "with_code", "no"]


def usable_by(caller: Caller) -> list[Tool]:
    return [tool for tool in tools.enabled(settings()) if may_use(caller, tool)]


def may_use(caller: Caller, tool: Tool) -> bool:
    """A guest is asked for the code when they approve, so the tool can propose before that."""
    if proposals := proposals_in(tool.hints["return"]):
        return any(to_request(caller, proposal) != "no" for proposal in proposals)
    return not caller.visitor_id or "caller" not in tool.hints or tool.name == "list_requests"


def can_prove(caller: Caller) -> bool:
    """For a tool of which only some changes need proof. A guest who can be mailed a code is asked for it to approve."""
    return caller.is_verified or bool(settings().mail_from)


def to_request(caller: Caller, proposal: type[Proposal]) -> Right:
    change = proposal if issubclass(proposal, Change) else Change
    if caller.is_verified:
        return "yes"
    if caller.visitor_id:
        return "yes" if change.open_to_visitors else "no"
    if change.open_to_guests:
        return "yes"
    if settings().mail_from:
        return "with_code"
    return "yes" if settings().unverified_guest_requests and not change.needs_proof else "no"
