"""From a checker's finding to a step's status and root cause."""

from collections.abc import Sequence
from typing import Literal

from prooftrail.domain.solution.findings import StepFinding
from prooftrail.domain.solution.rubric import ErrorType, Rubric
from prooftrail.domain.solution.rulings import RIGHT, WRONG, Ruling
from prooftrail.engine.messages import Value

Status = Literal["verified", "noted", "unjustified", "refuted", "cascading_error", "unclear"]


class Verdict(Value):
    status: Status
    reason: str
    error_type: ErrorType | None = None
    root_cause: int | None = None
    """For a cascade: the refuted step where its chain began."""
    covers: bool = True
    """False where the step jumps over the work, so that it earns no milestone."""
    ruling: int | None = None
    """The step whose ruling decides this verdict: the step itself, or an earlier one."""
    awaits: tuple[int, ...] = ()
    """The restated steps that a teacher has yet to confirm. Until then the verdict is provisional, and is free."""
    was_unclear: bool = False
    """Until the ruling on it."""


class MarkedStep(Value):
    finding: StepFinding
    verdict: Verdict

    @property
    def beyond_checker(self) -> bool:
        return self.finding.truth == "unknown" or self.finding.timed_out or self.misread

    @property
    def misread(self) -> bool:
        """A teacher ruled on it, and not as the model's restatement has it."""
        if not self.finding.restatement or self.verdict.ruling != self.finding.n:
            return False
        agreeing = {"true": RIGHT, "false": WRONG, "no_claim": ("noted",), "unknown": ()}
        return self.verdict.status not in agreeing[self.finding.truth]

    @property
    def in_doubt(self) -> bool:
        return self.verdict.status == "unclear" or bool(self.verdict.awaits)

    @property
    def undecided(self) -> bool:
        """We don't know what it claims, or whether that is true: it may hold what a later step needs."""
        return self.in_doubt and (self.beyond_checker or self.finding.restatement is not None)


def judge(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric, ruling: Ruling | None = None) -> Verdict:
    """`rubric` is the one for the problem, and `ruling` a teacher's on this step."""
    if ruling:
        return _judge_ruled(finding, earlier, ruling, _judge_found(finding, earlier, rubric))
    verdict = _judge_found(finding, earlier, rubric)
    if not (finding.rests_on or finding.restatement):
        return verdict
    sources = _steps(finding.rests_on, earlier)
    if misread := [step.finding.n for step in sources if step.misread]:
        reason = f"It was checked with a model's reading of step {misread[0]}, which the ruling there sets aside."
        return Verdict(status="unclear", reason=reason, covers=verdict.covers, ruling=misread[0])
    awaits = [step.finding.n for step in sources if step.in_doubt] + [finding.n] * bool(finding.restatement)
    return verdict.model_copy(update={"awaits": tuple(awaits)})


def _judge_found(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric) -> Verdict:
    if finding.truth == "unknown" or finding.timed_out:
        return Verdict(status="unclear", reason=finding.explanation)
    if finding.truth == "no_claim":
        return Verdict(status="noted", reason=finding.explanation)
    if finding.truth == "false":
        return _judge_false(finding, earlier, rubric)
    return _judge_true(finding, earlier, rubric)


def _judge_ruled(finding: StepFinding, earlier: Sequence[MarkedStep], ruling: Ruling, ours: Verdict) -> Verdict:
    status: Status = ruling.status
    error: ErrorType | None = None
    root = None
    if status == "cascading_error":
        nearest = _wrong(range(1, finding.n), earlier)[-1:]
        if parents := _wrong(finding.follows_from, earlier) or _wrong(finding.depends_on, earlier) or nearest:
            error, root = "cascading_error", _root(parents, earlier)
        else:
            status = "refuted"
    if status == "refuted":
        error = "arithmetic_slip" if finding.slip else "wrong_conclusion"
    elif status == "unjustified":
        error = ours.error_type if ours.status == "unjustified" else "missing_premise"
    return Verdict(
        status=status,
        reason=f"Ruled by {ruling.by}: {ruling.reason}",
        error_type=error,
        root_cause=root,
        covers=ours.covers or status == "verified",
        ruling=finding.n,
        was_unclear=ours.status == "unclear",
    )


def _judge_false(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric) -> Verdict:
    covers = len(finding.skipped) <= rubric.max_skipped_theorems
    parents = _wrong(finding.follows_from, earlier) or _wrong(finding.depends_on, earlier)
    if parents:
        root = _root(parents, earlier)
        reason = f"{finding.explanation} The error began in step {root}."
        return Verdict(
            status="cascading_error", reason=reason, error_type="cascading_error", root_cause=root, covers=covers
        )
    if cleared := _after_its_root_is_cleared(finding, earlier, covers):
        return cleared
    error: ErrorType = "arithmetic_slip" if finding.slip else "wrong_conclusion"
    return Verdict(status="refuted", reason=finding.explanation, error_type=error, covers=covers)


def _after_its_root_is_cleared(finding: StepFinding, earlier: Sequence[MarkedStep], covers: bool) -> Verdict | None:
    """A cascade whose sources are no longer wrong. None where it now stands as an error of its own."""
    sources = [step for step in _steps(finding.follows_from or finding.depends_on, earlier) if step.verdict.ruling]
    sources = [step for step in sources if step.finding.truth == "false"]
    if not sources or any(step.verdict.status == "noted" for step in sources):
        return None
    n, ruling = sources[-1].finding.n, sources[-1].verdict.ruling
    if finding.follows_from and all(step.verdict.status in RIGHT for step in sources):
        reason = f"It follows from step {n}, which stands by the ruling on step {ruling}."
        return Verdict(status="verified", reason=reason, covers=covers, ruling=ruling)
    # Naming a step is enough for a cascade, but it doesn't show that the claim follows.
    reason = f"It rests on step {n}. After the ruling on step {ruling}, a teacher has to say whether it follows."
    return Verdict(status="unclear", reason=reason, covers=covers, ruling=ruling)


def _judge_true(finding: StepFinding, earlier: Sequence[MarkedStep], rubric: Rubric) -> Verdict:
    excess = len(finding.skipped) - rubric.max_skipped_theorems
    # A forbidden theorem bridges no gap: else citing the theorem to be proved would earn most of the marks.
    covers = excess <= 0 and finding.citation != "forbidden" and not finding.needs_forbidden
    skipped = ", ".join(finding.skipped)

    def verdict(status: Status, remark: str = "", error: ErrorType | None = None) -> Verdict:
        return Verdict(status=status, reason=f"{finding.explanation} {remark}".strip(), error_type=error, covers=covers)

    def gap(error: ErrorType, remark: str, unclear: Sequence[int]) -> Verdict:
        """Something is missing, which is the student's fault only if we understood the steps before."""
        if not unclear:
            return verdict("unjustified", remark, error)
        how = "is unclear" if earlier[unclear[-1] - 1].in_doubt else "was ruled right"
        return verdict("unclear", f"{remark} Step {unclear[-1]} {how}, and may fill the gap.".strip())

    # That a step is right doesn't say what it gives, so a ruling on it leaves the gaps after it to the teacher too.
    undecided = [s.finding.n for s in earlier if s.undecided or (s.beyond_checker and s.verdict.status in RIGHT)]
    if finding.citation == "forbidden":
        return verdict("unjustified", error="invalid_theorem")
    wrong = _wrong(finding.depends_on, earlier) or _ruled_out(finding, earlier)
    if finding.citation == "does_not_give":
        return gap("invalid_theorem", "", undecided)
    if wrong:
        return verdict("unjustified", f"It relies on step {wrong[0]}, which is wrong.", "missing_premise")
    if finding.needs_forbidden:
        return gap("invalid_theorem", "", undecided)
    if finding.citation == "premise_missing":
        return gap("missing_premise", "", undecided)
    # A reason that we don't recognise may name one of the theorems that seem to be left out.
    if finding.citation == "doubtful" and excess <= 1:
        return verdict("unclear", "A teacher has to read its reason.")
    if finding.citation == "unrecognised" and (excess == 1 or (excess < 1 and rubric.reasons == "required")):
        return verdict("unclear", "It needs its reason, which a teacher has to read.")
    if excess > 0:
        remark = f"It leaves out too much: {skipped} (the limit is {rubric.max_skipped_theorems})."
        doubted = (s for s in earlier if s.in_doubt or (s.verdict.was_unclear and s.verdict.status in RIGHT))
        return gap("missing_premise", remark, sorted({*undecided, *(step.finding.n for step in doubted)}))
    if rubric.reasons == "required" and finding.skipped:
        return gap("missing_premise", f"A reason is required, and none is given for: {skipped}.", undecided)
    return verdict("verified")


def _wrong(named: Sequence[int], earlier: Sequence[MarkedStep]) -> list[int]:
    return [step.finding.n for step in _steps(named, earlier) if step.verdict.status in WRONG]


def _ruled_out(finding: StepFinding, earlier: Sequence[MarkedStep]) -> list[int]:
    """The steps in its derivation that we found true and a teacher ruled wrong."""
    used = [line.step for line in finding.evidence.derivation if line.step] if finding.evidence else []
    # A derivation takes only the true claims of any other step, and those still stand.
    return [n for n in _wrong(used, earlier) if earlier[n - 1].finding.truth == "true"]


def _root(parents: Sequence[int], earlier: Sequence[MarkedStep]) -> int:
    return min(earlier[n - 1].verdict.root_cause or n for n in parents)


def _steps(named: Sequence[int], earlier: Sequence[MarkedStep]) -> list[MarkedStep]:
    return [earlier[n - 1] for n in sorted(named) if 1 <= n <= len(earlier)]
