"""`prooftrail.open_async`: the same trail, with every call made on threads of its own."""

from __future__ import annotations

import asyncio
import contextvars
import inspect
import os
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial, wraps
from itertools import islice
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar, overload

P = ParamSpec("P")
T = TypeVar("T")
_THREADS = 32
_PAGE = 200


class _Deferred:
    """Stands for a function or class, and imports it only when it is called or its signature is asked for."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.__name__ = path.rpartition(".")[2]

    def __getattr__(self, name: str) -> _Deferred:
        if name.startswith("_"):
            raise AttributeError(name)
        return _Deferred(f"{self._path}.{name}")

    def __call__(self, *args: object, **kwargs: object) -> object:
        return resolve_name(self._path)(*args, **kwargs)

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(resolve_name(self._path))


# Nothing of ours is imported here: loading it would hold up the host's loop.
if TYPE_CHECKING:
    from prooftrail.api.synchronous import At, Name, Trail, open
    from prooftrail.engine import Aggregate, Key
    from prooftrail.engine.messages import S
else:
    Trail, open = _Deferred("prooftrail.Trail"), _Deferred("prooftrail.open")


def _awaited(
    method: Callable[Concatenate[Trail, P], T], *, quick: bool = False
) -> Callable[Concatenate[AsyncTrail, P], Coroutine[Any, Any, T]]:
    @wraps(method, assigned=["__name__"], updated=[])
    async def call(self: AsyncTrail, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._on(lambda trail: method(trail, *args, **kwargs), quick=quick)

    return call


def _iterated(
    method: Callable[Concatenate[Trail, P], Iterator[T]], *, page: int = _PAGE
) -> Callable[Concatenate[AsyncTrail, P], AsyncIterator[T]]:
    @wraps(method, assigned=["__name__"], updated=[])
    async def each(self: AsyncTrail, /, *args: P.args, **kwargs: P.kwargs) -> AsyncIterator[T]:
        items = await self._on(lambda trail: method(trail, *args, **kwargs))
        while fetched := await self._on(lambda trail: list(islice(items, page))):
            for item in fetched:
                yield item

    return each


def _opening(opener: Callable[P, Trail]) -> Callable[P, AsyncTrail]:
    @wraps(opener, assigned=[], updated=[])
    def open_async(*args: P.args, **kwargs: P.kwargs) -> AsyncTrail:
        """As `open`. Use it with `async with`; or await it, and later await `close`."""
        return AsyncTrail(partial(opener, *args, **kwargs))

    return open_async


open_async = _opening(open)


class AsyncTrail:
    """Made by `prooftrail.open_async`. Each method is `Trail`'s.

    Cancelling a call returns at once. A call that hadn't begun is dropped, and one that had is finished and stored.
    """

    def __init__(self, opened: Callable[[], Trail]) -> None:
        self._start_threads()
        self._trail = self._quick.submit(opened)
        self._closing: Future[None] | None = None

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        try:
            await self._on(lambda trail: None)
        except BaseException:
            self._begin_closing()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Wait for the calls already made, then close. If this is cancelled, the closing still goes ahead."""
        await asyncio.shield(asyncio.wrap_future(self._begin_closing()))

    grade = _awaited(Trail.grade)
    solve = _awaited(Trail.solve)
    override = _awaited(Trail.override)
    mark = _awaited(Trail.mark)
    reword = _awaited(Trail.reword)
    assign = _awaited(Trail.assign)
    advance = _awaited(Trail.advance)
    enrol = _awaited(Trail.enrol)
    hand_in = _awaited(Trail.hand_in)
    marks = _awaited(Trail.marks, quick=True)
    result = _awaited(Trail.result, quick=True)
    check = _awaited(Trail.check)
    verify = _awaited(Trail.verify)
    review = _awaited(Trail.review)
    sketch = _awaited(Trail.sketch)
    bless = _awaited(Trail.bless)
    reject = _awaited(Trail.reject)
    retract = _awaited(Trail.retract)
    retry = _awaited(Trail.retry)
    skip = _awaited(Trail.skip)
    send = _awaited(Trail.send)
    resume = _awaited(Trail.resume)
    history = _awaited(Trail.history, quick=True)
    list = _iterated(Trail.list)
    counts = _awaited(Trail.counts, quick=True)
    events = _iterated(Trail.events)
    # Reading ahead would save the position of events that the host hasn't seen.
    follow = _iterated(Trail.follow, page=1)
    audit = _awaited(Trail.audit)
    checkpoint = _awaited(Trail.checkpoint)
    receipt = _awaited(Trail.receipt)
    export = _awaited(Trail.export)
    erasable = _awaited(Trail.erasable)
    erase = _awaited(Trail.erase)
    import_ = _awaited(Trail.import_)
    replay = _iterated(Trail.replay)

    # Written out, since a ParamSpec keeps only the first overload.
    @overload
    async def load(self, name: Key[S], *, at: At = None) -> Aggregate[S]: ...
    @overload
    async def load(self, name: str | int, *, at: At = None) -> Aggregate[Any]: ...
    async def load(self, name: Name, *, at: At = None) -> Aggregate[Any]:
        return await self._on(lambda trail: trail.load(name, at=at))

    def _start_threads(self) -> None:
        # Slow work has threads apart, so that a queue of papers doesn't hold up a read.
        self._slow = ThreadPoolExecutor(_THREADS, "prooftrail-work")
        self._quick = ThreadPoolExecutor(_THREADS, "prooftrail-read")
        self._process = os.getpid()

    def _notice_a_fork(self) -> None:
        if self._process != os.getpid():
            if not self._trail.done():
                raise RuntimeError("this process was forked while the trail was opening: await it before forking")
            self._start_threads()

    async def _on(self, call: Callable[[Trail], T], *, quick: bool = True) -> T:
        if self._closing:
            from prooftrail.engine import StoreError

            raise StoreError("the trail is closed")
        self._notice_a_fork()
        threads, context = self._quick if quick else self._slow, contextvars.copy_context()
        return await asyncio.wrap_future(threads.submit(lambda: context.run(call, self._trail.result())))

    def _begin_closing(self) -> Future[None]:
        if self._closing is None:
            self._notice_a_fork()
            closer = ThreadPoolExecutor(1, "prooftrail-close")
            self._closing = closer.submit(self._close)
            closer.shutdown(wait=False)
        return self._closing

    def _close(self) -> None:
        self._slow.shutdown()
        self._quick.shutdown()
        if self._trail.exception() is None:
            self._trail.result().close()
