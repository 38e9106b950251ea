"""What links the sine, cosine or tangent of an angle to the angle, and to those of other angles."""

from collections.abc import Iterator
from typing import Protocol

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Measure, Op
from prooftrail.adapters.maths.polynomials import Polynomial, constant, is_constant, plus
from prooftrail.adapters.maths.row_reduction import Table
from prooftrail.adapters.maths.surds import FUNCTIONS, ONE, ZERO, Number


class Equations(Protocol):
    """What is asked of a `System`. It adds the consequences itself."""

    unknowns: Unknowns
    linear: Table[Fact]

    def substitute(self, polynomial: Polynomial) -> Polynomial: ...
    def behind(self, polynomial: Polynomial) -> dict[Fact, float]: ...
    def shared(self, left: Polynomial, right: Polynomial) -> dict[Fact, float]: ...
    def possible(self, equations: list[Polynomial], /) -> tuple[list[Polynomial], list[Fact]]: ...


def consequences(system: Equations, names: list[str]) -> Iterator[Fact]:
    """New linear equations about these function values."""
    alike: dict[tuple[object, ...], tuple[str, int, Polynomial]] = {}
    for name in names:
        unknown = system.unknowns[name]
        assert isinstance(unknown.expr, Op)
        assert unknown.argument is not None
        function, (top, bottom) = unknown.expr.name, unknown.argument
        above, below = system.substitute(top), system.substitute(bottom)
        own = system.linear.form((name,))
        if not below or not is_constant(below):
            continue
        argument = plus({}, above, ONE / below[()])
        if is_constant(argument):
            if not is_constant(own):
                try:
                    value = FUNCTIONS[function](argument.get((), ZERO))
                except NoValue:
                    continue
                equation = plus({(name,): ONE}, constant(value), -ONE)
                yield Fact("algebra", None, equation, system.behind(top) | system.behind(bottom))
        elif function in ("sin", "cos", "tan") and is_constant(bottom):
            if is_constant(own) and (fact := _angle(system, name, unknown.expr, own.get((), ZERO))):
                yield fact
            key, sign = _reduced(function, argument)
            other, other_sign, other_top = alike.setdefault(key, (name, sign, top))
            equation = {(name,): ONE, (other,): -ONE * sign * other_sign}
            if other != name and system.linear.reduce(equation):
                yield Fact("algebra", None, equation, system.shared(top, other_top))


def _reduced(function: str, argument: Polynomial) -> tuple[tuple[object, ...], int]:
    """The function's value as ± the sine or tangent of a standard argument."""
    if function == "cos":
        argument = plus({(): 90 * ONE}, argument, -ONE)
    sign = 1 if float(argument[max(argument)]) > 0 else -1
    terms = sorted((monomial, round(sign * float(c), 11)) for monomial, c in argument.items() if monomial)
    turns, offset = divmod(round(sign * float(argument.get((), 0)), 11), 180)
    flips = function != "tan" and turns % 2
    return (function == "tan", offset, *terms), -sign if flips else sign


def _angle(system: Equations, name: str, expr: Op, value: Number) -> Fact | None:
    """The angle that has this sine, cosine or tangent, where only one is possible."""
    angle = expr.args[0]
    if not isinstance(angle, Measure) or system.unknowns[angle_name := system.unknowns.name(angle)].below != 180:
        return None
    try:
        first = FUNCTIONS["a" + expr.name](value)
    except NoValue:
        return None
    candidates = [first + 180 if float(first) < 0 else first]
    if expr.name == "sin" and first - 90:
        candidates.append(180 - first)
    equations = [plus({(angle_name,): ONE}, constant(candidate), -ONE) for candidate in candidates]
    possible, reasons = system.possible(equations) if len(equations) > 1 else (equations, [])
    if len(possible) != 1:
        return None
    return Fact("algebra", None, possible[0], [*system.linear.behind([(name,)]), *reasons])
