"""E-mail, as a channel on the same routes that the widget calls, and as the way to reach whoever has left the chat.

SES ─► bucket, topic, queue ─► worker ─► the orchestrator or the approvals Lambda ─► the outbox or the desk
outbox ─► mailer ─► SES, which reports bounces
"""

from functions.channel_registry import Channel, Mailbox

APPROVAL_PAGE = "/mail/approve"

CHANNEL = Channel(
    name="email",
    label="E-mail",
    is_on=lambda settings: bool(settings.mail_from),
    can_push=True,
    address=Mailbox(),
    sends_with="functions.channels.email.sending:send",
    outbox_name="mail",
    failures_metric="MailFailures",
    receives=lambda settings: bool(settings.mail_in),
    first_mode=lambda settings: settings.mail_mode,
)
