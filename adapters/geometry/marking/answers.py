"""What a problem asks for and what answers it, in words, and whether an answer is in the form that was asked for."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import copysign
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import listed, write
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.problem.propositions import Form, Statement, alternatives_in
from prooftrail.adapters.language.writing import write as write_number
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Op, parts
from prooftrail.adapters.maths.surds import Real
from prooftrail.domain.solution.findings import Milestone, Standing


def task(scene: Scene) -> str:
    goal = scene.goal
    if goal.question:
        return f"Determine whether {goal.question}"
    if goal.find is None:
        return f"Prove that {listed(write(part, scene) for part in goal.prove)}"
    terms = f" in terms of {listed(write(term, scene) for term in goal.terms)}" * bool(goal.terms)
    manners = [_manner(form) for _, form in goal.asked]
    # A manner that they all share is said once.
    manners = [""] * (len(manners) - 1) + manners[-1:] if len(set(manners)) == 1 else manners
    names = (f"{_name(*asked, scene)} {manner}".strip() for asked, manner in zip(goal.asked, manners, strict=True))
    return f"Find {listed(names)}{terms}"


def _name(quantity: Expr, form: Form, scene: Scene) -> str:
    if form.is_ratio and isinstance(quantity, Op) and quantity.name == "div":
        return " : ".join(write(term, scene) for term in quantity.args)
    return next((name for name, region in scene.goal.regions if region == quantity), write(quantity, scene))


def _manner(form: Form) -> str:
    if form.figures:
        return f"to {form.figures} significant figure{'s' * (form.figures > 1)}"
    if form.places:
        return f"to {form.places} decimal place{'s' * (form.places > 1)}"
    return "to the nearest whole number" if form.places == 0 else "exactly" * form.is_exact


def milestones(scene: Scene, results: Sequence[str] = ()) -> list[Milestone]:
    """One for each thing that is asked. A pupil sees their table, so only a mark scheme gives the `results`."""
    goal = scene.goal
    if goal.question:
        return [Milestone(text=f"The answer: {results[0] if results else f'whether {goal.question}'}", kind="answer")]
    if goal.find is None:
        return [Milestone(text=f"The conclusion: {listed(write(part, scene) for part in goal.prove)}", kind="answer")]
    names = results or [_name(*asked, scene) for asked in goal.asked]
    return [Milestone(text=f"The answer: {name}", kind="answer") for name in names]


def fault_in_form(form: Form, said: Sequence[Comparison], actual: float | None) -> tuple[Standing, str] | None:
    """`said` has the paper's right answers for one quantity. What a fault costs is for a teacher to say."""
    numbers = [sides[1] for each in said if (sides := rounding.subject_and_number(each))]
    if not numbers or not actual or not _manner(form):
        return None
    why = f"The problem asks for the answer {_manner(form)}."
    misses = {number: abs(float(rounding.exact(number)) - actual) for number in numbers}
    is_exact = min(misses.values()) <= 1e-7 * abs(actual)
    if form.is_exact:
        return None if is_exact else ("doubtful", why)
    allowed = 10.0 ** -(form.places_for(actual) or 0) / 2 + 1e-7 * abs(actual)
    decimals = (number for number in numbers if rounding.literal(number) or _is_scientific(number))
    return None if any(misses[each] <= allowed for each in decimals) else ("likely" if is_exact else "doubtful", why)


def _is_scientific(number: Expr) -> bool:
    return isinstance(number, Op) and number.name == "mul" and any(getattr(arg, "places", 0) for arg in number.args)


class Solved(NamedTuple):
    lines: list[str]
    """Those that end a solution."""
    milestones: list[Milestone]
    answer: str | None = None
    value: float | None = None


def solved(scene: Scene, results: Sequence[Statement]) -> Solved:
    """`results` has a derived statement for each thing that is asked."""
    goal = scene.goal
    if goal.find is None:
        verdict = ("Yes" if goal.is_so else "No") if goal.question else None
        return Solved([write(result, scene) for result in results], milestones(scene, [verdict or ""]), verdict)
    found = [(*asked, alternatives_in(result)[1]) for asked, result in zip(goal.asked, results, strict=True)]
    lines = [list(_lines(*each, scene)) for each in found]
    (_, form, values), *others = found
    answer = ", ".join(each[0] for each in lines) if others else " or ".join(_value(v, form, scene) for v in values)
    is_a_number = not others and len(values) == 1 and rounding.is_number(values[0])
    value = float(rounding.exact(values[0])) if is_a_number else None
    return Solved([line for each in lines for line in each], milestones(scene, [e[-1] for e in lines]), answer, value)


def _lines(quantity: Expr, form: Form, values: Sequence[Expr], scene: Scene) -> Iterator[str]:
    """The exact answer, and then the rounded one if that is asked for."""
    if form.is_ratio:
        yield " or ".join(f"{_name(quantity, form, scene)} = {_value(value, form, scene)}" for value in values)
        return
    # Beside "or", a calculation would be read as working.
    if values[1:] and any(getattr(part, "name", "") in ("add", "sub", "sin") for v in values for part in parts(v)):
        form = form if form.figures or form.places is not None else Form(places=2)
    else:
        yield " or ".join(write(Comparison(quantity, "=", value), scene) for value in values)
        if all(isinstance(value, Num) and value.value.denominator == 1 for value in values) and not form.figures:
            return
    rounded = [_rounded(value, form) for value in values]
    if all(rounded):
        yield " or ".join(write(Comparison(quantity, "≈", number), scene) for number in rounded if number)


def _rounded(value: Expr, form: Form) -> Num | None:
    number = float(rounding.exact(value)) if rounding.is_number(value) else 0.0
    if not number or (places := form.places_for(number)) is None:
        return None
    unit = Fraction(10) ** -places
    return Num(int(number / unit + copysign(0.5 + 1e-9, number)) * unit, max(places, 0) or None)


def _value(value: Expr, form: Form, scene: Scene) -> str:
    if not rounding.is_number(value):
        return write(value, scene)
    number = rounding.exact(value)
    if not form.is_ratio:
        return write_number(value)
    return f"{write_number(value)} : 1" if isinstance(number, Real) else f"{number.numerator} : {number.denominator}"
