"""A YAML text's nodes, within the limits."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from prooftrail.inputs.limits import MAX_DEPTH, MAX_REPEATED_LENGTH, MAX_REPEATED_VALUES, MAX_YAML_VALUES, TOO_DEEP

_SYNTAX_ERRORS = (yaml.scanner.ScannerError, yaml.parser.ParserError)


class YamlLimitError(yaml.MarkedYAMLError):
    """The YAML may be valid, but there is too much of it."""


def compose(text: str) -> list[yaml.Node]:
    """The root of each document."""
    if fast := getattr(yaml, "CBaseLoader", None):
        with suppress(*_SYNTAX_ERRORS):
            return list(_BoundedComposer(fast(text)).roots())
        # libyaml refuses `{A:[0,0]}`, but with a space there it still finds a file past a limit many times sooner.
        if ":[" in text:
            with suppress(*_SYNTAX_ERRORS):
                list(_BoundedComposer(fast(text.replace(":[", ": ["))).roots())
    # This one also says more about a fault.
    return list(_BoundedComposer(yaml.BaseLoader(text)).roots())


class _BoundedComposer(yaml.composer.Composer, yaml.resolver.BaseResolver):
    """Counts as it reads, with each alias as large as what it repeats."""

    def __init__(self, parser: Any) -> None:
        yaml.composer.Composer.__init__(self)
        yaml.resolver.BaseResolver.__init__(self)
        self.check_event, self.peek_event, self.get_event = parser.check_event, parser.peek_event, parser.get_event
        self._depth = self._written = self._written_length = self._repeated = self._repeated_length = 0
        self._sizes: dict[yaml.Node | None, tuple[int, int]] = {}

    def roots(self) -> Iterator[yaml.Node]:
        while self.check_node() and (root := self.get_node()):
            yield root

    def compose_node(self, parent: yaml.Node | None, index: Any) -> Any:
        event = self.peek_event()
        if isinstance(event, yaml.AliasEvent):
            node = super().compose_node(parent, index)
            self._repeat(node, event)
            return node
        values, length = self._size()
        self._written += 1
        self._written_length += len(getattr(event, "value", ""))
        if self._written > MAX_YAML_VALUES:
            raise _past(f"has more than {MAX_YAML_VALUES:,} values; split it, or use JSON lines", event)
        # One more, for the list that holds a file's records.
        if self._depth > MAX_DEPTH + 1:
            raise _past(TOO_DEEP, event)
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
        if self._repeated > MAX_REPEATED_VALUES:
            raise _past(f"its aliases repeat more than {MAX_REPEATED_VALUES:,} values", alias)
        if self._repeated_length > MAX_REPEATED_LENGTH:
            raise _past(f"its aliases repeat more than {MAX_REPEATED_LENGTH:,} characters", alias)


def _past(limit: str, event: Any) -> YamlLimitError:
    return YamlLimitError(problem=limit, problem_mark=event.start_mark)
