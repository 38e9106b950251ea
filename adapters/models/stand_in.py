"""Answers in the models' place with filler that fits each schema, so that work can be rehearsed at no cost."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any

TEXT = 300
"""The characters that each text of a reply is assumed to have."""
_ITEMS = 3
_DOUBT = "Please check the mathematics."


class StandIn:
    """It takes the first of any choices: to bless, to verify, and a referee's lowest mark."""

    def __init__(self, model: Callable[[str], str | None], *, contested: bool = False, claims: int = 1) -> None:
        """If `contested`, the third reviewer doubts the mathematics and dissents to the end."""
        self.model, self._contested, self._claims = model, contested, claims
        self._numbers = count()

    def reply(self, role: str, messages: list[dict[str, str]], schema: dict[str, Any] | None) -> str:
        if schema is None:
            return self._text(TEXT)
        reply = self._value("", schema, schema.get("$defs", {}))
        if self._contested and role == "reviewer_3" and "rating" in reply:
            reply |= {"rating": "interesting", "concerns": _DOUBT}
        return json.dumps(reply)

    def _value(self, name: str, schema: dict[str, Any], definitions: dict[str, Any]) -> Any:
        match schema:
            case {"$ref": reference}:
                return self._value(name, definitions[reference.rpartition("/")[2]], definitions)
            case {"const": value} | {"enum": [value, *_]}:
                return value
            case {"anyOf": [*_, last]}:
                # Null for what is optional, such as a rewrite, and `submit` among an agent's tools.
                return self._value(name, last, definitions)
            case {"type": "object"}:
                fields = schema.get("properties", {})
                return {field: self._value(field, part, definitions) for field, part in fields.items()}
            case {"type": "array"}:
                size = min({"claims": self._claims, "tool_calls": 1}.get(name, _ITEMS), schema.get("maxItems", 100))
                return [self._value("", schema["items"], definitions) for _ in range(size)]
            case {"type": "string"}:
                return self._text(min(TEXT, schema.get("maxLength", TEXT)))
            case {"type": "integer" | "number"}:
                return schema.get("minimum", 1)
            case _:
                return True if schema.get("type") == "boolean" else None

    def _text(self, length: int) -> str:
        """Each differs from the others, since repeated claims are merged."""
        return f"Filler{next(self._numbers):06}".ljust(length, "o")[:length]
