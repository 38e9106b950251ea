"""Grades the labelled solutions in a data folder with the command line, and scores them with its score.py.

usage: python benchmarks/accuracy.py DATA [formal] [typed] [terse]

DATA holds solutions-STYLE.jsonl, labels-STYLE.jsonl, score.py and formalgeo7k/problems.jsonl.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path


def measure(data: Path, style: str, scratch: Path) -> None:
    results = scratch / f"{style}.jsonl"
    grade = [Path(sys.executable).with_name("prooftrail"), "grade", data / f"solutions-{style}.jsonl", "--json"]
    options = ["--problems", data / "formalgeo7k" / "problems.jsonl", "--db", scratch / f"{style}.db"]
    with results.open("w") as out:
        # The exit status is 2 when a problem is refused. Its solutions count as misses.
        subprocess.run([*grade, *options], stdout=out, stderr=subprocess.DEVNULL, check=False)
    subprocess.run([sys.executable, data / "score.py", data / f"labels-{style}.jsonl", results], check=True)
    states = [json.loads(line).get("state") for line in results.read_text().splitlines()]
    print(f"  of {len(states)} solutions, {states.count('refused')} answer a refused problem", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:] or ("formal", "typed", "terse"):
            measure(Path(sys.argv[1]), name, Path(folder))
