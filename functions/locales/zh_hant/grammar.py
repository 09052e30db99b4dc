"""Chinese has one grammar, which reads both scripts."""

from functions.locales.zh_hans.grammar import GRAMMAR

__all__ = ["GRAMMAR"]
