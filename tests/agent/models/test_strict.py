import json
import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from agent.models.strict import strict_schema
from agent.tool import tool
from functions import tools
from imadoko.cli.local.converse_rules import first_broken
from tests.support.providers import not_strict_for_openai


class Home(BaseModel):
    kind: Literal["home"]
    floor: int = Field(default=1, gt=0)


class Locker(BaseModel):
    kind: Literal["locker"]


@tool()
def awkward(
    place: Annotated[Home | Locker, Field(discriminator="kind")],
    home: Annotated[Home, Field(description="Where they live.")],
    days: Annotated[list[date], Field(min_length=2, max_length=3)],
    price: Decimal | None = None,
    minimum: Annotated[int, Field(ge=1, le=9, description="How many.")] = 5,
) -> str:
    """Take everything that strict mode refuses."""
    return ""


def refusal_by_bedrock(schema):
    spec = {"name": "any", "inputSchema": {"json": schema}, "strict": True}
    request = {
        "messages": [{"role": "user", "content": [{"text": "Hi"}]}],
        "toolConfig": {"tools": [{"toolSpec": spec}]},
    }
    return first_broken("anthropic.claude-sonnet-4-5", request)


@pytest.mark.parametrize("declared", [awkward, *map(tools.load, tools.BUILT_IN)], ids=lambda declared: declared.name)
def test_strict_schema_is_accepted(declared):
    assert refusal_by_bedrock(strict_schema(declared.input_schema)) is None
    assert list(not_strict_for_openai(strict_schema(declared.input_schema, require_all=True))) == []


def test_the_plain_schema_would_be_refused():
    assert refusal_by_bedrock(awkward.input_schema).rule == "strict_schemas_are_simple"
    assert list(not_strict_for_openai(awkward.input_schema))


def test_constraint_that_is_dropped_is_told_in_words():
    schema = strict_schema(awkward.input_schema)
    assert schema["properties"]["minimum"] == {
        "type": "integer",
        "description": "How many. (default: 5, maximum: 9, minimum: 1)",
    }
    assert schema["properties"]["days"]["items"] == {"type": "string", "format": "date"}
    assert schema["required"] == ["place", "home", "days"]


@pytest.mark.parametrize("name", tools.BUILT_IN)
def test_no_schema_has_an_escape_that_llama_cpp_cannot_make_a_grammar_of(name):
    assert not re.search(r"\\\\[sSdDwWb]", json.dumps(tools.load(name).input_schema))
