"""How Chinese is told from Japanese, and one script of it from the other.

A sentence is known by words that Japanese does not have. Which letters belong to which script is read from the
national character sets that Python carries: GB 2312, Big5 and Shift JIS.
"""

import re
from collections.abc import Iterable
from functools import cache, partial
from typing import Literal

from functions.locales.recognition import Recognition, Sign

Script = Literal["gb2312", "big5"]

# None is also a Japanese word or lies across two, as 多少, 取消 and the 可以 of 許可以外 do.
_GRAMMAR = (
    "[吗嗎呢吧啊哪嘛喔啦呀你您妳这這们們么麼咋啥嘅咗唔冇]|我(?=[的想要们們在是有已还還没沒不能可买買订訂下收刚剛])"
    "|[帮幫给給][我忙]|请|請[问問帮幫给給把告查改取寄尽盡用转轉联聯说說]|麻[烦煩]|[谢謝]{2}|可以(?![外上下降前内])"
    "|[没沒]有|[还還][没沒有是要在能未]|已[经經]|是否|能否|不能(?=[用退取改换換])|[为為]何|怎[样樣]|如何(?=[退取修查申付])"
    "|多久|多少[钱錢]|[几幾][天号號点點时時]|何[时時](?=[能会會可]|到[货貨达達]|出貨|发货|送[达達到])|[时時]候(?!の)"
    "|想要|不想|不要了|收不?到|[坏壞错錯到碎丢丟]了|一下(?!旬)|[换換改]成|[寄改]到"
    "|[今明昨后後]天(?!ぷ)|(?<![水沈埋日出])[没沒](?=[到收来來发寄出动動更人法拿办辦])|少[发寄]|^人工$"
)
_KEYWORD = (
    "订单|訂單|[退换換发到收有缺寄][货貨]|出货|出貨|[退付]款|退[钱錢费費]|包裹|快[递遞]|运费|運費|免[运運]|邮费|客服"
    "|地址|[单單][号號]|查[询詢]|追[踪蹤]|发票|發票|库存|庫存|[优優]惠|折扣|尺[码碼寸]|真人|統編|[绑綁]定|解绑|咨询|詢問|转人工|轉人工|中文|[简簡繁][体體]"
)
# These are a sign only beside a letter that Japanese lacks, or keeps for names.
_COMMON = r"[的了是不很能要想被]|(?<=[^ -~])[?。]"
_DONE = "(?<![完終修未満魅校読])了(?![解承見])"  # Only in a message with no kana.
_ALSO_JAPANESE = "配送"
_ADDRESS = "[都府県市区區町]"
_COURTESY = "^(好的?|是的?|[对對]|嗯+|不用了?|([好是]的?,? ?)?(多[谢謝]|[谢謝]{2}[你您]?))[。!~]*$"


def recognition(script: Script) -> Recognition:
    return Recognition(partial(_by_grammar, script), partial(_by_script, script), courtesy=_COURTESY)


def _by_grammar(script: Script, text: str) -> Sign:
    letters = _han(text)
    if not letters:
        return Sign.NONE
    words = re.findall(f"{_GRAMMAR}|{_KEYWORD}", text)
    sign = _sign_of(words, text) or _sign_without_words(script, text, letters)
    # The other letters may be those of a Japanese name or address, whose 東 and 国 say nothing of the writer.
    lean = _lean(script, [*"".join(words), *(letter for letter in letters if not _is_in("cp932", letter))])
    if not lean and not _has_kana(text) and not re.search(_ADDRESS, text):
        lean = _lean(script, letters)
    return sign if lean >= 0 else Sign.NONE


def _sign_of(words: list[str], text: str) -> Sign:
    if len(words) != 1:
        return Sign.SENTENCE if words else Sign.NONE
    return Sign.WORD if re.search(r"[ぁ-ゖ]\W*$", text) else Sign.OPENING


def _sign_without_words(script: Script, text: str, letters: list[str]) -> Sign:
    if _has_kana(text) or re.search(_ADDRESS, text) or not all(_is_in(script, letter) for letter in letters):
        return Sign.NONE
    if re.search(_COMMON, text) and not all(_is_in("cp932", letter) for letter in letters):
        return Sign.OPENING
    if re.search(_DONE, text):
        return Sign.OPENING
    if _ALSO_JAPANESE in text:
        return Sign.PHRASE  # It ties with Japanese, so the conversation keeps whichever it has.
    is_a_sentence = len(letters) > 4 and re.search(_COMMON, text)
    return Sign.WORD if is_a_sentence and not all(map(_is_everyday_japanese, letters)) else Sign.NONE


def _by_script(script: Script, text: str) -> Sign:
    """Letters that Japanese has too give as weak a sign as they do for it, so the page's language decides."""
    letters = _han(text)
    if not letters or _has_kana(text) or _lean(script, letters) < 0:
        return Sign.NONE
    if any(_is_in(script, letter) and not _is_in("cp932", letter) for letter in letters) or re.search(_COURTESY, text):
        return Sign.OPENING
    if not all(_is_in(script, letter) for letter in letters):
        return Sign.NONE
    is_no_name = len(letters) > 5 and not re.search(_ADDRESS, text)
    return Sign.OPENING if is_no_name and not all(map(_is_everyday_japanese, letters)) else Sign.PHRASE


def _lean(script: Script, letters: Iterable[str]) -> int:
    """How many more of these letters the script has than the other one does."""
    other = "big5" if script == "gb2312" else "gb2312"
    return sum(_is_in(script, letter) - _is_in(other, letter) for letter in letters)


def _han(text: str) -> list[str]:
    return [letter for letter in text if "一" <= letter <= "鿿"]


def _has_kana(text: str) -> bool:
    return any("ぁ" <= letter <= "ヺ" for letter in text)


def _is_everyday_japanese(letter: str) -> bool:
    """It is in the first level of JIS X 0208."""
    return b"\xb0" <= letter.encode("euc_jp", errors="ignore") < b"\xd0"


@cache
def _is_in(character_set: str, letter: str) -> bool:
    return bool(letter.encode(character_set, errors="ignore"))
