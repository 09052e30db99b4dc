"""What a shopper sees of a page, and nothing else. The right results are model-labelled."""

import re

import pytest

from functions.shop.catalog import pages, styles
from functions.shop.catalog.passages import MAX_CHARACTERS, passages


def read(html):
    return [(each.heading, " ".join(each.text.split())) for each in passages("a", pages.markdown(html))]


def rows(html):
    return [line for line in pages.markdown(html).splitlines() if line and "---" not in line]


@pytest.mark.parametrize(
    "html",
    [
        '<span style="TEXT-DECORATION: red line-through">old</span>',
        '<span style="text-decoration-line:line-through">old</span>',
        '<span class="line-through">old</span>',
        '<style>.a, .was { text-decoration: line-through }</style><span class="was">old</span>',
        "<style>@media screen { #x > b { display: none } }</style><span id=x><b>old</b></span>",
        '<style>.a { display: none !important }</style><span class=a style="display: block">old</span>',
        '<style>.a.b { display: none } .a { display: block }</style><span class="a b">old</span>',
        "<style>.a { display: none } @media print { .a { display: block } }</style><span class=a>old</span>",
        "<style>.open { display: block }</style><span hidden>old</span>",
        "<p hidden>old<p>",
        "<b class=faq></b><span hidden>old</span>",
        "<!-- old -->",
        '<span style="font-size:0">old<b style="font-size:2em">old</b></span>',
        '<span style="opacity:0.0">old</span>',
        '<div style="max-height:0;overflow:hidden">old</div>',
        '<span style="position:absolute;left:-9999px">old</span>',
        "<style>.a { .b { text-decoration: line-through } }</style><i class=a><b class=b>old</b></i>",
        "<style>.a { &.b { @media screen { display: none } } }</style><b class='a b'>old</b>",
        "<style>:root { --a: line-through; --b: var(--a) } b { text-decoration: var(--b) }</style><b>old</b>",
        '<b style="display: var(--unset, none)">old</b>',
        "<style>@media (max-width: 767px) { b { display: none } } @media (width >= 48em) { .a { display: none } }"
        "</style><b class=a>old</b>",
        "<style>@media (max-width: 767px) { i { display: none } } @media (min-width: 768px) { b { display: none } }"
        "</style><i><b>old</b></i>",
        "<dialog id=a>old<button onclick=\"shut('a')\">Close</button></dialog>",
        "<button aria-controls=a hidden>old</button><div id=a role=tabpanel hidden>old</div>",
        "<i hidden><button aria-controls=a>old</button></i><div id=a hidden>old</div>",
        "<div class=q hidden>old</div><div class=accordion-body hidden>old</div>",
        '<div x-show="sale" style="display:none">old</div>',
        "5\u03360\u0336円\u0336",
    ],
)
def test_struck_out_and_hidden_text_is_left_out_of_pages_descriptions_answers_and_markdown(html):
    readers = (pages.markdown, pages.text, pages.answer, pages.in_markdown)

    assert [passages("a", reader(f"{html}new"))[0].text for reader in readers] == ["new"] * 4


@pytest.mark.parametrize(
    "css",
    [
        "@media (max-width: 600px) { .a { display: none } }",
        ".a { display: none } @media (max-width: 600px) { .a { display: block } }",
        "@media print { .a { display: none } }",
        "@media (orientation: portrait) { .a { display: none } }",
        ".b { font-size: 0 } .a { font: 14px serif }",
        ".b { visibility: hidden } .a { visibility: visible }",
        ".a { height: 0 }",
        ".a { opacity: 0; animation: appear 1s forwards }",
        ".a { opacity: 0 } .a.seen { opacity: 1 }",
        ".a { max-height: 0; overflow: hidden; transition: max-height .3s }",
        ".a { height: 0; overflow: hidden } input:checked ~ .a { height: auto }",
        ".a { text-indent: -9999px; background: url(kept.png) }",
        ":root { --d: none } .b { --d: block } .a { display: var(--d) }",
        ".a::before { display: none } .a:hover { text-decoration: line-through }",
        ".a { display: none } input:checked ~ .a { display: block }",
        ".a { display: none } .b.is-open .a { display: block }",
        "body { display: none } .a:: { display: none } /* .a { display: none } */",
    ],
)
def test_text_that_is_shown_on_some_screen_or_once_opened_is_kept(css):
    assert read(f"<style>{css}</style><div class=b><input type=checkbox><p class=a>kept</p></div>") == [("", "kept")]


@pytest.mark.parametrize(
    "html",
    [
        "<h2><button aria-controls=a>Wrap?</button></h2><div id=a hidden>Free</div>",
        '<a href="#a">Wrap?</a><div id=a style="display:none">Free</div>',
        '<button data-bs-target="#a">Wrap?</button><div id=a class=collapse hidden>Free</div>',
        '<div class=js-toggle>Wrap?</div><div class=faq-text style="display:none">Free</div>',
        "<button>Wrap?</button><div hidden>Free</div>",
        "<style>dt { cursor: pointer } dd { display: none }</style><dl><dt>Wrap?</dt><dd>Free</dd></dl>",
        '<button>Wrap?</button><div style="height:0;overflow:hidden">Free</div>',
        "<button commandfor=a>Wrap?</button><dialog id=a>Free</dialog>",
        '<style>[x-cloak] { display: none }</style><p @click="o = !o">Wrap?</p><p x-show="o" x-cloak>Free</p>',
        "<p>Wrap?</p><div class=accordion__content hidden>Free</div>",
        "<ul><li><details><summary>Wrap?</summary>Free</details></li></ul>",
    ],
)
def test_an_answer_that_is_folded_away_is_kept_with_its_question(html):
    [(heading, text)] = read(html)

    assert f"{heading} {text}".replace(":", "").split() == ["Wrap?", "Free"]


@pytest.mark.parametrize(
    "item",
    [
        "<dl><dt>{}</dt><dd {}>{}</dd></dl>",
        "<h3>{}?</h3><div {}>{}</div>",
        "<div class=faq-title>{}</div><div class=faq-text {}>{}</div>",
    ],
)
def test_answers_with_no_control_are_an_accordion_only_if_several_and_most_are_folded(item):
    def kept(*attributes):
        html = "".join(item.format("Wrap", each, f"A{number}") for number, each in enumerate(attributes))
        return re.findall(r"A(\d)", pages.markdown(html))

    assert [kept("hidden"), kept("", "hidden"), kept("", "hidden", "", "hidden")] == [[], ["0"], ["0", "2"]]
    assert [kept("hidden", "hidden"), kept("", "hidden", "hidden")] == [["0", "1"], ["0", "1", "2"]]


def test_what_is_hidden_only_until_the_page_has_loaded_or_is_scrolled_is_kept():
    css = "<style>#all { display: none } .wow { visibility: hidden }</style>"

    assert read(f"{css}<body><div id=all><h1>Fee</h1><p class=wow>700</p></div>") == [("Fee", "700")]


def test_a_hidden_old_answer_and_a_withdrawn_question_are_left_out_and_noted():
    notes = []
    html = "<h2>Fee?</h2><p hidden>500</p><p>700</p><div class=accordion-item hidden><h2>Gift?</h2> <p>Yes</p></div>"

    assert (pages.markdown(html, notes), notes) == ("## Fee?\n\n700", ["500", "Gift? Yes"])


def test_a_hidden_text_among_open_sections_is_no_accordion():
    html = "<h2>Sale?</h2><p hidden>old</p><h2>Fee</h2><div class=faq-item>700</div><div class=faq-old hidden>old</div>"

    assert read(html) == [("Fee", "700")]


@pytest.mark.parametrize(
    ("control", "is_kept"),
    [("<button>続きを読む</button>", True), ('<a href="#">Read more</a>', True), ('<a href="/a">Read more</a>', False)],
)
def test_text_that_a_read_more_unfolds_is_kept(control, is_kept):
    assert ("Not sales" in pages.markdown(f"<p>7 days.<span hidden>Not sales</span></p>{control}")) == is_kept


def test_text_after_a_question_within_a_question_is_under_the_outer_one():
    html = "<details><summary>Return?</summary>Yes<details><summary>Sale?</summary>No</details>You pay</details>Hours"

    assert read(html) == [("Return?", "Yes"), ("Return?: Sale?", "No"), ("Return?", "You pay"), ("", "Hours")]


def test_an_articles_footer_and_a_remark_are_kept_and_other_text_around_them_is_noted():
    notes = []
    html = """<p>Closed today</p><main><article>700<footer>Islands 1500</footer></article>
    <aside>Frozen +330. <a href="/a">More</a></aside><aside><h3>See also</h3><a href="/b">Gifts</a></aside></main>
    <footer><a href="/">Home</a></footer>"""

    assert " ".join(pages.markdown(html, notes).split()) == "700 Islands 1500 Frozen +330. More"
    assert notes == ["See also", "Closed today"]


def test_an_image_is_read_as_its_alternative_text():
    html = "<table><tr><th>Pay<th>Frozen<tr><td>Cash<td><img alt=No><img alt=x.png></table>"

    assert rows(html) == ["| Pay | Frozen |", "| Cash | No |"]


@pytest.mark.parametrize("comment", ["[//]: # (old)", '[note]: <> "old"', "[//]: # (old\nfee)"])
def test_a_comment_in_markdowns_own_form_is_left_out(comment):
    assert passages("a", f"{comment}\nnew") == [("a", "", "new")]


def test_each_tabs_panel_is_under_its_own_name_and_what_follows_is_under_none():
    html = """<h1>Fees</h1><nav><a href="#a">Normal</a><a href="#b">Chilled</a></nav>
    <div id=a>800</div><div id=b hidden><h2>Islands</h2>1200</div><p>With tax</p>"""

    assert read(html) == [("Fees > Normal", "800"), ("Fees > Chilled: Islands", "1200"), ("Fees", "With tax")]


@pytest.mark.parametrize(
    "html",
    [
        "<ul class=tab-group><li>Normal<li>Chilled</ul><div><div class=p>800</div><div class=p hidden>1200</div></div>",
        "<style>.p { display: none } #a:checked ~ #x, #b:checked ~ #y { display: block }</style>"
        "<input id=a><label for=a>Normal</label><input id=b><label for=b>Chilled</label>"
        "<div class=p id=x>800</div><div class=p id=y>1200</div>",
    ],
)
def test_tabs_that_name_no_panel_are_paired_by_position(html):
    assert read(html)[1:] == [("Normal", "800"), ("Chilled", "1200")]


def test_an_accordion_whose_items_are_called_tabs_is_not_paired_by_position():
    items = [f"<div class=tab><input><label for=x>Q{n}</label><div>A{n}</div></div>" for n in range(4)]

    assert read("".join(items)) == [("", "Q0 A0 Q1 A1 Q2 A2 Q3 A3")]


def test_a_heading_in_a_cell_does_not_undo_a_table():
    assert rows("<table><tr><th>To<th>Fee<tr><td><h4>East</h4><td>500") == ["| To | Fee |", "| East | 500 |"]


def test_merged_cells_fill_their_rows_and_columns_under_one_header():
    html = """<table><tr><th rowspan=2>Area<th colspan=2>Size<tr><th>60<th>80
    <tr><td>East<td rowspan=0>880<td>1100<tr><td>West<td>1210<tr><td>South<td colspan=99999999999>Ask</table>"""

    assert rows(html) == [
        "| Area | Size 60 | Size 80 |",
        "| East | 880 | 1100 |",
        "| West | 880 | 1210 |",
        "| South | 880 | Ask |",
    ]


def test_a_cell_that_is_struck_out_or_has_a_bar_moves_no_other():
    html = '<table><tr><td>A<td>B<td>C<tr><td style="text-decoration:line-through">1<td>2|3<td>4<tr hidden><td>5'

    assert rows(html) == ["| A | B | C |", r"|  | 2\|3 | 4 |"]


@pytest.mark.parametrize("kind", ["markdown", "html", "answer", "html in markdown"])
def test_every_passage_of_a_long_table_has_its_caption_and_header_and_whole_rows(kind):
    lines = [f"| Area {number} | {number}0 |" for number in range(100)]
    html = "<table><caption>Chilled</caption><tr><td>To<td>Fee"
    html += "".join(f"<tr><td>Area {number}<td>{number}0" for number in range(100)) + "</table>"
    text = {
        "markdown": "\n".join(["Chilled\n\nTo | Fee\n:-- | --:", *lines]),
        "html": pages.markdown(html),
        "answer": pages.answer(html),
        "html in markdown": pages.in_markdown(html),
    }[kind]

    found = [each.text for each in passages("a", text)]

    assert all(each.startswith("Chilled\n\n| To | Fee |") and len(each) <= MAX_CHARACTERS for each in found)
    assert [line for each in found for line in each.splitlines()[4:]] == lines


def test_a_row_too_long_for_a_passage_names_its_row_and_column_in_each():
    found = passages("a", f"| To | Terms |\n|---|---|\n| Okinawa | {'x' * 1500} |")

    assert sum(each.text.count("x") for each in found) == 1500
    assert all("Okinawa / Terms: " in each.text for each in found if "x" in each.text)


def test_markdown_loses_only_what_is_struck_out():
    kept = "10~~12時、14~~16時 <https://a.example/?a=1&copy=2> <NEW> `<del>`\n\n- a ~~ b\n- c ~~ d"

    assert passages("a", pages.in_markdown(f"# ~~Old~~Fees\n~~3,980円~~<del>1</del>{kept}")) == [("a", "Fees", kept)]
    assert read("<p>a~~b~~c &lt;!-- d</p>") == [("", "a~~b~~c <!-- d")]


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ("<!--" * 200_000, "tags"),
        ("<details><summary>Q</summary>" * 30, "panels are nested"),
        ("<b>" * 300, "nested too deeply"),
        ("<table><tr>" + f"<td rowspan=999 colspan=999>{'x' * 999}" + "<tr>" * 99, "tables have more than"),
        ("<style>" + "a{display:none}" * 110_000, "styles have more than"),
        ("<style>" + "a, b {" * 40 + "display: none", "styles are nested too deeply"),
    ],
    ids=["comments", "panels", "depth", "spans", "styles", "nested styles"],
)
def test_html_past_a_limit_is_refused(html, cause):
    with pytest.raises(ValueError, match=cause):
        pages.markdown(html)


def test_styles_that_would_take_for_ever_are_refused(monkeypatch):
    monkeypatch.setattr(styles, "MAX_SECONDS", 0.05)

    with pytest.raises(ValueError, match="take too long"):
        pages.markdown(f"<style>i {'div ' * 20}{{ display: none }}</style>" + "<div>" * 100)
