"""Bedrock's rules for all but the messages of a request. Each yields the wording of a refusal where it is broken."""

import re
from collections.abc import Iterator
from typing import Any

from imadoko.cli.local.converse_request import VENDOR_SAYS, Family, Request, blocks, thinking, tool_specs

NOT_IN_STRICT_SCHEMAS = {
    "oneOf",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "maxItems",
}


def tool_names_fit(model: Family, request: Request) -> Iterator[str]:
    for t, spec in enumerate(tool_specs(request)):
        if not re.fullmatch("[a-zA-Z0-9_-]{1,64}", spec["name"]):
            yield (
                f"1 validation error detected: Value at 'toolConfig.tools.{t + 1}.member.toolSpec.name' failed to "
                "satisfy constraint: Member must satisfy regular expression pattern: [a-zA-Z0-9_-]+"
            )


def sampling_is_supported(model: Family, request: Request) -> Iterator[str]:
    given = {**request.get("inferenceConfig", {}), **request.get("additionalModelRequestFields", {})}
    for field, name in (("temperature", "temperature"), ("topP", "top_p"), ("top_k", "top_k")):
        if field in given and model.since(opus=(4, 7), sonnet=(5, 0), haiku=(5, 5), fable=(5, 0)):
            yield VENDOR_SAYS + f"`{name}` is deprecated for this model."


def one_sampling_parameter(model: Family, request: Request) -> Iterator[str]:
    if model.version >= (4, 5) and {"temperature", "topP"} <= request.get("inferenceConfig", {}).keys():
        yield VENDOR_SAYS + "`temperature` and `top_p` cannot both be specified for this model. Please use only one."


def thinking_has_no_budget(model: Family, request: Request) -> Iterator[str]:
    if model.since(haiku=(5, 5)) and thinking(request).get("type") == "enabled":
        yield VENDOR_SAYS + '"thinking.type.enabled" is not supported for this model.'


def thinking_is_not_forced_to_call(model: Family, request: Request) -> Iterator[str]:
    if _forces_a_call(request) and thinking(request).get("type") == "enabled":
        yield VENDOR_SAYS + "Thinking may not be enabled when tool_choice forces tool use."


def forcing_is_supported(model: Family, request: Request) -> Iterator[str]:
    if _forces_a_call(request) and model.since(sonnet=(5, 5), opus=(5, 5), fable=(5, 1)):
        yield VENDOR_SAYS + 'tool_choice: type "tool" and "any" are not supported for this model.'


def one_tool_choice(model: Family, request: Request) -> Iterator[str]:
    additional_fields = request.get("additionalModelRequestFields", {})
    if "toolChoice" in request.get("toolConfig", {}) and "tool_choice" in additional_fields:
        yield "The additional field tool_choice conflicts with the existing field toolConfig.toolChoice."


def strict_schemas_are_simple(model: Family, request: Request) -> Iterator[str]:
    schemas = [spec["inputSchema"]["json"] for spec in tool_specs(request) if spec.get("strict")]
    nodes: list[dict[str, Any]] = []
    for schema in schemas:
        nodes += _nodes(schema)
    for node in nodes:
        if node.get("type") == "object" and node.get("additionalProperties") is not False:
            yield VENDOR_SAYS + "For 'object' type, 'additionalProperties' must be explicitly set to false"
        unsupported = sorted(NOT_IN_STRICT_SCHEMAS & node.keys())
        if node.get("minItems", 0) > 1:
            unsupported.append("minItems")
        for keyword in unsupported:
            yield VENDOR_SAYS + f"Schema keyword '{keyword}' is not supported"
    if any(_is_recursive(schema, schema, ()) for schema in schemas):
        yield VENDOR_SAYS + "Recursive schemas are not supported"
    optional = sum(len(node.get("properties", {}).keys() - node.get("required", [])) for node in nodes)
    if len(schemas) > 20 or optional > 24:
        yield VENDOR_SAYS + "At most 20 strict tools with 24 optional parameters are supported"


def cache_points_are_few(model: Family, request: Request) -> Iterator[str]:
    if _cache_points(request) > 4:
        yield VENDOR_SAYS + "A maximum of 4 blocks with cache_control may be provided."


def no_cache_point_follows_reasoning(model: Family, request: Request) -> Iterator[str]:
    for m, b, _ in blocks(request, "cachePoint"):
        if b and "reasoningContent" in request["messages"][m]["content"][b - 1]:
            yield "Cache point cannot be inserted after reasoning block. Please remove the invalid cache point."


def caching_is_supported(model: Family, request: Request) -> Iterator[str]:
    can_cache = model.version >= (3, 5) or model.is_any("nova", "application-inference-profile")
    if _cache_points(request) and not can_cache:
        yield "You invoked an unsupported model or your request did not allow prompt caching."


def metadata_fits(model: Family, request: Request) -> Iterator[str]:
    metadata = request.get("requestMetadata")
    if metadata is None:
        return
    fits = re.compile(r"[a-zA-Z0-9\s:_@$#=/+,\-.]{0,256}", re.ASCII).fullmatch
    if not (1 <= len(metadata) <= 16 and all(key and fits(key) and fits(value) for key, value in metadata.items())):
        yield "1 validation error detected: Value at 'requestMetadata' failed to satisfy constraint"


def _forces_a_call(request: Request) -> bool:
    choice = request.get("toolConfig", {}).get("toolChoice", {})
    return bool(choice.keys() & {"any", "tool"})


def _cache_points(request: Request) -> int:
    outside = [*request.get("system", []), *request.get("toolConfig", {}).get("tools", [])]
    return sum("cachePoint" in each for each in outside) + len(list(blocks(request, "cachePoint")))


def _nodes(schema: dict[str, Any], *, definitions: bool = True) -> Iterator[dict[str, Any]]:
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("anyOf", []), *schema.get("allOf", [])]
    children.append(schema.get("items"))
    if definitions:
        children += schema.get("$defs", {}).values()
    for child in children:
        if isinstance(child, dict):
            yield from _nodes(child)


def _is_recursive(root: dict[str, Any], schema: dict[str, Any], followed: tuple[str, ...]) -> bool:
    references = [node["$ref"] for node in _nodes(schema, definitions=False) if "$ref" in node]
    for reference in references:
        if reference == "#" or reference in followed:
            return True
        definition = root["$defs"][reference.rpartition("/")[2]]
        if _is_recursive(root, definition, (*followed, reference)):
            return True
    return False


RULES = (
    tool_names_fit, sampling_is_supported, one_sampling_parameter, thinking_has_no_budget,
    thinking_is_not_forced_to_call, forcing_is_supported, one_tool_choice, strict_schemas_are_simple,
    cache_points_are_few, no_cache_point_follows_reasoning, caching_is_supported, metadata_fits,
)  # fmt: skip
