"""What a provisional paper asks of a teacher, and when two papers ask the same."""

import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from prooftrail.domain.solution.rulings import as_meant
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Step
from prooftrail.domain.solution.verdicts import MarkedStep
from prooftrail.outputs.readings import plain_line

_WORD = re.compile(r"\b[A-Z][a-z]{2,}\b")


class Doubt(NamedTuple):
    step: int | None
    """None where only the milestones are in doubt."""
    likeness: Hashable
    """Equal on papers that one decision may settle."""


def doubts_of(paper: Solution) -> Iterator[Doubt]:
    """A step that is in doubt only through an earlier one waits until that is settled."""
    submission = paper.submission
    lines = [_line(step) for step in as_meant(submission.steps, paper.meanings)]
    unsettled = [step for step in paper.marked if step.in_doubt]
    for step in unsettled:
        finding = step.finding
        if _stands_alone(step):
            # The same words may be right after one carried result or supposition, and wrong after another.
            carried = (n for n, each in enumerate(submission.steps, 1) if each.carried)
            # A line of algebra is right or wrong as a rewriting of the one before.
            before = [finding.n - 1] * (submission.problem.subject == "algebra" and finding.n > 1)
            context = tuple(lines[n - 1] for n in (*carried, *finding.supposing, *before))
        elif step is unsettled[0]:
            context = (*lines[: finding.n - 1], *(each.verdict.status for each in paper.marked[: finding.n - 1]))
        else:
            continue
        # A reading leaves out the reason, and whatever couldn't be read.
        is_read = finding.truth == "unknown" and not (finding.stopped_at or finding.unreadable or finding.restatement)
        reading = (is_read and finding.read_as) or lines[finding.n - 1]
        yield Doubt(finding.n, (submission.problem, context, reading, finding.truth, finding.restatement))
    if paper.grade and not unsettled:
        table = tuple((row.text, row.earned, row.provisional) for row in paper.grade.milestones)
        statuses = tuple(step.verdict.status for step in paper.marked)
        yield Doubt(None, (submission.problem, tuple(lines), statuses, table))


def _stands_alone(step: MarkedStep) -> bool:
    """Its own words are in doubt, and not what leads up to it."""
    return step.undecided or (not step.verdict.awaits and step.finding.citation in ("doubtful", "unrecognised"))


def _line(step: Step) -> str:
    """Capitals count in AB and in x, but not at the start of a word."""
    text = _WORD.sub(lambda word: word[0].lower(), step.text or "; ".join(step.claim_cdl))
    return plain_line(text) + (step.theorem_name or "")
