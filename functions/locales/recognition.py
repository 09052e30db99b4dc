"""Which language to answer in. A conversation keeps its language until the shopper writes a sentence in the other.

The script does not decide, because an address, a name or a product is written the same way in both. A sentence is known
by its grammar: Japanese endings and particles, or English pronouns, auxiliaries and verbs.
"""

import re
import unicodedata

from functions.locales import Language

_JAPANESE_LETTER = "[ぁ-ゖァ-ヺ一-鿿]"
_QUOTED = r'「[^「」]{0,200}」|『[^『』]{0,200}』|【[^【】]{0,200}】|"[^"]{0,200}"|“[^“”]{0,200}”'
# What people say in either language, whichever they are talking in.
_COURTESY = (
    r"(?i)\b(ok(ay)?|yes|yeah|yep|no|nope|sure|thanks?( you)?( (so|very) much| a lot)?|thx|sorry|bye|good|great|got it"
    r"|i see)\b([ ,]+please\b)?|^(はい|いいえ|どうも|(どうも)?ありがとう(ございま(す|した))?)[。!]*$"
)
_JAPANESE_ENDING = (
    r"です|でした|でしょ|ます(?![ぁ-ゖ]*[一-鿿])|ますが|ません|ました|ください|下さい|お願い|おねがい|ほしい|欲しい"
)
_JAPANESE_SENTENCE = (
    rf"{_JAPANESE_ENDING}|こんにち[はわ]|こんばん[はわ]|おはよう|どこ|いつ[?。 頃ご届来にまでな]|いつ$"
    r"|いくら[?。かで使]|どう[なしすやい]"
    r"|(?<![ぁ-ゖ])まだ|(?<=[はがも])まだ|なぜ|なんで|[ぁ-ゖ] ?\?|[A-Za-z0-9](は|を|って|について)|[一-鿿ァ-ー]を"
    r"|(して|えて|べて|せて|めて|って|たい|ない|てる|った|した|れた|いた|きた|来た|かな|だよ|よね|けど)([。、!? ]|$)"
)
# Someone who types only keywords is still writing Japanese.
_JAPANESE_KEYWORD = (
    "注文|配[送達]|発送|返[品金]|キャンセル|送料|在庫|担当者|追跡|荷物|変更|領収書|支払|問い?合|状況|履歴|日本語"
)
_ENGLISH_GRAMMAR = (
    "i i'm i've i'd i'll me my we our you your it it's its this that these those they there there's "
    "am is are was were be been has have had do does did can could will would should please "
    "isn't aren't wasn't hasn't haven't don't doesn't didn't can't cannot won't not never "
    "what what's where where's when why how which who any still yet hello hi hey english "
    "cancel change send ship track check show list tell want need talk speak help return refund redeliver deliver "
    "shipped arrived arrive delivered cancelled canceled damaged broken missing wrong late status policy shipping"
)


def language_of(text: str, earlier: Language | None, default: Language) -> Language:
    """`earlier` is the conversation's language so far, and None for its first message."""
    text = unicodedata.normalize("NFKC", text).replace("\u2019", "'").strip()
    own_words = re.sub(_COURTESY, " ", re.sub(_QUOTED, " ", text)).strip()
    english = _english_grammar(own_words)
    if re.search(_JAPANESE_ENDING, own_words) and (english < 3 or re.search(r"[A-Za-z.] ?(と|って)", own_words)):
        return "ja"
    if re.search(f"{_JAPANESE_SENTENCE}|{_JAPANESE_KEYWORD}", own_words):
        # With both, the one that opens the message frames it: "Where is my 君の名は?" is English.
        opens_in_english = _english_grammar(re.split(_JAPANESE_LETTER, own_words, maxsplit=1)[0])
        return "en" if english >= 3 or opens_in_english >= 2 else "ja"
    if english:
        return "en"
    return earlier or _by_script(text) or default


def _english_grammar(text: str) -> int:
    """How many words belong to an English sentence. Those of a title, as in "All You Need Is Kill", do not."""
    if text.isupper():
        text = text.lower()
    words = re.findall(r"(?<![\w.@/-])[A-Za-z][A-Za-z']*(?![\w@/-]|\.\w)", text, re.ASCII)
    grammar = _ENGLISH_GRAMMAR.split()
    is_title = len(words) > 1 and words[1][0].isupper() and words[1] not in ("I", "Order") and "?" not in text
    count = sum(word in grammar or word == "I" for word in words[1:])
    if words and words[0].lower() in grammar and not is_title:
        count += 1
    return count


def _by_script(text: str) -> Language | None:
    words = re.findall(r"(?<![A-Za-z0-9-])(?!(?i:ok)\b)[A-Za-z]{2,}(?![A-Za-z0-9-])", text)
    if re.search(_JAPANESE_LETTER, text) and len(words) < 3:
        return "ja"
    return "en" if words else None
