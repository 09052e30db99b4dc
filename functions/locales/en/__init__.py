"""English."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(code="en", folder=Path(__file__).parent)
