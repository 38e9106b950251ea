"""A class's papers from a table with a row for each student, or a row for each step."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from prooftrail.errors import InputError, nearest
from prooftrail.inputs.documents import Document
from prooftrail.inputs.limits import MAX_COLUMNS, MAX_RECORDS, at_most
from prooftrail.inputs.tables import HEADER_WITHIN, Dated, Row, Sheet, read_sheets
from prooftrail.inputs.working import steps_of_text, with_reason

# Where several columns say who wrote the work, the earliest here is the id.
_WHO = (
    *("student id", "id", "student number", "student no", "student", "pupil", "learner", "candidate"),
    *("student name", "full name", "name", "your name", "username", "email", "email address"),
)
_FIRST_NAME, _LAST_NAME = ("first name", "given name", "forename"), ("last name", "surname", "family name")
_STATEMENT = ("statement", "statements", "claim")
_ONE_STEP = ("step", "line", *_STATEMENT)
_WORKING, _ANSWER = ("steps", "solution", "working", "work", "proof"), ("answer", "final answer")
_ALL_STEPS = (*_WORKING, *_ANSWER, "response", "text")
_ROLES = {
    **dict.fromkeys(_WHO + _FIRST_NAME + _LAST_NAME, "who"),
    **dict.fromkeys(_ONE_STEP + _ALL_STEPS, "work"),
    **dict.fromkeys(("reason", "reasons", "justification"), "reason"),
    **dict.fromkeys(("step number", "step no", "line number", "n", "no"), "number"),
    **dict.fromkeys(("problem id", "problem"), "problem"),
}
# A form's export heads a column with the question that was asked.
_ASKS_FOR_WORK = re.compile(r"\b(?:your|the|student s?) ?(?:proof|solution|working|work|steps)\b")
_SUMMARIES = ("total", "totals", "sum", "average", "mean", "median")
_WHOLE_NUMBER = re.compile(r"\s*(\d{1,4})(?:[.)]|[.,]0)?\s*")


class BadRow(InputError):
    """One student's work can't be read. The rest of the table is still good."""

    def __init__(self, message: str, id: str | None) -> None:
        super().__init__(message)
        self.id = id


@dataclass(frozen=True)
class _Layout:
    width: int
    who: list[int]
    problem: int | None
    number: int | None
    work: list[tuple[int, int | None]]
    """Each column of statements, with its column of reasons."""
    row_for_each_step: bool


def read_class_table(path: Path, encoding: str) -> list[Document]:
    """Each paper as a solution's record. A sheet without a header, such as one of instructions, is passed over."""
    sheets = read_sheets(path, _headings, encoding)
    at_most(MAX_RECORDS, sum(len(sheet.rows) for sheet in sheets), "rows", f"{path}:")
    headed = [(sheet, start) for sheet in sheets if (start := _header_of(sheet)) is not None]
    if not headed:
        raise InputError(
            f"{path}: has no header row; it needs a column `student`, and `steps`, or `step 1`, `step 2`, …, "
            "or `statement` and `reason`"
        )
    return [document for sheet, start in headed for document in _papers(sheet, start)]


def is_class_header(cells: Sequence[str]) -> bool:
    return {"who", "work"} <= set(map(_role, cells))


def _words(cell: str) -> str:
    """`Step_2`, `STEP 2:` and `step2` are all "step"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\(.*?\)", "", cell[:200]))
    return " ".join(re.findall(r"[^\W\d_]+", spaced.casefold())).replace("e mail", "email").replace("studentid", "id")


def _role(cell: str) -> str | None:
    words = _words(cell)
    if cell.strip() == "#":
        return "number"
    if words in _ROLES:
        return _ROLES[words]
    return "work" if _WHOLE_NUMBER.fullmatch(cell) or _ASKS_FOR_WORK.search(words) else None


def _headings(cells: Sequence[str]) -> int:
    roles = {_role(cell) for cell in cells} - {None}
    return len(roles) if "work" in roles and any(_words(cell) and _role(cell) for cell in cells) else 0


def _header_of(sheet: Sheet) -> int | None:
    top = [row.cells for row in sheet.rows[:HEADER_WITHIN]]
    # A title such as "Proof 3" has a heading's word too, so a row with two kinds of heading is preferred.
    sure = [n for n, cells in enumerate(top) if _headings(cells) > 1]
    likely = [n for n, cells in enumerate(top) if _headings(cells) and sum(bool(cell.strip()) for cell in cells) > 1]
    return next(iter(sure + likely), None)


def _papers(sheet: Sheet, start: int) -> Iterator[Document]:
    header = sheet.rows[start]
    rows = [row for row in sheet.rows[start + 1 :] if row.cells != header.cells and not _is_rule(row)]
    try:
        layout = _layout(header.cells, rows)
    except InputError as error:
        raise InputError(f"{sheet.place}, row {header.n}: {error}") from error
    while rows and _sums_up(rows[-1], layout):
        rows.pop()
    for id, problem, own in _by_student(rows, layout):
        place = f"{sheet.place}, row {own[0].n}"
        try:
            if layout.who and not id:
                raise InputError(f"row {own[0].n}: the student's cell is empty")
            steps = steps_of_text("\n".join(line for row in _in_order(own, layout) for line in _lines(row, layout)))
            yield Document(place, {"id": id or None, "problem_id": problem or None, "steps": steps})
        except InputError as error:
            yield Document(place, BadRow(f"{sheet.place}, {error}", id or None))


def _is_rule(row: Row) -> bool:
    return not "".join(row.cells).strip("-–— \t\n")


def _sums_up(row: Row, layout: _Layout) -> bool:
    """A closing row such as `Total`, with nothing but figures, is no student."""
    label, *rest = (cell.strip() for cell in row.cells if cell.strip())
    named = label in (_cell(row, n) for n in (0, *layout.who))
    word = label.lower().removeprefix("class ").removeprefix("grand ").removesuffix(":")
    return named and word in _SUMMARIES and all(c.isdecimal() or c.isspace() or c in "-.,%" for c in "".join(rest))


def _layout(header: Sequence[str], rows: list[Row]) -> _Layout:
    at_most(MAX_COLUMNS, sum(map(bool, header)), "headings")
    words, roles = list(map(_words, header)), list(map(_role, header))
    filled = [[cell for row in rows if (cell := _cell(row, n))] for n in range(len(header))]
    for n, cell in enumerate(header):
        if roles[n] is None and filled[n]:
            if meant := nearest(words[n], ("step", "steps", "statement", "reason", "solution"), cutoff=0.75):
                if abs(len(meant) - len(words[n])) < 2:
                    raise InputError(f"unknown column {cell!r}; did you mean {meant!r}?")
            elif not cell.strip() and n and roles[n - 1] == "work":
                roles[n] = "work"
        elif cell.strip().casefold() in ("step", "line", "step #") and _numbers_steps(filled[n], words):
            if roles.count("work") == 1 and "reason" in roles and filled[n]:
                raise InputError(f"the column {cell!r} only numbers the steps; add one called `statement`")
            roles[n] = "number" if roles.count("work") > 1 else "work"

    def columns(role: str) -> list[int]:
        return [n for n, each in enumerate(roles) if each == role]

    who, work, reasons = _who(words), columns("work"), columns("reason")
    if not who and (others := [cell for n, cell in enumerate(header) if roles[n] in (None, "who") and filled[n]]):
        raise InputError(f"no column says whose work it is; if {others[0]!r} does, call it `student`")
    if not who and len(work) > 1:
        raise InputError("no column says whose work it is; add one called `student`")
    pairs = _paired(header, work, reasons)
    number = next(iter(columns("number")), None) if len(work) == 1 else None
    # Under a heading such as `Working`, a row is one step only where single lines come in runs.
    names = [[_cell(row, n) for n in who] for row in rows]
    runs = any(above == below and any(above) for above, below in pairwise(names))
    counts = number is not None and len(set(filled[number])) < len(filled[number])
    in_runs = (runs or counts or bool(reasons)) and not any("\n" in cell for cell in filled[work[0]])
    by_step = len(work) == 1 and (words[work[0]] in _ONE_STEP or in_runs or not who)
    return _Layout(len(header), who, next(iter(columns("problem")), None), number, pairs, by_step)


def _numbers_steps(cells: list[str], words: list[str]) -> bool:
    """Beside a column of statements, a label such as `2a` or `n/a` doesn't make the numbers a student's work."""
    if all(map(_WHOLE_NUMBER.fullmatch, cells)):
        return True
    labels = [any(map(str.isdecimal, cell)) for cell in cells]
    short = all(re.fullmatch(r"[\w .,/#!?()+-]{1,10}", cell) for cell in cells)
    return short and 2 * sum(labels) >= len(labels) and any(word in (*_STATEMENT, *_WORKING) for word in words)


def _who(words: list[str]) -> list[int]:
    parts = [n for names in (_FIRST_NAME, _LAST_NAME) for n, word in enumerate(words) if word in names]
    whole = [words.index(word) for word in _WHO if word in words]
    if parts and (not whole or _WHO.index(words[whole[0]]) > _WHO.index("full name")):
        return [words.index("name"), *parts] if "name" in words else parts
    return whole[:1]


def _paired(header: Sequence[str], work: list[int], reasons: list[int]) -> list[tuple[int, int | None]]:
    """`Reason 2` goes with `Step 2` wherever it stands. One without a number goes with the column before it."""

    def number(column: int) -> int | None:
        return int(found[0]) if (found := re.search(r"\d{1,4}", header[column])) else None

    by_number = {number(column): column for column in work}
    owners: dict[int, int] = {}
    for reason in reasons:
        before = max((column for column in work if column < reason), default=work[0])
        owner = before if number(reason) is None else by_number.get(number(reason), before)
        if owners.setdefault(owner, reason) != reason:
            raise InputError(f"the column {header[reason]!r} has no column of statements")
    # The answer ends the working, wherever its column stands.
    answers = [column for column in work if _words(header[column]) in _ANSWER and number(column) is None]
    work = [column for column in work if column not in answers]
    if None not in (numbers := set(map(number, work))) and len(numbers) == len(work):
        work = sorted(work, key=lambda column: number(column) or 0)
    return [(column, owners.get(column)) for column in work + answers]


def _by_student(rows: list[Row], layout: _Layout) -> list[tuple[str, str, list[Row]]]:
    papers: dict[object, tuple[str, str, list[Row]]] = {}
    id = problem = ""
    for row in rows:
        named, asked = " ".join(" ".join(_cell(row, n) for n in layout.who).split()), _cell(row, layout.problem)
        # An empty cell, or a merged one, continues the paper above.
        continues = layout.row_for_each_step and named in ("", id)
        id, problem = (id, asked or problem) if continues else (named, asked)
        if named or any(_cell(row, n) for pair in layout.work for n in pair):
            papers.setdefault((id, problem) if layout.row_for_each_step else row.n, (id, problem, []))[2].append(row)
    return list(papers.values())


def _in_order(rows: list[Row], layout: _Layout) -> list[Row]:
    numbered: dict[int, Row] = {}
    for row in rows:
        if not (number := _WHOLE_NUMBER.fullmatch(_cell(row, layout.number))):
            return rows
        if (first := numbered.setdefault(int(number[1]), row)) is not row:
            raise InputError(f"row {row.n}: this student has a step {number[1]} in row {first.n} too")
    return [numbered[number] for number in sorted(numbered)]


def _lines(row: Row, layout: _Layout) -> Iterator[str]:
    if any(map(str.strip, row.cells[layout.width :])):
        raise InputError(f"row {row.n}: has more cells than the header; put a cell that holds commas in quotes")
    for statements, reasons in layout.work:
        if statements < len(row.cells) and isinstance(row.cells[statements], Dated):
            raise InputError(f"row {row.n}: the spreadsheet turned a step into a date or time; format it as text")
        left, right = _cell(row, statements).split("\n"), _cell(row, reasons)
        if not right or reasons is None:
            yield from left
        elif len(left) == 1:
            yield with_reason(left[0], " ".join(right.split()))
        else:
            # An empty line stands for a step without a reason, so the first ones count too.
            left, lines = (row.cells[n].rstrip(" \t").split("\n") for n in (statements, reasons))
            if len(left) != len(lines):
                left, lines = ([line for line in cell if line.strip()] for cell in (left, lines))
            if len(left) != len(lines):
                raise InputError(f"row {row.n}: {len(left)} statements can't be paired with {len(lines)} reasons")
            yield from map(with_reason, left, lines)


def _cell(row: Row, column: int | None) -> str:
    return row.cells[column].strip() if column is not None and column < len(row.cells) else ""
