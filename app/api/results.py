"""What the API hands back."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from prooftrail.domain.solution.findings import Evidence
from prooftrail.domain.solution.machine import SOLUTION, Solution
from prooftrail.domain.solution.rubric import ErrorType
from prooftrail.domain.solution.verdicts import Status
from prooftrail.engine import Key, Recorded


class _Result(BaseModel):
    # Built from the JSON report, which may grow fields that the API doesn't promise.
    model_config = ConfigDict(frozen=True, extra="ignore")


class GradedStep(_Result):
    n: int
    text: str
    status: Status
    reason: str
    error_type: ErrorType | None
    root_cause: int | None
    evidence: Evidence | None
    deducted_points: int = 0


class Graded(_Result):
    """A solution's result. The fields that `grade --json` also has mean the same there."""

    id: str
    collection: str
    version: int
    revision: int
    state: str
    paused: str | None
    """Why the checking stopped. There are then no points until it is resumed."""
    error: str | None = None
    """Why the problem was refused."""
    total_points: int | None
    points_range: tuple[int, int] | None
    goal_reached: bool
    needs_review: bool
    first_error: int | None
    hint: str | None
    warnings: tuple[str, ...]
    steps: tuple[GradedStep, ...]

    @property
    def key(self) -> Key[Solution]:
        return SOLUTION.key(self.collection, self.id)


def graded(report: dict[str, Any]) -> Graded:
    lost = Counter[str]()
    for deduction in report["deductions"]:
        lost[deduction["deduction_step"]] += deduction["deducted_points"]
    steps = [{**step, "deducted_points": lost[f"step {step['n']}"]} for step in report["steps"]]
    return Graded.model_validate({**report, "steps": steps})


@dataclass(frozen=True)
class Notice:
    """An event with its aggregate and its place in the whole log."""

    position: int
    key: Key[Any]
    recorded: Recorded
