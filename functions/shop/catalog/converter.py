"""Writes the elements that a shopper sees as Markdown, or as plain text."""

import re
from typing import Any

from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from functions.shop.catalog.html_tables import Tables
from functions.shop.catalog.panels import HEADINGS

BLOCKS = ["p", "div", "section", "article", "aside", "br", "ul", "ol", "li", "dl", "dt", "dd"]
BLOCKS += ["table", "caption", "th", "td"]
_LONGEST_INDENTED = 1000  # Of a list's item. Each list around it would make a long one longer.


class Converter(MarkdownConverter):
    def __init__(self, content: Tag, is_markdown: bool = False) -> None:
        super().__init__(heading_style="atx", bullets="-", convert=[*BLOCKS, *HEADINGS, "a"])
        self._content, self._is_markdown, self._is_plain = content, is_markdown, False
        self._tables = Tables()
        self._cells: dict[int, str] = {}
        self._numbers: dict[int, int] = {}  # The next of each ordered list.

    def as_markdown(self) -> str:
        return str(self.convert_soup(self._content)).replace("\xa0", " ").strip()

    def as_text(self) -> str:
        self._is_plain = True
        return self.as_markdown()

    def process_text(self, el: NavigableString, parent_tags: Any = None) -> str:
        if self._is_markdown:
            return str(el)
        if re.search(r"[ \t]{100}", el):  # The library takes quadratic time over a run of spaces.
            return self.escape(" ".join(el.split()), parent_tags)
        return str(super().process_text(el, parent_tags))  # type: ignore[misc]

    def escape(self, text: str, parent_tags: Any = None) -> str:
        """On a page these are plain characters. In Markdown they would strike out or hide what follows."""
        return text if self._is_plain else re.sub(r"(?=~~|<!--)", r"\\", text)

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        is_whole = str(el.get("href")).startswith(("https://", "http://"))
        if self._is_plain or not is_whole or not parent_tags.isdisjoint(HEADINGS):
            return text
        return str(super().convert_a(el, text, parent_tags))  # type: ignore[misc]

    def convert_br(self, el: Tag, text: str, parent_tags: Any) -> str:
        if self._is_markdown:
            return " "  # It may be in a row of a Markdown table, which must stay on one line.
        return str(super().convert_br(el, text, parent_tags))  # type: ignore[misc]

    def convert_aside(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"\n\n{text.strip()}\n\n"

    def convert_li(self, el: Tag, text: str, parent_tags: Any) -> str:
        """The library counts the items before each one, which takes minutes for a long list."""
        if not text.strip():
            return ""
        if re.search(r"(?m)^#{1,6} ", text):  # An accordion is often a list. After a bullet, a heading is none.
            return f"\n\n{text.strip()}\n\n"
        bullet = "-"
        if el.parent is not None and el.parent.name == "ol":
            start = str(el.parent.get("start"))
            number = self._numbers.get(id(el.parent), int(start) if re.fullmatch("[0-9]{1,9}", start) else 1)
            self._numbers[id(el.parent)] = number + 1
            bullet = f"{number}."
        indent = "  " if len(text) < _LONGEST_INDENTED else ""
        return f"{bullet} " + text.strip().replace("\n", f"\n{indent}") + "\n"

    def convert_td(self, el: Tag, text: str, parent_tags: Any) -> str:
        self._cells[id(el)] = " ".join(text.replace("|", "\\|").split())
        return ""

    convert_th = convert_td

    def convert_table(self, el: Tag, text: str, parent_tags: Any) -> str:
        """The cells gave no text, so `text` is the caption."""
        return f"\n\n{text.strip()}\n\n{self._tables.markdown(el, self._cells).strip()}\n\n"
