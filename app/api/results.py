"""What the API hands back."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.reviews import Review
from prooftrail.domain.insight.state import Insight
from prooftrail.domain.insight.verification import VerificationResult
from prooftrail.domain.sketch.attempts import Attempt
from prooftrail.domain.sketch.components import ProofSketch
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.state import Sketch
from prooftrail.domain.solution.findings import Evidence, Restatement
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.milestones import Credit
from prooftrail.domain.solution.rubric import ErrorType
from prooftrail.domain.solution.rulings import SetMark
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.verdicts import Status
from prooftrail.engine import Aggregate, Key, Recorded


class _Result(BaseModel):
    # Built from the JSON report, which may grow fields that the API doesn't promise.
    model_config = ConfigDict(frozen=True, extra="ignore")


class Rewording(_Result):
    text: str
    by: str


class GradedStep(_Result):
    n: int
    text: str
    status: Status
    reason: str
    error_type: ErrorType | None
    root_cause: int | None
    evidence: Evidence | None
    deducted_points: int = 0
    restatement: Restatement | None = None
    provisional: bool = False
    """It is unclear, or rests on a model's reading of the steps in `awaits`."""
    awaits: tuple[int, ...] = ()
    read_as: str | None = None
    """How it was read: its claims in school notation, or such words as "a remark"."""
    stopped_at: str | None = None
    """The words that couldn't be read."""
    supposing: tuple[int, ...] = ()
    """The steps whose suppositions it stands under. Its status holds only there."""
    meaning: Rewording | None = None
    """A teacher's words, which were checked in place of the student's."""


class GradedMilestone(Credit):
    """A row of the table of milestones."""

    n: int
    """Its number, for `mark`."""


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
    milestones: tuple[GradedMilestone, ...] = ()
    doubts: tuple[str, ...] = ()
    """What a teacher has to settle about the milestones."""
    why_provisional: str | None = None
    """The steps that await a ruling, and the doubts."""
    covers: float | None = None
    """The share of the way that a ruling gave, in place of the milestones."""
    set_mark: SetMark | None = None

    @property
    def key(self) -> Key[Solution]:
        return SOLUTION.key(self.collection, self.id)


def graded(report: dict[str, Any]) -> Graded:
    lost = Counter[str]()
    for deduction in report["deductions"]:
        lost[deduction["deduction_step"]] += deduction["deducted_points"]
    steps = [{**step, "deducted_points": lost[f"step {step['n']}"]} for step in report["steps"]]
    return Graded.model_validate({**report, "steps": steps})


class Reviewed(_Result):
    """An insight's result. `load(key).state` has the whole review."""

    id: str
    collection: str
    version: int
    revision: int
    state: str
    paused: str | None
    text: str
    """With any rewrite that the panel adopted."""
    reason: str | None
    disputed: bool
    independent: bool
    root_cause: str | None
    """The retracted or refuted insight that undermined it."""
    math_verification: VerificationResult | None
    """None until the exact checkers have run."""
    reviews: tuple[Review, ...]
    """The panel's latest votes."""

    @property
    def key(self) -> Key[Insight]:
        return INSIGHT.key(self.collection, self.id)


def reviewed(insight: Aggregate[Insight]) -> Reviewed:
    state = insight.state
    conclusion = None if state.undermined else state.conclusion
    vote = state.deliberation or (state.rounds[-1] if state.rounds else None)
    return Reviewed(
        id=insight.key.id,
        collection=insight.key.collection,
        version=insight.version,
        revision=state.proposal.revision,
        state=state.phase,
        paused=insight.paused,
        text=state.text,
        reason=conclusion.reason if conclusion else None,
        disputed=bool(state.conclusion and state.conclusion.disputed),
        independent=state.independent,
        root_cause=state.undermined.root_cause if state.undermined else None,
        math_verification=None if state.exact is None else state.verification,
        reviews=vote.reviews if vote else (),
    )


class Sketched(_Result):
    """A run's result. `accepted` means that models reviewed the sketch, not that it is proved."""

    id: str
    collection: str
    version: int
    revision: int
    state: str
    paused: str | None
    best_sketch: ProofSketch | None
    best_score: float | None
    scores: tuple[float, ...]
    attempts: tuple[Attempt, ...]
    total_iterations: int
    stopped_reason: str | None
    convergence: dict[str, Any] | None
    tokens_used: int
    counterexample: str | None
    independent_reviewers: bool
    root_cause: str | None

    @property
    def key(self) -> Key[Sketch]:
        return SKETCH.key(self.collection, self.id)


@dataclass(frozen=True)
class Decided:
    """Where a person's decision left an aggregate of any kind."""

    key: Key[Any]
    state: str
    version: int
    paused: str | None
    affected: tuple[Key[Any], ...]
    """The others that it changed, such as those that a retraction undermined."""


@dataclass(frozen=True)
class Notice:
    """An event with its aggregate and its place in the whole log."""

    position: int
    key: Key[Any]
    recorded: Recorded
