"""Reads the statements of a Simplified Chinese sentence."""

from functions.locales.grammar import Grammar

GRAMMAR = Grammar(letters="[一-鿿]", statements=lambda sentence, last_sentence: ())
