"""What a reader is told of a sketch, in order, whether on a page or in a terminal. Nothing here is escaped yet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from prooftrail.domain.sketch.attempts import Attempt
from prooftrail.domain.sketch.components import Dependency, ProofSketch, Strategy

_STOPS = {
    "threshold_met": "it reached the threshold",
    "max_iterations": "the iterations ran out",
    "no_improvement": "the score was no longer improving",
}


class Entry(NamedTuple):
    lead: str
    text: str
    details: tuple[str, ...] = ()


class Section(NamedTuple):
    heading: str
    entries: list[Entry]


class Outline(NamedTuple):
    title: str
    standing: list[str]
    """How far it can be trusted."""
    sections: list[Section]


def outline(report: Mapping[str, Any]) -> Outline:
    theorem = report["theorem"]
    title = theorem["title_hint"] or theorem["theorem_label"]
    sections = [Section("Theorem", [Entry(theorem["theorem_label"], theorem["theorem_statement"])])]
    best = next((Attempt(**each) for each in report["attempts"] if each["iteration"] == report["best_iteration"]), None)
    if best:
        if best.flaws:
            sections.append(Section("Flaws found mechanically", [Entry("", flaw.detail) for flaw in best.flaws]))
        sections += [*components(best), Section("The referees' opinion", list(_opinion(best)))]
    return Outline(title, list(_standing(report, best)), sections)


def _standing(report: Mapping[str, Any], best: Attempt | None) -> Iterator[str]:
    if report["counterexample"]:
        yield f"The theorem is refuted by computing. Counterexample: {report['counterexample']}"
    if report["root_cause"]:
        yield f"This sketch is undermined: it rests on {report['root_cause']}, which fell."
    if best:
        yield "Models wrote and reviewed this sketch. Nothing has proved it."
        yield (
            f"Score: {best.scores.overall:g} of 100, against a threshold of {report['threshold']:g}. "
            f"This is attempt {best.iteration} of {len(report['attempts'])}."
        )
        if len(report["scores"]) > 1:
            yield f"Scores in order: {', '.join(f'{score:g}' for score in report['scores'])}."
        if best.scores.blockers:
            yield f"It can't be accepted because of: {', '.join(best.scores.blockers).replace('_', ' ')}."
        why = _STOPS.get(report["stopped_reason"])
        yield f"Refinement stopped because {why}." if why else "Refinement has not finished."
        if not report["independent_reviewers"]:
            yield "The referees weren't independent."
    elif not report["counterexample"]:
        yield "No sketch has been scored yet."
    if blessing := report["blessed"]:
        yield f"Blessed by {blessing['by']}: {blessing['reason']}"


def components(attempt: Attempt) -> Iterator[Section]:
    sketch = attempt.sketch
    about, synthesis, future = sketch.metadata, sketch.synthesis, sketch.future_work
    described = [Entry(about.title, about.summary), *_lists(Keywords=about.keywords)] if about else list[Entry]()
    yield Section("Summary", described)
    yield Section("Statement", [Entry("Formal", sketch.statement.formal), Entry("In words", sketch.statement.informal)])
    yield Section("Primary strategy", _strategy(sketch.primary_strategy))
    yield Section("Secondary strategy", _strategy(sketch.secondary_strategy))
    chosen = [Entry("Chosen method", synthesis.chosen_method), Entry("Why", synthesis.rationale)]
    yield Section("Synthesis", [*chosen, *_lists(Outline=synthesis.outline)])
    yield Section("Dependency ledger", _labels(sketch.dependency_ledger))
    unknown = [flaw.detail for flaw in attempt.flaws if flaw.kind == "unknown_label"]
    missing = {label for label in sketch.cited if any(detail.startswith(f"{label} is not") for detail in unknown)}
    yield Section("Detailed proof", list(_proof(sketch, missing)))
    yield Section("Deep dives", [Entry("", dive.challenge, (dive.resolution,)) for dive in sketch.deep_dives])
    checks = [Entry("Met" if check.satisfied else "Not met", check.item) for check in sketch.checklist]
    yield Section("Checklist, in the model's own view", checks)
    yield Section("Alternatives", [Entry("", other.approach, (other.trade_off,)) for other in sketch.alternatives])
    ahead = _lists(Gaps=future.remaining_gaps, Conjectures=future.conjectures, Extensions=future.extensions)
    yield Section("Future work", ahead)
    yield Section("Cross-references", _labels(sketch.cross_references))
    yield Section("Roadmap", [Entry("", phase.task, (f"Effort: {phase.effort}",)) for phase in sketch.roadmap])


def _lists(**lists: tuple[str, ...]) -> list[Entry]:
    return [Entry(lead, "", items) for lead, items in lists.items() if items]


def _strategy(strategy: Strategy) -> list[Entry]:
    lists = _lists(Steps=strategy.key_steps, Strengths=strategy.strengths, Weaknesses=strategy.weaknesses)
    return [Entry("Method", strategy.method), *lists]


def _labels(dependencies: Iterable[Dependency]) -> list[Entry]:
    return [Entry(_marked(each.label, each.status == "missing"), each.purpose) for each in dependencies]


def _marked(label: str, missing: bool) -> str:
    return f"{label} (missing from the library)" if missing else label


def _proof(sketch: ProofSketch, missing: set[str]) -> Iterator[Entry]:
    proof = sketch.detailed_proof
    yield Entry("Overview", proof.overview)
    for n, step in enumerate(proof.steps, 1):
        uses = [f"step {other}" for other in step.uses_steps]
        uses += [_marked(label, label in missing) for label in step.uses_labels]
        details = (step.action, f"Why: {step.justification}", *([f"Uses: {', '.join(uses)}"] if uses else ()))
        yield Entry(f"Step {n}{', under an assumption' * step.under_assumption}", step.goal, details)
    yield Entry("Conclusion", proof.conclusion)


def _opinion(attempt: Attempt) -> Iterator[Entry]:
    validation = attempt.validation
    yield Entry(validation.report.decision.replace("_", " ").capitalize(), validation.report.summary)
    for n, review in enumerate(validation.reviews, 1):
        marks = ", ".join(f"{name.replace('_', ' ')} {part.score}/5" for name, part in review.parts.items())
        details = tuple(filter(None, (marks, review.overall.assessment)))
        yield Entry(f"Referee {n} ({review.model})", review.recommendation.replace("_", " "), details)
    for action in validation.actions:
        yield Entry(f"To mend ({action.priority})", action.problem, (action.solution,))
