"""Times an ordinary submission alone, and then behind papers of 50 wrong steps.

usage: python benchmarks/crowding.py [--db POSTGRESQL_URL] [--rounds 5]

It goes through the Python API and the web app's threads, and with --db through a queue worker too. Exits with 1 if the
median behind long papers is more than three times the median alone.
"""

import argparse
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from uuid import uuid4

from labelled import PROOFTRAIL

from prooftrail.bootstrap import Backend
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.runtime.background import Background
from prooftrail.runtime.databases import database

SLOWER = 3
ANGLES = ("ABC", "BDE", "DBC", "AED", "BDC", "EBD", "ADB")
WRONG = [Step(text=f"∠{ANGLES[n % 7]} = {11 + 2 * n}°") for n in range(50)]
RIGHT = [Step(text=text) for text in ("∠ABC = 70°", "∠EBD = 35°", "∠DBC = 35°", "∠BDE = 35°")]
Submit = Callable[[str, Problem, list[Step]], object]


def problem(id: str) -> Problem:
    """No cache knows one with a new id."""
    return Problem(
        problem_id=id,
        construction_cdl=["Shape(AE,ED,DA)", "Shape(EB,BD,DE)", "Shape(DB,BC,CD)", "Collinear(AEB)", "Collinear(ADC)"],
        givens=["AB = AC", "BD bisects ∠ABC", "ED ∥ BC", "∠CAB = 40°"],
        goal_cdl="Value(MeasureOfAngle(BDE))",
    )


@contextmanager
def by_threads(trail: Backend, db: str) -> Iterator[Submit]:
    def submit(*paper: object) -> None:
        threading.Thread(target=trail.grading.grade, args=paper, kwargs={"actor": "host"}, daemon=True).start()

    yield submit


@contextmanager
def by_web(trail: Backend, db: str) -> Iterator[Submit]:
    background = Background(trail, ThreadPoolExecutor, work=True)
    yield lambda *paper: background.start(trail.grading.grade(*paper, actor="host", queue=True).key)
    background.stop()


@contextmanager
def by_queue(trail: Backend, db: str) -> Iterator[Submit]:
    with subprocess.Popen([PROOFTRAIL, "worker", "--db", db], stderr=subprocess.DEVNULL) as worker:
        try:
            yield lambda *paper: trail.grading.grade(*paper, actor="host", queue=True)
        finally:
            worker.kill()


def measure(name: str, trail: Backend, submit: Submit, rounds: int) -> bool:
    ids = (f"{uuid4().hex[:8]}-{n}" for n in count())

    def ordinary() -> float:
        started, id = time.perf_counter(), next(ids)
        submit(id, problem(id), RIGHT)
        while not any(entry.state == "graded" for entry in trail.log.entries(kind="solution", collection=id)):
            time.sleep(0.01)
        return time.perf_counter() - started

    ordinary()
    alone, met, sent = median(ordinary() for _ in range(rounds)), True, 0
    print(f"{name:8}alone {alone:.2f} s", end="")
    for long in (2, 10):
        for _ in range(long - sent):
            submit(next(ids), problem("long"), WRONG)
        sent, times = long, [ordinary() for _ in range(rounds)]
        met &= median(times) <= SLOWER * alone
        print(f"; behind {long}: {median(times):.2f} s, at worst {max(times):.2f} s", end="", flush=True)
    print()
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--db", help="an empty PostgreSQL database")
    parser.add_argument("--rounds", type=int, default=5)
    options, met = parser.parse_args(), True
    ways = {"API": by_threads, "web": by_web} | ({"queue": by_queue} if options.db else {})
    for name, way in ways.items():
        with tempfile.TemporaryDirectory() as folder:
            db = options.db if way is by_queue else str(Path(folder, "db"))
            with Backend(database(db, "db")) as trail, way(trail, db) as submit:
                met &= measure(name, trail, submit, options.rounds)
                # The long papers are abandoned: they pause, and their threads end.
                trail.grading.close()
                time.sleep(1)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
