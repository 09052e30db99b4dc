"""What becomes of a parcel's items when its owner is erased. Another order may have used the same tracking number."""

from datetime import UTC, datetime
from typing import NamedTuple

from functions.aws.tables import SHIPMENTS, Item, Table
from functions.shop import shipments
from functions.shop.records import Claim, sortable


class Address(NamedTuple):
    table: Table
    pk: str
    sk: str


def release(claims: list[Address]) -> tuple[list[Address], list[Item]]:
    """The items to delete, and the claims to keep without their owner.

    All of a parcel's items are deleted with its last claim. Until then a claim stays, with no owner: were it deleted,
    the events of its time would pass to whoever else used the number.
    """
    deletions: list[Address] = []
    disowned: list[Item] = []
    their_claims = set(claims)
    for parcel in dict.fromkeys(claim.pk for claim in claims):
        items = {Address(SHIPMENTS, parcel, item["sk"]): item for item in SHIPMENTS.query(parcel, with_expired=True)}
        unerased_claims = {address for address, item in items.items() if _is_an_unerased_claim(item)}
        other_claims = unerased_claims - their_claims
        if any(_keeps_its_parcel(items[address]) for address in other_claims):
            disowned += [_without_owner(items[address]) for address in unerased_claims & their_claims]
        else:
            # The claims are deleted last, since they lead a second run to the events.
            deletions += sorted(items, key=lambda address: address in unerased_claims)
    return deletions, disowned


def _is_an_unerased_claim(item: Item) -> bool:
    return item["sk"].startswith(shipments.CLAIM) and "erased" not in item


def _keeps_its_parcel(claim_item: Item) -> bool:
    """A deleted order's claim is stored only for the other orders' sake, so it is no reason to keep the parcel."""
    return not Claim.model_validate_json(claim_item["record"]).released


def _without_owner(item: Item) -> Item:
    claim = Claim.model_validate_json(item["record"])
    claim = claim.model_copy(update={"owner": None, "events": (), "summary": None, "released": True})
    erased_at = sortable(datetime.now(UTC))
    return item | {"record": claim.model_dump_json(), "person": None, "mailbox": None, "erased": erased_at}
