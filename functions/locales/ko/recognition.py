"""Korean is known by the endings of its verbs, which a name or an address does not have."""

import re

from functions.locales.recognition import Recognition, Sign

_ENDING = (
    r"(?:(?<=[가-힣])(?<!담)요|니[다까]|[시십]오|죠|줘|[했됐있없왔났졌었았싶][어다음나니네]"
    r"|[다함됨음](?=[.!])|할래|[할될올]까|인가|인데|는데|거야|뭐야|안 ?[와돼옴됨])(?![^\W_ㄱ-ㅣᄀ-ᇿ])"
)
# Someone who types only keywords is still writing Korean.
_KEYWORD = (
    "주문(?!진)|배송|배달|발송|택배|취소|환불|반품|교환|변경|상담|담당자|직원|문의|조회|송장|결제|재고|영수증|한국어"
    "|어디|언제|얼마|어떻게|아직|도착|파손|불량|저기요|연동|질문|안녕"
)


def _by_grammar(text: str) -> Sign:
    if not _by_script(text):
        return Sign.NONE
    if re.search(_ENDING, text):
        return Sign.SENTENCE
    is_question = any(_is_hangul(letter) for letter in re.findall(r"(\w) ?\?", text))
    if not (is_question or re.search(_KEYWORD, text)):
        return Sign.NONE
    # Where its own word comes last, Japanese before it is a name.
    return Sign.SENTENCE if _is_hangul(text.rstrip("?!.~ ")[-1]) else Sign.PHRASE


def _by_script(text: str) -> Sign:
    return Sign.OPENING if any(map(_is_hangul, text)) else Sign.NONE


def _is_hangul(letter: str) -> bool:
    return "가" <= letter <= "힣"


RECOGNITION = Recognition(
    by_grammar=_by_grammar,
    by_script=_by_script,
    courtesy="^(네|넵|예|응|아니[요오]|(네,? ?)?(감사합니다|감사해요|고맙습니다|고마워요?))[.!~]*$",
)
