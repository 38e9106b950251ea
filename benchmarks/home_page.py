"""The home page with 10,000 aggregates against 100, requested in turn in one run. The target is at most twice as long.

Each log is the Thales example, graded once and stored under many ids in SQLite.
"""

import argparse
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

import prooftrail
from benchmarks.large_log import THALES, build, measure
from prooftrail.engine import SQLiteStore
from prooftrail.web import create_app

SIZES = 100, 10_000
TARGET = 2.0
TOKEN = "benchmark"


def client_of(stack: ExitStack, seed: Path, size: int) -> TestClient:
    original = SQLiteStore(seed)
    stack.callback(original.close)
    [entry] = original.page({}, 1, 0)
    db = seed.with_name(f"{size}.db")
    # The seed's own paper is one of them.
    build(seed, db, (size - 1) * entry.version)
    app = create_app(stack.enter_context(prooftrail.open(db)), token=TOKEN, work=False)
    client = stack.enter_context(TestClient(app, headers={"Authorization": f"Bearer {TOKEN}"}))
    # This also compiles the templates before anything is timed.
    text = client.get("/").text
    if f">{size}<" not in text or f">student-{size - 2}<" not in text:
        sys.exit(f"the home page doesn't show the count and the newest of {size:,} aggregates")
    return client


def seconds(client: TestClient) -> float:
    start = time.perf_counter()
    client.get("/").raise_for_status()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="requests to each")
    rounds = max(1, parser.parse_args().rounds)
    with TemporaryDirectory() as name, ExitStack() as stack:
        seed = Path(name, "seed.db")
        measure(["grade", str(THALES.absolute())], seed, Path(name, "output"))
        clients = [client_of(stack, seed, size) for size in SIZES]
        times = [[seconds(client) for client in clients] for _ in range(rounds)]
    small, large = (median(column) for column in zip(*times, strict=True))
    for size, each in zip(SIZES, (small, large), strict=True):
        print(f"{size:>6,} aggregates  {1000 * each:6.2f} ms, the median of {rounds}")
    print(f"ratio {large / small:.2f}, target at most {TARGET:g}")
    sys.exit(large / small > TARGET)


if __name__ == "__main__":
    main()
