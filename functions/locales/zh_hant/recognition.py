"""Traditional Chinese is known by its own letters."""

import re

from functions.locales.recognition import Recognition, Sign


def _by_grammar(text: str) -> Sign:
    return Sign.ENDING if re.search("[這們嗎麼]|請問|訂單", text) else Sign.NONE


RECOGNITION = Recognition(by_grammar=_by_grammar, by_script=_by_grammar)
