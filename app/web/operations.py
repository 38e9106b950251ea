"""What pages and routes ask of the trail, each under the visitor's rights."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from hashlib import sha256
from typing import Annotated, Any, Literal

from fastapi import Depends, HTTPException, Request

from prooftrail.api.synchronous import Trail, gate_of, wired
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.components import Result
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.solution.commands import Mark
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.rulings import Meaning, Ruling
from prooftrail.engine import Aggregate, Entry, Key
from prooftrail.engine.catalogue import Filter
from prooftrail.errors import InputError
from prooftrail.inputs.insights import given_insight
from prooftrail.inputs.solutions import given_solution
from prooftrail.inputs.theorems import given_theorem
from prooftrail.runtime.background import Background
from prooftrail.web.access import Action, Visitor
from prooftrail.web.bodies import LONGEST_NAME
from prooftrail.web.intake import Intake
from prooftrail.workflows.assignment.places import place_of

Decision = Literal["bless", "reject", "retract", "retry", "skip"]

_SCAN = 200


class Operations:
    def __init__(self, trail: Trail, *, work: bool) -> None:
        self.trail, self.owner = wired(trail), "owner"
        self.gate = gate_of(trail)
        self.background = Background(self.trail, self.gate.threads, work=work)
        self.intake = Intake(self.trail.assigning, self.gate.threads(1, "prooftrail-intake"))

    def key(self, who: Visitor, stream: str) -> Key[Any]:
        """What one may not read looks like what isn't there."""
        log = self.trail.log
        is_stream = len(stream) == 32 and set(stream) <= set("0123456789abcdef")
        key = log.key_if_stored(stream) if is_stream else None
        if key is None or not who.may("read", key):
            raise HTTPException(404, "There is nothing here.")
        if key.stream != stream:
            raise HTTPException(503, "This record can't be trusted. Event 1 names another record.")
        self.trail.workflow(key.kind)
        return key

    def load(self, key: Key[Any], at: int | None = None) -> Aggregate[Any]:
        latest = self.trail.log.load(key)
        if at is not None and not 1 <= at <= latest.version:
            raise InputError(f"at should be a version from 1 to {latest.version}")
        return latest if at in (None, latest.version) else self.trail.log.load(key, at)

    def entries(self, who: Visitor, where: Filter, limit: int, offset: int = 0) -> list[Entry]:
        """Newest first. Pages count only what the visitor may read."""
        store = self.trail.log.store
        if who.access.authorize is None:
            return list(store.page(where, limit, offset, newest_first=True))
        readable: list[Entry] = []
        scanned = 0
        while len(readable) < offset + limit and (batch := list(store.page(where, _SCAN, scanned, newest_first=True))):
            readable += [entry for entry in batch if who.may("read", entry.key)]
            scanned += len(batch)
        return readable[offset : offset + limit]

    def readable(self, who: Visitor, kind: str, collection: str) -> Iterator[Entry]:
        return (e for e in self.trail.log.entries(kind=kind, collection=collection) if who.may("read", e.key))

    def grade(
        self,
        who: Visitor,
        given: Mapping[str, Any],
        once: str | None = None,
        version: int | None = None,
        *,
        corrects: bool = False,
    ) -> Aggregate[Any]:
        paper = given_solution(given["id"], given["problem"], given["steps"])
        key = self.paper_key(given.get("collection") or paper.problem.problem_id, paper.id)
        options = self._submitting(who, key, given, once)
        if not who.may("override", key) and not self.is_set(paper.problem, key.collection):
            raise HTTPException(403, "You may not change this class's problem.")
        return self._started(self.trail.grading.grade(*paper, **options, version=version, corrects=corrects))

    def _started(self, submitted: Aggregate[Any]) -> Aggregate[Any]:
        self.background.start(submitted.key)
        return submitted

    def paper_key(self, collection: str, id: str) -> Key[Any]:
        return SOLUTION.key(_name(collection, "problem: problem_id"), _name(id, "id"))

    def is_set(self, problem: object, collection: str) -> bool:
        """Whether the class has this problem, or none yet. An easier one would earn its marks in the gradebook."""
        log = self.trail.log
        keys = [e.key for e in log.entries(kind=SOLUTION.kind, collection=collection) if e.state != "refused"]
        return not keys or any(log.load(key).state.submission.problem == problem for key in keys)

    def review(
        self, who: Visitor, given: Mapping[str, Any], once: str | None = None, version: int | None = None
    ) -> Aggregate[Any]:
        proposal = given_insight(given["id"], given["text"], given["tags"], given["depends_on"])
        key = INSIGHT.key(given["collection"], _name(proposal.id, "id"))
        for below in proposal.depends_on:
            who.must("read", INSIGHT.key(key.collection, below))
        visible = (lambda id: who.may("read", INSIGHT.key(key.collection, id))) if who.access.authorize else None
        options = self._submitting(who, key, given, once)
        return self._started(self.trail.reviewing.review(proposal, **options, version=version, visible=visible))

    def sketch(
        self,
        who: Visitor,
        given: Mapping[str, Any],
        library: Sequence[Result],
        once: str | None = None,
        version: int | None = None,
    ) -> Aggregate[Any]:
        theorem = given_theorem(given["theorem"])
        key = SKETCH.key(given["collection"], _name(theorem.theorem_label, "theorem_label"))
        options = self._submitting(who, key, given, once)
        options["cites"], visible = given.get("cites"), partial(who.may, "read") if who.access.authorize else None
        return self._started(self.trail.sketching.sketch(theorem, library, **options, version=version, visible=visible))

    def _submitting(self, who: Visitor, key: Key[Any], given: Mapping[str, Any], once: str | None) -> dict[str, Any]:
        """An idempotency key stands for one user's one body, so reusing it for another body loses nothing."""
        who.must("submit", key)
        sent = json.dumps([who.name, once, given], default=str, sort_keys=True)
        request = sha256(sent.encode()).hexdigest() if once else None
        again = bool(given.get("again"))
        return {"actor": who.name, "collection": key.collection, "again": again, "queue": True, "request": request}

    def override(self, who: Visitor, key: Key[Any], version: int | None, **ruling: Any) -> Aggregate[Any]:
        who.must("override", key)
        return self.trail.grading.override(key, Ruling(by=who.name, **ruling), version=version)

    def mark(self, who: Visitor, key: Key[Any], version: int | None, **mark: Any) -> Aggregate[Any]:
        # Every way of changing a grade takes the one right, so that no host's `authorize` can overlook one.
        who.must("override", key)
        return self.trail.grading.mark(key, Mark(by=who.name, **mark), version=version)

    def reword(self, who: Visitor, key: Key[Any], version: int | None, step: int, text: str) -> Aggregate[Any]:
        who.must("override", key)
        meaning = Meaning(step=step, text=text, by=who.name)
        reworded = self.trail.grading.reword(key, meaning, version=version, queue=True)
        self._check_again(who, key)
        return reworded

    def undo(self, who: Visitor, key: Key[Any], version: int | None) -> None:
        who.must("override", key)
        if self.trail.grading.undo(key, who.name, version=version).effects:
            self._check_again(who, key)

    def _check_again(self, who: Visitor, key: Key[Any]) -> None:
        if place_of(self.trail, key.collection).is_carried_on:
            self.trail.settling.check_again([key], who.name)
        else:
            self.background.start(key)

    def decide(
        self, who: Visitor, key: Key[Any], decision: Decision, reason: str, version: int | None
    ) -> tuple[Aggregate[Any], list[Key[Any]]]:
        """Gives it, and the others that this affected."""
        who.must(right_to(decision), key)
        decided, affected = self.trail.decide(key, decision, by=who.name, reason=reason, queue=True, version=version)
        for each in (key, *affected):
            self.background.start(each)
        return decided, [other for other in affected if who.may("read", other)]

    def resume(self, who: Visitor, key: Key[Any]) -> None:
        who.must("resume", key)
        self.trail.resume(key, who.name, queue=True)
        self.background.start(key)


def right_to(action: Decision | Action) -> Action:
    return "resume" if action == "retry" or action == "skip" else action


def _name(name: str, what: str) -> str:
    """For whatever becomes a part of a key, which the database indexes and every listing shows."""
    if len(name) > LONGEST_NAME or min(name) < " ":
        raise InputError(f"{what} should have at most {LONGEST_NAME} characters, and no control character")
    return name


def _operations(request: Request) -> Operations:
    ops: Operations = request.app.state.operations
    return ops


Ops = Annotated[Operations, Depends(_operations)]
