"""Time and peak memory of `audit`, `export`, `import` and `list`, on a log and on one ten times as long.

The log is the Thales example, graded once and stored under many ids. A full run needs about 7 GB of disk.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

THALES = Path(__file__).parents[1] / "examples/thales.yaml"
CLI = [sys.executable, "-c", "from prooftrail.cli import main; main()"]


def build(seed: Path, path: Path, events: int) -> None:
    """In the format of whichever version runs it."""
    from prooftrail.domain.solution.machine import SOLUTION
    from prooftrail.engine import Entry, Log, SQLiteStore
    from prooftrail.engine.chain import GENESIS, Record, seal

    with closing(SQLiteStore(seed)) as store:
        [entry] = Log(store, [SOLUTION]).entries()
        originals = store.read(entry.key.stream)
    first_id = json.loads(originals[0].metadata)["stream"]
    shutil.copy(seed, path)
    with closing(SQLiteStore(path)) as store, store.transaction(write=True) as stored:
        for n in count():
            if n * len(originals) >= events:
                return
            key, previous = SOLUTION.key(entry.key.collection, f"student-{n}"), GENESIS
            id = key.stream if first_id == entry.key.stream else os.urandom(16).hex()
            for old in originals:
                metadata = old.metadata.replace(first_id.encode(), id.encode())
                header = old.header.replace(entry.key.id.encode(), key.id.encode())
                body = seal(previous, metadata, os.urandom(16).hex().encode(), header, old.data)
                stored.add(Record(key.stream, old.version, old.name, body))
                previous = body[:64]
            stored.put(Entry(**{**vars(entry), "key": key}))


def measure(words: list[str], db: Path, output: Path) -> tuple[float, float, float]:
    """Seconds, CPU seconds and peak MB."""
    with output.open("wb") as file:
        start = time.perf_counter()
        process = subprocess.Popen([*CLI, *words, "--db", str(db)], stdout=file, cwd=db.parent)
        _, status, usage = os.wait4(process.pid, 0)
    if process.wait() or status:
        sys.exit(f"`prooftrail {' '.join(words)}` failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def trial(seed: Path, events: int, commands: list[str]) -> dict[str, tuple[float, float, float]]:
    with TemporaryDirectory() as name:
        db, export, output = (Path(name, file) for file in ("log.db", "export.jsonl", "output"))
        # In a process of its own, because a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, __file__, "--events", str(events), "--build", seed, db], check=True)
        results = {}
        for command in commands:
            if command == "import":
                results[command] = measure([command, str(export), "--json"], Path(name, "copy.db"), output)
            else:
                results[command] = measure([command, "--json"], db, export if command == "export" else output)
            if command in ("audit", "import") and json.loads(output.read_text())["events"] < events:
                sys.exit(f"{command} did not see every event")
        return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000, help="in the longer log, rounded up to whole papers")
    parser.add_argument("--skip", nargs="*", default=[], choices=["audit", "import", "list"])
    parser.add_argument("--build", nargs=2, type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.build:
        build(*options.build, options.events)
        return
    commands = [command for command in ("audit", "export", "import", "list") if command not in options.skip]
    sizes = options.events // 10, options.events
    with TemporaryDirectory() as name:
        seed = Path(name, "seed.db")
        measure(["grade", str(THALES.absolute())], seed, Path(name, "output"))
        short, long = (trial(seed, size, commands) for size in sizes)
    print(f"{'events':8}{sizes[0]:>20,}{sizes[1]:>20,}  time ratio  CPU ratio")
    for command in commands:
        a, b = short[command], long[command]
        cells = "".join(f"{seconds:>10.2f} s{peak:>5.0f} MB" for seconds, _, peak in (a, b))
        print(f"{command:8}{cells}{b[0] / a[0]:>12.1f}{b[1] / a[1]:>11.1f}")


if __name__ == "__main__":
    main()
