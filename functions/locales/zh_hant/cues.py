"""The Traditional Chinese words that code looks for."""

from functions.locales.cues import Cues

CUES = Cues(gives_up="無法回答")
