"""The "Yes" or "No" that answers "Determine whether …"."""

from collections.abc import Callable
from dataclasses import replace

from prooftrail.adapters.geometry.problem.propositions import Goal, negated
from prooftrail.adapters.geometry.reading.step_claims import Claim, Line
from prooftrail.adapters.language.geometry.tasks import verdict_in


def without_verdict(text: str, goal: Goal) -> tuple[str, Callable[[Line, str | None], Line]]:
    """The rest of a step, and what adds the verdict's claim to the line and the reason that are read there."""
    if not goal.question or not (found := verdict_in(text)):
        return text, lambda line, _: line
    is_yes, rest = found
    readings = (goal.prove,) if is_yes == goal.is_so else tuple((negated(part),) for part in goal.prove)
    verdict = Claim(f"“{'Yes' if is_yes else 'No'}”", readings)

    def added(line: Line, reason: str | None) -> Line:
        if line.kind not in ("claims", "remark") and rest:
            return line
        claims = (replace(claim, role="conclusion") for claim in line.claims)
        is_said = any(set(claim.readings) & set(readings) for claim in line.claims)
        said = line.claims if is_said else (*claims, verdict)
        return replace(line, kind="claims", claims=said, reason=line.reason or reason, why="")

    return rest, added
