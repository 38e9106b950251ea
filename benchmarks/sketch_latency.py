"""One iteration against a server that takes a fixed time for each call, beside its critical path.

usage: python -m benchmarks.sketch_latency [SECONDS]
"""

import sys
import time

import prooftrail
from tests.adapters.sketcher.models import THEOREM, Sketchers
from tests.scripted import scripted

# Drafting: statement, strategies, synthesis, ledger, proof, deep dives, checklist, three side by side, roadmap.
# Validation: the referees' parts, their overall assessments, consensus, actions, synthesis, report.
CALLS_IN_A_ROW = 9 + 6


def main(delay: float = 1.0) -> None:
    script, wait = Sketchers(5), 0.0

    def reply(request: dict) -> object:
        time.sleep(wait)
        return script(request)

    with scripted(reply) as server:
        role = {"base_url": server.url, "model": "scripted"}
        models = dict.fromkeys(("perspective_1", "perspective_2", "synthesis", "fast"), role)
        with prooftrail.open(config={"models": models}) as trail:
            trail.sketch(THEOREM)  # Loads DSPy and the SDK.
            wait, started = delay, time.perf_counter()
            result = trail.sketch(THEOREM, again=True)
            seconds = time.perf_counter() - started
    ratio = seconds / (CALLS_IN_A_ROW * delay)
    print(f"{result.state} in {seconds:.2f} s: {ratio:.2f} times the critical path of {CALLS_IN_A_ROW} calls")
    sys.exit(ratio > 1.2)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
