"""The search and the re-checker each decide inequalities and clashes, and must agree."""

import pytest

from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.cdl import parse_statement, to_cdl
from prooftrail.adapters.geometry.problem.propositions import negated
from prooftrail.adapters.geometry.recheck.entailment import Algebra
from prooftrail.adapters.geometry.theorems.library import Library
from tests.adapters.geometry.papers import problem

BENCH = Workbench(problem("Shape(AB,BC,CA) Shape(AC,CD,DA)", "", "Value(LengthOfLine(AC))"), Library.built_in(), [])
ALGEBRA = Algebra(BENCH.scene)


def read(text):
    for short, long in (("|", "LengthOfLine"), ("∠", "MeasureOfAngle")):
        text = text.replace(short, long)
    return parse_statement(text)


def supposing(said):
    knowledge = BENCH.start().blank(supposing=True)
    for n, text in enumerate(said.split(), 1):
        knowledge.say(knowledge.fact(read(text), n))
    return knowledge


def statements(facts):
    return [statement_of(fact, BENCH.setting) for fact in facts]


@pytest.mark.parametrize(
    ("said", "claim", "follows"),
    [
        ("Greater(|(AB),|(BC)) GreaterEqual(|(BC),|(CD))", "Less(|(DC),|(BA))", True),
        ("GreaterEqual(|(AB),|(BC)) GreaterEqual(|(BC),|(CD))", "Less(|(DC),|(BA))", False),
        ("GreaterEqual(|(AB),|(BC)) LessEqual(|(AB),|(BC))", "Equal(|(AB),|(BC))", True),
        ("Equal(|(AB),|(BC)+|(CD))", "Greater(|(AB),|(CD))", True),
        ("Equal(|(AB)^2,|(BC)^2+|(CD)^2)", "Greater(|(AB),|(CD))", True),
        ("Equal(|(AB)^2,|(BC)^2+|(CD)^2)", "Greater(|(BC),|(CD))", False),
        ("Equal((x-3)*(x-5),0) Greater(x,4)", "Equal(x,5)", True),
        ("Equal((x-3)*(x-5),0) Greater(x,2)", "Equal(x,5)", False),
        ("Greater(|(AB),sqrt(2))", "Greater(|(AB),1.41)", True),
        ("Greater(|(AB),sqrt(2))", "Greater(|(AB),1.42)", False),
        ("Greater(|(AB),|(BC))", "Greater(|(AB)/|(BC),1)", True),
        ("Greater(x,y)", "Greater(x/y,1)", False),
        ("GreaterEqual(x,0)", "GreaterEqual(1/x,0)", False),
        ("Greater(∠(ABC),90)", "Less(Cos(∠(ABC)),0)", True),
        ("Less(Cos(∠(ABC)),0)", "Greater(∠(ABC),90)", True),
        ("Greater(Sin(∠(ABC)),0)", "Less(∠(ABC),90)", False),
        ("Less(∠(ABC),90)", "Not(Rectangle(ABCD))", True),
        ("Less(∠(ABC),90)", "Not(Rhombus(ABCD))", False),
        ("Not(Parallelogram(BCDA))", "Not(Square(ABCD))", True),
        ("Greater(x,2) Less(x,1)", "Greater(x,y)", False),
    ],
)
def test_what_follows_from_inequalities(said, claim, follows):
    found = Question(((read(claim),),), BENCH.setting.unknowns).affirmed()(supposing(said))
    assert (found is not None) == follows
    if found:
        assert ALGEBRA.follows(statements(found[0].premises), read(claim))
    premises = [read(text) for text in said.split()]
    assert ALGEBRA.follows(premises, read(claim)) == (follows or ALGEBRA.clash(premises))


@pytest.mark.parametrize(
    ("said", "clashes"),
    [
        ("Equal(x,3) Equal(x,4)", True),
        ("Equal(|(AB)+|(BC),0)", True),
        ("Equal(x^2,-1)", True),
        ("Equal(∠(ABC),90) Equal(∠(BCA),90) Equal(∠(ABC)+∠(BCA)+∠(CAB),180)", True),
        ("Equal((x-3)*(x-5),0) NotEqual(x,3) NotEqual(x,5)", True),
        ("Equal((x-3)*(x-5),0) NotEqual(x,3)", False),
        ("Equal(|(AB),|(BC)) Greater(|(BA),|(BC))", True),
        ("Equal(|(AB),|(BC)) GreaterEqual(|(BA),|(BC))", False),
        ("Equal(∠(ABC),30) Equal(Sin(∠(ABC)),0.7)", True),
        ("Square(ABCD) Not(Rectangle(BCDA))", True),
        ("Rectangle(ABCD) Not(Square(ABCD))", False),
        ("Rhombus(ABCD) NotEqual(|(AB),|(CD))", True),
    ],
)
def test_what_clashes(said, clashes):
    found = supposing(said).clash()
    assert (found is not None) == clashes
    assert ALGEBRA.clash([read(text) for text in said.split()]) == clashes
    assert not found or ALGEBRA.clash(statements(found))


@pytest.mark.parametrize(
    ("cdl", "negation", "text"),
    [
        ("Rectangle(ABCD)", "Not(Rectangle(ABCD))", "ABCD is not a rectangle"),
        ("ParallelBetweenLine(AD,BC)", "Not(ParallelBetweenLine(AD,BC))", "AD is not parallel to BC"),
        ("Less(LengthOfLine(AB),LengthOfLine(BC))", "GreaterEqual(LengthOfLine(AB),LengthOfLine(BC))", "AB ≥ BC"),
    ],
)
def test_a_negation_is_spelt_written_and_tried_in_a_figure(cdl, negation, text):
    statement, figure = parse_statement(cdl), BENCH.scene.figures()[-1]
    assert to_cdl(negated(statement)) == negation
    assert parse_statement(negation) == parse_statement(f"Not({cdl})") == negated(statement)
    assert negated(negated(statement)) == statement
    assert write(negated(statement), BENCH.scene) == text
    assert {figure.holds(statement), figure.holds(negated(statement))} == {True, False}
