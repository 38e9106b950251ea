"""The reasons for verdicts, in a teacher's words."""

from collections.abc import Iterable
from fractions import Fraction

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import listed, write
from prooftrail.adapters.geometry.marking.rounding import is_number
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op
from prooftrail.adapters.maths.surds import Number, Real, to_expr


def _steps(numbers: Iterable[int]) -> str:
    ordered = sorted(set(numbers))
    return f"step{'s' * (len(ordered) > 1)} {listed(map(str, ordered))}"


def _grounds(facts: Iterable[Fact], own_step: int | None = None) -> str:
    """What a proof uses: "from step 2 and the givens, by Pythagoras' theorem"."""
    proof = proof_of(facts)
    used = [fact.application for fact in proof if fact.application and fact.application.theorem != DEFINITION]
    theorems = [use.theorem for use in used if not use.routine] or [use.theorem for use in used]
    earlier = [fact.step for fact in proof if fact.step and fact.step != own_step]
    sources = [_steps(earlier)] * bool(earlier) + ["the givens"] * any(fact.by == "given" for fact in proof)
    parts = [f"from {' and '.join(sources)}"] * bool(sources)
    return ", ".join(parts + [f"by {listed(dict.fromkeys(theorems))}"] * bool(theorems))


def _is_one_given(facts: list[Fact]) -> bool:
    return [fact.by for fact in proof_of(facts) if fact.by != "algebra"] == ["given"]


def why_true(facts: list[Fact], n: int, scene: Scene) -> str:
    if _is_one_given(facts):
        is_drawn = any(fact.statement in scene.additions.givens for fact in proof_of(facts))
        return "This is so by construction." if is_drawn else "This is given."
    if any(fact.by == "cases" for fact in facts):
        return "This holds in each case, and the cases leave nothing out."
    return f"This follows {words}." if (words := _grounds(facts, n)) else "Both sides are the same."


def amount(subject: Expr, number: Expr, scene: Scene) -> str:
    """The number as it is written for this subject: with a degree sign for an angle."""
    return write(Comparison(subject, "=", number), scene).rpartition(" = ")[2]


def _roughly(value: float, places: int = 2) -> Expr:
    places = next((p for p in range(places) if abs(value - round(value, p)) < 1e-7), places)
    number = Num(Fraction(round(abs(value) * 10**places), 10**places), places or None)
    return Op("neg", (number,)) if value < 0 else number


def nearly(subject: Expr, value: float, scene: Scene) -> str:
    return "about " * (abs(value - round(value, 2)) > 1e-6) + amount(subject, _roughly(value), scene)


def exactly(subject: Expr, value: Number, scene: Scene) -> str:
    text = amount(subject, to_expr(value), scene)
    if not isinstance(value, Real):
        # 7.35 is plainer than 147/20.
        is_a_decimal = value.denominator >= 10 and not 10**4 % value.denominator
        return amount(subject, _roughly(float(value), 4), scene) if is_a_decimal else text
    about = amount(subject, _roughly(float(value), 3), scene)
    return f"{text} (about {about})" if len(text) < 30 else f"about {about}"


def wrong_value(subject: Expr, actual: str, claimed: str, facts: list[Fact], scene: Scene) -> str:
    start = f"{write(subject, scene)} is {actual}, not {claimed}"
    straight = scene.construction.facts["Collinear"]
    if isinstance(subject, Measure) and subject.kind == "MeasureOfAngle" and subject.points in straight:
        return f"{start}: {listed(subject.points)} lie on one line."
    if _is_one_given(facts):
        return f"{start}: that is given."
    return f"{start}: that follows {words}." if (words := _grounds(facts)) else f"{start}."


def fails_in(claim: Claim, figure: Figure, scene: Scene) -> str:
    start = f"{claim.text} doesn't hold"
    statement, *others = claim.readings[0]
    if isinstance(statement, Comparison) and not others:
        values = [
            f"{write(side, scene)} is {amount(side, _roughly(value), scene)}"
            for side in (statement.left, statement.right)
            if not is_number(side) and (value := figure.value(side)) is not None
        ]
        return f"{start}: in a figure that meets every given, {' but '.join(values)}."
    return f"{start} in a figure that meets every given."
