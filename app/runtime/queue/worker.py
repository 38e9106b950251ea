"""A worker's life: take jobs, sweep the log for more, outlast the database's outages, and stop when told."""

import asyncio
import logging
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from procrastinate import App, JobContext
from procrastinate.exceptions import ConnectorException

from prooftrail.engine import StoreError
from prooftrail.engine.postgres import PostgresStore
from prooftrail.runtime.queue.connection import Connector, create_tables
from prooftrail.runtime.queue.jobs import Jobs
from prooftrail.runtime.queue.journal import note
from prooftrail.runtime.queue.orphans import TASK
from prooftrail.runtime.queue.work import Work
from prooftrail.runtime.runner import Runtime

_FORGET_WORKERS_SECONDS = 7 * 86_400
_GOODBYE_SECONDS = 3


class QueueWorker:
    def __init__(self, runtime: Runtime, url: str, concurrency: int, *, until_idle: bool = False) -> None:
        self._url, self._concurrency, self._until_idle = url, concurrency, until_idle
        self._settings = runtime.config.worker
        store = runtime.log.store
        assert isinstance(store, PostgresStore)
        # A pooler would give our notifications to its other clients. Polling finds the same jobs.
        self._schema, self._listens = store.schema, not store.is_behind_pooler
        self._app = App(connector=Connector(url, store.schema))
        self._app.task(name=TASK, pass_context=True)(self._job)
        self._jobs, self._work = Jobs(self._app, runtime.log.store, self._settings), Work(runtime, concurrency)
        self._threads = ThreadPoolExecutor(concurrency, "prooftrail-job")
        self._running: set[threading.Event] = set()
        self._stop, self._drained = asyncio.Event(), asyncio.Event()

    @property
    def unreadable(self) -> int:
        return len(self._work.unreadable)

    def run(self) -> bool:
        """Until a signal, or until idle. False if work outlasted the grace: its threads end only with the process."""
        # Not `asyncio.run`, which would wait for whatever is stuck on a lost database.
        # psycopg can't work on Windows' usual loop.
        loop = asyncio.SelectorEventLoop()
        with _on_signals(lambda: loop.call_soon_threadsafe(self._stop.set)):
            clean = loop.run_until_complete(self._live())
        if clean:
            self._threads.shutdown()
            loop.close()
        return clean

    async def _connect(self) -> bool:
        """False if told to stop first. The log has opened, so the address is right, and an outage is waited out."""
        while not self._stop.is_set():
            try:
                await asyncio.to_thread(create_tables, self._url, self._schema)
                await self._app.open_async()
                return True
            except ConnectorException as error:
                _note_outage(error)
                await self._pause(until=self._stop)
        return False

    async def _pause(self, until: asyncio.Event) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(until.wait(), self._settings.poll_seconds)

    async def _live(self) -> bool:
        if not await self._connect():
            note("worker_stopped", abandoned=0)
            return True
        note("worker_started", concurrency=self._concurrency, kinds=self._work.kinds)
        taking, sweeping = asyncio.create_task(self._take()), asyncio.create_task(self._sweep())
        for task in (taking, sweeping):
            task.add_done_callback(lambda _: self._stop.set())
        await self._stop.wait()
        note("worker_stopping", running=len(self._running))
        taking.cancel()
        self._drained.set()
        ended, stuck = await asyncio.wait(
            [taking, sweeping], timeout=self._settings.shutdown_grace_seconds + _GOODBYE_SECONDS
        )
        for task in ended:
            if not task.cancelled():
                task.result()
        if not stuck:
            await self._app.close_async()
        note("worker_stopped", abandoned=len(self._running))
        return not stuck and not self._running

    async def _take(self) -> None:
        settings = self._settings
        while not self._stop.is_set():
            try:
                await self._app.run_worker_async(
                    queues=self._work.kinds,
                    concurrency=self._concurrency,
                    fetch_job_polling_interval=settings.poll_seconds,
                    update_heartbeat_interval=settings.heartbeat_seconds,
                    stalled_worker_timeout=_FORGET_WORKERS_SECONDS,
                    shutdown_graceful_timeout=settings.shutdown_grace_seconds,
                    delete_jobs="always",
                    listen_notify=self._listens,
                    install_signal_handlers=False,
                )
            except ConnectorException as error:
                _note_outage(error)
                await self._pause(until=self._stop)

    async def _sweep(self) -> None:
        while not self._stop.is_set():
            self._drained.clear()
            try:
                if await self._is_idle_after_sweep() and self._until_idle:
                    return
            except (ConnectorException, StoreError) as error:
                _note_outage(error)
            await self._pause(until=self._drained)

    async def _is_idle_after_sweep(self) -> bool:
        await self._jobs.rescue()
        # Listing all that is outstanding at every poll would make a long queue quadratic.
        if await self._jobs.has_backlog(self._work.kinds):
            await asyncio.to_thread(self._work.follow)
            return False
        # Read before the catalogue, so that a job which ends in between isn't enqueued again.
        queued = await self._jobs.streams()
        entries = await asyncio.to_thread(self._work.outstanding)
        await self._jobs.enqueue([entry for entry in self._work.due(entries) if entry.key.stream not in queued])
        reached = await asyncio.to_thread(self._work.follow)
        return not entries and not reached

    async def _job(self, context: JobContext, stream: str, version: int, lost: int) -> None:
        loop, id, dropped = asyncio.get_running_loop(), context.job.id, threading.Event()

        def wanted() -> bool:
            if self._stop.is_set() or dropped.is_set():
                return False
            # It is gone if this worker was taken for dead, and another has the aggregate now.
            return asyncio.run_coroutine_threadsafe(self._jobs.exists(id), loop).result()

        def do() -> None:
            self._running.add(dropped)
            try:
                self._work.do(id, stream, lost, wanted)
            finally:
                self._running.discard(dropped)

        try:
            await loop.run_in_executor(self._threads, do)
        except Exception as error:
            # The effect is still outstanding in the log, so a sweep enqueues it again.
            note("job_interrupted", logging.ERROR, job=id, stream=stream, error=type(error).__name__)
        else:
            if not self._running or self._work.postponed:
                self._drained.set()
        finally:
            dropped.set()


@contextmanager
def _on_signals(stop: Callable[[], object]) -> Iterator[None]:
    """Not the loop's `add_signal_handler`, which Windows lacks. Its service managers send Ctrl-Break."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGINT", "SIGBREAK") if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda *_: stop()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _note_outage(error: Exception) -> None:
    note("database_unavailable", logging.WARNING, error=type(error.__cause__ or error).__name__)
