"""Runs the exact checkers on labelled claims, on GSM8K's answers and on BIG-Bench Mistake's steps.

usage: python benchmarks/claims.py DATA [--show]

DATA holds claims/, or is that folder. --show prints the texts to read: wrong verdicts, and GSM8K's refutations.
"""

import json
import sys
import time
from pathlib import Path

from prooftrail.adapters.exact.text import check_text
from prooftrail.domain.insight.verification import verification


def checked(path):
    records = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    start = time.process_time()
    results = [verification(check_text(record["text"])) for record in records]
    print(f"{path.name}: {len(records) / (time.process_time() - start):.0f} texts a second of processor time")
    return list(zip(records, results, strict=True))


def report(what, rows, counts, show=None):
    hits = sum(bool(counts(*row)) for row in rows)
    print(f"  {what}: {hits} of {len(rows)} ({hits / len(rows):.1%})")
    for record, result in rows if "--show" in sys.argv else ():
        if bool(counts(record, result)) is show:
            claims = result.claims_refuted
            lines = record["text"] if len(record["text"]) < 300 or not claims else ""
            print(f"    {record['id']} {result.verdict} {claims} {lines!r}")


def refuted(_, result):
    return result.verdict == "refuted"


def main(data):
    folder = data / "claims" if (data / "claims").is_dir() else data
    cases = checked(folder / "cases.jsonl")
    report("allowed verdict", cases, lambda record, result: result.verdict in record["expect"], show=False)
    answers = checked(folder / "gsm8k.jsonl")
    report("refuted", answers, refuted, show=True)
    report("with a verified claim", answers, lambda _, result: result.claims_verified)
    steps = checked(folder / "bigbench-mistake.jsonl")
    report("mistakes refuted", [row for row in steps if row[0]["mistake"]], refuted, show=False)
    report("other steps refuted", [row for row in steps if not row[0]["mistake"]], refuted, show=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
