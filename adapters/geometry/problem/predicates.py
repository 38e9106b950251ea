"""The vocabulary of predicates.yaml: what each relation and measure takes, needs and implies."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from prooftrail.adapters.geometry.problem.propositions import NOT, Relation, Statement, measures_in
from prooftrail.adapters.maths.expressions import Expr, Measure
from prooftrail.adapters.prepared import read_yaml


class Predicate(NamedTuple):
    """A relation or a measure. Every field speaks of the letters in `groups`."""

    groups: tuple[str, ...]
    """The arguments, such as `("M", "AB")`. A letter that occurs twice must name the same point twice."""
    needs: tuple[Relation, ...] = ()
    """What the construction must hold."""
    same: tuple[str, ...] = ()
    """Every other order of the joined letters that means the same."""
    implies: tuple[str, ...] = ()
    """What the definition gives, in CDL."""
    meaning: str = ""
    circles: str = ""
    """The letters that name circles."""
    open_ended: bool = False
    """The last group may go on for more letters, as in `Polygon(ABCDE)`."""
    on_request: bool = False
    """Theorems speak of the measure only in a problem that does."""

    @property
    def letters(self) -> str:
        return "".join(self.groups)

    def orders(self, points: str) -> list[str]:
        """Every order of these points that means the same, their own first."""
        letters = "".join(self.groups)
        if len(points) != len(letters):
            # A polygon may start from any corner.
            return [points[at:] + points[:at] for at in range(len(points) if self.open_ended and self.same else 1)]
        return [points, *["".join(pick(points)) for pick in _picks(letters, self.same)]]

    def needs_of(self, points: str) -> list[Relation]:
        """What the construction must hold for it to make sense of these points."""
        return list(_needs(self.needs, self.groups, points))


@cache
def _picks(letters: str, orders: tuple[str, ...]) -> list[Callable[[str], Iterable[str]]]:
    return [itemgetter(*map(letters.rindex, order)) for order in orders]


@lru_cache(maxsize=16384)
def _needs(needs: tuple[Relation, ...], groups: tuple[str, ...], points: str) -> tuple[Relation, ...]:
    letters = "".join(groups)
    renaming, more = str.maketrans(letters[: len(points)], points[: len(letters)]), points[len(letters) :]
    return tuple([Relation(predicate, named.translate(renaming) + more) for predicate, named in needs])


def _orders(letters: str, generators: list[str]) -> tuple[str, ...]:
    renamings = [str.maketrans(letters, order.replace(",", "")) for order in generators]
    orders = [letters]
    for order in orders:
        for renaming in renamings:
            if (renamed := order.translate(renaming)) not in orders:
                orders.append(renamed)
    return tuple(orders[1:])


def _split(text: str) -> tuple[str, tuple[str, ...]]:
    name, _, arguments = text.removesuffix(")").partition("(")
    return name, tuple(arguments.split(","))


def _predicates(entries: dict[str, dict[str, Any]]) -> dict[str, Predicate]:
    predicates = {}
    for heading, entry in entries.items():
        name, groups = _split(heading)
        predicates[name] = Predicate(
            groups=groups,
            needs=tuple(Relation(need, "".join(points)) for need, points in map(_split, entry.get("needs", ()))),
            same=_orders("".join(groups), entry.get("same", [])),
            implies=tuple(entry.get("implies", ())),
            meaning=entry["meaning"],
            circles=entry.get("circles", ""),
            open_ended=entry.get("open_ended", False),
            on_request=entry.get("on_request", False),
        )
    return predicates


class _Relations(dict[str, Predicate]):
    def __missing__(self, name: str) -> Predicate:
        """A negation takes the same points in the same orders. It implies nothing, and needs nothing in line."""
        if not name.startswith(NOT):
            raise KeyError(name)
        denied = self[name.removeprefix(NOT)]
        needs = tuple(need for need in denied.needs if need.predicate not in ("Collinear", "Cocircular"))
        return denied._replace(needs=needs, implies=())


_VOCABULARY = read_yaml(Path(__file__).with_name("predicates.yaml"))
RELATIONS: dict[str, Predicate] = _Relations(_predicates(_VOCABULARY["relations"]))
MEASURES: dict[str, Predicate] = _predicates(_VOCABULARY["measures"])


def needs_of(*items: Statement | Expr) -> Iterator[Relation]:
    """What the construction must hold for these to make sense."""
    for item in items:
        if isinstance(item, Relation):
            yield from RELATIONS[item.predicate].needs_of(item.points)
            continue
        for measure in measures_in(item):
            yield from MEASURES[measure.kind].needs_of(measure.points)


def area_of(polygon: str) -> Measure:
    return Measure({3: "AreaOfTriangle", 4: "AreaOfQuadrilateral"}.get(len(polygon), "AreaOfPolygon"), polygon)
