"""Every form of every theorem, and every definition, holds in random figures that meet its premises."""

import pytest

from prooftrail.adapters.geometry.problem.cdl import parse_statement, to_cdl
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, measures_in
from prooftrail.adapters.geometry.theorems.gdl import Form, read_forms
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.maths.expressions import Comparison, Measure
from tests.adapters.geometry.theorems.random_figures import Sampler, is_degenerate, renamed

FEWEST_FIGURES = 12
MOST_ROUNDS = 40


def fault(form):
    """What is wrong with the form, or None."""
    sampler = Sampler(form)
    figures = []
    for _ in range(MOST_ROUNDS):
        figures += sampler.figures(coinciding=False)
        if len(figures) >= FEWEST_FIGURES:
            break
    else:
        return f"its premises were met in only {len(figures)} figures"
    for table, figure in [*figures, *sampler.figures(coinciding=True)]:
        for conclusion in form.conclusions:
            statement = renamed(conclusion, table)
            if table and is_degenerate(statement):
                continue
            if any(figure.value(measure) is None for measure in measures_in(statement)):
                return f"{to_cdl(statement)} has no value on {form.letters.translate(table)}"
            if figure.holds(statement) is False:
                return f"{to_cdl(statement)} fails on {form.letters.translate(table)} at {figure.points}"
    return None


def definitions():
    for name, predicate in RELATIONS.items():
        if conclusions := (
            *map(parse_statement, predicate.implies),
            *(Relation(name, order) for order in predicate.same),
        ):
            letters = "".join(dict.fromkeys(predicate.letters))
            yield Form(name, letters, (Relation(name, predicate.letters), *predicate.needs), conclusions)
    for name, predicate in MEASURES.items():
        if predicate.same:
            letters, premises = predicate.letters, predicate.needs
            if name.startswith("RatioOf"):
                premises = (Relation(name.removeprefix("RatioOf").replace("Similar", "SimilarBetween"), letters),)
            same = tuple(Comparison(Measure(name, letters), "=", Measure(name, order)) for order in predicate.same)
            yield Form(name, letters, premises, same)


@pytest.mark.parametrize("theorem", Library.built_in().theorems, ids=lambda theorem: theorem.name)
def test_a_theorem_holds_wherever_its_premises_do(theorem):
    assert {form.name: found for form in theorem.forms if (found := fault(form))} == {}


@pytest.mark.parametrize("form", list(definitions()), ids=lambda form: form.name)
def test_a_predicate_gives_what_it_implies_in_all_its_orders(form):
    assert fault(form) is None


@pytest.mark.parametrize(
    ("premise", "conclusion", "complaint"),
    [
        pytest.param(
            "Polygon(ABC)&Polygon(DEF)&Equal(LengthOfLine(AB),LengthOfLine(DE))&Equal(LengthOfLine(AC),LengthOfLine(DF))"
            "&Equal(MeasureOfAngle(ABC),MeasureOfAngle(DEF))",
            "CongruentBetweenTriangle(ABC,DEF)",
            "fails",
            id="side-side-angle",
        ),
        pytest.param(
            "Arc(OAB)&Arc(OCD)&Equal(LengthOfLine(AB),LengthOfLine(CD))",
            "CongruentBetweenArc(OAB,OCD)",
            "fails",
            id="a minor arc and a major one",
        ),
        pytest.param(
            "Angle(ABC)&Angle(CBD)&Angle(ABD)",
            "Equal(MeasureOfAngle(ABD),Add(MeasureOfAngle(ABC),MeasureOfAngle(CBD)))",
            "fails",
            id="angles that pass a full turn",
        ),
        pytest.param("Polygon(ABCD)", "Polygon(ABC)", "fails", id="a quadrilateral taken for convex"),
        pytest.param(
            "Line(AB)&Line(CD)",
            "NotEqual(LengthOfLine(AB),LengthOfLine(CD))",
            "fails",
            id="false only where letters coincide",
        ),
        pytest.param("Polygon(ABC)&Collinear(ABC)", "Line(AB)", "met in only 0", id="premises that never hold"),
    ],
)
def test_the_check_catches_an_unsound_form(premise, conclusion, complaint):
    (form,) = read_forms("planted", [(premise, [conclusion])])
    assert complaint in fault(form)
