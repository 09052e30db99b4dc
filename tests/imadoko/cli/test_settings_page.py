from imadoko.cli import settings_page
from tests.support.command import ROOT


def test_the_published_page_is_what_the_model_generates():
    published = ROOT.joinpath("docs/settings.md").read_text(encoding="utf-8")

    assert published == settings_page.text() + "\n", (
        "run: uv run python -m imadoko.cli.settings_page > docs/settings.md"
    )


def test_a_row_has_the_default_the_range_and_the_description():
    assert "\n| `max_model_calls` | `5` | from 1, up to 20 | How many times the model" in settings_page.text()
