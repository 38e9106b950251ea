"""The table of units, from units.yaml, and the factors between them."""

from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from prooftrail.adapters.prepared import read_yaml


class Unit(NamedTuple):
    name: str
    quantity: str
    scale: str
    size: Fraction


_TABLE = read_yaml(Path(__file__).with_name("units.yaml"), as_text=True)
BY_NAME = {
    name: Unit(name, scale.split()[-1], scale, Fraction(size))
    for scale, sizes in _TABLE["scales"].items()
    for name, size in sizes.items()
}
ACROSS_SCALES = [(BY_NAME[large], BY_NAME[small], Fraction(n)) for large, small, n in _TABLE["across_scales"]]


def usual_factors(unit: Unit) -> set[Fraction]:
    """Those above 1 that lead to another unit of its scale. A length may stand for an area or a volume."""
    sizes = {other.size / unit.size for other in BY_NAME.values() if other.scale == unit.scale} - {Fraction(1)}
    powers = (1, 2, 3) if unit.quantity == "length" else (1,)
    customary = map(Fraction, _TABLE["customary_factors"].get(unit.name, ()))
    return {max(size, 1 / size) ** power for size in sizes for power in powers}.union(customary)


def millimetres(length: Unit) -> Fraction:
    inch, metric, factor = next(row for row in ACROSS_SCALES if row[0].name == "inch")
    return length.size * (factor * metric.size / inch.size if length.scale == inch.scale else 1)
