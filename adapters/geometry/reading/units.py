"""Whether a unit suits its quantity, and what a change of unit does to a figure's measures."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from prooftrail.adapters.geometry.reading.names import Names
from prooftrail.adapters.geometry.statements import Claim, measures_in
from prooftrail.adapters.language.expressions import Comparison, Expr, Measure, Num, Op
from prooftrail.adapters.notation.building import unit_symbol

_NAME = r"[cdkm]m|m(?![∠⌒])|(?:centi|milli|kilo)?met(?:er|re)s|inches|feet|ft|yards|miles"
_STATED = re.compile(rf"\d ?({_NAME})\b")
_OF_THE_RESULT = re.compile(rf"(?:^|[=≈]| is )[\d .,/√π]+(square |sq\.? ?|cubic )?({_NAME})([²³]|\^[23]| squared)?$")
_METRES = {"mm": 0.001, "cm": 0.01, "dm": 0.1, "m": 1, "km": 1000, "in": 0.0254, "ft": 0.3048, "yd": 0.9144}
_METRES["mi"] = 1609.344
_KINDS = ("an angle or a ratio", "a length", "an area", "a volume")


def units_in(text: str, names: Names) -> set[str]:
    return {unit_symbol(word) for word in _STATED.findall(text) if word not in names.scene.variables}


def note_misfit(claims: list[Claim], clause: str, names: Names) -> None:
    """For a result such as "Area = 44 cm"."""
    unit, said = _OF_THE_RESULT.search(clause), claims[0].readings[0][0]
    if not unit or unit[2] in names.scene.variables or not isinstance(said, Comparison):
        return
    power = f"{unit[1] or ''}{unit[3] or ''}"
    written = 3 if re.search("cubic|[³3]", power) else 2 if power else 1
    if (needed := _dimension(said.left)) in (0, 1, 2) and needed != written and len(claims[0].readings) == 1:
        names.blemish = f"its unit is that of {_KINDS[written]}, not of {_KINDS[needed or 0]}"


def in_other_units(claims: Iterable[Claim], working: str, names: Names) -> Iterator[tuple[str, dict[Expr, Expr]]]:
    """Each unit that the working uses and the problem doesn't, with the claims' measures in that unit."""
    stated = units_in(names.problem_text, names)
    measures = measures_in(*(each for claim in claims for reading in claim.readings for each in reading))
    for unit in sorted(units_in(working, names) - stated) if len(stated) == 1 else ():
        scale = Fraction(_METRES[min(stated)] / _METRES[unit])
        yield unit, {each: Op("mul", (each, Num(scale ** (_dimension(each) or 0)))) for each in measures}


def _dimension(expr: Expr) -> int | None:
    if isinstance(expr, Measure):
        return 0 if expr.kind.startswith(("Measure", "Ratio")) else 2 if expr.kind.startswith("Area") else 1
    return _dimension(expr.args[0]) if isinstance(expr, Op) and expr.name in ("add", "sub") else None
