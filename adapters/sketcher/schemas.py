"""The JSON that a signature calls for."""

from functools import reduce
from operator import or_
from typing import Any, Literal, NamedTuple

import dspy
from pydantic import BaseModel, Field, create_model

_FOR_DSPY = ("title", "desc", "prefix", "__dspy_field_type", "default")


class Bounds(NamedTuple):
    """What a model is told of the length of its texts and lists. A longer reply is not refused."""

    characters: int = 1500
    items: int = 20


def reply_model(signature: type[dspy.Signature], inputs: dict[str, Any]) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for name, output in signature.output_fields.items():
        if output.annotation is dspy.ToolCalls:
            fields[name] = (_tool_calls(inputs), ...)
        else:
            fields[name] = (str if output.annotation is dspy.Reasoning else output.annotation, ...)
    return create_model("Reply", **fields)


def _tool_calls(inputs: dict[str, Any]) -> type[BaseModel]:
    """A ReAct agent must call a tool, and once it has no turns left that must be `submit`."""
    is_last = str(inputs.get("turn_budget", "")).startswith("No turns remain")
    calls = []
    for tool in inputs["tools"]:
        if tool.name == "submit" or not is_last:
            arguments: dict[str, Any] = {name: (kind, ...) for name, kind in tool.arg_types.items()}
            named: Any = Literal[tool.name]
            calls.append(
                create_model(tool.name, name=(named, ...), args=(create_model(f"{tool.name}_args", **arguments), ...))
            )
    listed: Any = list[reduce(or_, calls)]  # type: ignore[misc]
    return create_model("ToolCalls", tool_calls=(listed, Field(min_length=1)))


def reply_schema(model: type[BaseModel], bounds: Bounds) -> dict[str, Any]:
    """A server that constrains its model by the schema needs every string and list bounded."""

    def bounded(node: Any, is_schema: bool = True) -> Any:
        if isinstance(node, list):
            return [bounded(item) for item in node]
        if not isinstance(node, dict):
            return node
        if not is_schema:
            return {name: bounded(value) for name, value in node.items()}
        kept = {k: bounded(v, k not in ("properties", "$defs")) for k, v in node.items() if k not in _FOR_DSPY}
        if kept.get("type") == "string" and "enum" not in kept and "const" not in kept:
            kept["maxLength"] = bounds.characters
        if kept.get("type") == "array":
            kept["maxItems"] = bounds.items
        if kept.get("type") == "integer" and "enum" not in kept:
            kept |= {"minimum": 1, "maximum": 99}
        return kept

    schema: dict[str, Any] = bounded(model.model_json_schema())
    return schema
