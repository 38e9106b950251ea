"""Saves the verdicts on the data folder's papers, or compares today's with those saved. Exits with 1 if any differs.

usage: python benchmarks/verdicts.py save|compare DATA FOLDER [SET ...] [--every N] [--jobs N]

A set is a file of papers/, or formal, typed or terse. Of a held-out paper, only the count of changes is shown.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from labelled import PROOFTRAIL, problems_file, read
from papers import is_held_out

PAPERS = ("real", "classics", "scopes", "edges", "marking", "algebra")
GENERATED = ("formal", "typed", "terse")


def verdict(result: dict) -> dict:
    said = {field: result.get(field) for field in ("state", "total_points", "points_range", "first_error")}
    return said | {"steps": [step["status"] for step in result.get("steps", ())]}


def graded(data: Path, name: str, every: int, jobs: int) -> list[tuple[str, dict, dict]]:
    """Each paper's place in its file, the paper, and its verdict."""
    file = data / (f"papers/{name}.jsonl" if name in PAPERS else f"geometry/solutions-{name}.jsonl")
    papers = {f"p{n}": paper for n, paper in enumerate(read(file)) if n % every == 0}
    with tempfile.TemporaryDirectory() as folder:
        blind = ({"problem": p["problem"], "steps": p["steps"]} if name in PAPERS else p for p in papers.values())
        lines = (json.dumps(paper | {"id": id}) + "\n" for id, paper in zip(papers, blind, strict=True))
        Path(folder, "papers.jsonl").write_text("".join(lines))
        command = [PROOFTRAIL, "grade", "papers.jsonl", "--json", "--jobs", str(jobs)]
        command += ["--problems", problems_file(data / "geometry")] * (name in GENERATED)
        printed = subprocess.run(command, cwd=folder, capture_output=True).stdout
    results = {result.get("id"): result for result in map(json.loads, printed.splitlines())}
    if not results:
        sys.exit(f"{name}: nothing was graded")
    return [(id, paper, verdict(results.get(id, {}))) for id, paper in papers.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("action", choices=("save", "compare"))
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", default=PAPERS + GENERATED)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    given, differ = parser.parse_args(), 0
    for name in given.sets:
        rows, file = graded(given.data.resolve(), name, given.every, given.jobs), given.folder / f"{name}.json"
        if given.action == "save":
            file.write_text(json.dumps({id: now for id, _, now in rows}))
            continue
        saved = json.loads(file.read_text())
        changed = [(id, paper, now) for id, paper, now in rows if now != saved[id]]
        for id, paper, now in changed:
            if name in GENERATED or not is_held_out(paper):
                print(f"{name} {id} ({paper.get('id')})\n  was {saved[id]}\n  now {now}")
        print(f"{name}: {len(changed)} of {len(rows)} differ", flush=True)
        differ += len(changed)
    return int(differ > 0)


if __name__ == "__main__":
    sys.exit(main())
