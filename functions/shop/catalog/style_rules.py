"""A page's style sheets as flat rules, with only the properties that can hide text, strike it out or mark a control."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import tinycss2  # type: ignore[import-untyped]

MAX_SELECTORS = 100_000  # Characters of one rule's, once those of the rules around it are written out.

# Of the screens that a page is tried on, in pixels.
WIDTHS = frozenset({320, 375, 414, 540, 640, 768, 820, 960, 1024, 1180, 1280, 1440, 1920})

PROPERTY = re.compile(
    r"display|visibility|(-webkit-)?text-decoration(-line)?|opacity|font(-size)?|(max-)?(height|width)|overflow(-[xy])?|"
    r"position|left|right|top|text-indent|background(-image)?|transition(-property)?|animation(-name)?|cursor|--[\w-]+",
    re.IGNORECASE,
)
# The part of a selector that is true only once the shopper has opened something.
_OPENED = re.compile(
    r"(:(checked|target|hover|focus(-within|-visible)?)|\.(is[-_])?(open|opened|expanded)|\.(is[-_])?active(?= ))"
    r"(?![\w-])|\[(open|aria-expanded=.?true.?)\]"
)
ANY = ":not(._)"  # That is true of every element, and as specific as a class.
_SECOND_CLASS = re.compile(r"(\.[\w-]+)\.[\w-]+")
_WIDTH = re.compile(r"\((min-width:|max-width:|width[<>]=?)(\d+(?:\.\d+)?)(px|r?em)\)")


class Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False
    widths: frozenset[int] = WIDTHS
    only_at_times: bool = False  # Then it can show text, but does not hide it.


class Rule(NamedTuple):
    selector: str
    declarations: list[Declaration]


def of_a_sheet(css: str, media: str, check_time: Callable[[], None]) -> Iterator[Rule]:
    def rules(nodes: Sequence[Any], selectors: list[str], queries: list[str]) -> Iterator[Rule]:
        """`selectors` and `queries` are those of the blocks that the nodes are in."""
        check_time()
        if found := declarations(nodes):
            screens = [_screens(query) for query in queries]
            widths = WIDTHS.intersection(*(widths for widths, _ in screens))
            at_times = any(at_times for _, at_times in screens)
            found = [each._replace(widths=widths, only_at_times=at_times) for each in found]
            for selector in selectors if widths else []:
                yield from _with_its_states(selector, found)
        for node in nodes:
            if node.type == "qualified-rule":
                yield from rules(_contents(node), _selectors(node.prelude, selectors), queries)
            elif node.type == "at-rule" and node.lower_at_keyword in ("media", "supports", "layer") and node.content:
                query = tinycss2.serialize(node.prelude) if node.lower_at_keyword == "media" else ""
                yield from rules(_contents(node), selectors, [*queries, query])

    return rules(tinycss2.parse_stylesheet(css, skip_comments=True), [], [media])


def of_an_attribute(css: str) -> list[Declaration]:
    return declarations(tinycss2.parse_blocks_contents(css, skip_comments=True)) if PROPERTY.search(css) else []


def declarations(nodes: Iterable[Any]) -> list[Declaration]:
    return [
        Declaration(each.lower_name, tinycss2.serialize(each.value).strip().lower(), each.important)
        for each in nodes
        if each.type == "declaration" and PROPERTY.fullmatch(each.name)
    ]


def _contents(block: Any) -> list[Any]:
    return list(tinycss2.parse_blocks_contents(block.content, skip_comments=True, skip_whitespace=True))


def _screens(queries: str) -> tuple[frozenset[int], bool]:
    """The widths at which a list of media queries can hold, and whether it asks for more than a width."""
    widths: set[int] = set()
    asks_more = False
    for query in "".join(queries.lower().split()).split(","):
        if "print" in query and not query.startswith("not"):
            continue
        if query.startswith("not") and "(" in query:
            return WIDTHS, True
        limits = [(test, float(number) * (1 if unit == "px" else 16)) for test, number, unit in _WIDTH.findall(query)]
        widths |= {width for width in WIDTHS if all(_holds(width, *limit) for limit in limits)}
        asks_more |= "(" in _WIDTH.sub("", query)
    return frozenset(widths), asks_more


def _holds(width: int, test: str, limit: float) -> bool:
    if width == limit:
        return test.endswith((":", "="))
    return (width > limit) == test.startswith(("min", "width>"))


def _selectors(tokens: Iterable[Any], outer: list[str]) -> list[str]:
    parts: list[list[Any]] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    own = [tinycss2.serialize(part).strip() for part in parts]
    if not outer:
        return own
    own = [each if "&" in each else f"& {each}" for each in own]
    if "".join(own).count("&") * len("".join(outer)) + len("".join(own)) * len(outer) > MAX_SELECTORS:
        raise ValueError("its styles are nested too deeply")
    return [each.replace("&", around) for around in outer for each in own]


def _with_its_states(selector: str, found: list[Declaration]) -> Iterator[Rule]:
    at_times = [each._replace(only_at_times=True) for each in found if not re.match("--|.*decoration", each.name)]
    opened = _OPENED.sub(ANY, selector)
    if opened == selector:
        yield Rule(selector, found)
        # A script adds the second class of `.fade.in` when the shopper scrolls to it, or opens it.
        faded = [each for each in at_times if each.name in ("opacity", "height", "max-height")]
        if faded and _SECOND_CLASS.search(selector):
            yield Rule(_SECOND_CLASS.sub(rf"\1{ANY}", selector), faded)
    elif re.search(r"[.#\[]", _OPENED.sub("", selector)):  # `.open` alone does not say what opens.
        yield Rule(opened, at_times)
