"""The refinement loop as a DSPy module. It follows the same rules as a recorded run."""

from collections.abc import Sequence

import dspy

from prooftrail.adapters.sketcher.pipeline import AgentSketchPipeline
from prooftrail.domain.sketch import feedback
from prooftrail.domain.sketch.attempts import Attempt, best, stop_reason
from prooftrail.domain.sketch.components import Result, Theorem
from prooftrail.domain.sketch.policy import FeedbackConfig, Refinement

_DEFAULT = Refinement()


class ManualRefineSketchPipeline(dspy.Module):  # type: ignore[misc]
    """Up to `N` iterations, each revising the best so far. It uses DSPy's own LM and records nothing."""

    def __init__(
        self,
        pipeline: AgentSketchPipeline | None = None,
        N: int = _DEFAULT.max_iterations,
        threshold: float = _DEFAULT.threshold,
        *,
        fail_count: int = _DEFAULT.fail_count,
        enable_iteration_feedback: bool = True,
        feedback_config: FeedbackConfig = _DEFAULT.feedback,
    ) -> None:
        super().__init__()
        self.pipeline = pipeline or AgentSketchPipeline()
        self.refinement = Refinement(
            max_iterations=N,
            threshold=threshold,
            fail_count=fail_count,
            enable_iteration_feedback=enable_iteration_feedback,
            feedback=feedback_config,
        )

    def forward(self, theorem: Theorem | None = None, library: Sequence[Result] = (), **fields: str) -> dspy.Prediction:
        """Takes a `Theorem`, or its fields.

        Gives `best_sketch`, `best_score`, `scores`, `attempts`, `total_iterations` and `stopped_reason`.
        """
        stated = Theorem.model_validate({**dict(theorem or {}), **fields})
        rules, attempts = self.refinement, list[Attempt]()
        given, previous = stated, None
        while True:
            made = self.pipeline(theorem=given, library=library, best_so_far=previous)
            judged = {"flaws": made.flaws, "validation": made.validation, "scores": made.scores.at(rules.threshold)}
            attempts.append(Attempt(iteration=len(attempts) + 1, sketch=made.sketch, tokens=0, **judged))
            leader = best(attempts, rules.threshold)
            if reason := stop_reason(attempts, rules):
                return dspy.Prediction(
                    best_sketch=leader.sketch,
                    best_score=leader.scores.overall,
                    scores=[attempt.scores.overall for attempt in attempts],
                    attempts=attempts,
                    total_iterations=len(attempts),
                    stopped_reason=reason,
                )
            if rules.enable_iteration_feedback:
                summary = feedback.summary(leader, rules.feedback, rules.threshold)
                given, previous = (
                    feedback.informed(stated, summary, feedback.full_text(leader, rules.feedback)),
                    leader.sketch,
                )
