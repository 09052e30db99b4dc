"""The message files agree with each other, and with the code that reads them."""

import ast
import re
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from functions import locales
from functions.channels.line import buttons
from functions.locales.recognition import is_readable, language_of
from functions.notices.news import Kind
from functions.requests.order_warnings import OrderWarning
from functions.requests.states import State
from functions.settings import ShopifyChange
from functions.shop import request_kinds
from functions.shop.progress import ShownStatus
from functions.shop.records import DeliveryStatus, PaymentStatus
from functions.shop.returns import Timing
from functions.tools.request_return import Reason

ROOT = Path(__file__).parents[3]
ENGLISH = locales.of("en")


def flat(table, prefix=""):
    entries = {}
    for name, entry in table.items() if isinstance(table, dict) else enumerate(table):
        entries |= flat(entry, f"{prefix}{name}.") if isinstance(entry, dict | list) else {f"{prefix}{name}": entry}
    return entries


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(str(text)) if name is not None}


def shape(locale):
    files = {path.name: tomllib.loads(path.read_text(encoding="utf-8")) for path in locale.folder.glob("*.toml")}
    return {key: placeholders(text) for key, text in flat(files).items()}


@cache
def source():
    """Each node of the code that may say something, with its file."""
    paths = [*(ROOT / "functions").rglob("*.py"), ROOT / "infra/sign_in.py"]
    paths = [path for path in paths if not path.is_relative_to(ROOT / "functions/locales")]
    trees = {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]


def strings():
    """Apart from docstrings."""
    docstrings = {node.value for _, node in source() if isinstance(node, ast.Expr)}
    constants = [(path, node) for path, node in source() if isinstance(node, ast.Constant) and node not in docstrings]
    return [(path, node.value) for path, node in constants if isinstance(node.value, str)]


def is_like_a_key(text):
    return bool(re.fullmatch(r"\w+(\.\w+)+(?<!\.js)", text)) and text.partition(".")[0] in ENGLISH.messages


def computed_keys():
    """A pattern for each f-string that makes a key."""
    for _, node in source():
        if isinstance(node, ast.JoinedStr):
            text = "".join(part.value if isinstance(part, ast.Constant) else "ANY" for part in node.values)
            if is_like_a_key(text):
                yield re.escape(text).replace("ANY", r"(\w+)")


def is_for_staff(key):
    sections = "language|desk|any_app|channels.line.(reach|errors)|mail.staff_subject|letter|order_warning|sign_in"
    sections += "|morning|saved_replies|channels.email"
    return re.match(rf"\w+\.toml\.({sections}|jobs\.(?!outcomes)\w+|kinds\.\w+\.carry_out)(\.|$)", key)


@pytest.mark.parametrize("code", locales.codes())
def test_every_locale_has_the_same_files_keys_and_placeholders(code):
    locale = locales.of(code)
    needed = {key: names for key, names in shape(ENGLISH).items() if locale.for_staff or not is_for_staff(key)}
    assert shape(locale) == needed


@pytest.mark.parametrize("code", locales.codes())
def test_every_sentence_is_readable_and_what_a_button_asks_keeps_its_language(code):
    locale = locales.of(code)
    sentences = flat(locale.messages | locale.browser_messages)
    assert [text for key, text in sentences.items() if not is_readable(text)] == []

    asked = "question|suggestions|where_is|wish|wants_a_person"
    questions = [text for key, text in sentences.items() if re.match(rf"(?!desk).*[._]({asked})$", key)]
    for question in "|".join(questions).split("|"):
        question = question.format(order="A1002", label="")
        assert {language_of(question, earlier, code) for earlier in (None, "ja", "en", "ko")} == {code}, question


@pytest.mark.parametrize("code", locales.codes())
def test_the_words_that_line_tells_a_shopper_to_send_press_that_button(code):
    locale = locales.of(code)
    expired = locale.browser_messages["pages"]["line_link"]["errors"]["unauthorized"]
    for button, sentence in [("unlink", locale.say("line.linked")), ("link", expired)]:
        assert re.fullmatch(locale.typed_buttons[button], re.search("[“「](.+?)[”」]", sentence)[1])


@pytest.mark.parametrize("code", locales.codes())
def test_every_locale_declares_its_words_and_fits_lines_buttons(code):
    locale = locales.of(code)
    assert locale.recognition.by_grammar("") == 0
    assert re.compile(locale.cues.gives_up).pattern
    assert locale.typed_buttons.keys() <= locale.messages["line"]["button"].keys()
    assert max(map(len, locale.messages["line"]["button"].values())) <= 20
    assert max(len(words.get("button", "")) for words in locale.messages["kinds"].values()) <= 20


def test_every_key_that_code_names_exists():
    keys = flat(ENGLISH.messages)
    assert [(path, text) for path, text in strings() if is_like_a_key(text) and text not in keys] == []
    assert [each for each in computed_keys() if not any(re.fullmatch(each, key) for key in keys)] == []


def test_every_say_of_a_written_key_names_one_and_fills_its_placeholders():
    messages, checked = flat(ENGLISH.messages), 0
    for path, node in source():
        match node:
            case ast.Call(func=ast.Name(id="say") | ast.Attribute(attr="say"), args=[ast.Constant(value=key), *_]):
                given = {keyword.arg for keyword in node.keywords} | {"shop"}  # A LINE turn adds the shop's name.
                assert placeholders(messages[key]) <= given, (path, key)
                checked += 1
    assert checked > 50


@pytest.mark.parametrize(
    ("section", "names"),
    [
        ("order_status", get_args(ShownStatus)),
        ("payment_status", get_args(PaymentStatus)),
        ("delivery_status", get_args(DeliveryStatus)),
        ("request.state", (*get_args(State), "answered", "accepted", "in_progress", "reopened")),
        ("notice.news", get_args(Kind)),
        ("order_warning", get_args(OrderWarning)),
        ("proposal.return.reason", get_args(Reason)),
        ("proposal.return.timing", get_args(Timing)),
        ("line.button", (*buttons._ABOUT_SOMETHING, *buttons._PLAIN, "track")),
    ],
)
def test_a_section_that_is_read_by_value_has_a_sentence_for_each(section, names):
    assert {key for key in flat(ENGLISH.messages) if key.startswith(f"{section}.")} == {f"{section}.{n}" for n in names}


def test_no_key_is_unused():
    """A key is used if it is written out, or if an f-string makes it from names that the code holds."""
    written = {text for _, text in strings()}
    names = written | {"limit_reached", "refund_and_exchange", "exchange_and_refund"}  # From agent/, and two joined.
    patterns = list(computed_keys())

    def is_computed(key):
        return any((found := re.fullmatch(each, key)) and set(found.groups()) <= names for each in patterns)

    keys = [key for key in flat(ENGLISH.messages) if not key.startswith("kinds.")]  # The next test has those.
    assert [key for key in keys if key not in written and not is_computed(key)] == []


def test_each_kind_of_request_has_the_words_that_its_declaration_needs():
    def needed(name, kind):
        words = {"label", "phrase"}
        words |= {"button", "question"} if kind.button else set()
        words |= {"mentions"} if kind.outcomes else set()
        return words | ({"carry_out"} if name in get_args(ShopifyChange) else set())

    written = {name: set(words) for name, words in ENGLISH.messages["kinds"].items()}
    assert written == {name: needed(name, kind) for name, kind in request_kinds.declared().items()}


def test_no_japanese_sentence_stands_in_python():
    """Keywords, carriers' words and address rules are data. They have no full stop or polite ending."""
    sentence = r"[ぁ-ゖァ-ヺ一-鿿）]。(?!\?)|(ますか?|ません|ました|ですか?|ください)($|[、？！（\n])"
    assert [(path, text) for path, text in strings() if re.search(sentence, text)] == []


def test_no_code_names_a_language():
    """Apart from the default setting, and the warnings of the command line, which is in English."""
    named = {path for path, text in strings() if text in locales.codes()}
    assert named == {"functions/settings.py", "functions/requests/order_warnings.py"}
