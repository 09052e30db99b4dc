"""LINE, as a channel on the same routes that the widget calls.

webhook ─► queue ─► worker ─► the orchestrator, approvals and photos Lambdas ─► a reply, with its free token
outbox ─► sender ─► a push, for the staff's answers and delivery notices
our page ─► linking ─► LINE's own check ─► an event that links the account
"""

from functions.channel_registry import Account, Channel

CHANNEL = Channel(
    name="line",
    label="LINE",
    is_on=lambda settings: settings.line,
    can_push=True,
    address=Account(link_key="chat"),
    sends_with="functions.channels.line.sending:send",
    outbox_name="line",
    failures_metric="LineFailures",
)
