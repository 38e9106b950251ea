"""The one place where the log, the machines and the adapters are wired together."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from prooftrail.config import Config
from prooftrail.domain.solution.checking import Checker, answer
from prooftrail.domain.solution.commands import CheckSolution, Submit
from prooftrail.domain.solution.machine import SOLUTION, Solution
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rubric import Policy
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine import Aggregate, Calls, Command, Entry, Key, Log, MemoryStore, Request, Runner, SQLiteStore
from prooftrail.errors import InputError

_REPORTS = {SOLUTION.kind: report}


class Trail:
    """A log with the workflows that run on it. With no database, it is kept in memory."""

    def __init__(self, db: Path | None = None, config: Config | None = None, checker: Checker | None = None) -> None:
        self.config = config or Config()
        self.log = Log(MemoryStore() if db is None else SQLiteStore(db), [SOLUTION])
        self._runner = Runner(self.log, {CheckSolution: self._check})
        self._given_checker = checker

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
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
        key = SOLUTION.key(collection or problem.problem_id, id)
        submit = Submit(problem=problem, steps=tuple(steps), policy=self._policy, again=again)
        submitted = self.log.send(Request(key, [submit], actor)).aggregate
        return self._runner.run(key) if submitted.paused is None else self._runner.resume(key, actor)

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

    def _check(self, effect: CheckSolution, calls: Calls) -> Iterator[Command]:
        return answer(self._checker, effect)

    @cached_property
    def _policy(self) -> Policy:
        return Policy(rubric=self.config.rubric, theorem_library=self._checker.digest, program=version("prooftrail"))

    @cached_property
    def _checker(self) -> Checker:
        return self._given_checker or geometry_checker(self.config.geometry.theorem_folders)


def geometry_checker(theorem_folders: Sequence[Path]) -> Checker:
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
