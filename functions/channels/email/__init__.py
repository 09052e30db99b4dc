"""Mail to shoppers and staff: its words, its sending, and what SES reports of it."""

from functions.channel_registry import Channel, Mailbox

CHANNEL = Channel(
    name="email",
    label="E-mail",
    is_on=lambda settings: bool(settings.mail_from),
    can_push=True,
    address=Mailbox(),
    sends_with="functions.channels.email.sending:send",
    outbox_name="mail",
    failures_metric="MailFailures",
)
