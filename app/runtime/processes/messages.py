"""What a worker and its parent say to each other, one line at a time.

The worker opens with its library's digest. It answers each `Task` with a line of JSON a finding, then `END`.
"""

from pydantic import TypeAdapter

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.findings import Finding
from prooftrail.engine.messages import Value

END = b"\n"
FINDING: TypeAdapter[Finding] = TypeAdapter(Finding)


class Task(Value):
    paper: CheckSolution
    seconds: float
    """For each finding."""
    overran: tuple[int, ...] = ()
    findings: int | None = None
    """Stop after this many."""
    solve: bool = False
    """Answer with the problem's `Worked`, in place of findings."""
