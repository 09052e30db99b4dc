"""LINE, as a channel on the same routes that the widget calls.

webhook ─► queue ─► worker ─► the orchestrator, approvals and photos Lambdas ─► a reply, with its free token
outbox ─► sender ─► a push, for the staff's answers and delivery notices
our page ─► linking ─► LINE's own check ─► an event that links the account
"""
