"""Decides a general claim by a counterexample, by exhausting its range, or by an exact proof."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product

from prooftrail.adapters.claims.checker import Decision
from prooftrail.adapters.claims.numbers.ranges import Range, range_of
from prooftrail.adapters.claims.numbers.residues import prove_by_residues
from prooftrail.adapters.claims.numbers.truth import judge
from prooftrail.adapters.language.numbers.facts import Claim, Fact, conjuncts, every, facts, unknowns
from prooftrail.adapters.maths.calculator import MAX_WORK, Calculator, Point
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Num, Op, parts
from prooftrail.adapters.maths.intervals import written
from prooftrail.engine.imports import preload

MAX_POINTS = 2500
_FIRST_LOOK = 60


def decide_general(claim: Claim, calculator: Calculator) -> Decision:
    decision = _decide(claim, calculator)
    if claim.denied and decision.holds is not None:
        return Decision(not decision.holds, decision.evidence)
    return decision


def _decide(claim: Claim, calculator: Calculator) -> Decision:
    ranges = {name: range_of(name, claim) for name in claim.letters}
    points = list(_points(ranges))
    tried, found = _search(claim, points[:_FIRST_LOOK], calculator)
    if found:
        return found
    proof = _exhausted(claim, ranges, calculator) or prove_by_residues(claim, ranges) or _algebra(claim, ranges)
    more, found = (0, None) if proof and tried else _search(claim, points[_FIRST_LOOK:], calculator)
    if proof and not found and _may_fail_if_complex(claim):
        return Decision(None, "it holds for real numbers, but the letters may stand for complex ones")
    if proof and tried + more and not found:
        return Decision(True, proof)
    return found or Decision(None, f"no counterexample among the {tried + more} cases tried, which proves nothing")


def _may_fail_if_complex(claim: Claim) -> bool:
    """Only an identity in sums, products and whole powers carries over from the reals to an unexplained z or w."""
    narrowed = [fact for fact in facts(every(claim.conditions)) if fact.name not in ("=", "≠")]
    unexplained = set(claim.letters) - unknowns(every(narrowed))
    if not unexplained or not set(claim.letters) <= {"z", "w", "ζ"}:
        return False
    if not all(isinstance(part, Fact) and part.name == "=" for part in conjuncts(claim.conclusion)):
        return True
    operations = [
        part for fact in facts(claim.conclusion) for expr in fact.terms for part in parts(expr) if isinstance(part, Op)
    ]
    exponents = [op.args[1] for op in operations if op.name == "pow"]
    return any(op.name not in ("add", "sub", "mul", "div", "neg", "pow") for op in operations) or not all(
        isinstance(exponent, Num) and exponent.value.denominator == 1 for exponent in exponents
    )


def _algebra(claim: Claim, ranges: dict[str, Range]) -> str | None:
    preload("sympy")
    from prooftrail.adapters.claims.numbers.identities import prove

    return prove(claim, ranges)


def _points(ranges: dict[str, Range]) -> Iterator[Point]:
    """The simplest values first."""
    samples = [one.samples(round(MAX_POINTS ** (1 / len(ranges)))) for one in ranges.values()]
    for places in sorted(product(*(range(len(values)) for values in samples)), key=max):
        yield {name: values[place] for name, values, place in zip(ranges, samples, places, strict=True)}


def _search(claim: Claim, points: Iterable[Point], calculator: Calculator) -> tuple[int, Decision | None]:
    tried, conditions = 0, every(claim.conditions)
    for point in points:
        if calculator.work > MAX_WORK:
            break
        try:
            if not judge(conditions, point, calculator)[0]:
                continue
            holds, why = judge(claim.conclusion, point, calculator)
            tried += 1
            if not holds:
                where = ", ".join(f"{name} = {written(value)}" for name, value in point.items())
                return tried, Decision(False, f"at {where}: {why()}", "counterexample")
        except NoValue as error:
            tried += "too close" in str(error)
    return tried, None


def _exhausted(claim: Claim, ranges: dict[str, Range], shared: Calculator) -> str | None:
    spans = []
    for one in ranges.values():
        if not one.integer or one.low is None or one.high is None:
            return None
        spans.append(range(int(one.low), int(one.high) + 1))
    if not 0 < math.prod(max(span.stop - span.start, 0) for span in spans) <= 4 * MAX_POINTS:
        return None
    calculator, conditions, cases = Calculator("radians", shared.convention), every(claim.conditions), 0
    try:
        for values in product(*spans):
            point = dict(zip(ranges, map(Fraction, values), strict=True))
            if judge(conditions, point, calculator)[0]:
                cases += 1
                if not judge(claim.conclusion, point, calculator)[0]:
                    return None
    except NoValue:
        return None
    shared.disputed |= calculator.disputed
    return f"all {cases} cases were checked"
