"""A class's papers from a table with a row for each student, or a row for each step."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from prooftrail.errors import InputError, nearest
from prooftrail.inputs import headings
from prooftrail.inputs.documents import Document
from prooftrail.inputs.headings import ANSWER, ONE_STEP, STATEMENT, WHOLE_NUMBER, WORKING, role_of, words_of
from prooftrail.inputs.limits import MAX_COLUMNS, MAX_RECORDS, at_most
from prooftrail.inputs.matching import Matching, Source, question_about
from prooftrail.inputs.tables import HEADER_WITHIN, Dated, Row, Sheet, letter_of, read_sheets
from prooftrail.inputs.working import steps_of_text, with_reason
from prooftrail.inputs.writers import Naming, Writer, newest, time_columns, told_apart

_SUMMARIES = ("total", "totals", "sum", "average", "mean", "median")


class BadRow(InputError):
    """One student's work can't be read. The rest of the table is still good."""

    def __init__(self, message: str, id: str | None) -> None:
        super().__init__(message)
        self.id = id


class Script(NamedTuple):
    """What one pupil wrote, at one attempt."""

    place: str
    writer: Writer
    parts: dict[str, list[str]] | BadRow
    problem: str = ""
    attempts: int = 1


@dataclass(frozen=True)
class _Layout:
    width: int
    naming: Naming
    times: list[int]
    problem: int | None
    number: int | None
    work: list[tuple[int, int | None]]
    """Each column of statements, with its column of reasons."""
    parts: dict[int, str]
    """The part that each column of statements belongs to."""
    row_for_each_step: bool


def read_class_table(path: Path, encoding: str, matching: Matching | None = None) -> list[Document]:
    """Each paper as a solution's record."""
    matching = matching or Matching()
    asked = len(matching.open)
    scripts = scripts_in(str(path), read_sheets(path, fit_of, encoding), matching)
    if unsure := matching.open[asked:]:
        raise InputError(question_about(unsure, [""]))
    return [
        Document(place, parts)
        if isinstance(parts, BadRow)
        else Document(place, {"id": writer.id or None, "problem_id": problem or None, "steps": parts.get("", [])})
        for place, writer, parts, problem, _ in scripts
    ]


def scripts_in(name: str, sheets: Sequence[Sheet], matching: Matching) -> list[Script]:
    """A sheet without a header, such as one of instructions, is passed over."""
    at_most(MAX_RECORDS, sum(len(sheet.rows) for sheet in sheets), "rows", f"{name}:")
    headed = [(sheet, start) for sheet in sheets if (start := _header_of(sheet)) is not None] or [
        (sheet, n) for sheet in sheets for n, row in enumerate(sheet.rows[:1]) if _names_a_pupil(row.cells)
    ]
    if not headed:
        raise InputError(
            f"{name}: has no header row; it needs a column `student`, and `steps`, or `step 1`, `step 2`, …, "
            "or `statement` and `reason`, or one for each question"
        )
    return [script for sheet, start in headed for script in _scripts(sheet, start, matching)]


def is_class_header(cells: Sequence[str]) -> bool:
    roles = set(map(role_of, cells))
    return "who" in roles and bool(roles & {"work", "question"})


def fit_of(cells: Sequence[str]) -> int:
    """How much the row looks like a header."""
    return 2 * _headings(cells) + _names_a_pupil(cells)


def _names_a_pupil(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and "who" in map(role_of, cells)


def _headings(cells: Sequence[str]) -> int:
    roles = {role_of(cell) for cell in cells} - {None}
    # Any line of working looks like a question, so that counts only beside a pupil's column, which `Pupil 1` is not.
    if any(role_of(cell) == "who" and not any(map(str.isdecimal, cell)) for cell in cells):
        roles = {"work" if role == "question" else role for role in roles}
    elif "question" in roles and "timestamp" in map(words_of, cells):
        return 1
    roles -= {"question"}
    is_worded = any(words_of(cell) and role_of(cell) in roles for cell in cells)
    return len(roles) if "work" in roles and is_worded else 0


def _header_of(sheet: Sheet) -> int | None:
    top = [row.cells for row in sheet.rows[:HEADER_WITHIN]]
    # A title such as "Proof 3" has a heading's word too, so a row with two kinds of heading is preferred.
    sure = [n for n, cells in enumerate(top) if _headings(cells) > 1]
    likely = [n for n, cells in enumerate(top) if _headings(cells) and sum(bool(cell.strip()) for cell in cells) > 1]
    return next(iter(sure + likely), None)


def _scripts(sheet: Sheet, start: int, matching: Matching) -> Iterator[Script]:
    header = sheet.rows[start]
    rows = [row for row in sheet.rows[start + 1 :] if row.cells != header.cells and not _is_rule(row)]
    try:
        layout = _layout(sheet.place, header.cells, rows, matching)
    except InputError as error:
        raise InputError(f"{sheet.place}, row {header.n}: {error}") from error
    while rows and _sums_up(rows[-1], layout):
        rows.pop()
    for writer, problem, own, attempts in _newest(_by_student(rows, layout), layout):
        parts: dict[str, list[str]] | BadRow = {}
        try:
            if layout.naming.columns and not writer.id:
                raise InputError(f"row {own[0].n}: the student's cell is empty")
            parts = {
                label or _part_named(problem, matching, own[0]): _steps(_in_order(own, layout), layout, label)
                for label in dict.fromkeys(layout.parts.values())
            }
        except InputError as error:
            parts = BadRow(f"{sheet.place}, {error}", writer.id or None)
        yield Script(f"{sheet.place}, row {own[0].n}", writer, parts, problem, attempts)


def _part_named(cell: str, matching: Matching, row: Row) -> str:
    if "" in matching.goals:
        return ""
    if found := headings.label_in(cell, list(matching.goals)):
        return found[0]
    raise InputError(f"row {row.n}: there is no part {cell!r}; the parts are {', '.join(matching.goals)}")


def _steps(rows: list[Row], layout: _Layout, label: str) -> list[str]:
    own = replace(layout, work=[pair for pair in layout.work if layout.parts[pair[0]] == label])
    # Moodle writes a dash for a question that wasn't answered.
    return steps_of_text("\n".join(line for row in rows for line in _lines(row, own) if line != "-"))


def _is_rule(row: Row) -> bool:
    return not "".join(row.cells).strip("-–— \t\n")


def _sums_up(row: Row, layout: _Layout) -> bool:
    """A closing row such as `Total`, with nothing but figures, is no student."""
    label, *rest = (cell.strip() for cell in row.cells if cell.strip())
    named = label in (_cell(row, n) for n in (0, *layout.naming.columns))
    word = label.lower().removeprefix("class ").removeprefix("grand ").removeprefix("overall ").removesuffix(":")
    return named and word in _SUMMARIES and all(c.isdecimal() or c.isspace() or c in "-.,%" for c in "".join(rest))


def _layout(place: str, header: Sequence[str], rows: list[Row], matching: Matching) -> _Layout:
    at_most(MAX_COLUMNS, sum(map(bool, header)), "headings")
    filled = [[cell for row in rows if (cell := _cell(row, n))] for n in range(len(header))]
    roles = _roles(header, filled, list(matching.goals))
    words = ["" if role == "bookkeeping" else words_of(cell) for cell, role in zip(header, roles, strict=True)]

    def columns(role: str) -> list[int]:
        return [n for n, each in enumerate(roles) if each == role]

    # An anonymous form has an empty column `Name` of its own, before the one that its author added.
    naming = Naming([word if set(filled[n]) - {"anonymous"} else "" for n, word in enumerate(words)])
    naming = naming if naming.columns else Naming(words)
    who, problem = naming.columns, next(iter(columns("part") + columns("problem")), None)
    if not who and (others := [cell for n, cell in enumerate(header) if roles[n] is None and filled[n]]):
        raise InputError(f"no column says whose work it is; if {others[0]!r} does, call it `student`")
    if columns("part") and columns("work"):
        parts = dict.fromkeys(columns("work"), "")
    else:
        parts = _parts(place, header, roles, filled, matching)
    # The reasons for a question that is left out go with it.
    work, asked = sorted(parts), sorted({*parts, *columns("question")})
    reasons = [n for n in columns("reason") if next((m for m in reversed(asked) if m < n), None) in (None, *work)]
    if not who and len(work) > 1:
        raise InputError("no column says whose work it is; add one called `student`")
    pairs = _paired(header, work, reasons) if work else []
    number = next(iter(columns("number")), None) if len(work) == 1 else None
    # Under a heading such as `Working`, a row is one step only where single lines come in runs.
    names, times = [naming.of(row.cells) for row in rows], time_columns(words)
    is_export = bool(times) or any(roles[n] != "work" for n in work)
    runs = not is_export and any(above == below and above.id for above, below in pairwise(names))
    counts = number is not None and len(set(filled[number])) < len(filled[number])
    in_runs = (runs or counts or bool(reasons)) and not any("\n" in cell for n in work for cell in filled[n])
    by_step = len(work) == 1 and (words[work[0]] in ONE_STEP or in_runs or not who)
    return _Layout(len(header), naming, times, problem, number, pairs, parts, by_step)


def _roles(header: Sequence[str], filled: list[list[str]], labels: list[str]) -> list[str | None]:
    own, words = headings.bookkeeping(header), list(map(words_of, header))
    roles = ["bookkeeping" if n in own else role_of(cell) for n, cell in enumerate(header)]
    for n, cell in enumerate(header):
        if roles[n] == "bookkeeping":
            continue
        is_label = labels[1:] and (headings.label_in(cell, labels) or WHOLE_NUMBER.fullmatch(cell))
        if is_label or (words[n] in (*WORKING, "response") and header.count(cell) > 1):
            roles[n] = "question"
        elif labels[1:] and cell.strip().casefold() in ("part", "question", "problem"):
            roles[n] = "part" if any(headings.label_in(each, labels) for each in filled[n]) else None
        elif roles[n] is None and filled[n]:
            if meant := nearest(words[n], ("step", "steps", "statement", "reason", "solution"), cutoff=0.75):
                if abs(len(meant) - len(words[n])) < 2:
                    raise InputError(f"unknown column {cell!r}; did you mean {meant!r}?")
            elif not cell.strip() and n and roles[n - 1] == "work":
                roles[n] = "work"
        elif cell.strip().casefold() in ("step", "line", "step #") and _numbers_steps(filled[n], words):
            if roles.count("work") == 1 and "reason" in roles and filled[n]:
                raise InputError(f"the column {cell!r} only numbers the steps; add one called `statement`")
            roles[n] = "number" if roles.count("work") > 1 else "work"
    return roles


def _parts(
    place: str, header: Sequence[str], roles: list[str | None], filled: list[list[str]], matching: Matching
) -> dict[int, str]:
    """The columns that hold work, each with its part. There are none while the teacher has to be asked."""
    work = [n for n, role in enumerate(roles) if role == "work"]
    asked = [n for n, role in enumerate(roles) if role == "question"]
    tasks = [n for n in asked if not headings.is_opinion(header[n], filled[n])] or asked * (not work)
    # A form may ask for the working, and then for the answer.
    if work and all(words_of(header[n]) in ANSWER for n in work):
        if len(tasks) == 1:
            work = [*tasks, *work]
        else:
            tasks += [n for n, role in enumerate(roles) if not role and any(map(headings.is_mathematical, filled[n]))]
    groups: dict[Source, list[int]] = {}
    for n, role in enumerate(roles):
        group = work if n in work else [n]
        if n == group[0] and (role in ("work", "question") or (role is None and filled[n])):
            is_likely = n in work or n in tasks
            is_possible = is_likely or any(map(headings.is_mathematical, filled[n]))
            sample = next((cell for each in group for cell in filled[each]), "")
            groups[Source(place, letter_of(n), " ".join(header[n].split()), sample, is_likely, is_possible)] = group
    if not any(source.is_possible for source in groups):
        groups = {source._replace(is_possible=True, is_doubtful=True): group for source, group in groups.items()}
    if not groups:
        raise InputError("no column holds work; add one called `steps`")
    matches = matching.match(list(groups))
    if any(match.is_open for match in matches):
        return {}
    return {n: match.part for match in matches if match.part is not None for n in groups[match.source]}


def _numbers_steps(cells: list[str], words: list[str]) -> bool:
    """Beside a column of statements, a label such as `2a` or `n/a` doesn't make the numbers a student's work."""
    if all(map(WHOLE_NUMBER.fullmatch, cells)):
        return True
    labels = [any(map(str.isdecimal, cell)) for cell in cells]
    short = all(re.fullmatch(r"[\w .,/#!?()+-]{1,10}", cell) for cell in cells)
    return short and 2 * sum(labels) >= len(labels) and any(word in (*STATEMENT, *WORKING) for word in words)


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
    answers = [column for column in work if words_of(header[column]) in ANSWER and number(column) is None]
    work = [column for column in work if column not in answers]
    if None not in (numbers := set(map(number, work))) and len(numbers) == len(work):
        work = sorted(work, key=lambda column: number(column) or 0)
    return [(column, owners.get(column)) for column in work + answers]


def _by_student(rows: list[Row], layout: _Layout) -> list[tuple[Writer, str, list[Row]]]:
    papers: dict[object, tuple[Writer, str, list[Row]]] = {}
    writer, problem = Writer(""), ""
    for row, named in zip(rows, told_apart([layout.naming.of(row.cells) for row in rows]), strict=True):
        asked = _cell(row, layout.problem)
        # An empty cell, or a merged one, continues the paper above.
        continues = layout.row_for_each_step and (
            named.id in ("", writer.id) or (not named.number and named.id == writer.name)
        )
        writer, problem = (writer, asked or problem) if continues else (named, asked)
        if named.id or _has_work([row], layout):
            key = (writer.id, problem) if layout.row_for_each_step else row.n
            papers.setdefault(key, (writer, problem, []))[2].append(row)
    return list(papers.values())


def _has_work(rows: list[Row], layout: _Layout) -> bool:
    return any(_cell(row, n) not in ("", "-") for row in rows for pair in layout.work for n in pair)


def _newest(
    papers: list[tuple[Writer, str, list[Row]]], layout: _Layout
) -> Iterator[tuple[Writer, str, list[Row], int]]:
    """Where an export dates or numbers a pupil's attempts, only the newest one with work in it, and their count."""
    attempts: dict[object, list[tuple[Writer, str, list[Row]]]] = {}
    for n, paper in enumerate(papers):
        attempts.setdefault((paper[0].id, paper[1]) if paper[0].id and layout.times else n, []).append(paper)
    for own in attempts.values():
        worked = [paper for paper in own if _has_work(paper[2], layout)] or own[-1:]
        last = newest([[_cell(rows[0], n) for n in layout.times] for _, _, rows in worked]) if worked[1:] else 0
        if last is None:
            yield from ((*paper, 1) for paper in worked)
        else:
            yield *worked[last], len(own)


def _in_order(rows: list[Row], layout: _Layout) -> list[Row]:
    numbered: dict[int, Row] = {}
    for row in rows:
        if not (number := WHOLE_NUMBER.fullmatch(_cell(row, layout.number))):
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
