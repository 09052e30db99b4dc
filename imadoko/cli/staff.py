"""The people who may sign in to the desk."""

import secrets
from typing import Any, NamedTuple

from functions.aws import clients, ses
from functions.identifiers import usual_email
from imadoko.cli.errors import CommandError
from imadoko.cli.stack import Stack

INVITED = "FORCE_CHANGE_PASSWORD"


class Member(NamedTuple):
    email: str
    id: str  # As the desk's log names them.
    has_signed_in: bool
    username: str
    is_enabled: bool


def members(stack: Stack) -> list[Member]:
    pages = _cognito().get_paginator("list_users").paginate(UserPoolId=_pool(stack))
    return sorted(map(_member, pages.search("Users")))


def address(typed: str) -> str:
    email = usual_email(typed)
    if ses.deliverable(email) != email:
        raise CommandError(f"{typed} is not an e-mail address such as hanako@example.com.")
    return email


def find(stack: Stack, email: str) -> Member | None:
    return next((member for member in members(stack) if member.email == email), None)


def invite(stack: Stack, email: str, again: bool = False) -> None:
    """Cognito mails them the desk's address and a password that works once."""
    resend = {"MessageAction": "RESEND"} if again else {}
    _create(stack, email, DesiredDeliveryMediums=["EMAIL"], TemporaryPassword=_password(), **resend)


def add_with_password(stack: Stack, email: str) -> str:
    """For the local stack, whose mail reaches nobody. It gives the new password."""
    if not (member := find(stack, email)):
        member = _member(_create(stack, email, MessageAction="SUPPRESS"))
    password = _password()
    _cognito().admin_set_user_password(
        UserPoolId=_pool(stack), Username=member.username, Password=password, Permanent=True
    )
    return password


def remove(stack: Stack, member: Member) -> None:
    who = {"UserPoolId": _pool(stack), "Username": member.username}
    _cognito().admin_disable_user(**who)  # This revokes their refresh tokens.
    _cognito().admin_delete_user(**who)


def _password() -> str:
    """One that Cognito makes may hold < or &, which its HTML mail would not show."""
    return f"Desk-{secrets.token_hex(8)}-1"


def _create(stack: Stack, email: str, **options: Any) -> dict[str, Any]:
    # Verified, or "Forgot your password?" would have nowhere to send its code.
    attributes = [{"Name": "email", "Value": email}, {"Name": "email_verified", "Value": "true"}]
    made = _cognito().admin_create_user(UserPoolId=_pool(stack), Username=email, UserAttributes=attributes, **options)
    return dict(made["User"])


def _member(user: dict[str, Any]) -> Member:
    attributes = {each["Name"]: each["Value"] for each in user["Attributes"]}
    has_signed_in = user["UserStatus"] != INVITED
    return Member(attributes.get("email", ""), attributes["sub"], has_signed_in, user["Username"], user["Enabled"])


def _pool(stack: Stack) -> str:
    if "StaffPool" not in stack.outputs:
        raise CommandError(f"This stack has no desk yet. Run `cdk deploy -c stage={stack.settings.stage}`.")
    return stack.outputs["StaffPool"]


def _cognito() -> Any:
    return clients.client("cognito-idp", read_timeout=15)
