"""What a handler knows about a call before it passes it on, whatever the channel."""

import hmac
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from agent.views import View
from functions.aws.secrets import LOG_KEY
from functions.identity.caller import Caller

MailTrouble = Literal["no_text", "too_long", "too_large", "unreadable", "too_many", "points_below"]


class RepliedTo(View):
    conversation_id: str
    request_id: str | None = Field(description="Null if our mail was a notice.")


class MailOrigin(View):
    """The mail that a message was taken from."""

    id: str
    is_proved: bool = Field(description="Its sender's domain has vouched for its From address.")
    replies_to: RepliedTo | None = Field(
        default=None, description="The chat that it is kept out of, whose shopper has not proved this address."
    )
    has_unread_quotation: bool = Field(
        default=False, description="It quotes a mail that we do not have, so words typed into that were not found."
    )
    files: int = Field(default=0, description="How many came with it, without a signature's small pictures.")
    trouble: MailTrouble | None = Field(default=None, description="Why the agent was not asked.")


@dataclass(frozen=True)
class Arrival:
    caller: Caller
    caller_hash: str  # How the caller appears in logs.
    trace_id: str
    arrived: float  # On the monotonic clock. The deadline counts from here.
    is_a_trial: bool = False  # `doctor` or `eval` is asking. See counters/trials.py.


def person_hash(key: str) -> str:
    """How a `Caller.key` appears in logs. Keyed, since ids and addresses are few enough to guess."""
    return hmac.digest(LOG_KEY.value().encode(), key.encode(), "sha256").hex()[:20]
