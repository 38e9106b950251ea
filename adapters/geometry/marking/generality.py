"""Whether a choice, such as "let AB = 1" or "say AB ≤ AC", loses no generality."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations

from prooftrail.adapters.geometry.figures import loci
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure, Op
from prooftrail.adapters.maths.polynomials import unknowns_of

_MOST_PERMUTED = 8


def is_a_scale(assumed: Sequence[Statement], bench: Workbench) -> bool:
    """It gives one size a value, where enlarging the figure changes neither the givens nor the goal."""
    said = assumed[0]
    if assumed[1:] or not isinstance(said, Comparison) or said.sign != "=" or not rounding.subject_and_number(said):
        return False
    terms = [monomial for monomial in bench.setting.unknowns.equation(said) if monomial]
    sizes = {sum(map(bench.dimension, monomial)) for monomial in terms}
    is_one_size = (
        len(sizes) == 1 and 0 not in sizes and (len(unknowns_of(dict.fromkeys(terms, 1))) == 1 or not _subtracts(said))
    )
    return is_one_size and bench.scale_is_free and not bench.lacks_a_given


def _subtracts(said: Comparison) -> bool:
    """AB − AC = 1 also says which is longer."""
    return any(isinstance(side, Op) and side.name == "sub" for side in said[::2])


def is_by_symmetry(assumed: Sequence[Statement], scene: Scene) -> bool:
    """It puts sizes in order, and renaming the points brings any figure into that order, and keeps the problem."""
    orderings = [each for each in assumed if isinstance(each, Comparison) and each.sign in "≤≥"]
    if len(orderings) < len(assumed) or len(scene.construction.points) > _MOST_PERMUTED:
        return False
    tables = list(_symmetries(scene))
    turned = {table_index: [_key(each, table) for each in orderings] for table_index, table in enumerate(tables)}
    # Each ordering must be reversed by some symmetry, which chance in a few figures can't bring about.
    reversals = [_key(Comparison(each.right, each.sign, each.left), {}) for each in orderings]
    is_reversible = all(any(keys[n] == key for keys in turned.values()) for n, key in enumerate(reversals))
    return is_reversible and all(
        any(
            all(other.holds(loci.unoriented(each, other)) for each in orderings)
            for other in (_renamed(figure, t) for t in tables)
        )
        for figure in scene.figures()
    )


def _symmetries(scene: Scene) -> Iterator[dict[int, int]]:
    drawn, goal = scene.construction, scene.goal
    lines = {min(run, run[::-1]) for run in drawn.lines}
    asked = [*goal.prove, *([goal.find] if goal.find is not None else [])]
    for order in permutations(drawn.points):
        table = str.maketrans(drawn.points, "".join(order))
        if all(min(run := line.translate(table), run[::-1]) in lines for line in lines):
            keeps_the_goal = {_key(each, table) for each in asked} == {_key(each, {}) for each in asked}
            if keeps_the_goal and all(_is_valid(_renamed(figure, table), scene) for figure in scene.figures()):
                yield table


def _key(said: Statement | Expr, table: dict[int, int]) -> Hashable:
    """The same for what differs only in orientation, or in the order of a sum."""
    if isinstance(said, Comparison):
        sides = _key(said.left, table), _key(said.right, table)
        return (said.sign, frozenset(sides)) if said.sign in "=≠" else (said.sign, *sides)
    if isinstance(said, Measure | Relation):
        points = said.points.translate(table)
        is_a_whole = said[0].startswith(("Area", "Perimeter")) and len(points) == 3
        return said[0], "".join(sorted(points)) if is_a_whole else min(points, points[::-1])
    if isinstance(said, Op):
        args = [_key(arg, table) for arg in said.args]
        return said.name, tuple(sorted(args, key=repr) if said.name in ("add", "mul") else args)
    return said


def _renamed(figure: Figure, table: dict[int, int]) -> Figure:
    points = {point: figure.points[point.translate(table)] for point in figure.points}
    return Figure(points, figure.circles, figure.variables)


def _is_valid(figure: Figure, scene: Scene) -> bool:
    """It, or its mirror image, meets the givens."""
    mirrored = Figure(
        {point: (-x, y) for point, (x, y) in figure.points.items()},
        {circle: (-x, y, r) for circle, (x, y, r) in figure.circles.items()},
        figure.variables,
    )
    rims = [Relation("Cocircular", circle + point) for circle, on in scene.construction.circles.items() for point in on]
    return not scene.choices and any(all(map(each.holds, (*scene.givens, *rims))) for each in (figure, mirrored))
