"""English is known by its pronouns, auxiliaries and verbs."""

import re

from functions.locales.recognition import Recognition, Sign, latin_words

_GRAMMAR = (
    "i i'm i've i'd i'll me my we our you your it it's its this that these those they there there's "
    "am is are was were be been has have had do does did can could will would should please "
    "isn't aren't wasn't hasn't haven't don't doesn't didn't can't cannot won't not never "
    "what what's where where's when why how which who any still yet hello hi hey english "
    "cancel change send ship track check show list tell want need talk speak help return refund redeliver deliver "
    "shipped arrived arrive delivered cancelled canceled damaged broken missing wrong late status policy shipping"
)
_NOT_LATIN = r"[^\W\x00-\u024f]"


def _by_grammar(text: str) -> Sign:
    count = _grammar_words(text)
    if count >= 3:
        return Sign.SENTENCE
    if _grammar_words(re.split(_NOT_LATIN, text, maxsplit=1)[0]) >= 2:
        return Sign.OPENING
    return Sign.WORD if count else Sign.NONE


def _grammar_words(text: str) -> int:
    """How many words belong to an English sentence. Those of a title, as in "All You Need Is Kill", do not."""
    if text.isupper():
        text = text.lower()
    words = re.findall(r"(?<![\w.@/À-ɏḀ-ỿ-])[A-Za-z][A-Za-z']*(?![\w@/À-ɏḀ-ỿ-]|\.\w)", text, re.ASCII)
    grammar = _GRAMMAR.split()
    is_title = len(words) > 1 and words[1][0].isupper() and words[1] not in ("I", "Order") and "?" not in text
    count = sum(word in grammar or word == "I" for word in words[1:])
    if words and words[0].lower() in grammar and not is_title:
        count += 1
    return count


def _by_script(text: str) -> Sign:
    return Sign.WORD if latin_words(text) else Sign.NONE


RECOGNITION = Recognition(
    by_grammar=_by_grammar,
    by_script=_by_script,
    courtesy=r"\b(ok(ay)?|yes|yeah|yep|no|nope|sure|thanks?( you)?( (so|very) much| a lot)?|thx|sorry|bye|good|great"
    r"|got it|i see)\b([ ,]+please\b)?",
)
