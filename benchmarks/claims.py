"""Runs the exact checkers on labelled claims, and on the solutions of GSM8K, BIG-Bench Mistake and ProcessBench.

usage: python benchmarks/claims.py DATA [--show]

DATA holds claims/, or is that folder. --show prints the texts to read: wrong verdicts, and refutations of
right solutions. A third of each set is held out by its lines' hashes. It is reported apart, and is never shown.
"""

import json
import sys
import time
from hashlib import sha256
from pathlib import Path

from prooftrail.adapters.claims.text import check_text
from prooftrail.domain.insight.verification import verification


def records(path):
    lines = [line for line in path.read_text("utf-8").split("\n") if line.strip()]
    return [
        {"id": n, **json.loads(line), "held": int(sha256(line.encode()).hexdigest(), 16) % 3 == 0}
        for n, line in enumerate(lines, 1)
    ]


def checked(name, rows):
    start = time.process_time()
    results = [verification(check_text(record["text"])) for record in rows]
    print(f"{name}: {len(rows) / (time.process_time() - start):.0f} texts a second of processor time")
    return list(zip(rows, results, strict=True))


def share(rows, counts):
    hits = sum(bool(counts(*row)) for row in rows)
    return f"{hits} of {len(rows)} ({hits / len(rows):.1%})" if rows else "none"


def report(what, rows, counts, show=None):
    seen, held = ([row for row in rows if row[0]["held"] is part] for part in (False, True))
    print(f"  {what}: {share(seen, counts)}; held out: {share(held, counts)}")
    for record, result in seen if "--show" in sys.argv else ():
        if bool(counts(record, result)) is show:
            claims = result.claims_refuted
            lines = record["text"] if len(record["text"]) < 300 or not claims else ""
            print(f"    {record['id']} {result.verdict} {claims} {lines!r}")


def refuted(_, result):
    return result.verdict == "refuted"


def main(data):
    folder = data / "claims" if (data / "claims").is_dir() else data
    for name in ("cases.jsonl", "misread.jsonl"):
        cases = checked(name, records(folder / name))
        report("allowed verdict", cases, lambda record, result: result.verdict in record["expect"], show=False)
    answers = checked("gsm8k.jsonl", records(folder / "gsm8k.jsonl"))
    report("refuted", answers, refuted, show=True)
    report("with a verified claim", answers, lambda _, result: result.claims_verified)
    steps = checked("bigbench-mistake.jsonl", records(folder / "bigbench-mistake.jsonl"))
    report("mistakes refuted", [row for row in steps if row[0]["mistake"]], refuted, show=False)
    report("other steps refuted", [row for row in steps if not row[0]["mistake"]], refuted, show=True)
    solutions = [{**record, "text": "\n\n".join(record["steps"])} for record in records(folder / "processbench.jsonl")]
    whole = checked("processbench.jsonl", solutions)
    report("error-free solutions refuted", [row for row in whole if row[0]["first_error"] < 0], refuted, show=True)
    report("other solutions refuted", [row for row in whole if row[0]["first_error"] >= 0], refuted)
    alone = [{**record, "text": step} for record in solutions if record["first_error"] < 0 for step in record["steps"]]
    report("refuted", checked("the steps of its error-free solutions, each alone", alone), refuted, show=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
