"""Shows what an erasure would take, and carries it out."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from prooftrail.domain.insight.events import Proposed, RewriteAdopted
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.engine import Key, VersionConflict
from prooftrail.engine.codec import origin_of
from prooftrail.engine.erasure.erasing import Doomed, erase
from prooftrail.errors import InputError
from prooftrail.runtime.homes import home
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.erasure import choosing
from prooftrail.workflows.erasure.mentions import Traces
from prooftrail.workflows.foundations import foundations_of

_ATTEMPTS = 20
_LONGEST_REASON = 1000
GUESSABLE = (
    "Some of it was first stored in format 1, whose ids are a plain hash of the kind, the collection and the id."
    " That hash stays in the chain, so whoever guesses all three can confirm that the record existed."
)


@dataclass(frozen=True)
class ErasedRecord:
    key: Key[Any]
    events: int
    whole: bool
    """Otherwise it is an assignment, which loses a pupil's lines of its roster."""
    guessable: bool
    """It dates from format 1, so a guess at its key can still be confirmed."""
    pupils: tuple[str, ...] = ()
    """Of an assignment: those who go from it, by their present names, since an id may say nothing to a teacher."""


@dataclass(frozen=True)
class Erasure:
    """What goes, or went. The log keeps none of this but the counts."""

    records: tuple[ErasedRecord, ...]
    mentions: tuple[Key[Any], ...]
    """Other records in which the name, or the text of an insight, stands. They stay."""
    token: str
    """Stands for these records."""
    id: str | None = None
    """The erasure's own, once it is stored."""
    paused: str | None = None
    """Why the database may still hold old copies, until `resume`."""

    def report(self) -> dict[str, Any]:
        def named(key: Key[Any]) -> dict[str, str]:
            return {"kind": key.kind, "collection": key.collection, "id": key.id}

        records = [
            {**named(r.key), "events": r.events, "whole": r.whole, "guessable": r.guessable, "pupils": list(r.pupils)}
            for r in self.records
        ]
        return {**vars(self), "records": records, "mentions": list(map(named, self.mentions))}


@dataclass(frozen=True)
class Erasing:
    runtime: Runtime
    keys: Sequence[Key[Any]] = ()
    person: str | None = None
    collection: str | None = None
    visible: choosing.Visible = lambda key: True
    permit: Callable[[Key[Any]], None] = lambda key: None
    """Raises for what may not be erased."""

    def preview(self) -> Erasure:
        choice = self._choice()
        shown, doomed = self._plan(choice)
        return replace(shown, mentions=self._mentions(choice, self._traces(choice), doomed))

    def check_words(self, actor: str, reason: str) -> None:
        self._check_words(self._traces(self._choice()), actor, reason)

    def carry_out(self, actor: str, reason: str, token: str | None = None) -> Erasure:
        """With a preview's `token`, it refuses to take any other records than that showed."""
        # Afterwards no follower could read that an insight had fallen.
        self.runtime.follow()
        for _ in range(_ATTEMPTS):
            choice = self._choice()
            (shown, doomed), traces = self._plan(choice), self._traces(choice)
            self._check_words(traces, actor, reason)
            if token is not None and token != shown.token:
                raise InputError("what would go has changed since it was shown; look again. Nothing was erased")
            try:
                key = erase(self.runtime.log, doomed, actor, reason, home)
            except VersionConflict:
                continue
            paused = self.runtime.settle(key).paused
            # Only now, since reading the whole log would leave time for new work to arrive unseen.
            return replace(shown, id=key.id, paused=paused, mentions=self._mentions(choice, traces, ()))
        raise InputError("the records keep changing; try again. Nothing was erased")

    def _check_words(self, traces: Traces, actor: str, reason: str) -> None:
        if not reason.strip() or not actor.strip() or len(reason) > _LONGEST_REASON:
            raise InputError(f"say who erases, and why, in at most {_LONGEST_REASON:,} characters")
        if name := traces.name_in(actor) or traces.name_in(reason) or traces.word_in(reason):
            raise InputError(f"who erases and why is kept for good, so it must not hold {name!r}. Nothing was erased")

    def _choice(self) -> choosing.Choice:
        if bool(self.keys) == (self.person is not None) or (self.keys and self.collection is not None):
            raise InputError("give either the records' ids, or a person with or without a collection")
        if not all(isinstance(text, str | None) for text in (self.person, self.collection)):
            raise InputError("person should be text, and so should collection")
        if self.person is None:
            return choosing.of_records(self.runtime, self.keys)
        return choosing.of_person(self.runtime, self.person.strip(), self.collection, self.visible)

    def _plan(self, choice: choosing.Choice) -> tuple[Erasure, list[Doomed]]:
        for each in choice.doomed:
            self.permit(each.key)
        self._refuse_to_cut_a_chain({each.key for each in choice.doomed})
        shown = sorted((each.key.stream, each.versions is None) for each in choice.doomed)
        doomed = [*choice.doomed, *(attached for each in choice.doomed for attached in self._attached(each))]
        pupils = {roster.key: tuple(each.now.name for each in going) for roster, going in choice.pupils.items()}
        ids = sorted((each.place, each.now.id) for going in choice.pupils.values() for each in going)
        records = tuple(
            ErasedRecord(
                each.key,
                len(each.versions or ()) or each.version,
                not each.versions,
                self._guessable(each),
                pupils.get(each.key, ()),
            )
            for each in doomed
        )
        return Erasure(records, (), sha256(json.dumps([shown, ids]).encode()).hexdigest()[:32]), doomed

    def _refuse_to_cut_a_chain(self, going: set[Key[Any]]) -> None:
        """Without the link, what stands above it would keep its blessing when what lies below it falls."""
        if not any(key.kind == INSIGHT.kind for key in going):
            return
        entries = [entry for kind in (INSIGHT.kind, SKETCH.kind) for entry in self.runtime.log.entries(kind=kind)]
        below = {entry.key: foundations_of(entry.key, entry.summary) for entry in entries}
        staying = below.keys() - going
        links: set[Key[Any]] = set()
        while more := {key for key in going - links if any(k in staying or k in links for k in below.get(key, ()))}:
            links |= more
        for entry in entries:
            stands = entry.state != "undermined" and not entry.summary.get("has_fallen")
            if stands and entry.key in staying and (link := next(filter(links.__contains__, below[entry.key]), None)):
                above = entry.key if self.visible(entry.key) else "another record"
                raise InputError(f"{above} rests on {link}, and through it on others: retract {link} first")

    def _traces(self, choice: choosing.Choice) -> Traces:
        lines = (line for going in choice.pupils.values() for each in going for line in each.lines)
        called = [line.name for line in lines if line.name != line.email]
        return Traces(choice.names, called, [text for each in choice.doomed for text in self._quotable(each.key)])

    def _mentions(self, choice: choosing.Choice, traces: Traces, doomed: Sequence[Doomed]) -> tuple[Key[Any], ...]:
        found = traces.mentions(self.runtime.log, doomed, lambda key: any(each.holds(key) for each in choice.pupils))
        return tuple(filter(self.visible, found))

    def _attached(self, doomed: Doomed) -> Iterator[Doomed]:
        """What is stored under the hash of an erased event, as a follower's failure is, may quote it."""
        log = self.runtime.log
        for record in log.store.read(doomed.key.stream):
            if doomed.versions is None or record.version in doomed.versions:
                about = log.entries(id=record.hash.decode(errors="replace"))
                yield from (Doomed(entry.key, entry.version) for entry in about)

    def _quotable(self, key: Key[Any]) -> list[str]:
        """A blessed insight's text, as it then was, is kept with each review that it was context for."""
        workflow = self.runtime.workflows.get(key.kind)
        history = self.runtime.log.history(key) if workflow and workflow.machine is INSIGHT else ()
        return [each.event.text for each in history if isinstance(each.event, Proposed | RewriteAdopted)]

    def _guessable(self, doomed: Doomed) -> bool:
        first = self.runtime.log.store.read(doomed.key.stream, until=1)
        return not doomed.versions and bool(first) and origin_of(first[0]).id == doomed.key.stream.encode()
