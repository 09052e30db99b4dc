"""imadoko's Python API: all that a shop's tools and its app.py need. docs/python-api.md describes each name.

These names keep working from one release to the next. A name in any other package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from imadoko import _shadowing  # noqa: F401

if TYPE_CHECKING:
    from imadoko._api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """On first use, so that `imadoko.cli` can start without loading boto3 and pydantic."""
        if name == "cli" or (name.startswith("_") and name != "__all__"):
            raise AttributeError(name)  # The import system then looks for a submodule.
        return getattr(import_module("imadoko._api"), name)

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))
