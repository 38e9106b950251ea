"""A sketch as JSON: the best attempt, all the others, and how the scores went."""

from itertools import pairwise
from typing import Any

from prooftrail.domain.sketch.machine import summary
from prooftrail.domain.sketch.state import Sketch


def report(sketch: Sketch) -> dict[str, Any]:
    best, scores = sketch.best, [attempt.scores.overall for attempt in sketch.attempts]
    return {
        **summary(sketch),
        "theorem": sketch.submission.theorem.model_dump(mode="json"),
        "threshold": sketch.refinement.threshold,
        "scores": scores,
        "best_iteration": best.iteration if best else None,
        "best_sketch": best.sketch.model_dump(mode="json") if best else None,
        "attempts": [attempt.model_dump(mode="json") for attempt in sketch.attempts],
        "convergence": _convergence(scores, best.iteration) if best else None,
        "tokens_used": sum(each.tokens for each in (*sketch.attempts, sketch.draft) if each),
        "counterexample": sketch.counterexample,
        "evidence_kind": _evidence_kind(sketch),
        "independent_reviewers": sketch.independent,
        "blessed": sketch.blessing.model_dump(mode="json") if sketch.blessing else None,
        "root_cause": sketch.undermined.root_cause if sketch.undermined else None,
    }


def _evidence_kind(sketch: Sketch) -> str | None:
    if sketch.blessing:
        return "human"
    if sketch.counterexample:
        return "counterexample"
    return "model" if sketch.attempts else None


def _convergence(scores: list[float], best_iteration: int) -> dict[str, Any]:
    return {
        "improvement": round(max(scores) - scores[0], 2),
        "changes": [round(after - before, 2) for before, after in pairwise(scores)],
        "best_so_far": [max(scores[:n]) for n in range(1, len(scores) + 1)],
        "iterations_since_best": len(scores) - best_iteration,
    }
