"""Feeds our parsers with mutations of the texts in the tests and examples.

usage: python -m benchmarks.fuzz SECONDS [--seed N] [PARSER ...]

Each parser runs for SECONDS. A finding is an exception other than the parser's refusal, a call that takes over 3 s of
processor time, a damaged import that stores something, or a file's refusal that doesn't name it. One seed gives one
sequence of inputs, apart from the times in an export.
"""

import argparse
import json
import signal
import sys
import time
import traceback
from pathlib import Path
from random import Random

from benchmarks.fuzz.exports import imports
from benchmarks.fuzz.files import files
from benchmarks.fuzz.mathematics import claims, conditions, notation
from benchmarks.fuzz.replies import replies
from benchmarks.fuzz.samples import ROOT, mutated

SLOW = 3
PARSERS = {
    "notation": notation,
    "cdl": conditions,
    "claims": claims,
    "replies": replies,
    "import": imports,
    "files": files,
}


class Slow(BaseException):
    """Not an `Exception`, so that no parser catches it."""


def too_slow(*_):
    raise Slow(f"over {SLOW} s")


def fuzz(name, seconds, seed):
    samples, read = PARSERS[name]()
    random, places, inputs = Random(seed), set(), 0
    start, processor = time.monotonic(), time.process_time()
    while time.monotonic() - start < seconds:
        text = mutated(random, random.choice(samples), samples)
        inputs += 1
        try:
            signal.setitimer(signal.ITIMER_PROF, SLOW)
            read(text)
        except (Exception, Slow) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            ours = [frame for frame in traceback.extract_tb(error.__traceback__) if str(ROOT) in frame.filename]
            trace = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours if frame.name != "too_slow"]
            if (place := (type(error), trace[-1])) not in places:
                places.add(place)
                found = {"parser": name, "error": repr(error)[:200], "at": trace[-5:], "input": text}
                print(json.dumps(found), flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
    took = f"{time.monotonic() - start:.0f} s ({time.process_time() - processor:.0f} s of processor time)"
    print(f"{name}: {inputs:,} inputs from {len(set(samples))} samples in {took}, {len(places)} findings", flush=True)
    return len(places)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("seconds", type=float)
    options.add_argument("parsers", nargs="*", help=", ".join(PARSERS))
    options.add_argument("--seed", type=int, default=0)
    asked = options.parse_intermixed_args()
    if unknown := set(asked.parsers) - set(PARSERS):
        options.error(f"no such parser: {', '.join(sorted(unknown))}")
    signal.signal(signal.SIGPROF, too_slow)
    sys.exit(sum(fuzz(name, asked.seconds, asked.seed) for name in asked.parsers or PARSERS) > 0)
