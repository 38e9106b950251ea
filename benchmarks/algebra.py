"""Marks the papers of algebra.yaml, and times a class of 30 in algebra beside one in geometry.

usage: python benchmarks/algebra.py
"""

import json
import resource
import subprocess
import tempfile
from pathlib import Path

import yaml
from labelled import PROOFTRAIL

HERE = Path(__file__).parent
CLASS = 30
STATUSES = {"v": ["verified"], "n": ["noted", "verified"], "r": ["refuted"], "c": ["cascading_error"]}


def papers() -> list[dict]:
    rows = yaml.safe_load((HERE / "algebra.yaml").read_text("utf-8"))
    return [
        {
            "id": f"p{n}",
            "problem": {"problem_id": f"p{n}", "subject": "algebra", "givens": givens, "goal": goal},
            "steps": steps,
            "expect": [STATUSES[each] for each in statuses],
            "points": points,
        }
        for n, (goal, givens, statuses, points, *steps) in enumerate(rows, 1)
    ]


def graded(rows: list[dict]) -> tuple[list[dict], float]:
    """The reports, and the processor's seconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as folder:
        lines = (json.dumps({"id": f"s{n}", "problem": p["problem"], "steps": p["steps"]}) for n, p in enumerate(rows))
        Path(folder, "class.jsonl").write_text("\n".join(lines))
        command = [PROOFTRAIL, "grade", "class.jsonl", "--json", "--jobs", "1", "--db", "t.db"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return list(map(json.loads, done.stdout.splitlines())), sum(
        resource.getrusage(resource.RUSAGE_CHILDREN)[:2]
    ) - before


def main() -> None:
    rows = list(zip(papers(), graded(papers())[0], strict=True))
    steps = [s["status"] in allowed for p, r in rows for s, allowed in zip(r["steps"], p["expect"], strict=True)]
    final = [p["points"][0] <= r["total_points"] <= p["points"][1] for p, r in rows if r["state"] == "graded"]
    print(f"{sum(steps)}/{len(steps)} steps as labelled; {len(final)}/{len(rows)} final, {final.count(False)} wrongly")
    for subject, folder in (("algebra", "algebra"), ("geometry", "class")):
        examples = HERE.parent / "examples" / folder
        problem = {"problem_id": subject, **yaml.safe_load((examples / "problem.yaml").read_text("utf-8"))}
        texts = [path.read_text("utf-8") for path in sorted(examples.glob("*.txt"))]
        seconds = graded([{"problem": problem, "steps": texts[n % len(texts)]} for n in range(CLASS)])[1]
        print(f"a class of {CLASS} in {subject}: {seconds:.1f} s of processor time")


if __name__ == "__main__":
    main()
