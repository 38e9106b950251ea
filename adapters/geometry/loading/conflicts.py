"""For a problem that has no figure: a smallest set of givens that conflict, and what one of them would have to be."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.propositions import Statement, leaves_in
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Op

_MOST_GIVENS = 16
"""Each costs a search that fails, which is the slowest kind."""


def conflict_in(scene: Scene, suspects: Sequence[Statement] = ()) -> str:
    """Empty if no given can be blamed. `suspects` are those from which a contradiction was derived."""
    core = list(suspects if suspects and not scene.changed(suspects).figure else scene.givens)
    with_only = cache(scene.changed)
    if len(core) > _MOST_GIVENS:
        return "; ".join(write(given, scene) for given in suspects)
    for given in list(core):
        if not with_only(tuple(other for other in core if other != given)).figure:
            core.remove(given)
    if not core:
        return ""
    rests = {g: with_only(tuple(other for other in core if other != g)) for g in core}
    remedy = min(_remedies(rests, scene), key=lambda each: each[0], default=(0, ""))[1]
    return "; ".join(write(given, scene) for given in core) + remedy


def _remedies(rests: dict[Statement, Scene], scene: Scene) -> Iterator[tuple[int, str]]:
    """Each with its rank. The last given comes first, as the likeliest slip."""
    for given, rest in reversed(rests.items()):
        others = "the others" if len(rests) > 1 else "the figure"
        if not isinstance(given, Comparison):
            yield 3, f". With {others}, it can't be that {write(given, scene)}"
            continue
        subject = given.right if _is_number(given.left) else given.left
        values = [value for figure in rest.figures() if (value := figure.value(subject)) is not None]
        if values and max(values) - min(values) <= 1e-4 * abs(values[0]):
            rank = int(not any(map(_is_number, given[::2])))
            yield rank, f". With {others}, it would have to be {_written(subject, values[0], scene)}"
        elif values:
            yield 2, f". With {others}, it could be {_written(subject, values[0], scene)}, for example"


def _is_number(expr: Expr) -> bool:
    return all(isinstance(leaf, Num) for leaf in leaves_in(expr))


def _written(subject: Expr, value: float, scene: Scene) -> str:
    short = Fraction(round(abs(value) * 100), 100)
    number = Num(short, next(places for places in range(3) if not short * 10**places % 1) or None)
    is_exact = abs(abs(value) - short) < 1e-6
    return write(Comparison(subject, "=" if is_exact else "≈", Op("neg", (number,)) if value < 0 else number), scene)
