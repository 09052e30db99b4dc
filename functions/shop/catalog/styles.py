"""Which elements of a page its styles hide or strike out."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
from bs4 import BeautifulSoup, Tag

from functions.shop.catalog import style_guesses, style_rules
from functions.shop.catalog.style_rules import WIDTHS, Declaration
from functions.shop.catalog.style_sheets import Sheet

MAX_CHARACTERS = 1_500_000
MAX_SECONDS = 5.0  # Of the processor's time. One selector can be written so that matching it never ends.

# These names mean the same in every theme and framework. Those of the last rule appear once they are scrolled to.
_USUAL = """[hidden], .hidden, .is-hidden, .d-none { display: none }
[popover], dialog:not([open=""]):not([open=open]) { display: none }
.line-through, .text-decoration-line-through, .strike, .strikethrough { text-decoration: line-through }
.wow, .elementor-invisible, [data-aos] { visibility: visible !important; opacity: 1 !important }"""
_SHOWN_AT_SOME_WIDTH = re.compile(r"(sm|md|lg|2?xl):(block|inline|flex|grid|table).*|d-(sm|md|lg|xx?l)-(?!none).*")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_MAX_VALUE = 200  # Characters. The values that matter here are a word or a number.

_ZERO = r"0*\.?0+([a-z]+|%)?$"
_FAR_OUT = r"-(\d{4,}|999|\d{3}(?=r?em|vw))"
# For each property, the fact that it decides, and the values that make that fact true.
_FACTS = {
    "display": ("absent", "none"),
    "visibility": ("invisible", "hidden|collapse"),
    "font-size": ("tiny", _ZERO),
    "font": ("tiny", "0(px)?[/ ]"),
    "opacity": ("clear", _ZERO),
    "position": ("placed", "absolute|fixed|relative"),
    "text-indent": ("indented out", _FAR_OUT),
    **{name: (f"{name} is 0", _ZERO) for name in ("height", "max-height", "width", "max-width")},
    **{name: (f"{name} is far", _FAR_OUT) for name in ("left", "right", "top")},
    **dict.fromkeys(("overflow", "overflow-x", "overflow-y"), ("clipped", "hidden|clip")),
    **dict.fromkeys(("background", "background-image"), ("pictured", r".*url\(")),
    **dict.fromkeys(("transition", "transition-property"), ("eased", r"(all\b|[\d.]|.*(opacity|height))")),
    **dict.fromkeys(("animation", "animation-name"), ("animated", "(?!none)")),
    **dict.fromkeys(
        ("text-decoration", "text-decoration-line", "-webkit-text-decoration", "-webkit-text-decoration-line"),
        ("struck", ".*line-through"),
    ),
}
_INHERITED = {"invisible", "tiny"}  # An element inside can undo these.


class Style(NamedTuple):
    is_absent: bool  # It takes no room. Otherwise it keeps its place in a table.
    is_struck: bool
    shown: set[int]  # The `id()` of each element in it that is shown all the same.


class Styles(NamedTuple):
    # Each element that is struck out, or hidden at every width of screen and whatever the shopper has opened.
    unseen: list[tuple[Tag, Style]]
    clickable: set[int]  # The `id()` of each element that turns the pointer into a hand.


class _Inherited(NamedTuple):
    variables: dict[str, str]
    hidden_at: frozenset[int]  # The widths at which an element around it is hidden, unless that is all of them.
    undoable: dict[str, Style]  # For each inherited fact, the style of the element that it hides.


class _TimedElement(cssselect2.ElementWrapper):  # type: ignore[misc]
    """Matching spends its time on these two walks, so they are where it is stopped."""

    deadline: float

    @property
    def ancestors(self) -> Iterator["_TimedElement"]:
        return self._walk("parent")

    @property
    def previous_siblings(self) -> Iterator["_TimedElement"]:
        return self._walk("previous")

    def _walk(self, direction: str) -> Iterator["_TimedElement"]:
        _check(self.deadline)
        element = self
        while element := getattr(element, direction):
            yield element


def of(page: BeautifulSoup, sheets: list[Sheet], guessed: dict[str, str]) -> Styles:
    """`guessed` is what `guesses` gives."""
    deadline = time.process_time() + MAX_SECONDS * (4 if any(sheet.is_linked for sheet in sheets) else 1)
    tags = page.find_all(True)
    matcher = _matcher(page, sheets, {name for tag in tags for name in tag.get_attribute_list("class")}, deadline)
    elements = _TimedElement.from_html_root(_as_tree(page, tags)).iter_subtree()
    inherited = {id(None): _Inherited({}, frozenset(), {})}
    found = Styles([], set())
    for tag, element in zip([page, *tags], elements, strict=True):
        _check(deadline)
        element.deadline = deadline
        declarations = style_rules.of_an_attribute(";".join(guessed.get(name, "") for name in names_of(tag)))
        declarations += [each for *_, of_a_rule in matcher.match(element) for each in of_a_rule]
        declarations += style_rules.of_an_attribute(str(tag.get("style", "")))
        if any(map(_SHOWN_AT_SOME_WIDTH.fullmatch, element.classes)):
            declarations.append(Declaration("display", "block"))
        declarations.sort(key=lambda each: each.is_important)  # The matcher gives the weakest first, so the last wins.
        style, inherited[id(tag)] = _style(tag, declarations, inherited[id(tag.parent)])
        if style:
            found.unseen.append((tag, style))
        if any((each.name, each.value) == ("cursor", "pointer") for each in declarations):
            found.clickable.add(id(tag))
    return found


def guesses(page: BeautifulSoup, sheets: list[Sheet]) -> dict[str, str]:
    """For when some of its sheets cannot be read: the likely styles of the names that no other sheet mentions."""
    mentioned = {name for sheet in sheets for name in re.findall(r"[.#]([\w-]+)", sheet.css)}
    names = {name for tag in page.find_all(True) for name in names_of(tag)} - mentioned
    return {name: rule for name in names if (rule := style_guesses.rule_for(name))}


def names_of(tag: Tag) -> list[str]:
    return [*tag.get_attribute_list("class"), *tag.get_attribute_list("id")]


def _style(tag: Tag, declarations: list[Declaration], outer: _Inherited) -> tuple[Style | None, _Inherited]:
    if not declarations:
        return None, outer
    own = {each.name: each.value for each in declarations if each.name.startswith("--")}
    variables = outer.variables | own if own else outer.variables
    facts: dict[int, set[str]] = {width: set() for width in WIDTHS}
    undoable = dict(outer.undoable)
    for each in declarations:
        if each.name not in _FACTS:
            continue
        fact, pattern = _FACTS[each.name]
        value = _resolved(each.value, variables)
        if not re.match(pattern, value, re.DOTALL):
            if re.fullmatch(r"inherit|[\d.]+(em|%)", value) and fact in _INHERITED:
                continue
            for width in each.widths:
                facts[width].discard(fact)
            if fact in undoable:
                undoable.pop(fact).shown.add(id(tag))
        elif not each.only_at_times or fact == "struck":
            for width in each.widths:
                facts[width].add(fact)

    hidden_at = frozenset(width for width in WIDTHS if _hides(facts[width]))
    is_struck = any("struck" in each for each in facts.values())
    if not is_struck and hidden_at | outer.hidden_at != WIDTHS:
        return None, _Inherited(variables, hidden_at | outer.hidden_at, undoable)
    style = Style(all("absent" in facts[width] for width in WIDTHS - outer.hidden_at), is_struck, set())
    if not is_struck and not any(_hides(each - _INHERITED) for each in facts.values()):
        undoable |= dict.fromkeys(_INHERITED & set().union(*facts.values()), style)
    return style, _Inherited(variables, outer.hidden_at, undoable)


def _hides(facts: set[str]) -> bool:
    if not facts:
        return False
    has_no_room = "clipped" in facts and any(fact.endswith("is 0") for fact in facts)
    is_off_screen = "placed" in facts and any(fact.endswith("is far") for fact in facts)
    return (
        bool(facts & {"absent", *_INHERITED})
        or is_off_screen
        # What is made to move will fade in or unfold, and an image that stands for a text says the same.
        or ((has_no_room or "clear" in facts) and not facts & {"eased", "animated"})
        or ("indented out" in facts and "pictured" not in facts)
    )


def _resolved(value: str, variables: dict[str, str]) -> str:
    for _ in range(5):  # One variable may name another, or itself.
        value = _VARIABLE.sub(lambda used: variables.get(used[1], used[2] or "")[:_MAX_VALUE], value[:_MAX_VALUE])
    return value.strip()


def _matcher(page: BeautifulSoup, sheets: list[Sheet], classes: set[str], deadline: float) -> Any:
    sheets = [sheet for sheet in sheets if style_rules.PROPERTY.search(sheet.css)]
    inline = [str(tag["style"]) for tag in page.find_all(style=style_rules.PROPERTY)]
    if sum(len(sheet.css) for sheet in sheets if not sheet.is_linked) + sum(map(len, inline)) > MAX_CHARACTERS:
        raise ValueError(f"its styles have more than {MAX_CHARACTERS:,} characters")
    matcher = cssselect2.Matcher()
    for css, media, _ in [Sheet(_USUAL, ""), *sheets]:
        for selector, declarations in style_rules.of_a_sheet(css, media, partial(_check, deadline)):
            _check(deadline)
            if ":has(" in selector.lower() or not _may_match(selector, classes):
                continue
            # A browser too passes over a rule that it does not understand.
            with suppress(cssselect2.SelectorError, SyntaxError):
                for compiled in cssselect2.compile_selector_list(selector):
                    if not compiled.pseudo_element:
                        matcher.add_selector(compiled, declarations)
    return matcher


def _may_match(selector: str, classes: set[str]) -> bool:
    """Most of a theme's rules are for other pages, and compiling them would take most of the time."""
    plain = selector.replace(style_rules.ANY, "")
    return bool(re.search(r"[(\[\\]", plain)) or classes.issuperset(re.findall(r"\.([\w-]+)", plain))


def _check(deadline: float) -> None:
    if time.process_time() > deadline:
        raise ValueError("its styles take too long to apply")


def _as_tree(page: BeautifulSoup, tags: Iterable[Tag]) -> Element:
    """The same elements in the same order, in the form that the matcher reads."""
    copies = {id(page): Element("document")}
    for tag in tags:
        attributes = {name: " ".join(tag.get_attribute_list(name)) for name in tag.attrs}
        copies[id(tag)] = Element(tag.name, attributes)
        copies[id(tag.parent)].append(copies[id(tag)])
    return copies[id(page)]
