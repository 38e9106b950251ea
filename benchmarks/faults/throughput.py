"""Four workers against one, at equal concurrency each, when the model takes a fixed time for each call."""

import time

from benchmarks.faults.processes import require, wait_for
from benchmarks.faults.tables import unfinished
from benchmarks.faults.workers import WORKERS, Crew
from benchmarks.faults.workload import model, opinion, write
from tests.scripted import scripted

DELAY, CONCURRENCY, WINDOW, TARGET = 1.0, 2, 12, 3.2


def rate(stage, postgres, size):
    """Insights finished in a second, once every worker has loaded what it needs and while the queue is not empty."""
    db, jobs = postgres.new_database(), int(size * CONCURRENCY * (WINDOW + 20) / DELAY)
    insights = write(stage.folder / "insights.json", [opinion(n, "interesting") for n in range(jobs)])
    with scripted(model(DELAY)) as server:
        stage.prooftrail(db, "review", insights, "--queue", model=server).finish()
        crew = Crew(stage, db, server, size, CONCURRENCY)
        wait_for(lambda: crew.require_alive() or unfinished(db) <= jobs - 3 * size * CONCURRENCY, "a start", every=0.5)
        before, started = unfinished(db), time.monotonic()
        time.sleep(WINDOW)
        after, seconds = unfinished(db), time.monotonic() - started
        crew.stop()
    require(0 < after < before, f"{before} jobs were left before the window and {after} after: no steady state")
    return (before - after) / seconds


def scaling(stage, postgres):
    one, four = rate(stage, postgres, 1), rate(stage, postgres, WORKERS)
    result = f"{four:.2f} jobs a second on four workers, {one:.2f} on one: {four / one:.2f} times"
    require(four >= TARGET * one, f"{result}, which is under {TARGET}")
    return result
