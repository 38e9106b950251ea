"""What a teacher is shown of a question while they type it. Nothing is stored."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from prooftrail.config import Config
from prooftrail.domain.assignment.worksheet import Part
from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.findings import Milestone, ProblemFinding
from prooftrail.domain.solution.submission import Problem
from prooftrail.domain.solution.worked import Worked
from prooftrail.engine.forks import Lock
from prooftrail.inputs.theorem_folders import theorem_library
from prooftrail.runtime.processes.messages import Task, Theorems
from prooftrail.runtime.processes.pool import Loan, Share
from prooftrail.runtime.processes.process import Stopped
from prooftrail.workflows.solution.grading import share_of_workers, theorem_folders

_SECONDS = 10
_MOST_WAITING = 6
_KEPT = 256


class Busy(Exception):
    """Too many previews are waiting."""


class Previewing:
    """One worker reads and another solves. So typing never waits for a search, and grading waits for neither."""

    def __init__(self, config: Config) -> None:
        self._config, self._seconds = config, min(_SECONDS, config.geometry.step_timeout)
        self._reader, self._solver = share_of_workers("reading", 1), share_of_workers("solving", 1)
        self._folders = theorem_folders(config)
        # Each one that waits holds a thread of the server's.
        self._places = Lock(_MOST_WAITING)
        self._solved = lru_cache(_KEPT)(partial(self._ask, self._solver, solve=True))

    def close(self) -> None:
        self._reader.close()
        self._solver.close()

    def read(self, problem: Problem) -> ProblemFinding:
        if answer := self._ask(self._reader, problem, solve=False):
            return ProblemFinding.model_validate_json(answer)
        return ProblemFinding(refused=f"It couldn't be read within {self._seconds:g} seconds.")

    def solve(self, problem: Problem) -> Worked | None:
        """For a problem that `read` doesn't refuse. None if the search was cut short."""
        answer = self._solved(problem)
        return Worked.model_validate_json(answer) if answer else None

    def scheme(self, parts: Sequence[tuple[Part, Problem]]) -> list[tuple[Milestone, float]]:
        """The last part's milestones with their marks. Those of a part whose result it uses are marked there."""
        part, problem = parts[-1]
        if not (worked := self.solve(problem)):
            return []
        used = (self.solve(each) for other, each in parts if other.label in part.uses and each.subject == "geometry")
        settled = {each.text for earlier in used if earlier for each in earlier.milestones}
        own = [each for each in worked.milestones if each.kind == "answer" or each.text not in settled]
        return [(each, round(part.marks * each.weight / sum(other.weight for other in own), 2)) for each in own]

    @cached_property
    def _theorems(self) -> Theorems:
        return Theorems(folders=self._folders, digest=theorem_library(self._config.geometry.theorem_folders).digest)

    def _ask(self, workers: Share, problem: Problem, *, solve: bool) -> bytes | None:
        paper = CheckSolution(key="", problem=problem, steps=(), max_skipped=0)
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            task = Task(paper=paper, theorems=self._theorems, seconds=self._seconds, findings=1, solve=solve)
            worker = workers.borrow(loan := Loan(paper))
            try:
                return worker.ask(task)[0]
            except Stopped:
                return None
            finally:
                workers.give_back(loan)
        finally:
            self._places.release()
