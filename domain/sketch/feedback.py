"""What the next iteration is told about the best attempt so far."""

import re
from collections.abc import Iterator

from prooftrail.domain.sketch.attempts import Attempt
from prooftrail.domain.sketch.components import Theorem
from prooftrail.domain.sketch.policy import FeedbackConfig
from prooftrail.domain.sketch.scores import issue_costs
from prooftrail.domain.sketch.validation import PARTS, PRIORITIES, Action, Issue

_SEVERITIES = ("critical", "major", "minor")


def summary(attempt: Attempt, config: FeedbackConfig, threshold: float) -> str:
    """Two or three sentences."""
    decision = attempt.validation.report.decision.replace("_", " ")
    points = f" scored {attempt.scores.overall:g} against a threshold of {threshold:g} and" * config.include_scores
    problems = [flaw.detail for flaw in attempt.flaws] + [action.problem for action in _actions(attempt, config)]
    first = f" First mend this: {_one_clause(problems[0])}." if problems else ""
    return (
        f"The best attempt so far, number {attempt.iteration},{points} was judged: {decision}.{first} "
        "Revise that attempt, keeping what is sound."
    )


def full_text(attempt: Attempt, config: FeedbackConfig) -> str:
    """The most pressing comes first, since the limit on words cuts from the end."""
    lines = [f"Feedback on attempt {attempt.iteration}"]
    for heading, items in _sections(attempt, config):
        if items:
            lines += [f"\n{heading}:", *(f"- {item}" for item in items)]
    text = "\n".join(lines)
    beyond = text.split(maxsplit=config.max_words)[config.max_words :]
    return text.removesuffix(beyond[0]).rstrip() + "…" if beyond else text


def informed(theorem: Theorem, summary: str, text: str) -> Theorem:
    """The theorem as the next iteration gets it."""
    notes, context = f"{theorem.operator_notes}\n\n{summary}", f"{theorem.framework_context}\n\n{text}"
    return theorem.model_copy(update={"operator_notes": notes.strip(), "framework_context": context.strip()})


def _sections(attempt: Attempt, config: FeedbackConfig) -> Iterator[tuple[str, list[str]]]:
    validation = attempt.validation
    if config.include_scores:
        yield "Score", [_total(attempt)]
    yield "Can't be accepted, because of", [blocker.replace("_", " ") for blocker in attempt.scores.blockers]
    yield "Flaws found by mechanical checks", [flaw.detail for flaw in attempt.flaws]
    yield "Actions", [_action(action, config) for action in _actions(attempt, config)]
    if config.include_scores:
        yield "The referees' marks out of 5, weakest part first", _marks(attempt)
    for kind in ("errors", "gaps", "dependency_issues"):
        if getattr(config, f"include_{kind}"):
            issues = [issue for review in validation.reviews for issue in review.issues(kind)]
            ranked = sorted(issues, key=lambda issue: _SEVERITIES.index(issue.severity))
            written = dict.fromkeys(_issue(issue, config) for issue in ranked)
            yield kind.replace("_", " ").capitalize(), list(written)[: config.max_issues]
    if config.include_assessments:
        said = enumerate(validation.reviews, 1)
        yield "Assessments", [f"Referee {n} ({r.recommendation}): {r.overall.assessment}" for n, r in said]
    if config.include_consensus:
        yield "The referees agree", list(validation.consensus.agreements)
        yield "The referees disagree", list(validation.consensus.disagreements)


def _total(attempt: Attempt) -> str:
    scores = attempt.scores
    costs = {**issue_costs(attempt.validation), "mechanical flaws": scores.metrics["flaw_penalty"]}
    less = "".join(f", less {cost:g} for {kind.replace('_', ' ')}" for kind, cost in costs.items() if cost)
    held = f". That makes {scores.merit:g}, but it is blocked" * (scores.overall < scores.merit)
    return f"{scores.overall:g} of 100: a base of {scores.metrics['base']:g} from the marks{less}{held}"


def _marks(attempt: Attempt) -> list[str]:
    given = {name: [review.parts[name] for review in attempt.validation.reviews] for name in PARTS}
    return [
        f"{name.replace('_', ' ')}: " + " and ".join(f"{p.score} (confidence {p.confidence})" for p in given[name])
        for name in sorted(given, key=lambda name: sum(part.score for part in given[name]))
    ]


def _actions(attempt: Attempt, config: FeedbackConfig) -> list[Action]:
    wanted = PRIORITIES[: PRIORITIES.index(config.min_priority) + 1] if config.include_actions else ()
    ranked = [action for priority in wanted for action in attempt.validation.actions if action.priority == priority]
    return ranked[: config.max_actions]


def _action(action: Action, config: FeedbackConfig) -> str:
    where = f" ({action.reference})" if action.reference else ""
    return f"[{action.priority}] {action.problem}{where}" + f" Fix: {action.solution}" * config.include_fixes


def _issue(issue: Issue, config: FeedbackConfig) -> str:
    where = f"Step {issue.step}: " if issue.step else ""
    return f"[{issue.severity}] {where}{issue.problem}" + f" Fix: {issue.fix}" * bool(
        issue.fix and config.include_fixes
    )


def _one_clause(text: str) -> str:
    """The "!" after a word ends a sentence, and that after a number or a single letter is a factorial."""
    return re.sub(r"(?:[.?]+|(?<=[^\W\d]{2})!+)(?: |$)", "; ", " ".join(text.split()[:40])).rstrip("; ")
