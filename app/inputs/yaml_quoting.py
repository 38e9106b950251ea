"""Quotes the steps, givens and statements that YAML would cut short, join or refuse. Each line keeps its number.

No YAML library can do this: by the standard, `- |AB| = 3` is an error, and `- x = 1 by #2` ends at "by".
"""

import re
from itertools import pairwise

from prooftrail.inputs.keys import is_misspelt_step_key

_STEPS = re.compile(r"(?P<lead>[ -]*)[\"']?steps[\"']? *:(?: +&\S+)?(?:\s+#.*|\s*)")
_ITEM = re.compile(r" *-(?:[ \t]+|$)")
_KEY = r"[\"']?(?:text|statement|reason|claim\w*|theorem_\w+|depends_\w+|step_id)[\"']? *:"
_WORD_AS_KEY = re.compile(r"(?P<key>\w+) *:\s+")
_STRUCTURED = re.compile(rf"{_KEY}|\{{\s*(?:{_KEY}|[\"']?[a-z_]{{3,}}[\"']? *:|$)|\*\w+$")
_LIKE_A_KEY = re.compile(r"(?i)(?:stat|cla|t[ex]{2}t|re[as]{1,2}on|theo|dep)\w* *:\s")
_QUOTED = re.compile(r"""(?P<string>"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#[^\n]*)*+\s*""", re.DOTALL)
_BLOCK = re.compile(r"[|>][-+\d]*(?:\s+#.*)?")
PROSE = re.compile(r"(?i)text|(?:theorem_)?statement|title(?:_hint)?|operator_notes|framework_context|problem_text_en")
_ENTRY = re.compile(
    r"(?P<lead> *(?:- +)*)(?:(?P<key>[\w-]+(?: [\w-]+)?|'[^']*'|\"[^\"]*\") *:(?:[ \t]+|$)(?:[&!][\w!-]+(?: +|$))?)?"
)
_TRAP = re.compile(r"""\A[-?,\[\]{}#&*!|>'"%@`]|\s#|:(?!\S)|\t""")
_LAYOUT = re.compile(r"(?m)^[ \xa0-]*(?:\w+[ \xa0]*:[ \xa0]+)?")
_SENTENCE = re.compile(r" *(?:goal|problem_text_en|steps) *:\s+")
_GIVENS = re.compile(r"(?P<lead> *)givens *:(?:\s+#.*|\s*)")
_OPENS_TEXT = re.compile(r"(?P<lead>[ -]*+)\w+ *:\s+[|>\"']")
_MARKED_UP = tuple("[{\"'|>*&!#")


def quoted(text: str) -> str:
    return _quote_prose(_quote_steps(_with_plain_layout(text)))


def holds_latex(source: str) -> bool:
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
        if entry["key"] and PROSE.fullmatch(entry["key"]):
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
    depth = _indent(lines[start]) + 2 * lines[start].lstrip(" ").startswith("-")
    below = [
        n
        for n in range(start + 1, end)
        if not _is_blank(lines[n]) or (_indent(lines[n]) > depth and re.match(r" *#\w", lines[n]))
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
        lines[start:end] = [lines[start][:column] + _in_quotes(text), *[""] * (end - start - 1)]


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
    lines[start] = lines[start].partition("#")[0].rstrip() + " |"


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
    is_trap = any(word.endswith(":") or after.startswith("#") for word, after in pairwise(text.split()))
    if is_trap and not text.startswith(_MARKED_UP) and all(map(_is_blank, lines[number + 1 : alone])):
        lines[number] = line[:column] + _in_quotes(text)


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
        if len(keyed) > 1 or any(_has_key(lines[n], column) for n in aligned):
            for inner in aligned:
                _quote_field(lines, inner, column)
        elif line[column:].strip():
            _quote(lines, number, column, end)
        number = end


def _has_key(line: str, column: int) -> bool:
    word = _WORD_AS_KEY.match(line, column)
    return bool(_STRUCTURED.match(line, column) or (word and is_misspelt_step_key(word["key"])))


def _quote_field(lines: list[str], start: int, column: int) -> None:
    word = _WORD_AS_KEY.match(lines[start], column)
    if word and (word["key"] in ("text", "statement", "reason") or is_misspelt_step_key(word["key"])):
        end = _end(lines, start, column)
        # A key that is indented too far stays an error, and doesn't vanish into the text.
        if not any(re.match(rf"\s*{_KEY}\s", line) for line in lines[start + 1 : end]):
            _quote(lines, start, word.end(), end)


def _quote(lines: list[str], start: int, column: int, end: int) -> None:
    first = lines[start][column:].strip()
    if _BLOCK.fullmatch(first):
        return
    text = " ".join([first, *(line.strip() for line in lines[start + 1 : end] if not _is_blank(line))])
    if already := _QUOTED.fullmatch("\n".join([first, *lines[start + 1 : end]])):
        if not (first.startswith('"') and holds_latex(already["string"])):
            return
        text = " ".join(already["string"][1:-1].split())
    lines[start:end] = [lines[start][:column] + _in_quotes(text), *[""] * (end - start - 1)]


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _end(lines: list[str], start: int, depth: int) -> int:
    """The first line after `start` that is not indented deeper than `depth`."""
    later = range(start + 1, len(lines))
    return next((n for n in later if not _is_blank(lines[n]) and _indent(lines[n]) <= depth), len(lines))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")
