"""The route by which a shopper who has proved who they are is sent on to LINE, to link their account.

Anyone can give any link token here. LINE links only if the account that opens its page is the one that the token was
issued to, so a stranger's link gains the stranger nothing.
"""

from typing import Any
from urllib.parse import urlencode

from pydantic import BaseModel, ConfigDict, Field

from functions.aws import log
from functions.channels.line import nonces
from functions.channels.line.api import address_of
from functions.errors import Refused
from functions.handlers import api

ROUTE = "/v1/line/links"

app = api.resolver()


class LinkWanted(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    link_token: str = Field(pattern=r"^[!-~]{1,255}$", description="From the address of the page that LINE opened.")


class NextPage(BaseModel):
    url: str = Field(description="Send the browser here.")


@app.post(ROUTE, summary="Begin to link a LINE account to this customer, or to this guest who has typed the code")
def begin(wanted: LinkWanted) -> NextPage:
    arrival = api.arrival(app.current_event)
    # A link lasts for months and opens every change, so an order's number and address are not enough.
    if not arrival.caller.is_verified:
        code = "code_required" if arrival.caller.guest_order else "sign_in_required"
        raise Refused(code, "Sign in, or confirm the code that is mailed to the order's address.")
    query = urlencode({"linkToken": wanted.link_token, "nonce": nonces.issue(arrival.caller)})
    log.logger.info("line_link_begun", caller=arrival.caller_hash)
    return NextPage(url=f"{address_of('access.line.me')}/dialog/bot/accountLink?{query}")


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)
