"""Lines and points in school notation."""

from prooftrail.adapters.language.tokens import RAISED
from prooftrail.adapters.language.writing import write
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op
from prooftrail.adapters.maths.lines.values import Point, shown, value

_SUM, _PRODUCT, _POWER, _ATOM = range(4)


def written(line: Expr) -> str:
    return _written(line)[0]


def at_point(point: Point) -> str:
    return ", ".join(f"{name} = {shown(number)}" for name, number in sorted(point.items()))


def _part(expr: Expr, least: int) -> str:
    text, binding = _written(expr)
    return text if binding >= least else f"({text})"


def _written(expr: Expr) -> tuple[str, int]:
    if not isinstance(expr, Op):
        text = shown(value(expr, {})) if isinstance(expr, Num) and expr.value.denominator > 10**20 else write(expr)
        return text, _SUM if text[0] == "-" else _PRODUCT if "/" in text else _ATOM
    name, args = expr
    each = [written(arg) for arg in args] if name not in ("mul", "div", "pow", "neg", "pm", "sqrt") else []
    if name in ("and", "or", *ORDERS):
        return f" {name} ".join(each) or ("no solution" if name == "or" else "every number"), _SUM
    match name:
        case "add":
            return each[0] + "".join(f" {t[0]} {t[1:]}" if t[0] in "-±" else f" + {t}" for t in each[1:]), _SUM
        case "neg" | "pm":
            return ("-" if name == "neg" else "±") + _part(args[0], _PRODUCT), _SUM
        case "mul":
            first, *rest = (_part(arg, _POWER) for arg in args)
            return first + "".join(
                f" · {t}" if t[0].isdigit() or (t[1:] and t[:2].isalpha()) else t for t in rest
            ), _PRODUCT
        case "div":
            return f"{_part(args[0], _PRODUCT)}/{_part(args[1], _POWER)}", _PRODUCT
        case "pow":
            power = _part(args[1], _ATOM)
            return _part(args[0], _ATOM) + (
                power.translate(RAISED) if power.isdecimal() else f"^({written(args[1])})"
            ), _POWER
        case "sqrt":
            return f"√{_part(args[0], _ATOM)}", _POWER
    forms = {
        "pi": "π",
        "e": "e",
        "abs": "|{0}|",
        "sub": "({0} - ({1}))",
        "diff": "d/d{1}({0})",
        "integral": "∫({0}) d{1}",
    }
    forms |= {"between": "[{0}]_({2})^({3})", "definite": "∫_({2})^({3}) ({0}) d{1}"}
    return forms.get(name, name + "({0})").format(*each), _ATOM
