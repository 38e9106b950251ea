"""An assignment, under the visitor's rights."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import HTTPException, Query

from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.errors import InputError
from prooftrail.web.access import Visitor
from prooftrail.web.operations import Operations
from prooftrail.workflows.assignment.assigning import Work

Named = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]


def marks_for(who: Visitor, ops: Operations, name: str) -> dict[str, Any]:
    """Without the pupils who have a paper that the visitor may not read."""
    assigning = ops.trail.assigning
    try:
        marks = assigning.marks(name) if who.may("read", assigning.key(name)) else None
    except InputError:
        marks = None
    if marks is None:
        raise HTTPException(404, "There is no such assignment.")

    def is_readable(row: dict[str, Any]) -> bool:
        return all(who.may("read", SOLUTION.key(part["collection"], row["id"])) for part in marks["parts"])

    if who.access.authorize is None:
        return marks
    return marks | {rows: list(filter(is_readable, marks[rows])) for rows in ("pupils", "withdrawn")}


def marks_to_change(who: Visitor, ops: Operations, name: str) -> dict[str, Any]:
    marks = marks_for(who, ops, name)
    who.must("override", ops.trail.assigning.key(name))
    return marks


def must_hand_in(who: Visitor, marks: dict[str, Any], works: Sequence[Work]) -> None:
    """`read` too, since a preview shows what would be replaced."""
    collections = {part["label"]: part["collection"] for part in marks["parts"]}
    for work in works if who.access.authorize else ():
        for key in (SOLUTION.key(collections[label], work.pupil.id) for label in work.parts if label in collections):
            who.must("read", key)
            who.must("submit", key)


def settled_marks(who: Visitor, ops: Operations, name: str) -> dict[str, Any]:
    """Parts are graded one after another, so meanwhile a total would look final and be too low."""
    is_grading = ops.intake.progress(name).pupils
    marks = marks_for(who, ops, name)
    if is_grading:
        raise HTTPException(409, "Work is still being graded. Download the marks when that is done.")
    return marks
