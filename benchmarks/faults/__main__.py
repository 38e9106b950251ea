"""Crash, freeze and race the product, and compare what it stored with an undisturbed run. Exits with 1 on a miss."""

import argparse
import shutil
import signal
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.faults import processes
from benchmarks.faults.batches import killed_batches
from benchmarks.faults.outcomes import undisturbed
from benchmarks.faults.processes import Miss, staged
from benchmarks.faults.throughput import scaling
from benchmarks.faults.workers import troubled_workers
from benchmarks.faults.writers import racing_writers
from tests.postgres import cluster

PARTS = ("writers", "sqlite", "postgres", "throughput")


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1000, help="on PostgreSQL; SQLite gets at most 200")
    parser.add_argument("--kills", type=int, default=20, help="on PostgreSQL; SQLite gets half, and at least 3")
    parser.add_argument("--only", choices=PARTS, nargs="+", action="extend")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if not 1 <= given.kills <= 200 or not 10 * max(3, given.kills) <= given.jobs <= 10_000:
        parser.error("give 1 to 200 kills and 30 to 10000 jobs, with at least 10 jobs for each kill")
    return given


def trials(given, folder):
    """Each part's trials, by name."""
    parts, updates, small = given.only or PARTS, min(given.jobs // 2, 100), min(given.jobs, 200)

    @cache
    def expected():
        with staged(Path(tempfile.mkdtemp(dir=folder)) / "undisturbed") as stage:
            return undisturbed(stage)

    def writers_on_sqlite(stage):
        return racing_writers(stage, stage.folder / "trail.db", updates)

    def writers_on_postgres(stage):
        with cluster() as postgres:
            return racing_writers(stage, postgres.new_database(), updates)

    def batches_on_sqlite(stage):
        return killed_batches(stage, expected(), small, max(3, given.kills // 2), Random(given.seed))

    def workers_on_postgres(stage):
        with cluster() as postgres:
            return troubled_workers(stage, postgres, expected(), given.jobs, given.kills, Random(given.seed))

    def throughput(stage):
        with cluster() as postgres:
            return scaling(stage, postgres)

    every = [writers_on_sqlite, writers_on_postgres], [batches_on_sqlite], [workers_on_postgres], [throughput]
    return [trial for part, some in zip(PARTS, every, strict=True) if part in parts for trial in some]


def main():
    given, missed = arguments(), False
    processes.PATIENCE *= max(1, given.jobs // 500)
    # An exception, so that every process is ended on the way out.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    folder = Path(tempfile.mkdtemp(prefix="prooftrail-faults-"))
    for trial in trials(given, folder):
        started = time.monotonic()
        try:
            with staged(folder / trial.__name__) as stage:
                verdict, result = "ok", trial(stage)
        except Miss as miss:
            verdict, result, missed = "MISS", miss, True
        print(
            f"{verdict:4} {trial.__name__.replace('_', ' ')} ({time.monotonic() - started:.0f} s): {result}", flush=True
        )
    if missed:
        sys.exit(f"What each process printed is in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
