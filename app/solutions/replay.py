"""What another configuration would make of a solution."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import JsonValue

from prooftrail.config import Config
from prooftrail.domain.solution.machine import Solution, summary
from prooftrail.domain.solution.redecision import missing_findings, under
from prooftrail.engine import Recorded
from prooftrail.errors import InputError
from prooftrail.workflow import Change


def replay(solution: Solution, history: Sequence[Recorded], config: Config) -> Change | None:
    if solution.grade is None:
        return None
    needs = list(missing_findings(solution, config.rubric))
    folders = config.geometry.theorem_folders
    if folders and _digest(folders) != solution.submission.policy.theorem_library:
        needs.append("its steps were checked with another theorem library")
    before, after = _outcome(solution), _outcome(under(solution, config.rubric))
    return Change(before=before, after=after, needs=tuple(needs)) if before != after or needs else None


def _outcome(solution: Solution) -> dict[str, JsonValue]:
    statuses: list[JsonValue] = [step.verdict.status for step in solution.marked]
    return {"state": solution.phase, **summary(solution), "statuses": statuses}


def _digest(folders: tuple[Path, ...]) -> str:
    from prooftrail.adapters.geometry.library import Library

    try:
        return Library.load(folders).digest
    except (OSError, ValueError) as error:
        raise InputError(f"geometry.theorem_folders: {error}") from error
