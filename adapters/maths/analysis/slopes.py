"""Derivatives as expressions, so that z3 can reason about their signs."""

from prooftrail.adapters.maths.analysis.terms import ONE, ZERO, bind, free, is_op, op, rational
from prooftrail.adapters.maths.errors import Unsettled
from prooftrail.adapters.maths.expressions import Expr, Num, Op, Var, parts

_MAX_PARTS = 200


def slope(expr: Expr, x: Var) -> Expr:
    """Raises `Unsettled` unless the expression is continuous wherever it is defined."""
    if x.name not in free(expr):
        return ZERO
    if not isinstance(expr, Op):
        return ONE
    if sum(1 for _ in parts(expr)) > _MAX_PARTS:
        raise Unsettled("it takes too much work")
    match expr.name, expr.args:
        case (("add" | "sub" | "neg"), args):
            return op(expr.name, *(slope(arg, x) for arg in args))
        case "mul", args:
            varying = [n for n, arg in enumerate(args) if x.name in free(arg)]
            return op("add", *(op("mul", *args[:n], slope(args[n], x), *args[n + 1 :]) for n in varying))
        case "div", (u, v):
            return op("div", op("sub", slope(u, x), op("mul", expr, slope(v, x))), v)
        case "pow", (u, v) if (power := rational(v)) is not None:
            return op("mul", v, op("pow", u, Num(power - 1)) if power != 1 else ONE, slope(u, x))
        case "pow", (u, v) if not free(u):
            return op("mul", expr, ONE if is_op(u, "e") else op("ln", u), slope(v, x))
        case "log", (u, base) if not free(base):
            return op("div", slope(u, x), op("mul", u, op("ln", base)))
        case name, (u,):
            outer = {
                "exp": expr,
                "ln": op("div", ONE, u),
                "sqrt": op("div", ONE, op("add", expr, expr)),
                "sin": op("cos", u),
                "cos": op("neg", op("sin", u)),
                "tan": op("add", ONE, op("mul", expr, expr)),
            }
            if name in outer:
                return op("mul", outer[name], slope(u, x))
    raise Unsettled("it is beyond the solver")


def worked_out(fact: Op) -> Expr:
    """The fact with its derivatives worked out, and the condition that each function has a value."""
    needed: list[Expr] = []

    def plain(expr: Expr) -> Expr:
        if not is_op(expr, "derivative"):
            return op(expr.name, *map(plain, expr.args)) if isinstance(expr, Op) else expr
        body, x, order, at = expr.args
        assert isinstance(x, Var)
        for _ in range(int(rational(order) or 0)):
            needed.append(op("real", bind(body, {x.name: at})))
            body = slope(body, x)
        return bind(body, {x.name: at})

    return op("and", plain(fact), *needed)
