"""Names that a student leaves to the context, and the test that keeps a wrong guess from becoming an accusation."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import isclose

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.propositions import Statement, variables_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure, measures_of
from prooftrail.adapters.geometry.reading.step_claims import Line
from prooftrail.adapters.maths import expressions
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num, Var, leaves

_MAX_TRIANGLES = 40
_WHICH_SIZE = ("it doesn't say which area", "it doesn't say which perimeter")
_SHAPES = {3: "Triangle", 4: "Quadrilateral"}
_ROUGH_PI = Num(Fraction(22, 7))


def with_letter_as_sought(line: Line, names: FigureNames) -> Line:
    """A letter that nothing has introduced, in an equation of numbers, is guessed to be what the problem asks for."""
    sought = None if names.scene.goal.also else names.scene.goal.find
    letters = set(variables_in(*(each for claim in line.claims for each in claim.readings[0]))) - names.introduced
    if sought is None or names.scene.variables or len(letters) != 1 or any(c.naming for c in line.claims):
        return line
    x = Var(letters.pop())

    def spelt_out(statement: Statement) -> Statement:
        if not isinstance(statement, Comparison):
            return statement
        left, right = (expressions.replace(side, lambda leaf: sought if leaf == x else leaf) for side in statement[::2])
        return Comparison(left, statement.sign, right)

    with_x = [each for claim in line.claims for each in claim.readings[0] if spelt_out(each) != each]
    if not with_x or any(measures_of(with_x)):
        return line
    names.doubt = f"nothing says what {x.name} stands for"
    claims = (replace(c, readings=tuple(tuple(map(spelt_out, each)) for each in c.readings)) for c in line.claims)
    return replace(line, claims=tuple(claims))


def is_the_size_sought(line: Line, names: FigureNames) -> bool:
    """A closing "Area = …" is the answer, unless some other shape of the figure may have that size."""
    scene, said = names.scene, line.claims[0].readings[0][0] if line.claims else None
    if not (names.doubt in _WHICH_SIZE and scene.figure and isinstance(said, Comparison)) or scene.construction.circles:
        return False
    if not isinstance(said.left, Measure) or said.left not in scene.goal.sought or len(list(measures_of([said]))) > 1:
        return False
    size, shapes = said.left.kind.partition("Of")[0], scene.construction.facts["Polygon"]
    sizes = [Measure(f"{size}Of{_SHAPES[len(each)]}", each) for each in shapes if len(each) in _SHAPES]
    return not any(nearly_holds(said._replace(left=each, sign="≈"), scene.figure) for each in sizes)


def check_guesses(line: Line, names: FigureNames) -> None:
    """A line that is false as we guessed it may be true as it was meant, so it is not read at all."""
    figure = names.scene.figure if names.doubt else None
    for claim in line.claims if names.doubt else ():
        if claim.continues and not any(measures_of(claim.readings[0])):
            continue
        if not figure or not any(all(nearly_holds(s, figure) for s in reading) for reading in claim.readings):
            raise NotInFigure(names.doubt)


def nearly_holds(statement: Statement, figure: Figure) -> bool:
    if figure.holds(statement):
        return True
    if not isinstance(statement, Comparison) or statement.sign not in "=≈":
        return False
    left, right = figure.value(statement.left), figure.value(statement.right)
    decimals = any(isinstance(leaf, Num) and leaf.places for side in statement[::2] for leaf in leaves(side))
    rounded = decimals or statement.sign == "≈" or any(_ROUGH_PI in leaves(side) for side in statement[::2])
    return rounded and left is not None and right is not None and isclose(left, right, rel_tol=0.02)


def scaled_sides(names: FigureNames) -> tuple[Measure, Measure]:
    """Matching sides, the longer first, where all the similar triangles of different sizes are in one ratio."""
    recent = [name for name in names.focus if len(name) == 3]
    for triangles in (names.triangles(), recent[-2:]):
        with suppress(NotInFigure):
            return _scaled_sides(names, triangles)
    return _scaled_sides(names, recent)


def _scaled_sides(names: FigureNames, triangles: list[str]) -> tuple[Measure, Measure]:
    figures = names.scene.figures()
    found: list[tuple[float, Measure, Measure]] = []
    if figures and len(triangles) <= _MAX_TRIANGLES:
        sides = [_by_length(triangle, figures[0]) for triangle in triangles]
        for pair in combinations(sides, 2):
            small, large = sorted(pair, key=lambda each: figures[0].value(each[0]) or 0)
            ratios = [[_ratio(a, b, figure) for a, b in zip(large, small, strict=True)] for figure in figures]
            if ratios[0][0] > 1.0001 and all(isclose(min(each), max(each), rel_tol=1e-6) for each in ratios):
                found.append((ratios[0][0], large[0], small[0]))
    if not found or not isclose(min(found)[0], max(found)[0], rel_tol=1e-6):
        raise NotInFigure("it doesn't say which triangles the scale factor compares")
    return found[0][1:]


def _by_length(triangle: str, figure: Figure) -> list[Measure]:
    sides = [Measure("LengthOfLine", a + b) for a, b in combinations(triangle, 2)]
    return sorted(sides, key=lambda side: figure.value(side) or 0)


def _ratio(one: Measure, other: Measure, figure: Figure) -> float:
    return (figure.value(one) or 0) / (figure.value(other) or 1)
