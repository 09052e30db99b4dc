"""Reads the statements of a Korean sentence.

A verb is found by its stem, and then judged by its ending. 발송되었습니다 and 배송 중입니다 make a statement,
발송되지 않았습니다 a negated one, and 발송됩니다, 발송되었다면 or 발송된 주문 none.
"""

import re
from collections.abc import Iterator

from functions.locales.grammar import MARK, WINDOW, Assertion, Grammar
from functions.locales.ko.check_words import NOUNS, SHOP, STATES, STEMS

_ADVERBS = "(?:(?:이미|아직|모두|전액|정상적으로|정상|성공적으로|무사히|방금|오늘|어제|잘|현재) ){0,3}"
# What may stand between a stem and its ending, as in 환불 처리가 이미 완료.
_LINK = f"(?: ?(?:처리|절차))?(?:까지)?[이가은는을를도]? ?{_ADVERBS}(?:(?:완료|처리|진행) ?){{0,2}}"
# After 었 or 있, these state a fact. 다면, 는지, 을 수도 and 다고 do not.
_STATES_IT = (
    r"(?:습니다|[어네]요|답니다|으며|고(?! 하)|으나|지만|는데|으므로|으니|기 ?때문|기에|어서|음(?!을)"
    r"|음을 (?:알려|안내|확인했))(?!\?)"
)
_ON_RECORD = "(?:으?로|이?라고) (?:확인|조회|표시|기록|나[오옵와타]|되어 있|보[입여])(?![^ ]*(?:면|경우))"
_IS = (
    "(?:입니다|이?[에예]요|이?며|이고|이?라서?(?![면고도는])|이?므로|이[어셔]서|여서|이니|이?지만|인데|이나|이?기 때문)"
)
_COPULA = (
    r"['\"]?(?: ?\([^()]{0,40}\))?(?:인? ?(?:상태|단계))?"  # A gloss in brackets, or "the state of", may come first.
    rf"(?:{_IS}(?!\?)|(?:에? ?있|이었|였){_STATES_IT}|(?:인 것)?{_ON_RECORD}|으?로,|(?P<label> ?(?:$|[.!,)(|/])))"
)
_PAST = "되었|됐|하였|했|시켰|마쳤|끝났|이루어졌|[되돼해]어? ?있|해? ?(?:드렸|두었|뒀|놓았)|(?P<by_shopper>하셨)"
_NATIVE_PAST = "(?<=[뺐냈났갔왔꿨겼았렸었쳤였혔했])"
_AS_A_NOUN = "(?:[된한]|하신) (?:상태|것(?=으로)|(?:건|주문|상품)(?=입니다|이[고며] |으로 ))|(?<=완료)|(?<=완료 )|됨"
_NOT = "(?:되|하|이루어지)지[는도]? 않|안 (?=[됐되])"
_ENDING = (
    f"(?:{_NATIVE_PAST}|{_LINK}(?:{_PAST})){_STATES_IT}"
    f"|{_LINK}(?:{_AS_A_NOUN}){_COPULA}"
    f"|(?P<negated>{_LINK}(?:{_NOT})(?:(?:았|됐|되었){_STATES_IT}|은 (?:상태[입이예로라여]|것으로)))"
    f"|(?P<joined>{_LINK}(?:되어|돼|하여)서?,? (?!있|야))"
)

_CLAUSE_BREAK = (
    r"(?:[으이]?며|[었았했됐였있이]고|으나|지만|[는인]데|므로|[으이]니|때문에|[어라여]서|되어|하여|이라),? |, "
)
_CONDITION = r"(?<![화측])면,? |경우|때[에는 ]|만약"
_AS_A_RULE = "보통|일반적으로|통상|원칙적으로|항상"
_SAME_SUBJECT = (
    "(?:주문|상품|택배|소포|현재|지금|상태|결제|환불|금액|대금|요청|배송|발송|아직|에서?|으로|[하있되없])[은는이가도] "
)


def statements(sentence: str, last_sentence: str) -> Iterator[Assertion]:
    """`last_sentence` supplies what this one leaves out."""
    for words, endings in ((STATES, _COPULA), (STEMS, _ENDING)):
        end = 0
        for word in re.finditer(words, sentence):
            ending = re.compile(endings).match(sentence, word.end(), word.end() + WINDOW)
            if ending and word.start() >= end:
                end = ending.end()
                if statement := _statement(word, ending, last_sentence[-WINDOW:], is_event=words is STEMS):
                    yield statement


def _statement(word: re.Match[str], ending: re.Match[str], last: str, is_event: bool) -> Assertion | None:
    lead = word.string[max(0, word.start() - WINDOW) : word.start()]
    start = max((each.end() for each in re.finditer(_CLAUSE_BREAK, lead)), default=0)
    earlier, before = lead[:start], lead[start:]
    form = {name for name, text in ending.groupdict().items() if text is not None}
    if not _is_stated(word, ending, lead, form) or re.search(_AS_A_RULE, before):
        return None

    has_new_subject = re.search("[은는이가도] ", re.sub(_SAME_SUBJECT, "", before))
    if not re.search(MARK, earlier):
        earlier = last + earlier
    verb, noun = _verb_and_noun(word, before, earlier)
    return Assertion(
        verb,
        noun,
        before,
        word[0] + ending[0],
        earlier="" if has_new_subject else earlier,
        negated="negated" in form,
        past="있" not in ending[0] if is_event else bool(re.search("이었|였", ending[0])),
    )


def _is_stated(word: re.Match[str], ending: re.Match[str], lead: str, form: set[str]) -> bool:
    later = word.string[ending.end() : ending.end() + WINDOW]
    if "by_shopper" in form and word.lastgroup not in ("paid", "delivered", "withdrawn"):
        return False  # 요청하셨습니다 is only what was said in the chat.
    if "label" in form:
        # A bare 배송 완료 is a statement beside an order's number, and not in a list of what statuses there are.
        is_whole_sentence = len(word.string) < 14
        is_labelled = re.search(f"{MARK}|(?:상태|상황|현황|결제) ?: ?$", lead)
        return bool(is_whole_sentence or is_labelled) and not re.search(_CONDITION, lead + later)
    if "joined" in form:
        # 발송되어 takes its tense from what follows, unless it is said to have happened already.
        is_past = re.search("이미|어제", lead[-20:]) or re.search(
            "[었았했됐]습니다|[었았했됐]어요|중[입이]|고 있|예정", later
        )
        return bool(is_past) and not re.search(_CONDITION, lead + re.split(_CLAUSE_BREAK, later)[0])
    # 발송 전이고 결제가 끝났다면 is all one condition.
    return not (
        ending[0].endswith(("고", "며", "이나")) and re.match(",? (?:[^ ]+ ){0,4}[^ ]*(?:[다라]면|[인된] 경우)", later)
    )


def _verb_and_noun(word: re.Match[str], before: str, earlier: str) -> tuple[str, str | None]:
    """The noun is the last before the verb, since the head of a Korean phrase comes last."""
    verb, nouns = word.lastgroup or "", _nouns(before)
    if verb in ("cancelled", "delivered", "shipped", "returned", "in_transit", "held", "preparing"):
        # Only the verb's own subject or object counts: 요청하신 주소로 배송되었습니다 is said of the parcel.
        own = re.findall("[^ ]{1,20}[은는이가을를도] ", before)
        noun = next((each for each in reversed(_nouns("".join(own))) if each != "record"), None)
        return ("send" if verb == "shipped" and noun in ("mail", "request", "favour") else verb), noun
    noun = (nouns or _nouns(earlier) or [None])[-1]

    if verb == "at_account":
        return ("refunded" if "refund" in nouns and re.search("환불|고객님.{0,3} 계좌", before) else "paid"), noun
    if verb in ("handed_over", "send") and (
        word[0] in ("요청", "신청") or re.search(f"{SHOP}[에께로으]", before + word[0])
    ):
        return verb, "request"
    if verb == "complete" and noun == "request" and word[0] not in ("처리", "반영"):
        return "sent", noun  # 요청이 완료되었습니다 says only that it was sent.
    if verb in ("change", "arrange") and "address" in nouns and noun != "request":
        return verb, "address"
    if verb in ("complete", "receive") and (noun == "message" or (not nouns and "확인" in before)):
        return verb, None  # 확인을 완료했습니다 is said of the chat.
    return verb, noun


def _nouns(words: str) -> list[str | None]:
    return [noun.lastgroup for noun in re.finditer(NOUNS, words)]


GRAMMAR = Grammar(letters="[가-힣]", statements=statements)
