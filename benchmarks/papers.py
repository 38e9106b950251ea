"""Grades published solutions with the command line, and scores them with the data folder's score_papers.py.

usage: python benchmarks/papers.py DATA [NAME ...]

DATA holds score_papers.py and papers/NAME.jsonl; the names default to real and classics. A third of the problems, by a
hash of each, is held out: its figures are shown apart, and its lines are never printed.
"""

import json
import runpy
import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path

from labelled import PROOFTRAIL, read

# What a step's feedback says, where it was read and is beyond what is checked.
CAUSES = {
    "a point or an angle that the problem lacks": ("figure has no", "adds the point"),
    "a supposition or a construction": ("supposition", "construction", "supposes"),
    "an inequality": ("an inequality",),
}


def is_held_out(paper: dict) -> bool:
    return int(sha256(json.dumps(paper["problem"], sort_keys=True).encode()).hexdigest(), 16) % 3 == 0


def cause_of(step: dict) -> str:
    said = json.dumps(step)
    return next((cause for cause, words in CAUSES.items() if any(each in said for each in words)), "anything else")


def main(data: Path, names: list[str]) -> None:
    scorer = runpy.run_path(str(data / "score_papers.py"))
    for name in names:
        papers = read(data / "papers" / f"{name}.jsonl")
        rows = list(zip(papers, scorer["grade"](papers, PROOFTRAIL), strict=True))
        parts = [rows, [row for row in rows if not is_held_out(row[0])], [row for row in rows if is_held_out(row[0])]]
        tables = [scorer["score"](*zip(*part, strict=True)) for part in parts]
        print(f"{name:36}{'all':>18}{'tuned on':>18}{'held out':>18}")
        for figure in sorted(tables[0]):
            cells = (
                f"{hits}/{total} {hits / (total or 1):6.1%}" for hits, total in (t.get(figure, (0, 0)) for t in tables)
            )
            print(f"  {figure:34}" + "".join(f"{cell:>18}" for cell in cells))
        steps = (step for paper, result in rows if not paper.get("wrong_steps") for step in result.get("steps", ()))
        for cause, count in Counter(cause_of(step) for step in steps if step["status"] == "unclear").most_common():
            print(f"  right lines unclear for {cause}: {count}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:] or ["real", "classics"])
