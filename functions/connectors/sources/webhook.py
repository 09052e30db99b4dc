"""A webhook as it arrived, and the means to check its signature."""

import base64
import codecs
import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import from_json

from functions.aws.secrets import Secret
from functions.errors import Refused


@dataclass(frozen=True)
class Webhook:
    raw: bytes
    headers: Mapping[str, str]  # By their names in small letters.

    @cached_property
    def body(self) -> dict[str, Any]:
        try:
            # This parser also refuses lone surrogates, and nesting past 200 levels.
            body = from_json(self.raw.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
        except ValueError as error:
            raise Refused("invalid_json", f"The body is not valid JSON: {error}.") from None
        if not isinstance(body, dict):
            raise Refused("invalid_request", "The body must be a JSON object.")
        return body

    def header(self, name: str) -> str:
        return self.headers.get(name.lower(), "").strip()


def secret_of(source: str) -> Secret:
    return Secret(f"webhook-{source}")


def hmac_base64(key: bytes, signed: bytes) -> str:
    return base64.b64encode(hmac.digest(key, signed, "sha256")).decode()


def same(given: str, expected: str) -> bool:
    """In constant time. As bytes, since `compare_digest` raises on text that is not ASCII."""
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
