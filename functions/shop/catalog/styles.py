"""Which elements of a page its own styles hide or strike out: those in `style` attributes and `<style>` blocks."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2  # type: ignore[import-untyped]
from bs4 import BeautifulSoup, Tag

MAX_CHARACTERS = 1_500_000
MAX_SECONDS = 5.0  # Of the processor's time. One selector can be written so that matching it never ends.

# A linked style sheet is not read, but these names mean the same in every theme and framework.
_USUAL = """[hidden], .hidden, .is-hidden, .d-none { display: none }
.line-through, .text-decoration-line-through, .strike, .strikethrough { text-decoration: line-through }"""
_SHOWN_AT_SOME_WIDTH = re.compile(r"(sm|md|lg|2?xl):(block|inline|flex|grid|table).*|d-(sm|md|lg|xx?l)-(?!none).*")
_RELEVANT = re.compile("display|visibility|text-decoration", re.IGNORECASE)
# The part of a selector that is true only once the shopper has opened something.
_OPENED = re.compile(
    r"(:(checked|target|hover|focus(-within|-visible)?)|\.(is[-_])?(open|opened|expanded)|\.(is[-_])?active(?= ))"
    r"(?![\w-])|\[(open|aria-expanded=.?true.?)\]"
)


class Style(NamedTuple):
    is_absent: bool  # It takes no room.
    is_invisible: bool  # It keeps its room.
    is_struck: bool


class _Declaration(NamedTuple):
    field: str  # Of Style.
    value: bool
    is_important: bool


class _Rule(NamedTuple):
    selector: Any
    declarations: list[_Declaration]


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


def of(page: BeautifulSoup) -> Iterator[tuple[Tag, Style]]:
    """Each element that is hidden or struck out, at every width of screen and whatever the shopper has opened."""
    deadline = time.process_time() + MAX_SECONDS
    matcher = _matcher(page, deadline)
    tags = page.find_all(True)
    elements = _TimedElement.from_html_root(_as_tree(page, tags)).iter_subtree()
    next(elements).deadline = deadline
    for tag, element in zip(tags, elements, strict=True):
        _check(deadline)
        element.deadline = deadline
        declarations = [each for *_, of_a_rule in matcher.match(element) for each in of_a_rule]
        declarations += _declarations(str(tag.get("style", "")))
        if any(map(_SHOWN_AT_SOME_WIDTH.fullmatch, element.classes)):
            declarations.append(_Declaration("is_absent", False, False))
        # The matcher gives the weakest first, so the last of each field wins.
        winners = {each.field: each.value for each in sorted(declarations, key=lambda each: each.is_important)}
        if any(winners.values()):
            yield tag, Style(*(winners.get(field, False) for field in Style._fields))


def _matcher(page: BeautifulSoup, deadline: float) -> Any:
    sheets = [(str(sheet.string), str(sheet.get("media", ""))) for sheet in page.select("style:not(noscript *)")]
    sheets = [(css, media) for css, media in sheets if _RELEVANT.search(css)]
    inline = [str(tag["style"]) for tag in page.find_all(style=_RELEVANT)]
    if sum(len(css) for css, _ in sheets) + sum(map(len, inline)) > MAX_CHARACTERS:
        raise ValueError(f"its styles have more than {MAX_CHARACTERS:,} characters")
    matcher = cssselect2.Matcher()
    for rule in _usual_rules():
        matcher.add_selector(*rule)
    for css, media in sheets:
        for rule in _rules(tinycss2.parse_stylesheet(css, skip_comments=True), [media]):
            _check(deadline)
            matcher.add_selector(*rule)
    return matcher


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


@lru_cache(maxsize=1)
def _usual_rules() -> list[_Rule]:
    return list(_rules(tinycss2.parse_stylesheet(_USUAL), []))


def _rules(nodes: Iterable[Any], media: list[str]) -> Iterator[_Rule]:
    """`media` has the query of each block that the nodes are in."""
    queries = {query.strip().lower().removeprefix("only ") for query in media}
    if any("print" in query and "screen" not in query for query in queries):
        return
    is_for_some_screens = any("(" in query for query in queries)
    for node in nodes:
        if node.type == "at-rule" and node.lower_at_keyword in ("media", "supports", "layer") and node.content:
            query = tinycss2.serialize(node.prelude) if node.lower_at_keyword == "media" else ""
            yield from _rules(tinycss2.parse_rule_list(node.content), [*media, query])
        elif node.type == "qualified-rule" and (declarations := _declarations(tinycss2.serialize(node.content))):
            for selector in _selectors(node.prelude):
                yield from _rule(selector, declarations, is_for_some_screens)


def _selectors(tokens: Iterable[Any]) -> list[str]:
    selectors: list[list[Any]] = [[]]
    for token in tokens:
        if token == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    return [tinycss2.serialize(selector).strip() for selector in selectors]


def _rule(selector: str, declarations: list[_Declaration], is_for_some_screens: bool) -> Iterator[_Rule]:
    """A rule that holds only at times can show text, but does not hide it."""
    opened = _OPENED.sub(":not(._)", selector)  # That is true of every element, and as specific as what it replaces.
    if opened != selector:
        if not re.search(r"[.#\[]", _OPENED.sub("", selector)):  # `.open` alone does not say what opens.
            return
        declarations = [each for each in declarations if not each.value and each.field != "is_struck"]
    elif is_for_some_screens:
        declarations = [each for each in declarations if not each.value or each.field == "is_struck"]
    if declarations and ":has(" not in selector.lower():
        # A browser too passes over a rule that it does not understand.
        with suppress(cssselect2.SelectorError, SyntaxError):
            for compiled in cssselect2.compile_selector_list(opened):
                if not compiled.pseudo_element:
                    yield _Rule(compiled, declarations)


def _declarations(css: str) -> list[_Declaration]:
    found = []
    for each in tinycss2.parse_blocks_contents(css) if _RELEVANT.search(css) else []:
        if each.type != "declaration":
            continue
        words = {token.lower_value for token in each.value if token.type == "ident"}
        if each.lower_name == "display":
            found.append(_Declaration("is_absent", "none" in words, each.important))
        elif each.lower_name == "visibility":
            found.append(_Declaration("is_invisible", bool(words & {"hidden", "collapse"}), each.important))
        elif each.lower_name.removeprefix("-webkit-") in ("text-decoration", "text-decoration-line"):
            found.append(_Declaration("is_struck", "line-through" in words, each.important))
    return found
