"""What a style sheet that cannot be read may do, as far as the page itself shows: by its names, and by its numbers."""

import re
from collections.abc import Iterable
from itertools import islice, takewhile

from bs4 import Tag

from functions.identifiers import half_width

# These match a class or an id, written as small words with hyphens: `isHidden` and `is_hidden` are `is-hidden`.
_OF_ANY = r"(?:(?:[a-z]|is|js|has|el|util|uk|w3|tw|ec|text|txt|font|fs)-)*"
_THING = r"(?:price|fee|cost|amount|text|txt|policy|rule|terms|info|notice|answer|content|version|value)s?"
_HIDDEN = re.compile(
    rf"{_OF_ANY}(?:hidden|hide|invisible|none|dn|(?:d|disp|display)-?(?:none|n)|no-?display|hihyou?ji|非表示)"
    rf"(?:-(?:all|always|important|{_THING}))?|.+-(?<!overflow-)(?<!visually-)(?:hidden|hide)"
)
_WITHDRAWN = re.compile(
    r"(?:.+-)?(?:strike(?:d|out|through|thru)?|struck|line-?through|crossed(?:-?out)?|deleted|obsolete|outdated|"
    r"expired|withdrawn|deprecated|torikeshi(?:sen)?|uchikeshi(?:sen)?|compare-at|取り?消し?線?|打ち?消し?線?)(?:-.+)?|"
    rf"(?:.+-)?(?<!year-)(?<!years-)(?:old|was)|{_OF_ANY}del|"
    rf"(?:.+-)?(?:(?:old|was|former|previous|before|compare)-?{_THING}|{_THING}-(?:before|compare|del))(?:-.+)?"
)
# Such a name hides text only on some screens or from some readers, or hides something that is not the text.
_ONLY_AT_TIMES = re.compile(
    r":|(?:^|-)(?:xs|sm|md|lg|xx?l|sp|pc|tab|tablet|mobile|phone|desktop|small|medium|large|print|no|not|a11y|sr|"
    r"visually|overflow|scroll|scrollbar|border|label)(?:-|$)"
)
_INLINE = ("span", "b", "i", "em", "strong", "font", "small", "ins", "mark")
_AMOUNT = r"(?P<sign>[¥$€£]?) ?(?P<number>\d[\d,.]*) ?(?P<unit>円|日|%|yen|days?|)"


def rule_for(name: str) -> str | None:
    """The declaration that a class or an id of this name is likely to have."""
    words = re.sub(r"[-_]+", "-", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name[:100])).strip("-").lower()
    if _ONLY_AT_TIMES.search(words):
        return None
    if _WITHDRAWN.fullmatch(words):
        return "text-decoration: line-through"
    return "display: none" if _HIDDEN.fullmatch(words) else None


def two_values_for_one(tags: Iterable[Tag]) -> str | None:
    """The first amount that has an element to itself and runs straight into another of its kind, with that other.

    No shop writes 3,980円6,600円 unless a style strikes out or hides one of the two.
    """
    for tag in tags:
        if tag.name not in _INLINE or not tag.string or len(tag.string) > 100:
            continue
        old = re.fullmatch(_AMOUNT, half_width(tag.string).strip())
        if not old or not (old["sign"] or old["unit"]) or not (tag.has_attr("class") or tag.has_attr("id")):
            continue
        same_line = takewhile(lambda each: not isinstance(each, Tag) or each.name in _INLINE, tag.next_siblings)
        following = "".join(each.get_text() for each in islice(same_line, 3))
        new = re.match(rf"[→⇒\s]*{_AMOUNT}", half_width(following[:100]))
        if new and new.group("sign", "unit") == old.group("sign", "unit") and new["number"] != old["number"]:
            return f"{old[0]} {new[0].strip()}"
    return None
