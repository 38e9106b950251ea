"""A solution's events in words: what happened, why, and on what evidence."""

from prooftrail.domain.solution.events import (
    Graded,
    Marked,
    ProblemAccepted,
    ProblemRefused,
    StepJudged,
    StepOverridden,
    StepReworded,
    Submitted,
    Undone,
)
from prooftrail.domain.solution.findings import Evidence, StepFinding
from prooftrail.domain.solution.points import Grade
from prooftrail.engine import Event
from prooftrail.outputs.evidence import SOURCES
from prooftrail.outputs.readings import REMARK, unquoted


def story(event: Event) -> str | None:
    match event:
        case Submitted(policy=policy):
            return (
                f"Submitted revision {event.revision}{', a correction' * event.corrects}: "
                f"{_count(len(event.steps), 'step')} on problem {event.problem.problem_id}. "
                f"Policy: {policy.rubric.cascade_policy} cascades, "
                f"theorem library {policy.theorem_library[:8]}, Prooftrail {policy.program}."
            )
        case ProblemAccepted(finding=problem):
            givens = f"Given: {'; '.join(problem.givens)}" if problem.givens else ""
            return _sentences("Accepted the problem", givens, f"Goal: {problem.goal}", *problem.warnings)
        case ProblemRefused(finding=problem):
            return _sentences(f"Refused the problem: {problem.refused}")
        case StepJudged(finding=finding) if finding.carried:
            return f"Step {finding.n} is carried from part {finding.carried}, and costs nothing here."
        case StepJudged(finding=finding, verdict=verdict):
            status = f"a cascading error from step {verdict.root_cause}" if verdict.root_cause else verdict.status
            claims = "; ".join(finding.false_claims or finding.true_claims)
            evidence = Evidence(kind="human") if verdict.ruling == finding.n else finding.evidence
            heading = f"Step {finding.n} ({claims})" if claims else f"Step {finding.n}"
            if verdict.awaits and status != "unclear":
                status = f"provisionally {status}"
                evidence = evidence and evidence.model_copy(update={"kind": "model"})
            read = finding.restatement and f"{finding.restatement.model} restated it as “{finding.restatement.text}”"
            grounds = _evidence(evidence) if evidence else ""
            return _sentences(
                f"{heading} is {status}", read or "", _reading(finding, claims, verdict.reason), verdict.reason, grounds
            )
        case Graded(grade=grade):
            return _sentences(f"Graded: {_grade(grade)}")
        case StepOverridden(ruling=ruling):
            ruled = f"{ruling.by} ruled step {ruling.step} {ruling.status.replace('_', ' ')}: {ruling.reason}"
            return _sentences(ruled, _evidence(event.evidence), f"Now {_grade(event.grade)}")
        case Marked(mark=mark) if mark:
            return _sentences(f"{mark.by} set the mark to {mark.points}: {mark.reason}")
        case Marked(ticks=ticks):
            said = "; ".join(f"{tick.milestone} as {'earned' if tick.earned else 'not earned'}" for tick in ticks)
            return _sentences(f"{ticks[0].by} marked {said}: {ticks[0].reason}", f"Now {_grade(event.grade)}")
        case StepReworded(meaning=meaning):
            return _sentences(f"{meaning.by} said that step {meaning.step} means “{meaning.text}”")
        case Undone(grade=now):
            return _sentences(
                f"{event.by} undid the latest {'decision' if now else 'rewording'}", f"Now {_grade(now)}" if now else ""
            )
        case _:
            return None


def decision_in(event: Event) -> str:
    """A teacher's decision in a few words that fit every paper of its group."""
    match event:
        case StepOverridden(ruling=ruling):
            return f"ruled a step {ruling.status.replace('_', ' ')}"
        case StepReworded(meaning=meaning):
            return f"read a step as “{meaning.text}”"
        case Marked(mark=None, ticks=ticks):
            return f"gave {sum(tick.earned for tick in ticks)} of {_count(len(ticks), 'milestone')}"
        case _:
            return "set the mark"


def _reading(finding: StepFinding, claims: str, reason: str) -> str:
    """What the heading's claims and the reason don't tell already."""
    read = "" if finding.read_as in (None, REMARK, claims) else f"Read as: {finding.read_as}"
    words = unquoted(finding.stopped_at, reason)
    return _sentences(read, f"Reading stopped at “{words}”" if words else "")


def _evidence(evidence: Evidence) -> str:
    words = f"Evidence: {SOURCES[evidence.kind]}"
    if evidence.figure:
        words += ", with a stored figure that meets every given"
    if evidence.derivation:
        joined = " of" if evidence.kind == "derived" and not evidence.figure else ", and a derivation of"
        words += f"{joined} {_count(len(evidence.derivation), 'line')}"
    if theorems := dict.fromkeys(line.theorem for line in evidence.derivation if line.theorem):
        words += f" ({'; '.join(theorems)})"
    return words


def _grade(grade: Grade) -> str:
    parts = [_count(grade.points, "point")]
    if grade.provisional:
        parts.append(f"provisional ({grade.lowest}–{grade.highest})")
    parts.append("goal reached" if grade.goal_reached else "goal not reached")
    lost = [f"{each.points} at step {each.step} ({each.error_type.replace('_', ' ')})" for each in grade.deductions]
    if grade.set_mark:
        return f"{', '.join(parts)}, as {grade.set_mark.by} set the mark"
    if grade.milestones:
        earned = f"Earned: {grade.covered:.0%} of the way"
        deducted = f"Deducted from 100: {', '.join(lost)}. The lower counts" if lost else ""
        return _sentences(", ".join(parts), earned, deducted, *grade.doubts)
    words = f"{', '.join(parts)}. The working covers {grade.covered:.0%} of the way"
    return f"{words}, less {', '.join(lost)}" if lost else words


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def _sentences(*parts: str) -> str:
    return " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part)
