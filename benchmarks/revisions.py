"""Compares the wait for one more line of a paper, in a warm server, with that for the whole paper from cold.

usage: python benchmarks/revisions.py DATA [--every 1] [--seed 0]

DATA holds papers/real.jsonl. All times are by the clock, with every event stored in SQLite.

Warm: a running server has graded the paper up to the line before, and now grades the revision with that line. This is
timed for the last line, and for an earlier one at random, which leaves the paper unfinished and asks for a hint.
Cold, in two senses: `prooftrail grade` on the whole paper, in a new process with a new database; and a running server
that has graded other papers, but has never seen this problem.

Each ratio is a paper's own. Exits with 1 if the last line's 95th percentile against a new process is over a twentieth.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from random import Random

from crowding import RIGHT, problem
from labelled import PROOFTRAIL, read

from prooftrail.bootstrap import Backend
from prooftrail.inputs.solutions import given_problem, given_steps

SHARE = 1 / 20


@contextmanager
def server() -> Iterator[Backend]:
    with tempfile.TemporaryDirectory() as folder, Backend(Path(folder, "db")) as trail:
        trail.grading.grade("first", problem("first"), RIGHT, actor="host")
        yield trail


def graded(trail: Backend, paper: dict, lines: int | None = None) -> float:
    submission = given_problem(paper["problem"]), given_steps(paper["steps"][:lines])
    started = time.perf_counter()
    trail.grading.grade("pupil", *submission, actor="host")
    return time.perf_counter() - started


def added(trail: Backend, paper: dict, n: int) -> float:
    graded(trail, paper, n - 1)
    return graded(trail, paper, n)


def in_a_new_process(paper: dict) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "paper.jsonl").write_text(json.dumps(paper))
        started = time.perf_counter()
        done = subprocess.run([PROOFTRAIL, "grade", "paper.jsonl", "--json"], cwd=folder, capture_output=True)
        seconds = time.perf_counter() - started
    if b'"state"' not in done.stdout:
        sys.exit(f"a paper wasn't graded, so its time means nothing: {done.stderr.decode()[-500:]}")
    return seconds


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random, sample = Random(options.seed), read(options.data / "papers" / "real.jsonl")[:: options.every]
    # Under its own id, a problem that two papers share is new each time.
    papers = [
        {"id": "pupil", "problem": each["problem"] | {"problem_id": f"p{n}"}, "steps": each["steps"]}
        for n, each in enumerate(sample)
        if each["steps"][1:]
    ]
    warm: dict[str, dict[int, float]] = {"the last line": {}, "an earlier line": {}}
    with server() as trail:
        for n, paper in enumerate(papers):
            if (last := len(paper["steps"])) > 2:
                warm["an earlier line"][n] = added(trail, paper, random.randrange(2, last))
            warm["the last line"][n] = added(trail, paper, last)
    with server() as trail:
        cold = {"a server new to the problem": [graded(trail, paper) for paper in papers]}
    cold["a new process"] = list(map(in_a_new_process, papers))
    print(f"{len(papers)} papers of two lines or more{'median':>30}{'95th':>10}")
    for name, times in (cold | {name: list(each.values()) for name, each in warm.items()}).items():
        print(f"{name:54}" + "".join(f"{1000 * percentile(times, at):7.0f} ms" for at in (0.5, 0.95)))
    worst = {}
    for line, times in warm.items():
        for name, whole in cold.items():
            ratios = [seconds / whole[n] for n, seconds in times.items()]
            worst[line, name] = percentile(ratios, 0.95)
            print(f"{f'{line} / {name}':54}{percentile(ratios, 0.5):10.3f}{worst[line, name]:10.3f}")
    met = worst["the last line", "a new process"] <= SHARE
    print(f"the last line at most {SHARE:g} of a new process: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
