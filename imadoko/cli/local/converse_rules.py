"""What Bedrock refuses in a Converse request, and in which words.

The rules come from AWS's service model, vendors' guides and public bug reports, not from trials on an account.
Where reports differ the stricter one is taken, so that what passes here should pass anywhere.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from imadoko.cli.local import converse_parameters, converse_transcript
from imadoko.cli.local.converse_request import Family, Request

Rule = Callable[[Family, Request], Iterator[str]]

RULES: tuple[Rule, ...] = (*converse_transcript.RULES, *converse_parameters.RULES)


@dataclass(frozen=True)
class Refusal:
    rule: str
    message: str


def parse(body: bytes) -> Request:
    """Raise ValueError for anything but a JSON object. botocore sends NaN as it is, and that is not JSON."""
    request = json.loads(body, parse_constant=_not_json)
    if not isinstance(request, dict):
        raise ValueError("the body is not an object")
    return request


def first_broken(model_id: str, request: Request) -> Refusal | None:
    family = Family.of(model_id)
    for rule in RULES:
        try:
            message = next(rule(family, request), None)
        except (KeyError, TypeError, AttributeError, IndexError) as error:
            return Refusal("well_formed", f"Malformed input request: {error!r}")
        if message:
            return Refusal(rule.__name__, message)
    return None


def _not_json(constant: str) -> Any:
    raise ValueError(f"{constant} is not JSON")
