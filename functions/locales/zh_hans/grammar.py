"""Reads the statements of a Chinese sentence, in either script.

A verb has no tense, so the words around it decide. 已发货, 发货了 and 运输中 make a statement, 尚未发货 a negated one,
and 将发货, 发货后, 如果已发货 or 已发货的订单 none.
"""

import re
from collections.abc import Iterator

from functions.locales import han
from functions.locales.grammar import MARK, WINDOW, Assertion, Grammar
from functions.locales.zh_hans.check_words import EVENTS, NOUNS, SIMPLIFIED, STATES

_CLAUSE = r"(?:[^,;。!?]|(?<=\d),(?=\d{3}))+\??"
_ADVERBS = (
    r"(?:经|[为帮替给]您|成功|顺利|正式|全[额部数]|部分|原路|一并|重新|确认|实际|完[成全]|进行|审核|被|获得?|还"
    r"|也|都| ){0,5}"
)
# 已 reaches its verb across a phrase such as 于昨天 or 将您的请求, and not across another verb, as in 已超过取消期限.
_REACH = rf"{_ADVERBS}(?:(?:[于在由被从将把向按随跟与和因]|通过|透过|[为帮替]您|[今昨上下]|\d).{{0,50}})?"
_DONE = rf"(?:已|刚刚?|曾|[昨前][天日晚]|今早|于 ?\d.{{0,12}}日){_REACH}$|成功$"
_DONE_AFTER = "[好完]?[了啰囉啦]|过(?!程)|(?:均|都)?已?经?(?:成功|完成|完毕)"
_NOT_DONE = f"(?:未|没有?)能?{_ADVERBS}(?:办理|处理|安排)?$"
_AND_ALSO = f"(?:并且?|且|[和及、]){_REACH}$"

# Before the verb, in its clause.
_NOT_A_FACT = (
    "(?<![已并您未有我])将(?!.*已)|(?<!机)会|可(?!惜|[以能]?(?:看|查|确认))|能否|才能|不能|无法"
    "|不[是代表等意确一]|并非|是否|有没有"
    "|[想需]要?|希望|应该?|预[计定估]|计划|(?<!申)请(?!求|放心|注意)|或许|也许|通常|一般|建议|以便|确保|等到|直到"
    "|为什么"
    "|信上|您(?:说|提到|表示|反[映馈]|认为)|以为|没有.{0,8}(?:显示|表明)|[仅只][有限]|对于|包括|分为|条件|前提|才算"
    "|视为|即表示|[变成]为"
)
# These reach over commas, as far as the next "but".
_CONDITION = (
    "如果|假如|(?<!例)如(?![下您]所|下|期)|若|一旦|要是|只要|除非|即使|万一"
    "|(?:^|,)[当等待](?![然前天日地时待]|[发出付支取])"
)
_BUT = "[;但]|不过|然而|目前"
_OF_A_NOUN = (
    rf"了的(?![。!]?$)|(?:订单|商品|地址|{MARK}| ){{0,3}}的(?![。!]?$)|申请|请求|按钮|政策|期限|时[间段限]|日期"
    r"|记录|通知|信息|资讯|方[式法]|地址(?=已)"
    "|金额|手续|流程|结果|事宜|问题|需求|要求|意[愿向]|(?:订单|商品|包裹)(?:无法|不|可|会|将|需)"
)
# After the verb, in its clause. 已发货: is a heading, unless an order follows.
_STILL_OPEN = (
    rf"^(?:成功|完成|完毕)?了?[之以]?[前后时则就才]|^了.{{0,3}}[会就再]|^了没|^:(?! ?(?:订单 ?)?#?{MARK})"
    r"|的(?:订单|商品|包裹)(?:无法|不|可|会|将|需)|(?:(?<!\d)[后时]|的话|情况下|与否|吗|\?)$"
)
_STATE_ENDS = r"(?:的?状态|阶段|当?中)?[了啦哦喔呢]? ?(?:$|\W|并|且|等待)"
_SAME_SUBJECT = (
    "[ (]*(?:并且?|且|但是?|不过|因此|所以)?(?:$|目前|现|当前|已|正|尚|还|仍|也|[该这此它于由我]|状态"
    "|(?:您的)?(?:包裹|订单|款项|退款))"
)


def statements(sentence: str, last_sentence: str) -> Iterator[Assertion]:
    """`last_sentence` supplies what this one leaves out."""
    written = last_sentence[-WINDOW:] + sentence
    text = written.translate(SIMPLIFIED)  # Letter for letter, so a place in one is the same place in the other.
    first = len(written) - len(sentence)
    for clause in re.compile(_CLAUSE).finditer(text, first):
        start, end = clause.span()
        lead = text[max(first, start - WINDOW) : start]
        for word, form in _stated(clause[0], lead):
            at, since = start + word.start(), start + max(0, word.start() - WINDOW)
            before, after = text[since:at], text[start + word.end() : min(end, at + WINDOW)]
            earlier = lead if re.search(MARK, lead) else text[max(0, start - WINDOW) : start]
            goes_on = re.match(_SAME_SUBJECT, before)
            verb, noun = _verb_and_noun(word, before, after, earlier if goes_on else "")
            yield Assertion(
                verb,
                noun,
                written[since:at],
                written[at : min(end, at + WINDOW)],
                earlier=written[start - len(earlier) : start] if goes_on else "",
                negated=form == "negated",
                past=form == "done" or bool(re.search("曾|[昨前][天日]|[之此]前|当时", before)),
                # As in 订单已发货则无法取消, with a comma or none.
                maybe_general=bool(re.match(",(?:则|就|便|即|无法|不能|可)", text[end : end + 4]))
                and not re.search(f"{MARK}|[您这该]|目前", lead + before),
            )


def _stated(clause: str, lead: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each verb that states a fact, with its form: "lasting", "done" or "negated"."""
    for word in re.finditer(STATES, clause):
        before, after = _around(word, 0)
        ends = word[0].startswith("正") or word.lastgroup == "attempted" or re.match(_STATE_ENDS, after)
        is_next_step = re.search("后,$", lead) and not re.search("目前|现|已|正", before + word[0])
        is_denied = re.search("[未没不非][^因]{0,8}$", re.split("[(、]|并(?![未没不非])", before)[-1])
        if ends and not is_next_step and not is_denied and _is_a_fact(lead, before + word[0], after):
            yield word, "lasting"

    form, since = None, 0
    for word in re.finditer(EVENTS, clause):
        own, after = _around(word, since)  # An earlier verb has used up the 已 before it.
        if re.search(_NOT_DONE, own):
            found = "negated"
        elif re.search(_DONE, own) or re.match(_DONE_AFTER, after):
            found = "done"
        elif form and re.search(_AND_ALSO, own):
            found = form
        else:
            continue
        is_light = word.lastgroup in ("handed_over", "send", "receive", "create", "arrange", "change", "complete")
        if (is_light and not after.startswith("的")) or not re.match(_OF_A_NOUN, after):
            form, since = found, word.end()
            if _is_a_fact(lead, _around(word, 0)[0], after):
                yield word, form


def _around(word: re.Match[str], since: int) -> tuple[str, str]:
    clause = word.string
    return clause[max(since, word.start() - WINDOW) : word.start()], clause[word.end() : word.end() + WINDOW]


def _is_a_fact(lead: str, before: str, after: str) -> bool:
    if re.search(_CONDITION, re.split(_BUT, lead)[-1] + before) or re.search(_STILL_OPEN, after):
        return False
    # In 已将您想取消的意愿转达, the wish is only part of what was passed on.
    return not re.search(_NOT_A_FACT, re.sub("(已.{0,5}?)[将把](?:.{0,30}的)?", r"\1", before))


def _verb_and_noun(word: re.Match[str], before: str, after: str, earlier: str) -> tuple[str, str | None]:
    verb = word.lastgroup or ""
    # What follows 给 or 为 is where a thing went or what it became, and is not the verb's object.
    own_object = "" if re.search("[改换][为成到]|给", word[0]) else re.split("[并且给至(]|到(?!货)|为(?!您)", after)[0]
    objects, subjects = _nouns(own_object), _nouns(re.sub("[按应]照?您的..|根据.{0,8}", "", before))
    # Orders are named everywhere, so any other noun says more. The head of a phrase comes last.
    nouns = [each for each in subjects + objects if each != "parcel"] or subjects + objects
    if verb in ("cancelled", "delivered", "shipped", "returned", "in_transit", "held", "preparing"):
        # These are said of an order, unless their own clause says otherwise.
        return verb, next((each for each in reversed(subjects + objects) if each != "record"), None)
    noun = (nouns or _nouns(earlier) or [None])[-1]

    if verb in ("withdrawn", "resolved") and noun == "parcel" and word[0] in ("撤销", "关闭"):
        return "cancelled", noun
    if verb == "change" and not noun:
        return verb, "it"
    if verb == "at_account":
        return "complete", noun if noun in ("refund", "payment") else None
    if verb == "receive" and noun not in ("payment", "parcel") and not re.search("[店商家]|客服|我们", before):
        return verb, None  # 已收到您的请求 is said of the chat.
    if verb == "receive" and noun == "parcel" and re.search("您已|收件人", before):
        return "delivered", noun
    if verb == "handed_over" and (word[0] == "申请" or len(word[0]) > 2):
        return verb, "request"
    if verb == "send" and word[0] == "发出":
        return verb, noun or "parcel"
    if verb == "complete" and noun == "request" and word[0] not in ("生效", "处理"):
        return "sent", noun  # 申请已完成 says only that it was sent.
    if verb == "complete" and word[0] == "安排" and after.startswith(("发货", "出货", "配送")):
        return verb, None
    return verb, noun


def _nouns(words: str) -> list[str | None]:
    return [noun.lastgroup for noun in re.finditer(NOUNS, words)]


GRAMMAR = Grammar(letters=han.CHINESE, statements=statements)
