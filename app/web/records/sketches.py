"""One attempt at a sketch, the feedback that it answered, and how it differs from another."""

import difflib
from collections.abc import Iterator, Sequence
from typing import Any

from prooftrail.domain.sketch.attempts import Attempt
from prooftrail.domain.sketch.events import FeedbackGiven, Submitted
from prooftrail.engine import Aggregate
from prooftrail.outputs.sketches.outline import components, outline
from prooftrail.web.access import Visitor
from prooftrail.web.operations import Operations
from prooftrail.web.records.dependencies import Dependencies
from prooftrail.web.records.timeline import Told


def particulars(
    ops: Operations,
    who: Visitor,
    shown: Aggregate[Any],
    history: Sequence[Told],
    wanted: int | None,
    against: int | None,
) -> dict[str, Any]:
    report, around = ops.trail.describe(shown), Dependencies(ops.trail.log, who, shown)
    attempts: dict[int | None, Attempt] = {each.iteration: each for each in shown.state.attempts}
    n = wanted if wanted in attempts else report["best_iteration"]
    feedback = _feedback(history[: shown.version]).get(n or 0)
    # An attempt revises the best one before it, which need not be the last.
    revised = feedback["from_iteration"] if feedback else None
    other = against if against in attempts and against != n else revised
    return {
        "attempt": attempts.get(n),
        "outline": outline(report),
        "sections": list(components(attempts[n])) if n else [],
        "feedback": feedback,
        "revised": revised if feedback and feedback["summary"] else None,
        "against": other,
        "changes": list(_changes(attempts[other], attempts[n])) if other else None,
        "graph": around.graph(),
        "others": around.entries,
    }


def _feedback(history: Sequence[Told]) -> dict[int, dict[str, Any]]:
    """What each attempt of the latest revision was given."""
    given: dict[int, dict[str, Any]] = {}
    for event in history:
        if event["name"] == Submitted.event_name:
            given = {}
        elif event["name"] == FeedbackGiven.event_name:
            given[len(given) + 2] = event["data"]
    return given


def _changes(before: Attempt, after: Attempt) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """By section, over all that a reader is told of the sketch."""
    for earlier, later in zip(components(before), components(after), strict=True):
        old, new = (
            [" — ".join(filter(None, (entry.lead, entry.text, *entry.details))) for entry in section.entries]
            for section in (earlier, later)
        )
        lines: list[tuple[str, str]] = []
        for change, a, b, c, d in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if change != "equal":
                lines += [*(("removed", line) for line in old[a:b]), *(("added", line) for line in new[c:d])]
        if lines:
            yield later.heading, lines
