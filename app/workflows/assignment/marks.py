"""An assignment's table of marks, from the catalogue alone."""

from collections.abc import Mapping
from typing import Any

from prooftrail.domain.assignment.state import Assignment
from prooftrail.domain.assignment.worksheet import Part, Pupil, collection_of
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.engine import Entry, Reader


def marks_of(log: Reader, name: str, assignment: Assignment) -> dict[str, Any]:
    """A pupil who has a paper is in it, though the roster may lack them."""
    parts = list(assignment.worksheet.parts())
    papers = {
        part.label: {
            each.key.id: each for each in log.entries(kind=SOLUTION.kind, collection=collection_of(name, part.label))
        }
        for part in parts
    }
    unlisted = {id: Pupil(id=id, name=id) for each in papers.values() for id in each if id not in assignment.roster}
    rows = [
        _row(pupil, [_cell(part, papers[part.label].get(id)) for part in parts], has_link=id in assignment.links)
        for id, pupil in (assignment.roster | unlisted).items()
    ]
    return {
        "name": name,
        "title": assignment.worksheet.title or name,
        "state": assignment.phase,
        "mode": assignment.worksheet.mode,
        "out_of": sum(part.marks for part in parts),
        "parts": [{"label": p.label, "out_of": p.marks, "collection": collection_of(name, p.label)} for p in parts],
        "pupils": [row for row in rows if not row["is_withdrawn"]],
        "withdrawn": [row for row in rows if row["is_withdrawn"]],
    }


def pupil_of(row: Mapping[str, Any]) -> Pupil:
    return Pupil(**{field: row[field] for field in Pupil.model_fields})


def with_work(marks: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The rows of those who have handed in something."""
    return [row for row in marks["pupils"] if any(cell["state"] != "missing" for cell in row["parts"])]


def scaled(points: int, out_of: int) -> float:
    """Points are whole, so 33 of them stand for 1 mark of 3, and not for 0.99."""
    exact = out_of * points / 100
    plain = (float(round(exact)), round(2 * exact) / 2)
    return next((each for each in plain if abs(100 * each - out_of * points) <= out_of / 2), round(exact, 2))


def _cell(part: Part, paper: Entry | None) -> dict[str, Any]:
    points = paper.summary.get("total_points") if paper else None
    return {
        "label": part.label,
        "state": "missing" if not paper else "paused" if paper.paused is not None else paper.state,
        "points": points,
        "marks": scaled(points, part.marks) if isinstance(points, int) else None,
    }


def _row(pupil: Pupil, cells: list[dict[str, Any]], *, has_link: bool) -> dict[str, Any]:
    marks = [cell["marks"] for cell in cells if cell["marks"] is not None]
    return {
        **pupil.model_dump(),
        "has_link": has_link,
        "parts": cells,
        "total": round(sum(marks), 2) if marks else None,
        "needs_review": any(cell["state"] not in ("graded", "missing") for cell in cells),
    }
