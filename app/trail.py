"""The one place where the log, the machines and the adapters are wired together."""

import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from prooftrail.adapters.geometry.statements import BadProblem
from prooftrail.config import Config
from prooftrail.domain.solution.checking import Checker, answer, findings_for
from prooftrail.domain.solution.commands import CheckSolution, Override, Submit
from prooftrail.domain.solution.machine import SOLUTION, Solution
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rubric import Policy
from prooftrail.domain.solution.rulings import Ruling
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked
from prooftrail.engine import (
    Aggregate,
    Calls,
    Command,
    Entry,
    Key,
    Log,
    MemoryStore,
    Refused,
    Request,
    Runner,
    SQLiteStore,
)
from prooftrail.errors import InputError
from prooftrail.workers.pool import Batch, Pool, cores
from prooftrail.workers.recovery import Checked
from prooftrail.workers.window import read_ahead

if TYPE_CHECKING:
    from prooftrail.adapters.geometry.checker import GeometryChecker
    from prooftrail.adapters.geometry.library import Library

_REPORTS = {SOLUTION.kind: report}
_WORKER = "prooftrail.workers.geometry"
_WINDOW = 32
"""The papers read ahead for each worker, so that one slow paper doesn't leave the others idle."""


class _Begun(NamedTuple):
    key: Key[Solution]
    submit: Submit
    checks: dict[CheckSolution, Future[Checked]]


class Trail:
    """A log with the workflows that run on it. With no database, it is kept in memory."""

    def __init__(self, db: Path | None = None, config: Config | None = None, checker: Checker | None = None) -> None:
        self.config = config or Config()
        self.log = Log(MemoryStore() if db is None else SQLiteStore(db), [SOLUTION])
        self._given_checker = checker
        self._checker_lock = threading.Lock()
        self._workers = Pool([_WORKER, *(str(folder.absolute()) for folder in self.config.geometry.theorem_folders)])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._workers.close()
        self.log.store.close()

    def grade(
        self,
        id: str,
        problem: Problem,
        steps: Sequence[Step],
        *,
        actor: str,
        collection: str | None = None,
        again: bool = False,
    ) -> Aggregate[Solution]:
        """Submit and check a solution. Work that was paused or cut short is taken up again."""
        [solution] = self.grade_all([(id, problem, steps)], actor=actor, collection=collection, again=again, jobs=1)
        return solution

    def grade_all(
        self,
        submissions: Iterable[tuple[str, Problem, Sequence[Step]]],
        *,
        actor: str,
        collection: str | None = None,
        again: bool = False,
        jobs: int | None = None,
    ) -> Iterator[Aggregate[Solution]]:
        """Grade each `(id, problem, steps)` in order, on at most `jobs` workers: by default, one a core.

        Papers are checked ahead, but each is stored only in its turn, so the log is the same for any `jobs`.
        """
        if jobs is not None and jobs < 1:
            raise InputError(f"jobs should be at least 1, not {jobs}")
        jobs, seconds = jobs or cores(), self.config.geometry.step_timeout
        ahead: Counter[Key[Solution]] = Counter()

        def begin(batch: Batch, id: str, problem: Problem, steps: Sequence[Step]) -> _Begun:
            key = SOLUTION.key(collection or problem.problem_id, id)
            ahead[key] += 1
            # What a repeated id needs depends on how its earlier paper turns out.
            early = ahead[key] == 1 and self._given_checker is None
            stored = self.log.load(key)
            if early and not stored.version:
                # The worker starts up while the theorems are loaded here for the policy.
                self._workers.warm()
            submit = Submit(problem=problem, steps=tuple(steps), policy=self._policy, again=again)
            needed = stored.handle(submit)[1].effects if early else ()
            return _Begun(key, submit, {each: batch.start(each) for each in needed if isinstance(each, CheckSolution)})

        def graded() -> Iterator[Aggregate[Solution]]:
            with Batch(self._workers, jobs, seconds, lambda: self._policy.theorem_library) as batch:
                for begun in read_ahead((begin(batch, *each) for each in submissions), _WINDOW * jobs):
                    yield self._finish(batch, begun, actor)
                    ahead.subtract([begun.key])
                    if not ahead[begun.key]:
                        del ahead[begun.key]

        return graded()

    def _finish(self, batch: Batch, begun: _Begun, actor: str) -> Aggregate[Solution]:
        def check(paper: CheckSolution, calls: Calls) -> Iterator[Command]:
            if self._given_checker is None:
                return answer((begun.checks.pop(paper, None) or batch.start(paper)).result())
            with self._checker_lock:
                return answer(list(findings_for(self._given_checker, paper)))

        runner = Runner(self.log, {CheckSolution: check})
        submitted = self.log.send(Request(begun.key, [begun.submit], actor)).aggregate
        return runner.run(begun.key) if submitted.paused is None else runner.resume(begun.key, actor)

    def solve(self, problem: Problem) -> Worked:
        """Derive the goal from the givens alone. Nothing is stored."""
        with self._checker_lock:
            try:
                return self._solver.solve(problem)
            except BadProblem as error:
                raise InputError(str(error)) from error

    @cached_property
    def _solver(self) -> "GeometryChecker":
        return geometry_checker(self.config.geometry.theorem_folders)

    def override(self, name: str, ruling: Ruling) -> Aggregate[Solution]:
        """Record a teacher's ruling on a step of the solution `id` or `collection/id`."""
        key = self.find(name)
        try:
            return self.log.send(Request(key, [Override(ruling=ruling)], ruling.by)).aggregate
        except Refused as error:
            why = error.why if error.guard else "Only a solution that has a grade can be ruled on."
            raise InputError(f"{key}, step {ruling.step}: {why}") from error

    def find(self, name: str) -> Key[Any]:
        """The aggregate that a user means by `id` or `collection/id`."""
        # The long form comes first, so that an id with a slash can't hide another aggregate.
        keys = [entry.key for entry in list(self._qualified(name)) or self.log.entries(id=name)]
        if not keys:
            raise InputError(f"nothing is stored under {name!r}; `prooftrail list` shows what is")
        if len(keys) > 1:
            names = ", ".join(map(str, keys[:10])) + ", …" * (len(keys) > 10)
            raise InputError(f"{name!r} is ambiguous; give one of {names}")
        return keys[0]

    def _qualified(self, name: str) -> Iterator[Entry]:
        for slash in re.finditer("/", name):
            yield from self.log.entries(collection=name[: slash.start()], id=name[slash.end() :])

    @cached_property
    def _policy(self) -> Policy:
        library = self._given_checker or _library(self.config.geometry.theorem_folders)
        return Policy(rubric=self.config.rubric, theorem_library=library.digest, program=version("prooftrail"))


def _library(theorem_folders: Sequence[Path]) -> "Library":
    # Imported here because reading the log needs no theorems.
    from prooftrail.adapters.geometry.library import Library

    try:
        return Library.load(theorem_folders)
    except (OSError, ValueError) as error:
        if not theorem_folders:
            raise
        raise InputError(f"geometry.theorem_folders: {error}") from error


def geometry_checker(theorem_folders: Sequence[Path]) -> "GeometryChecker":
    # Imported here because SciPy and SymPy take a second to load, and reading the log needs neither.
    from prooftrail.adapters.geometry.checker import GeometryChecker

    try:
        return GeometryChecker(theorem_folders)
    except (OSError, ValueError) as error:
        if not theorem_folders:
            raise
        raise InputError(f"geometry.theorem_folders: {error}") from error


def describe(aggregate: Aggregate[Any]) -> dict[str, Any]:
    """An aggregate as JSON."""
    key, state = aggregate.key, aggregate.state
    return {**_heading(key, state.phase, aggregate.version, aggregate.paused), **_REPORTS[key.kind](state)}


def describe_entry(entry: Entry) -> dict[str, Any]:
    return {**_heading(entry.key, entry.state, entry.version, entry.paused), "updated": entry.updated, **entry.summary}


def _heading(key: Key[Any], state: str, version: int, paused: str | None) -> dict[str, Any]:
    identity = {"id": key.id, "collection": key.collection, "kind": key.kind}
    return {**identity, "state": state, "version": version, "paused": paused}
