"""Does the work that the log calls for, by what each kind's workflow declares."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from prooftrail.config import Config
from prooftrail.domain.failure.commands import Retry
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
    Refused,
    Request,
    Runner,
    Seen,
    Store,
)
from prooftrail.engine.effects import Handler, unpause
from prooftrail.engine.messages import S
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.runtime.following import FAILURE_WORKFLOW, Following
from prooftrail.runtime.revisions import ErasedMeanwhile, Replaced, is_working, own_revision
from prooftrail.runtime.workflow import LoadedWorkflow, Workflow, loaded


class Runtime:
    """A log with the workflows that run on it. Callers, background threads and queue workers all work through it."""

    def __init__(self, store: Store, config: Config, workflows: Sequence[Workflow]) -> None:
        self.config = config
        workflows = [*(each for each in workflows if each is not FAILURE_WORKFLOW), FAILURE_WORKFLOW]
        self.log = Log(store, [each.machine for each in workflows])
        self.workflows: Mapping[str, LoadedWorkflow] = {each.machine.kind: loaded(each) for each in workflows}
        self.following = Following(self.log, self.workflows)

    def workflow(self, kind: str) -> LoadedWorkflow:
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

    def seen(self, key: Key[Any], version: int | None) -> Seen | None:
        """For `Request.seen`: a person's decision holds only for the work as it was at this version."""
        if version is None:
            return None
        if type(version) is not int or version < 0:
            raise InputError("version should be a whole number: the `version` of the result that was seen")
        return Seen(version, self.workflow(key.kind).view)

    def own(self, submitted: Aggregate[S], now: Aggregate[S] | None = None) -> Aggregate[S]:
        """What has come of a submission, and never of other work that has been sent under its id since."""
        key = submitted.key
        return own_revision(self.log, self.workflow(key.kind).work, submitted, now or self.log.load(key))

    def finished(self, own: Aggregate[S]) -> Aggregate[S]:
        """For work that was waited for. It can be unfinished only if it has been replaced."""
        if is_working(own):
            now = self.log.load(own.key).version
            raise (Replaced if now else ErasedMeanwhile)(own.key, own.version, now)
        return own

    def resume(self, key: Key[S], actor: str, *, queue: bool = False) -> Aggregate[S]:
        """Take up work that was paused or cut short. With `queue`, it is left outstanding."""
        workflow = self.workflow(key.kind)
        if workflow is FAILURE_WORKFLOW and self.log.load(key).paused is not None:
            with suppress(Refused):
                self.log.send(Request(key, [Retry(by=actor, reason="It was resumed."), Resume()], actor))
        # First, so that no work is paid for that a cascade makes needless.
        (self.follow if queue else self.catch_up)()
        if workflow is FAILURE_WORKFLOW:
            return self.log.load(key)
        if (wait := workflow.wait) and self.log.load(key).state.phase == wait.state and wait.can_go_on(key):
            wait.resubmit(key, actor)
        if self.log.load(key).effects and not workflow.handlers:
            raise InputError(f"{key} needs its handlers: load the Workflow of {key.kind!r}, not its Machine alone")
        unpause(self.log, key, actor)
        return self.log.load(key) if queue else self.settle(key)

    def resumable(self) -> list[Key[Any]]:
        """What overdue followers reach; what is paused or has effects outstanding, of any kind; what needn't wait."""
        keys = self.catch_up()
        # Followers first, since other work may be paused for want of them.
        keys += [entry.key for entry in self.following.stopped()]
        keys += [entry.key for entry in self.log.entries() if entry.waiting or entry.paused is not None]
        for kind, workflow in self.workflows.items():
            if wait := workflow.wait:
                waiting = [entry.key for entry in self.log.entries(kind=kind, state=wait.state)]
                keys += filter(wait.can_go_on, waiting)
        return list(dict.fromkeys(keys))

    def outstanding(self) -> list[Entry]:
        """What has effects that could be done now, by the workflows that are loaded."""
        kinds = [kind for kind, workflow in self.workflows.items() if workflow.handlers]
        return [entry for entry in self.log.entries(waiting=True) if entry.paused is None and entry.key.kind in kinds]

    def settle(self, key: Key[S]) -> Aggregate[S]:
        """Do the aggregate's effects, and what the followers make of them."""
        self._run(key)
        self.catch_up()
        return self.log.load(key)

    def runner(self, handlers: Mapping[type[Effect], Handler]) -> Runner:
        """For a caller with handlers of its own: ones that check ahead, report progress or try again."""
        return Runner(self.log, handlers)

    def handle(self, key: Key[Any], effect: Effect, calls: Calls) -> Iterable[Command]:
        """Do one effect of the aggregate, unless this process would do it under another policy."""
        workflow = self.workflow(key.kind)
        if workflow.mismatch and (why := workflow.mismatch(self.log.load(key).state)):
            raise Fault(why)
        if why := self.why_unfounded(key):
            raise Fault(why)
        return workflow.handlers[type(effect)](effect, calls)

    def why_unfounded(self, key: Key[Any]) -> str | None:
        """While a cascade is held up, what it would have undermined gets no verdict."""
        fallen_under = self.workflow(key.kind).fallen_under
        if fallen_under and self.following.is_cascade_held_up() and fallen_under(self.log, key):
            return "It rests on an insight that has fallen, and the follower that undermines it is paused."
        return None

    def runner_for(self, key: Key[Any]) -> Runner:
        return self.runner(dict.fromkeys(self.workflow(key.kind).handlers, partial(self.handle, key)))

    def _run(self, key: Key[Any]) -> None:
        # A machine that came without handlers leaves its effects outstanding, for a process that has them.
        if self.workflow(key.kind).handlers:
            self.runner_for(key).run(key)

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
        while keys := self.following.round():
            yield from dict.fromkeys(keys)
