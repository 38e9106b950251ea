"""A worksheet as the editor holds it, and as the editor sends it back."""

import re
from collections.abc import Collection
from typing import Any

from prooftrail.domain.assignment.events import WorksheetSet
from prooftrail.domain.assignment.state import Assignment
from prooftrail.domain.assignment.worksheet import Part, Pupil, Worksheet
from prooftrail.domain.solution.submission import Problem
from prooftrail.engine import Key, Log
from prooftrail.errors import InputError
from prooftrail.inputs import plain_json
from prooftrail.inputs.limits import MAX_PUPILS, at_most
from prooftrail.inputs.problems import problem_from
from prooftrail.inputs.worksheets import Setting, as_fields, given_worksheet, problems_of


def questions_of(worksheet: Worksheet) -> list[dict[str, Any]]:
    """A file may spell a drawing or a rule in several ways, and the editor knows one."""
    questions: list[dict[str, Any]] = as_fields(worksheet)["questions"]
    for question in questions:
        said = {key: question[key] for key in ("drawing", "reasons", "working") if question.get(key)}
        known = problem_from(said, "question", "question").model_dump(mode="json")
        question |= {key: known[key] for key in said if known.get(key)}
        if str(question.get("subject")).strip().lower() == "algebra":
            question["subject"] = "algebra"
    return questions


def labels_used(log: Log, key: Key[Assignment]) -> list[str]:
    """With those of removed parts, whose papers a new part must not inherit."""
    events = (each.event for each in log.history(key))
    return sorted({part.label for each in events if isinstance(each, WorksheetSet) for part in each.worksheet.parts()})


def typed_worksheet(text: str, roster: str, enrolled: Collection[Pupil]) -> Setting:
    fields = plain_json.load(text, "The worksheet")
    if not isinstance(fields, dict):
        raise InputError("The worksheet should be a mapping")
    lines = [line for line in roster.splitlines() if line.strip(" \t,;")]
    at_most(MAX_PUPILS, len(lines), "pupils", "The roster")
    # Without a number to tell them apart, a name that is listed already is that pupil.
    names = {pupil.name for pupil in enrolled}
    pupils = [each for each in map(_pupil, lines) if each["number"] or each["name"] not in names]
    # Our JSON reader keeps a decimal as text, and coordinates should be stored as numbers.
    questions = questions_of(given_worksheet(fields, "The worksheet").worksheet)
    return given_worksheet({**fields, "questions": questions, "roster": pupils}, "The worksheet")


def _pupil(line: str) -> dict[str, str]:
    """The cells may come in any order, and a name may have a comma in it."""
    cells = [cell.strip() for cell in re.split(r"[\t;,]", line) if cell.strip()]
    email = next((cell for cell in cells if "@" in cell), "")
    cells = [cell for cell in cells if cell != email]
    numbers = [cell for cell in cells if " " not in cell and any(map(str.isdigit, cell))]
    number = numbers[-1] if numbers and len(cells) > 1 else ""
    name = (" " if "\t" in line else ", ").join(cell for cell in cells if cell != number)
    return {"name": name or email or number, "number": number, "email": email}


def typed_parts(question: str) -> list[tuple[Part, Problem]]:
    """Their problems have one id, so that a change of label needs no new search."""
    worksheet = given_worksheet({"questions": [plain_json.load(question, "The question")]}).worksheet
    return [(part, each.model_copy(update={"problem_id": "preview"})) for part, each in problems_of("", worksheet)]


def roster_in_words(assignment: Assignment) -> str:
    names = [pupil.name for pupil in assignment.roster.values() if not pupil.is_withdrawn]
    return f"On the roster ({len(names)}): {'; '.join(names)}" if names else ""
