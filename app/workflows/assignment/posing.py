"""The questions as a pupil is given them: the teacher's own words and drawing, and nothing that was worked out.

A figure that is fitted to the givens could be measured for its answers, so a test never has one.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from prooftrail.domain.assignment.worksheet import Worksheet
from prooftrail.domain.solution.findings import ProblemFinding
from prooftrail.domain.solution.submission import Drawing, Problem
from prooftrail.inputs.worksheets import problems_of


class Posed(NamedTuple):
    label: str
    marks: int
    subject: str
    text: str
    givens: tuple[str, ...]
    goal: str
    figure: dict[str, Any] | None
    names: tuple[str, ...]
    """What the drawing calls its angles and lines."""


class PosedQuestion(NamedTuple):
    text: str
    givens: tuple[str, ...]
    parts: list[Posed]
    """Each has only the text and the givens that it adds, and a figure only where that changes."""


def posed(name: str, worksheet: Worksheet, found: Callable[[Problem], ProblemFinding]) -> list[PosedQuestion]:
    """`found` is asked only for a problem in CDL, which has to be put in school notation."""
    problems = {part.label: problem for part, problem in problems_of(name, worksheet)}
    questions = []
    for question in worksheet.questions:
        text = str(question.fields.get("text") or question.fields.get("problem_text_en") or "")
        whole = [_posed(each.label, each.marks, problems[each.label], found, worksheet) for each in question.parts]
        shared = () if question.parts[0].fields.get("givens") else whole[0].givens
        parts: list[Posed] = []
        for before, part in zip([None, *whole], whole, strict=False):
            own = tuple(given for given in part.givens if given not in (before.givens if before else shared))
            part = part._replace(text=part.text.removeprefix(text).strip(), givens=own)
            is_drawn = before and (before.figure, before.names) == (part.figure, part.names)
            parts.append(part._replace(figure=None, names=()) if is_drawn else part)
        questions.append(PosedQuestion(text, shared, parts))
    return questions


def _posed(
    label: str, marks: int, problem: Problem, found: Callable[[Problem], ProblemFinding], worksheet: Worksheet
) -> Posed:
    givens, goal = problem.givens, problem.goal
    figure, names = _as_drawn(problem.drawing) if problem.drawing else (None, ())
    if problem.text_cdl or problem.image_cdl or problem.goal_cdl or problem.construction_cdl:
        finding = found(problem)
        givens, goal = finding.givens, goal or finding.goal or ""
        if not figure and finding.figure and worksheet.mode == "practice":
            figure = finding.figure.model_dump(mode="json")
    return Posed(label, marks, problem.subject, problem.problem_text_en, givens, goal, figure, names)


def _as_drawn(drawing: Drawing) -> tuple[dict[str, Any], tuple[str, ...]]:
    # Imported here because reading the log needs no NumPy.
    from prooftrail.adapters.geometry.loading.drawing.sheet import Sheet
    from prooftrail.adapters.geometry.problem.lettering import shown

    sheet = Sheet(drawing)
    figure = {
        "points": {shown(name): (at.real, at.imag) for name, at in sheet.at.items()},
        "segments": [shown(ends) for ends in sheet.segments],
        "circles": {shown(disc.name): (disc.at.real, disc.at.imag, disc.radius) for disc in sheet.discs},
    }
    angles = (f"∠{name} is ∠{points}" for name, points in sheet.angles.items())
    return figure, tuple(map(shown, (*angles, *(f"{name} is the line {ends}" for name, ends in sheet.lines.items()))))
