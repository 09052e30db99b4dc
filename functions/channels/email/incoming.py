"""A raw mail, read into its headers, its text and its files."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import getaddresses
from functools import cache

from functions.channels.email import charsets
from functions.identifiers import usual_email

MAX_HEADER_CHARACTERS = 5000
MAX_HTML_CHARACTERS = 500_000
MAX_HTML_TAGS = 20_000
LOGO_BYTES = 20_000

_SIGNATURES = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
_LAYOUT = ["a", "blockquote", "br", "div", "h1", "h2", "h3", "li", "p", "ul"]
# A mail's tables are only its layout, and numbering a list takes quadratic time.
_TAKEN_AS = {"table": "div", "tr": "div", "td": "span", "th": "span", "ol": "ul"}
_UNSHOWN = ["head", "script", "style", "title"]


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    is_a_logo: bool  # A small picture in the text, as in a signature.


@dataclass(frozen=True)
class Incoming:
    headers: list[tuple[str, str]]  # Names in lower case, and values on one line but still encoded.
    media_type: str = "text/plain"
    text: str = ""
    files: list[File] = field(default_factory=list)

    def all_of(self, name: str) -> list[str]:
        return [value for each, value in self.headers if each == name]

    def header(self, name: str) -> str:
        return next(iter(self.all_of(name)), "")

    def words(self, name: str) -> str:
        """A header as a person reads it."""
        return _in_words(self.header(name))

    def addresses(self, name: str) -> list[str]:
        """From the encoded form, in which no display name can pass for one. Old mobile addresses come in quotes."""
        named = (address.replace('"', "") for _, address in getaddresses(self.all_of(name)))
        found = [address for address in named if "@" in address]
        # Newer versions of Python refuse the whole header for a name such as `[Shop] Taro`.
        found = found or re.findall(r"<([^<>@\s]+@[^<>@\s]+)>$", self.header(name).replace('"', ""))
        return list(map(usual_email, found))

    def message_ids(self, name: str) -> list[str]:
        return re.findall(r"<[!-;=?-~]{1,250}>", self.header(name))


def read(raw: bytes) -> Incoming:
    message = message_from_bytes(raw)
    texts, files = [], []
    text_of = cache(_text_of)  # Choosing among the alternatives has read some of them already.
    for part in _shown_parts(message, text_of):
        if _is_text(part):
            texts.append(text_of(part))
        elif part.get_content_type() not in _SIGNATURES:
            files.append(_file_of(part))
    charset = next(filter(None, message.get_charsets()), None)
    headers = [(name.lower(), _unfolded(value, charset)) for name, value in message.raw_items()]
    return Incoming(headers, message.get_content_type(), "\n\n".join(filter(None, texts)), files)


def _shown_parts(part: Message, text_of: Callable[[Message], str]) -> Iterator[Message]:
    """Apple Mail splits its text around each photo, so every piece of text is taken, and not only the first."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [list(_shown_parts(child, text_of)) for child in part.get_payload() if isinstance(child, Message)]
    if part.get_content_subtype() != "alternative":
        yield from (each for child in children for each in child)
        return
    # The plainest version that has any text comes first. Pictures are kept with the richer one.
    has_text = (child for child in children if any(_is_text(each) and text_of(each) for each in child))
    chosen = next(has_text, [])
    yield from (each for child in children for each in child if child is chosen or not _is_text(each))


def _is_text(part: Message) -> bool:
    # A multipart with no boundary has come through as it was.
    is_words = part.get_content_type() in ("text/plain", "text/html") or part.get_content_maintype() == "multipart"
    return is_words and part.get_content_disposition() != "attachment"


def _text_of(part: Message) -> str:
    text = charsets.decoded(_content_of(part), part.get_content_charset()).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        return _from_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        # RFC 3676: a line that ends in a space goes on. The space is only for that in Japanese text.
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?m)(?<!^--) \n(?![>\n])", joint, text)
    return text.strip()


def _from_html(html: str) -> str:
    """Quotations come out behind ">", as in a plain mail."""
    from bs4 import BeautifulSoup  # Not above: most mail has a plain version, and these are slow to load.
    from markdownify import MarkdownConverter

    beginning = "<".join(html[:MAX_HTML_CHARACTERS].split("<")[:MAX_HTML_TAGS])
    page = BeautifulSoup(beginning, "lxml")
    for element in page(_UNSHOWN):
        element.decompose()
    for element in page(list(_TAKEN_AS)):
        element.name = _TAKEN_AS[element.name]
        element.append(" ")
    text = MarkdownConverter(convert=_LAYOUT, escape_asterisks=False, escape_underscores=False).convert_soup(page)
    return str(text).strip() + (charsets.UNREADABLE if beginning != html else "")


def _content_of(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""  # An attached mail has only parts.


def _file_of(part: Message) -> File:
    content = _content_of(part)
    is_in_the_text = "Content-ID" in part and part.get_content_disposition() != "attachment"
    is_small_picture = part.get_content_maintype() == "image" and len(content) < LOGO_BYTES
    return File(_name_of(part) or part.get_content_type(), content, is_in_the_text and is_small_picture)


def _name_of(part: Message) -> str:
    name = part.get_param("filename", header="content-disposition") or part.get_param("name") or ""
    if isinstance(name, tuple):  # RFC 2231, which gives each byte as a character.
        return charsets.decoded(name[2].encode("latin-1", "replace"), name[0])
    return _in_words(_unfolded(name, None))


def _unfolded(value: str, charset: str | None) -> str:
    """Some programs write a header in the text's charset, with no encoding."""
    written = str(value)[:MAX_HEADER_CHARACTERS].encode("utf-8", "surrogateescape")
    is_plain = written.isascii() and b"\x1b" not in written
    return re.sub(r"\r?\n", "", written.decode() if is_plain else charsets.decoded(written, charset)).strip()


def _in_words(value: str) -> str:
    def decode(encoded: re.Match[str]) -> str:
        try:
            pieces = decode_header(encoded[0])
        except HeaderParseError:
            return encoded[0]
        return "".join(each if isinstance(each, str) else charsets.decoded(each, charset) for each, charset in pieces)

    # Each run of encoded words by itself, since `decode_header` garbles any other text that is not ASCII.
    word = r"=\?[!->@-~]+\?[bBqQ]\?[ ->@-~]*\?="
    return " ".join(re.sub(rf"{word}(?:\s*{word})*", decode, value).split())
