"""Whether equations and inequalities conflict, or have a solution. This is the only way in to z3."""

import threading
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from gmpy2 import mpq

from prooftrail.adapters.maths.errors import Unsettled
from prooftrail.adapters.maths.expressions import Sign
from prooftrail.adapters.maths.libraries import library
from prooftrail.adapters.maths.polynomials import Polynomial
from prooftrail.adapters.maths.surds import Number, Real

_WORK = 100_000
"""z3's `rlimit` for one check. It counts work, not seconds, so that an answer is the same on every machine."""
_MARGIN = mpq(1, 10**14)
_local = threading.local()
SYMBOLS = {"=": "=", "≠": "distinct", "<": "<", "≤": "<=", ">": ">", "≥": ">="}


class Constraint(NamedTuple):
    """How a polynomial compares with 0."""

    polynomial: Polynomial
    sign: Sign


Clause: TypeAlias = Sequence[Constraint]
"""At least one of these holds."""


def conflict(clauses: Sequence[Clause]) -> tuple[int, ...] | None:
    """The places of some clauses that can't all hold, as early in the list as can be and with none to spare.

    None says only that no conflict was found.
    """
    script = _Script()
    formulas = [f"(or false {' '.join(map(script.constraint, clause))})" for clause in clauses]
    lines = [f"(declare-const {name} Real)" for name in script.names.values()]
    lines += [f"(assert {formula})" for formula in (f"(and true {' '.join(script.constants)})", *formulas)]
    return _core("".join(lines), script.is_linear)


class _Script:
    """Writes SMT-LIB. Unknowns are numbered, which keeps users' text from z3 and lets like problems share an answer."""

    def __init__(self) -> None:
        self.names: dict[object, str] = {}
        self.constants: list[str] = []
        self.is_linear = True

    def constraint(self, constraint: Constraint) -> str:
        terms = []
        for monomial, coefficient in constraint.polynomial.items():
            self.is_linear &= len(monomial) + isinstance(coefficient, Real) <= 1
            terms.append(f"(* 1 {self._number(coefficient)} {' '.join(map(self._name, monomial))})")
        return f"({SYMBOLS[constraint.sign]} (+ 0 0 {' '.join(terms)}) 0)"

    def _name(self, key: object) -> str:
        return self.names.setdefault(key, f"x{len(self.names)}")

    def _number(self, number: Number) -> str:
        if not isinstance(number, Real):
            exact = mpq(number)
            size = f"(/ {abs(exact.numerator)} {exact.denominator})"
            return f"(- {size})" if exact < 0 else size
        terms = (f"(* {self._number(c)} {self._irrational(key)})" for key, c in number.terms.items())
        return f"(+ 0 {' '.join(terms)})"

    def _irrational(self, key: Any) -> str:
        """An unknown that is pinned between two close fractions."""
        root, factors = key
        if root == 1 and not factors:
            return "1"
        if key not in self.names:
            name, near = self._name(key), mpq(float(Real({key: mpq(1)})))
            low, high = (self._number(near + side * _MARGIN * abs(near)) for side in (-1, 1))
            self.constants.append(f"(<= {low} {name} {high})" + ("" if factors else f"(= (* {name} {name}) {root})"))
        return self.names[key]


def _linear_solver() -> Any:
    """One for each thread, since making one takes longer than most checks."""
    if not hasattr(_local, "solver"):
        _local.solver = library("z3").SimpleSolver(library("z3").Context())
    return _local.solver


@lru_cache(maxsize=2048)
def _core(script: str, is_linear: bool) -> tuple[int, ...] | None:
    z3 = library("z3")
    # A nonlinear check may run out of work, and when it does must not depend on what was asked before.
    solver = _linear_solver() if is_linear else z3.Tactic("qfnra-nlsat", z3.Context()).solver()
    solver.set("rlimit", _WORK * (100 if is_linear else 1))
    context, formulas = solver.ctx.ref(), z3.parse_smt2_string(script, ctx=solver.ctx)

    def clash(places: Sequence[int]) -> bool:
        solver.push()
        try:
            # The first formula pins the constants. Python's wrappers would cost more than the check.
            for place in (-1, *places):
                z3.Z3_solver_assert(context, solver.solver, z3.Z3_ast_vector_get(context, formulas.vector, place + 1))
            return bool(solver.check() == z3.unsat)
        finally:
            solver.pop()

    core: list[int] = []
    end = len(formulas) - 1
    if not clash(range(end)):
        return None
    # z3's own cores are arbitrary. Here the last clause of the shortest list that conflicts joins the core, in turn.
    while end and not clash(core):
        end = bisect_left(range(end - 1), True, key=lambda last: clash([*range(last + 1), *core]))
        core.insert(0, end)
    return tuple(core)


@lru_cache(maxsize=512)
def solution(
    script: str, names: tuple[str, ...], *, is_real: bool, is_quantified: bool
) -> tuple[tuple[Fraction, tuple[int, ...]], ...] | None:
    """A value for each name that satisfies the SMT-LIB script, or None if there is none. Raises `Unsettled`.

    An irrational value is a close fraction, with the coefficients of a polynomial that has it for a root.
    """
    z3 = library("z3")
    context = z3.Context()
    # z3's default solver gives its tactics so many seconds each.
    steps = ("simplify", "purify-arith", "elim-term-ite", "nlqsat" if is_quantified else "qfnra-nlsat")
    solver = z3.Then(*steps, ctx=context).solver() if is_real else z3.SimpleSolver(context)
    solver.set("rlimit", _WORK * (5 if is_real else 1))
    solver.from_string(script)
    verdict = solver.check()
    if verdict == z3.unknown:
        raise Unsettled("the solver ran out of work")
    if verdict == z3.unsat:
        return None
    model = solver.model()
    values = {each.name(): model[each] for each in model.decls()}
    return tuple(_value(values.get(name)) for name in names)


def _value(value: Any) -> tuple[Fraction, tuple[int, ...]]:
    if value is None:
        return Fraction(), ()
    if library("z3").is_algebraic_value(value):
        return value.approx(40).as_fraction(), tuple(each.as_long() for each in reversed(value.poly()))
    return Fraction(value.as_string()), ()
