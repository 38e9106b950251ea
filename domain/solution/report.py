"""A solution as JSON: its points, its steps and the deductions report."""

from typing import Any

from prooftrail.domain.solution.findings import ProblemFinding
from prooftrail.domain.solution.machine import Solution, summary
from prooftrail.domain.solution.points import Deduction
from prooftrail.domain.solution.submission import Step
from prooftrail.domain.solution.verdicts import MarkedStep, Verdict


def report(solution: Solution) -> dict[str, Any]:
    submission, grade = solution.submission, solution.grade
    problem = solution.problem_finding or ProblemFinding()
    deductions = grade.deductions if grade else ()
    return {
        **summary(solution),
        **({} if problem.refused is None else {"error": f"the problem is refused: {problem.refused}"}),
        "problem_id": submission.problem.problem_id,
        "givens": list(problem.givens),
        "goal": problem.goal,
        "warnings": list(problem.warnings),
        "covered": grade.covered if grade else None,
        "hint": solution.coverage.hint if solution.coverage else None,
        "total_deducted": sum(deduction.points for deduction in deductions),
        "deductions": [_deduction(each, solution.marked[each.step - 1].verdict) for each in deductions],
        "steps": [_step(step, marked) for step, marked in zip(submission.steps, solution.marked, strict=False)],
    }


def _step(step: Step, marked: MarkedStep) -> dict[str, Any]:
    finding, verdict = marked.finding, marked.verdict
    cited = f" ({step.theorem_name})" if step.theorem_name else ""
    return {
        "n": finding.n,
        "text": (step.text or "; ".join(step.claim_cdl)) + cited,
        "status": verdict.status,
        "error_type": verdict.error_type,
        "root_cause": verdict.root_cause,
        "reason": verdict.reason,
        "skipped": list(finding.skipped),
        "evidence": finding.evidence.model_dump(mode="json") if finding.evidence else None,
    }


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
