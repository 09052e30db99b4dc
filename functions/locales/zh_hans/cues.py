"""The Simplified Chinese words that code looks for."""

from functions.locales.cues import Cues

CUES = Cues(gives_up="无法回答")
