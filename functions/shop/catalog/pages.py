"""HTML as the text that a shopper sees on the page."""

import re
import warnings

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

MAX_TAGS = 20_000  # A long page has a few thousand, and converting one takes time that grows faster than they do.

_UNSEEN = "head, title, script, style, template, noscript, svg, iframe, select, textarea, del, s, strike, [hidden]"
_AROUND = "nav, aside, footer, [role=navigation], [role=banner], [role=contentinfo]"
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_IS_HTML = re.compile(r"</[a-z][a-z0-9]*>|<(br|hr|img|p|li)\b[^<>]*>|&(#\d+|[a-z]{2,8});", re.IGNORECASE)
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_BLOCKS = ["p", "div", "section", "article", "br", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "th", "td"]
_BLOCKS += ["caption"]
_OTHER_BLOCKS = ["address", "blockquote", "center", "details", "figcaption", "form", "hr", "label", "pre"]


def markdown(html: str) -> str:
    """A page's own content, without the menus around it, and with its headings and whole links."""
    page = _seen(html)
    content = page.select_one("main, [role=main]") or page
    for part in content.select(_AROUND):
        part.extract()
    for header in content.select("body > header"):
        if header.select("a"):  # The site's own, with its name as a link. A page's has only its title.
            header.extract()
    for question in content.select("summary"):
        question.name = "h6"
    for link in content.select("a"):
        if link.find_parent(_HEADINGS) or not str(link.get("href")).startswith(("https://", "http://")):
            link.unwrap()
    return _converted(content, [*_BLOCKS, *_HEADINGS, "a"])


def is_html(cell: str) -> bool:
    return bool(_IS_HTML.search(cell))


def text(cell: str) -> str:
    """A cell that may hold HTML, as plain text."""
    if not is_html(cell):
        return cell
    part = _seen(cell)
    for heading in part.find_all(_HEADINGS):
        heading.name = "p"
    return "\n".join(line.strip() for line in _converted(part, _BLOCKS).splitlines() if line.strip(" |-"))


def _seen(html: str) -> BeautifulSoup:
    if len(re.findall("<[A-Za-z]", html)) > MAX_TAGS:
        raise ValueError(f"its HTML has more than {MAX_TAGS:,} tags")
    with warnings.catch_warnings(action="ignore"):  # That the text looks like a link, or like XML.
        page = BeautifulSoup(html, "html.parser")
    for head in page.select("head:has(body)"):  # A page need not close it.
        head.unwrap()
    for part in [*page.select(_UNSEEN), *page.find_all(style=_HIDDEN)]:
        part.extract()
    for table in page.select("table:has(h1, h2, h3, h4, table)"):  # It lays out the page, and holds no data.
        table.name = "div"
    for part in page.find_all(["tr", "th", "td"]):
        if not part.find_parent("table"):
            part.name = "div"
    for block in page.find_all(_OTHER_BLOCKS):
        block.name = "br" if block.name == "hr" else "div"
    return page


def _converted(content: Tag, tags: list[str]) -> str:
    converter = MarkdownConverter(
        convert=tags, heading_style="atx", bullets="-", escape_asterisks=False, escape_underscores=False
    )
    try:
        return str(converter.convert_soup(content)).replace("\xa0", " ").strip()
    except RecursionError:
        raise ValueError("its HTML is nested too deeply") from None
