"""A result that is carried from an earlier part of a question. It neither earns nor costs anything again."""

from collections.abc import Iterable, Iterator, Sequence

from prooftrail.domain.solution.findings import Coverage, Finding, StepFinding
from prooftrail.domain.solution.submission import Step


def with_carried(findings: Iterable[Finding], steps: Sequence[Step]) -> Iterator[Finding]:
    """A checker's findings, where some of the steps were carried and it took them for any others."""
    carried = {n: step.carried for n, step in enumerate(steps, 1) if step.carried}
    is_wrong = False
    for finding in findings:
        if isinstance(finding, StepFinding) and finding.n in carried:
            is_wrong |= finding.truth == "false"
            yield _as_carried(finding, carried[finding.n].part)
        elif isinstance(finding, Coverage) and carried:
            settled = {text for each in carried.values() for text in each.milestones}
            yield _without(finding, set(carried), settled, is_wrong=is_wrong)
        else:
            yield finding


def _as_carried(finding: StepFinding, part: str) -> StepFinding:
    why = f"This is carried from part {part}, and is marked there."
    if finding.truth in ("true", "false") and not finding.timed_out:
        free = {"skipped": (), "citation": "none", "needs_forbidden": False, "follows_from": ()}
        return finding.model_copy(update={"explanation": why, "carried": part, **free})
    return StepFinding(n=finding.n, truth="no_claim", explanation=why, carried=part)


def _without(coverage: Coverage, carried: set[int], settled: set[str], *, is_wrong: bool) -> Coverage:
    """The route of this part alone."""
    route = tuple(
        each.model_copy(update={"step": None}) if each.step in carried else each
        for each in coverage.route
        if each.kind == "answer" or not (each.step in carried or each.text in settled)
    )
    own = {"route": route, "reaches_goal": tuple(n for n in coverage.reaches_goal if n not in carried)}
    if is_wrong and coverage.measured and any(each.step is None for each in route):
        doubt = "It starts from a wrong result of an earlier part, so a teacher has to say what it earns."
        return coverage.model_copy(update={**own, "measured": False, "doubt": doubt})
    return coverage.model_copy(update=own)
