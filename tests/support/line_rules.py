"""What LINE would refuse: by its OpenAPI files, which are in ../shared, and by the limits that they leave out."""

import json
import re
import uuid
from functools import cache
from pathlib import Path

import yaml
from jsonschema import Draft4Validator

SPECS = Path(__file__).parents[3] / "shared/specs/line"


def faults_in_call(method, path, headers, body, answer):
    """Of our request, and of the mock's own answer to it."""
    faults = list(_beyond_the_limits(path, headers, body))
    if not SPECS.is_dir():
        return faults
    paths = _specification("messaging-api")["paths"]
    routes = (
        [path] if path in paths else [each for each in paths if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), path)]
    )
    operation = paths[routes[0]].get(method.lower()) if routes else None
    if operation is None:
        return [*faults, f"there is no {method} {path}"]
    if schema := _json_schema(operation.get("requestBody")):
        if headers.get("Content-Type") != "application/json":
            faults.append("the body is not marked as JSON")
        faults += _invalid("messaging-api", schema, body)
    if answer and (schema := _json_schema(operation["responses"].get(str(answer.status)))):
        faults += _invalid("messaging-api", schema, answer.body)
    return faults


def faults_in_event(event):
    return _invalid("webhook", {"$ref": "#/components/schemas/Event"}, event) if SPECS.is_dir() else []


def _json_schema(part):
    return (part or {}).get("content", {}).get("application/json", {}).get("schema")


def _invalid(name, schema, value):
    root = _with_discriminators(schema, name) | {"components": _components(name)}
    return [error.message[:300] for error in Draft4Validator(root).iter_errors(value)]


@cache
def _specification(name):
    return yaml.load((SPECS / f"{name}.yml").read_bytes(), yaml.CSafeLoader)


@cache
def _components(name):
    return {"schemas": _with_discriminators(_specification(name)["components"]["schemas"], name)}


def _with_discriminators(part, name, is_a_base=False):
    """JSON Schema knows no discriminator, and would take any `type`. Each use of a base becomes a choice of kinds."""
    if isinstance(part, list):
        return [_with_discriminators(each, name, is_a_base) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part and not is_a_base:
        target = _specification(name)["components"]["schemas"][part["$ref"].rpartition("/")[2]]
        if kinds := target.get("discriminator", {}).get("mapping"):
            branches = [
                {"anyOf": [{"not": {"properties": {"type": {"enum": [kind]}}}}, {"$ref": ref}]}
                for kind, ref in kinds.items()
            ]
            return {"required": ["type"], "properties": {"type": {"enum": list(kinds)}}, "allOf": branches}
    return {key: _with_discriminators(value, name, key == "allOf") for key, value in part.items()}


def _beyond_the_limits(path, headers, body):
    key = headers.get("X-Line-Retry-Key")
    if key and (not path.endswith("/push") or str(uuid.UUID(key)) != key):
        yield "a retry key is a UUID, and only for a push"
    if path.endswith("/loading/start") and body["loadingSeconds"] % 5:
        yield "loadingSeconds goes in fives"
    if "messages" in body and not 1 <= len(body["messages"]) <= 5:
        yield "a call takes 1 to 5 messages"
    for message in body.get("messages", []):
        yield from _too_long(message, text=5000, altText=1500)
        items = message.get("quickReply", {}).get("items", [])
        if len(items) > 13:
            yield "too many quick replies"
        for item in items:
            yield from _too_long(item["action"], label=20)
        for part in parts_of(message):
            yield from _beyond_a_parts_limits(part)


def _beyond_a_parts_limits(part):
    kind, size = part.get("type"), len(json.dumps(part, ensure_ascii=False).encode())
    if size > {"bubble": 30_000, "carousel": 50_000}.get(kind, size):
        yield f"a {kind} of {size} bytes"
    if kind == "carousel" and not 1 <= len(part["contents"]) <= 12:
        yield "a carousel takes 1 to 12 bubbles"
    if kind == "text" and not part.get("text"):
        yield "a text may not be empty"
    if kind == "button":
        yield from _too_long(part["action"], label=40)
    if kind == "postback":
        yield from _too_long(part, data=300, displayText=300)
    if kind == "message":
        yield from _too_long(part, text=300)
    if kind == "uri" and not re.fullmatch(r"https?://[!-~]{1,992}", part["uri"]):
        yield "a link is ASCII, and at most 1,000 characters"


def _too_long(part, **limits):
    for name, most in limits.items():
        if name in part and not 0 < len(part[name].encode("utf-16-le")) // 2 <= most:
            yield f"{name} takes 1 to {most} UTF-16 units"


def parts_of(value):
    """Every object inside a message, itself included."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from parts_of(each)
