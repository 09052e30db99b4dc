"""Whether the holder of a staff token is still on the staff. The token itself stays valid for minutes."""

import os

from functions.aws import clients

POOL_VARIABLE = "IMADOKO_STAFF_POOL"


def is_active(member_id: str) -> bool:
    """By the token's `sub`, so an old token does not work again when its address is invited again."""
    cognito = clients.client("cognito-idp")
    try:
        return bool(cognito.admin_get_user(UserPoolId=os.environ[POOL_VARIABLE], Username=member_id)["Enabled"])
    except cognito.exceptions.UserNotFoundException:
        return False
