"""A graded solution under another rubric, from its recorded findings alone."""

from collections.abc import Iterator

from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.state import Solution, graded


def under(solution: Solution, rubric: Rubric) -> Solution:
    if solution.coverage is None:
        return solution
    findings = [step.finding for step in solution.marked]
    problem = solution.submission.problem
    marked, grade = assess(problem, rubric, findings, solution.coverage, solution.rulings, solution.award)
    return graded(solution, grade, marked=marked)


def missing_findings(solution: Solution, rubric: Rubric) -> Iterator[str]:
    """The checker searched only as far as the leap limit of the time required."""
    old, new = (
        solution.rubric.max_skipped_theorems,
        rubric.for_problem(solution.submission.problem).max_skipped_theorems,
    )
    ruled, after_error = {ruling.step for ruling in solution.rulings}, False
    for step in solution.marked:
        finding = step.finding
        if finding.n not in ruled:
            if finding.truth == "true" and 0 < new < len(finding.skipped) <= old:
                yield f"step {finding.n}: nobody looked for a derivation that leaves out at most {new}"
            elif finding.follows_from and new < old:
                yield f"step {finding.n}: its follow-through was traced at a limit of {old}, not {new}"
            elif step.verdict.status == "refuted" and after_error and not finding.slip and new > old:
                yield f"step {finding.n}: nobody looked for follow-through beyond a limit of {old}"
        after_error |= finding.truth == "false"
    if solution.grade and not solution.grade.milestones:
        yield "it was marked without milestones"
