"""An expression's exact value, by SymPy. It is built from the tree, and never from text."""

from collections.abc import Mapping
from functools import reduce
from operator import add, mul
from typing import Any

from prooftrail.adapters.maths.analysis.terms import BINDERS, SEQUENCE_LETTERS, Diverges, has
from prooftrail.adapters.maths.errors import NoValue, TooLarge, Unsettled
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var
from prooftrail.adapters.maths.libraries import library

_MAX_BITS = 20_000
_MAX_COUNTED = 1000
_RENAMED = {"abs": "Abs", "ln": "log", "min": "Min", "max": "Max", "derangements": "subfactorial"}
_COUNTS = ("factorial", "binomial", "stirling", "derangements", "partitions", "catalan", "bell", "fibonacci")
_SPELLINGS = {"**": "^", "*": "·", "sqrt": "√", "pi": "π", "log": "ln", "I": "i", "E": "e", "′": ""}


def exact(expr: Expr, values: Mapping[str, Any]) -> Any:
    """`values` has a SymPy number or symbol for each letter."""
    sympy = library("sympy")
    if not isinstance(expr, Op):
        return sympy.Rational(*expr.value.as_integer_ratio()) if isinstance(expr, Num) else values[expr[0]]
    if expr.name in BINDERS:
        body, letter, *rest = expr.args
        assert isinstance(letter, Var)
        first, second = (exact(arg, values) for arg in rest)
        is_whole = expr.name in ("sum", "product")
        is_whole |= expr.name == "limit" and letter.name in SEQUENCE_LETTERS and first == sympy.oo
        is_positive = bool(first.is_positive) and expr.name != "derivative" and is_whole
        kind = {"integer" if is_whole else "real": True} | ({"positive": True} if is_positive else {})
        x = sympy.Symbol(f"{letter.name if letter.name.isalpha() else 'k'}{'′' * len(values)}", **kind)
        return _BOUND[expr.name](exact(body, {**values, letter.name: x}), x, first, second)
    if expr.name == "ln" and isinstance(inner := expr.args[0], Op) and inner.name == "abs" and not has(inner, "i"):
        # Its derivative then has no cases.
        return sympy.log(exact(inner.args[0], values) ** 2) / 2
    return _operation(expr.name, [exact(arg, values) for arg in expr.args])


def _operation(name: str, args: list[Any]) -> Any:
    sympy = library("sympy")
    if name in _COUNTS and any(arg.is_number and abs(arg) > _MAX_COUNTED for arg in args):
        raise TooLarge
    match name, args:
        case (("pi" | "e" | "i" | "infinity"), _):
            return {"pi": sympy.pi, "e": sympy.E, "i": sympy.I, "infinity": sympy.oo}[name]
        case "algebraic", [near, *coefficients]:
            return min(sympy.Poly(coefficients, sympy.Dummy()).real_roots(), key=lambda x: abs(x.evalf(30) - near))
        case (("add" | "mul"), _):
            return reduce(add if name == "add" else mul, args)
        case "sub", [x, y]:
            return x - y
        case "div", [x, y]:
            return x / y
        case "neg", [x]:
            return -x
        case "integrand", [x, _]:
            return x
        case "pow", [x, y]:
            return _power(x, y)
        case "root", [x, y]:
            return sympy.real_root(x, y) if x.is_number else x ** (1 / y)
        case "row", _:
            return args
        case (("matrix" | "vector"), _):
            return sympy.ImmutableMatrix(args)
        case "abs", [x] if x.is_Matrix and x.cols == 1:
            return x.norm()
        case (("det" | "trace" | "transpose"), [x]):
            return getattr(x, name)()
        case "rank", [x]:
            return sympy.Integer(x.expand().rank(simplify=True))
        case "inverse", [x]:
            return x.inv()
        case "least minor", [x]:
            return sympy.Min(*(x[:size, :size].det() for size in range(1, x.rows + 1)))
        case "defect", [x]:
            return sympy.Integer(not x.is_diagonalizable())
        case "stirling", _:
            return library("sympy.functions.combinatorial.numbers").stirling(*args)
        case "partitions", _:
            return library("sympy.functions.combinatorial.numbers").partition(*args)
    return getattr(sympy, _RENAMED.get(name, name))(*args)


def _power(base: Any, exponent: Any) -> Any:
    if exponent.is_Rational:
        numbers = base.atoms(library("sympy").Rational)
        bits = max((max(abs(x.p), x.q).bit_length() for x in numbers), default=1)
        if bits * abs(exponent) > _MAX_BITS:
            raise TooLarge
    return base**exponent


def _limit(body: Any, x: Any, target: Any, side: Any) -> Any:
    sympy = library("sympy")
    if x.is_integer and body.has(sympy.Pow) and any(power.base.is_negative for power in body.atoms(sympy.Pow)):
        found = [sympy.limit(body.subs(x, 2 * x + parity), x, target) for parity in (0, 1)]
    elif target.is_infinite:
        found = [sympy.limit(body, x, target)]
    else:
        sides = [side] if side else [each for each in (1, -1) if _is_real_beside(body, x, target, each)] or [1, -1]
        found = [sympy.limit(body, x, target, "+" if each > 0 else "-") for each in sides]
    if any(value.has(sympy.Limit, sympy.nan, sympy.zoo) for value in found):
        raise Unsettled("the limit was not found")
    if any(value.has(sympy.AccumBounds) for value in found):
        raise Diverges("it oscillates, and has no limit")
    if found[0] != found[-1] and sympy.simplify(found[0] - found[-1]) != 0:
        where = "along even and odd terms" if x.is_integer else "from the right and the left"
        raise Diverges(f"the limits {where} are {shown(found[0])} and {shown(found[1])}")
    return found[0]


def _is_real_beside(body: Any, x: Any, target: Any, side: int) -> bool:
    """Only the side where √x or ln x is defined counts."""
    sympy = library("sympy")
    inner = [each.args[0] for each in body.atoms(sympy.log)]
    inner += [each.base for each in body.atoms(sympy.Pow) if not each.exp.is_integer]
    near = target + sympy.Float(side, 30) / 10**9
    return not any(each.subs(x, near).is_negative for each in inner)


def _derivative(body: Any, x: Any, order: Any, at: Any) -> Any:
    sympy = library("sympy")
    found = sympy.diff(body, x, order) if order else body
    if at.is_number and order == 1 and body.has(sympy.Abs):
        return _limit((body - body.subs(x, at)) / (x - at), x, at, 0)
    if at.is_number and any(
        abs(power.exp.subs(x, at)) > _MAX_BITS for power in found.atoms(sympy.Pow) if power.exp.free_symbols == {x}
    ):
        raise TooLarge
    return found.subs(x, at)


def _integral(body: Any, x: Any, low: Any, high: Any) -> Any:
    sympy = library("sympy")
    found = sympy.integrate(body, (x, low, high))
    if found.has(sympy.nan, sympy.AccumBounds):
        raise Diverges("the integral diverges")
    return found


def _sum(term: Any, k: Any, low: Any, high: Any) -> Any:
    sympy = library("sympy")
    series = sympy.Sum(term, (k, low, high))
    if high == sympy.oo and not series.free_symbols and not series.is_convergent():
        sign = sympy.limit_seq(sympy.sign(term), k) if not term.is_positive else 1
        if sign in (1, -1):
            return sign * sympy.oo
        raise Diverges("the series diverges")
    return series.doit()


def _product(term: Any, k: Any, low: Any, high: Any) -> Any:
    return library("sympy").product(term, (k, low, high))


_BOUND = {"limit": _limit, "derivative": _derivative, "integral": _integral, "sum": _sum, "product": _product}


def is_zero(value: Any) -> bool:
    """Whether it can be shown to be. False says nothing."""
    sympy = library("sympy")
    if value.is_Matrix:
        return all(map(is_zero, value))
    ways = (
        lambda x: x,
        sympy.expand,
        sympy.simplify,
        lambda x: sympy.simplify(sympy.expand_log(sympy.expand_func(x), factor=True)),
        lambda x: sympy.cancel(sympy.expand(x.rewrite(sympy.exp))),
        lambda x: sympy.simplify(sympy.expand_complex(x)) if x.is_number else x,
    )
    return any(way(value) == 0 for way in ways)


def shown(value: Any) -> str:
    if value.is_Matrix:
        return "[" + ", ".join(f"[{', '.join(map(shown, row))}]" for row in value.tolist()) + "]"
    if any(max(abs(x.p), x.q) > 10**60 for x in value.atoms(library("sympy").Rational)):
        return f"about {value.evalf(12)}" if value.is_number else "a long formula"
    if value.is_infinite and value.is_extended_real:
        return "∞" if value > 0 else "-∞"
    text = str(library("sympy").expand(value) if value.is_number else value)
    for old, new in _SPELLINGS.items():
        text = text.replace(old, new)
    return text


def require_a_value(value: Any) -> Any:
    sympy = library("sympy")
    if value.has(sympy.Integral, sympy.Sum, sympy.Product, sympy.Limit, sympy.Derivative):
        raise Unsettled("no closed form was found")
    if value.has(sympy.nan, sympy.zoo):
        raise NoValue("it has no value")
    return value
