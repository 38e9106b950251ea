"""What SymPy is asked about a line. It is handed trees, never text, and only those within a budget of size."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from prooftrail.adapters.maths.errors import NoValue, TooLarge
from prooftrail.adapters.maths.expressions import PI, Expr, Num, Op, Var, parts
from prooftrail.adapters.maths.libraries import library
from prooftrail.adapters.maths.lines.terms import E, letters, op
from prooftrail.adapters.maths.lines.values import value

MAX_PARTS = 400
MAX_TERMS = 3000
MAX_POWER = 60
MAX_DEGREE = 12
_MAX_TO_SIMPLIFY = 80


def within_budget(expr: Expr) -> None:
    if sum(1 for _, _ in zip(parts(expr), range(MAX_PARTS + 1), strict=False)) > MAX_PARTS or _terms(expr) > MAX_TERMS:
        raise TooLarge


def _terms(expr: Expr) -> float:
    """A bound on the terms of its expansion."""
    if not isinstance(expr, Op) or not expr.args:
        return 1
    sizes = [_terms(arg) for arg in expr.args]
    if expr.name == "pow":
        power = abs(value(expr.args[1], dict.fromkeys(letters(expr), 1)) or 1)
        if power > MAX_POWER or max(sizes) > MAX_TERMS:
            raise TooLarge
        # A power of one term is one term, but a tower of them must not pass as free.
        return prod((sizes[0] + n) / (n + 1) for n in range(int(power) + 1)) + float(power) / MAX_POWER
    return prod(sizes) if expr.name in ("mul", "div") else sum(sizes)


@lru_cache(maxsize=4096)
def symbolic(expr: Expr, positive: bool = False) -> Any:
    sympy = library("sympy")
    if isinstance(expr, Num):
        return sympy.Rational(expr.value.numerator, expr.value.denominator)
    if isinstance(expr, Var):
        return sympy.Symbol(expr.name, positive=True) if positive else sympy.Symbol(expr.name, real=True)
    assert isinstance(expr, Op), "algebra has no measures"
    args = [symbolic(arg, positive) for arg in expr.args]
    match expr.name:
        case "sub":
            return args[0] - args[1]
        case "neg":
            return -args[0]
        case "div":
            return args[0] / args[1]
        case "pow":
            is_odd_root = args[0].is_negative and args[1].is_Rational and args[1].q % 2
            return (-1) ** args[1].p * (-args[0]) ** args[1] if is_odd_root else args[0] ** args[1]
        case "pi" | "e":
            return sympy.pi if expr == PI else sympy.E
        case "between":
            return args[0].subs(args[1], args[3]) - args[0].subs(args[1], args[2])
        case "definite":
            return sympy.integrate(args[0], tuple(args[1:]))
        case "pm":
            raise NoValue("it has two values")
    names = {"add": "Add", "mul": "Mul", "abs": "Abs", "ln": "log", "integral": "Integral"}
    return getattr(sympy, names.get(expr.name, expr.name))(*args)


def plain(found: Any) -> Expr:
    """SymPy's expression as ours. Raises `NoValue` if it has what school algebra lacks."""
    sympy = library("sympy")
    if found.is_Rational:
        return Num(Fraction(int(found.p), int(found.q)))
    if found.is_Symbol:
        return Var(found.name)
    if found in (sympy.pi, sympy.E):
        return PI if found == sympy.pi else E
    if found.is_Add:
        return Op("add", tuple(map(plain, found.as_ordered_terms())))
    top, bottom = sympy.fraction(found)
    if bottom != 1:
        return op("div", plain(top), plain(bottom))
    if found.is_Mul and found.could_extract_minus_sign():
        return op("neg", plain(-found))
    if found.is_Pow and found.exp == sympy.S.Half:
        return op("sqrt", plain(found.base))
    name, args = type(found).__name__.lower(), tuple(map(plain, found.args))
    if name == "exp":
        return op("pow", E, *args)
    if name not in ("mul", "pow", "abs", "log", "sin", "cos", "tan", "asin", "acos", "atan"):
        raise NoValue("it has no form in school algebra")
    return Op("ln" if name == "log" else name, args)


@lru_cache(maxsize=4096)
def vanishes(expr: Expr) -> bool:
    """Whether SymPy shows it to be 0 for positive letters."""
    sympy, found = library("sympy"), symbolic(expr, True)
    if found == 0 or sympy.expand(found) == 0:
        return True
    found = (
        found.replace(sympy.Abs, lambda inside: inside).replace(sympy.sign, lambda _: sympy.S.One)
        if found.has(sympy.log, sympy.sign) and found.free_symbols
        else found
    )
    top = sympy.expand(found.as_numer_denom()[0], force=True)
    if top == 0 or sympy.count_ops(found) > _MAX_TO_SIMPLIFY:
        return bool(top == 0)
    if found.has(sympy.sin, sympy.cos, sympy.tan) and sympy.expand(found.rewrite(sympy.exp).as_numer_denom()[0]) == 0:
        return True
    return bool(sympy.simplify(sympy.expand_log(found, force=True, factor=True)) == 0)


@lru_cache(maxsize=4096)
def zeros(expr: Expr, name: str) -> tuple[Any, ...]:
    """Candidates that include every isolated real zero, in terms of the other letters. Some may be none."""
    sympy, x = library("sympy"), symbolic(Var(name))
    found: list[Any] = []
    for case in _without_bars(symbolic(expr)):
        top = case.as_numer_denom()[0]
        if not top.has(x):
            continue
        if any(each.has(x) for each in top.atoms(sympy.sin, sympy.cos, sympy.tan)):
            raise NoValue("trigonometric equations aren't checked")
        if top.is_polynomial(x):
            found += _roots(sympy.Poly(top, x))
        elif sympy.count_ops(top) > _MAX_TO_SIMPLIFY // 2:
            raise TooLarge
        else:
            found += _solved(top, x)
    return tuple(found)


def _solved(top: Any, x: Any) -> list[Any]:
    sympy, free = library("sympy"), library("sympy").Dummy()
    try:
        if top.is_algebraic_expr(x) and (cleared := library("sympy.solvers.solvers").unrad(top, x)) and not cleared[1]:
            return _roots(sympy.Poly(cleared[0], x))
        return list(sympy.solve(top.subs(x, free), free, check=False, simplify=False))
    except (NotImplementedError, sympy.PolynomialError):
        raise NoValue("its solutions can't be found exactly") from None


def _roots(polynomial: Any) -> list[Any]:
    degree = polynomial.degree()
    if degree > MAX_DEGREE:
        raise TooLarge
    if degree == 1:
        return [-polynomial.nth(0) / polynomial.nth(1)]
    if degree > 2 and (polynomial.domain.is_ZZ or polynomial.domain.is_QQ):
        return list(polynomial.real_roots())
    roots = library("sympy").roots(polynomial, cubics=False, quartics=False) if degree > 0 else {}
    if sum(roots.values()) < degree:
        raise NoValue("its solutions can't be found exactly")
    return list(roots)


def _without_bars(found: Any) -> Iterator[Any]:
    bars = sorted(found.atoms(library("sympy").Abs), key=lambda bar: (-bar.count_ops(), str(bar)))
    if len(bars) > 4:
        raise TooLarge
    for signs in product((1, -1), repeat=len(bars)):
        case = found
        for bar, sign in zip(bars, signs, strict=True):
            case = case.xreplace({bar: sign * bar.args[0]})
        yield case


@lru_cache(maxsize=1024)
def common_zeros(exprs: tuple[Expr, ...], names: tuple[str, ...]) -> tuple[dict[str, Any], ...]:
    """Raises `NoValue` unless they are finitely many."""
    sympy, unknowns = library("sympy"), [symbolic(Var(name)) for name in names]
    tops = [symbolic(expr).as_numer_denom()[0] for expr in exprs]
    if not all(top.is_polynomial(*unknowns) for top in tops):
        raise NoValue("only polynomial equations are solved together")
    degrees = prod(max(1, sympy.Poly(top, *unknowns).total_degree()) for top in tops)
    if degrees > 4:
        raise TooLarge
    if degrees == 1:
        found = [dict(zip(unknowns, each, strict=True)) for each in sympy.linsolve(tops, unknowns)]
    else:
        found = sympy.solve(tops, unknowns, dict=True, check=False, simplify=False)
    if any(len(each) < len(names) or any(root.free_symbols for root in each.values()) for each in found):
        raise NoValue("the equations don't fix every unknown")
    return tuple({letter.name: root for letter, root in each.items()} for each in found)
