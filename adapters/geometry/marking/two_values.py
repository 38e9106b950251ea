"""A claim that lists the values of a quantity, where the givens allow two figures: AC = 3 or AC = 5."""

from collections.abc import Callable, Collection
from itertools import islice
from math import isclose

from prooftrail.adapters.geometry.deduction.algebra.facts import theorems_of
from prooftrail.adapters.geometry.deduction.answers import Values
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.judgement import Judgement, offers_a_choice
from prooftrail.adapters.geometry.marking.justification import Justification
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import alternatives_in
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison, Expr


def listed_values(claim: Claim) -> list[Comparison]:
    """Its alternatives, if each gives a number for the same quantity."""
    said = [reading[0] for reading in claim.readings] if offers_a_choice(claim) else []
    values = [s for s in said if isinstance(s, Comparison) and s.sign in "=≈" and rounding.is_number(s.right)]
    # An alternative may go on with its arithmetic: ∠C = 180° − 59° = 121°.
    is_right = all(Figure({}).holds(link) for reading in claim.readings for link in reading[1:])
    is_a_list = is_right and len(values) == len(said) and len({each.left for each in values}) == 1
    return values if is_a_list else []


def judge_values(
    bench: Workbench,
    knowledge: Knowledge,
    claim: Claim,
    cited: Collection[str],
    limit: int,
    slack: Callable[[Comparison, float], float],
) -> Judgement | None:
    """The judgement of a list that is shown to have every value that the quantity can take."""
    said = listed_values(claim)
    drawn = bench.values_of(said[0].left) if said else []
    if len(drawn) == 1 and all(float(rounding.exact(each.right)) > 0 for each in said):
        # The search keeps near the sketch, and may have missed the other figure.
        others = (each for each in said if not isclose(float(rounding.exact(each.right)), drawn[0], rel_tol=0.01))
        figures = (bench.scene.figure_with([each._replace(sign="=")]) for each in islice(others, 2))
        drawn += [figure.value(said[0].left) or 0.0 for figure in figures if figure]
    if len(drawn) != 2:
        return None
    found, complete = bench.prover.shortest(knowledge, Values(said[0].left, bench.setting), limit, cited)
    if not found or not found[0].statement:
        return None

    def fits(each: Comparison, value: Expr) -> bool:
        miss = rounding.exact(value) - rounding.exact(each.right)
        return not miss or abs(float(miss)) <= slack(each, float(miss))

    values = alternatives_in(found[0].statement)[1]
    if not all(any(fits(each, value) for each in said) for value in values):
        return None
    justification = Justification(found, "idle" if theorems_of(found).isdisjoint(cited) else "fits", complete)
    judgement = Judgement(claim, "true", justification=justification)
    possible = [v for v in values if any(isclose(float(rounding.exact(v)), each, rel_tol=0.01) for each in drawn)]
    judgement.lists_values = all(any(fits(each, value) for value in possible) for each in said)
    return judgement
