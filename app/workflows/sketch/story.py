"""A sketch's events in words: what happened, why, and on what evidence."""

from prooftrail.domain.sketch import events
from prooftrail.engine import Event
from prooftrail.outputs.evidence import SOURCES

STOPS = {
    "threshold_met": "the score reached the threshold; models have reviewed it, and nothing has proved it",
    "max_iterations": "the limit on iterations was reached",
    "no_improvement": "too many attempts in a row brought no new best",
    "theorem_refuted": "the theorem is false",
}


def story(event: Event) -> str | None:
    match event:
        case events.Submitted(theorem=theorem):
            return f"Submitted revision {event.revision}: “{theorem.theorem_statement}”"
        case events.TheoremChecked(counterexample=None):
            return "The exact checkers didn't refute the theorem."
        case events.TheoremChecked(counterexample=str(counterexample)):
            return f"Refuted: {' '.join(counterexample.split())} Evidence: {SOURCES['counterexample']}."
        case events.Drafted():
            flaws = " ".join(flaw.detail for flaw in event.flaws) or "The mechanical checks found no flaw."
            return f"Drafted attempt {event.iteration}, in {len(event.sketch.detailed_proof.steps)} steps. {flaws}"
        case events.Reviewed(validation=validation):
            advice = "; ".join(f"{r.model} recommends {r.recommendation}" for r in validation.reviews)
            said = f"{advice}. The report decides: {validation.report.decision}".replace("_", " ")
            return f"Reviewed attempt {event.iteration}: {said}. Evidence: {SOURCES['model']}."
        case events.Scored(scores=scores):
            blocked = f", held below the threshold by: {', '.join(scores.blockers)}" if scores.blockers else ""
            return f"Attempt {event.iteration} scores {scores.overall:g}{blocked.replace('_', ' ')}."
        case events.FeedbackGiven():
            return event.summary or "Another attempt follows, without feedback."
        case events.Stopped():
            return f"Stopped: {STOPS[event.reason]}."
        case events.Blessed():
            return f"Blessed: {event.reason} Evidence: {SOURCES['human']}."
        case events.Undermined():
            return f"Undermined: it rests on {event.through[1]}. The root cause is {event.root_cause}."
    return None
