"""Refuses a guest who must first show that the order is theirs, and says how they can."""

from typing import NoReturn

from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests.record import Request
from functions.settings import settings
from functions.shop.changes import Change
from functions.tools import rights


def to_request(caller: Caller, change: Change, language: str) -> None:
    if rights.to_request(caller, type(change)) != "yes":
        refuse(caller, language)


def to_alter(caller: Caller, request: Request, language: str) -> None:
    """The order's owner may undo what anyone asked for. Someone with no proof may undo only their own."""
    if not (caller.is_verified or request.opens_to(caller)):
        refuse(caller, language)


def refuse(caller: Caller, language: str) -> NoReturn:
    if caller.guest_order and settings().mail_from:
        raise Refused("code_required", say("request.code_required", language))
    raise Refused("sign_in_required", say("request.sign_in", language))
