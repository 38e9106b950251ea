"""Pairs of angles that are named for where they lie, whatever their sizes."""

from prooftrail.adapters.geometry.reading.names import Names, NotInFigure


def check_pair(names: Names, one: str, other: str, said: str) -> None:
    """Raises `NotInFigure` unless the angles lie as the words say."""
    kind = _kind(names, names.angle(one).points, names.angle(other).points)
    if said != kind and (said, kind) != ("alternate", "alternate exterior"):
        raise NotInFigure(f'the figure doesn\'t show ∠{one} and ∠{other} as "{said}"')


def _kind(names: Names, one: str, other: str) -> str | None:
    if one[1] == other[1]:
        opposite = sum(names.between(p, one[1], q) for p in one[::2] for q in other[::2])
        rays = {names.construction.ray(one[1], point) for point in one[::2] + other[::2]}
        return {(2, 4): "vertical", (1, 3): "linear"}.get((opposite, len(rays)))
    on_a_circle = any(set(one + other) <= set(points) for points in names.construction.circles.values())
    if on_a_circle and one[::2] == other[::2]:
        return "same segment"
    first, second = _on_transversal(names, one, other[1]), _on_transversal(names, other, one[1])
    if first is None or second is None:
        return None
    # Seen from opposite ends of the transversal, the same hand is the other side.
    inside, across = first[0] + second[0], first[1] == second[1]
    kinds = {(2, True): "alternate", (0, True): "alternate exterior", (1, False): "corresponding"}
    return (kinds | {(2, False): "co-interior"}).get((inside, across))


def _on_transversal(names: Names, angle: str, far: str) -> tuple[bool, bool] | None:
    """Whether one arm runs towards `far`, not away from it, and on which hand the other arm lies."""
    vertex, run = angle[1], names.run(angle[1] + far)
    along = [point for point in angle[::2] if point in run]
    if len(along) != 1:
        return None
    inward = not names.between(along[0], vertex, far)
    return inward, inward == (along[0] == angle[0])
