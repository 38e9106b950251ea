"""Textbooks add a rounded value that the other givens already fix. Taken as exact, it would contradict them."""

from collections.abc import Sequence

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.propositions import Statement, measures_in
from prooftrail.adapters.maths.expressions import Comparison, Num

_MOST_VALUES = 12
_MOST_SWAPS = 3
_ROUGHEST = 0.02
"""A whole number that is off by more than this share is a mistake, though it may be the nearest."""
_EXACT_ANGLES = (90, 180, 360)
_SPECIAL_ANGLES = (30, 45, 60, 120, 135, 150)


def without_rounded_givens(scene: Scene) -> Scene:
    """The scene as it is, unless it has no figure, and has one once some values are taken as rounded.

    The values join the other givens one at a time, the likeliest to be exact first.
    """
    values = sorted(filter(None, map(_as_value, scene.givens)), key=_roughness)[-_MOST_VALUES:]
    if not values or scene.figure:
        return scene
    rounded: list[Comparison] = []
    exact = _without(scene, values)
    for place, value in enumerate(values):
        if not exact.figure:
            return scene
        waiting = values[place + 1 :]
        if _rounds(value, exact):
            rounded.append(value)
        elif (more := _without(scene, [*rounded, *waiting]) if rounded or waiting else scene).figure:
            exact = more
        else:
            kept = [other for other in reversed(values[:place]) if other not in rounded][:_MOST_SWAPS]
            trials = ((other, _without(scene, [*rounded, *waiting, other])) for other in kept)
            if not (swap := next((pair for pair in trials if _rounds(*pair)), None)):
                return scene
            rounded, exact = [*rounded, swap[0]], swap[1]
    if not all(_rounds(value, exact) for value in rounded):
        return scene
    exact.rounded = tuple(rounded)
    exact.warnings += tuple(
        f"{write(value, scene)} is taken as rounded, since the other givens fix its exact value" for value in rounded
    )
    return exact


def _as_value(given: Statement) -> Comparison | None:
    if not isinstance(given, Comparison) or given.sign != "=":
        return None
    value = Comparison(given.right, "=", given.left) if isinstance(given.left, Num) else given
    if not isinstance(value.right, Num) or not (value.right.places or value.right.value.denominator == 1):
        return None
    return value if value.right.value and not (_is_an_angle(value) and value.right.value in _EXACT_ANGLES) else None


def _is_an_angle(value: Comparison) -> bool:
    return any(measure.kind.startswith("MeasureOf") for measure in measures_in(value))


def _roughness(value: Comparison) -> tuple[bool, int]:
    assert isinstance(value.right, Num)
    if value.right.places:
        return True, 0
    return False, (-1 if value.right.value in _SPECIAL_ANGLES else 1) * _is_an_angle(value)


def _without(scene: Scene, values: Sequence[Comparison]) -> Scene:
    return scene.changed([given for given in scene.givens if _as_value(given) not in values])


def _rounds(value: Comparison, others: Scene) -> bool:
    """Whether they fix its quantity, at a number that takes rounding to become this one."""
    number = value.right
    assert isinstance(number, Num)
    if not others.figure or not others.figure.holds(value._replace(sign="≈")) or others.figure.holds(value):
        return False
    actual = others.figure.value(value.left) or 0.0
    if any(abs((figure.value(value.left) or 0.0) - actual) > 1e-4 * abs(actual) for figure in others.figures()):
        return False
    is_endless = abs(actual * 100 - round(actual * 100)) > 1e-4
    return bool(number.places) or (is_endless and abs(actual - number.value) <= _ROUGHEST * abs(actual))
