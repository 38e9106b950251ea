"""YAML without its guesses: every value is text, and a step or a statement is taken exactly as it was typed."""

import re
from typing import Any

import yaml

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_YAML_LENGTH, MAX_YAML_LINES, at_most
from prooftrail.inputs.text import refuse_stray_fence
from prooftrail.inputs.yaml_nodes import YamlLimitError, compose
from prooftrail.inputs.yaml_quoting import PROSE, holds_latex, quoted

_CURLY = re.compile("[“„]([^“”„]*)[”“]|‘([^‘’]*)’")
_NULLS = ("", "~", "null", "Null", "NULL")
_TABBED = re.compile(r"(?m)^(?: |-(?=[ \t]))*+\t[ \t]*+(?:-[ \t]++)*+")
_TAB_WIDTHS = (2, 4, 8)
_SLIPS = {
    "found character '\\t'": "use spaces in place of the tab",
    "mapping values are not allowed": "a key is indented wrongly, or a text with `: ` in it needs quotes",
    "expected <block end>, but found '<block": "the line is indented differently from those above it",
}

_Records = list[tuple[int, object]]


def load(text: str, name: str, fault: str = "not valid YAML") -> _Records:
    """Each document, or each item of a document that is a list, with its line. Errors call the text `name`."""
    at_most(MAX_YAML_LENGTH, len(text), "characters of YAML; split it, or use JSON lines", f"{name}:")
    at_most(MAX_YAML_LINES, text.count("\n"), "lines of YAML; split it, or use JSON lines", f"{name}:")
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise InputError(f"{name}, line {_line_of(control)}: holds a control character, which YAML doesn't allow")
    try:
        return _with_any_indentation(text.lstrip("\ufeff"), name)
    except YamlLimitError as error:
        raise InputError(f"{name}, line {_fault_line(error)}: {error.problem}") from error
    except yaml.MarkedYAMLError as error:
        refuse_stray_fence(text, name)
        raise InputError(f"{name}, line {_fault_line(error)}: {fault}: {_cause(error)}") from error


def _with_any_indentation(text: str, name: str) -> _Records:
    """YAML forbids indenting with tabs. It is read all the same where the width of a tab makes no difference."""
    strict = _attempt(text)
    if isinstance(strict, list):
        return strict
    if not (tab := _TABBED.search(text)):
        raise strict
    attempts = [_attempt(_with_spaces(text, width)) for width in _TAB_WIDTHS]
    readings = [attempt for attempt in attempts if isinstance(attempt, list)]
    if not readings:
        raise max((attempt for attempt in attempts if not isinstance(attempt, list)), key=_fault_line)
    # Within a block of text, the width changes only the runs of spaces.
    if len({tuple(repr(reading).split()) for reading in readings}) > 1:
        why = "its meaning depends on the width of a tab; use spaces in place of the tabs"
        raise InputError(f"{name}, line {_line_of(tab)}: {why}")
    return readings[0]


def _with_spaces(text: str, width: int) -> str:
    return _TABBED.sub(lambda indent: indent[0].expandtabs(width), text)


def _attempt(text: str) -> _Records | yaml.MarkedYAMLError:
    text = quoted(text)
    values = _Values(text)
    try:
        nodes = [n for root in compose(text) for n in (root.value if isinstance(root, yaml.SequenceNode) else [root])]
        return [(node.start_mark.line + 1, value) for node in nodes if (value := values.of(node)) is not None]
    except YamlLimitError:
        raise
    except yaml.MarkedYAMLError as error:
        return error


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def _fault_line(error: yaml.MarkedYAMLError) -> int:
    return error.problem_mark.line + 1 if error.problem_mark else 1


def _cause(error: yaml.MarkedYAMLError) -> str:
    problem, context = error.problem or "", error.context or ""
    if slip := next((slip for start, slip in _SLIPS.items() if problem.startswith(start)), None):
        return slip
    line = error.context_mark.line + 1 if error.context_mark else 1
    if "quoted scalar" in context and problem.startswith("found unexpected"):
        return f"the quotation mark on line {line} is never closed"
    if "duplicate anchor" in context:
        return f"its anchor is also on line {line}"
    if "simple key" in context:
        return f"line {line} needs a key and a colon, or more indentation"
    return f"{problem}, inside the bracket that opens on line {line}" if " flow " in context else problem


class _Values:
    """What the nodes of one text stand for."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._built: dict[yaml.Node, object] = {}

    def of(self, node: yaml.Node) -> object:
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node)
        # Built once, however many aliases repeat it.
        if node not in self._built:
            self._built[node] = self._mapping(node) if isinstance(node, yaml.MappingNode) else self._sequence(node)
        return self._built[node]

    def _scalar(self, node: yaml.ScalarNode) -> object:
        # In "\frac" or "\theta", YAML reads an escape where the author meant LaTeX.
        if node.style == '"' and holds_latex(source := self._source(node)[1:-1]):
            return " ".join(source.split())
        if not node.style and (curly := _CURLY.fullmatch(node.value)):
            return curly[1] or curly[2] or ""
        return None if not node.style and node.value in _NULLS else node.value

    def _mapping(self, node: yaml.Node) -> dict[str, object]:
        merged: dict[str, object] = {}
        own: dict[str, object] = {}
        prose: tuple[str, yaml.Node] | None = None
        ends: dict[tuple[str, yaml.Node], yaml.Node] = {}
        for key, child in node.value:
            # In `{text: GL(3,2) is simple}`, YAML takes what follows the comma for a key without a value.
            if prose and self._is_bare(key, child):
                ends[prose] = key
                continue
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(problem="a key must be text", problem_mark=key.start_mark)
            if key.value in own:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is given twice", problem_mark=key.start_mark)
            prose = (key.value, child) if _is_plain(key) and _is_plain(child) and PROSE.fullmatch(key.value) else None
            value = self.of(child)
            if key.value == "<<" and isinstance(value, dict):
                merged = value | merged
            else:
                own[key.value] = value
        whole = {name: " ".join(self._source(first, last).split()) for (name, first), last in ends.items()}
        return merged | own | whole

    def _sequence(self, node: yaml.Node) -> list[object]:
        """In `[Shape(AB,BC,CA)]`, YAML splits at commas that belong to the text. Those pieces are joined again."""
        items: list[list[Any]] = []
        depth, in_brackets, equates = 0, False, False
        for child in node.value:
            item = self.of(child)
            if isinstance(item, str) and (in_brackets or (equates and self._is_decimal_part(child))):
                items[-1].append(item)
            else:
                items.append([item])
                depth, equates = 0, False
            if isinstance(item, str):
                depth, equates = depth + item.count("(") - item.count(")"), equates or "=" in item
            in_brackets = depth > 0 and getattr(node, "flow_style", False) and _is_plain(child)
        return [pieces[0] if len(pieces) == 1 else ",".join(pieces) for pieces in items]

    def _is_bare(self, key: yaml.Node, value: yaml.Node) -> bool:
        return _is_plain(value) and not value.value and ":" not in self._text[key.end_mark.index : value.end_mark.index]

    def _is_decimal_part(self, node: yaml.Node) -> bool:
        """The `5` of `[AB = 2,5, BC = 3]`."""
        start = node.start_mark.index
        around = self._text[start - 2 : start + 1]
        return "=" not in node.value and around[1:2] == "," and around[::2].isdecimal()

    def _source(self, node: yaml.Node, last: yaml.Node | None = None) -> str:
        return self._text[node.start_mark.index : (last or node).end_mark.index]


def _is_plain(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style
