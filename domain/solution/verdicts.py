"""From a checker's finding to a step's status and root cause."""

from collections.abc import Sequence
from typing import Literal

from prooftrail.domain.solution.findings import StepFinding
from prooftrail.domain.solution.rubric import ErrorType, Rubric
from prooftrail.engine.messages import Value

Status = Literal["verified", "noted", "unjustified", "refuted", "cascading_error", "unclear"]


class Verdict(Value):
    status: Status
    reason: str
    error_type: ErrorType | None = None
    root_cause: int | None = None
    """For a cascade: the refuted step where its chain began."""
    covers: bool = True
    """False where the step jumps over the work, so that its share of the way to the goal doesn't count."""


class MarkedStep(Value):
    finding: StepFinding
    verdict: Verdict

    @property
    def undecided(self) -> bool:
        """We don't know what it claims, or whether that is true: it may hold what a later step needs."""
        return self.finding.truth == "unknown" or self.finding.timed_out


def judge(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric) -> Verdict:
    """`rubric` is the one for the problem."""
    if finding.truth == "unknown" or finding.timed_out:
        return Verdict(status="unclear", reason=finding.explanation)
    if finding.truth == "no_claim":
        return Verdict(status="noted", reason=finding.explanation)
    if finding.truth == "false":
        return _judge_false(finding, earlier, rubric)
    return _judge_true(finding, earlier, rubric)


def _judge_false(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric) -> Verdict:
    covers = len(finding.skipped) <= rubric.max_skipped_theorems
    parents = _wrong(finding.follows_from, earlier) or _wrong(finding.depends_on, earlier)
    if parents:
        root = min(earlier[n - 1].verdict.root_cause or n for n in parents)
        reason = f"{finding.explanation} The error began in step {root}."
        return Verdict(
            status="cascading_error", reason=reason, error_type="cascading_error", root_cause=root, covers=covers
        )
    error: ErrorType = "arithmetic_slip" if finding.slip else "wrong_conclusion"
    return Verdict(status="refuted", reason=finding.explanation, error_type=error, covers=covers)


def _judge_true(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric) -> Verdict:
    excess = len(finding.skipped) - rubric.max_skipped_theorems
    # A forbidden theorem bridges no gap: else citing the theorem to be proved would earn most of the marks.
    covers = excess <= 0 and finding.citation != "forbidden" and not finding.needs_forbidden
    skipped = ", ".join(finding.skipped)

    def verdict(status: Status, remark: str = "", error: ErrorType | None = None) -> Verdict:
        return Verdict(status=status, reason=f"{finding.explanation} {remark}".strip(), error_type=error, covers=covers)

    def gap(error: ErrorType, remark: str, unclear: Sequence[int]) -> Verdict:
        """Something is missing, which is the student's fault only if we understood the steps before."""
        if unclear:
            return verdict("unclear", f"{remark} Step {unclear[-1]} is unclear, and may fill the gap.".strip())
        return verdict("unjustified", remark, error)

    undecided = [step.finding.n for step in earlier if step.undecided]
    if finding.citation == "forbidden":
        return verdict("unjustified", error="invalid_theorem")
    if finding.citation == "does_not_give":
        return gap("invalid_theorem", "", undecided)
    if wrong := _wrong(finding.depends_on, earlier):
        return verdict("unjustified", f"It relies on step {wrong[0]}, which is wrong.", "missing_premise")
    if finding.needs_forbidden:
        return gap("invalid_theorem", "", undecided)
    if finding.citation == "premise_missing":
        return gap("missing_premise", "", undecided)
    # A reason that we don't recognise may name one of the theorems that seem to be left out.
    if finding.citation == "unrecognised" and (excess == 1 or (excess < 1 and rubric.reasons == "required")):
        return verdict("unclear", "It needs its reason, which a teacher has to read.")
    if excess > 0:
        remark = f"It leaves out too much: {skipped} (the limit is {rubric.max_skipped_theorems})."
        return gap("missing_premise", remark, [step.finding.n for step in earlier if step.verdict.status == "unclear"])
    if rubric.reasons == "required" and finding.citation == "none" and finding.skipped:
        return gap("missing_premise", f"A reason is required, and none is given for: {skipped}.", undecided)
    return verdict("verified")


def _wrong(named: Sequence[int], earlier: Sequence[MarkedStep]) -> list[int]:
    steps = (n for n in named if 1 <= n <= len(earlier))
    return sorted(n for n in steps if earlier[n - 1].verdict.status in ("refuted", "cascading_error"))
