"""What a channel declares, and which channels there are. Each package in `functions/channels/` declares a `CHANNEL`.

The lower layers ask here what is on, and where a message goes first. The packages are found by name, as plug-ins are,
and their `__init__.py` imports nothing but this module. So asking loads no channel's client.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from functions.settings import Mode, Settings, settings

_PACKAGE = "functions.channels"


@dataclass(frozen=True)
class Account:
    """A person is addressed by their id in a messaging app. `workflows.chats` keeps which shopper it is linked to."""

    link_key: str  # The sort key of those links. Each app has its own, so a shopper can be linked in several.


@dataclass(frozen=True)
class Mailbox:
    """A person is addressed by the e-mail address that they signed in with or left, or else by their order's."""


@dataclass(frozen=True, kw_only=True)
class Channel:
    name: str
    """Its package's name, in lower-case letters. `Caller.channel` holds it."""
    label: str
    """What shoppers and staff call it."""
    is_on: Callable[[Settings], bool]
    can_push: bool
    """Whether it can bring a message to someone who has not just written."""
    address: Account | Mailbox
    sends_with: str
    """The `module:function` that sends one item of the outbox. It is given by name, so only the sender loads it."""
    outbox_name: str
    """`OutboxItem.by`, and the message of its sender's log lines."""
    failures_metric: str
    receives: Callable[[Settings], bool] = lambda settings: True
    """Whether shoppers can write in it, once it is on."""
    first_mode: Callable[[Settings], Mode] = lambda settings: settings.mode
    """Its mode until someone switches it."""

    @property
    def is_an_app(self) -> bool:
        return isinstance(self.address, Account)


def declared() -> list[Channel]:
    """Messaging apps first, since a shopper who has linked one chose to hear there."""
    return list(_found_in(*import_module(_PACKAGE).__path__))


def named(name: str | None) -> Channel | None:
    """None for the widget, and for a channel whose package has been removed."""
    return next((channel for channel in declared() if channel.name == name), None)


def apps_on(of_the_stage: Settings) -> list[Channel]:
    return [channel for channel in declared() if channel.is_an_app and channel.is_on(of_the_stage)]


def pushing() -> list[Channel]:
    """Those that have a sender."""
    return [channel for channel in declared() if channel.can_push and channel.is_on(settings())]


def for_notice(asked_in: str | None) -> list[Channel]:
    """The channels to try, in order: the one that the shopper asked in, the other messaging apps, and then mail."""
    return sorted(pushing(), key=lambda channel: channel.name != asked_in)


def for_answer(asked_in: str | None) -> list[Channel]:
    """The same without the other apps. A shopper who replied in one of those would be in another conversation."""
    return [channel for channel in for_notice(asked_in) if channel.name == asked_in or not channel.is_an_app]


@cache
def _found_in(*folders: str) -> list[Channel]:
    names = [module.name for module in pkgutil.iter_modules(folders) if module.ispkg]
    found: list[Channel] = [import_module(f"{_PACKAGE}.{name}").CHANNEL for name in names]
    return sorted(found, key=lambda channel: (not channel.is_an_app, channel.name))
