"""What can be asked of a solution, and the slow work that it asks for."""

from prooftrail.domain.solution.findings import Coverage, ProblemFinding, StepFinding
from prooftrail.domain.solution.rubric import Points, Policy
from prooftrail.domain.solution.rulings import Meaning, Ruling
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine.messages import Command, Effect


class Submit(Command):
    trigger = "submit"
    problem: Problem
    steps: tuple[Step, ...]
    policy: Policy
    again: bool = False
    """Check it even if nothing has changed."""
    corrects: bool = False
    """A person puts it in place of what is stored, so an old file must not bring that back."""


class RecordProblem(Command):
    trigger = "record_problem"
    finding: ProblemFinding


class RecordStep(Command):
    trigger = "record_step"
    finding: StepFinding


class RecordCoverage(Command):
    trigger = "record_coverage"
    coverage: Coverage


class Override(Command):
    trigger = "override"
    ruling: Ruling


class Mark(Command):
    """Tick milestones, which are numbered from 1, or set the points."""

    trigger = "mark"
    by: str
    reason: str
    earned: tuple[int, ...] = ()
    unearned: tuple[int, ...] = ()
    points: Points | None = None


class Reword(Command):
    trigger = "reword"
    meaning: Meaning
    policy: Policy


class Undo(Command):
    """Take back the latest ruling, ticks, mark or rewording that still stands."""

    trigger = "undo"
    by: str
    policy: Policy


class CheckSolution(Effect):
    problem: Problem
    steps: tuple[Step, ...]
    max_skipped: int
    restate: bool = False
