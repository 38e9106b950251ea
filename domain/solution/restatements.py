"""Steps that a model restated, and which findings rest on its reading."""

from collections.abc import Iterator, Mapping, Sequence

from prooftrail.domain.solution.findings import Coverage, Finding, Restatement, StepFinding
from prooftrail.domain.solution.submission import Step


def as_restated(steps: Sequence[Step], restatements: Mapping[int, Restatement]) -> tuple[Step, ...]:
    return tuple(
        step.model_copy(update={"text": restatements[n].text}) if n in restatements else step
        for n, step in enumerate(steps, 1)
    )


def attributed(
    unaided: Sequence[Finding], aided: Sequence[Finding], restatements: Mapping[int, Restatement]
) -> Iterator[Finding]:
    """The findings on the restated paper. One rests on the model if it differs from that on the paper as written."""
    restated: list[int] = []
    resting: set[int] = set()
    for before, finding in zip(unaided, aided, strict=True):
        if isinstance(finding, Coverage) and isinstance(before, Coverage) and restated:
            yield finding.model_copy(update={"unaided_route": before.route, "unaided_shares": before.shares})
        elif not isinstance(finding, StepFinding):
            yield finding
        elif finding.n in restatements and not finding.unreadable:
            evidence = finding.evidence and finding.evidence.model_copy(update={"kind": "model"})
            update = {"restatement": restatements[finding.n], "evidence": evidence, "rests_on": tuple(restated)}
            yield finding.model_copy(update=update)
            restated.append(finding.n)
            resting.add(finding.n)
        elif finding.unreadable and isinstance(before, StepFinding) and before.unreadable:
            # Its explanation must speak of the student's words, not of a restatement that was no more readable.
            yield before
        elif _decided(finding) != _decided(before) or resting & _uses(finding):
            yield finding.model_copy(update={"rests_on": tuple(restated)})
            resting.add(finding.n)
        else:
            yield finding


def _decided(finding: Finding) -> Finding:
    """Without its reading, which says how the step was understood and decides nothing."""
    return finding.model_copy(update={"read_as": None, "stopped_at": None})


def _uses(finding: StepFinding) -> set[int]:
    derivation = finding.evidence.derivation if finding.evidence else ()
    return {*finding.depends_on, *finding.follows_from, *(line.step for line in derivation if line.step)}


def as_checked(finding: StepFinding) -> StepFinding:
    """With the kind of evidence that the checker had for the restatement, so that an audit can check it too."""
    evidence = finding.evidence
    if not (finding.restatement and evidence):
        return finding
    kind = "counterexample" if evidence.figure else "derived" if evidence.derivation else "computed"
    return finding.model_copy(update={"evidence": evidence.model_copy(update={"kind": kind})})
