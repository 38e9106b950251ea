"""YAML without its guesses: every value is text, and a student's step is taken exactly as it was typed."""

import re
from collections.abc import Iterator

import yaml

from prooftrail.files.limits import BoundedLoader

_STEPS = re.compile(r"(?P<lead>[ -]*)[\"']?steps[\"']? *:(?: +&\S+)?(?: +#.*| *)")
_ITEM = re.compile(r" *-(?:[ \t]+|$)")
_TEXT_KEY = re.compile(r"(?:text|statement|reason) *: +")
_KEY = r"[\"']?(?:text|statement|reason|claim\w*|theorem_\w+|depends_\w+|step_id)[\"']? *:"
_STRUCTURED = re.compile(rf"{_KEY}|\{{\s*(?:{_KEY}|[\"']?[a-z_]{{3,}}[\"']? *:|$)|\*\w+$")
_QUOTED = re.compile(r"""(?P<string>"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#[^\n]*)*+\s*""", re.DOTALL)
_BLOCK = re.compile(r"[|>][-+\d]*(?:\s+#.*)?")
_NULLS = ("", "~", "null", "Null", "NULL")


def load(text: str) -> Iterator[tuple[int, object]]:
    """Each document, or each item of a document that is a list, with its line. Raises `yaml.YAMLError`."""
    built: dict[yaml.Node, object] = {}
    for root in yaml.compose_all(_quote_steps(text), Loader=BoundedLoader):
        for node in root.value if isinstance(root, yaml.SequenceNode) else [root]:
            if (value := _build(node, built)) is not None:
                yield node.start_mark.line + 1, value


def _build(node: yaml.Node, built: dict[yaml.Node, object]) -> object:
    if isinstance(node, yaml.ScalarNode):
        # In "\frac" or "\theta", YAML reads an escape where the author meant LaTeX.
        if node.style == '"' and _holds_latex(source := _source(node)[1:-1]):
            return " ".join(source.split())
        return None if node.style is None and node.value in _NULLS else node.value
    # Built once, however many aliases repeat it.
    if node not in built:
        built[node] = _mapping(node, built) if isinstance(node, yaml.MappingNode) else _sequence(node, built)
    return built[node]


def _mapping(node: yaml.Node, built: dict[yaml.Node, object]) -> dict[str, object]:
    merged: dict[str, object] = {}
    own: dict[str, object] = {}
    for key, child in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in own:
            why = f"the key {key.value!r} is given twice" if isinstance(key, yaml.ScalarNode) else "a key must be text"
            raise yaml.MarkedYAMLError(problem=why, problem_mark=key.start_mark)
        value = _build(child, built)
        if key.value == "<<" and isinstance(value, dict):
            merged = value | merged
        else:
            own[key.value] = value
    return merged | own


def _sequence(node: yaml.Node, built: dict[yaml.Node, object]) -> list[object]:
    """In `[Shape(AB,BC,CA)]`, YAML splits at commas that belong to the text. Those pieces are joined again."""
    items: list[object] = []
    in_brackets = False
    for child in node.value:
        item = _build(child, built)
        if in_brackets and isinstance(item, str):
            item = f"{items.pop()},{item}"
        plain = getattr(node, "flow_style", False) and isinstance(item, str) and child.style is None
        in_brackets = plain and str(item).count("(") > str(item).count(")")
        items.append(item)
    return items


def _source(node: yaml.Node) -> str:
    return str(node.start_mark.buffer)[node.start_mark.pointer : node.end_mark.pointer]


def _holds_latex(source: str) -> bool:
    return any(re.findall(r"\\\\|\\[uUx][0-9a-fA-F]{2}|\\n(?!e\b|eq|ot|u\b)|(\\[a-zA-Z]{2})", source))


def _quote_steps(text: str) -> str:
    """Quote each line under `steps:`, where YAML would make a mapping of `Step 1: …` and cut `see #2` short."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if heading := _STEPS.fullmatch(line):
            _quote_items(lines, number + 1, len(heading["lead"]))
    return "\n".join(lines)


def _quote_items(lines: list[str], number: int, depth: int) -> None:
    while number < len(lines):
        line = lines[number]
        if _is_blank(line):
            number += 1
            continue
        item = _ITEM.match(line)
        if not item or _indent(line) < depth:
            return
        end = _end(lines, number, _indent(line))
        column = item.end()
        aligned = [n for n in range(number, end) if not lines[n][:column].strip(" -")]
        if any(_STRUCTURED.match(lines[n], column) for n in aligned):
            for inner in aligned:
                if key := _TEXT_KEY.match(lines[inner], column):
                    _quote(lines, inner, key.end(), _end(lines, inner, column))
        elif line[column:].strip():
            _quote(lines, number, column, end)
        number = end


def _quote(lines: list[str], start: int, column: int, end: int) -> None:
    """Keeps the count of lines, so that errors name the right one."""
    first = lines[start][column:].strip()
    if _BLOCK.fullmatch(first):
        return
    text = " ".join([first, *(line.strip() for line in lines[start + 1 : end] if not _is_blank(line))])
    if quoted := _QUOTED.fullmatch("\n".join([first, *lines[start + 1 : end]])):
        if not (first.startswith('"') and _holds_latex(quoted["string"])):
            return
        text = " ".join(quoted["string"][1:-1].split())
    lines[start:end] = [lines[start][:column] + "'" + text.replace("'", "''") + "'", *[""] * (end - start - 1)]


def _end(lines: list[str], start: int, depth: int) -> int:
    """The first line after `start` that is not indented deeper than `depth`."""
    later = range(start + 1, len(lines))
    return next((n for n in later if not _is_blank(lines[n]) and _indent(lines[n]) <= depth), len(lines))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")
