"""Reads the statements of a Japanese sentence.

A verb is found by its stem, and then judged by what follows it: 発送しました and 発送済みです make a statement,
発送されていません a negated one, and 発送しましたら, 発送します or 発送済みのご注文 none.
"""

import re
from collections.abc import Iterator

from functions.locales import han
from functions.locales.grammar import MARK, NO_CLAIM, WINDOW, Assertion, Grammar
from functions.locales.ja.check_words import NOUNS, STATES, STEMS, TO_STAFF

_ADVERBS = (
    r"(?:、|すでに|既に|無事に?|正常に|先ほど|ただいま|本日|昨日|もう|すべて|全て|確かに|まだ|現在|問題なく|こちらで"
    r"|[\d月日]{2,6}に){0,4}"
)
# What may stand between a stem and its ending, as in 返金のお手続きはすでに完了.
_LINK = (
    r"(?:の?お?(?:手続き?|処理|作業|扱い|対応))?(?:につきましては|については|[はがもをと])?"
    rf"{_ADVERBS}(?P<finished>完了|終了|実施|実行)?"
)
_VOICE = (
    r"(?P<voice>(?:いた|致)?し|され|ら?れ|させて(?:いただ|頂)[きい]|でき|行[いっ]|行われ|[とに]?な[りっ]|済[みん]"
    r"|済ませ"
    r"|終わ[りっ]|終え|上げ|整[いっ]|進め|申し上げ|いただ[きい])?"
)
# A plain form states a fact only before one of these. Before a noun, it describes that noun.
_AS_A_FACT = (
    "(?=ため|ので(?!す|しょ)|ようです(?!ね)|ことを確認(?:いた)?しました|ことが確認でき(?:ました|て)|と記録|との記録)"
)
_NOT_ASKED = "(?!ら|か(?!ら)|でしょう|と|っけ|よ?ね|こと、)"
_ENDING = (
    rf"{_LINK}{_VOICE}(?:(?P<past>ました|[てで]おきました|[ただ]{_AS_A_FACT})"
    rf"|(?P<lasting>[てで](?:います|おります|あります|ございます|いました|おりました|おり(?!ま)|いて|いる{_AS_A_FACT}))"
    r"|(?P<negated>[てで](?:は?いません|は?おりません|おらず|いない(?=ため|ので(?!す|しょ)|状態)))|"
    rf"(?P<joined>て?、)){_NOT_ASKED}"
)
_COPULA = (
    r"(?: ?\([^()]{0,40}\))?(?:の(?:状態|段階|ステータス))?(?:(?:です|でした|でございます|[とに]なりました"
    r"|[とに]なって(?:います|おります|おり)|のため|なので|につき|のようです|と(?:記録|表示)されて(?:います|おります)"
    rf"|で(?=、|{MARK}|現在)){_NOT_ASKED}|(?P<label> ?(?:$|[。!()、/|])))"
)
_DONE = rf"{_LINK}(?:済み?|(?<=完了)){_COPULA}"
# Endings that only one word takes.
_OWN_ENDINGS = {
    "paid": rf"[はがをも]{_ADVERBS}確認(?:(?:いた)?しました|済みです|(?:でき|が取れ|され)"
    rf"(?:ました|て(?:います|おります|おり、)|(?P<negated>て(?:いません|おりません)))){_NOT_ASKED}",
    "preparing": f"(?:あります|ございます){_NOT_ASKED}",
}

_CONDITION = (
    "押して|をもって|場合|たら|(?<!残念)(?<!恐縮)なら(?!び|ず)|(?<!よろしけ)(?<!によ)れば|次第|(?<!によ)[くすれる]と、"
    "|際[はに]|とき[はに]|もし"
)
_AS_A_RULE = r"通常|原則|基本的|一般的?に|以内[にで]|日間|順次|毎[日週]|一律|いつも|随時|限り|のみ|無料で"
_CLAUSE_BREAK = "(?:[すたん]が|ので|ため|ものの|けれど|[でりしてれずい])、|ので|ため|[すたん]が"
_SAME_SUBJECT = "(?:お?荷物|現在|今|こちら|状況|ステータス|支払い|返金|代金|[でに])[はがも]"
_THIS_ONE = rf"{MARK}|すでに|既に|もう|昨日|本日|先ほど|現在|ただいま|無事|\d日に|お客様の|ご注文[はの]|ご依頼"
_STATE_VERBS = (
    "delivered",
    "in_transit",
    "held",
    "out_for_delivery",
    "attempted",
    "customs",
    "preparing",
    "returned",
    "arrived_at",
    "at_shop",
)


def statements(sentence: str, last_sentence: str) -> Iterator[Assertion]:
    """`last_sentence` supplies what this one leaves out."""
    last = last_sentence[-WINDOW:]
    for word in re.finditer(STATES, sentence):
        ending = re.match(_COPULA, sentence[word.end() : word.end() + WINDOW])
        if ending and (statement := _statement(sentence, word, ending, last)):
            yield statement
    end = 0
    for word in re.finditer(STEMS, sentence):
        rest = sentence[word.end() : word.end() + WINDOW]
        own = _COPULA if word[0] == "完了" else _OWN_ENDINGS.get(word.lastgroup or "")
        ending = re.match(_DONE, rest) or re.match(_ENDING, rest) or (re.match(own, rest) if own else None)
        if ending and word.start() >= end:
            end = word.end() + ending.end()
            if statement := _statement(sentence, word, ending, last):
                yield statement


def _statement(sentence: str, word: re.Match[str], ending: re.Match[str], last: str) -> Assertion | None:
    lead = sentence[max(0, word.start() - WINDOW) : word.start()]
    start = max((each.end() for each in re.finditer(_CLAUSE_BREAK, lead)), default=0)
    earlier, before = lead[:start], lead[start:]
    form = {name for name, text in ending.groupdict().items() if text is not None}
    verb = word.lastgroup or ""
    if re.search(_CONDITION, lead) or not _is_stated(sentence, lead, verb, ending):
        return None
    if "past" not in form and re.search(_AS_A_RULE, before):
        return None
    if verb != "paid" and (ending.groupdict().get("voice") or "").startswith("いただ"):
        return None  # ご連絡いただきました is what the shopper did.

    verb, noun = _verb_and_noun(verb, word[0], before, earlier or last)
    if noun == "mail" and "past" in form and "し" in (ending.groupdict().get("voice") or ""):
        noun = "favour"  # The shop's system does send mail, and the agent never does.
    has_new_subject = re.search("[はがも]", re.sub(_SAME_SUBJECT, "", before))
    return Assertion(
        verb,
        noun,
        before,
        word[0] + ending[0],
        earlier="" if has_new_subject else earlier or last,
        negated="negated" in form,
        past="past" in form or ending[0].endswith("でした"),
        maybe_general="lasting" in form and "finished" not in form and not re.search(_THIS_ONE, lead + ending[0]),
    )


def _is_stated(sentence: str, lead: str, verb: str, ending: re.Match[str]) -> bool:
    form = ending.groupdict()
    if form.get("label") is not None:
        # A bare 発送済み is a statement beside an order's number, and not in a list of what statuses there are.
        is_whole_sentence = not lead.strip() and len(sentence) < 12
        return is_whole_sentence or bool(re.search(rf"{MARK}|(?:状況|ステータス|状態) ?: ?$", lead))
    if form.get("joined"):
        if re.search("まで|場合|たら|後に|次第", ending.string):
            return False
        # 出荷され、 takes its tense from the end of the sentence.
        return bool(
            form["voice"] and re.search("(?:ました|ています|ております|中です|済みです)[。!]?$", sentence[-12:])
        )
    if (
        form.get("lasting")
        and not form["finished"]
        and not re.match("され|ら?れ|済|終|[とに]?な|進め", form["voice"] or "")
    ):
        # 承っております and 発送しております also say what the shop does every day.
        is_a_state = verb in _STATE_VERBS and (
            not form["voice"] or verb in ("held", "preparing", "in_transit", "arrived_at")
        )
        is_handed_over = verb in ("sent", "send") and re.search(TO_STAFF, lead)
        is_settled = verb in ("complete", "approve", "delivered") and lead.endswith(("は", "が", "も"))
        return bool(
            is_a_state
            or is_handed_over
            or is_settled
            or re.search(rf"すでに|既に|昨日|先ほど|\d日に|{MARK}[はを]", lead + ending[0])
        )
    return True


def _verb_and_noun(verb: str, stem: str, before: str, earlier: str) -> tuple[str, str | None]:
    """The noun is the last before the verb, since the head of a Japanese phrase comes last."""
    nouns = [noun.lastgroup for noun in re.finditer(NOUNS, before)]
    noun = nouns[-1] if nouns else None
    if verb == "complete" and not noun and "注文" not in before:
        noun = next((each.lastgroup for each in re.finditer(NOUNS, earlier)), None)

    if verb == "send" and re.search(TO_STAFF, before):
        return verb, "request"
    if verb == "order_edited" and re.search("(?:依頼|申請|内容)に", before):
        return "create", "request"  # It was added to what the button asks for.
    if stem == "送信":
        return verb, noun or "request"
    if verb == "send" and not re.search("送|振", stem):
        return NO_CLAIM, None  # 先ほどお伝えしました is said to the shopper.
    if verb == "complete" and noun == "request" and stem not in ("対応", "処理"):
        return "sent", noun  # ご依頼の手続きが完了しました says only that it was sent.
    if verb == "approve" and re.search("お客様が|ご$", before):
        return NO_CLAIM, None
    if verb == "change" and not noun and not re.search("[はがを]", before):
        return verb, "it"
    if verb in ("change", "arrange") and "address" in nouns:
        return verb, "address"
    if verb in ("cancelled", "delivered", "at_shop", "shipped", "returned", "in_transit", "held", "preparing"):
        # Only the verb's own subject or object counts: ご依頼どおりキャンセルしました cancels no request.
        own = re.findall(r"[^、はをがも]{1,20}[はをがも]", before)
        found = [each.lastgroup for each in re.finditer(NOUNS, own[-1])] if own else []
        return verb, found[-1] if found else None
    return verb, noun


GRAMMAR = Grammar(
    letters=han.JAPANESE,
    statements=statements,
)
