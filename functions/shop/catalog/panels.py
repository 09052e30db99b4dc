"""The panels of accordions and tabs. They are hidden only until the shopper opens them, so their text is the page's.

No script is run, so a panel is known by its markup: a control names it, it follows a row of tabs, it has a panel's
role or class, it is beside a "read more", or it is one of several answers that are folded alike. Whatever its markup,
it stays shut if the controls that name it are hidden too.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import dropwhile, islice, takewhile

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
MAX_LABEL = 150
MAX_NESTED = 20  # Panels, one in another. Each adds its words to every heading in it.
MAX_TAB = 40  # Characters of its name.
END = "#"  # As a heading's text, this leaves it with no title, and so ends the section.

_PANEL = re.compile(
    r"collapse|(.*[-_])?(accordion|acc?|collapsible|disclosure|tabs?|toggle)[-_]{0,2}(content|body|panel?|collapse)s?"
    r"|woocommerce-Tabs-panel",
    re.IGNORECASE,
)
_CONTROL = re.compile(r"accordion|collaps|toggle|trigger|(?<![a-z])acc?(?![a-z])", re.IGNORECASE)
_ASKS = re.compile(r"question|faq|(?<![a-z])qa?(?![a-z])", re.IGNORECASE)
_HOLDS_TEXT = re.compile(r"(item|box|block|list|wrap|wrapper|answer|content|body|old)s?$", re.IGNORECASE)
_READ_MORE = re.compile(
    r"続きを|もっと|さらに|(全文|すべて|全て)を?(表示|見|読)|(read|show|see|view) (more|all)", re.IGNORECASE
)
_ON_CLICK = re.compile(r"(@|x-on:|v-on:)click.*")
_VARIABLE = re.compile(r"\b(?!(?:true|false|null)\b)[A-Za-z_]\w*")
_TAB = re.compile(r"(?<![a-z])tab(?!le)", re.IGNORECASE)
_QUESTION = re.compile(r"^[QＱ][\d\s.．:：]|([?？]|か。?)$")
_NAMES_A_PANEL = re.compile(r"aria-controls|popovertarget|commandfor|data-.*(target|tab|toggle|open|controls).*")


class Panels:
    def __init__(self, page: BeautifulSoup, hidden: Collection[int], clickable: Collection[int]) -> None:
        """`hidden` has the `id()` of each hidden element, since elements with the same markup are equal."""
        self._page, self._hidden, self._clickable = page, hidden, clickable
        self._by_id = {str(tag["id"]): tag for tag in page.find_all(id=True)}
        self._linked = {id(self._by_id.get(str(link["href"])[1:])) for link in page.select('[href^="#"]')} - {id(None)}
        self._toggled: set[str] = set()  # The variables that a click sets, in Alpine or Vue.
        self._lines: Counter[tuple[tuple[str, ...], bool]] = Counter()  # By kind, and whether what follows is hidden.
        named: list[tuple[Tag, Tag]] = []
        for tag in page.find_all(True):
            named += self._named_by(tag)
            if id(tag) not in hidden:
                self._lines[_place(tag), id(_beside(tag.next_siblings)) in hidden] += 1
                for attribute in filter(_ON_CLICK.fullmatch, tag.attrs):
                    self._toggled.update(_VARIABLE.findall(str(tag[attribute])))
        named += _paired_by_position(page)
        # A button in a panel only closes it, and a hidden <input> is worked by its label.
        named = [(panel, control) for panel, control in named if not any(each is panel for each in control.parents)]
        named = [(panel, control) for panel, control in named if control.name != "input" or id(control) not in hidden]
        self._named = {id(panel) for panel, _ in named}
        self._controls = {id(panel): (panel, control) for panel, control in named}  # Each with what opens it.
        shut = {id(tag) for tag in page.find_all(True) if id(tag) in hidden and not self.can_be_opened(tag)}
        self._controls = {}
        for panel, control in named:
            if id(control) not in hidden and shut.isdisjoint(map(id, control.parents)):
                self._controls.setdefault(id(panel), (panel, control))

    def can_be_opened(self, tag: Tag) -> bool:
        if id(tag) in self._named:
            return id(tag) in self._controls
        if condition := tag.get("x-show") or tag.get("v-show"):
            return not self._toggled.isdisjoint(_VARIABLE.findall(str(condition)))
        if _is_called_a_panel(tag):
            before = _beside(tag.previous_siblings)
            if before is None or id(before) not in self._hidden:
                return True
            return before.name == "input" or _is_called_a_panel(before)  # Otherwise its question is hidden too.
        return tag.get("hidden") == "until-found" or self._is_under_a_control(tag) or self._has_a_read_more(tag)

    def label(self) -> None:
        """Makes each panel a section. Without its tab's or its question's words, its fees could be any other's."""
        summaries = [(tag.parent, tag) for tag in self._page.find_all("summary") if tag.parent is not None]
        sections = self._controls | {id(panel): (panel, summary) for panel, summary in summaries}
        for panel, control in sorted(sections.values(), key=lambda each: -len(list(each[0].parents))):
            if sum(id(parent) in sections for parent in panel.parents) > MAX_NESTED:
                raise ValueError("its panels are nested too deeply")
            words = _words(control)
            if not words or panel.parent is None or panel.name in ("main", "body", "table", "tbody", "tr", "td"):
                continue
            before = _beside(panel.previous_siblings)
            if control.name == "summary":
                for heading in control.find_all(HEADINGS):
                    heading.name = "span"
                control.name = self._enclose(panel, words)
            elif before is None or _words(before) != words:
                panel.insert(0, self._page.new_tag(self._enclose(panel, words), string=words))
                control.append(" ")
            elif before.name not in HEADINGS and not before.find(HEADINGS):
                before.name = self._enclose(panel, words)

    def _enclose(self, panel: Tag, words: str) -> str:
        """Keeps all of it under these words, also after a panel inside it, and gives the name for its heading."""
        headings = panel.find_all(HEADINGS)
        for heading in headings:
            if heading.string == END:
                heading.string = words
            else:
                heading.insert(0, f"{words}: ")
        level = min((heading.name for heading in headings), default="h6")
        panel.append(self._page.new_tag(level, string=END))
        return level

    def _has_a_read_more(self, tag: Tag) -> bool:
        after = _beside(tag.next_siblings) or (tag.parent and _beside(tag.parent.next_siblings))
        for near in (after, _beside(tag.previous_siblings)):
            if near and id(near) not in self._hidden and len(words := _words(near)) < MAX_TAB:
                control = near.find(["a", "button", "label"]) or near
                leaves_the_page = not str(control.get("href", "#")).startswith(("#", "javascript:"))
                is_a_control = control.name in ("a", "button", "label") or control.has_attr("onclick")
                if is_a_control and not leaves_the_page and _READ_MORE.search(words):
                    return True
        return False

    def _named_by(self, control: Tag) -> Iterator[tuple[Tag, Tag]]:
        """Each panel that this element ties to a control, with that control."""
        names = [
            name.removeprefix("#")
            for attribute, value in control.attrs.items()
            if _NAMES_A_PANEL.fullmatch(attribute)
            for name in str(value).split()
        ]
        names += re.findall(r"['\"]#?([\w-]+)['\"]", str(control.get("onclick", "")))
        yield from ((self._by_id[name], control) for name in names if self._by_id.get(name, control) is not control)
        link = str(control.get("href", ""))
        if link.startswith("#") and (target := self._by_id.get(link[1:])):
            # Most such links only scroll. The tab that is open at first is known by the closed one after it.
            following = _beside(target.next_siblings)
            if id(target) in self._hidden or (id(following) in self._hidden and id(following) in self._linked):
                yield target, control
        if control.get("role") == "tabpanel" and (tab := self._by_id.get(str(control.get("aria-labelledby")))):
            yield control, tab

    def _is_under_a_control(self, tag: Tag) -> bool:
        before = _beside(tag.previous_siblings)
        if before is None or id(before) in self._hidden or _kind(before) == _kind(tag):
            return False
        parts = [before, *before.find_all(["button", "a"], limit=1)]
        if any(part.has_attr("aria-controls") for part in parts):  # It says what it opens, and that is something else.
            return False
        if any(part.has_attr("aria-expanded") or part.has_attr("onclick") for part in parts):
            return True
        classes = [name for part in parts for name in part.get_attribute_list("class") if not _HOLDS_TEXT.search(name)]
        is_named_so = any(map(_CONTROL.search, classes))
        is_clickable = id(before) in self._clickable or before.get("role") == "button"
        has_a_button = before.name in (*HEADINGS, "button") and parts[-1].name == "button"
        # With no sign of a control, it is an accordion only if several lines like it are folded, and most of them.
        asks = before.name == "dt" or _QUESTION.search(_words(before)) or any(map(_ASKS.search, classes))
        is_one_of_many = asks and self._lines[_place(before), True] > max(1, self._lines[_place(before), False])
        is_a_control = is_named_so or is_clickable or has_a_button
        return bool(is_a_control or is_one_of_many) and self._is_the_only_answer(tag, before)

    def _is_the_only_answer(self, tag: Tag, question: Tag) -> bool:
        """Otherwise it is an old answer, which was hidden above the one that is shown."""
        seen = (each for each in tag.next_siblings if isinstance(each, Tag) or type(each) is NavigableString)
        after = next((each for each in seen if isinstance(each, Tag) or each.strip()), None)
        if not isinstance(after, Tag):
            return after is None
        if _kind(after) == _kind(question) or after.name in (*HEADINGS, "hr", "input"):
            return True
        earlier = _beside(question.previous_siblings)  # The last answer of a list is like the one before it.
        return earlier is not None and id(earlier) in self._hidden and _kind(earlier) == _kind(tag) != _kind(after)


def _paired_by_position(page: BeautifulSoup) -> Iterator[tuple[Tag, Tag]]:
    """Many themes give no ids: the second tab opens the second of as many panels, which follow the tabs."""
    for parent in page.find_all(True):
        tabs = _tabs_in(parent)
        if not tabs:
            continue
        bar = tabs[-1] if tabs[-1].name == "label" and tabs[-1].find_next_sibling("div") else parent
        after = bar.find_next_siblings(True, limit=len(tabs))
        if not after or _kind(after[0]) == _kind(bar):
            continue
        for panels in (after, _children(after[0])):
            is_alike = all(_kind(panel) == _kind(panels[0]) and panel.name in ("div", "section") for panel in panels)
            if len(panels) == len(tabs) and is_alike:
                yield from zip(panels, tabs, strict=True)
                break


def _tabs_in(parent: Tag) -> list[Tag]:
    """Its children, if they are a row of labels or of what their classes call tabs."""
    children = [child for child in _children(parent) if child.name != "input"]
    from_a_label = dropwhile(lambda child: child.name != "label", children)
    tabs = list(takewhile(lambda child: child.name == "label", from_a_label))
    if not tabs:
        classes = [name for tag in (parent, *children[:1]) for name in tag.get_attribute_list("class")]
        if any(map(_TAB.search, classes)) and not any(map(_PANEL.fullmatch, classes)):
            tabs = children
    is_a_row = len(tabs) > 1 and all(tab.name == tabs[0].name and 0 < len(_words(tab)) < MAX_TAB for tab in tabs)
    return tabs if is_a_row else []


def _children(tag: Tag) -> list[Tag]:
    return [child for child in tag.children if isinstance(child, Tag)]


def _words(tag: Tag) -> str:
    return " ".join("".join(text[: 10 * MAX_LABEL] for text in islice(tag.strings, 50)).split())[:MAX_LABEL]


def _kind(tag: Tag) -> list[str]:
    return [tag.name, *tag.get_attribute_list("class")[:1]]


def _place(tag: Tag) -> tuple[str, ...]:
    return (*_kind(tag), *(_kind(tag.parent) if tag.parent else []))


def _is_called_a_panel(tag: Tag) -> bool:
    return tag.get("role") == "tabpanel" or any(map(_PANEL.fullmatch, tag.get_attribute_list("class")))


def _beside(siblings: Iterator[object]) -> Tag | None:
    return next((each for each in siblings if isinstance(each, Tag)), None)
