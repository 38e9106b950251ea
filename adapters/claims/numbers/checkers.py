"""The two checkers: one for claims about particular numbers, and one for general claims."""

from collections.abc import Callable, Sequence

from prooftrail.adapters.claims.checker import Decision, UsuallyTrue
from prooftrail.adapters.claims.numbers.searching import decide_general
from prooftrail.adapters.claims.numbers.series import with_sums
from prooftrail.adapters.claims.numbers.truth import judge
from prooftrail.adapters.language.numbers.facts import Claim, every, facts
from prooftrail.adapters.language.numbers.reading import read
from prooftrail.adapters.maths import budget
from prooftrail.adapters.maths.calculator import Calculator
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Num, Op, parts

_ARITHMETIC = {"add", "sub", "mul", "div", "neg", "pow", "sqrt", "abs", "pi", "ln", "log", "exp", "min", "max"}
_ARITHMETIC |= {"sin", "cos", "tan", "asin", "acos", "atan"}


class NumberTheory:
    name = "number theory"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        readings = read(clause, earlier)
        return _under_each_reading(readings, _judged) if readings and _is_number_theory(readings[0]) else None


class GeneralClaims:
    name = "general claims"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        readings = read(clause, earlier)
        return _under_each_reading(readings, decide_general) if readings and readings[0].letters else None


def _is_number_theory(claim: Claim) -> bool:
    """Plain arithmetic has its own checker, which knows about rounding."""
    stated = list(facts(*claim.conditions, claim.conclusion))
    pieces = [part for fact in stated for expr in fact.terms for part in parts(expr)]
    if claim.letters or any(isinstance(part, Num) and part.places for part in pieces):
        return False
    return any(fact.name not in ORDERS for fact in stated) or any(
        isinstance(part, Op) and part.name not in _ARITHMETIC for part in pieces
    )


def _judged(claim: Claim, calculator: Calculator) -> Decision:
    try:
        if not judge(every(claim.conditions), {}, calculator)[0]:
            return Decision(None, "its premise is false")
        holds, why = judge(claim.conclusion, {}, calculator)
        return Decision(holds, why())
    except NoValue as error:
        return Decision(None, str(error))


def _under_each_reading(readings: list[Claim], decide: Callable[[Claim, Calculator], Decision]) -> Decision | None:
    return budget.once((decide, *readings), lambda: _weighed(readings, decide))


def _weighed(readings: list[Claim], decide: Callable[[Claim, Calculator], Decision]) -> Decision | None:
    """A claim is refuted only if it is false however it is read."""
    try:
        usual, *others = map(with_sums, readings)
    except NoValue:
        return None
    decision = _under_each_convention(usual, decide)
    refutations = (decide(other, Calculator("radians")).holds is False for other in others)
    return decision if decision.holds or all(refutations) else None


def _under_each_convention(claim: Claim, decide: Callable[[Claim, Calculator], Decision]) -> Decision:
    calculator = Calculator("radians")
    usual = decide(claim, calculator)
    if (
        not calculator.disputed
        or usual.holds is None
        or all(decide(claim, Calculator("radians", n)).holds == usual.holds for n in (1, 2))
    ):
        return usual
    # Nearly everyone counts 1 as a proper divisor, so the rarer convention excuses a claim but never weakens one.
    disputed = calculator.disputed - ({"whether 1 is a proper divisor"} if usual.holds else set())
    return Decision(None, f"it depends on {' and '.join(sorted(disputed))}") if disputed else UsuallyTrue(*usual)
