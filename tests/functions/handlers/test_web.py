import base64
import gzip
import json
import re

import brotli
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from functions import locales
from functions.handlers import web
from functions.handlers.web import bundle, colors, widget_script
from tests.support.gateway import send

SHOP = "https://shop.example.com"


@pytest.fixture(autouse=True)
def _shop(configure):
    configure(allowed_origins=[SHOP, "https://www.example.com"])


def get(**headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    answer = send(web.handler, "GET", "/widget.js", caller=None, headers=headers)
    return answer.status, answer.headers, base64.b64decode(answer.text)


@pytest.mark.parametrize("language", locales.codes())
def test_the_widget_has_only_the_shops_language_and_is_under_30_kb_as_a_browser_gets_it(configure, language):
    configure(language=language, line=True)
    status, headers, body = get(accept_encoding="gzip, deflate, br")
    assert (status, headers["Content-Encoding"]) == (200, "br")
    assert len(body) < 30_000
    served = brotli.decompress(body).decode()
    gzipped = get(accept_encoding="gzip, br;q=0")[2]
    assert (gzip.decompress(gzipped).decode(), len(gzipped) < 32_500) == (served, True)
    assert bundle.script("widget") in served
    intros = {code: locales.of(code).browser_messages["widget"]["intro"] for code in locales.codes()}
    assert [code for code, intro in intros.items() if intro in served] == [language]


def test_any_page_may_fetch_another_languages_words():
    answer = send(web.handler, "GET", "/widget.js", caller=None, query={"words": "en"})
    assert json.loads(base64.b64decode(answer.text))["words"]["widget.title"] == "Order support"
    assert (answer.headers["Content-Type"], answer.headers["Access-Control-Allow-Origin"]) == ("application/json", "*")


@pytest.mark.parametrize("code", ["", "xx", "locale", "../en"])
def test_a_language_that_we_lack_is_not_found(code):
    assert send(web.handler, "GET", "/widget.js", caller=None, query={"words": code}).error == (404, "not_found")


def test_a_shops_own_query_changes_nothing():
    answer = send(web.handler, "GET", "/widget.js", caller=None, query={"v": "2", "lang": "en"})
    assert base64.b64decode(answer.text).decode() == widget_script.text()


@pytest.mark.parametrize("headers", [{}, {"accept_encoding": "identity"}, {"accept_encoding": "gzip;q=0, zstd"}])
def test_a_client_that_takes_neither_brotli_nor_gzip_gets_plain_text(headers):
    _, headers, body = get(**headers)
    assert "Content-Encoding" not in headers
    assert body.decode() == widget_script.text()


def test_it_is_cached_until_a_setting_changes(configure):
    _, headers, _ = get()
    assert "public, max-age=3600" in headers["Cache-Control"]
    assert "Accept-Encoding" in headers["Vary"]
    assert get(if_none_match=headers["ETag"]) == (304, headers, b"")
    configure(shop_color="#aa0000")
    assert get(if_none_match=headers["ETag"])[0] == 200


def test_the_shops_name_is_data(configure):
    configure(shop_name=(name := '"; `${alert(1)}` \\\n森の店'))
    assert json.loads(re.search(r"^const SHOP = (.*);$", widget_script.text(), re.MULTILINE)[1])["name"] == name


def test_the_style_has_the_backgrounds_that_colours_are_checked_on():
    style = json.loads(re.search(r"^const STYLE = (.*);$", widget_script.text(), re.MULTILINE)[1])
    assert f"--ground: {colors.LIGHT_BACKGROUND}" in style
    assert f"--surface: {colors.DARK_BACKGROUND}" in style


def test_contrast_is_wcags():
    assert colors.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert colors.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)


@given(st.binary(min_size=3, max_size=3).map(lambda color: f"#{color.hex()}"))
@example("#FFFF00")
@example("#777777")
def test_text_can_be_read_in_any_shops_colour(brand):
    palette = colors.palette(brand)
    assert colors.contrast(palette["--on-brand"], brand) >= 4.5
    assert colors.contrast(palette["--light-accent"], colors.LIGHT_BACKGROUND) >= 4.5
    assert colors.contrast(palette["--dark-accent"], colors.DARK_BACKGROUND) >= 4.5


@pytest.mark.parametrize("origin", [SHOP, f"{SHOP}.example.net", "http://shop.example.com", "null"])
def test_only_a_configured_origin_passes_the_preflight(origin):
    answer = send(web.handler, "OPTIONS", "/v1/chat", caller=None, headers={"origin": origin})
    assert answer.headers.get("Access-Control-Allow-Origin") == (SHOP if origin == SHOP else None)


@pytest.mark.parametrize(
    ("path", "needed"),
    [("/v1/chat", {"idempotency-key"}), ("/v1/mcp", {"mcp-protocol-version", "mcp-method", "mcp-name"})],
)
def test_the_preflight_allows_the_headers_that_a_routes_clients_send(path, needed):
    answer = send(web.handler, "OPTIONS", path, caller=None, headers={"origin": SHOP})
    allowed = answer.headers["Access-Control-Allow-Headers"].lower().split(", ")
    assert {"authorization", "content-type", *needed} <= {*allowed}
