"""The languages that shoppers and staff are served in. Each is one folder here, which declares its `LOCALE`."""

import pkgutil
from importlib import import_module
from typing import Literal

from functions.locales.locale import Locale

Language = Literal["ja", "en"]


def codes() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.ispkg]


def of(code: str) -> Locale:
    declared: Locale = import_module(f"{__name__}.{code.replace('-', '_')}").LOCALE
    return declared
