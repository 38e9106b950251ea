"""Whether two expressions are equal, and where two statements differ.

SymPy proposes and arithmetic confirms. Where they disagree, or neither can tell, `NoValue` is raised.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, product
from typing import Any

from gmpy2 import mpq

from prooftrail.adapters.maths import paper_budget, surds
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Op, parts
from prooftrail.adapters.maths.libraries import library
from prooftrail.adapters.maths.lines import symbols
from prooftrail.adapters.maths.lines.polynomial import Equation, numerator
from prooftrail.adapters.maths.lines.terms import args_of, comparisons, letters, name_of, op, uses
from prooftrail.adapters.maths.lines.values import MP, Point, Real, holds, order, samples, value
from prooftrail.adapters.maths.polynomials import unknowns_of

_GRID = tuple(MP.mpf(n) / 7 for n in (-701, -141, -50, -22, -9, -2, 1, 4, 11, 25, 53, 143, 703))


@lru_cache(maxsize=4096)
def differ_at(left: Expr, right: Expr) -> Point | None:
    """A point where both have values, and those differ. Roots and logarithms take their letters to be positive."""
    names, tried = letters(left, right), 0
    is_signed = uses(op("sub", left, right), "abs") and not uses(op("sub", left, right), "sqrt", "ln")
    for point in chain(samples(names), samples(names, negative=True) if is_signed else ()):
        a, b = value(left, point), value(right, point)
        if a is not None and b is not None:
            if order(a, b):
                return point
            tried += 1
    if tried < (2 if names else 1):
        raise NoValue("it has no value to compare")
    return None


def counterexample(left: Expr, right: Expr) -> Point | None:
    """None only where the two are shown to be equal."""
    if left == right:
        return None
    point = differ_at(left, right)
    if point is None and numerator(op("sub", left, right)) != {} and not symbols.vanishes(op("sub", left, right)):
        raise NoValue("it agrees at every value tried, but wasn't proved")
    return point


def telling_points(lines: Sequence[Expr], name: str, others: Point) -> list[Point]:
    """Each value at which some line may turn true or false, and one from each stretch between."""
    for line in lines:
        # SymPy solves a polynomial at once, but labours over roots, bars and logarithms.
        each_part = 800 if uses(line, "sqrt", "abs", "ln") else 20
        paper_budget.charge_once((line, name, *others.items()), each_part * sum(1 for _ in parts(line)))
    edges: list[Real] = []
    for edge in sorted(edge for line in lines for edge in _edges(line, name, tuple(others.items()))):
        if not edges or order(edge, edges[-1]):
            edges.append(edge)
    between = [
        MP.floor(b)
        if a < MP.floor(b) and order(a, MP.floor(b)) and order(MP.floor(b), b) and MP.floor(b) < b
        else (a + b) / 2
        for a, b in pairwise(edges)
    ]
    outside = [MP.floor(edges[0]) - 1, MP.ceil(edges[-1]) + 1] if edges else [MP.zero]
    return [{**others, name: each} for each in (*between, *outside, *edges)]


@lru_cache(maxsize=4096)
def _edges(line: Expr, name: str, fixed: tuple[tuple[str, Real], ...]) -> tuple[Real, ...]:
    others, found = dict(fixed), list[Real]()
    for each in comparisons(line):
        gap = op("sub", *each.args)
        edges = [
            edge for part in (gap, *_delicate(gap)) if name in letters(part) for edge in _zeros(part, name, others)
        ]
        # A change of sign that no candidate explains is a root that SymPy missed.
        signs = [(x, MP.sign(y)) for x in _GRID if (y := value(gap, {**others, name: x})) is not None]
        if any(s * t < 0 and not any(a <= edge <= b for edge in edges) for (a, s), (b, t) in pairwise(signs)):
            raise NoValue("not all of its solutions were found")
        found += edges
    return tuple(found)


def _zeros(expr: Expr, name: str, others: Point) -> list[Real]:
    if (top := numerator(expr)) and unknowns_of(top) == [name] and all(isinstance(c, mpq) for c in top.values()):
        roots = Equation(name, top).exact_roots()
        sums = [root.terms if isinstance(root, surds.Real) else {(1, ()): root} for root in roots or ()]
        if roots is not None and not any(rest for each in sums for _, rest in each):
            return [
                MP.fsum(MP.sqrt(int(r)) * int(c.numerator) / int(c.denominator) for (r, _), c in each.items())
                for each in sums
            ]
    return [edge for root in symbols.zeros(expr, name) if (edge := number(root, others)) is not None]


def _delicate(expr: Expr) -> Iterator[Expr]:
    """The parts at whose zeros it may gain or lose a value, or turn a corner."""
    for part in parts(expr):
        if name_of(part) in ("div", "sqrt", "ln", "abs"):
            yield args_of(part)[-1]
        elif name_of(part) == "pow":
            power = value(args_of(part)[1], {})
            if power is None or power <= 0 or not MP.isint(power):
                yield args_of(part)[0]


def number(root: Any, others: Point) -> Real | None:
    """One of SymPy's numbers, if it is real."""
    if root.is_Rational:
        return MP.mpf(int(root.p)) / int(root.q)
    if not root.is_number or not root.has(library("sympy").I):
        try:
            return value(symbols.plain(root), others)
        except NoValue:
            pass
    given = {letter: library("sympy").Float(str(others[letter.name]), 60) for letter in root.free_symbols}
    real, imaginary = root.evalf(60, subs=given).as_real_imag()
    is_real = (
        real.is_Number and real.is_finite and imaginary.is_Number and imaginary.is_finite and abs(imaginary) < 1e-40
    )
    return MP.mpf(str(real)) if is_real else None


def solutions(equations: Sequence[Expr], names: Sequence[str]) -> list[Point]:
    """Of simultaneous equations, each confirmed by substitution."""
    found = symbols.common_zeros(tuple(op("sub", *args_of(each)) for each in equations), tuple(names))
    points = [{name: number(root, {}) for name, root in each.items()} for each in found]
    return [at for at in points if None not in at.values() and all(holds(each, at) for each in equations)]


def gained_fairly(line: Expr, point: Point, *, squared: bool) -> bool:
    """Whether squaring the line, or clearing its fractions or logarithms, would make the point a solution."""
    if any(name_of(part) == "div" and value(args_of(part)[1], point) == 0 for part in parts(line)):
        return True
    for each in comparisons(line):
        for left, right in product(*map(_either_root, each.args)) if each.name == "=" else ():
            if holds(op("=", left, right), point) or (squared and holds(op("=", left, op("neg", right)), point)):
                return True
    return False


def _either_root(expr: Expr) -> list[Expr]:
    """With each sign for its roots and moduli, and no regard to the sign of what is under a root or a logarithm."""
    if not isinstance(expr, Op) or not letters(expr):
        return [expr]
    inside = list(product(*map(_either_root, expr.args)))[:16]
    found = [op(expr.name, op("abs", *args)) if expr.name in ("sqrt", "ln") else Op(expr.name, args) for args in inside]
    signed = [op("neg", each) for each in found if expr.name in ("sqrt", "abs")]
    return [*found, *signed]
