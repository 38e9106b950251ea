"""An assignment as JSON. It leaves out the digests of the links."""

from typing import Any

from prooftrail.domain.assignment.state import Assignment


def report(assignment: Assignment) -> dict[str, Any]:
    roster = [{**pupil.model_dump(), "has_link": id in assignment.links} for id, pupil in assignment.roster.items()]
    return {**assignment.worksheet.model_dump(mode="json"), "roster": roster}
