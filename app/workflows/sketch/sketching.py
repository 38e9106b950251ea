"""Sketching: what brings a theorem to the exact checkers and the DSPy programs."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.verification import VerificationResult
from prooftrail.domain.sketch.commands import CheckTheorem, Draft, RecordTheoremCheck, Submit, Validate
from prooftrail.domain.sketch.components import Result, Theorem
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.policy import SketchPolicy
from prooftrail.domain.sketch.state import Sketch
from prooftrail.engine import Aggregate, Calls, Command, Effect, Key, Log, Request, VersionConflict
from prooftrail.engine.effects import Handler
from prooftrail.engine.forks import Lock
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.insight.library import Library
from prooftrail.workflows.insight.reviewing import DEFAULT_COLLECTION as SHARED_INSIGHTS

if TYPE_CHECKING:
    from prooftrail.adapters.models.gateway import Gateway
    from prooftrail.adapters.sketcher.pipeline import AgentSketchPipeline

DEFAULT_COLLECTION = "sketches"
ROLES = ("perspective_1", "perspective_2", "synthesis", "fast")
_MOST_INSIGHTS = 200

Progress = Callable[[int, str], object]
"""Told the iteration and the agent, as each is asked."""


def _unwatched(iteration: int, agent: str) -> None:
    pass


class Sketching:
    """DSPy is imported when it is first needed."""

    def __init__(
        self, runtime: Runtime, models: Callable[[], "Gateway"], check: Callable[[str], VerificationResult]
    ) -> None:
        self._runtime, self._config, self._models, self._check = runtime, runtime.config.sketch, models, check
        self._pipeline: AgentSketchPipeline | None = None
        self._lock = Lock()

    def handlers(self, progress: Progress = _unwatched) -> Mapping[type[Effect], Handler]:
        return {CheckTheorem: self._check_theorem, **dict.fromkeys((Draft, Validate), partial(self._ask, progress))}

    @property
    def roles(self) -> dict[str, str] | None:
        found = {role: model for role in ROLES if (model := self._models().model(role))}
        return found if len(found) == len(ROLES) else None

    def sketch(
        self,
        theorem: Theorem,
        library: Sequence[Result],
        *,
        actor: str,
        collection: str,
        again: bool,
        progress: Progress | None = None,
        queue: bool = False,
        request: str | None = None,
        version: int | None = None,
        cites: Sequence[str] | None = None,
        visible: Callable[[Key[Any]], bool] | None = None,
    ) -> Aggregate[Sketch]:
        """Submit a theorem and run its loop. Work that was paused or cut short is taken up again.

        The models are offered the `visible` insights of the collections that it `cites`: by default its own, and the
        default one. If another sender replaces it meanwhile, it is given unfinished.
        """
        log, key, policy = self._runtime.log, SKETCH.key(collection, theorem.theorem_label), self._policy()
        stored = log.load(key).state.latest
        if stored and stored.policy.models and not again and policy.models is None:
            # A run that merely lacks its keys must not replace finished work with `waiting`.
            policy = stored.policy if stored.theorem == theorem else policy
        own = {result.label for result in library}
        cites = None if cites is None else tuple(cites)
        offered = _blessed_insights(log, (collection, SHARED_INSIGHTS) if cites is None else cites, visible)
        results = (*library, *(result for result in offered if result.label not in own))
        submit = Submit(
            theorem=theorem, library=results, policy=policy, again=again, cites=cites, confined=visible is not None
        )
        seen = self._runtime.seen(key, version)
        submitted = log.send(Request(key, [submit, Resume()], actor, request, seen=seen)).aggregate
        if not queue:
            self._runtime.runner(self.handlers(progress or _unwatched)).run(key)
            self._runtime.catch_up()
        return self._runtime.own(submitted)

    def resubmit(self, key: Key[Sketch], actor: str) -> None:
        stored = self._runtime.log.load(key)
        submission = stored.state.submission
        own = [result for result in submission.library if result.insight is None]
        offered = {INSIGHT.key(*result.insight) for result in submission.library if result.insight}
        # Otherwise this could put the old theorem back over a revision that has just come.
        with suppress(VersionConflict):
            self.sketch(
                submission.theorem,
                own,
                actor=actor,
                collection=key.collection,
                again=False,
                queue=True,
                version=stored.version,
                cites=submission.cites,
                visible=offered.__contains__ if submission.confined else None,
            )

    def mismatch(self, sketch: Sketch) -> str | None:
        wanted, loaded = sketch.submission.policy.programs, self._programs_digest
        if wanted == loaded:
            return None
        return (
            f"It was submitted with the programs {(wanted or 'built in')[:12]}, but this process has those "
            f"{(loaded or 'built in')[:12]}. Give both the same sketch.programs, then resume."
        )

    @cached_property
    def _programs_digest(self) -> str | None:
        """Kept, as the programs are: the file may change under a process that has loaded it."""
        if self._config.programs is None:
            return None
        self._programs()
        return sha256(self._config.programs.read_bytes()).hexdigest()

    def _policy(self) -> SketchPolicy:
        roles = self.roles
        return SketchPolicy(
            refinement=self._config.refinement,
            models=roles,
            independent=not roles or roles["perspective_1"] != roles["perspective_2"],
            programs=self._programs_digest,
            program=version("prooftrail"),
        )

    def _programs(self) -> "AgentSketchPipeline":
        from prooftrail.adapters.sketcher.pipeline import load_pipeline

        with self._lock:
            try:
                self._pipeline = self._pipeline or load_pipeline(self._config.programs)
            except (OSError, ValueError) as error:
                raise InputError(f"{self._config.programs}: {error}") from error
            return self._pipeline

    def _check_theorem(self, effect: CheckTheorem, calls: Calls) -> list[Command]:
        return [RecordTheoremCheck(counterexample=self._check(effect.statement).counterexample)]

    def _ask(self, progress: Progress, effect: Draft | Validate, calls: Calls) -> list[Command]:
        from prooftrail.adapters.sketcher.pipeline import Run, draft, validate
        from prooftrail.adapters.sketcher.schemas import Bounds

        models, bounds = self._models(), Bounds(self._config.max_text, self._config.max_items)
        run = Run(self._programs(), models.session(calls), bounds, partial(progress, effect.iteration))
        if isinstance(effect, Draft):
            return [draft(run, effect, lambda text: self._check(text).findings)]
        return [validate(run, effect)]


def _blessed_insights(log: Log, collections: Sequence[str], visible: Callable[[Key[Any]], bool] | None) -> list[Result]:
    """The newest. Each is labelled by its id, or by collection/id where that is ambiguous."""
    standing = {INSIGHT.key(name, each.id) for name in set(collections) for each in Library.of(log, name).blessed}
    blessed = (entry for entry in log.entries(kind=INSIGHT.kind, state="blessed") if entry.key in standing)
    entries = [entry for entry in blessed if not visible or visible(entry.key)][-_MOST_INSIGHTS:]
    ids = [entry.key.id for entry in entries]
    return [
        Result(
            label=entry.key.id if ids.count(entry.key.id) == 1 else str(entry.key),
            kind="insight",
            statement=str(entry.summary["text"]),
            insight=(entry.key.collection, entry.key.id),
        )
        for entry in entries
    ]
