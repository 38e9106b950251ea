"""From verdicts to points."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from prooftrail.domain.solution.findings import Coverage, StepFinding
from prooftrail.domain.solution.rubric import ErrorType, Rubric
from prooftrail.domain.solution.rulings import Ruling, ruled_coverage, ruling_on
from prooftrail.domain.solution.submission import Problem
from prooftrail.domain.solution.verdicts import MarkedStep, judge
from prooftrail.engine.messages import Value


class Deduction(Value):
    step: int
    points: int
    error_type: ErrorType


class Grade(Value):
    points: int
    """Nothing is deducted for what is unclear."""
    lowest: int
    highest: int
    """The points if all that is unclear goes against the student, and if it all goes their way."""
    covered: float
    """The share of the way to the goal that counts."""
    deductions: tuple[Deduction, ...]
    goal_reached: bool
    provisional: bool


def assess(
    problem: Problem,
    rubric: Rubric,
    findings: Iterable[StepFinding],
    coverage: Coverage,
    rulings: Sequence[Ruling] = (),
) -> tuple[tuple[MarkedStep, ...], Grade]:
    """The whole decision from recorded findings and rulings. The aggregate makes the same one, a command at a time."""
    rubric = rubric.for_problem(problem)
    steps: list[MarkedStep] = []
    for finding in findings:
        verdict = judge(finding, steps, rubric, ruling_on(finding.n, rulings))
        steps.append(MarkedStep(finding=finding, verdict=verdict))
    return tuple(steps), score(steps, coverage, rubric, rulings)


def score(steps: Sequence[MarkedStep], coverage: Coverage, rubric: Rubric, rulings: Sequence[Ruling] = ()) -> Grade:
    coverage = ruled_coverage(coverage, [step.finding for step in steps], rulings)
    deductions = tuple(_deductions(steps, rubric))
    deducted = sum(deduction.points for deduction in deductions)
    shares = list(zip(coverage.shares, steps, strict=True))
    covered = sum(share for share, step in shares if step.verdict.covers)
    if any(step.verdict.awaits or step.misread for step in steps):
        # A reading that nobody has confirmed can't take away what the paper earns without it.
        unaided = zip(coverage.unaided_shares, steps, strict=False)
        covered = max(covered, sum(share for share, step in unaided if step.verdict.covers))
    certain = sum(share for share, step in shares if step.verdict.covers and not step.in_doubt)
    forfeited = sum(share for share, step in shares if not step.verdict.covers and not step.in_doubt)
    may_go_further = not coverage.measured or any(step.undecided for step in steps)
    possible = max(covered, (1 if may_go_further else sum(coverage.shares)) - forfeited)
    unclear = sum(step.in_doubt for step in steps)
    # A guess states the goal's value, but has no share of the way.
    finished = any(coverage.shares[n - 1] for n in coverage.reaches_goal)
    return Grade(
        points=_points(covered, deducted),
        lowest=_points(certain, deducted + unclear * rubric.deductions.wrong_conclusion),
        highest=_points(possible, deducted),
        covered=round(min(covered, 1), 6),
        deductions=deductions,
        goal_reached=finished
        and any(
            step.verdict.status in ("verified", "unjustified") and step.verdict.covers and not step.in_doubt
            for step in steps
            if step.finding.n in coverage.reaches_goal
            # A false answer that is only excused by a ruling on an earlier step is still not the goal.
            and (step.finding.truth != "false" or step.verdict.ruling == step.finding.n)
        ),
        provisional=not coverage.measured or unclear > 0,
    )


def _points(covered: float, deducted: int) -> int:
    # Rounding twice keeps a half from going either way with the order of a float sum.
    return max(0, int(round(100 * min(covered, 1), 6) + 0.5) - deducted)


def _deductions(steps: Sequence[MarkedStep], rubric: Rubric) -> Iterator[Deduction]:
    followed: Counter[int] = Counter()
    for step in steps:
        error, root = step.verdict.error_type, step.verdict.root_cause
        if error is None or step.in_doubt:
            continue
        points: int = getattr(rubric.deductions, error)
        if root is not None:
            balanced = min(points, rubric.cascade_cap - followed[root])
            by_policy = {"balanced": balanced, "harsh": rubric.deductions.wrong_conclusion, "lenient": 0}
            points = by_policy[rubric.cascade_policy]
            followed[root] += points
        if points:
            yield Deduction(step=step.finding.n, points=points, error_type=error)
