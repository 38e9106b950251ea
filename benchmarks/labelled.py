"""The data folder that the geometry benchmarks read, and the command that they run."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

PROOFTRAIL = Path(sys.executable).with_name("prooftrail")


def read(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def problems_file(data: Path) -> Path:
    return data / "formalgeo7k" / "problems.jsonl"


def right_solutions(data: Path, style: str) -> list[dict]:
    right = {case["id"] for case in read(data / f"labels-{style}.jsonl") if "wrong" not in case["labels"]}
    return [solution for solution in read(data / f"solutions-{style}.jsonl") if solution["id"] in right]


def grade(data: Path, solutions: list[dict], limit: int | None = None) -> list[dict]:
    """The exit status is ignored: it is 2 when a problem is refused."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "solutions.jsonl")
        file.write_text("".join(json.dumps(solution) + "\n" for solution in solutions))
        config = Path(folder, "config.yaml")
        config.write_text("rubric: {}" if limit is None else f"rubric: {{max_skipped_theorems: {limit}}}")
        command = [PROOFTRAIL, "grade", file, "--problems", problems_file(data), "--db", Path(folder, "db"), "--json"]
        command += ["--config", config]
        return [json.loads(line) for line in subprocess.run(command, capture_output=True).stdout.splitlines()]


def show(name: str, hits: int, total: int) -> None:
    print(f"{name:46}{100 * hits / max(total, 1):6.1f}%  {hits}/{total}", flush=True)
