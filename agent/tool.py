"""`@tool`: one typed function gives the schema, the validation, the fields that the model sees, and the role."""

import inspect
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from agent.views import Ref, Statement, proposals_in

MAX_RESULT_BYTES = 32_000
NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")  # Valid for every model, and short enough for a Lambda's name.
_ARGUMENTS = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False)


def size_of(value: object) -> int:
    """Bytes as JSON in UTF-8. Escaped, as `json.dumps` has it by default, a Japanese character would count as six."""
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


@dataclass(frozen=True)
class Access:
    """Actions on one resource. It is inert: the infrastructure turns it into a policy."""

    resource: str
    actions: tuple[str, ...]


class ToolError(Exception):
    """A failure that the model may read: a stable code, and a hint that says what to do next.

    `data` is JSON for the application, so that it need not take the hint apart. The model does not see it.
    """

    def __init__(self, code: str, hint: str, data: dict[str, Any] | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.hint = hint
        self.data = data or {}

    @staticmethod
    def unexpected() -> "ToolError":
        return ToolError("tool_failed", "The tool failed. Say that this cannot be checked now.")

    @staticmethod
    def too_large() -> "ToolError":
        return ToolError("result_too_large", "The result is too large to read. Ask for less, or say so.")


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # A title repeats the name, and is paid for in every request.


_ROOMY_LENGTH = 100  # A model seldom writes so much unasked.


def _shortened(schema: dict[str, Any]) -> dict[str, Any]:
    """The schema without the parts that a model does not need. A call that breaks a rule is told it in the error."""
    short = dict(schema)
    match short:
        case {"anyOf": [only, {"type": "null"}], "default": None}:  # To leave it out is the same as to give null.
            del short["anyOf"], short["default"]
            short = only | short
    short.pop("title", None)
    for keyword, goes_without_saying in (("minLength", 1), ("additionalProperties", False)):
        if short.get(keyword) == goes_without_saying:
            del short[keyword]
    if short.get("maxLength", 0) >= _ROOMY_LENGTH:
        del short["maxLength"]
    if short.get("default") is False:
        del short["default"]
    # A description says the same in words, and a list of Unicode ranges tells a model nothing.
    if "description" in short or not short.get("pattern", "").isascii():
        short.pop("pattern", None)
    for keyword in short.keys() & {"properties", "$defs"}:
        short[keyword] = {name: _shortened(part) for name, part in short[keyword].items()}
    return short


@dataclass(frozen=True, eq=False)
class Tool:
    function: Callable[..., Any]
    access: tuple[Access, ...]
    needs: type[Ref] | None
    is_reply: bool
    keywords: str = ""

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def description(self) -> str:
        paragraphs = (inspect.getdoc(self.function) or "").split("\n\n")
        return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def can_propose(self) -> bool:
        return bool(proposals_in(self.hints["return"]))

    @cached_property
    def arguments(self) -> type[BaseModel]:
        fields: dict[str, Any] = {}
        for name, parameter in inspect.signature(self.function).parameters.items():
            if name == "caller":
                continue
            is_required = parameter.default is parameter.empty
            fields[name] = (self.hints[name], ... if is_required else parameter.default)
        return create_model(self.name, __config__=_ARGUMENTS, **fields)

    @cached_property
    def returns(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.hints["return"])

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema(schema_generator=_WithoutTitles)
        del schema["title"]
        return schema

    @cached_property
    def short_schema(self) -> dict[str, Any]:
        """`input_schema` as a model is sent it, with every call. Arguments are still validated in full."""
        return _shortened(self.input_schema)

    def parse(self, given: object) -> BaseModel:
        try:
            return self.arguments.model_validate(given)
        except ValidationError as error:
            faults = []
            for fault in error.errors()[:5]:
                field = ".".join(map(str, fault["loc"])) or "input"
                faults.append(f"{field}: {fault['msg']}")
            raise ToolError("invalid_arguments", f"{'; '.join(faults)}. Correct this and call again.") from None

    def run(self, caller: object, arguments: BaseModel) -> Any:
        """Run the function in this process. `caller` comes from the application, never from the model."""
        identity = {"caller": caller} if "caller" in self.hints else {}
        return self.returns.validate_python(self.function(**identity, **dict(arguments)))

    def show(self, value: Any, context: str | None = None) -> dict[str, Any]:
        """The declared fields of a result, as the JSON object that a model requires."""
        shown = self.returns.dump_python(value, mode="json", context=context)
        return shown if isinstance(shown, dict) else {"result": shown}


def tool(
    *, access: Sequence[Access] = (), needs: type[Ref] | None = None, is_reply: bool = False, keywords: str = ""
) -> Callable[[Callable[..., Any]], Tool]:
    """Declare a tool. A parameter named `caller` is supplied by the application, and appears in no schema.

    `access` is all that its role may do. With `needs`, the arguments named like that Ref's fields must equal one Ref
    from an earlier result. With `is_reply`, the Statement that it returns is the answer, with no further model call.
    `keywords` are what users say when they need it. They count only when there are too many tools to offer them all.
    """

    def declare(function: Callable[..., Any]) -> Tool:
        declared = Tool(function, tuple(access), needs, is_reply, keywords)
        fault = _fault_in(declared)
        if fault:
            raise TypeError(f"tool {declared.name}: {fault}")
        return declared

    return declare


def _fault_in(declared: Tool) -> str | None:
    parameters = inspect.signature(declared.function).parameters.keys()
    if not NAME.fullmatch(declared.name):
        return "its name must be at most 32 lower-case letters, digits and underscores"
    if not declared.description:
        return "it needs a docstring, which tells the model when to use it"
    untyped = {*parameters, "return"} - declared.hints.keys()
    if untyped:
        return f"it needs a type for {', '.join(sorted(untyped))}"
    if declared.needs:
        absent = declared.needs.model_fields.keys() - parameters
        if absent:
            return f"to need {declared.needs.__name__} it must take {', '.join(sorted(absent))}"
    returned = declared.hints["return"]
    if declared.is_reply and not (inspect.isclass(returned) and issubclass(returned, Statement)):
        return "with is_reply it must return a Statement"
    return None
