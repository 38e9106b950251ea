"""The one place where the log, the machines and the adapters are wired together."""

import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from prooftrail.config import Config
from prooftrail.domain.insight.state import Insight
from prooftrail.domain.insight.verification import VerificationResult
from prooftrail.domain.sketch.components import Result, Theorem
from prooftrail.domain.sketch.state import Sketch
from prooftrail.domain.solution.checking import Checker
from prooftrail.domain.solution.commands import Mark, Override
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.rulings import Meaning, Ruling
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.domain.solution.worked import Worked
from prooftrail.engine import (
    Aggregate,
    Calls,
    Command,
    Effect,
    Entry,
    Fault,
    Key,
    Log,
    Receipt,
    Recorded,
    Refused,
    Request,
    Runner,
    Seen,
    catch_up,
)
from prooftrail.engine.effects import unpause
from prooftrail.engine.messages import S
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.history.descriptions import describe
from prooftrail.inputs.insights import Proposal
from prooftrail.inputs.records import BadRecord
from prooftrail.runtime.databases import store_at
from prooftrail.workflows.insight.reviewing import DEFAULT_COLLECTION, Reviewing
from prooftrail.workflows.insight.workflow import insight_workflow
from prooftrail.workflows.sketch.sketching import Progress, Sketching
from prooftrail.workflows.sketch.workflow import sketch_workflow
from prooftrail.workflows.solution.grading import Grading
from prooftrail.workflows.solution.workflow import solution_workflow
from prooftrail.workflows.workflow import Workflow

if TYPE_CHECKING:
    from prooftrail.adapters.claims.checker import ClaimChecker
    from prooftrail.adapters.models.gateway import Gateway
    from prooftrail.adapters.models.hosted import Models

_WAITING = "waiting"
"""The state of an insight or a sketch that was submitted without its models."""


class Trail:
    """A log with the workflows that run on it. With no database, it is kept in memory."""

    def __init__(
        self,
        db: Path | str | None = None,
        config: Config | None = None,
        checker: Checker | None = None,
        workflows: Iterable[Workflow] = (),
        claim_checkers: Iterable["ClaimChecker"] = (),
        models: "Models | None" = None,
    ) -> None:
        self.config = config or Config()
        self._hosts_models, self._gateway_lock = models, threading.Lock()
        self._gateway: Gateway | None = None
        self._reviewing = Reviewing(self.config, self.gateway, claim_checkers)
        self._sketching = Sketching(self.config, self.gateway, self._reviewing.check)
        with ExitStack() as resources:
            store = resources.enter_context(closing(store_at(db, self.config)))
            self._grading = resources.enter_context(closing(Grading(self.config, checker, self.gateway)))
            ours = solution_workflow(self._grading), insight_workflow(self._reviewing), sketch_workflow(self._sketching)
            every = [*ours, *workflows]
            self.log = Log(store, [workflow.machine for workflow in every])
            self._resources = resources.pop_all()
        self._own = {each.machine.kind: each for each in ours}
        self.workflows: Mapping[str, Workflow] = MappingProxyType({each.machine.kind: each for each in every})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    def gateway(self) -> "Gateway":
        """The trail's one gateway, made when it is first needed."""
        with self._gateway_lock:
            if self._gateway is None:
                from prooftrail.workflows.models import gateway_for

                self._gateway = self._resources.enter_context(closing(gateway_for(self.config, self._hosts_models)))
            return self._gateway

    def workflow(self, kind: str) -> Workflow:
        if kind not in self.workflows:
            raise InputError(
                f"no machine of the kind {kind!r} is loaded; "
                "give --machine MODULE:NAME, or pass it to prooftrail.open in `machines`"
            )
        return self.workflows[kind]

    def send(self, request: Request[S]) -> Receipt[S]:
        """Store the commands' events, then do the work that they call for. The aggregate is as that left it."""
        self.workflow(request.key.kind)
        receipt = self.log.send(request)
        return Receipt(receipt.events, self.settle(request.key), receipt.repeated)

    def resume(self, key: Key[S], actor: str, *, queue: bool = False) -> Aggregate[S]:
        """Take up work that was paused or cut short. With `queue`, it is left outstanding."""
        handlers = self.workflow(key.kind).handlers
        # First, so that no work is paid for that a cascade makes needless.
        (self.follow if queue else self.catch_up)()
        own = self._own.get(key.kind)
        if own and self.log.load(key).state.phase == _WAITING and own.has_models():
            own.resubmit(self.log, key, actor)
        if self.log.load(key).effects and not handlers:
            raise InputError(f"{key} needs its handlers: load the Workflow of {key.kind!r}, not its Machine alone")
        unpause(self.log, key, actor)
        return self.log.load(key) if queue else self.settle(key)

    def unfinished(self) -> list[Key[Any]]:
        """What is paused or has effects outstanding, of every kind in the log; and what has its models now."""
        keys = [entry.key for entry in self.log.entries() if entry.waiting or entry.paused is not None]
        for kind, own in self._own.items():
            waiting = [entry.key for entry in self.log.entries(kind=kind, state=_WAITING)]
            keys += waiting if waiting and own.has_models() else []
        return list(dict.fromkeys(keys))

    def settle(self, key: Key[S]) -> Aggregate[S]:
        """Do the aggregate's effects, and what the followers make of them."""
        self._run(key)
        self.catch_up()
        return self.log.load(key)

    def catch_up(self) -> list[Key[Any]]:
        """Bring the followers up to date, and do the effects that their commands call for. Gives whom they reached."""
        reached: dict[Key[Any], None] = {}
        for key in self._reached():
            self._run(key)
            reached[key] = None
        return list(reached)

    def follow(self) -> list[Key[Any]]:
        """Bring the followers up to date, and leave the effects that they call for outstanding."""
        return list(dict.fromkeys(self._reached()))

    def _reached(self) -> Iterator[Key[Any]]:
        """Round by round, so that the followers also see what the caller does with each."""
        while keys := [key for workflow in self.workflows.values() for key in self._follow(workflow)]:
            yield from dict.fromkeys(keys)

    def _follow(self, workflow: Workflow) -> list[Key[Any]]:
        """The aggregates that the workflow's follower sent commands to."""
        follower, keys = workflow.follower, list[Key[Any]]()
        name = f"{workflow.machine.kind}.follower"
        if follower is None or (workflow.follows and not self._advance(name, workflow.follows)):
            return keys

        def react(recorded: Recorded) -> list[tuple[Key[Any], Command]]:
            commands = list(follower(self.log, recorded))
            keys.extend(key for key, _ in commands)
            return commands

        catch_up(self.log, name, react)
        return keys

    def _advance(self, follower: str, kinds: Sequence[str]) -> bool:
        """Move a follower up to its next event, if it has one, without decoding a class's worth of others."""
        store = self.log.store
        start = position = store.position(follower)
        found = False
        for reached, record in store.scan(start):
            if found := record.name.rpartition(".")[0] in kinds:
                break
            position = reached
        if position > start:
            store.save_position(follower, position)
        return found

    def handle(self, key: Key[Any], effect: Effect, calls: Calls) -> Iterable[Command]:
        """Do one effect of the aggregate, unless this process would do it under another policy."""
        own = self._own.get(key.kind)
        if own and (why := own.mismatch(self.log.load(key).state)):
            raise Fault(why)
        return self.workflow(key.kind).handlers[type(effect)](effect, calls)

    def _run(self, key: Key[Any]) -> None:
        # A machine that came without handlers leaves its effects outstanding, for a process that has them.
        if handlers := self.workflow(key.kind).handlers:
            Runner(self.log, dict.fromkeys(handlers, partial(self.handle, key))).run(key)

    def describe(self, aggregate: Aggregate[Any]) -> dict[str, Any]:
        """An aggregate of any kind as JSON."""
        return describe(aggregate, self.workflow(aggregate.key.kind).report)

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
    ) -> Aggregate[Solution]:
        """Submit and check a solution. Work that was paused or cut short is taken up again.

        `request` is an id under which a queued submission is stored only once.
        """
        if queue:
            return self._grading.queue(self.log, id, problem, steps, actor, collection, again, request)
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
        queue: bool = False,
    ) -> Iterator[Aggregate[Solution]]:
        """Grade each `(id, problem, steps)` in order, on at most `jobs` workers: by default, one a core."""
        if queue:
            return (self._grading.queue(self.log, *each, actor, collection, again) for each in submissions)
        return self._grading.grade_all(
            self.log, submissions, actor=actor, collection=collection, again=again, jobs=jobs
        )

    def sketch(
        self,
        theorem: Theorem,
        library: Sequence[Result] = (),
        *,
        actor: str,
        collection: str,
        again: bool = False,
        progress: Progress | None = None,
        queue: bool = False,
        request: str | None = None,
    ) -> Aggregate[Sketch]:
        """Submit a theorem and run its loop. Work that was paused or cut short is taken up again."""
        key = self._sketching.submit(
            self.log, theorem, library, actor=actor, collection=collection, again=again, request=request
        )
        if not queue:
            self._sketching.run(self.log, key, progress)
            self.catch_up()
        return self.log.load(key)

    def solve(self, problem: Problem) -> Worked:
        """Derive the goal from the givens alone. Nothing is stored."""
        return self._grading.solve(problem)

    def seen(self, key: Key[Any], version: int | None) -> Seen | None:
        """For `Request.seen`: a person's decision holds only for the work as it was at this version."""
        if version is None:
            return None
        if type(version) is not int or version < 0:
            raise InputError("version should be a whole number: the `version` of the result that was seen")
        own = self._own.get(key.kind)
        # Work that was done again, with the very same outcome, differs only in its revision.
        return Seen(version, lambda state: {**own.report(state), "revision": None}) if own else Seen(version)

    def override(self, name: str | Key[Solution], ruling: Ruling, *, version: int | None = None) -> Aggregate[Solution]:
        """Record a teacher's ruling on a step of the solution `id` or `collection/id`."""
        return self._rule(name, Override(ruling=ruling), ruling.by, version, ruling.step)

    def mark(self, name: str | Key[Solution], mark: Mark, *, version: int | None = None) -> Aggregate[Solution]:
        """Record a teacher's ticks, or their own mark."""
        return self._rule(name, mark, mark.by, version)

    def reword(
        self, name: str | Key[Solution], meaning: Meaning, *, version: int | None = None, queue: bool = False
    ) -> Aggregate[Solution]:
        """Record what a teacher says that a step means, and check the new revision unless `queue`."""
        key = self._rule(name, self._grading.rewording(meaning), meaning.by, version, meaning.step).key
        return self.log.load(key) if queue else self.settle(key)

    def _rule(
        self, name: str | Key[Solution], command: Command, by: str, version: int | None, step: int | None = None
    ) -> Aggregate[Solution]:
        key = self.find(name) if isinstance(name, str) else name
        if key.kind != SOLUTION.kind:
            raise InputError(f"{key} is of the kind {key.kind!r}; only a solution has steps to rule on")
        try:
            return self.log.send(Request(key, [command], by, seen=self.seen(key, version))).aggregate
        except Refused as error:
            why = error.why if error.guard else "Only a solution that has a grade can be ruled on."
            raise InputError(f"{key}: {why}" if step is None else f"{key}, step {step}: {why}") from error

    def check(self, text: str) -> VerificationResult:
        """Decide a text's claims with the exact checkers alone. Nothing is stored."""
        return self._reviewing.check(text)

    def review_all(
        self,
        records: Sequence[Proposal | BadRecord],
        *,
        actor: str,
        collection: str = DEFAULT_COLLECTION,
        again: bool = False,
        queue: bool = False,
        request: str | None = None,
    ) -> Iterator[Aggregate[Insight] | BadRecord]:
        """Review insights concurrently. Each record gets its result, or the reason for refusing it, in order."""
        return self._reviewing.review_all(
            self.log,
            self.catch_up,
            records,
            actor=actor,
            collection=collection,
            again=again,
            queue=queue,
            request=request,
        )

    def decide(
        self,
        name: str | Key[Any],
        decision: str,
        *,
        by: str,
        reason: str,
        queue: bool = False,
        version: int | None = None,
    ) -> tuple[Aggregate[Any], list[Key[Any]]]:
        """Record a person's `bless`, `reject` or `retract`. Gives the aggregate, and the others that this affected."""
        key = self.find(name) if isinstance(name, str) else name
        command = self.workflow(key.kind).decisions.get(decision)
        if command is None:
            raise InputError(f"{key} is of the kind {key.kind!r}, which has no `{decision}`")
        seen = self.seen(key, version)
        catch_up = self.follow if queue else self.catch_up
        catch_up()
        try:
            # A decision ends the work that was paused.
            self.log.send(Request(key, [command(by=by, reason=reason), Resume()], by, seen=seen))
        except Refused as error:
            why = error.why if error.guard else f"its state is {error.state}, and {error.why}"
            raise InputError(f"can't {decision} {key}: {why}") from error
        affected = [other for other in catch_up() if other != key]
        return self.log.load(key) if queue else self.settle(key), affected

    def find(self, name: str, *, needs_machine: bool = True) -> Key[Any]:
        """The aggregate that a user means by `id` or `collection/id`."""
        # The long form comes first, so that an id with a slash can't hide another aggregate.
        keys = [entry.key for entry in list(self._qualified(name)) or self.log.entries(id=name)]
        if not keys:
            raise InputError(f"nothing is stored under {name!r}; `prooftrail list` shows what is")
        if len(keys) > 1:
            names = ", ".join(map(str, keys[:10])) + ", …" * (len(keys) > 10)
            raise InputError(f"{name!r} is ambiguous; give one of {names}")
        if needs_machine:
            self.workflow(keys[0].kind)
        return keys[0]

    def _qualified(self, name: str) -> Iterator[Entry]:
        for slash in re.finditer("/", name):
            yield from self.log.entries(collection=name[: slash.start()], id=name[slash.end() :])
