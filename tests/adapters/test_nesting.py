"""Every reader keeps to the nesting that docs/limits.md allows: the deepest text within it, and the next."""

import pytest

from prooftrail.adapters.claims.text import check_text
from prooftrail.domain.solution.submission import Step
from tests.adapters.algebra.marked import marked, problem
from tests.adapters.geometry.papers import LEGS, findings


def nested(n, core, before="(", after=")"):
    return before * n + core + after * n


def geometry(step):
    return findings(LEGS, [step])[1]


def cdl(claim):
    return geometry(Step(claim_cdl=(claim,)))


def algebra(line):
    return marked(problem("solve for x", "3x + 4 = 19"), line)[0][0].finding


STEPS = {
    "brackets": (lambda n: geometry("AB = " + nested(n, "4")), 60),
    "LaTeX's brackets": (lambda n: geometry("AB = " + nested(n, "4", r"\left(", r"\right)")), 60),
    "brackets round a claim": (lambda n: geometry(nested(n, "AB = 4")), 60),
    "brackets round a reason": (lambda n: geometry("AB = 4 " + nested(n, "given")), 60),
    "sums": (lambda n: geometry("AB = " + nested(n, "4", "(0+")), 60),
    "fractions": (lambda n: geometry("AB = " + nested(n, "4", r"\frac{", "}{1}")), 30),
    "functions": (lambda n: geometry("AB = " + nested(n, "4", "abs(")), 60),
    "two operations to a bracket": (lambda n: geometry("AB = " + nested(n, "4", "1(", "+0)")), 30),
    "subtractions in a row": (lambda n: geometry("AB = 4" + "-0" * n), 60),
    "CDL": (lambda n: cdl(f"Equal(LengthOfLine(AB),{nested(n, '4', 'Add(0,')})"), 40),
    "algebra's brackets": (lambda n: algebra("x = " + nested(n, "5")), 60),
    "algebra's sums": (lambda n: algebra("x = " + nested(n, "5", "(0+")), 60),
    "algebra's sums and products": (lambda n: algebra("x = " + nested(n, "5", "1(", "+0)")), 30),
}


@pytest.mark.parametrize("kind", STEPS)
def test_a_step_is_judged_up_to_the_limit_and_says_so_past_it(kind):
    finding, most = STEPS[kind]
    assert finding(most).truth == "true"
    past = finding(most + 1)
    assert past.truth == "unknown"
    assert "nested" in past.explanation


CLAIMS = {
    "brackets": lambda n: nested(n, "2+2") + " = 4",
    "sums": lambda n: nested(n, "4", "(0+") + " = 4",
    "number theory": lambda n: nested(n, "7") + " is prime",
    "sums in number theory": lambda n: nested(n, "7", "(0+") + " is prime",
    "analysis": lambda n: f"the derivative of {nested(n, 'x^2')} is 2x",
}


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_claim_is_decided_up_to_the_limit_and_left_open_past_it(kind):
    assert [check_text(CLAIMS[kind](n))[-1].verdict for n in (60, 61)] == ["verified", "unclear"]


def test_powers_of_functions_inside_one_another_are_built_once_each():
    assert algebra("x = " + nested(29, "5", "sin(", ")^2")).truth != "true"
