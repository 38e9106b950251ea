"""Random figures that meet a form's premises, found many at a time by damped least squares."""

import zlib
from itertools import combinations

import numpy as np

from prooftrail.adapters.geometry.figures import definitions
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.predicates import MEASURES, RELATIONS
from prooftrail.adapters.geometry.problem.propositions import Relation, measures_in
from prooftrail.adapters.maths.expressions import Comparison, Measure, Num, replace

STARTS = 64
STEPS = 30
NUDGE = 1e-7

FUNCTIONS = {
    "add": lambda *terms: sum(terms),
    "mul": lambda *factors: np.prod(np.broadcast_arrays(*factors), axis=0),
    "sub": np.subtract,
    "div": np.divide,
    "pow": np.power,
    "pi": lambda: np.pi,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "sin": lambda degrees: np.sin(np.radians(degrees)),
}


def point_groups(item):
    """Each argument of a relation or a measure, without its circle."""
    name, points = item
    predicate = MEASURES.get(name) or RELATIONS[name]
    for number, pattern in enumerate(predicate.groups, 1):
        size = len(points) if number == len(predicate.groups) else len(pattern)
        group, points = points[:size], points[size:]
        yield group[1:] if pattern[0] in predicate.circles else group


def is_degenerate(statement):
    """Whether it speaks of a segment AA or an angle ABA, which the matcher drops."""
    items = measures_in(statement) or [statement]
    return any(len(set(group)) < len(group) for item in items for group in point_groups(item))


def renamed(statement, table):
    if isinstance(statement, Relation):
        return Relation(statement.predicate, statement.points.translate(table))

    def change(leaf):
        return Measure(leaf.kind, leaf.points.translate(table)) if isinstance(leaf, Measure) else leaf

    return Comparison(replace(statement.left, change), statement.sign, replace(statement.right, change))


class Batch:
    """Many placings of the same letters, as arrays."""

    def __init__(self, at, radii):
        self.at, self.radii = at, radii

    def vector(self, ends):
        return self.at[ends[1]] - self.at[ends[0]]

    def value(self, expr):
        if isinstance(expr, Num):
            return float(expr.value)
        if not isinstance(expr, Measure):
            return FUNCTIONS[expr.name](*map(self.value, expr.args))
        kind, points = expr
        if kind == definitions.LENGTH:
            return np.abs(self.vector(points))
        if kind == definitions.ANGLE:
            return np.angle(self.vector(points[1::-1]) * self.vector(points[1:]).conj(), deg=True) % 360
        return self.radii[points] if kind == definitions.RADIUS else self.value(definitions.formula(expr))

    def misses(self, condition):
        """How far each placing is from the condition. What is left out here is checked on the finished figure."""
        if isinstance(condition, Comparison) and condition.sign == "=":
            left, right = self.value(condition.left), self.value(condition.right)
            yield 2 * (left - right) / (np.abs(left) + np.abs(right))
        elif isinstance(condition, definitions.Turn):
            total = sum(weight * np.angle(self.vector(ends), deg=True) for weight, ends in condition.segments)
            half = condition.period / 2
            yield np.radians((total - condition.degrees + half) % condition.period - half)
        elif isinstance(condition, definitions.Coincide):
            yield from (self.vector(condition.points).real, self.vector(condition.points).imag)
        elif isinstance(condition, definitions.Ring):
            first = condition.points[0]
            spokes = [self.vector(first + corner) for corner in condition.points[1:]]
            area = sum((spokes[at - 1].conj() * spokes[at]).imag for at in range(1, len(spokes)))
            yield np.minimum(area - 0.1, 0)


class Sampler:
    def __init__(self, form):
        self.form = form
        self.random = np.random.default_rng(zlib.crc32(form.name.encode()))
        relations = [premise for premise in form.premises if isinstance(premise, Relation)]
        points = {letter for relation in relations for group in point_groups(relation) for letter in group}
        self.circles = [letter for letter in form.letters if letter not in points]
        self.points = [letter for letter in form.letters if letter in points]
        self.conditions = list(
            dict.fromkeys(c for p in form.premises for c in (p in relations and definitions.conditions(p)) or [p])
        )
        self.pairs = [
            pair
            for letters in (self.points, self.circles)
            for pair in combinations(letters, 2)
            if self._allows(str.maketrans(*pair))
        ]

    def _allows(self, table):
        return not any(is_degenerate(renamed(premise, table)) for premise in self.form.premises)

    def _coincidence(self, number):
        """A renaming that merges letters: each allowed pair in turn, with up to two more at random."""
        names = self.form.letters
        extra = self.random.integers(len(self.pairs), size=self.random.integers(3))
        for choice in (number % len(self.pairs), *extra):
            first, second = (names[self.form.letters.index(letter)] for letter in self.pairs[choice])
            if self._allows(str.maketrans(self.form.letters, merged := names.replace(first, second))):
                names = merged
        return str.maketrans(self.form.letters, names)

    def figures(self, coinciding):
        """Pairs of a renaming of the letters and a figure where the renamed premises hold."""
        if coinciding and not self.pairs:
            return
        tables = [self._coincidence(number) if coinciding else {} for number in range(STARTS)]
        letters = self.points + self.circles
        # Columns: x and y of each letter, then each circle's radius. A merged letter reads its partner's.
        slots = np.array([[letters.index(letter.translate(table)) for letter in letters] for table in tables])
        count = len(letters)
        columns = np.hstack([slots, slots + count, slots[:, len(self.points) :] + 2 * count - len(self.points)])
        start = self.random.normal(size=columns.shape)
        start[:, 2 * count :] = 1.5
        if any(p[0] == "Polygon" and len(p.points) > 8 for p in self.form.premises):
            # So many random points seldom make a polygon, unless they are taken in order round a centre.
            places = start[:, :count] + 1j * start[:, count : 2 * count]
            places = np.take_along_axis(places, np.argsort(np.angle(places)), axis=1)
            start[:, : 2 * count] = np.hstack([places.real, places.imag])
        with np.errstate(all="ignore"):
            solved = self._solve(start, columns)
        for number, row in solved:
            if figure := self._figure(row[columns[number]], tables[number]):
                yield tables[number], figure

    def _misses(self, rows):
        count = len(self.points) + len(self.circles)
        columns = np.moveaxis(rows, -1, 0)
        names = self.points + [definitions.centre(circle) for circle in self.circles]
        at = dict(zip(names, columns[:count] + 1j * columns[count : 2 * count], strict=True))
        batch = Batch(at, dict(zip(self.circles, columns[2 * count :], strict=True)))
        misses = [miss for condition in self.conditions for miss in batch.misses(condition)]
        return np.nan_to_num(np.stack([np.zeros(rows.shape[:-1]), *misses], axis=-1), nan=1, posinf=1, neginf=1)

    def _solve(self, rows, columns):
        nudges = np.vstack([np.zeros(rows.shape[1]), NUDGE * np.eye(rows.shape[1])])
        numbers, solved = np.arange(len(rows)), []
        for _ in range(STEPS):
            misses = self._misses(np.take_along_axis(rows[:, None] + nudges, columns[numbers, None], axis=2))
            miss, slopes = misses[:, 0], (misses[:, 1:] - misses[:, :1]) / NUDGE
            error = np.square(miss).sum(axis=1)
            done = error < 1e-22
            solved += zip(numbers[done], rows[done], strict=True)
            normal = slopes @ slopes.transpose(0, 2, 1)
            damping = 0.03 * error[:, None, None] + 1e-14 * (1 + normal.max(axis=(1, 2), keepdims=True))
            rows = (rows - np.linalg.solve(normal + damping * np.eye(rows.shape[1]), slopes @ miss[..., None])[..., 0])[
                ~done
            ]
            if not len(numbers := numbers[~done]):
                break
        return solved

    def _figure(self, row, table):
        letters = [letter.translate(table) for letter in self.points + self.circles]
        count, row = len(letters), row.tolist()
        places = list(zip(letters, row[:count], row[count : 2 * count], strict=True))
        points = {letter: (x, y) for letter, x, y in places[: len(self.points)]}
        radii = row[2 * count :]
        circles = {letter: (x, y, r) for (letter, x, y), r in zip(places[len(self.points) :], radii, strict=True)}
        figure = Figure(points, circles)
        if any(abs(figure.at[a] - figure.at[b]) < 0.01 * figure.size for a, b in combinations(points, 2)):
            return None
        premises = [renamed(premise, table) for premise in self.form.premises]
        # No construction has an angle whose two arms are one ray.
        angles = [Measure(definitions.ANGLE, p.points) for p in premises if p[0] == "Angle"]
        return figure if all(map(figure.holds, premises)) and all(map(figure.value, angles)) else None
