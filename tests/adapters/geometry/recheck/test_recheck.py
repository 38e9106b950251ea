"""Real evidence passes the re-checker, and tampering with any part of it is caught."""

import pytest

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.recheck import recheck, recheck_derivation
from prooftrail.adapters.geometry.recheck.entailment import Algebra
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.findings import Inference
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.papers import (
    ANGLES,
    DISC,
    LADDER,
    LEGS,
    PARALLELOGRAM,
    SEMICIRCLE,
    changed,
    checker,
    findings,
)

CHASE = (LADDER, ["∠ABC = 70°", "∠DBC = 35°", "∠BDE = 35°"])
ROOT = (LEGS, ["AC² = 65", "AC = √65"])
WRONG = (LEGS, ["AC = 9"])
NAMED = (ANGLES, ["Let ∠BCA = t", "t = 75"])
PAPERS = [
    CHASE,
    ROOT,
    WRONG,
    NAMED,
    (ANGLES, ["Let ∠BCA = t", "t = 70"]),
    (ANGLES, ["48 + 57 = 105", "48 + 57 = 115", "∠ACD > 100°", "We need ∠ACD"]),
    (LEGS, ["AC ≈ 8.06", "2AC = 16.12", "tan ∠BCA = 4/7", "∠BCA ≈ 29.7°"]),
    (DISC, ["The area of circle O is 28.26", "AB < 0"]),
    (PARALLELOGRAM, ["KL = MN", "△KLM ≅ △MNK", "∠KLN = ∠MNL", "KL ⊥ LM"]),
    (SEMICIRCLE, ["MP = MR = MQ", "△MPR is isosceles", "∠QRP = 90°"]),
]


def graded(problem, texts):
    return findings(problem, texts)[1:-1]


def faults(problem, texts, found):
    return "\n".join(recheck(problem, [Step(text=text) for text in texts], found, Library.built_in()))


def with_evidence(found, n, **changes):
    return [changed(f, evidence=changed(f.evidence, **changes)) if f.n == n else f for f in found]


def tampered(paper, pick, change):
    """For each line that `pick` takes: its place as a fault names it, and the faults once it is changed."""
    found, results = graded(*paper), []
    for finding in found:
        lines = finding.evidence.derivation
        for at, line in enumerate(lines):
            if pick(line):
                forged = (*lines[:at], changed(line, **change(line)), *lines[at + 1 :])
                place = f"step {finding.n}: line {at},"
                results.append((place, faults(*paper, with_evidence(found, finding.n, derivation=forged))))
    assert results
    return results


@pytest.mark.parametrize("paper", PAPERS, ids=lambda paper: paper[1][-1])
def test_real_evidence_passes(paper):
    found = graded(*paper)
    assert any(finding.evidence for finding in found)
    assert faults(*paper, found) == ""


def _off_by_one(line):
    return {"statement": line.statement.replace("Equal(", "Equal(1+", 1)}


TAMPERING = {
    "an equation": (lambda line: line.statement.startswith("Equal("), _off_by_one),
    "a conclusion passed off as given": (lambda line: line.by == "theorem", lambda line: {"by": "given"}),
    "a theorem passed off as algebra": (lambda line: line.by == "theorem", lambda line: {"by": "algebra"}),
    "no premises": (lambda line: line.premises, lambda line: {"premises": ()}),
    "a later premise": (lambda line: True, lambda line: {"premises": (*line.premises, 99)}),
    "another theorem": (lambda line: line.theorem, lambda line: {"theorem": "Pythagoras"}),
    "another form": (lambda line: line.form, lambda line: {"form": "Square"}),
    "other points": (lambda line: line.points, lambda line: {"points": line.points[1:] + line.points[0]}),
    "too few points": (lambda line: line.points, lambda line: {"points": line.points[1:]}),
    "a later step": (lambda line: line.step, lambda line: {"step": 3}),
    "not CDL": (lambda line: True, lambda line: {"statement": "Equal(("}),
    "a point that isn't there": (lambda line: True, lambda line: {"statement": "Equal(LengthOfLine(AZ),1)"}),
}


@pytest.mark.parametrize("kind", TAMPERING)
def test_a_tampered_line_is_named(kind):
    for place, found in tampered(CHASE, *TAMPERING[kind]):
        assert place in found


def test_a_step_cannot_quote_itself():
    found = graded(*ROOT)
    [claim] = found[0].evidence.claims
    circular = (Inference(statement=claim, text="", by="step", step=1),)
    assert "step 1 has not shown it" in faults(*ROOT, with_evidence(found, 1, derivation=circular))


def test_a_let_that_assumes_something_is_no_evidence():
    found = graded(*NAMED)[:1]
    claim = "Equal(MeasureOfAngle(BCA),75)"
    assumed = (Inference(statement=claim, text="", by="step", step=1),)
    forged = with_evidence(found, 1, derivation=assumed, claims=(claim,))
    assert "step 1 has not shown it" in faults(ANGLES, ["Let ∠BCA = 75°"], forged)


@pytest.mark.parametrize(("graded_text", "text"), [("AC = √65", "AC = 8"), ("AC ≈ 8.06", "AC ≈ 8.07")])
def test_the_derivation_must_establish_the_text(graded_text, text):
    assert f"doesn't establish {text}" in faults(LEGS, [text], graded(LEGS, [graded_text]))


def test_the_derivation_must_reach_its_claims():
    found = graded(*ROOT)
    cut = with_evidence(found, 2, derivation=found[1].evidence.derivation[:-1])
    assert "step 2: its evidence doesn't reach" in faults(*ROOT, cut)
    assert faults(*ROOT, [changed(found[0], evidence=None)]) == "step 1: it has no evidence"


@pytest.mark.parametrize(
    ("texts", "truth", "fault"),
    [
        (["48 + 57 = 115"], "true", "establish"),
        (["8.1 = 8.2"], "true", "establish"),
        (["48 + 57 = 105"], "false", "refute"),
    ],
)
def test_arithmetic_is_recomputed(texts, truth, fault):
    [finding] = graded(ANGLES, texts)
    assert f"doesn't {fault}" in faults(ANGLES, texts, [changed(finding, truth=truth)])


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        (lambda points: {p: (2 * x, 2 * y) for p, (x, y) in points.items()}, "doesn't meet Equal(LengthOfLine(AB),4)"),
        (lambda points: {p: (-x, y) for p, (x, y) in points.items()}, "doesn't meet Polygon(ABC)"),
        (lambda points: {"A": points["A"]}, "lacks B, C"),
    ],
)
def test_a_counter_figure_must_be_a_figure_of_the_problem(move, fault):
    found = graded(*WRONG)
    figure = found[0].evidence.figure
    assert fault in faults(*WRONG, with_evidence(found, 1, figure=changed(figure, points=move(figure.points))))


def test_a_counter_figure_must_falsify_what_was_written():
    found = graded(*WRONG)
    assert "something that it doesn't claim" in faults(LEGS, ["AC = 8.06"], found)
    relabelled = with_evidence(found, 1, claims=("Equal(LengthOfLine(AC),8.06)",))
    assert "doesn't refute" in faults(LEGS, ["AC = 8.06"], relabelled)
    assert "no counter-figure" in faults(*WRONG, with_evidence(found, 1, figure=None))


def test_a_worked_solution_passes_only_for_its_own_givens():
    derivation = checker().solve(LADDER).derivation
    assert recheck_derivation(LADDER, derivation, Library.built_in()) == []
    [fault] = recheck_derivation(changed(LADDER, text_cdl=LADDER.text_cdl[:-1]), derivation, Library.built_in())
    assert fault.endswith("Equal(MeasureOfAngle(CAB),40): it is not a given")


AB, BC, AC, A = "LengthOfLine(AB)", "LengthOfLine(BC)", "LengthOfLine(AC)", "MeasureOfAngle(CAB)"


@pytest.mark.parametrize(
    ("premises", "conclusion", "follows"),
    [
        ([], f"{AB},4", False),  # True in the figure.
        ([f"{AB}**2,16"], "LengthOfLine(BA),4", True),
        (["x**2,16"], "x,4", False),
        (["x**2,16", f"{AB},x+1"], "x,4", True),
        ([f"{AB},1/3"], f"{AB},0.333333333333", False),
        ([f"{AB}*{BC},{AC}**2", f"{AB},4*{BC}"], f"{AC},2*{BC}", True),
        (["x*y,x*z"], "y,z", False),
        ([f"{AB}*Sin({A}),3*Sin({A})"], f"{AB},3", True),
        ([f"{AB}*Cos({A}),3*Cos({A})"], f"{AB},3", False),
        ([f"Cos({A}),1/2"], f"{A},60", True),
        ([f"Sin({A}),1/2"], f"{A},30", False),
        (["Cos(MeasureOfAngle(BAC)),1/2"], "MeasureOfAngle(BAC),60", False),
        ([f"{AB}**3+{AB},10"], f"{AB},2", True),
        (["x**3,x"], "x,1", False),
        (["x,1", "x,2"], "y,5", False),
        (["x,0"], "y/x,0", False),
    ],
)
def test_algebra_follows_from_the_premises_alone(premises, conclusion, follows):
    *known, goal = (parse_statement(f"Equal({sides})") for sides in (*premises, conclusion))
    assert Algebra(load_scene(LEGS)).follows(known, goal) is follows
