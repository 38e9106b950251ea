"""`prooftrail.open`, and the trail that it gives."""

import builtins
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, Unpack, overload

from pydantic import BaseModel, ValidationError

from prooftrail.api.gate import Gate
from prooftrail.api.names import Id, check_text, named, named_if_given
from prooftrail.api.notices import followed, notices
from prooftrail.api.results import Decided, Graded, Notice, Reviewed, Sketched, graded, reviewed
from prooftrail.bootstrap import Backend
from prooftrail.config import Config, config_of, load_config
from prooftrail.domain.insight.verification import VerificationResult
from prooftrail.domain.sketch.components import Theorem
from prooftrail.domain.solution.checking import Checker
from prooftrail.domain.solution.commands import Mark
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.rulings import Meaning, RuledStatus, Ruling
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked
from prooftrail.engine import Aggregate, Command, Entry, Key, Machine, Receipt, Recorded, Request
from prooftrail.engine.audit import Audit
from prooftrail.engine.catalogue import Filter
from prooftrail.engine.messages import S
from prooftrail.engine.transfer import Imported
from prooftrail.errors import InputError, explain
from prooftrail.history import auditing, replaying
from prooftrail.history.checkpoints import Signer
from prooftrail.history.exports import exported, import_from, open_export
from prooftrail.history.filtering import listed
from prooftrail.history.listing import find_failure
from prooftrail.history.receipts import write_receipt
from prooftrail.inputs.insights import given_insight
from prooftrail.inputs.library import read_library
from prooftrail.inputs.solutions import given_problem, given_solution, given_steps
from prooftrail.inputs.theorems import given_theorem
from prooftrail.inputs.values import given_name, given_text
from prooftrail.inputs.worksheets import given_worksheet, read_worksheet
from prooftrail.outputs.files import writing
from prooftrail.runtime.databases import database
from prooftrail.runtime.workflow import Workflow, as_workflow
from prooftrail.workflows.assignment.assigning import Work
from prooftrail.workflows.decisions import kinds_with
from prooftrail.workflows.erasure.erasing import Erasing, Erasure
from prooftrail.workflows.insight.reviewing import DEFAULT_COLLECTION
from prooftrail.workflows.sketch import sketching

if TYPE_CHECKING:
    from prooftrail.adapters.claims.checker import ClaimChecker
    from prooftrail.adapters.models.hosted import Models

Location = str | os.PathLike[str]
Settings = Config | Mapping[str, Any] | Location
GivenProblem = Problem | Mapping[str, Any]
GivenSteps = str | Sequence[str | Step | Mapping[str, Any]]
Name = Key[Any] | Id
At = int | datetime | None
M = TypeVar("M", bound=BaseModel)


def open(
    db: Location | None = None,
    *,
    config: Settings | None = None,
    machines: Iterable[Machine[Any] | Workflow] = (),
    checker: Checker | None = None,
    claim_checkers: Iterable["ClaimChecker"] = (),
    models: "Models | None" = None,
) -> "Trail":
    """Open or create a trail. With no `db` it is kept in memory, and with no `config` every setting has its default."""
    workflows = [as_workflow(machine, "machines") for machine in machines]
    if models is not None and not all(callable(getattr(models, name, None)) for name in ("model", "reply")):
        raise InputError(f"models: a {type(models).__name__} needs a `model` and a `reply` method")
    location = None if db is None else database(os.fspath(db), "db")
    return Trail(Backend(location, _config(config), checker, workflows, claim_checkers, models))


class Trail:
    """Made by `prooftrail.open`. Safe to share between threads."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._log = backend.log
        self._gate = Gate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Wait for the calls under way, then release the database and the worker processes."""
        self._gate.shut(self._backend.close)

    def grade(
        self,
        id: Id,
        problem: GivenProblem,
        steps: GivenSteps,
        *,
        collection: Id | None = None,
        actor: str = "host",
        again: bool = False,
        queue: bool = False,
        version: int | None = None,
    ) -> Graded:
        """Grade a solution. The same work under the same policy gets its stored result, unless `again`.

        The result is this work's own: if other work replaces it first, `VersionConflict` is raised. `version`, here
        and in `review` and `sketch`, is the stored one that may be replaced, or 0 for none.
        """
        check_text(actor=actor)
        collection = named_if_given(collection, "collection")
        with self._gate:
            paper = given_solution(id, problem, steps)
            solution = self._backend.grading.grade(
                *paper, actor=actor, collection=collection, again=again, queue=queue, version=version
            )
            return self._graded(solution)

    def solve(self, problem: GivenProblem) -> Worked:
        """Derive the goal from the givens alone. Nothing is stored."""
        with self._gate:
            return self._backend.grading.solve(given_problem(problem))

    def override(
        self,
        name: Name,
        step: int,
        status: RuledStatus,
        *,
        actor: str,
        reason: str,
        reaches_goal: bool | None = None,
        covered: float | None = None,
        version: int | None = None,
    ) -> Graded:
        """Record a teacher's ruling on a step. The later steps and the points follow.

        `version`, here and in the other decisions, is the one that the person saw. If the work has changed since,
        `VersionConflict` is raised and nothing is stored.
        """
        check_text(actor=actor, reason=reason)
        ruling = _given(
            Ruling, step=step, status=status, by=actor, reason=reason, reaches_goal=reaches_goal, covered=covered
        )
        with self._gate:
            return self._graded(self._backend.grading.override(self._key(name, SOLUTION.kind), ruling, version=version))

    def mark(
        self,
        name: Name,
        *,
        actor: str,
        reason: str,
        earned: Sequence[int] = (),
        unearned: Sequence[int] = (),
        points: int | None = None,
        version: int | None = None,
    ) -> Graded:
        """Tick milestones by their numbers, or set the points. The latest way of giving the mark counts."""
        check_text(actor=actor, reason=reason)
        mark = _given(Mark, by=actor, reason=reason, earned=earned, unearned=unearned, points=points)
        with self._gate:
            return self._graded(self._backend.grading.mark(self._key(name, SOLUTION.kind), mark, version=version))

    def reword(
        self, name: Name, step: int, text: str, *, actor: str, version: int | None = None, queue: bool = False
    ) -> Graded:
        """Say what a step means. The paper is checked again, as a new revision, with these words in its place."""
        check_text(actor=actor, text=text)
        meaning = _given(Meaning, step=step, text=text, by=actor)
        with self._gate:
            return self._graded(
                self._backend.settling.reword(self._key(name, SOLUTION.kind), meaning, version=version, queue=queue)
            )

    def assign(
        self, name: Id, worksheet: Mapping[str, Any] | Location, *, actor: str = "host", version: int | None = None
    ) -> dict[str, Any]:
        """Set a worksheet, or correct it. It gives `marks`, with the `changes` that a correction made."""
        check_text(actor=actor)
        name = named(name, "name")
        given = given_worksheet(worksheet) if isinstance(worksheet, Mapping) else read_worksheet(Path(worksheet))
        with self._gate:
            return self._backend.assigning.set(name, given.worksheet, given.roster, actor=actor, version=version)

    def advance(
        self, name: Id, state: Literal["open", "marking", "released"], *, actor: str = "host"
    ) -> dict[str, Any]:
        """Open an assignment to pupils' links, close it for marking, or release its marks."""
        check_text(actor=actor)
        with self._gate:
            return self._backend.assigning.advance(named(name, "name"), state, actor=actor)

    def enrol(
        self, name: Id, pupil: Id, *, call: str | None = None, withdrawn: bool | None = None, actor: str = "host"
    ) -> dict[str, Any]:
        """Add a pupil to an assignment, or rename, withdraw or restore one."""
        check_text(actor=actor)
        name, pupil = named(name, "name"), named(pupil, "pupil")
        with self._gate:
            self._backend.assigning.amend(name, given_name(pupil, "pupil"), call, withdrawn, actor=actor)
            return self._backend.assigning.marks(name)

    def hand_in(
        self, name: Id, pupil: Id, work: Mapping[str, GivenSteps], *, replace: bool = False, actor: str = "host"
    ) -> dict[str, Any]:
        """Grade a pupil's work, given by the label of each part. Other work of theirs is replaced only if asked."""
        check_text(actor=actor)
        name, pupil = named(name, "name"), named(pupil, "pupil")
        if not isinstance(work, Mapping):
            raise InputError('work should be a mapping from each part to its steps, such as {"1a": "AC = 5"}')
        parts = {str(label): given_steps(steps) for label, steps in work.items()}
        with self._gate:
            assigning = self._backend.assigning
            handed = Work(assigning.pupil_or_new(name, given_name(pupil, "pupil")), parts)
            return assigning.hand_in(name, [handed], actor=actor, replace=replace, jobs=1)

    def marks(self, name: Id) -> dict[str, Any]:
        """An assignment's table of marks, as `marks --json` prints it."""
        with self._gate:
            return self._backend.assigning.marks(named(name, "name"))

    def result(self, name: Name, *, at: At = None) -> Graded:
        """A stored solution's result, now or at a version or time."""
        with self._gate:
            key = self._key(name, SOLUTION.kind)
            solution = self._log.load(key, self._version(key, at))
        if solution.key.kind != SOLUTION.kind or not solution.version:
            raise InputError(f"no solution is stored under {solution.key}")
        return graded(self._backend.describe(solution))

    def check(self, text: str, *, problem: str = "") -> VerificationResult:
        """Decide a text's claims by computing. No model is asked, and nothing is stored.

        The equations of the `problem` that the text answers are hypotheses.
        """
        with self._gate:
            return self._backend.reviewing.check(given_text(text), given_text(problem, "problem"))

    def verify(self, text: str, *, context: str | Sequence[str] = (), problem: str = "") -> VerificationResult:
        """`check`, and then the verifier's opinion of what is left. No panel sits, and nothing is stored.

        The verifier may assume the `context`. If it can't be reached, `Fault` is raised.
        """
        known = [given_text(each, "context") for each in (context if isinstance(context, list | tuple) else [context])]
        with self._gate:
            return self._backend.reviewing.verify(given_text(text), given_text(problem, "problem"), known)

    def review(
        self,
        id: Id,
        text: str,
        *,
        tags: Sequence[str] = (),
        depends_on: Sequence[Id] = (),
        collection: Id | None = None,
        actor: str = "host",
        again: bool = False,
        queue: bool = False,
        version: int | None = None,
    ) -> Reviewed:
        """Review an insight. The same one under the same policy gets its stored result, unless `again`."""
        collection = named_if_given(collection, "collection") or DEFAULT_COLLECTION
        check_text(actor=actor)
        proposal = given_insight(id, text, tags, depends_on)
        with self._gate:
            return reviewed(
                self._backend.reviewing.review(
                    proposal, actor=actor, collection=collection, again=again, queue=queue, version=version
                )
            )

    def sketch(
        self,
        theorem: Theorem | Mapping[str, Any],
        *,
        library: Location | None = None,
        collection: Id | None = None,
        actor: str = "host",
        again: bool = False,
        queue: bool = False,
        progress: Callable[[int, str], object] | None = None,
        version: int | None = None,
        cites: Sequence[Id] | None = None,
    ) -> Sketched:
        """Draft, referee and refine a proof sketch. `progress` is told each iteration and agent, from any thread.

        It may cite the insights of the collections in `cites`: by default, its own and `insights`.
        """
        collection = named_if_given(collection, "collection") or sketching.DEFAULT_COLLECTION
        check_text(actor=actor)
        if not isinstance(cites, list | tuple | None):
            raise InputError("cites should be a list of collections")
        cited = None if cites is None else [named(each, "cites") for each in cites]
        stated = given_theorem(theorem.model_dump() if isinstance(theorem, Theorem) else dict(theorem))
        results = () if library is None else read_library(Path(library))
        with self._gate:
            run = self._backend.sketching.sketch(
                stated,
                results,
                actor=actor,
                collection=collection,
                again=again,
                queue=queue,
                progress=progress,
                version=version,
                cites=cited,
            )
            return Sketched.model_validate(self._backend.describe(run if queue else self._backend.finished(run)))

    def bless(self, name: Name, *, actor: str, reason: str, version: int | None = None) -> Decided:
        """Accept it on a person's authority. What a calculation refutes can't be blessed."""
        return self._decide(name, "bless", actor, reason, version)

    def reject(self, name: Name, *, actor: str, reason: str, version: int | None = None) -> Decided:
        """Turn down what isn't blessed, or confirm a disputed rejection."""
        return self._decide(name, "reject", actor, reason, version)

    def retract(self, name: Name, *, actor: str, reason: str, version: int | None = None) -> Decided:
        """Withdraw it, and undermine all that rests on it."""
        return self._decide(name, "retract", actor, reason, version)

    def retry(self, name: Name, *, actor: str, reason: str) -> Decided:
        """Have a paused follower try its event again. `name` is the follower's, or its failure's."""
        return self._decide(self._failure(name), "retry", actor, reason, None)

    def skip(self, name: Name, *, actor: str, reason: str) -> Decided:
        """Have a paused follower pass over its event, for good."""
        return self._decide(self._failure(name), "skip", actor, reason, None)

    def send(
        self, key: Key[S], *commands: Command, actor: str, id: str | None = None, version: int | None = None
    ) -> Receipt[S]:
        """Store the commands' events, all or none, then do the effects that they call for.

        A second request to this aggregate with the same `id` stores nothing, and gets the first one's events.
        With `version`, it raises `VersionConflict` if the state has changed since then.
        """
        if not isinstance(key, Key) or not all(isinstance(command, Command) for command in commands):
            raise InputError("send takes a key, as from machine.key(collection, id), and then commands")
        check_text(actor=actor)
        key = self._key(key)
        with self._gate:
            return self._backend.send(Request(key, commands, actor, id, seen=self._backend.seen(key, version)))

    def resume(self, name: Name | None = None, *, actor: str = "host") -> builtins.list[Aggregate[Any]]:
        """Take up one aggregate's paused or interrupted work; or, with no name, that of every loaded kind."""
        check_text(actor=actor)
        with self._gate:
            keys = self._backend.resumable() if name is None else [self._key(name)]
            resumed = [self._backend.resume(key, actor) for key in keys if key.kind in self._backend.workflows]
            self._backend.catch_up()
            return resumed

    @overload
    def load(self, name: Key[S], *, at: At = None) -> Aggregate[S]: ...
    @overload
    def load(self, name: Id, *, at: At = None) -> Aggregate[Any]: ...
    def load(self, name: Name, *, at: At = None) -> Aggregate[Any]:
        """An aggregate now, or at a version or time. Before its first event, it is at version 0."""
        with self._gate:
            key = self._key(name)
            return self._log.load(key, self._version(key, at))

    def history(self, name: Name) -> builtins.list[Recorded]:
        with self._gate:
            return self._log.history(self._key(name))

    def list(
        self, *, limit: int | None = None, offset: int = 0, newest_first: bool = False, **where: Unpack[Filter]
    ) -> Iterator[Entry]:
        """Every aggregate that matches, oldest first, whether or not its machine is loaded. Nothing is replayed."""
        with self._gate:
            return self._gate.each(listed(self._log.store, where, limit, offset, newest_first))

    def counts(self) -> dict[tuple[str, str], int]:
        """How many aggregates there are of each kind and state."""
        with self._gate:
            return self._log.store.counts()

    def events(self, after: int = 0, *, collection: Id | None = None) -> Iterator[Notice]:
        """The events of the loaded kinds that come after a position, up to the end of the log."""
        if after < 0:
            raise InputError(f"after should be 0 or more, not {after}")
        return self._gate.each(notices(self._backend, after, named_if_given(collection, "collection")))

    def follow(self, follower: Id, *, collection: Id | None = None) -> Iterator[Notice]:
        """`events` from this follower's saved position. An event counts as handled once the next is asked for."""
        collection = named_if_given(collection, "collection")
        return self._gate.each(followed(self._backend, named(follower, "follower"), collection))

    def audit(
        self,
        *,
        expect: str | None = None,
        recheck: bool = False,
        collection: Id | None = None,
        checkpoint: Location | None = None,
        public_key: Location | None = None,
    ) -> Audit:
        """Check every hash and transition; with `expect`, an earlier digest too; with `recheck`, the evidence.

        `checkpoint` is a file or a folder of them, and `public_key` is their signer's, or its file.
        """
        collection = named_if_given(collection, "collection")
        checkpoints = auditing.checkpoints_at(checkpoint, public_key)
        with self._gate:
            return auditing.audit(self._backend, expect, recheck, collection, checkpoints)

    def checkpoint(
        self, *, key: Location | None = None, folder: Location | None = None, collection: Id | None = None
    ) -> Path:
        """Sign the log into a file. `Unproven` if it fails its audit, or doesn't extend the folder's last one."""
        collection = named_if_given(collection, "collection")
        with self._gate:
            return Signer(self._backend, key, folder, collection).sign_audited().path

    def receipt(
        self, name: Name, path: Location, *, key: Location | None = None, folder: Location | None = None
    ) -> None:
        """Write one record to a new file, for `verify_receipt`. It signs a checkpoint too."""
        with self._gate:
            write_receipt(self._backend, self._key(name), Path(path), Signer(self._backend, key, folder))

    def export(self, path: Location, *, collection: str | None = None) -> None:
        """Write the log, or a collection's part, to a new file, as JSON lines. An existing file is never replaced."""
        with self._gate, closing(exported(self._log, collection)) as lines:
            try:
                with writing(Path(path), new=True) as file:
                    file.writelines(map(str.encode, lines))
            except OSError as error:
                raise InputError(f"{path} can't be written: {error.strerror}") from error

    def erasable(self, *names: Name, person: str | None = None, collection: str | None = None) -> Erasure:
        """What `erase` would take. Nothing is stored."""
        with self._gate:
            return self._erasing(names, person, collection).preview()

    def erase(
        self,
        *names: Name,
        person: str | None = None,
        collection: str | None = None,
        actor: str,
        reason: str,
        token: str | None = None,
    ) -> Erasure:
        """Forget these records, or all of a person's, for good. With `erasable`'s token, only if that still holds."""
        check_text(actor=actor, reason=reason)
        with self._gate:
            return self._erasing(names, person, collection).carry_out(actor, reason, token)

    def import_(self, path: Location) -> Imported:
        """Add an exported file's events. A damaged or conflicting file adds nothing."""
        with self._gate, open_export(os.fspath(path)) as file:
            return import_from(self._log, file, os.fspath(path))

    def replay(self, config: Settings) -> Iterator[replaying.Replayed]:
        """The outcomes that other settings would change. It calls no adapter and writes nothing."""
        return self._gate.each(replaying.replay(self._backend, _config(config)))

    def _erasing(self, names: Sequence[Name], person: str | None, collection: str | None) -> Erasing:
        keys = [name if isinstance(name, Key) else self._key(name) for name in names]
        return Erasing(self._backend, keys, person, collection)

    def _graded(self, solution: Aggregate[Any]) -> Graded:
        self._backend.catch_up()
        return graded(self._backend.describe(solution))

    def _decide(self, name: Name, decision: str, actor: str, reason: str, version: int | None) -> Decided:
        check_text(actor=actor, reason=reason)
        with self._gate:
            decided, affected = self._backend.decide(
                self._key(name, *kinds_with(self._backend, decision)),
                decision,
                by=actor,
                reason=reason,
                version=version,
            )
        return Decided(decided.key, decided.state.phase, decided.version, decided.paused, tuple(affected))

    def _key(self, name: Name, *kinds: str) -> Key[Any]:
        """Where a name could mean several, one of these kinds is preferred."""
        if isinstance(name, Key):
            self._backend.workflow(name.kind)
            return Key(name.kind, named(name.collection, "collection"), named(name.id, "id"))
        return self._backend.find(named(name, "name"), kinds=kinds)

    def _failure(self, name: Name) -> Key[Any]:
        with self._gate:
            return name if isinstance(name, Key) else find_failure(self._backend, named(name, "name"))

    def _version(self, key: Key[Any], at: At) -> int | None:
        if isinstance(at, datetime):
            time = at if at.tzinfo else at.replace(tzinfo=UTC)
            return max((each.version for each in self._log.history(key) if each.time <= time), default=0)
        if at is not None and (type(at) is not int or not 0 <= at <= self._log.load(key).version):
            raise InputError(f"at should be a datetime, or a version from 0 to {self._log.load(key).version}")
        return at


def gate_of(trail: Trail) -> Gate:
    return trail._gate


def wired(trail: Trail) -> Backend:
    """What the public face wraps, for the web application."""
    return trail._backend


def _config(config: Settings | None) -> Config:
    if config is None or isinstance(config, Config):
        return config or Config()
    return config_of(dict(config), "config", Path()) if isinstance(config, Mapping) else load_config(Path(config))


def _given(model: type[M], **fields: object) -> M:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(explain(error)) from error
