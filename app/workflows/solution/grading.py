"""Grading: what brings solutions to their checker, and a teacher's rulings to the log."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import cached_property, partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, NamedTuple

from prooftrail.config import Config
from prooftrail.domain.solution.checking import Checker, answer, findings_for
from prooftrail.domain.solution.commands import CheckSolution, Mark, Override, Reword, Submit, Undo
from prooftrail.domain.solution.findings import Finding, ProblemFinding
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.rubric import Policy
from prooftrail.domain.solution.rulings import Meaning, Ruling
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked
from prooftrail.engine import Aggregate, Calls, Command, Key, Refused, Request
from prooftrail.engine.forks import Lock
from prooftrail.engine.imports import preload
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_STEP_LENGTH, at_most
from prooftrail.inputs.solutions import Submission
from prooftrail.inputs.theorem_folders import theorem_library
from prooftrail.runtime.processes.batch import Batch
from prooftrail.runtime.processes.lane import Turn, turn_of
from prooftrail.runtime.processes.launching import CHECKER
from prooftrail.runtime.processes.messages import Theorems
from prooftrail.runtime.processes.pool import Share, cores
from prooftrail.runtime.processes.recovery import Checked
from prooftrail.runtime.processes.window import read_ahead
from prooftrail.runtime.runner import Runtime

if TYPE_CHECKING:
    from prooftrail.adapters.geometry.checker import GeometryChecker
    from prooftrail.adapters.models.gateway import Gateway

_WORKER = CHECKER
_WINDOW = 32
"""The papers read ahead for each worker, so that one slow paper doesn't leave the others idle."""


def share_of_workers(purpose: str, size: int) -> Share:
    return Share(_WORKER, purpose, size)


def theorem_folders(config: Config) -> tuple[str, ...]:
    """Whole paths, since a worker may have been started from another folder."""
    return tuple(str(folder.absolute()) for folder in config.geometry.theorem_folders)


class _Begun(NamedTuple):
    key: Key[Solution]
    submit: Submit
    checks: dict[CheckSolution, Future[Checked]]


class Grading:
    """Checks in worker processes, or with the host's own checker, one paper at a time."""

    def __init__(
        self,
        runtime: Runtime,
        models: Callable[[], "Gateway"],
        checker: Checker | None,
        closed: Callable[[str], str | None],
    ) -> None:
        """`models` is called only if the settings let students' text go to a model.

        `closed` says why a collection takes no paper that comes by itself, if so.
        """
        self._closed = closed
        self._runtime, self._config = runtime, runtime.config
        self._models = models if self._config.geometry.restate_with_model else None
        self._given_checker = checker
        self._checker_lock = Lock()
        self._workers, self._folders = share_of_workers("grading", cores()), theorem_folders(self._config)

    def close(self) -> None:
        self._workers.close()

    def check(self, paper: CheckSolution, calls: Calls) -> Iterator[Command]:
        """The handler for a paper that comes alone."""
        with self._batch(1, turn_of(calls.run[0])) as batch:
            return self._answer(batch, {}, paper, calls)

    def grade(
        self,
        id: str,
        problem: Problem,
        steps: Sequence[Step],
        *,
        actor: str,
        collection: str | None = None,
        again: bool = False,
        queue: bool = False,
        request: str | None = None,
        version: int | None = None,
        corrects: bool = False,
    ) -> Aggregate[Solution]:
        """Submit and check a solution. Work that was paused or cut short is taken up again.

        `request` is an id under which a queued submission is stored only once. `version` is that of the paper which
        the sender saw, where 0 stands for no paper. A queued one that `corrects` is a person's correction of that.
        """
        if queue:
            submit = Submit(problem=problem, steps=tuple(steps), policy=self._policy, again=again, corrects=corrects)
            key = SOLUTION.key(collection or problem.problem_id, id)
            self._admit(key, submit)
            seen = self._runtime.seen(key, version)
            return self._runtime.log.send(Request(key, [submit, Resume()], actor, request, seen=seen)).aggregate
        [solution] = self.grade_all(
            [(id, problem, steps)], actor=actor, collection=collection, again=again, jobs=1, versions={id: version}
        )
        return self._runtime.finished(solution)

    def grade_all(
        self,
        submissions: Iterable[tuple[str, Problem, Sequence[Step]]],
        *,
        actor: str,
        collection: str | None = None,
        again: bool = False,
        jobs: int | None = None,
        queue: bool = False,
        corrects: bool = False,
        versions: Mapping[str, int | None] | None = None,
    ) -> Iterator[Aggregate[Solution]]:
        """Grade each `(id, problem, steps)` in order, on at most `jobs` workers: by default, one a core.

        Papers are checked ahead, but each is stored only in its turn, so the log is the same for any `jobs`.
        One that another sender replaces meanwhile is given unfinished. `versions` has those that were seen, by id.
        """
        if queue:
            return (
                self.grade(*each, actor=actor, collection=collection, again=again, queue=True) for each in submissions
            )
        if jobs is not None and jobs < 1:
            raise InputError(f"jobs should be at least 1, not {jobs}")
        jobs = jobs or cores()
        ahead: Counter[Key[Solution]] = Counter()

        def begin(batch: Batch, id: str, problem: Problem, steps: Sequence[Step]) -> _Begun:
            key = SOLUTION.key(collection or problem.problem_id, id)
            ahead[key] += 1
            # What a repeated id needs depends on how its earlier paper turns out.
            early = ahead[key] == 1 and self._given_checker is None
            stored = self._runtime.log.load(key)
            if early and not stored.version:
                # The worker starts up while the theorems are loaded here for the policy.
                self._workers.warm()
            submit = Submit(problem=problem, steps=tuple(steps), policy=self._policy, again=again, corrects=corrects)
            if not corrects:
                self._admit(key, submit)
            needed = stored.handle_all([submit])[1].effects if early else ()
            return _Begun(key, submit, {each: batch.start(each) for each in needed if isinstance(each, CheckSolution)})

        def graded() -> Iterator[Aggregate[Solution]]:
            with self._batch(jobs) as batch:
                for begun in read_ahead((begin(batch, *each) for each in submissions), _WINDOW * jobs):
                    yield self._finish(batch, begun, actor, (versions or {}).get(begun.key.id))
                    ahead.subtract([begun.key])
                    if not ahead[begun.key]:
                        del ahead[begun.key]

        return graded()

    def _admit(self, key: Key[Solution], submit: Submit) -> None:
        """The stored work may always be checked again."""
        if why := self._closed(key.collection):
            latest = self._runtime.log.load(key).state.latest
            if not latest or (latest.problem, latest.steps) != (submit.problem, submit.steps):
                raise InputError(why)

    def as_corrected(self, paper: Submission, collection: str | None) -> Submission:
        """A file's paper, with the stored problem or steps in place of any that a person has since corrected."""
        stored = self._runtime.log.load(SOLUTION.key(collection or paper.problem.problem_id, paper.id)).state
        if paper.problem in stored.corrected_problems:
            paper = paper._replace(problem=stored.submission.problem)
        return paper._replace(steps=stored.submission.steps) if paper.steps in stored.corrected_steps else paper

    def override(self, key: Key[Any], ruling: Ruling, *, version: int | None = None) -> Aggregate[Solution]:
        """Record a teacher's ruling on a step."""
        return self._rule(key, Override(ruling=ruling), ruling.by, version, ruling.step)

    def mark(self, key: Key[Any], mark: Mark, *, version: int | None = None) -> Aggregate[Solution]:
        """Record a teacher's ticks, or their own mark."""
        return self._rule(key, mark, mark.by, version)

    def reword(
        self, key: Key[Any], meaning: Meaning, *, version: int | None = None, queue: bool = False
    ) -> Aggregate[Solution]:
        """Record a teacher's words for a step, and check them unless `queue`."""
        reworded = self._rule(key, self.rewording(meaning), meaning.by, version, meaning.step)
        return reworded if queue else self._runtime.own(reworded, self._runtime.settle(key))

    def rewording(self, meaning: Meaning) -> Reword:
        """A teacher's words are held to a step's limits, and checked under the present policy."""
        at_most(MAX_STEP_LENGTH, len(meaning.text), "characters", f"step {meaning.step}")
        return Reword(meaning=meaning.model_copy(update={"text": " ".join(meaning.text.split())}), policy=self._policy)

    def undoing(self, by: str) -> Undo:
        return Undo(by=by, policy=self._policy)

    def undo(self, key: Key[Any], by: str, *, version: int | None = None) -> Aggregate[Solution]:
        """Take back the latest decision. After a rewording, that leaves the paper to be checked again."""
        return self._rule(key, self.undoing(by), by, version)

    def _rule(
        self, key: Key[Any], command: Command, by: str, version: int | None, step: int | None = None
    ) -> Aggregate[Solution]:
        if key.kind != SOLUTION.kind:
            raise InputError(f"{key} is of the kind {key.kind!r}; only a solution has steps to rule on")
        try:
            return self._runtime.log.send(Request(key, [command], by, seen=self._runtime.seen(key, version))).aggregate
        except Refused as error:
            why = error.why if error.guard else "Only a solution that has a grade can be ruled on."
            raise InputError(f"{key}: {why}" if step is None else f"{key}, step {step}: {why}") from error

    def mismatch(self, solution: Solution) -> str | None:
        wanted, loaded = solution.submission.policy.theorem_library, self._policy.theorem_library
        if wanted == loaded:
            return None
        return (
            f"It was submitted under the theorem library {wanted[:12]}, but this process has {loaded[:12]}. "
            "Give both the same version and geometry.theorem_folders and resume, or grade it again."
        )

    def _batch(self, jobs: int, turn: Turn | None = None) -> Batch:
        return Batch(self._workers, jobs, self._config.geometry.step_timeout, self._theorems, turn)

    def _theorems(self) -> Theorems:
        return Theorems(folders=self._folders, digest=self._policy.theorem_library)

    def _findings(
        self, batch: Batch, started: dict[CheckSolution, Future[Checked]], paper: CheckSolution
    ) -> list[Finding]:
        if self._given_checker is None:
            return list((started.pop(paper, None) or batch.start(paper)).result())
        with self._checker_lock:
            return list(findings_for(self._given_checker, paper))

    def _answer(
        self, batch: Batch, started: dict[CheckSolution, Future[Checked]], paper: CheckSolution, calls: Calls
    ) -> Iterator[Command]:
        check = partial(self._findings, batch, started)
        # The present settings must agree too: a teacher may have opted out since the paper was paused.
        if not (paper.restate and self._models):
            return answer(check(paper))
        from prooftrail.workflows.solution.prose import with_prose_restated

        return answer(with_prose_restated(paper, check(paper), self._models().session(calls), check))

    def _finish(self, batch: Batch, begun: _Begun, actor: str, version: int | None) -> Aggregate[Solution]:
        runner = self._runtime.runner({CheckSolution: partial(self._answer, batch, begun.checks)})
        key, seen = begun.key, self._runtime.seen(begun.key, version)
        submitted = self._runtime.log.send(Request(key, [begun.submit], actor, seen=seen)).aggregate
        return self._runtime.own(submitted, runner.run(key) if submitted.paused is None else runner.resume(key, actor))

    def refusal(self, problem: Problem) -> str | None:
        """Why nobody could be graded against the problem. Nothing is stored."""
        finding = self.try_out(problem, ())[0]
        return finding.refused if isinstance(finding, ProblemFinding) else None

    def try_out(self, problem: Problem, steps: Sequence[Step]) -> list[Finding]:
        """The checker's findings, with nothing stored and no model asked."""
        limit = self._config.rubric.for_problem(problem).max_skipped_theorems
        paper = CheckSolution(key="", problem=problem, steps=tuple(steps), max_skipped=limit)
        with self._batch(1) as batch:
            return self._findings(batch, {}, paper)

    def solve(self, problem: Problem) -> Worked:
        """Derive the goal from the givens alone. Nothing is stored."""
        if problem.subject == "algebra":
            return self._solve_algebra(problem)
        from prooftrail.adapters.geometry.problem.errors import BadProblem

        with self._checker_lock:
            try:
                return self._solver.solve(problem)
            except BadProblem as error:
                raise InputError(str(error)) from error

    def _solve_algebra(self, problem: Problem) -> Worked:
        preload("prooftrail.adapters.algebra.checker")
        from prooftrail.adapters.algebra.checker import AlgebraChecker, BadQuestion

        with self._checker_lock:
            try:
                return AlgebraChecker().solve(problem)
            except BadQuestion as error:
                raise InputError(str(error)) from error

    @cached_property
    def _solver(self) -> "GeometryChecker":
        # Imported here because SciPy and SymPy take a second to load, and reading the log needs neither.
        preload("prooftrail.adapters.geometry.checker")
        from prooftrail.adapters.geometry.checker import GeometryChecker

        return GeometryChecker(theorem_library(self._config.geometry.theorem_folders))

    @cached_property
    def _policy(self) -> Policy:
        library = self._given_checker or theorem_library(self._config.geometry.theorem_folders)
        restater = self._models().model("fast") if self._models else None
        return Policy(
            rubric=self._config.rubric, theorem_library=library.digest, program=version("prooftrail"), restater=restater
        )
