"""What is in Procrastinate's queue: at most one job for each aggregate that has work outstanding."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from procrastinate import App
from procrastinate.exceptions import AlreadyEnqueued
from procrastinate.jobs import Job, Status

from prooftrail.config import WorkerConfig
from prooftrail.engine import Entry, Store
from prooftrail.runtime.queue.journal import note
from prooftrail.runtime.queue.orphans import TASK

_SUSPECTS = "prooftrail.suspects"
_CHUNK = 100
BACKLOG = 200


class Jobs:
    """A job has a stream, its version then, and how many workers in a row were `lost` at that version."""

    def __init__(self, app: App, store: Store, settings: WorkerConfig) -> None:
        self._manager, self._connector = app.job_manager, app.connector
        self._store, self._settings = store, settings

    async def streams(self) -> set[str]:
        """Those that have a job, waiting or running."""
        rows = await self._connector.execute_query_all_async(
            "SELECT args->>'stream' AS stream FROM procrastinate_jobs"
            " WHERE task_name = %(task)s AND status IN ('todo', 'doing')",
            task=TASK,
        )
        return {row["stream"] for row in rows}

    async def has_backlog(self, kinds: Sequence[str]) -> bool:
        """Whether so many jobs wait that one more could only wait behind them."""
        rows = await self._connector.execute_query_all_async(
            "SELECT 1 FROM procrastinate_jobs WHERE task_name = %(task)s AND status = 'todo'"
            " AND queue_name = ANY(%(kinds)s) OFFSET %(backlog)s LIMIT 1",
            task=TASK,
            kinds=list(kinds),
            backlog=BACKLOG,
        )
        return bool(rows)

    async def exists(self, id: int | None) -> bool:
        return bool(list(await self._manager.list_jobs_async(id=id)))

    async def enqueue(self, entries: Sequence[Entry]) -> None:
        jobs = [_job(entry.key.kind, entry.key.stream, entry.version) for entry in entries]
        # Another worker is enqueueing the same ones. Whatever it leaves is found by the next sweep.
        with suppress(AlreadyEnqueued):
            for start in range(0, len(jobs), _CHUNK):
                await self._manager.batch_defer_jobs_async(jobs[start : start + _CHUNK])

    async def rescue(self) -> None:
        """Replace the jobs of workers that have fallen silent."""
        seconds = self._settings.stalled_after_seconds
        stalled = list(await self._manager.get_stalled_jobs(task_name=TASK, seconds_since_heartbeat=seconds))
        # Just after the server's restart every heartbeat is old, though the workers are alive.
        if stalled and await self._uptime() > seconds:
            for job in stalled:
                await self._replace(job)

    async def _uptime(self) -> float:
        query = "SELECT extract(epoch FROM now() - pg_postmaster_start_time()) AS seconds"
        return float((await self._connector.execute_query_one_async(query))["seconds"])

    async def _replace(self, job: Job) -> None:
        """Not `retry_job`, which keeps the id: a worker that thawed would then end its successor's job."""
        stream, version, lost = str(job.task_kwargs["stream"]), job.task_kwargs["version"], job.task_kwargs["lost"]
        assert isinstance(version, int)
        assert isinstance(lost, int)
        since = await asyncio.to_thread(self._store.read, stream, version)
        version, lost = (since[-1].version, 1) if since else (version, lost + 1)
        for twin in await self._manager.list_jobs_async(queueing_lock=stream, status="todo"):
            await self._end(twin)
        # Last attempts run one at a time, so that a job which kills workers doesn't get its neighbours paused.
        lock = _SUSPECTS if lost == self._settings.attempts - 1 else stream
        successor = _job(job.queue, stream, version, lost)
        with suppress(AlreadyEnqueued):
            await self._manager.defer_job_async(
                successor.evolve(lock=lock, queueing_lock=f"{stream}/{job.id}", priority=1)
            )
            note("job_rescued", logging.WARNING, job=job.id, kind=job.queue, stream=stream, lost=lost)
        await self._end(job)

    async def _end(self, job: Job) -> None:
        await self._manager.finish_job(job, Status.ABORTED, delete_job=True)


def _job(kind: str, stream: str, version: int, lost: int = 0) -> Job:
    # A queue for each kind, so that a host's jobs go only to the workers that have its workflow.
    return Job(
        queue=kind,
        lock=stream,
        queueing_lock=stream,
        task_name=TASK,
        task_kwargs={"stream": stream, "version": version, "lost": lost},
    )
