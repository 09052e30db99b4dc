"""Japanese is known by its endings and particles."""

import re

from functions.locales.recognition import Recognition, Sign, latin_words

_ENDING = (
    r"です|でした|でしょ|ます(?![ぁ-ゖ]*[一-鿿])|ますが|ません|ました|ください|下さい|お願い|おねがい|ほしい|欲しい"
)
_SENTENCE = (
    rf"{_ENDING}|こんにち[はわ]|こんばん[はわ]|おはよう|どこ|いつ[?。 頃ご届来にまでな]|いつ$"
    r"|いくら[?。かで使]|どう[なしすやい]"
    r"|(?<![ぁ-ゖ])まだ|(?<=[はがも])まだ|なぜ|なんで|[ぁ-ゖ] ?\?|[A-Za-z0-9](は|を|って|について)|[一-鿿ァ-ー]を"
    r"|(して|えて|べて|せて|めて|って|たい|ない|てる|った|した|れた|いた|きた|来た|かな|だよ|よね|けど)([。、!? ]|$)"
)
# Someone who types only keywords is still writing Japanese.
_KEYWORD = (
    "注文|配[送達]|発送|返[品金]|キャンセル|送料|在庫|担当者|追跡|荷物|変更|領収書|支払|問い?合|状況|履歴|日本語"
    "|未着|請求[書金]|不良品|納期|再発行|間違|(取消|交換)希望"
)


def _by_grammar(text: str) -> Sign:
    if re.search(_ENDING, text):
        return (
            Sign.QUOTES_ANOTHER if re.search(r"[A-Za-z.] ?(と|って)|[^ぁ-ヿ] ?と(いう|書|表示)", text) else Sign.ENDING
        )
    return Sign.PHRASE if re.search(f"{_SENTENCE}|{_KEYWORD}", text) else Sign.NONE


def _by_script(text: str) -> Sign:
    return Sign.PHRASE if re.search("[ぁ-ゖァ-ヺ一-鿿]", text) and len(latin_words(text)) < 3 else Sign.NONE


RECOGNITION = Recognition(
    by_grammar=_by_grammar,
    by_script=_by_script,
    courtesy="^(はい|いいえ|どうも|(どうも)?ありがとう(ございま(す|した))?)[。!]*$",
)
