"""`prooftrail.open_async`: the same trail, with every call made on threads of its own."""

from __future__ import annotations

import asyncio
import builtins
import contextvars
from collections.abc import AsyncIterator, Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack, overload

# Nothing of ours is imported here: loading it would hold up the host's loop.
if TYPE_CHECKING:
    from collections.abc import Mapping

    from prooftrail.adapters.claims.checker import ClaimChecker
    from prooftrail.adapters.models.hosted import Models
    from prooftrail.api.results import Decided, Graded, Notice, Reviewed, Sketched
    from prooftrail.api.synchronous import At, GivenProblem, GivenSteps, Location, Name, Settings, Trail
    from prooftrail.domain.insight.verification import VerificationResult
    from prooftrail.domain.sketch.components import Theorem
    from prooftrail.domain.solution.checking import Checker
    from prooftrail.domain.solution.rulings import RuledStatus
    from prooftrail.domain.solution.worked import Worked
    from prooftrail.engine import Aggregate, Command, Entry, Key, Machine, Receipt, Recorded
    from prooftrail.engine.audit import Audit
    from prooftrail.engine.catalogue import Filter
    from prooftrail.engine.messages import S
    from prooftrail.engine.transfer import Imported
    from prooftrail.history.replaying import Replayed
    from prooftrail.runtime.workflow import Workflow

T = TypeVar("T")
_THREADS = 32
_PAGE = 200


def open_async(
    db: Location | None = None,
    *,
    config: Settings | None = None,
    machines: Iterable[Machine[Any] | Workflow] = (),
    checker: Checker | None = None,
    claim_checkers: Iterable[ClaimChecker] = (),
    models: Models | None = None,
) -> AsyncTrail:
    """As `open`. Use it with `async with`; or await it, and later await `close`."""

    def opened() -> Trail:
        from prooftrail.api.synchronous import open

        return open(db, config=config, machines=machines, checker=checker, claim_checkers=claim_checkers, models=models)

    return AsyncTrail(opened)


class AsyncTrail:
    """Made by `prooftrail.open_async`. Each method is `Trail`'s.

    Cancelling a call returns at once. A call that hadn't begun is dropped, and one that had is finished and stored.
    """

    def __init__(self, opened: Callable[[], Trail]) -> None:
        # Slow work has threads apart, so that a queue of papers doesn't hold up a read.
        self._slow = ThreadPoolExecutor(_THREADS, "prooftrail-work")
        self._quick = ThreadPoolExecutor(_THREADS, "prooftrail-read")
        self._trail = self._quick.submit(opened)
        self._closing: Future[None] | None = None

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        try:
            await self._read(lambda trail: None)
        except BaseException:
            self._begin_closing()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Wait for the calls already made, then close. If this is cancelled, the closing still goes ahead."""
        await asyncio.shield(asyncio.wrap_future(self._begin_closing()))

    async def grade(
        self,
        id: str,
        problem: GivenProblem,
        steps: GivenSteps,
        *,
        collection: str | None = None,
        actor: str = "host",
        again: bool = False,
        queue: bool = False,
    ) -> Graded:
        return await self._work(
            lambda t: t.grade(id, problem, steps, collection=collection, actor=actor, again=again, queue=queue)
        )

    async def solve(self, problem: GivenProblem) -> Worked:
        return await self._work(lambda trail: trail.solve(problem))

    async def override(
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
        return await self._work(
            lambda t: t.override(
                name,
                step,
                status,
                actor=actor,
                reason=reason,
                reaches_goal=reaches_goal,
                covered=covered,
                version=version,
            )
        )

    async def mark(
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
        return await self._work(
            lambda t: t.mark(
                name, actor=actor, reason=reason, earned=earned, unearned=unearned, points=points, version=version
            )
        )

    async def reword(
        self, name: Name, step: int, text: str, *, actor: str, version: int | None = None, queue: bool = False
    ) -> Graded:
        return await self._work(lambda t: t.reword(name, step, text, actor=actor, version=version, queue=queue))

    async def result(self, name: Name, *, at: At = None) -> Graded:
        return await self._read(lambda trail: trail.result(name, at=at))

    async def check(self, text: str) -> VerificationResult:
        return await self._work(lambda trail: trail.check(text))

    async def review(
        self,
        id: str,
        text: str,
        *,
        tags: Sequence[str] = (),
        depends_on: Sequence[str] = (),
        collection: str | None = None,
        actor: str = "host",
        again: bool = False,
        queue: bool = False,
    ) -> Reviewed:
        return await self._work(
            lambda t: t.review(
                id, text, tags=tags, depends_on=depends_on, collection=collection, actor=actor, again=again, queue=queue
            )
        )

    async def sketch(
        self,
        theorem: Theorem | Mapping[str, Any],
        *,
        library: Location | None = None,
        collection: str | None = None,
        actor: str = "host",
        again: bool = False,
        queue: bool = False,
        progress: Callable[[int, str], object] | None = None,
    ) -> Sketched:
        return await self._work(
            lambda t: t.sketch(
                theorem,
                library=library,
                collection=collection,
                actor=actor,
                again=again,
                queue=queue,
                progress=progress,
            )
        )

    async def bless(self, name: Name, *, actor: str, reason: str, version: int | None = None) -> Decided:
        return await self._work(lambda trail: trail.bless(name, actor=actor, reason=reason, version=version))

    async def reject(self, name: Name, *, actor: str, reason: str, version: int | None = None) -> Decided:
        return await self._work(lambda trail: trail.reject(name, actor=actor, reason=reason, version=version))

    async def retract(self, name: Name, *, actor: str, reason: str, version: int | None = None) -> Decided:
        return await self._work(lambda trail: trail.retract(name, actor=actor, reason=reason, version=version))

    async def send(
        self, key: Key[S], *commands: Command, actor: str, id: str | None = None, version: int | None = None
    ) -> Receipt[S]:
        return await self._work(lambda trail: trail.send(key, *commands, actor=actor, id=id, version=version))

    async def resume(self, name: Name | None = None, *, actor: str = "host") -> builtins.list[Aggregate[Any]]:
        return await self._work(lambda trail: trail.resume(name, actor=actor))

    @overload
    async def load(self, name: Key[S], *, at: At = None) -> Aggregate[S]: ...
    @overload
    async def load(self, name: str, *, at: At = None) -> Aggregate[Any]: ...
    async def load(self, name: Name, *, at: At = None) -> Aggregate[Any]:
        return await self._read(lambda trail: trail.load(name, at=at))

    async def history(self, name: Name) -> builtins.list[Recorded]:
        return await self._read(lambda trail: trail.history(name))

    def list(
        self, *, limit: int | None = None, offset: int = 0, newest_first: bool = False, **where: Unpack[Filter]
    ) -> AsyncIterator[Entry]:
        return self._each(lambda trail: trail.list(limit=limit, offset=offset, newest_first=newest_first, **where))

    async def counts(self) -> dict[tuple[str, str], int]:
        return await self._read(lambda trail: trail.counts())

    def events(self, after: int = 0) -> AsyncIterator[Notice]:
        return self._each(lambda trail: trail.events(after))

    def follow(self, follower: str) -> AsyncIterator[Notice]:
        # Reading ahead would save the position of events that the host hasn't seen.
        return self._each(lambda trail: trail.follow(follower), page=1)

    async def audit(self, *, expect: str | None = None, recheck: bool = False) -> Audit:
        return await self._work(lambda trail: trail.audit(expect=expect, recheck=recheck))

    async def export(self, path: Location) -> None:
        await self._work(lambda trail: trail.export(path))

    async def import_(self, path: Location) -> Imported:
        return await self._work(lambda trail: trail.import_(path))

    def replay(self, config: Settings) -> AsyncIterator[Replayed]:
        return self._each(lambda trail: trail.replay(config))

    async def _each(self, start: Callable[[Trail], Iterator[T]], page: int = _PAGE) -> AsyncIterator[T]:
        items = await self._read(start)
        while fetched := await self._read(lambda trail: [*islice(items, page)]):
            for item in fetched:
                yield item

    async def _work(self, call: Callable[[Trail], T]) -> T:
        return await self._on(self._slow, call)

    async def _read(self, call: Callable[[Trail], T]) -> T:
        return await self._on(self._quick, call)

    async def _on(self, threads: ThreadPoolExecutor, call: Callable[[Trail], T]) -> T:
        if self._closing:
            from prooftrail.engine import StoreError

            raise StoreError("the trail is closed")
        context = contextvars.copy_context()
        return await asyncio.wrap_future(threads.submit(lambda: context.run(call, self._trail.result())))

    def _begin_closing(self) -> Future[None]:
        if self._closing is None:
            closer = ThreadPoolExecutor(1, "prooftrail-close")
            self._closing = closer.submit(self._close)
            closer.shutdown(wait=False)
        return self._closing

    def _close(self) -> None:
        self._slow.shutdown()
        self._quick.shutdown()
        if self._trail.exception() is None:
            self._trail.result().close()
