"""A stored paper as lines that a person can edit, and back."""

from collections.abc import Sequence

from prooftrail.domain.solution.submission import Step
from prooftrail.errors import InputError
from prooftrail.inputs.solutions import given_steps


def as_lines(steps: Sequence[Step]) -> str:
    return "\n".join(map(_line, steps))


def edited(steps: Sequence[Step], text: str) -> tuple[Step, ...]:
    """A line that is left alone keeps what text can't hold: its CDL, and the steps that it names."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    old = [_line(step) for step in steps]
    if not lines:
        raise InputError("Type at least one step. To take the paper out of the class, withdraw the pupil.")
    if lines == [line for line in old if line]:
        return tuple(steps)
    if all(step == Step(text=step.text) for step in steps):
        return given_steps(text.replace("\r\n", "\n"))
    if len(lines) == len(old) and sorted(lines) != sorted(old):
        moved = {n: n for n in range(1, len(old) + 1)}
    else:
        moved = {n: lines.index(line) + 1 for n, line in enumerate(old, 1) if line in lines}
    kept = {new: steps[n - 1] for n, new in moved.items()}
    result = []
    for n, line in enumerate(lines, 1):
        step = kept.get(n, Step())
        named = tuple(moved[each] for each in step.depends_on if moved.get(each, n) < n)
        result.append((step if _line(step) == line else Step(text=line)).model_copy(update={"depends_on": named}))
    return given_steps(result)


def _line(step: Step) -> str:
    cited = f" ({step.theorem_name})" if step.theorem_name else ""
    return " ".join(((step.text or "; ".join(step.claim_cdl)) + cited).split())
