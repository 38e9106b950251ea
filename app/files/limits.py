"""How large an input may be. Stored events are never measured against these; docs/limits.md states them."""

from typing import Any

import yaml

from prooftrail.errors import InputError

__all__ = [
    "MAX_FILE_MB",
    "MAX_JSON_VALUES",
    "MAX_LINES",
    "MAX_RECORDS",
    "MAX_STEPS",
    "MAX_STEP_LENGTH",
    "MAX_TEXT_LENGTH",
    "MAX_YAML_LENGTH",
    "BoundedLoader",
    "YamlLimitError",
    "at_most",
    "refuse_outsized",
]

MAX_FILE_MB = 50
MAX_LINES = 1_000_000
MAX_RECORDS = 100_000
MAX_JSON_VALUES = 4_000_000
MAX_YAML_LENGTH = 2_000_000
MAX_STEPS = 1000
MAX_STEP_LENGTH = 20_000
MAX_TEXT_LENGTH = 1_000_000
_MAX_DEPTH = 50
_MAX_RECORD_VALUES = 50_000
_MAX_YAML_VALUES = 200_000
_MAX_REPEATED_VALUES = 1_000_000
_MAX_REPEATED_LENGTH = 20_000_000
_TOO_DEEP = f"is nested too deeply: more than {_MAX_DEPTH} levels"


def at_most(limit: int, count: int, things: str, subject: str = "") -> None:
    if count > limit:
        raise InputError(f"{subject} has more than {limit:,} {things}".lstrip())


def refuse_outsized(record: object, subject: str) -> None:
    """Level by level, so that it also ends on a list that holds itself."""
    level, count = [record], 0
    for _ in range(_MAX_DEPTH + 1):
        groups = [v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list | tuple)]
        if not groups:
            return
        count += sum(map(len, groups))
        at_most(_MAX_RECORD_VALUES, count, "values", subject)
        level = [value for group in groups for value in group]
    raise InputError(f"{subject} {_TOO_DEEP}")


class YamlLimitError(yaml.MarkedYAMLError):
    """The YAML may be valid, but there is too much of it."""


class BoundedLoader(yaml.BaseLoader):
    """Counts as it reads, with each alias as large as what it repeats."""

    def __init__(self, stream: str) -> None:
        super().__init__(stream)
        self._depth = self._written = self._written_length = self._repeated = self._repeated_length = 0
        self._sizes: dict[yaml.Node | None, tuple[int, int]] = {}

    def compose_node(self, parent: yaml.Node | None, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.AliasEvent):
            node = super().compose_node(parent, index)
            self._repeat(node, event)
            return node
        values, length = self._size()
        self._written += 1
        self._written_length += len(getattr(event, "value", ""))
        if self._written > _MAX_YAML_VALUES:
            raise _past(f"has more than {_MAX_YAML_VALUES:,} values; split it, or use JSON lines", event)
        # One more, for the list that holds a file's records.
        if self._depth > _MAX_DEPTH + 1:
            raise _past(_TOO_DEEP, event)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if event.anchor:
            self._sizes[node] = self._size()[0] - values, self._size()[1] - length
        return node

    def _size(self) -> tuple[int, int]:
        return self._written + self._repeated, self._written_length + self._repeated_length

    def _repeat(self, node: yaml.Node | None, alias: yaml.AliasEvent) -> None:
        if node not in self._sizes:
            raise _past(f"is nested too deeply: the alias *{alias.anchor} is inside what it repeats", alias)
        values, length = self._sizes[node]
        self._repeated += values
        self._repeated_length += length
        if self._repeated > _MAX_REPEATED_VALUES:
            raise _past(f"its aliases repeat more than {_MAX_REPEATED_VALUES:,} values", alias)
        if self._repeated_length > _MAX_REPEATED_LENGTH:
            raise _past(f"its aliases repeat more than {_MAX_REPEATED_LENGTH:,} characters", alias)


def _past(limit: str, event: Any) -> YamlLimitError:
    return YamlLimitError(problem=limit, problem_mark=event.start_mark)
