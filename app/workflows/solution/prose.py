"""A second check of a paper, with a model's restatement of each step that the grammar couldn't read."""

from collections.abc import Callable, Sequence

from prooftrail.adapters.models.gateway import Session
from prooftrail.adapters.models.restating import LONGEST, restate
from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.findings import Finding, ProblemFinding, StepFinding
from prooftrail.domain.solution.restatements import as_restated, attributed


def with_prose_restated(
    paper: CheckSolution, unaided: Sequence[Finding], session: Session, check: Callable[[CheckSolution], list[Finding]]
) -> Sequence[Finding]:
    problem, restatements = unaided[0], {}
    assert isinstance(problem, ProblemFinding), "a checker reports on the problem first"
    for n in (finding.n for finding in unaided if isinstance(finding, StepFinding) and finding.unreadable):
        step = paper.steps[n - 1]
        if not step.claim_cdl and len(step.text) <= LONGEST and (read := restate(n, step.text, problem, session)):
            restatements[n] = read
    if not restatements:
        return unaided
    aided = check(paper.model_copy(update={"steps": as_restated(paper.steps, restatements)}))
    return list(attributed(unaided, aided, restatements))
