"""Time and peak memory for a 100-step solution, a class of 300 and a 20-page text, each beside a tenth of it.

Each is one run of the command on a new database, start-up included. The peak is that of its largest process.
"""

import argparse
import csv
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from large_log import measure

PROBLEM = str(Path(__file__).absolute().parents[1] / "examples/class/problem.yaml")
WORDS_A_PAGE = 500


def working(n: int) -> list[str]:
    """Different for each `n`, so that no result is reused. Every third one has a slip."""
    base = 70 if n % 3 else 71 + n % 19
    return [
        "∠ABC = ∠ACB (base angles of an isosceles triangle)",
        f"∠ABC + ∠ACB + {n}° = {140 + n}° (angle sum of a triangle)",
        f"∠ACB + {n}° = {base + n}°",
        f"∠ACD + {n}° = {180 - base + n}° (angles on a straight line)",
        f"∠ACD = {180 - base}°",
    ]


def solution(folder: Path, steps: int) -> list[str]:
    path = folder / "solution.txt"
    path.write_text("\n".join(line for n in range(1, steps // 5 + 1) for line in working(n)), encoding="utf-8")
    return ["grade", str(path), "--problem", PROBLEM]


def papers(folder: Path, students: int) -> list[str]:
    path = folder / "class.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(f"student-{n}", "\n".join(working(n))) for n in range(1, students + 1)]
        csv.writer(file).writerows([("Student", "Steps"), *rows])
    return ["grade", str(path), "--problem", PROBLEM]


def text(folder: Path, pages: int) -> list[str]:
    paragraphs: list[str] = []
    while sum(len(paragraph.split()) for paragraph in paragraphs) < pages * WORDS_A_PAGE:
        n = len(paragraphs) + 2
        paragraphs.append(
            f"We turn to the next case, which needs a little more care. Note that {n} × {n + 7} = {n * (n + 7)}. "
            f"The number {6 * n + 1} is prime. The dihedral group of order {2 * n} is abelian. "
            "The argument is much like the last one, and the details are left to the reader."
        )
    path = folder / "text.jsonl"
    path.write_text(json.dumps({"id": "text", "text": "\n\n".join(paragraphs)}), encoding="utf-8")
    return ["check", "--file", str(path)]


CASES = {"steps": (solution, 100), "papers": (papers, 300), "pages": (text, 20)}


def trial(case: str, size: int) -> tuple[float, float, float]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        figures = measure([*CASES[case][0](folder, size), "--json"], folder / "log.db", folder / "output")
        results = [json.loads(line) for line in (folder / "output").read_text(encoding="utf-8").splitlines()]
    if len(results) != (size if case == "papers" else 1) or (case == "steps" and len(results[0]["steps"]) != size):
        sys.exit(f"not all of the {size} {case} were done")
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=list(CASES), choices=list(CASES))
    for case in parser.parse_args().only:
        for size in (CASES[case][1] // 10, CASES[case][1]):
            seconds, cpu, peak = trial(case, size)
            print(f"{size:>4} {case:7}{seconds:>8.1f} s{cpu:>8.1f} s of CPU{peak:>6.0f} MB", flush=True)


if __name__ == "__main__":
    main()
