"""Angles that a paper numbers and its problem doesn't, such as Â₁ and ∠2, which stood in a sketch that we don't have.

Nearly any line is true under some numbering, so truth alone never chooses one. A line is read where it holds under
every numbering that the earlier lines leave, or where its reason says which angles it means.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from itertools import combinations, pairwise
from math import isclose, prod
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.propositions import variables_in
from prooftrail.adapters.geometry.reading import descriptions
from prooftrail.adapters.geometry.reading.clause_binding import bind
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure
from prooftrail.adapters.geometry.reading.guesses import nearly_holds
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.sentences import Reading
from prooftrail.adapters.language.statements import Assert
from prooftrail.adapters.maths.expressions import Measure

_MAX_NUMBERINGS = 20_000
"""Tried for one paper. Past that, its numbered angles are left unread."""

Angles: TypeAlias = Mapping[str, Measure]


class Numbering(NamedTuple):
    angles: Angles
    rests_on_reason: bool = False
    """The line is false under another numbering, so it stands only if its reason gives it."""


def numberings(lines: Sequence[tuple[Reading | None, FigureNames]]) -> dict[int, Numbering]:
    """For each step whose numbered angles can be read. They all share one numbering."""
    uses = {n: use for n, line in enumerate(lines, 1) if line[0] and (use := _Use(line[0], line[1])).labels}
    left: list[Angles] = [{}]
    read: dict[int, bool] = {}
    allowance = _MAX_NUMBERINGS
    for n, use in uses.items():
        allowance -= len(left) * use.ways_beyond(left[0])
        if allowance < 0:
            return {}
        possible = [each for known in left for each in use.extended(known)]
        truths = [use.holds(each) for each in possible]
        if set(truths) <= {None}:
            continue
        best = max(map(use.fit, possible))
        meant = [each for each, holds in zip(possible, truths, strict=True) if holds and use.fit(each) == best]
        if not meant:
            # This line or an earlier one is wrong, and we can't tell which.
            return {}
        if all(truths) or use.has_reason:
            left, read[n] = meant, not all(truths)
    # With no vertex in their names, even a reason seldom tells one pair of angles from another.
    if any(not uses[n].is_placed and len({frozenset(uses[n].own(each)) for each in left}) > 1 for n in read):
        return {}
    return {n: Numbering(left[0], rests_on_reason) for n, rests_on_reason in read.items()}


class _Use:
    """A line, with the numbered angles in it."""

    def __init__(self, reading: Reading, names: FigureNames) -> None:
        self._reading, self._names = reading, names
        self._claims = [each for each in reading.statements if isinstance(each, Assert)]
        said = (b.value for each in self._claims for a, b in pairwise(each.tokens) if a.kind == "∠")
        self.labels = [label for label in dict.fromkeys(said) if names.is_numbered(label)]
        self.is_placed = not any(label.isdecimal() for label in self.labels)
        self.has_reason = bool(reading.reason) or any(each.is_ground for each in self._claims)
        self._options = {label: _angles_for(label, names) for label in self.labels}
        self._holds: dict[tuple[Measure, ...], bool | None] = {}
        self._fit: dict[tuple[Measure, ...], int] = {}

    def own(self, angles: Angles) -> tuple[Measure, ...]:
        return tuple(angles[label] for label in self.labels)

    def ways_beyond(self, known: Angles) -> int:
        """At most how many numberings each earlier one grows into."""
        return prod(max(1, len(self._options[label])) for label in self.labels if label not in known)

    def extended(self, known: Angles) -> Iterator[Angles]:
        """No angle has two numbers."""
        if (label := next((each for each in self.labels if each not in known), None)) is None:
            yield known
            return
        for angle in self._options[label]:
            if angle not in known.values():
                yield from self.extended({**known, label: angle})

    def holds(self, angles: Angles) -> bool | None:
        """None where the figures can't tell."""
        if (own := self.own(angles)) not in self._holds:
            self._holds[own] = self._holds_of(own)
        return self._holds[own]

    def fit(self, angles: Angles) -> int:
        """How well the angles suit the lines and the kind of pair that the reason names, whatever their sizes."""
        if (own := self.own(angles)) not in self._fit:
            self._fit[own] = self._fit_of(own)
        return self._fit[own]

    def _holds_of(self, own: tuple[Measure, ...]) -> bool | None:
        names = copy(self._names)
        names.numbered = dict(zip(self.labels, own, strict=True))
        try:
            claims = [claim for each in self._claims for claim in bind(each.claim, names, lambda _: None)]
        except NotationError:
            return None
        figures, said = names.scene.figures(), [each for claim in claims for each in claim.readings[0]]
        if not figures or not set(variables_in(*said)) <= names.scene.variables:
            return None
        return all(
            any(all(nearly_holds(each, figure) for each in reading) for reading in claim.readings)
            for claim in claims
            for figure in figures
        )

    def _fit_of(self, own: tuple[Measure, ...]) -> int:
        names, stated = self._names, [t for each in self._claims if not each.is_ground for t in each.tokens]
        cited = [token for token in self._reading.tokens if token not in stated]
        shapes = [packed(token.value) for token in cited if token.kind == "NAME" and token.value[1:]]
        lines = [
            names.run(a + b)
            for name in shapes
            for a, b in combinations(set(name) & names.construction.facts["Point"], 2)
        ]
        fit = sum(any(set(arm) <= set(line) for line in lines) for each in own for arm in pairwise(each.points))
        for kind in (token.value for token in cited if token.kind == "PAIR" and len(own) == 2):
            with suppress(NotInFigure):
                descriptions.placed(names, own[0].points, own[1].points, kind)
                fit += 2 * len(own)
        return fit


def _angles_for(label: str, names: FigureNames) -> list[Measure]:
    """Those that no line divides. A number goes on a reflex angle only at the centre of a circle."""
    figure, construction = names.scene.figure, names.construction
    centres = {names.scene.centre(circle) for circle in construction.circles}
    found = []
    for vertex in construction.points if label.isdecimal() else label[0]:
        rays = sorted({construction.ray(vertex, end) for end in construction.points if names.has("Line", vertex + end)})
        for ray in rays if rays[1:] else ():
            angles = [Measure("MeasureOfAngle", ray + vertex + other) for other in rays if other != ray]
            size, angle = min(((figure and figure.value(each)) or 360.0, each) for each in angles)
            found += [angle] * (not isclose(size, 180, abs_tol=1e-4) and (size < 180 or vertex in centres))
    return found
