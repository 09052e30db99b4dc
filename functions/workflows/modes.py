"""Whether the agent's words go to shoppers, on each channel. The staff switch it, with no deploy.

live     the shopper gets the agent's answer
drafts   the shopper gets their cards, and the agent's answer waits at the desk
off      the shopper gets their cards, and no model is asked

pk   `modes`, in the desk's table, where the orchestrator can only read
sk   `channel#<name>`: the switch that is in force
     `switch#<time>#<name>`: each switch, for the record
"""

import time
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import islice

from pydantic import Field

from agent.views import View
from functions import channel_registry, clock
from functions.aws import races, transactions
from functions.aws.tables import DESK, FORMAT
from functions.aws.transactions import Write
from functions.counters import changes
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.settings import Mode, settings
from functions.shop.records import sortable

KEY = "modes"
WIDGET = "widget"  # With the command line, and every other client of the API.
OWNERS = "owners"  # The Cognito group of those who may switch to live.

SAFEST_FIRST: Sequence[Mode] = ("off", "drafts", "live")
CACHE_SECONDS = 3
KEPT_DAYS = 400
MOST_SWITCHES = 20
ATTEMPTS = 5


class Switch(View):
    channel: str
    mode: Mode
    by: str
    at: datetime


class ChannelMode(View):
    channel: str
    label: str | None = Field(description="Null for the widget.")
    is_on: bool = Field(description="Whether shoppers can ask there on this stage.")
    mode: Mode
    by: str | None = Field(description="Null while it is as the settings start it.")
    at: datetime | None


class Modes(View):
    channels: list[ChannelMode]
    switches: list[Switch] = Field(description="The latest, newest first.")


def channel_names() -> list[str]:
    return [WIDGET, *(channel.name for channel in channel_registry.declared())]


def of(caller: Caller) -> Mode:
    """The mode of the channel that they are writing in. It is at most `CACHE_SECONDS` old."""
    return _mode_of(caller.channel or WIDGET, period=int(time.monotonic() // CACHE_SECONDS))


def forget() -> None:
    _mode_of.cache_clear()


def listed() -> Modes:
    channels = []
    for name in channel_names():
        channel, switch = channel_registry.named(name), _in_force(name)
        channels.append(
            ChannelMode(
                channel=name,
                label=channel and channel.label,
                is_on=_takes_questions(name),
                mode=switch.mode if switch else _first_mode(name),
                by=switch and switch.by,
                at=switch and switch.at,
            )
        )
    items = DESK.query(KEY, between=("switch#", "switch#~"), newest_first=True, page_size=MOST_SWITCHES)
    switches = [Switch.model_validate_json(item["record"]) for item in islice(items, MOST_SWITCHES)]
    return Modes(channels=channels, switches=switches)


def switch(mode: Mode, channel: str | None, by: str) -> Modes:
    """With no channel, it switches them all. Only those that are on go live, so a new one is not live unrehearsed."""
    if channel is not None and channel not in channel_names():
        raise Refused("invalid_request", f"There is no such channel. There are: {', '.join(channel_names())}.")
    names = [channel] if channel else [name for name in channel_names() if mode != "live" or _takes_questions(name)]
    writes = [write for name in names for write in _put(Switch(channel=name, mode=mode, by=by, at=clock.now()))]
    writes.append(changes.put("modes"))
    if not any(transactions.commit(writes) for _ in races.attempts(ATTEMPTS)):
        raise Refused.unavailable()
    forget()
    return listed()


@lru_cache(maxsize=8)
def _mode_of(channel: str, period: int) -> Mode:
    switch = _in_force(channel)
    return switch.mode if switch else _first_mode(channel)


def _first_mode(name: str) -> Mode:
    channel = channel_registry.named(name)
    return channel.first_mode(settings()) if channel else settings().mode


def _in_force(channel: str) -> Switch | None:
    item = DESK.get(KEY, f"channel#{channel}")
    return Switch.model_validate_json(item["record"]) if item else None


def _takes_questions(name: str) -> bool:
    channel = channel_registry.named(name)
    return channel is None or (channel.is_on(settings()) and channel.receives(settings()))


def _put(switch: Switch) -> list[Write]:
    item = {"pk": KEY, "format": FORMAT, "record": switch.model_dump_json()}
    kept = {"sk": f"switch#{sortable(switch.at)}#{switch.channel}", "expires_at": int(time.time()) + KEPT_DAYS * 86_400}
    return [transactions.put(DESK, item | {"sk": f"channel#{switch.channel}"}), transactions.put(DESK, item | kept)]
