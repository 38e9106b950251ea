from pathlib import Path

import pytest

from prooftrail.adapters.claims.text import check_text
from prooftrail.adapters.language.analysis.notation import WORDS
from prooftrail.adapters.language.analysis.reading import read
from prooftrail.adapters.language.vocabulary import Vocabulary
from prooftrail.adapters.maths.analysis import exact, proving
from prooftrail.adapters.maths.analysis.work import Work
from prooftrail.adapters.maths.errors import Unsettled
from prooftrail.adapters.maths.libraries import library
from prooftrail.domain.insight.verification import verification

LINES = Path(__file__).with_name("analysis.txt").read_text("utf-8").splitlines()
ALLOWED = {"+": {"verified"}, "-": {"refuted"}, "?": {"unclear", "not_mathematical"}}
OWN_WORDS = [entry for entry in WORDS.entries if entry not in Vocabulary("formulas").entries]


@pytest.mark.parametrize("line", [line for line in LINES if line[:1] in ALLOWED])
def test_a_claim_gets_its_verdict(line):
    assert verification(check_text(line[2:])).verdict in ALLOWED[line[0]]


@pytest.mark.parametrize("entry", OWN_WORDS, ids=lambda entry: entry.example)
def test_each_wording_has_a_true_example(entry):
    assert verification(check_text(entry.example)).verdict == "verified"


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("the integral of sin x from 0 to π is 1", "the integral is 2"),
        ("If x^2 = 9 then x = 3", "x = -3"),
        ("lim x→0 |x|/x = 1", "are 1 and -1"),
    ],
)
def test_a_refutation_shows_the_value(claim, evidence):
    (finding,) = check_text(claim)
    assert finding.verdict == "refuted"
    assert evidence in finding.evidence


@pytest.mark.parametrize(
    ("operation", "claim"),
    [
        ("integral", "∫_0^1 x dx = 7"),
        ("integral", "∫_0^1 2x dx = 1"),
        ("limit", "lim x→0 cos x = 7"),
        ("sum", "Σ_{n=1}^∞ 1/2^n = 7"),
        ("derivative", "For all real x, d/dx x^2 = 7"),
    ],
)
def test_a_wrong_answer_from_sympy_decides_nothing(monkeypatch, operation, claim):
    monkeypatch.setitem(exact._BOUND, operation, lambda *_: library("sympy").Integer(7))
    with pytest.raises(Unsettled):
        proving.decide(read(claim).formulas[0])


def test_sympy_is_stopped_when_its_work_runs_out():
    sympy = library("sympy")
    x = sympy.Symbol("x")
    with pytest.raises(Unsettled, match="too much work"):
        Work(1000).run(lambda: sympy.expand((x + sympy.sin(x) + 1) ** 30))


def test_a_problem_may_rule_out_a_counterexample_to_a_declared_claim():
    text = "Let a, b be positive reals. Then ab ≤ 25."
    assert verification(check_text(text)).verdict == "refuted"
    assert verification(check_text(text, problem="A rectangle has a perimeter of 20.")).verdict == "unclear"
