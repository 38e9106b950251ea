"""Numbers that are no claim to be exact, because the problem says how to round or has rounded them itself."""

from dataclasses import replace
from math import isclose

from prooftrail.adapters.geometry.problem.propositions import Form, Statement, leaves_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths import expressions
from prooftrail.adapters.maths.expressions import Comparison, Num, Op, whole


def as_asked(claim: Claim, first: Claim, names: FigureNames) -> Claim:
    """ "∠A = 37°" where the nearest degree is asked for. `claim` ends the chain that `first` starts."""
    head, said, figure = first.readings[0][0], claim.readings[0][0], names.scene.figure
    if not (figure and isinstance(head, Comparison) and isinstance(said, Comparison)) or said.sign not in "=≈":
        return claim
    if not isinstance(said.right, Num) or said.right.places or said.right.value.denominator > 1:
        return claim
    form, value = _form_of(head, names), figure.value(said.left)
    places = form.places_for(float(said.right.value)) if form else None
    if not form or places is None or places > 0 or (value and isclose(value, said.right.value, rel_tol=1e-7)):
        return claim
    if places and form.figures > 1 and not said.right.value % 10**-places:
        return to_figures(claim, form.figures)
    return replace(claim, readings=tuple(tuple(_about(each, 0) for each in reading) for reading in claim.readings))


def _form_of(head: Comparison, names: FigureNames) -> Form | None:
    """That of the quantity to be found, under any of its names."""
    for quantity, form in names.scene.goal.asked:
        is_rounded = form.figures or form.places is not None
        if is_rounded and all(f.holds(Comparison(head.left, "=", quantity)) for f in names.scene.figures()):
            return form
    return None


def to_figures(claim: Claim, figures: int) -> Claim:
    """1260 to three figures is 1.26 × 1000, whose decimals show its precision."""
    return replace(claim, readings=tuple(tuple(_about(s, figures) for s in reading) for reading in claim.readings))


def _about(said: Statement, figures: int) -> Statement:
    if not isinstance(said, Comparison):
        return said
    if not figures or not isinstance(said.right, Num):
        return said._replace(sign="≈")
    power = 10 ** (len(str(int(said.right.value))) - 1)
    digits = max(figures, len(str(int(said.right.value)).rstrip("0")))
    return Comparison(said.left, "≈", Op("mul", (Num(said.right.value / power, digits - 1), whole(power))))


def with_rounded_givens(claim: Claim, names: FigureNames) -> Claim:
    """Where ∠A = 53° is a rounded given, "BC = 5 sin 53°" means BC = 5 sin ∠A."""
    figure, meant = names.scene.figure, {given.right: given.left for given in names.scene.rounded}
    said, *more = claim.readings[0]
    if not figure or not meant or more or not isinstance(said, Comparison) or figure.holds(said) is not False:
        return claim
    if any(said.right == number for number in meant) or all(isinstance(leaf, Num) for leaf in leaves_in(said)):
        return claim
    left, right = (expressions.replace(side, lambda leaf: meant.get(leaf, leaf)) for side in said[::2])
    exact = Comparison(left, said.sign, right)
    return replace(claim, readings=((exact,),)) if figure.holds(exact) else claim
