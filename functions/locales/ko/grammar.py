"""Reads the statements of a Korean sentence."""

from functions.locales.grammar import Grammar

GRAMMAR = Grammar(letters="[가-힣]", statements=lambda sentence, last_sentence: ())
