"""The Korean words that code looks for."""

from functions.locales.cues import Cues

CUES = Cues(gives_up="모르겠")
