"""Where a run would have stopped under another threshold, limit or `fail_count`."""

from collections.abc import Sequence

from pydantic import JsonValue

from prooftrail.config import Config
from prooftrail.domain.sketch.attempts import StopReason, best, first_stop
from prooftrail.domain.sketch.policy import Refinement
from prooftrail.domain.sketch.state import ENDINGS, Sketch
from prooftrail.engine import Recorded
from prooftrail.runtime.workflow import Change

_STOPPING = {"threshold", "max_iterations", "fail_count"}


def replay(sketch: Sketch, history: Sequence[Recorded], config: Config) -> Change | None:
    if not sketch.attempts or sketch.stopped_reason is None:
        return None
    other, made = config.sketch.refinement, len(sketch.attempts)
    iterations, reason = first_stop(sketch.attempts, other) or (made, None)
    needs = [] if reason else [f"iteration {made + 1} would be drafted, and never was"]
    if other.model_dump(exclude=_STOPPING) != sketch.refinement.model_dump(exclude=_STOPPING):
        needs.append("its drafts were made with other focuses or feedback")
    before = _outcome(sketch, made, sketch.stopped_reason, sketch.refinement)
    after = _outcome(sketch, iterations, reason, other)
    return Change(before=before, after=after, needs=tuple(needs)) if before != after or needs else None


def _outcome(sketch: Sketch, iterations: int, reason: StopReason | None, rules: Refinement) -> dict[str, JsonValue]:
    leader = best(sketch.attempts[:iterations], rules.threshold)
    return {
        "state": ENDINGS[reason] if reason else "refining",
        "total_iterations": iterations,
        "stopped_reason": reason,
        "best_iteration": leader.iteration,
        "best_score": leader.scores.at(rules.threshold).overall,
    }
