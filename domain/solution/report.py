"""A solution as JSON: its points, its steps and the deductions report."""

from typing import Any

from prooftrail.domain.solution.findings import Evidence, ProblemFinding, StepFinding
from prooftrail.domain.solution.machine import summary
from prooftrail.domain.solution.milestones import finishing
from prooftrail.domain.solution.points import Deduction
from prooftrail.domain.solution.rulings import RIGHT, WRONG, Meaning, Ruling, ruling_on
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Step
from prooftrail.domain.solution.verdicts import MarkedStep, Verdict


def report(solution: Solution) -> dict[str, Any]:
    submission, grade = solution.submission, solution.grade
    problem = solution.problem_finding or ProblemFinding()
    deductions = grade.deductions if grade else ()
    meanings = {meaning.step: meaning for meaning in solution.meanings}
    lapsed = [
        f"The work has changed, so the ruling of {ruling.by} on step {ruling.step} no longer applies."
        for ruling in solution.lapsed
        if (ruling.by, ruling.status, ruling.reason) not in {(r.by, r.status, r.reason) for r in solution.rulings}
    ]
    if solution.award_lapsed and not (solution.meanings or solution.award.ticks or solution.award.mark):
        lapsed.append("The work has changed, so the ticks, marks and rewordings made on it no longer apply.")
    return {
        **summary(solution),
        "why_provisional": summary(solution).get("why_provisional"),
        **({} if problem.refused is None else {"error": f"the problem is refused: {problem.refused}"}),
        "problem_id": submission.problem.problem_id,
        "problem_text": submission.problem.problem_text_en,
        "figure": _figure(solution, problem),
        "implied": list(problem.implied),
        "givens": list(problem.givens),
        "goal": problem.goal,
        "warnings": [*problem.warnings, *lapsed],
        "covered": grade.covered if grade else None,
        **_progress(solution),
        "milestones": [
            {"n": n, **credit.model_dump(mode="json")} for n, credit in enumerate(grade.milestones if grade else (), 1)
        ],
        "doubts": list(grade.doubts) if grade else [],
        "covers": solution.award.covered,
        "set_mark": grade.set_mark.model_dump(mode="json") if grade and grade.set_mark else None,
        "total_deducted": sum(deduction.points for deduction in deductions),
        "deductions": [_deduction(each, solution.marked[each.step - 1].verdict) for each in deductions],
        "steps": [
            _step(step, marked, ruling_on(marked.finding.n, solution.rulings), meanings.get(marked.finding.n))
            for step, marked in zip(submission.steps, solution.marked, strict=False)
        ],
    }


def _figure(solution: Solution, problem: ProblemFinding) -> dict[str, Any] | None:
    """With all that the steps draw, which `added` lists."""
    if drawn := [marked.finding.drawn for marked in solution.marked if marked.finding.drawn]:
        return {
            **drawn[-1].figure.model_dump(mode="json"),
            "added": drawn[-1].model_dump(mode="json", exclude={"figure"}),
        }
    return problem.figure.model_dump(mode="json") if problem.figure else None


def _progress(solution: Solution) -> dict[str, Any]:
    coverage, grade = solution.coverage, solution.grade
    if not (coverage and grade):
        return {"hint": None, "measured": None}
    finished = finishing(coverage, solution.rulings) or any(ruling.reaches_goal for ruling in solution.rulings)
    settled = not grade.doubts if grade.milestones else finished or solution.award.covered is not None
    is_marked = finished or solution.award.ticks or solution.award.mark
    return {"hint": None if is_marked else coverage.hint, "measured": coverage.measured or bool(settled)}


def _step(step: Step, marked: MarkedStep, ruling: Ruling | None, meaning: Meaning | None) -> dict[str, Any]:
    evidence = _evidence(marked)
    finding, verdict = marked.finding, marked.verdict
    cited = f" ({step.theorem_name})" if step.theorem_name else ""
    return {
        "n": finding.n,
        "text": (step.text or "; ".join(step.claim_cdl)) + cited,
        "meaning": meaning.model_dump(mode="json", exclude={"step"}) if meaning else None,
        "restatement": finding.restatement.model_dump(mode="json") if finding.restatement else None,
        "read_as": finding.read_as,
        "stopped_at": finding.stopped_at,
        "carried": finding.carried,
        "supposing": list(finding.supposing),
        "status": verdict.status,
        "provisional": marked.in_doubt,
        "awaits": list(verdict.awaits),
        "error_type": verdict.error_type,
        "root_cause": verdict.root_cause,
        "reason": verdict.reason,
        **({"misconception": finding.misconception} if finding.misconception and verdict.status == "refuted" else {}),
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
