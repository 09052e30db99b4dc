"""Reading `--since`."""

import re
import time
from datetime import datetime

from functions.settings import settings
from imadoko.cli.errors import CommandError

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_AGO = r"(\d{1,6}(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?|w|weeks?)(?: ago)?"


def since(typed: str | None, kept_days: int) -> float:
    """Epoch seconds, no earlier than `kept_days` ago. A time with no zone is the shop's."""
    oldest = time.time() - kept_days * _SECONDS["d"]
    if typed is None:
        return oldest
    if ago := re.fullmatch(_AGO, typed.strip().lower()):
        return max(oldest, time.time() - float(ago[1]) * _SECONDS[ago[2][0]])
    padded = re.sub(r"(?<=[-/])(\d)\b", r"0\1", typed.strip())  # 2026/1/5
    try:
        moment = datetime.fromisoformat(padded.replace("/", "-"))
    except ValueError:
        raise CommandError("--since takes 30m, 2h, 7d, 2026-10-28 or '2026-10-28 09:00'.") from None
    return max(oldest, moment.replace(tzinfo=moment.tzinfo or settings().time_zone).timestamp())
