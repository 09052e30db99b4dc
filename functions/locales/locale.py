"""What one language declares."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Locale:
    code: str  # Its BCP 47 tag.
    folder: Path

    @cached_property
    def messages(self) -> dict[str, Any]:
        """Every fixed sentence that Python writes, by section."""
        names = sorted(path.name for path in self.folder.glob("*.toml") if path.name != "browser.toml")
        return {section: words for name in names for section, words in self._read(name).items()}

    @cached_property
    def browser_messages(self) -> dict[str, Any]:
        """Those of the widget, the desk and the pages. They are apart, so that a question does not wait for them."""
        return self._read("browser.toml")

    def say(self, key: str, /, **values: object) -> str:
        """The sentence under a dotted key, with each `{placeholder}` filled in."""
        entry: Any = self.messages
        for name in key.split("."):
            entry = entry[name]
        return str(entry).format(**values)

    def _read(self, name: str) -> dict[str, Any]:
        return tomllib.loads((self.folder / name).read_text(encoding="utf-8"))
