"""HTML as the text that a shopper sees on the page."""

import re
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from html import escape

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from functions.shop.catalog import style_guesses, style_sheets, styles
from functions.shop.catalog.converter import BLOCKS, Converter
from functions.shop.catalog.panels import END, HEADINGS, Panels
from functions.shop.catalog.passages import without_struck_letters

MAX_TAGS = 20_000  # A long page has a few thousand, and converting one takes time that grows faster than they do.
MAX_DEPTH = 200

_UNSEEN = ["head", "title", "script", "style", "template", "noscript", "svg", "iframe", "select", "textarea"]
_STRUCK = ["del", "s", "strike"]
_AROUND = (
    "nav, [role=navigation], [role=banner], [role=contentinfo], body > header:has(a), "  # A page's own has no link.
    "footer:not(:is(article, section, main, [role=main], aside, blockquote, details, figure, td) *)"
)
_FILE_NAME = re.compile(r"\S+\.(jpe?g|png|gif|webp|svg)", re.IGNORECASE)
_IS_HTML = re.compile(
    r"</[a-z][a-z0-9]*>|<(br|hr|img|p|li|div|span|del|td)\b[^<>]*>|&(#\d+|[a-z]{2,8});|<!--", re.IGNORECASE
)
_TABLE_PARTS = ["thead", "tbody", "tfoot", "tr", "th", "td"]
_OTHER_BLOCKS = ["address", "blockquote", "center", "details", "dialog", "figcaption", "form", "hr", "label", "pre"]
_INLINE = ["a", "b", "button", "em", "font", "i", "img", "ins", "mark", "small", "span", "strong", "summary", "u"]
_TAG = "|".join([*_UNSEEN, *_STRUCK, *_TABLE_PARTS, *BLOCKS, *_OTHER_BLOCKS, *_INLINE, *HEADINGS, "colgroup", "col"])
# In Markdown these are text: code, <https://a.example>, <NEW>, the size <S>, and the & of a link. Styles stay.
_NOT_HTML = re.compile(rf"(?P<css><style[^<]*)|`[^`\n]*`|<(?!!--|/?(?i:{_TAG})[\s/>])|&(?!#?\w+;)")


def markdown(html: str, notes: list[str] | None = None, linked: style_sheets.Reader | None = None) -> str:
    """A page's own content, without the menus around it, and with its headings and whole links.

    `notes` gains the start of each text that was left out, because it is hidden or stands around the content.
    `linked` reads the style sheets that the page links to.
    """
    with _nesting_checked():
        page = _parsed(html)
        content = page.select_one("main:not([hidden]), [role=main]") or page
        sheets = style_sheets.of(page, linked)
        _keep_what_is_seen(page, content, notes, sheets, is_a_part=not re.search(r"(?i)<(html|body)[\s>]", html))
        around = [*content.select(_AROUND), *filter(_is_a_menu, content.find_all("aside"))]
        for part in around:
            part.extract()
        if content is not page:
            content.extract()
            around.append(page)
        if notes is not None:
            notes += filter(None, (_start(_text_beside(part, ["a"])) for part in around))
        if sheets.unread and (both := style_guesses.two_values_for_one(content.find_all(True))):
            raise ValueError(
                f"in “{both}”, one amount may be struck out by the style sheet {sheets.unread[0][:100]}, which cannot "
                "be read. Save the page from a browser as “Webpage, Complete”, or delete the old amount"
            )
        for block in content.find_all(["header", "footer"]):
            block.name = "div"
        return Converter(content).as_markdown()


def answer(html: str) -> str:
    """Markdown with no headings, for what must stay under its question."""
    with _nesting_checked():
        return Converter(_without_headings(html)).as_markdown()


def in_markdown(text: str, notes: list[str] | None = None) -> str:
    """Markdown may hold HTML, which is read as on a page. The rest stays as it is."""
    if not re.search(rf"<(?!br)({_TAG})[\s/>]", text, re.IGNORECASE):
        return text
    text = _NOT_HTML.sub(lambda found: found["css"] or escape(found[0], quote=False), text)
    if not re.search("</s>", text, re.IGNORECASE):
        text = re.sub("<(?=[Ss]>)", "&lt;", text)
    with _nesting_checked():
        page = _parsed(text)
        _keep_what_is_seen(page, page, notes, style_sheets.of(page, None))
        return Converter(page, is_markdown=True).as_markdown()


def is_html(cell: str) -> bool:
    return bool(_IS_HTML.search(cell))


def text(cell: str) -> str:
    """A cell that may hold HTML, as plain text."""
    if not is_html(cell):
        return without_struck_letters(cell)
    with _nesting_checked():
        converted = without_struck_letters(Converter(_without_headings(cell)).as_text())
    return "\n".join(line.strip() for line in converted.splitlines() if line.strip(" |-"))


@contextmanager
def _nesting_checked() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise ValueError("its HTML is nested too deeply") from None


def _parsed(html: str) -> BeautifulSoup:
    if html.count("<") > 5 * MAX_TAGS or len(re.findall("<[A-Za-z]", html)) > MAX_TAGS:
        raise ValueError(f"its HTML has more than {MAX_TAGS:,} tags")
    if not re.search(r"(?i)<body[\s>]", html):
        html = f"<body>{html}"  # Or what follows a <style> would be taken for the page's head.
    with warnings.catch_warnings(action="ignore"):  # That the text looks like a link, or like XML.
        # A browser shows what follows the end of the page too.
        page = BeautifulSoup(re.sub(r"(?i)</(body|html)>", "", html), "lxml")
    depths = {id(page): 0}
    for tag in page.find_all(True):
        depths[id(tag)] = depths[id(tag.parent)] + 1
    if max(depths.values()) > MAX_DEPTH:
        raise RecursionError
    return page


def _without_headings(html: str) -> BeautifulSoup:
    page = _parsed(html)
    _keep_what_is_seen(page, page, None, style_sheets.of(page, None))
    for heading in page.find_all(HEADINGS):
        heading.name = "p"
        if heading.string == END:
            heading.clear()
    return page


def _keep_what_is_seen(
    page: BeautifulSoup, content: Tag, notes: list[str] | None, sheets: style_sheets.Sheets, is_a_part: bool = True
) -> None:
    """A part of a page, such as a description, is shown with the sheets of a theme that we do not have."""
    guessed = styles.guesses(page, sheets.read) if is_a_part or sheets.unread else {}
    # A page that hides all of itself does so only until it has loaded.
    whole = {id(tag) for tag in [content, *content.parents, page.html, page.body]}
    if not is_a_part and len(titles := content.find_all("h1")) == 1:
        whole.update(id(tag) for tag in titles[0].parents if tag.parent is page.body)
    for tag in page.select("[x-cloak]:not([x-show]), [v-cloak]:not([v-show])"):
        del tag["x-cloak"], tag["v-cloak"]  # The same holds for these.
    found = styles.of(page, sheets.read, guessed)
    styled = [(tag, style) for tag, style in found.unseen if id(tag) not in whole]
    for head in page.find_all("head"):
        head.name = "div"  # If it is not closed, the page's text may be in it.
    for part in page.find_all(_UNSEEN):
        part.clear()
    for image in page.select("img[alt]"):  # A table may say yes and no with images alone.
        if (words := str(image["alt"]).strip()) and not _FILE_NAME.fullmatch(words):
            image.name, image.string = "span", f" {words} "
    panels = Panels(page, {id(tag) for tag, style in styled if not style.is_struck}, found.clickable)
    unseen = [(tag, style) for tag, style in styled if style.is_struck or not panels.can_be_opened(tag)]
    for part in page.find_all(_STRUCK):
        part.clear()
    for tag, style in unseen:
        if not any(parent is page for parent in tag.parents):
            continue  # It went with an element around it.
        left_out = list(_strings(tag, but_in=style.shown))
        is_surely_struck = style.is_struck and guessed.keys().isdisjoint(styles.names_of(tag))
        if notes is not None and not is_surely_struck and any(parent is content for parent in tag.parents):
            notes += filter(None, [_start("".join(left_out))])
        if style.shown:
            for string in left_out:
                string.extract()
        elif tag.name in _TABLE_PARTS and not style.is_absent:  # The cells beside it must not move.
            for part in tag.find_all(["th", "td"]) or [tag]:
                part.clear()
        else:
            tag.clear()
            if tag.name in _TABLE_PARTS:
                tag.name = "span"
    for table in page.find_all("table"):
        if _lays_out_the_page(table):
            table.name = "div"
    panels.label()
    for part in page.find_all(["tr", "th", "td"]):
        if not any(parent.name == "table" for parent in part.parents):
            part.name = "div"
    for block in page.find_all(_OTHER_BLOCKS):
        block.name = "br" if block.name == "hr" else "div"


def _start(text: str) -> str:
    return " ".join(text.split())[:30]


def _strings(tag: Tag, but_in: Collection[int]) -> Iterator[NavigableString]:
    """Its text, without that of the elements whose `id()` is given."""
    for child in tag.children:
        if type(child) is NavigableString:
            yield child
        elif isinstance(child, Tag) and id(child) not in but_in:
            yield from _strings(child, but_in)


def _text_beside(part: Tag, names: list[str]) -> str:
    return "".join(_strings(part, but_in=set(map(id, part.find_all(names)))))


def _is_a_menu(aside: Tag) -> bool:
    """It has links, and beside them only headings. A sentence with a link is part of the policy."""
    return bool(aside.find("a")) and not re.search(r"\w", _text_beside(aside, ["a", "nav", *HEADINGS]))


def _lays_out_the_page(table: Tag) -> bool:
    """In a table of data, a small heading is no more than a cell's bold text."""
    if table.find(["h1", "h2", "table"]):
        return True
    cells = (cell for cell in table.find_all(["th", "td"]) if cell.find(["h3", "h4"]))
    return any(len(list(cell.stripped_strings)) > 1 for cell in cells)
