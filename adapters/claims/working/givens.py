"""What `Let x = 3` and the problem's equations say of the lines after them."""

from collections.abc import Set
from contextlib import suppress

from prooftrail.adapters.claims.working import values
from prooftrail.adapters.claims.working.lines import (
    NOT_REAL,
    converts,
    equations,
    is_identity,
    may_hold,
    names_in,
    tolerance,
)
from prooftrail.adapters.claims.working.values import Counterexample
from prooftrail.adapters.language.claims.working import Line
from prooftrail.adapters.language.tokens import has
from prooftrail.adapters.maths import symbolic
from prooftrail.adapters.maths.calculator import Calculator
from prooftrail.adapters.maths.common_roots import common_roots, near, unknowns_of
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Expr, Var, parts, replace

_MAX_GIVENS = 12
_MAX_PARTS = 300


class Givens:
    def __init__(self) -> None:
        self._stated: dict[Comparison, Line] = {}

    def add(self, line: Line) -> None:
        """`Let x = …` gives x a new meaning."""
        if line.sides[0].is_letter and line.is_definition:
            self.forget(line.sides[0].unknowns)
        stated = equations(line)
        is_read = len(stated) == len(line.signs) and "≈" not in line.signs and not has(line.tokens, {"FUNCTION"})
        for each in stated if is_read and len(self._stated) < _MAX_GIVENS else ():
            names = names_in(each)
            if names and names.isdisjoint(NOT_REAL) and not any("(" in name for name in names):
                is_update = line.is_definition and not unknowns_of(each.left).isdisjoint(unknowns_of(each.right))
                if not (is_update and line.sides[0].is_letter) and not is_identity(each):
                    self._stated[each] = line

    def forget(self, letters: Set[str]) -> None:
        self._stated = {each: line for each, line in self._stated.items() if names_in(each).isdisjoint(letters)}

    def about(self, names: Set[str]) -> dict[Comparison, Line]:
        """Those that bear on these letters, directly or through others."""
        reached = set(names)
        for _ in self._stated:
            reached |= {name for each in self._stated if names_in(each) & reached for name in names_in(each)}
        return {each: line for each, line in self._stated.items() if names_in(each) & reached}

    def decide(self, line: Line) -> Counterexample | str | None:
        """A string is the evidence that it holds."""
        if not self._stated or has(line.tokens, {"FUNCTION", "%"}) or any(side.label for side in line.sides):
            return None
        if not all(len(side.readings) == 1 for side in line.sides):
            return None
        exprs = [side.readings[0] for side in line.sides]
        givens = self.about(unknowns_of(*exprs))
        if not givens or not unknowns_of(*exprs) <= names_in(*givens):
            return None
        if converts(line.tokens + tuple(token for each in givens.values() for token in each.tokens)):
            return None
        source = " and ".join(dict.fromkeys(each.text for each in givens.values()))
        outcomes: list[Counterexample | bool | None] = []
        for left, sign, right in zip(exprs, line.signs, exprs[1:], strict=False):
            outcomes.append(None)
            with suppress(NoValue):
                outcomes[-1] = _under(tuple(givens), Comparison(left, sign, right), source)
        shown = next((each for each in outcomes if isinstance(each, Counterexample)), None)
        return shown or (f"It holds exactly wherever {source}." if all(outcomes) else None)


def is_carried(line: Line, claim: Comparison) -> bool:
    """Whether it follows from the line before, which then has the fault, or has gained a root."""
    earlier = equations(line.before) if line.before and not line.before.is_given else []
    names = names_in(claim)
    return any(names_in(each) & names and not is_identity(each) and may_hold([each], claim) for each in earlier)


def _under(givens: tuple[Comparison, ...], claim: Comparison, source: str) -> Counterexample | bool | None:
    bound, rest = _bindings(givens)
    reduced = Comparison(_put(claim.left, bound), claim.sign, _put(claim.right, bound))
    known = {name: near(value, {})[0] for name, value in bound.items()}
    if any(not names_in(each) and values.differs(each, {}) for each in rest):
        return None
    rest = [each for each in rest if names_in(each)]
    if not rest:
        if claim.sign in "=≈" and values.differs(reduced, {}):
            return Counterexample(claim, known, givens, source)
        calculator = Calculator("radians", reals=symbolic)
        order = symbolic.compare(calculator.value(reduced.left, {}), calculator.value(reduced.right, {}))
        if calculator.disputed or (claim.sign in "=≈" and order):
            return None
        return claim.sign == "≈" or order in ORDERS[claim.sign] or Counterexample(claim, known, givens, source)
    if claim.sign not in "=≈":
        return None
    unknowns = sorted(names_in(*rest))
    roots = common_roots(rest, reduced, unknowns, {}, tolerance(*rest, reduced))
    # The roots came from SymPy. The calculator confirms them, and finds where a side has no value.
    if not roots.real or any(values.differs(each, root) for root in roots.real for each in rest):
        return None
    fails = [values.differs(reduced, root) for root in roots.real]
    if not roots.at_some and all(fails):
        return Counterexample(claim, {**known, **roots.real[0]}, givens, source)
    return (roots.at_all and not any(fails)) or None


def _bindings(givens: tuple[Comparison, ...]) -> tuple[dict[str, Expr], list[Comparison]]:
    """The letters that are given a value outright, and the other equations with those values put in."""
    bound: dict[str, Expr] = {}
    rest = list(givens)
    for _ in givens:
        for each in rest:
            if isinstance(each.left, Var) and not unknowns_of(each.right):
                bound[each.left.name] = each.right
                rest.remove(each)
                rest = [Comparison(_put(other.left, bound), "=", _put(other.right, bound)) for other in rest]
                break
    return bound, rest


def _put(expr: Expr, bound: dict[str, Expr]) -> Expr:
    result = replace(expr, lambda leaf: bound.get(leaf.name, leaf) if isinstance(leaf, Var) else leaf)
    if sum(1 for _ in parts(result)) > _MAX_PARTS:
        raise NoValue("it is too long")
    return result
