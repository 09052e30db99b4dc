"""Japanese."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(code="ja", folder=Path(__file__).parent)
