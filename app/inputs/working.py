"""A student's lines as steps: headings are left out, and two columns become `statement | reason`."""

import re
from collections import Counter
from collections.abc import Sequence

_HEADER = re.compile(
    r"(?i)[\W_]*(?:(?:steps?|no|line)[\W_]+)?(?:statements?|claims?|steps?)[\W_]+(?:and )?"
    r"(?:reasons?|justifications?)[\W_]*"
)
_RULE = re.compile(r"[-=_|+:*─━│┼—\s]{3,}|\s*```\w*\s*")
_FORMULA_EDGE = re.compile(r"\s*(?:\$\$|\\[\[\]]|\\(?:begin|end)\{\w+\*?\})\s*")
_PLAIN = str.maketrans("\u00a0\u2007\u202f\v\f\x85\u2028\u2029", "   \n\n\n\n\n")
_ABOUT_THE_PAPER = re.compile(r"(?i)[#*\s]*(?:(?:student )?(?:name|id)|student|date|class|period|teacher)\s*:")
_RESTATES_THE_PROBLEM = re.compile(r"(?i)[#*\s]*(?:given|(?:to )?prove|find|problem|question)\b")
_NUMBER = re.compile(r"(?i)\s*(?:step ?(\d{1,3})\b[.:)]?|\(?(\d{1,3})(?:\.(?!\d)|\)|(?=\t| \| )))[\s|]*")
_ASSERTS = re.compile(r"[=≈≠<≤>≥∥⊥≅∼~]|\|\||//|\\[a-z]|\b(?:is|are|equals|bisects?|lies?|meets?)\b")
_GAP = re.compile(r"(?<=[^\s=≈≠<≤>≥∥⊥≅∼~+\-−·×*/^,|])\s{2,}(?=(?:\d{1,3}[.)]\s*)?(?:[A-Za-z]|\d\d-\d\d-))")
_IN_QUOTES = re.compile(r'\s*[“„"]([^“”„"]+)[”“"]\s*')
_DASHED = re.compile(r"\s*[-–](?=[∠△]|[A-Z]{2}|[A-Za-z]{3,} )(?!.*=\s*[-−–])")
_WORDS = re.compile(r"[a-z]{3}|\b(?:[SA]{2,3}|HL|RHS|CPCTC?)\b")


def steps_of_text(text: str) -> list[str]:
    """A step on each line. Where the student numbers them, the numbers still fit, since later steps cite them."""
    lines = [line for line in text.translate(_PLAIN).split("\n") if line.strip() and not _RULE.fullmatch(line)]
    lines = _in_rows([_without_borders(line) for line in lines if not _FORMULA_EDGE.fullmatch(line)])
    headed = any(map(_HEADER.fullmatch, lines))
    return _by_number(_in_columns(_bare(_without_heading(lines)), headed, wraps=True))


def steps_of_list(items: Sequence[str]) -> list[str]:
    """Each item is one step, except the header of two columns."""
    headed = bool(items and _HEADER.fullmatch(items[0]))
    return _in_columns(_bare(items[headed:]), headed, wraps=False)


def with_reason(statement: str, reason: str) -> str:
    """A two-column proof often repeats a step's number before its reason."""
    statement, reason = statement.strip(), reason.strip()
    if (number := _NUMBER.match(reason)) and _NUMBER.match(statement) and _number(reason) == _number(statement):
        reason = reason[number.end() :]
    return f"{statement} | {reason}" if statement and reason else statement or reason


def _without_borders(line: str) -> str:
    """A row of a Markdown table. In `|AB| = |AC|` the bars are lengths."""
    row = line.strip()
    if len(row) < 2 or not row[0] == row[-1] == "|":
        return line
    cells = row[1:-1]
    if cells[:1].isspace() or _HEADER.fullmatch(line):
        return cells.strip()
    return cells.replace("|", " | ") if re.match(r"\d{1,3}\.?\|[^|]{3,}\|", cells) else line


def _in_rows(lines: list[str]) -> list[str]:
    """A table that was pasted with a cell on each line: a number, a statement and a reason."""
    start = next((n for n, line in enumerate(lines) if line.strip() in ("1", "1.")), len(lines))
    rows = [[cell.strip() for cell in lines[n : n + 3]] for n in range(start, len(lines), 3)]
    if len(rows) < 2 or any(len(row) < 3 or row[0].rstrip(".") != str(n) for n, row in enumerate(rows, 1)):
        return lines
    if any("=" in reason and not _WORDS.search(reason) for _, _, reason in rows):
        return lines
    return lines[:start] + [f"{n}. {statement} | {reason}" for n, (_, statement, reason) in enumerate(rows, 1)]


def _bare(lines: Sequence[str]) -> list[str]:
    """Without quotation marks around a line, or a dash before every line, which would be read as a minus."""
    if len(lines) > 1 and all(map(_DASHED.match, lines)):
        lines = [line.lstrip()[1:] for line in lines]
    return [quoted[1] if (quoted := _IN_QUOTES.fullmatch(line)) else line for line in lines]


def _without_heading(lines: list[str]) -> list[str]:
    """A line that asserts something of the student's own is never dropped."""
    start = next((n for n, line in enumerate(lines) if _HEADER.fullmatch(line) or _number(line) == 1), 0)
    above = [line for line in lines[:start] if _ASSERTS.search(line) and not _RESTATES_THE_PROBLEM.match(line)]
    return [line for line in above + lines[start:] if not (_HEADER.fullmatch(line) or _ABOUT_THE_PAPER.match(line))]


def _in_columns(lines: Sequence[str], headed: bool, *, wraps: bool) -> list[str]:
    gaps = [_gaps(line) for line in lines]
    ends = Counter(gap.end() for found in gaps for gap in found)
    steps: list[str] = []
    column = None
    for line, found in zip(lines, gaps, strict=True):
        # Without a header, only a gap that lines up with another is more than a stray space.
        found = [gap for gap in found if headed or ends[gap.end()] > 1]
        body = numbering.end() if (numbering := _NUMBER.match(line)) else 0
        if wraps and column and abs(len(line) - len(line.lstrip()) - column) <= 3:
            steps[-1] += f" {line.strip()}"
        elif bar := re.compile(r"(?<=\S)(?: *\t\s*|\s+\|\s+)(?=\d{1,3}[.)])").search(line, body):
            steps.append(with_reason(line[: bar.start()], line[bar.end() :]))
        elif found:
            gap = max(found, key=lambda gap: (ends[gap.end()], len(gap[0])))
            steps.append(with_reason(line[: gap.start()], line[gap.end() :]))
            column = gap.end()
        else:
            steps.append(line.strip().removesuffix(" |").rstrip())
    return steps


def _gaps(line: str) -> list[re.Match[str]]:
    """The runs of spaces that stand between a statement and some words."""
    if "\t" in line.strip() or " | " in line or len(line) > 1000:
        return []
    return [
        gap for gap in _GAP.finditer(line) if _ASSERTS.search(line, 0, gap.start()) and _WORDS.search(line, gap.end())
    ]


def _by_number(lines: list[str]) -> list[str]:
    """A line between steps 2 and 3 is a part of step 2."""
    starts = [n for n, line in enumerate(lines) if _number(line)]
    if not starts or starts[0] or [_number(lines[n]) for n in starts] != list(range(1, len(starts) + 1)):
        return lines
    steps: list[str] = []
    for n, line in enumerate(lines):
        runs_on = bool(re.match(r"[=≈+]|\(?[a-z]{2}", line)) or not _ASSERTS.search(line)
        if _number(line) or (n > starts[-1] and not line.startswith(tuple("=≈+("))):
            steps.append(line)
        else:
            steps[-1] += f" {line}" if runs_on else f"; {line}"
    return steps


def _number(line: str) -> int | None:
    found = _NUMBER.match(line)
    return int(found[1] or found[2]) if found else None
