from prooftrail.adapters.algebra.checker import AlgebraChecker
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step


def problem(goal, *givens, **fields):
    return Problem(problem_id="p", subject="algebra", goal=goal, givens=givens, **fields)


def marked(question, *lines):
    """The marked steps and the grade."""
    first, *findings = AlgebraChecker().check(question, [Step(text=line) for line in lines])
    assert first.refused is None
    return assess(question, Rubric(), findings[:-1], findings[-1])


def statuses(steps):
    return [step.verdict.status for step in steps]
