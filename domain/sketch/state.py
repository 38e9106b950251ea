"""A sketch, as the fold of its events."""

from typing import Any

from prooftrail.domain.sketch import events
from prooftrail.domain.sketch.attempts import Attempt, StopReason, best
from prooftrail.domain.sketch.components import Result
from prooftrail.domain.sketch.dependencies import closure, requirements
from prooftrail.domain.sketch.policy import Refinement
from prooftrail.engine.messages import Event, State

ENDINGS = {
    "threshold_met": "accepted",
    "max_iterations": "exhausted",
    "no_improvement": "exhausted",
    "theorem_refuted": "refuted",
}


class Sketch(State):
    """The latest revision. Earlier ones stay in the log."""

    phase: str = "new"
    latest: events.Submitted | None = None
    counterexample: str | None = None
    draft: events.Drafted | None = None
    review: events.Reviewed | None = None
    attempts: tuple[Attempt, ...] = ()
    feedback: events.FeedbackGiven | None = None
    stopped_reason: StopReason | None = None
    blessing: events.Blessed | None = None
    undermined: events.Undermined | None = None

    @property
    def submission(self) -> events.Submitted:
        if self.latest is None:
            raise LookupError("nothing has been submitted")
        return self.latest

    @property
    def refinement(self) -> Refinement:
        return self.submission.policy.refinement

    @property
    def best(self) -> Attempt | None:
        return best(self.attempts, self.refinement.threshold) if self.attempts else None

    @property
    def independent(self) -> bool:
        """By the models that answered, once any have: providers reroute."""
        noted = [attempt.validation.independent for attempt in self.attempts] or [None]
        return all(self.submission.policy.independent if each is None else each for each in noted)

    @property
    def rests_on(self) -> tuple[Result, ...]:
        """The results that the best attempt cites, and those that they depend on."""
        library = {result.label: result for result in self.submission.library}
        labels = closure(self.best.sketch.cited if self.best else (), requirements(library.values()))
        return tuple(library[label] for label in labels if label in library)


def evolve(state: Sketch, event: Event) -> Sketch:
    def changed(**fields: Any) -> Sketch:
        return state.model_copy(update=fields)

    match event:
        case events.Submitted():
            return Sketch(phase="submitted", latest=event)
        case events.TheoremChecked():
            phase = "drafting" if state.submission.policy.models else "waiting"
            return changed(phase=phase, counterexample=event.counterexample)
        case events.Drafted():
            return changed(phase="reviewing", draft=event)
        case events.Reviewed():
            return changed(review=event)
        case events.Scored():
            return changed(attempts=(*state.attempts, _attempt(state, event)), draft=None, review=None)
        case events.FeedbackGiven():
            return changed(phase="refining", feedback=event)
        case events.Stopped():
            return changed(phase=ENDINGS[event.reason], stopped_reason=event.reason)
        case events.Blessed():
            return changed(phase="blessed", blessing=event)
        case _:
            return changed(phase="undermined", undermined=event)


def _attempt(state: Sketch, scored: events.Scored) -> Attempt:
    draft, review = state.draft, state.review
    if not draft or not review:
        raise LookupError("a score needs a draft and its review")
    return Attempt(
        iteration=scored.iteration,
        sketch=draft.sketch.model_copy(update={"metadata": review.metadata}),
        flaws=draft.flaws,
        validation=review.validation,
        scores=scored.scores,
        tokens=draft.tokens + review.tokens,
    )
