"""The shape of a line: its letters, terms, factors and derivative.

Beyond the usual operations there are `e`, `ln`, `pm` (±), `diff` and `integral` (an expression and its letter), and
`between` and `definite` (those two and the limits). Angles are in radians.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, leaves, parts, replace, whole

ZERO, ONE, TWO, MINUS = whole(0), whole(1), whole(2), whole(-1)
E = Op("e", ())
CALCULUS = ("diff", "integral", "between", "definite")


def op(name: str, *args: Expr) -> Op:
    return Op(name, args)


def joined(name: str, args: list[Expr]) -> Expr:
    return args[0] if len(args) == 1 else Op(name, tuple(args))


def name_of(expr: Expr) -> str:
    return expr.name if isinstance(expr, Op) else ""


def args_of(expr: Expr) -> tuple[Expr, ...]:
    return expr.args if isinstance(expr, Op) else ()


def uses(expr: Expr, *names: str) -> bool:
    return any(name_of(part) in names for part in parts(expr))


def letters(*exprs: Expr) -> set[str]:
    return {leaf.name for expr in exprs for leaf in leaves(expr) if isinstance(leaf, Var)}


def comparisons(line: Expr) -> list[Op]:
    return [part for part in parts(line) if isinstance(part, Op) and part.name in ORDERS]


def substituted(expr: Expr, values: Mapping[str, Expr]) -> Expr:
    return replace(expr, lambda leaf: values.get(leaf.name, leaf) if isinstance(leaf, Var) else leaf)


def places(expr: Expr) -> int:
    """The most decimals that a number in it has."""
    return max((leaf.places or 0 for leaf in leaves(expr) if isinstance(leaf, Num)), default=0)


def both_signs(expr: Expr) -> list[Expr]:
    def signed(part: Expr, name: str) -> Expr:
        if not isinstance(part, Op):
            return part
        args = tuple(signed(arg, name) for arg in part.args)
        return Op(part.name, args) if part.name != "pm" else Op(name, args) if name else args[0]

    return [signed(expr, ""), signed(expr, "neg")] if uses(expr, "pm") else [expr]


def terms(expr: Expr) -> list[Expr]:
    if name_of(expr) == "sub":
        return [*terms(args_of(expr)[0]), op("neg", args_of(expr)[1])]
    return [term for arg in args_of(expr) for term in terms(arg)] if name_of(expr) == "add" else [expr]


def factors(expr: Expr) -> list[Expr]:
    if name_of(expr) == "neg":
        return [MINUS, *factors(args_of(expr)[0])]
    return [factor for arg in args_of(expr) for factor in factors(arg)] if name_of(expr) == "mul" else [expr]


def shape(expr: Expr) -> str:
    """The same for two expressions that differ only in the order of terms and factors."""
    if name_of(expr) in ("add", "sub"):
        return f"sum[{','.join(sorted(map(shape, terms(expr))))}]"
    if name_of(expr) in ("mul", "neg"):
        return f"product[{','.join(sorted(map(shape, factors(expr))))}]"
    return f"{expr.name}({','.join(map(shape, expr.args))})" if isinstance(expr, Op) else str(expr[0])


def with_arg(expr: Op, place: int, arg: Expr) -> Op:
    return Op(expr.name, (*expr.args[:place], arg, *expr.args[place + 1 :]))


def derivative(expr: Expr, x: Expr) -> Expr:
    """By the school rules, unsimplified. It owes nothing to SymPy, so each can confirm the other."""
    if not letters(x) <= letters(expr) or name_of(expr) in ("between", "definite"):
        return ZERO
    if not isinstance(expr, Op):
        return ONE
    u = expr.args[0]
    if expr.name == "integral":
        return u
    if expr.name == "diff":
        return derivative(derivative(u, expr.args[1]), x)
    inner = [derivative(arg, x) for arg in expr.args]
    if expr.name in ("add", "sub", "neg"):
        return Op(expr.name, tuple(inner))
    return Op("add", (ZERO, *(op("mul", d, by) for d, by in zip(inner, _partials(expr), strict=True) if d != ZERO)))


def _partials(expr: Op) -> Iterator[Expr]:
    u, v = expr.args[0], expr.args[-1]
    square = op("pow", u, TWO)
    arcsine = op("div", ONE, op("sqrt", op("sub", ONE, square)))
    of_one = {
        "sqrt": op("div", Num(Fraction(1, 2)), expr),
        "abs": op("div", u, expr),
        "ln": op("div", ONE, u),
        "sin": op("cos", u),
        "cos": op("neg", op("sin", u)),
        "tan": op("add", ONE, op("pow", expr, TWO)),
        "asin": arcsine,
        "acos": op("neg", arcsine),
        "atan": op("div", ONE, op("add", ONE, square)),
    }
    if expr.name == "mul":
        yield from (with_arg(expr, place, ONE) for place in range(len(expr.args)))
    elif expr.name == "div":
        yield from (op("div", ONE, v), op("neg", op("div", u, op("pow", v, TWO))))
    elif expr.name == "pow":
        yield from (op("mul", v, op("pow", u, op("sub", v, ONE))), op("mul", expr, op("ln", u)))
    elif expr.name in of_one:
        yield of_one[expr.name]
    else:
        raise NoValue("it can't be differentiated")
