"""Runs the exact checkers on labelled claims, and on the solutions of GSM8K, BIG-Bench Mistake and ProcessBench.

usage: python benchmarks/claims.py DATA [--show]

DATA holds claims/, or is that folder. --show prints the texts to read: wrong verdicts, and refutations of
right solutions. A third of each set is held out by its lines' hashes. It is reported apart, and is never shown.
"""

import json
import sys
import time
from hashlib import sha256
from itertools import accumulate
from pathlib import Path

from prooftrail.adapters.claims.text import check_text, located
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


def first_errors(rows):
    """A first error is found if the earliest refuted claim is in its step. The problem is given as context."""
    start, results = time.process_time(), []
    for record in rows:
        found = located(record["text"], problem=record["problem"])
        first = min((each.start for each in found if each.finding.verdict == "refuted"), default=None)
        ends = accumulate(len(step) + 2 for step in record["steps"])
        step = None if first is None else sum(end <= first for end in ends)
        results.append(({**record, "step": step}, verification([each.finding for each in found])))
    print(f"processbench.jsonl: {len(rows) / (time.process_time() - start):.0f} texts a second of processor time")
    for subset in (*sorted({record["subset"] for record in rows}), "all"):
        part = [row for row in results if subset in ("all", row[0]["subset"])]
        wrong, right = ([row for row in part if (row[0]["first_error"] >= 0) is each] for each in (True, False))
        report(f"{subset}, first errors found", wrong, lambda record, _: record["step"] == record["first_error"])
        report(f"{subset}, error-free solutions refuted", right, refuted, show=True if subset == "all" else None)
    report("refuted before the first error", wrong, is_early, show=True)
    report("refuted anywhere", wrong, refuted)


def is_early(record, _):
    return record["step"] is not None and record["step"] < record["first_error"]


def wrong(record, result):
    return result.verdict in ("verified", "refuted") and result.verdict not in record["expect"]


def main(data):
    folder = data / "claims" if (data / "claims").is_dir() else data
    for name in ("cases.jsonl", "misread.jsonl", "reach.jsonl"):
        cases = checked(name, records(folder / name))
        report("allowed verdict", cases, lambda record, result: result.verdict in record["expect"], show=False)
        report("decided wrongly", cases, wrong, show=True)
    answers = checked("gsm8k.jsonl", records(folder / "gsm8k.jsonl"))
    report("refuted", answers, refuted, show=True)
    report("with a verified claim", answers, lambda _, result: result.claims_verified)
    steps = checked("bigbench-mistake.jsonl", records(folder / "bigbench-mistake.jsonl"))
    report("mistakes refuted", [row for row in steps if row[0]["mistake"]], refuted, show=False)
    report("other steps refuted", [row for row in steps if not row[0]["mistake"]], refuted, show=True)
    solutions = [{**record, "text": "\n\n".join(record["steps"])} for record in records(folder / "processbench.jsonl")]
    first_errors(solutions)
    alone = [{**record, "text": step} for record in solutions if record["first_error"] < 0 for step in record["steps"]]
    report("refuted", checked("the steps of its error-free solutions, each alone", alone), refuted, show=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
