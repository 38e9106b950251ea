"""Feeds our parsers with mutations of the texts in the tests and examples.

usage: python -m benchmarks.fuzz SECONDS [--seed N] [PARSER ...]

Each parser runs for SECONDS. A finding is an exception other than the parser's refusal, a call that takes over 3 s of
processor time, or a damaged import that stores something. One seed gives one sequence of inputs.
"""

import argparse
import ast
import json
import re
import signal
import sys
import time
import traceback
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from prooftrail.adapters.exact.text import check_text
from prooftrail.adapters.geometry import cdl
from prooftrail.adapters.geometry.reading import read_steps
from prooftrail.adapters.geometry.statements import BadProblem
from prooftrail.adapters.models.replies import complaint, json_in
from prooftrail.adapters.models.responses import Outage, Response, call_in, detail_of
from prooftrail.adapters.models.verifier import Claims, Judgement, Proof
from prooftrail.adapters.notation.building import NotationError
from prooftrail.adapters.notation.parsing import parse_chain, parse_expression
from prooftrail.domain.solution.submission import Step
from prooftrail.engine import Log, MemoryStore, SQLiteStore, export_format
from prooftrail.engine.transfer import BadExport, export_log, import_log
from tests.engine.ballot import BALLOT, opening, vote
from tests.geometry.figures_to_read import scene

ROOT = Path(__file__).parent.parent
SLOW = 3
TOKEN = re.compile(r"\d+|\\?[A-Za-z]+|.", re.DOTALL)
NUMBERS = ["0", "1", "-1", "0.0", "1/0", "007", "1e999", "9^9^9", "99!", "10^99", "9" * 19, "9" * 400, "9" * 5000]
MARKS = [*"()[]{}|^!/\\$%°√∠△π=<≈.,:;'\"-_ \t\n\0\x1b²½①٣ßİ\u0301\u2028😀", r"\frac{", r"\ud800", "null", "[]", "{}"]


class Slow(BaseException):
    """Not an `Exception`, so that no parser catches it."""


def literals(*patterns):
    paths = [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    # Many tests keep their cases in a table of text.
    found = (cell.strip() for text in texts for cell in re.split(r"\n|\s\|\s", text))
    # Half a surrogate pair is not text, and is refused before any of these parsers.
    return sorted({text.encode(errors="replace").decode() for text in found if len(text) > 4})


def example_lines(pattern):
    return [line for path in sorted(ROOT.glob(pattern)) for line in path.read_text("utf-8").splitlines() if line]


def mutated(random, text, samples):
    tokens = TOKEN.findall(text)
    for _ in range(random.choice((1, 1, 1, 2, 2, 4))):
        start = random.randint(0, len(tokens))
        end = start + random.randint(0, 3)
        other = TOKEN.findall(random.choice(samples))
        numbers = [n for n, token in enumerate(tokens) if token.isdecimal()]
        match random.randrange(8):
            case 0:
                del tokens[start:end]
            case 1:
                tokens[start : start + random.randint(0, 1)] = [random.choice(MARKS)]
            case 2:
                tokens[start:end] = other[random.randrange(len(other)) :][: random.randint(1, 8)]
            case 3:
                tokens[start:] = other[random.randrange(len(other)) :]
            case 4:
                tokens[start:end] *= random.choice((2, 2, 3, 30, 300, 3000))
            case 5:
                left, right = random.choice(("()", "{}", "[]", "||", ("√(", ")"), ("-", ""), ("", "^2")))
                depth = random.choice((1, 1, 1, 30, 300))
                tokens[start:end] = [left * depth, *tokens[start:end], right * depth]
            case 6 if numbers:
                tokens[random.choice(numbers)] = random.choice(NUMBERS)
            case _ if tokens:
                tokens[random.randrange(len(tokens))] = random.choice(tokens + other)
    return "".join(tokens)[:20_000]


def notation():
    scenes = [scene("triangle"), scene("circle")]

    def read(text):
        for parse in (parse_expression, parse_chain):
            with suppress(NotationError):
                parse(text)
        for figure in scenes:
            read_steps([Step(text=line) for line in text.split("\n")[:5] if line.strip()], figure)

    return literals("tests/notation/*.py", "tests/geometry/test_reading*.py") + example_lines("examples/*/*.txt"), read


def conditions():
    figure = scene("circle")

    def read(text):
        for parse in (cdl.parse_statement, cdl.parse_expression):
            with suppress(BadProblem):
                cdl.to_cdl(parse(text))
        with suppress(BadProblem):
            cdl.parse_goal(text)
        if text.strip():
            read_steps([Step(claim_cdl=(text,))], figure)

    return [text for text in literals("tests/geometry/*.py") if re.fullmatch(r"[A-Z]\w+\(.*\)", text)], read


def claims():
    def read(text):
        # A checker's exception becomes an unclear finding, which would hide it here.
        with patch("prooftrail.adapters.exact.text._failed", reraise):
            check_text(text)

    def reraise(_claim, _checker, error):
        raise error

    return literals("tests/exact/*.py") + example_lines("examples/insights.yaml"), read


def replies():
    def read(text):
        detail_of(Response(400, text))
        with suppress(Outage):
            text = call_in(Response(200, text), "verifier", "model", []).text
        for shape in (Claims, Judgement, Proof):
            try:
                shape.model_validate_json(json_in(text)).model_dump_json()
            except ValueError as error:
                complaint(error).encode()

    texts = literals("tests/models/test_replies.py")
    answers = [json.dumps({"claims": [t], "argument": t, "verdict": "verified", "confidence": 0.9}) for t in texts]
    choices = [{"message": {"content": answer}, "finish_reason": "stop"} for answer in answers]
    bodies = [json.dumps({"choices": [choice], "usage": {"total_tokens": 9}}) for choice in choices]
    return texts + answers + bodies, read


def imports():
    source, other = Log(MemoryStore(), [BALLOT]), BALLOT.key("club", "Zoë")
    source.send_all([opening("a", "b", "é😀"), opening("a", key=other), vote("é😀"), vote("a", key=other)])
    whole = list(export_log(source))
    events = [record for _, record in source.store.scan()]
    folder, numbers = TemporaryDirectory(), count()

    def empty_log():
        return Log(SQLiteStore(Path(folder.name, f"{next(numbers)}.db")), [])

    target = empty_log()

    def load(lines):
        nonlocal target
        try:
            import_log(target, lambda: lines)
        except BadExport:
            assert not list(target.store.scan()) + list(target.entries()), "a refused import stored something"
            return None
        filled, target = target, empty_log()
        with closing(filled.store):
            assert [record for _, record in filled.store.scan()] == events, "an import stored altered events"
            return list(export_log(filled))

    def read(text):
        lines = text.split("\n")
        assert load(lines) in (None, whole), "a damaged import stored something"
        # With its line checks made right again, damage reaches the readers behind them.
        check, mended = "", []
        for line in lines:
            if framed := export_format._FRAME.fullmatch(line):
                check = export_format._check(check, framed[2])
                mended.append(f'{{"n":{len(mended) + 1},{framed[2]},"check":"{check}"}}')
        load(mended)

    return ["".join(whole)], read


PARSERS = {"notation": notation, "cdl": conditions, "claims": claims, "replies": replies, "import": imports}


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
    print(f"{name}: {inputs:,} inputs from {len(samples)} samples in {took}, {len(places)} findings", flush=True)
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
