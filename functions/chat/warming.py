"""Gets ready for a shopper's first question while they read their orders or type, so that it meets no cold start."""

from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import contextmanager

from agent.deadline import in_background
from functions import clock, locales
from functions.chat.answer_check import Facts, fault_in
from functions.chat.model import configured_model
from functions.chat.prompt import fingerprint, prompt_for
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.settings import MODEL_OFF, settings
from functions.tools import invoker, rights

SECONDS = 1  # Lambda freezes whatever is unfinished when the response goes, so the response waits this long for it.

# The list of orders starts list_orders by itself.
_FOR_AN_ORDER = ("get_order", "get_delivery_status")
_FOR_A_VISITOR = ("search_policies", "search_products")


@contextmanager
def meanwhile(arrival: Arrival) -> Iterator[None]:
    """Nothing here can fail the request: a question that meets the same fault reports it."""
    if not settings().briefing:
        yield
        return
    caller = arrival.caller
    wanted = _FOR_A_VISITOR if caller.visitor_id else _FOR_AN_ORDER
    names = [name for name in wanted if name not in settings().tools_off]
    started = [in_background(invoker.start, name, arrival.trace_id) for name in names]
    started.append(in_background(_prepare_this_lambda, caller))
    yield
    wait(started, SECONDS)


def _prepare_this_lambda(caller: Caller) -> None:
    """The model's client, the tools' schemas and the answer check's patterns are built on first use, and kept."""
    if settings().model != MODEL_OFF:
        configured_model()
        fingerprint(prompt_for(caller, rights.usable_by(caller)))
        locale, now = locales.of(settings().language), clock.now()
        fault_in(locale.joined(locale.say("chat.see_cards"), locale.moment(now)), Facts([], [], [], [], now))
