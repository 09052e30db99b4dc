"""Simplified Chinese's words hold both spellings."""

from functions.locales.zh_hans.value_words import VALUE_WORDS

__all__ = ["VALUE_WORDS"]
