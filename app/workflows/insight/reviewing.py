"""Checking and reviewing: what brings insights to the exact checkers, the verifier and the panel."""

import time
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from prooftrail.domain.insight.commands import (
    CheckExactly,
    Deliberate,
    HoldRound,
    Pinned,
    RecordExact,
    RunGate,
    Submit,
    WriteProof,
)
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.state import Insight
from prooftrail.domain.insight.verification import ClaimFinding, VerificationResult, unexamined, verification
from prooftrail.engine import (
    Aggregate,
    Calls,
    Command,
    Effect,
    Fault,
    Key,
    Log,
    MemoryStore,
    Request,
    Runner,
    VersionConflict,
)
from prooftrail.engine.effects import Handler
from prooftrail.engine.forks import Lock
from prooftrail.engine.imports import preload
from prooftrail.engine.progress import Resume
from prooftrail.errors import InputError
from prooftrail.inputs.insights import Proposal
from prooftrail.inputs.records import BadRecord
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.insight.dependencies import Visible, foundations, objection, plan
from prooftrail.workflows.insight.library import Library

if TYPE_CHECKING:
    from prooftrail.adapters.claims.checker import ClaimChecker
    from prooftrail.adapters.models.gateway import Gateway

DEFAULT_COLLECTION = "insights"


class Reviewing:
    """The adapters are imported when they are first needed: reading the log loads neither SymPy nor openai."""

    def __init__(
        self, runtime: Runtime, models: Callable[[], "Gateway"], checkers: Iterable["ClaimChecker"] = ()
    ) -> None:
        self._runtime, self._config = runtime, runtime.config
        self._models, self._checkers = models, tuple(checkers)
        for checker in self._checkers:
            if not isinstance(getattr(checker, "name", None), str) or not callable(getattr(checker, "decide", None)):
                raise InputError(f"claim_checkers: a {type(checker).__name__} needs a `name` and a `decide` method")
        self._checking = Lock()
        self._submitting = Lock()
        self.handlers: Mapping[type[Effect], Handler] = {
            CheckExactly: lambda effect, calls: [RecordExact(findings=self._findings(effect.text))],
            **dict.fromkeys((HoldRound, Deliberate, RunGate, WriteProof), self._ask),
        }

    @property
    def panel(self) -> tuple[str, str, str] | None:
        first, second, third = map(self._models().model, ("reviewer_1", "reviewer_2", "reviewer_3"))
        return (first, second, third) if first and second and third else None

    def check(self, text: str, problem: str = "") -> VerificationResult:
        """Decide a text's claims with the exact checkers alone. Nothing is stored."""
        preload("prooftrail.adapters.claims.text")
        start = time.perf_counter()
        findings = self._findings(text, problem)
        return unexamined(verification(findings, seconds=round(time.perf_counter() - start, 6)))

    def verify(self, text: str, problem: str = "", context: Sequence[str] = ()) -> VerificationResult:
        """The exact checkers, then the verifier whatever the triggers say: a review in a log that is thrown away."""
        gate, model = self._config.math_verification, self._models().model("verifier")
        if not gate.enabled:
            raise InputError("the verifier can't be asked: math_verification.enabled is off")
        if model is None:
            key = gate.deepseek_api_key_env or "math_verification.endpoint"
            raise InputError(f"no verifier is configured. Set {key}, or PROOFTRAIL_MODEL_URL and PROOFTRAIL_MODEL")
        if not text.strip():
            raise InputError("the text is empty")
        given = [*context, *([f"The text answers this problem: {problem}"] if problem else [])]
        pinned = tuple(Pinned(id=str(n), revision=1, text=each) for n, each in enumerate(given, 1))
        policy = ReviewPolicy(verifier=model, max_claims=gate.max_claims)
        log, alone = Log(MemoryStore(), [INSIGHT]), INSIGHT.key("verifier", uuid4().hex)
        log.send(Request(alone, [Submit(id=alone.id, text=text, context=pinned, policy=policy)], "host"))
        log.send(Request(alone, [RecordExact(findings=self._findings(text, problem))], "host"))
        done = Runner(log, self.handlers).run(alone)
        if done.paused is not None:
            raise Fault(done.paused.replace("then resume", "then try again"))
        return done.state.verification

    def review(self, proposal: Proposal, **options: Any) -> Aggregate[Insight]:
        """One insight, with the options of `review_all`."""
        [result] = self.review_all([proposal], **options)
        if isinstance(result, BadRecord):
            raise InputError(result.error)
        return result if options.get("queue") else self._runtime.finished(result)

    def review_all(
        self,
        records: Sequence[Proposal | BadRecord],
        *,
        actor: str,
        collection: str,
        again: bool,
        queue: bool = False,
        request: str | None = None,
        version: int | None = None,
        visible: Visible | None = None,
    ) -> Iterator[Aggregate[Insight] | BadRecord]:
        """A result for each record, in order. An insight is reviewed after all that it rests on.

        One that another sender replaces meanwhile is given unfinished. `version` is the one that a lone record's
        sender saw. Models and messages are told only of the insights that are `visible` to the sender.
        """
        log, catch_up = self._runtime.log, self._runtime.catch_up
        catch_up()
        waves, refused = plan(Library.of(log, collection).graph, records, visible)
        done: dict[int, Aggregate[Insight] | BadRecord] = dict(refused)
        runner, own, given = self._runtime.runner_for, self._runtime.own, 0

        def ready() -> Iterator[Aggregate[Insight] | BadRecord]:
            nonlocal given
            while given in done:
                given += 1
                yield done.pop(given - 1)

        pool = ThreadPoolExecutor(self._config.insights.concurrency, "prooftrail-review")
        try:
            for wave in waves:
                proposals = {index: record for index in wave if isinstance(record := records[index], Proposal)}
                results = self._submit_all(proposals, actor, collection, again, request, version, visible)
                done |= {index: each for index, each in results.items() if isinstance(each, BadRecord)}
                sent = {index: each for index, each in results.items() if not isinstance(each, BadRecord)}
                keys = {index: each.key for index, each in sent.items()}
                if queue:
                    # Whoever takes the work up must find what rests on a fallen insight undermined already.
                    self._runtime.follow()
                    done |= {index: own(each) for index, each in sent.items()}
                    continue
                for key in keys.values():
                    for effect in log.load(key).effects:
                        if isinstance(effect, CheckExactly):
                            runner(key).perform(key, effect)
                # No model is paid to review what rests on a fallen insight.
                catch_up()
                for index, review in [(index, pool.submit(runner(key).run, key)) for index, key in keys.items()]:
                    done[index] = own(sent[index], review.result())
                    yield from ready()
                catch_up()
            yield from ready()
        finally:
            pool.shutdown(cancel_futures=True)

    def has_gained_a_verifier(self, key: Key[Insight]) -> bool:
        if not (self._config.math_verification.enabled and self._models().model("verifier")):
            return False
        return not self._runtime.log.load(key).state.policy.verifier

    def resubmit(self, key: Key[Insight], actor: str) -> None:
        stored = self._runtime.log.load(key)
        state = stored.state
        proposal = Proposal(key.id, state.text, state.proposal.tags, state.proposal.depends_on)
        pinned = {each.id for each in state.proposal.context}
        visible = pinned.__contains__ if state.proposal.confined else None
        # Otherwise this could put the old text back over a revision that has just come.
        with suppress(VersionConflict):
            self._submit_all({0: proposal}, actor, key.collection, False, version=stored.version, visible=visible)

    def _submit_all(
        self,
        proposals: Mapping[int, Proposal],
        actor: str,
        collection: str,
        again: bool,
        request: str | None = None,
        version: int | None = None,
        visible: Visible | None = None,
    ) -> dict[int, Aggregate[Insight] | BadRecord]:
        """Refuses those that another thread's work has made into a cycle since they were planned."""
        log, results = self._runtime.log, dict[int, Aggregate[Insight] | BadRecord]()
        with self._submitting:
            library = Library.of(log, collection)
            for index, proposal in proposals.items():
                key = INSIGHT.key(collection, proposal.id)
                graph = ChainMap({proposal.id: proposal.depends_on}, library.graph)
                if why := objection(graph, proposal.id, visible):
                    results[index] = proposal.refused(why)
                    continue
                submit = Submit(
                    id=proposal.id,
                    text=proposal.text,
                    tags=proposal.tags,
                    depends_on=proposal.depends_on,
                    rests_on=tuple(foundations(graph, proposal.id)),
                    context=library.context(proposal, self._config.insights.context_size, visible),
                    confined=visible is not None,
                    policy=self._policy if again else self._policy_for(log.load(key).state, proposal),
                    again=again,
                )
                seen = self._runtime.seen(key, version)
                results[index] = log.send(Request(key, [submit, Resume()], actor, request, seen=seen)).aggregate
        return results

    def _policy_for(self, stored: Insight, proposal: Proposal) -> ReviewPolicy:
        """A run that merely lacks its keys must not replace a panel's or a verifier's work with `waiting`."""
        latest, now = stored.latest, self._policy
        if latest and not now.panel and (latest.policy.panel or (latest.policy.verifier and not now.verifier)):
            same = (latest.text, latest.tags, latest.depends_on) == (proposal.text, proposal.tags, proposal.depends_on)
            return latest.policy if same else self._policy
        return self._policy

    @cached_property
    def _policy(self) -> ReviewPolicy:
        preload("prooftrail.adapters.claims.text")
        from prooftrail.adapters.claims.text import CHECKER_NAMES

        models, gate = self._models(), self._config.math_verification
        return ReviewPolicy(
            panel=self.panel,
            independent=models.independent or not self.panel,
            verifier=models.model("verifier"),
            enabled=gate.enabled,
            triggers=gate.triggers,
            behavior=gate.behavior,
            max_claims=gate.max_claims,
            max_rewrites=self._config.insights.max_rewrites,
            checkers=(*CHECKER_NAMES, *(checker.name for checker in self._checkers)),
            program=version("prooftrail"),
        )

    def _findings(self, text: str, problem: str = "") -> tuple[ClaimFinding, ...]:
        preload("prooftrail.adapters.claims.text")
        from prooftrail.adapters.claims.checker import OneAtATime
        from prooftrail.adapters.claims.text import check_text

        return check_text(text, [OneAtATime(checker, self._checking) for checker in self._checkers], problem)

    def _ask(self, effect: HoldRound | Deliberate | RunGate | WriteProof, calls: Calls) -> list[Command]:
        preload("prooftrail.adapters.claims.text")
        from prooftrail.adapters.claims.text import whole_sentences
        from prooftrail.adapters.models import augmenting, panel, verifier

        session = self._models().session(calls)
        match effect:
            case HoldRound():
                return [panel.hold_round(effect, session)]
            case Deliberate():
                return [panel.deliberate(effect, session)]
            case RunGate():
                return [verifier.run_gate(effect, session, self._findings, whole_sentences(effect.text))]
            case WriteProof():
                return [augmenting.augment(effect, session, self._findings)]
