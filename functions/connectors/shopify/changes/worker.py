"""Taking one job as far as it can go now. A worker may die between any two lines, and the next one goes on safely.

1. The job says that it was sent before it is sent. So if no send is recorded, Shopify has not heard of it.
2. Every attempt begins by reading the order. A change that Shopify already shows is not sent again.
3. A send with no known result is repeated only after SETTLE, by when it would have shown, and never if Shopify has
   accepted it.
4. The shopper hears "done" only after a read that follows the change finds nothing wrong.
5. If the outcome is still to come, as with a pending refund, they hear that, and the order is read until it is known.

For example, when the answer to a cancellation is lost:

    12:00  read: not cancelled              record the send, and send it. No answer comes
    12:02  read: cancelled, no refund yet   it is within SETTLE, so wait
    12:04  read: cancelled and refunded     close the request as done
"""

from contextlib import suppress
from datetime import timedelta

from functions import clock
from functions.connectors.shopify import credentials, orders
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.changes import cancellation, live_order
from functions.connectors.shopify.changes.address import AddressChange
from functions.connectors.shopify.changes.cancellation import Cancellation
from functions.connectors.shopify.changes.change import Change, Mutation
from functions.connectors.shopify.changes.held_job import HeldJob, Overtaken
from functions.connectors.shopify.changes.returns import Return
from functions.connectors.shopify.errors import Denied, ShopifyError
from functions.connectors.shopify.order_records import SOURCE
from functions.requests import contact
from functions.requests.job import Awaited, Reason
from functions.requests.store import Stored
from functions.settings import settings

LEASE = timedelta(minutes=2)  # Longer than the Lambda can run.
SETTLE = timedelta(minutes=5)
PATIENCE = timedelta(minutes=20)  # With no result for this long, the staff get it. A job's hold lasts longer.
MOST_SENDS = 3
FOLLOW_EVERY = timedelta(minutes=15)
FOLLOW_FOR = timedelta(days=30)  # Then the staff get it, with one of these reasons.
_NEVER_CAME: dict[Awaited, Reason] = {"refund": "refund_slow", "decision": "undecided"}

KINDS: dict[str, type[Change]] = {
    "cancel_order": Cancellation,
    "change_address": AddressChange,
    "request_return": Return,
}


def work(stored: Stored, seconds: float) -> None:
    held = HeldJob(stored)
    with suppress(Overtaken):
        held.save(due=clock.now() + LEASE)
        try:
            _advance(held, Admin(credentials.read(credentials.WRITER), seconds))
        except Denied as error:
            held.leave("no_access", str(error))
        except ShopifyError as error:
            held.log("interrupted", error=str(error))
        except Exception:  # A fault of our own must not keep a job from the staff for ever.
            _give_up_if_late(held)
            raise
        _give_up_if_late(held)


def _give_up_if_late(held: HeldJob) -> None:
    job = held.job
    if job.is_unfinished and job.waited > (FOLLOW_FOR if job.awaited else PATIENCE):
        held.leave(_NEVER_CAME[job.awaited] if job.awaited else "no_answer")


def _advance(held: HeldJob, admin: Admin) -> None:
    """Where it returns with the job unfinished, a later run looks again."""
    job, request = held.job, held.request
    if job.receipt and not job.awaited:
        result = cancellation.wait_for(admin, job.receipt)
        if result.status == "STARTED":
            return None
        if result.status == "FAILED":
            return held.leave("refused", " ".join(result.errors))

    ours = contact.order_of(request)
    if not (ours and ours.source == SOURCE and ours.source_id):
        return held.leave("not_in_shopify")
    order = live_order.read(admin, ours.source_id)
    if order is None:
        return held.leave("not_in_shopify")
    change = KINDS[request.kind](admin, request, order)
    # Shopify may respell an address that it has accepted, so its word counts as well as what it shows.
    is_made = (job.is_accepted and not job.receipt) or change.is_made()
    if job.awaited or (job.sends and is_made):
        return _finish(held, change)
    if job.sends and (job.is_accepted or job.waited < SETTLE):
        return None

    reason = _why_not_wanted(held) or order.why_not_theirs(request, ours)
    if reason:
        return held.leave(reason)
    if is_made:  # By the staff, or by an earlier job for this request.
        return _finish(held, change)
    plan = change.plan()
    if not isinstance(plan, Mutation):
        _refresh(change)
        return held.leave(plan)
    return _send(held, admin, plan)


def _why_not_wanted(held: HeldJob) -> Reason | None:
    if held.request.unverified:
        return "unverified"
    if held.request.kind not in settings().shopify_changes_on:
        return "turned_off"
    if held.job.sends >= MOST_SENDS:
        return "no_answer"
    if held.request.version != held.job.request_version:
        return "added_to"
    return None


def _send(held: HeldJob, admin: Admin, mutation: Mutation) -> None:
    if not held.save_if_unchanged(state="sent", sends=held.job.sends + 1, sent_at=clock.now()):
        return _advance(held, admin)  # Something was added since the checks, so they are made again.
    result = admin.write(mutation.text, mutation.variables)["result"]
    if result["errors"]:
        return held.leave("refused", " ".join(error["message"] for error in result["errors"]))
    if "receipt" not in result:
        held.save(is_accepted=True)
    elif result["receipt"]:  # Without its job, a cancellation is as unknown as one whose answer was lost.
        held.save(is_accepted=True, receipt=result["receipt"]["id"])
    return _advance(held, admin)


def _finish(held: HeldJob, change: Change) -> None:
    flaw, was_awaited = change.flaw(), held.job.awaited
    if flaw == "refund_missing" and not was_awaited and held.job.waited < SETTLE:
        return None  # The refund follows the cancellation.
    outcome = change.outcome()
    if flaw or not (was_awaited and outcome.awaited):  # Otherwise there is no news.
        _refresh(change)
    if flaw == "refund_missing" and was_awaited:
        held.tell(cancellation.REFUND_FAILED)
        return held.leave("refund_failed")
    if flaw:
        return held.leave(flaw)
    if outcome.awaited:
        held.save(state="sent", awaited=outcome.awaited, due=clock.now() + FOLLOW_EVERY)
        return held.tell(outcome.words)
    return held.close(outcome.words, outcome.state)


def _refresh(change: Change) -> None:
    """Until its webhook came, the order in the chat and at the desk would contradict the outcome."""
    with suppress(ShopifyError):
        orders.refresh(change.admin, change.order.id)
