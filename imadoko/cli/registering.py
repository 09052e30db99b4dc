"""Registers with 17TRACK the parcels that were stored before it was connected."""

import time
from collections import Counter
from collections.abc import Sequence

from urllib3.exceptions import HTTPError

from functions import clock
from functions.connectors.sources.seventeentrack import CARRIER_CODES
from functions.handlers.webhooks import registrar
from functions.identifiers import ParcelRef
from functions.shop import parcels_in_transit

PAUSE_SECONDS = 0.5  # It takes three calls a second, and the stack's own registrar may be calling too.
_NO_MORE = {-18019907: "its daily limit is reached", -18019908: "your quota is used up"}


def waiting(days: int) -> tuple[list[ParcelRef], int]:
    """The parcels of the last days that have no scan, and how many more have a carrier that it cannot be told.

    The newest come first, since a quota is best spent on those that are still on their way.
    """
    today = clock.now().date()
    watched = sorted(parcels_in_transit.every(), key=lambda each: each.last_news, reverse=True)
    recent = (each for each in watched if (today - clock.local(each.last_news).date()).days < days)
    parcels = dict.fromkeys(each.parcel for each in recent if not each.is_scanned)
    known = [parcel for parcel in parcels if parcel.carrier in CARRIER_CODES]
    return known, len(parcels) - len(known)


def register(parcels: Sequence[ParcelRef]) -> tuple[Counter[str], str | None]:
    """How many came to each outcome, and why it stopped early, if it did. 17TRACK charges for no parcel twice."""
    outcomes: Counter[str] = Counter()
    for start in range(0, len(parcels), registrar.BATCH):
        time.sleep(PAUSE_SECONDS if start else 0)
        try:
            answers = registrar.register(parcels[start : start + registrar.BATCH])
        except registrar.Refused as refusal:
            return outcomes, str(refusal)
        except (HTTPError, ValueError):
            return outcomes, "17TRACK could not be reached, or its answer could not be read."
        for outcome, code in answers:
            outcomes["already_registered" if code == registrar.ALREADY_REGISTERED else outcome] += 1
        for _, code in answers:
            if code in _NO_MORE:
                return outcomes, f"17TRACK takes no more: {_NO_MORE[code]}."
    return outcomes, None
