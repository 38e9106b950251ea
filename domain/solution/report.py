"""A solution as JSON: its points, its steps and the deductions report."""

from typing import Any

from prooftrail.domain.solution.findings import Evidence, ProblemFinding, StepFinding
from prooftrail.domain.solution.machine import summary
from prooftrail.domain.solution.points import Deduction
from prooftrail.domain.solution.rulings import RIGHT, WRONG, Ruling, ruled_coverage, ruling_on
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Step
from prooftrail.domain.solution.verdicts import MarkedStep, Verdict


def report(solution: Solution) -> dict[str, Any]:
    submission, grade = solution.submission, solution.grade
    problem = solution.problem_finding or ProblemFinding()
    deductions = grade.deductions if grade else ()
    findings = [step.finding for step in solution.marked]
    coverage = solution.coverage and ruled_coverage(solution.coverage, findings, solution.rulings)
    lapsed = [
        f"The work has changed, so the ruling of {ruling.by} on step {ruling.step} no longer applies."
        for ruling in solution.lapsed
    ]
    return {
        **summary(solution),
        **({} if problem.refused is None else {"error": f"the problem is refused: {problem.refused}"}),
        "problem_id": submission.problem.problem_id,
        "problem_text": submission.problem.problem_text_en,
        "figure": problem.figure.model_dump(mode="json") if problem.figure else None,
        "implied": list(problem.implied),
        "givens": list(problem.givens),
        "goal": problem.goal,
        "warnings": [*problem.warnings, *lapsed],
        "covered": grade.covered if grade else None,
        "hint": coverage.hint if coverage else None,
        "measured": coverage.measured if coverage else None,
        "total_deducted": sum(deduction.points for deduction in deductions),
        "deductions": [_deduction(each, solution.marked[each.step - 1].verdict) for each in deductions],
        "steps": [
            _step(step, marked, ruling_on(marked.finding.n, solution.rulings))
            for step, marked in zip(submission.steps, solution.marked, strict=False)
        ],
    }


def _step(step: Step, marked: MarkedStep, ruling: Ruling | None) -> dict[str, Any]:
    evidence = _evidence(marked)
    finding, verdict = marked.finding, marked.verdict
    cited = f" ({step.theorem_name})" if step.theorem_name else ""
    return {
        "n": finding.n,
        "text": (step.text or "; ".join(step.claim_cdl)) + cited,
        "restatement": finding.restatement.model_dump(mode="json") if finding.restatement else None,
        "read_as": finding.read_as,
        "stopped_at": finding.stopped_at,
        "status": verdict.status,
        "provisional": marked.in_doubt,
        "awaits": list(verdict.awaits),
        "error_type": verdict.error_type,
        "root_cause": verdict.root_cause,
        "reason": verdict.reason,
        "skipped": list(finding.skipped),
        "left_out": _left_out(finding),
        "points": finding.points,
        "evidence": evidence.model_dump(mode="json") if evidence else None,
        "ruling": {**ruling.model_dump(mode="json"), "checker_said": finding.explanation} if ruling else None,
    }


def _evidence(marked: MarkedStep) -> Evidence | None:
    """A verdict that a ruling decides is a person's. It keeps the checker's evidence only where the two agree."""
    found, status = marked.finding.evidence, marked.verdict.status
    if found and marked.verdict.awaits:
        return found.model_copy(update={"kind": "model"})
    if marked.verdict.ruling is None:
        return found
    if found and status in {"true": RIGHT, "false": WRONG}.get(marked.finding.truth, ()):
        return found.model_copy(update={"kind": "human"})
    return None if status == "unclear" else Evidence(kind="human")


def _left_out(finding: StepFinding) -> list[dict[str, Any]]:
    """The lines that bridge the gap. One that is `stated` is the step's own claim, which lacks only its reason."""
    if not finding.evidence:
        return []
    return [
        {"text": line.text, "theorem": line.theorem, "stated": line.statement in finding.evidence.claims}
        for line in finding.evidence.derivation
        if line.theorem in finding.skipped
    ]


def _deduction(deduction: Deduction, verdict: Verdict) -> dict[str, Any]:
    return {
        "deducted_points": deduction.points,
        "deduction_reason": f"Step {deduction.step}: {verdict.reason}",
        # Points are deducted only on exact findings.
        "deduction_confidence_score": 1.0,
        "deduction_step": f"step {deduction.step}",
        "error_type": deduction.error_type,
        **({"root_cause": f"step {verdict.root_cause}"} if verdict.root_cause else {}),
    }
