"""Whether a unit suits its quantity, and what a change of unit does to a figure's measures."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from prooftrail.adapters.geometry.problem.propositions import measures_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.language.formulas import WORDS
from prooftrail.adapters.language.geometry.clauses import Chain
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.units import UNITS
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Num, Op
from prooftrail.adapters.maths.units import millimetres

_KINDS = ("an angle or a ratio", "a length", "an area", "a volume")


def units_in(text: str, names: FigureNames) -> frozenset[str]:
    return _units_in(text) - names.scene.variables


@lru_cache(maxsize=16)
def _units_in(text: str) -> frozenset[str]:
    pairs = pairwise(WORDS.tag(lex(text)))
    found = (unit for number, unit in pairs if number.kind == "NUMBER" and unit.text != "in")
    return frozenset(unit.value for unit in found if unit.kind == "UNIT" or unit.value == "m") - {"unit"}


def note_wrong_unit(claim: Claim, chain: Chain, names: FigureNames) -> None:
    """For a result such as "Area = 44 cm"."""
    result, said = chain.tree.children[-1].children[0], claim.readings[0][0]
    if result.data != "with_unit" or not isinstance(said, Comparison) or claim.readings[1:]:
        return
    _, unit, power = result.children
    written = int(power.value) if power else 3 if "cubic" in unit.text else 1 + unit.text.lower().startswith("sq")
    needed = _dimension(said.left)
    if needed is not None and needed != written and unit.value not in (*names.scene.variables, "unit"):
        names.blemish = f"its unit is that of {_KINDS[written]}, not of {_KINDS[needed]}"


def in_other_units(claims: Iterable[Claim], working: str, names: FigureNames) -> Iterator[tuple[str, dict[Expr, Expr]]]:
    """Each unit that the working uses and the problem doesn't, with the claims' measures in that unit."""
    stated = units_in(names.problem_text, names)
    measures = measures_in(*(each for claim in claims for reading in claim.readings for each in reading))
    for unit in sorted(units_in(working, names) - stated) if len(stated) == 1 else ():
        scale = millimetres(UNITS[min(stated)]) / millimetres(UNITS[unit])
        yield unit, {each: Op("mul", (each, Num(scale ** (_dimension(each) or 0)))) for each in measures}


def _dimension(expr: Expr) -> int | None:
    if isinstance(expr, Measure):
        return 0 if expr.kind.startswith(("Measure", "Ratio")) else 2 if expr.kind.startswith("Area") else 1
    return _dimension(expr.args[0]) if isinstance(expr, Op) and expr.name in ("add", "sub") else None
