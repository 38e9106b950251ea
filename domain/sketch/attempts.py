"""The loop's rules: which attempt is best, and when to stop."""

from collections.abc import Sequence
from typing import Literal

from prooftrail.domain.sketch.components import ProofSketch
from prooftrail.domain.sketch.policy import Refinement
from prooftrail.domain.sketch.scores import Scores
from prooftrail.domain.sketch.validation import Flaw, Validation
from prooftrail.engine.messages import Value

StopReason = Literal["threshold_met", "max_iterations", "no_improvement", "theorem_refuted"]


class Attempt(Value):
    iteration: int
    sketch: ProofSketch
    flaws: tuple[Flaw, ...]
    validation: Validation
    scores: Scores
    tokens: int


def best(attempts: Sequence[Attempt], threshold: float) -> Attempt:
    """The earliest of the highest."""
    return max(attempts, key=lambda a: (a.scores.reaches(threshold), a.scores.at(threshold).overall, a.scores.merit))


def stop_reason(attempts: Sequence[Attempt], refinement: Refinement) -> StopReason | None:
    if attempts[-1].scores.reaches(refinement.threshold):
        return "threshold_met"
    if len(attempts) >= refinement.max_iterations:
        return "max_iterations"
    since_best = len(attempts) - best(attempts, refinement.threshold).iteration
    return "no_improvement" if since_best >= refinement.fail_count else None


def first_stop(attempts: Sequence[Attempt], refinement: Refinement) -> tuple[int, StopReason] | None:
    """Where these attempts would have stopped under these settings; None if they would have gone on."""
    stops = ((n, stop_reason(attempts[:n], refinement)) for n in range(1, len(attempts) + 1))
    return next(((n, reason) for n, reason in stops if reason), None)
