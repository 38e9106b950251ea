"""From verdicts to points."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from prooftrail.domain.solution.findings import Coverage, StepFinding
from prooftrail.domain.solution.milestones import Credit, finishing, from_shares, table
from prooftrail.domain.solution.rubric import ErrorType, Rubric
from prooftrail.domain.solution.rulings import RIGHT, Award, Ruling, SetMark, ruling_on
from prooftrail.domain.solution.submission import Problem
from prooftrail.domain.solution.verdicts import MarkedStep, judge
from prooftrail.engine.messages import Value

_NONE = Award()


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
    """The share of the milestones that is earned."""
    deductions: tuple[Deduction, ...]
    goal_reached: bool
    provisional: bool
    milestones: tuple[Credit, ...] = ()
    doubts: tuple[str, ...] = ()
    """What a teacher has to settle about the milestones."""
    set_mark: SetMark | None = None


def assess(
    problem: Problem,
    rubric: Rubric,
    findings: Iterable[StepFinding],
    coverage: Coverage,
    rulings: Sequence[Ruling] = (),
    award: Award = _NONE,
) -> tuple[tuple[MarkedStep, ...], Grade]:
    """The whole decision from recorded findings and rulings. The aggregate makes the same one, a command at a time."""
    rubric = rubric.for_problem(problem)
    steps: list[MarkedStep] = []
    for finding in findings:
        verdict = judge(finding, steps, rubric, ruling_on(finding.n, rulings))
        steps.append(MarkedStep(finding=finding, verdict=verdict))
    return tuple(steps), score(steps, coverage, rubric, rulings, award)


def score(
    steps: Sequence[MarkedStep], coverage: Coverage, rubric: Rubric, rulings: Sequence[Ruling], award: Award
) -> Grade:
    deductions = tuple(_deductions(steps, rubric))
    deducted = sum(deduction.points for deduction in deductions)
    credits = table(coverage.route or from_shares(coverage.shares), coverage, steps, rulings, award.ticks)
    covered = _share(credits, lambda credit: credit.earned)
    certain = _share(credits, lambda credit: credit.earned and not credit.provisional)
    possible = _share(credits, lambda credit: credit.earned or credit.provisional)
    doubts = tuple(dict.fromkeys(credit.why or "" for credit in credits if credit.provisional))
    if any(step.verdict.awaits or step.misread for step in steps):
        # A reading that nobody has confirmed can't take away what the paper earns without it.
        unaided = table(coverage.unaided_route or from_shares(coverage.unaided_shares), coverage, steps, rulings, ())
        covered = max(covered, _share(unaided, lambda credit: credit.earned))
    if award.covered is not None:
        covered, certain, possible, doubts = award.covered, award.covered, award.covered, ()
    unclear = sum(step.in_doubt for step in steps)
    grade = Grade(
        points=_points(covered, deducted),
        lowest=_points(certain, deducted + unclear * rubric.deductions.wrong_conclusion),
        highest=_points(max(possible, covered), deducted),
        covered=covered,
        deductions=deductions,
        goal_reached=bool(finishing(coverage, rulings)) or _reaches_goal(steps, coverage, credits),
        provisional=bool(doubts or unclear),
        milestones=credits,
        doubts=doubts,
    )
    if mark := award.mark:
        points = dict.fromkeys(("points", "lowest", "highest"), mark.points)
        return grade.model_copy(update={**points, "provisional": False, "doubts": (), "set_mark": mark})
    return grade


def _share(credits: Sequence[Credit], counts: Callable[[Credit], bool]) -> float:
    return round(sum(each.weight for each in credits if counts(each)) / sum(each.weight for each in credits), 6)


def _reaches_goal(steps: Sequence[MarkedStep], coverage: Coverage, credits: Sequence[Credit]) -> bool:
    """A true step states the goal, and is supported."""
    earning = {credit.step for credit in credits if credit.earned and credit.kind != "theorem"}
    return any(
        step.verdict.status in RIGHT and not step.in_doubt and step.finding.truth == "true"
        for n, step in enumerate(steps, 1)
        if n in earning and n in coverage.reaches_goal
    )


def _points(covered: float, deducted: int) -> int:
    return max(0, min(int(round(100 * covered, 4) + 0.5), 100 - deducted))


def _deductions(steps: Sequence[MarkedStep], rubric: Rubric) -> Iterator[Deduction]:
    followed: Counter[int] = Counter()
    for step in steps:
        error, root = step.verdict.error_type, step.verdict.root_cause
        if error is None or step.in_doubt or steps[(root or step.finding.n) - 1].finding.carried:
            continue
        points: int = getattr(rubric.deductions, error)
        if root is not None:
            balanced = min(points, rubric.cascade_cap - followed[root])
            by_policy = {"balanced": balanced, "harsh": rubric.deductions.wrong_conclusion, "lenient": 0}
            points = by_policy[rubric.cascade_policy]
            followed[root] += points
        if points:
            yield Deduction(step=step.finding.n, points=points, error_type=error)
