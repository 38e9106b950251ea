"""What another configuration would make of a solution."""

from collections.abc import Sequence

from pydantic import JsonValue

from prooftrail.config import Config
from prooftrail.domain.solution.machine import summary
from prooftrail.domain.solution.redecision import missing_findings, under
from prooftrail.domain.solution.state import Solution
from prooftrail.engine import Recorded
from prooftrail.inputs.theorem_folders import theorem_library
from prooftrail.runtime.workflow import Change


def replay(solution: Solution, history: Sequence[Recorded], config: Config) -> Change | None:
    if solution.grade is None:
        return None
    needs = list(missing_findings(solution, config.rubric))
    folders = config.geometry.theorem_folders
    if folders and theorem_library(folders).digest != solution.submission.policy.theorem_library:
        needs.append("its steps were checked with another theorem library")
    before, after = _outcome(solution), _outcome(under(solution, config.rubric))
    return Change(before=before, after=after, needs=tuple(needs)) if before != after or needs else None


def _outcome(solution: Solution) -> dict[str, JsonValue]:
    statuses: list[JsonValue] = [step.verdict.status for step in solution.marked]
    figures = {name: value for name, value in summary(solution).items() if name != "why_provisional"}
    return {"state": solution.phase, **figures, "statuses": statuses}
