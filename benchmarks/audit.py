"""Times `audit` beside that of an earlier commit, on one log that the earlier one wrote. Exits with 1 on a miss.

usage: python benchmarks/audit.py [COMMIT] [--events 200000] [--runs 2]

The log is as in large_log.py. Both run with their bytecode compiled, and the best of the runs counts.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from large_log import CLI

ROOT = Path(__file__).parents[1]
FORMAT_1 = "aed412a485943004814c88875ad28dd8e9738a24"
TARGET = 3


def unpack(commit: str, folder: Path) -> None:
    """As the package that it installs."""
    package = folder / "prooftrail"
    package.mkdir()
    for parts in ([f"{commit}:app"], [commit, "engine", "domain", "adapters"]):
        archive = subprocess.run(["git", "-C", ROOT, "archive", *parts], capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", package], input=archive, check=True)
    example = subprocess.run(["git", "-C", ROOT, "show", f"{commit}:examples/thales.yaml"], capture_output=True)
    (folder / "thales.yaml").write_bytes(example.stdout)
    subprocess.run([sys.executable, "-m", "compileall", "-q", package], check=True)


def audit(folder: Path, environment: dict[str, str]) -> tuple[float, float, str]:
    """Seconds, CPU seconds and the digest."""
    before, start = os.times(), time.perf_counter()
    command = [*CLI, "audit", "--json", "--db", folder / "log.db"]
    printed = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout
    return time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4]), json.loads(printed)["digest"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit", nargs="?", default=FORMAT_1)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--runs", type=int, default=2)
    given = parser.parse_args()
    with TemporaryDirectory() as then, TemporaryDirectory() as name:
        unpack(given.commit, Path(then))
        folder, old, new = Path(name), os.environ | {"PYTHONPATH": then}, dict(os.environ)
        new.pop("PYTHONDONTWRITEBYTECODE", None)
        subprocess.run([*CLI, "audit", "--db", ":memory:"], cwd=folder, env=new, capture_output=True, check=True)
        grade = [*CLI, "grade", Path(then, "thales.yaml"), "--db", "seed.db"]
        build = [sys.executable, Path(__file__).with_name("large_log.py"), "--events", str(given.events)]
        for command in (grade, [*build, "--build", "seed.db", "log.db"]):
            subprocess.run(command, cwd=folder, env=old, capture_output=True, check=True)
        runs = [(audit(folder, old), audit(folder, new)) for _ in range(given.runs)]
    before, now = (min(side) for side in zip(*runs, strict=True))
    if before[2] != now[2]:
        sys.exit("the two audits give different digests")
    print(f"then {before[0]:.1f} s ({before[1]:.1f} s of CPU), now {now[0]:.1f} s ({now[1]:.1f} s of CPU)")
    print(f"{before[0] / now[0]:.1f}× as fast, and {before[1] / now[1]:.1f}× in CPU (target {TARGET})")
    return int(before[0] < TARGET * now[0])


if __name__ == "__main__":
    sys.exit(main())
