"""The jobs, and a model whose reply depends on the request alone. A smaller batch is part of every larger one."""

import json
import re
import time

from benchmarks.faults.processes import ROOT
from tests.adapters.sketcher.models import STATEMENT, Sketchers
from tests.scripted import prompt_of

WORKINGS = (
    ["∠ABC = ∠ACB (base angles of an isosceles triangle)"],
    ["∠ACB = 40° (base angles)", "∠ACD = 140° (linear pair)"],
    ["AB = AC (given)"],
    ["∠ABC = ∠ACB (base angles)", "∠ACB = 70° (angle sum of a triangle)", "∠ACD = 110° (linear pair)"],
)
RATINGS = ("bless", "interesting", "reject")
DEPENDENT = "dependent"
"""Begins the id of an insight that rests on a false one. How far it gets before it falls is a matter of timing."""
PROBLEM = ROOT / "examples/class/problem.yaml"
PERIOD = 20
"""Papers and insights repeat after so many, but for their ids. So a short undisturbed run speaks for any number."""
ONE_PERIOD = 2 * PERIOD + 1
BYSTANDER = {"id": "bystander", "text": "It feels inevitable.\nRate it: interesting"}
"""Shares a batch with insights that are erased."""


def insight(n):
    k = n % PERIOD
    if n % 10 == 3:
        return {"id": f"false-{n}", "text": f"{k} + 12 = {k + 13}"}
    if n % 10 == 4:
        return {"id": f"{DEPENDENT}-{n}", "text": "So it feels inevitable.", "depends_on": [f"false-{n - 1}"]}
    if n % 10 == 5:
        return {"id": f"true-{n}", "text": f"{k} + 12 = {k + 12}"}
    return opinion(n, RATINGS[k % 3])


def opinion(n, rating):
    return {"id": f"opinion-{n}", "text": f"A good idea feels inevitable in hindsight.\nRate it: {rating}"}


def write(path, records):
    path.write_text(json.dumps(records))
    return path


def sizes(jobs):
    """How many are sketches, papers and insights."""
    sketches = max(1, jobs * 3 // 100)
    solutions = (jobs - sketches) // 2
    return sketches, solutions, jobs - sketches - solutions


def batch(folder, jobs):
    """The commands, with their arguments, that submit this many jobs."""
    sketches, solutions, ideas = sizes(jobs)
    papers = [{"id": f"paper-{n}", "steps": WORKINGS[n % len(WORKINGS)]} for n in range(solutions)]
    insights = [insight(n) for n in range(ideas)]
    theorems = [{"theorem_label": f"thm-bounded-{n}", "theorem_statement": STATEMENT} for n in range(sketches)]
    # Sketches come first: an insight that is blessed before one is submitted becomes part of its library.
    return [
        ("sketch", write(folder / "theorems.json", theorems), "--json"),
        ("grade", write(folder / "papers.json", papers), "--problem", PROBLEM, "--json"),
        ("review", write(folder / "insights.json", insights), "--json"),
    ]


def is_sketcher(request):
    return "[[ ## " in prompt_of(request)


def model(delay=0.0):
    def reply(request):
        time.sleep(delay)
        if is_sketcher(request):
            return Sketchers(5)(request)
        material = json.loads(request["messages"][-1]["content"])
        if '"rating"' not in request["messages"][0]["content"]:
            if "claim" in material:
                return {"argument": "Hard to say.", "verdict": "unclear", "confidence": 0.5}
            return {"proof": "By counting.", "proved": True} if "insight" in material else {"claims": []}
        # Only the insight itself is read: its context depends on what happened to be blessed before it.
        asked = re.search(r"Rate it: (\w+)", json.dumps(material["insight"]))
        marks = {"rigour": 4, "depth": 3, "naturalness": 4, "reasoning": "It reads well."}
        return {**marks, "rating": asked[1] if asked else "bless"}

    return reply
