"""The languages that shoppers and staff are served in."""

from typing import Literal

Language = Literal["ja", "en"]
