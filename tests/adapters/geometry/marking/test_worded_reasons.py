"""A right reason is never taken for a wrong one, however it is worded."""

from itertools import islice
from pathlib import Path

import pytest
import yaml

from prooftrail.domain.solution.findings import Coverage
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step
from tests.adapters.geometry.papers import checker

STATUSES = {"right": "verified", "wrong": "unjustified", "doubtful": "unclear"}


def cases():
    for entry in yaml.safe_load(Path(__file__).with_name("worded_reasons.yaml").read_text(encoding="utf-8")):
        drawing = {key: entry[key] for key in ("points", "segments", "circles") if key in entry}
        problem = Problem(problem_id="p", drawing=drawing, givens=entry["givens"], goal=entry["goal"])
        for step in entry["steps"]:
            expected = {
                reason: STATUSES[kind] for kind in STATUSES if kind in step for reason in step[kind].split(" | ")
            }
            yield pytest.param(problem, step.get("after", []), step["claim"], expected, id=entry["name"])


def last_step(problem, working, claim, reason):
    """Stops before the way to the goal is measured, which is most of the work."""
    steps = [*(Step(text=text) for text in working), Step(text=claim, theorem_name=reason)]
    _, *found = islice(checker().check(problem, steps, max_skipped=Rubric().max_skipped_theorems), len(steps) + 1)
    return assess(problem, Rubric(), found, Coverage(shares=(0,) * len(steps)))[0][-1]


@pytest.mark.parametrize(("problem", "working", "claim", "expected"), list(cases()))
def test_a_reason_is_judged_by_what_it_means(problem, working, claim, expected):
    found = {reason: last_step(problem, working, claim, reason).verdict.status for reason in expected}
    assert found == expected
