"""Where a collection of papers stands in an assignment, and so what its pupils are called."""

from typing import NamedTuple

from prooftrail.domain.assignment.machine import ASSIGNMENT
from prooftrail.domain.assignment.state import Assignment
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.engine import Key
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.assignment.assigning import COLLECTION


class Place(NamedTuple):
    name: str
    label: str
    assignment: Assignment

    @property
    def key(self) -> Key[Assignment]:
        return ASSIGNMENT.key(COLLECTION, self.name)

    @property
    def is_carried_on(self) -> bool:
        """A later part may use this one's result."""
        return any(self.label in part.uses for part in self.assignment.worksheet.parts())

    def pupil(self, id: str) -> Pupil:
        return self.assignment.roster.get(id) or Pupil(id=id, name=id)


def place_of(runtime: Runtime, collection: str) -> Place:
    """One that belongs to no assignment stands alone, with an empty roster."""
    if runtime.workflows[ASSIGNMENT.kind].machine is ASSIGNMENT:
        cuts = ((collection[:at], collection[at + 1 :]) for at, sign in enumerate(collection) if sign == "/")
        for name, label in (*cuts, (collection, "")):
            assignment = runtime.log.load(ASSIGNMENT.key(COLLECTION, name)).state
            if any(part.label == label for part in assignment.worksheet.parts()):
                return Place(name, label, assignment)
    return Place(collection, "", Assignment())


def why_closed(runtime: Runtime, collection: str) -> str | None:
    """Only its assignment knows a part's problem, what is carried into it, and which parts must follow."""
    if "/" not in collection or not (place := place_of(runtime, collection)).label:
        return None
    return (
        f"{collection} is part {place.label} of the assignment {place.name}; "
        "hand the work in there, with `prooftrail collect`, `hand_in` or /api/assignments/work"
    )
