"""Times `grade --jobs 1`, with every event stored, against a stock FormalGeo grader and on ten times the batch.

usage: python benchmarks/speed.py DATA [--count 300] [--seed 0] [--only peer|scale]

DATA holds solutions-formal.jsonl, stock_grader.py and formalgeo7k/problems.jsonl. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

FASTER, GROWTH, MEGABYTES = 16, 11, 500
PAPER = Path(__file__).resolve().parents[1] / "examples" / "thales.yaml"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of its largest process."""
    results: list[dict]


def draw(data: Path, count: int, seed: int, path: Path) -> Path:
    """A random batch. Past the end of the data it starts again, under new ids so that all are checked."""
    solutions = [json.loads(line) for line in (data / "solutions-formal.jsonl").read_text("utf-8").splitlines()]
    random.Random(seed).shuffle(solutions)
    with path.open("w") as out:
        for n in range(count):
            print(json.dumps(solutions[n % len(solutions)] | {"id": str(n)}), file=out)
    return path


def run(command: list, scratch: Path, statuses: tuple[int, ...] = (0,)) -> Run:
    output, errors = scratch / "output", scratch / "errors"
    # Both sides get one core's worth of BLAS.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with output.open("w") as out, errors.open("w") as err:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=out, stderr=err, cwd=scratch, env=environment)
        # The kernel's peak covers the process and each child that it waited for, as `grade` does for its workers.
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        sys.exit(f"{command[1]} ended with status {process.returncode}:\n{errors.read_text()[-2000:]}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(seconds, megabytes, [json.loads(line) for line in output.read_text("utf-8").splitlines()])


def ours(data: Path, count: int, seed: int, scratch: Path) -> Run:
    batch = draw(data, count, seed, scratch / f"{count}.jsonl")
    grade = [Path(sys.executable).with_name("prooftrail"), "grade", batch, "--jobs", "1", "--json"]
    options = ["--problems", data / "formalgeo7k" / "problems.jsonl", "--db", scratch / f"{count}.db"]
    # The status is 2 when a problem is refused.
    done = run([*grade, *options], scratch, statuses=(0, 2))
    graded = sum(result.get("state") in ("graded", "provisional") for result in done.results)
    print(f"prooftrail: {graded} of {count} graded in {done.seconds:.1f} s, {done.megabytes:.0f} MB", flush=True)
    if sum("state" in result for result in done.results) != count:
        sys.exit("some solutions were not read, so the time means nothing")
    return done


def stock(data: Path, count: int, seed: int, scratch: Path) -> Run:
    batch = draw(data, count, seed, scratch / "stock.jsonl")
    done = run([sys.executable, data / "stock_grader.py", data / "formalgeo7k" / "problems.jsonl", batch], scratch)
    print(f"stock grader: {len(done.results)} of {count} graded in {done.seconds:.1f} s", flush=True)
    return done


def target(text: str, met: bool) -> bool:
    print(f"{text}: {'met' if met else 'MISSED'}", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("peer", "scale"))
    options = parser.parse_args()
    data, count, seed, met = options.data.resolve(), options.count, options.seed, []
    with tempfile.TemporaryDirectory() as folder:
        # Compiles the bytecode. Nothing about a problem or a paper outlasts a run.
        run([Path(sys.executable).with_name("prooftrail"), "grade", PAPER, "--json"], Path(folder))
        small = ours(data, count, seed, Path(folder))
        if options.only != "scale":
            ratio = stock(data, count, seed, Path(folder)).seconds / small.seconds
            met.append(target(f"{ratio:.1f}× as fast as the stock grader (at least {FASTER})", ratio >= FASTER))
        if options.only != "peer":
            large = ours(data, 10 * count, seed, Path(folder))
            growth, peak = large.seconds / small.seconds, max(small.megabytes, large.megabytes)
            met.append(target(f"{growth:.1f}× the time for ten times the batch (at most {GROWTH})", growth <= GROWTH))
            met.append(target(f"{peak:.0f} MB in the largest process (under {MEGABYTES})", peak < MEGABYTES))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
