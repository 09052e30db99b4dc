"""A stack's modes in words, as `mode`, `doctor` and `dev` show them."""

from functions import clock
from functions.channels import email
from functions.settings import MODEL_OFF
from functions.workflows.modes import ChannelMode, Switch
from imadoko.cli.stack import Stack

_SHOPPERS_GET = {
    "live": "Shoppers get the agent's answers.",
    "drafts": "Shoppers get their order cards, and wait for a person. The agent's answers wait at the desk.",
    "off": "Shoppers get their order cards, and wait for a person. No model is called.",
}


def is_obeyed(stack: Stack) -> bool:
    """The orchestrator of an earlier release never reads the mode, though its table would take one."""
    return "Modes" in stack.outputs


def effect(stack: Stack, channel: ChannelMode) -> str:
    if not channel.is_on:
        return "Shoppers cannot ask here on this stage."
    if channel.mode != "off" and stack.settings.model == MODEL_OFF:
        return "The setting `model` is off, so the agent writes no answers."
    if channel.channel == email.CHANNEL.name:
        return _SHOPPERS_GET[channel.mode].replace("get their order cards, and ", "")
    return _SHOPPERS_GET[channel.mode]


def origin(switch: ChannelMode | Switch) -> str:
    if switch.at is None:
        return f"from the setting `{'mail_mode' if switch.channel == email.CHANNEL.name else 'mode'}`"
    return f"switched by {switch.by} at {clock.local(switch.at):%Y-%m-%d %H:%M %Z}"
