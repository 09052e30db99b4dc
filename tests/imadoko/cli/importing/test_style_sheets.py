"""Text that a linked style sheet hides or strikes out is not the shop's policy. The results are model-labelled."""

import pytest

from functions.shop import catalog
from functions.shop.catalog import pages, style_sheets

BODY = "<p>Free over <span class=c3>3,980円</span>6,600円.<p class=c4>Sale items too.</p>"
CSS = ".c3 { text-decoration: line-through } .c4 { display: none }"
REMOTE = '<link rel=stylesheet href="https://shop.example/theme.css?v=2">'


@pytest.fixture
def site(load, tmp_path):
    def save_and_import(head, body, files=None):
        page = f"<html><head>{head}</head><body>{body}</body></html>"
        for name, text in {"pages/送料.html": page, **(files or {})}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return load(tmp_path / "pages")

    return save_and_import


def stored():
    return [" ".join(each.text.split()) for policy in catalog.stored_policies().values() for each in policy]


@pytest.mark.parametrize(
    ("head", "files"),
    [
        ('<link rel="stylesheet" href="./送料_files/a.css">', {"pages/送料_files/a.css": CSS}),
        ('<link rel=StyleSheet href="%E9%80%81%E6%96%99_files/a%20b?v=1">', {"pages/送料_files/a b": "\ufeff" + CSS}),
        (REMOTE, {"pages/送料_files/theme.css": CSS, "pages/送料_files/frame.html": "<p>An advertisement</p>"}),
        ('<link rel=stylesheet href="/css/a.css" media=print onload="this.media=\'all\'">', {"css/a.css": CSS}),
        (
            "<style>@import url(../css/a.css);</style>",
            {"css/a.css": '@import "b.css";@import "a.css";', "css/b.css": CSS},
        ),
        ("<style>.c4 { display: block }</style><link rel=stylesheet href=a.css>", {"pages/a.css": CSS}),
    ],
)
def test_the_sheets_that_are_saved_with_a_page_are_read(site, head, files):
    done = site(head, BODY, files)

    assert (done.error, stored(), "not beside it" in done.notes) == (None, ["Free over 6,600円."], False)


@pytest.mark.parametrize("link", ["rel=stylesheet media=print", 'rel="alternate stylesheet"', "rel=preload"])
def test_a_sheet_that_is_not_used_on_a_screen_hides_nothing(site, link):
    site(f"<link {link} href=a.css>", "<p class=c4>Kept</p>", {"pages/a.css": CSS})

    assert stored() == ["Kept"]


def test_an_ordinary_page_without_its_sheets_is_stored_and_the_summary_names_them(site):
    done = site(REMOTE, "<p><b class=a>500円</b>~900円, <b class=a>7日</b><br>14日 <i class=price-old>1円</i></p>")

    assert (done.error, stored()) == (None, ["500円~900円, 7日 14日"])
    assert "not beside it: theme.css" in done.notes
    assert "“1円”" in done.notes


@pytest.mark.parametrize("body", [BODY, "<p><span id=a>$50</span> → <b>$75</b>", "<p><i class=a>７日</i>14日以内"])
def test_two_amounts_that_only_a_missing_sheet_tells_apart_are_refused_with_the_cause(site, body):
    done = site(REMOTE, body)

    assert (done.counts, stored(), "theme.css?v=2, which cannot be read" in done.notes) == ({"rejected": 1}, [], True)


def test_a_sheet_past_the_limit_counts_as_missing(site, monkeypatch):
    monkeypatch.setattr(style_sheets, "MAX_LINKED_CHARACTERS", 10)

    assert "which cannot be read" in site("<link rel=stylesheet href=a.css>", BODY, {"pages/a.css": CSS}).notes


WITHDRAWN = "hide u-hidden isHidden display_none dNone uk-hidden notice--hidden invisible old price--old oldPrice "
WITHDRAWN += "was-price compare-at-price price--compare del is-deleted text-strike lineThrough torikeshi policy_old"
CURRENT = "hidden-xs sp-hidden md:hidden hide-mobile small-hide visually-hidden overflow-hidden list-none border-none "
CURRENT += "bold gold-text del-info delivery old-customers years-old before-ordering price-regular"


@pytest.mark.parametrize("attribute", ["class", "id"])
def test_without_its_sheets_a_name_that_says_hidden_or_old_is_believed(attribute):
    spans = "".join(f'<span {attribute}="{name}">{name} </span>' for name in f"{WITHDRAWN} {CURRENT}".split())

    assert pages.markdown(f"<html>{REMOTE}<body>{spans}").split() == pages.text(spans).split() == CURRENT.split()


@pytest.mark.parametrize("head", ["", f"{REMOTE}<style>.old {{ color: brown }}</style>"])
def test_a_name_is_not_believed_where_its_style_is_known(head):
    assert pages.markdown(f"<html><head>{head}</head><body><p class=old>Antiques</p>") == "Antiques"
