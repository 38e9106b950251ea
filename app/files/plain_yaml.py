"""YAML without its guesses: every value is text, and a step or a statement is taken exactly as it was typed."""

import re
from collections.abc import Iterator

import yaml

from prooftrail.files.limits import BoundedLoader

_STEPS = re.compile(r"(?P<lead>[ -]*)[\"']?steps[\"']? *:(?: +&\S+)?(?: +#.*| *)")
_ITEM = re.compile(r" *-(?:[ \t]+|$)")
_TEXT_KEY = re.compile(r"(?:text|statement|reason) *: +")
_KEY = r"[\"']?(?:text|statement|reason|claim\w*|theorem_\w+|depends_\w+|step_id)[\"']? *:"
_STRUCTURED = re.compile(rf"{_KEY}|\{{\s*(?:{_KEY}|[\"']?[a-z_]{{3,}}[\"']? *:|$)|\*\w+$")
_LIKE_A_KEY = re.compile(r"(?i)(?:stat|cla|t[ex]{2}t|re[as]{1,2}on|theo|dep)\w* *:\s")
_QUOTED = re.compile(r"""(?P<string>"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#[^\n]*)*+\s*""", re.DOTALL)
_BLOCK = re.compile(r"[|>][-+\d]*(?:\s+#.*)?")
_PROSE = re.compile(r"(?i)text|(?:theorem_)?statement|title(?:_hint)?|operator_notes|framework_context|problem_text_en")
_ENTRY = re.compile(
    r"(?P<lead> *(?:- +)*)(?:(?P<key>[\w-]+(?: [\w-]+)?|'[^']*'|\"[^\"]*\") *:(?:[ \t]+|$)(?:[&!][\w!-]+(?: +|$))?)?"
)
_TRAP = re.compile(r"""\A[-?,\[\]{}#&*!|>'"%@`]|\s#|:(?!\S)|\t""")
_LAYOUT = re.compile(r"(?m)^[ \xa0-]*(?:\w+[ \xa0]*:[ \xa0]+)?")
_CURLY = re.compile("[“„]([^“”„]*)[”“]|‘([^‘’]*)’")
_SENTENCE = re.compile(r" *(?:goal|problem_text_en|steps) *: +")
_GIVENS = re.compile(r"(?P<lead> *)givens *:(?: +#.*| *)")
_OPENS_TEXT = re.compile(r"(?P<lead>[ -]*+)\w+ *: +[|>\"']")
_MARKED_UP = tuple("[{\"'|>*&!#")
_NULLS = ("", "~", "null", "Null", "NULL")


def load(text: str) -> Iterator[tuple[int, object]]:
    """Each document, or each item of a document that is a list, with its line. Raises `yaml.YAMLError`."""
    built: dict[yaml.Node, object] = {}
    for root in yaml.compose_all(_quote_prose(_quote_steps(_with_plain_layout(text))), Loader=BoundedLoader):
        for node in root.value if isinstance(root, yaml.SequenceNode) else [root]:
            if (value := _build(node, built)) is not None:
                yield node.start_mark.line + 1, value


def _build(node: yaml.Node, built: dict[yaml.Node, object]) -> object:
    if isinstance(node, yaml.ScalarNode):
        # In "\frac" or "\theta", YAML reads an escape where the author meant LaTeX.
        if node.style == '"' and _holds_latex(source := _source(node)[1:-1]):
            return " ".join(source.split())
        if node.style is None and (curly := _CURLY.fullmatch(node.value)):
            return curly[1] or curly[2] or ""
        return None if node.style is None and node.value in _NULLS else node.value
    # Built once, however many aliases repeat it.
    if node not in built:
        built[node] = _mapping(node, built) if isinstance(node, yaml.MappingNode) else _sequence(node, built)
    return built[node]


def _mapping(node: yaml.Node, built: dict[yaml.Node, object]) -> dict[str, object]:
    merged: dict[str, object] = {}
    own: dict[str, object] = {}
    prose: tuple[str, yaml.Node] | None = None
    for key, child in node.value:
        # In `{text: GL(3,2) is simple}`, YAML takes what follows the comma for a key without a value.
        if prose and _is_bare(key, child):
            own[prose[0]] = " ".join(_source(prose[1], key).split())
            continue
        prose = (key.value, child) if _is_plain(key) and _is_plain(child) and _PROSE.fullmatch(key.value) else None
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
        if isinstance(item, str) and (in_brackets or (items and _is_decimal_part(child, items[-1]))):
            item = f"{items.pop()},{item}"
        plain = getattr(node, "flow_style", False) and isinstance(item, str) and child.style is None
        in_brackets = plain and str(item).count("(") > str(item).count(")")
        items.append(item)
    return items


def _is_plain(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.style is None


def _is_bare(key: yaml.Node, value: yaml.Node) -> bool:
    return _is_plain(value) and not value.value and ":" not in _source(key, value)[len(_source(key)) :]


def _is_decimal_part(node: yaml.Node, before: object) -> bool:
    """The `5` of `[AB = 2,5, BC = 3]`."""
    start = node.start_mark.pointer
    if not (isinstance(before, str) and "=" in before and "=" not in node.value):
        return False
    return bool(re.fullmatch(r"\d,\d", str(node.start_mark.buffer)[start - 2 : start + 1]))


def _source(node: yaml.Node, last: yaml.Node | None = None) -> str:
    return str(node.start_mark.buffer)[node.start_mark.pointer : (last or node).end_mark.pointer]


def _holds_latex(source: str) -> bool:
    return any(re.findall(r"\\\\|\\[uUx][0-9a-fA-F]{2}|\\n(?!e\b|eq|ot|u\b)|(\\[a-zA-Z]{2})", source))


def _with_plain_layout(text: str) -> str:
    """A page's no-break spaces look like indentation, but YAML takes them for letters."""
    return _LAYOUT.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _quote_prose(text: str) -> str:
    """Quote a text or a statement that YAML would cut short at ` #`, or refuse for a `: ` or for its first sign."""
    lines, number = text.split("\n"), 0
    while number < len(lines):
        entry = _ENTRY.match(lines[number])
        assert entry
        value, depth, end = lines[number][entry.end() :], len(entry["lead"]), number + 1
        if entry["key"] and _PROSE.fullmatch(entry["key"]):
            end = _end(lines, number, depth)
            _quote_trap(lines, number, entry.end(), end)
        elif value.startswith(("{", "[")):
            end = _flow_end(lines, number)
        elif value.startswith(tuple("|>'\"")) or (entry["key"] and not _is_blank(value)):
            end = _end(lines, number, depth if entry["key"] else _indent(lines[number]))
        number = end
    return "\n".join(lines)


def _quote_trap(lines: list[str], start: int, column: int, end: int) -> None:
    # On a line of its own, `# a note` is a comment, but a deeper `#G = 168` carries the text on.
    depth = _indent(lines[start])
    below = [
        n
        for n in range(start + 1, end)
        if not _is_blank(lines[n])
        or (_indent(lines[n]) > depth + 2 * (lines[start][depth] == "-") and re.match(r" *#\w", lines[n]))
    ]
    if below and lines[start][column:].partition(" ")[0] in ("", "#"):
        start, column, below = below[0], _indent(lines[below[0]]), below[1:]
        if _ITEM.match(lines[start]):
            return
    pieces = [lines[start][column:].strip(), *(lines[n].strip() for n in below)]
    text = " ".join(pieces)
    if not _TRAP.search(text) or _BLOCK.fullmatch(pieces[0]) or re.fullmatch(r"\*[\w-]+(?: +#.*)?", text):
        return
    if text[0] in "'\"":
        if text.count(text[0]) > 1:
            _quote(lines, start, column, end)
    # A key that is indented too far stays an error, and doesn't vanish into the text.
    elif not any(re.match(r"[a-z_]{2,}:(?!\S)", piece) for piece in pieces[1:]):
        lines[start:end] = [lines[start][:column] + "'" + text.replace("'", "''") + "'", *[""] * (end - start - 1)]


def _flow_end(lines: list[str], start: int) -> int:
    """The line after the one that closes the brackets which `start` opens."""
    depth = 0
    for number in range(start, len(lines)):
        bare = re.sub(r"""(?<!\w)'[^']*'|"(?:[^"\\]|\\.)*+"?|(?<!\S)#.*""", "", lines[number])
        depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        if depth <= 0:
            return number + 1
    return len(lines)


def _quote_steps(text: str) -> str:
    """Quote each line under `steps:`, where YAML would make a mapping of `Step 1: …` and cut `see #2` short."""
    lines = text.split("\n")
    inside_text = 0
    for number, line in enumerate(lines):
        if number < inside_text:
            continue
        if heading := _STEPS.fullmatch(line):
            _quote_items(lines, number + 1, len(heading["lead"]))
            _as_block(lines, number, len(heading["lead"]))
        elif key := _SENTENCE.match(line):
            _quote_sentence(lines, number, key.end())
        elif heading := _GIVENS.fullmatch(line):
            _as_block(lines, number, len(heading["lead"]))
            _quote_givens(lines, number + 1, len(heading["lead"]))
        if key := _OPENS_TEXT.match(lines[number]):
            inside_text = _end(lines, number, len(key["lead"]))
    return "\n".join(lines)


def _as_block(lines: list[str], start: int, depth: int) -> None:
    """Lines without dashes under a key stay apart, where YAML would run them into one."""
    inner = [n for n in range(start + 1, _end(lines, start, depth)) if lines[n].strip()]
    body = [lines[n].lstrip() for n in inner if not _is_blank(lines[n])]
    if not body or _ITEM.match(body[0]) or body[0].startswith(_MARKED_UP) or any(map(_STRUCTURED.match, body)):
        return
    for n in inner:
        lines[n] = "" if _is_blank(lines[n]) else lines[n]
    lines[start] = lines[start].partition(" #")[0].rstrip() + " |"


def _quote_givens(lines: list[str], start: int, depth: int) -> None:
    for number in range(start, len(lines)):
        if not _is_blank(lines[number]):
            if not (item := _ITEM.match(lines[number])) or _indent(lines[number]) < depth:
                return
            _quote_sentence(lines, number, item.end())


def _quote_sentence(lines: list[str], number: int, column: int) -> None:
    """A problem's `AB : BC = 1 : 2` or `angle #1` is text. Any other `#` begins a teacher's comment."""
    line = lines[number]
    text = re.split(r"\s#(?!\d)", line[column:])[0].strip()
    alone = _end(lines, number, _indent(line))
    if (
        re.search(r":\s|\s#", text)
        and not text.startswith(_MARKED_UP)
        and all(map(_is_blank, lines[number + 1 : alone]))
    ):
        lines[number] = line[:column] + "'" + text.replace("'", "''") + "'"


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
        keyed = [n for n in aligned if _LIKE_A_KEY.match(lines[n], column)]
        # `Statement:` above `Reason:` is a mapping with misspelt keys, which its reader will name.
        if len(keyed) > 1 or any(_STRUCTURED.match(lines[n], column) for n in aligned):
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
