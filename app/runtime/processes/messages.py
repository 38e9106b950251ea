"""What a worker and its parent say to each other, one line at a time.

The worker answers each `Task` with its library's digest, a line of JSON a finding, and then `END`. An `END` from the
parent asks it to drop the rest of the task. Once a paper has taken much work, the worker says `LONG`, and waits for
that `END`, or for `LONG` to be said back.
"""

from pydantic import TypeAdapter

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.findings import Finding
from prooftrail.engine.messages import Value

END = b"\n"
LONG = b"long\n"
FINDING: TypeAdapter[Finding] = TypeAdapter(Finding)


class Theorems(Value):
    """A trail's library. One worker may serve several."""

    folders: tuple[str, ...]
    digest: str


class Task(Value):
    paper: CheckSolution
    theorems: Theorems
    seconds: float
    """For each finding."""
    overran: tuple[int, ...] = ()
    findings: int | None = None
    """Stop after this many."""
    solve: bool = False
    """Answer with the problem's `Worked`, in place of findings."""
