"""Times one paper, `--help` and `list` from the command line, against importing SymPy, SciPy and pydantic.

usage: python benchmarks/startup.py [--runs 9]

The targets are held against the bare `import sympy, scipy, pydantic`, though SciPy and pydantic put off most of their
loading until a name is used. The import of what a checker would use of them is shown too. Each time is the median of
its runs, after one that compiles the bytecode. Exits with 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from speed import PAPER, target

BARE, USED = "import sympy, scipy, pydantic", "import sympy, scipy.optimize, pydantic.main"
AT_MOST = {"grade": 1.3, "--help": 1 / 3, "list": 1 / 3}


def commands(db: str) -> dict[str, list]:
    prooftrail = Path(sys.executable).with_name("prooftrail")
    return {
        BARE: [sys.executable, "-c", BARE],
        USED: [sys.executable, "-c", USED],
        "grade": [prooftrail, "grade", PAPER, "--db", db],
        "--help": [prooftrail, "--help"],
        "list": [prooftrail, "list", "--db", db],
    }


def seconds(command: list, folder: str) -> float:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9)
    with tempfile.TemporaryDirectory() as folder:
        _, *runs = (
            {name: seconds(command, folder) for name, command in commands(f"{n}.db").items()}
            for n in range(parser.parse_args().runs + 1)
        )
    took, met = {name: median(run[name] for run in runs) for name in runs[0]}, []
    print(f"`{BARE}`: {took[BARE]:.2f} s\n`{USED}`: {took[USED]:.2f} s")
    for name, most in AT_MOST.items():
        bare, used = took[name] / took[BARE], took[name] / took[USED]
        text = f"{name}: {took[name]:.2f} s, {used:.2f}× the second, {bare:.2f}× the first (at most {most:.2f})"
        met.append(target(text, bare <= most))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
