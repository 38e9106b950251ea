"""What happens to a solution. Each verdict is stored beside the finding that it was decided from."""

from pydantic import Field

from prooftrail.domain.solution.findings import Coverage, Evidence, ProblemFinding, StepFinding
from prooftrail.domain.solution.points import Grade
from prooftrail.domain.solution.rubric import Policy
from prooftrail.domain.solution.rulings import Decisions, Meaning, Ruling, SetMark, Tick
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.verdicts import Status, Verdict
from prooftrail.engine.messages import Event


class Submitted(Event):
    event_name = "solution.submitted/1"
    revision: int
    problem: Problem
    steps: tuple[Step, ...]
    policy: Policy
    corrects: bool = Field(default=False, exclude_if=lambda corrects: not corrects)


class ProblemAccepted(Event):
    event_name = "solution.problem_accepted/1"
    finding: ProblemFinding


class ProblemRefused(Event):
    event_name = "solution.problem_refused/1"
    finding: ProblemFinding


class StepJudged(Event):
    finding: StepFinding
    verdict: Verdict


class StepVerified(StepJudged):
    event_name = "solution.step_verified/1"


class StepNoted(StepJudged):
    event_name = "solution.step_noted/1"


class StepUnjustified(StepJudged):
    event_name = "solution.step_unjustified/1"


class StepRefuted(StepJudged):
    event_name = "solution.step_refuted/1"


class StepCascaded(StepJudged):
    event_name = "solution.step_cascaded/1"


class StepUnclear(StepJudged):
    event_name = "solution.step_unclear/1"


class Graded(Event):
    event_name = "solution.graded/1"
    coverage: Coverage
    grade: Grade


class StepOverridden(Event):
    """A teacher's ruling, with every verdict and the grade as they stand after it."""

    event_name = "solution.step_overridden/1"
    ruling: Ruling
    evidence: Evidence
    verdicts: tuple[Verdict, ...]
    grade: Grade


class Marked(Event):
    """A teacher's ticks or their own mark, with the grade as it stands after that."""

    event_name = "solution.marked/1"
    ticks: tuple[Tick, ...] = ()
    mark: SetMark | None = None
    grade: Grade


class StepReworded(Event):
    """A new revision follows, in which the teacher's words are checked."""

    event_name = "solution.step_reworded/1"
    meaning: Meaning


class Undone(Event):
    """The latest decision is taken back. If it was a rewording, a new revision follows in place of a grade."""

    event_name = "solution.undone/1"
    by: str
    restored: Decisions
    verdicts: tuple[Verdict, ...] = ()
    grade: Grade | None = None


STEP_EVENTS: dict[Status, type[StepJudged]] = {
    "verified": StepVerified,
    "noted": StepNoted,
    "unjustified": StepUnjustified,
    "refuted": StepRefuted,
    "cascading_error": StepCascaded,
    "unclear": StepUnclear,
}
