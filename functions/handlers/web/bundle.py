"""The scripts and styles that `make web` builds from the top-level web/, and what every script is told of the shop."""

from pathlib import Path
from typing import Any

from functions import locales
from functions.handlers.web.colors import palette
from functions.settings import settings

FOLDER = Path(__file__).parent / "bundles"


def script(name: str) -> str:
    return (FOLDER / f"{name}.js").read_text(encoding="utf-8")


def style(name: str) -> str:
    return (FOLDER / f"{name}.css").read_text(encoding="utf-8")


def shop() -> dict[str, Any]:
    """The start of SHOP, which web/types.d.ts describes."""
    return {
        "name": settings().shop_name,
        "colors": palette(settings().shop_color),
        "language": settings().language,
        "languages": locales.codes(),
        "timeZone": settings().time_zone.key,
    }
