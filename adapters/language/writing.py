"""Expressions in school notation, with only the brackets that they need."""

from collections.abc import Callable
from typing import TypeAlias

from prooftrail.adapters.language.tokens import RAISED
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op, Var, has_pi

_SUM, _PRODUCT, _POWER, _ATOM = range(4)

Naming: TypeAlias = Callable[[Measure], str]


def _formally(measure: Measure) -> str:
    return f"{measure.kind}({measure.points})"


def write(what: Expr | Comparison, name: Naming = _formally, *, degrees: bool = False) -> str:
    """`name` spells the measures. With `degrees`, the terms that are plain numbers get a degree sign."""
    if isinstance(what, Comparison):
        return f"{write(what.left, name, degrees=degrees)} {what.sign} {write(what.right, name, degrees=degrees)}"
    return _written(what, name, degrees)[0]


def _written(expr: Expr, name: Naming, degrees: bool = False) -> tuple[str, int]:
    """The text, and how tightly it binds."""

    def part(arg: Expr, least: int, degrees: bool = False) -> str:
        text, binding = _written(arg, name, degrees)
        return text if binding >= least else f"({text})"

    if degrees and _is_constant(expr):
        text, binding = _written(expr, name)
        return (f"{text}°", binding) if _is_plain(text) else (f"({text})°", _ATOM)
    if isinstance(expr, Num):
        text = _number(expr)
        return text, _SUM if expr.value < 0 else _PRODUCT if "/" in text else _ATOM
    if isinstance(expr, Var):
        letter, _, subscript = expr.name.partition("_")
        return f"{letter}_({subscript})" if subscript[1:] else expr.name, _ATOM
    if isinstance(expr, Measure):
        text = name(expr)
        return text, _PRODUCT if " " in text else _ATOM
    args = expr.args
    match expr.name:
        case "pi":
            return "π", _ATOM
        case "add":
            first, *rest = (part(arg, _SUM, degrees) for arg in args)
            return first + "".join(f" - {term[1:]}" if term[0] == "-" else f" + {term}" for term in rest), _SUM
        case "sub":
            return f"{part(args[0], _SUM, degrees)} - {part(args[1], _PRODUCT, degrees)}", _SUM
        case "neg":
            return f"-{part(args[0], _PRODUCT)}", _SUM
        case "mul":
            text = _product([part(arg, _POWER) for arg in _factors(expr)])
            return text, _SUM if text[0] == "-" else _PRODUCT
        case "div":
            top = part(args[0], _POWER if _is_fraction(args[0]) else _PRODUCT, degrees and _is_constant(args[1]))
            return f"{top}/{part(args[1], _POWER)}", _PRODUCT
        case "pow":
            exponent = part(args[1], _ATOM)
            raised = exponent.translate(RAISED) if exponent.isdecimal() else f"^{exponent}"
            return part(args[0], _ATOM) + raised, _POWER
        case "sqrt":
            return f"√{part(args[0], _ATOM)}", _POWER
        case "abs":
            inner = part(args[0], _SUM)
            return f"abs({inner})" if "|" in inner else f"|{inner}|", _ATOM
        case "sin" | "cos" | "tan":
            angle = part(args[0], _SUM, degrees=True)
            if has_pi(args[0]) and "°" not in angle:
                angle = f"({angle})°"
            return f"{expr.name}({angle})", _POWER
        case _:
            return f"arc{expr.name[1:]}({part(args[0], _SUM)})", _POWER


def _factors(expr: Expr) -> list[Expr]:
    if isinstance(expr, Op) and expr.name == "mul":
        return [factor for arg in expr.args for factor in _factors(arg)]
    return [expr]


def _product(factors: list[str]) -> str:
    text = factors[0]
    if text.startswith("(-") and _is_plain(text[1:-1]):
        text = text[1:-1]
    for factor in factors[1:]:
        is_letter = factor[0].islower() and not (factor[1:2].isascii() and factor[1:2].islower())
        is_bracket = factor[0] == "(" and not factor[1:].partition(")")[0].replace("/", "").isdecimal()
        has_coefficient = _is_plain(text.removesuffix("π")) and (factor[0] in "√π∠" or is_letter or is_bracket)
        text += factor if has_coefficient else f" · {factor}"
    return text


def _is_plain(text: str) -> bool:
    return text.removeprefix("-").replace(".", "").isdecimal()


def _is_fraction(expr: Expr) -> bool:
    return "/" in _number(expr) if isinstance(expr, Num) else isinstance(expr, Op) and expr.name == "div"


def _is_constant(expr: Expr) -> bool:
    """An inverse function is an angle already, and takes no degree sign."""
    if isinstance(expr, Op):
        return expr.name not in ("asin", "acos", "atan") and all(map(_is_constant, expr.args))
    return isinstance(expr, Num)


def _number(number: Num) -> str:
    if not number.places:
        return str(number.value)
    units, decimals = divmod(round(abs(number.value) * 10**number.places), 10**number.places)
    return f"{'-' if number.value < 0 else ''}{units}.{decimals:0{number.places}}"
