"""Verifies a log's streams in order, with the help of other processes if there are any."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol

from prooftrail.engine.catalogue import Entry
from prooftrail.engine.chain import Record, as_record
from prooftrail.engine.verification import BadEvent, Verifier, verify_erased

_CHUNK = 400
"""Events."""
_AHEAD = 64


class Stream(NamedTuple):
    id: str
    listed: Entry | None
    records: list[Record]
    then: BadEvent | None = None
    """What is wrong after those records."""
    is_erased: bool = False

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickling a named tuple calls Python code, which for every record would be a tenth of the work that is sent.
        return _stream_of, (self.id, self.listed, list(map(tuple, self.records)), self.then, self.is_erased)


def _stream_of(id: str, listed: Entry | None, rows: list[Any], then: BadEvent | None, is_erased: bool) -> Stream:
    return Stream(id, listed, list(map(as_record, rows)), then, is_erased)


Outcome = Entry | BadEvent | None
"""The catalogue row that a stream leads to, or its first bad event. None if it is erased or empty."""


class Helpers(Protocol):
    kinds: Collection[str]
    """Those whose machines they have."""

    def start(self) -> None:
        """They will be needed, and can load meanwhile."""

    def offer(self, chunk: list[Stream]) -> Future[list[Outcome]] | None:
        """Their `outcomes` of it, unless they have enough to do."""


def outcomes(verifier: Verifier, chunk: list[Stream]) -> list[Outcome]:
    return [_outcome(verifier, stream) for stream in chunk]


def inspected(
    verifier: Verifier, streams: Iterable[Stream], helpers: Helpers | None
) -> Iterator[tuple[Stream, Outcome]]:
    pending: deque[tuple[list[Stream], Future[list[Outcome]]]] = deque()
    for chunk in _chunks(streams):
        is_theirs = helpers and all(each.listed and each.listed.key.kind in helpers.kinds for each in chunk)
        if not (future := helpers.offer(chunk) if helpers and is_theirs else None):
            future = Future[list[Outcome]]()
            future.set_result(outcomes(verifier, chunk))
            # The records are large, and no longer needed.
            chunk = [Stream(each.id, each.listed, [], each.then, each.is_erased) for each in chunk]
        pending.append((chunk, future))
        while pending and (pending[0][1].done() or len(pending) > _AHEAD):
            yield from _collected(verifier, *pending.popleft())
    while pending:
        yield from _collected(verifier, *pending.popleft())


def _collected(
    verifier: Verifier, chunk: list[Stream], future: Future[list[Outcome]]
) -> Iterator[tuple[Stream, Outcome]]:
    """A helper that was killed costs only time."""
    return zip(chunk, outcomes(verifier, chunk) if future.exception() else future.result(), strict=True)


def _chunks(streams: Iterable[Stream]) -> Iterator[list[Stream]]:
    chunk, size = [], 0
    for stream in streams:
        chunk.append(stream)
        if (size := size + len(stream.records) + 1) >= _CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _outcome(verifier: Verifier, stream: Stream) -> Outcome:
    try:
        if not stream.is_erased:
            return verifier.verify(stream.records, stream.then)
        verify_erased(stream.records, stream.then)
    except BadEvent as bad:
        return bad
    return None
