"""Looks for the segments and points to add to a figure in which the search is stuck."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.auxiliary import constructions
from prooftrail.adapters.geometry.deduction.joining import missing_segments, undrawn_segments
from prooftrail.adapters.geometry.deduction.plans import stated
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import listed
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.lettering import shown
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.geometry.reading import read_steps, scene_of
from prooftrail.domain.solution.submission import Step

_HINT_WORK = WORK
_ADVICE: WeakKeyDictionary[Scene, tuple[tuple[str, ...], tuple[str, ...]]] = WeakKeyDictionary()
_MOST_POINTS = 14
_LONGER = 1.3
"""How much a derivation may grow for a plainer figure. It has yet to be trimmed, so its size says little."""
_WORK_PER_TRIPLE = 25
"""What it costs to set out a figure with every segment drawn, for each ordered triple of its points."""


class Drawing(NamedTuple):
    """A figure in which the goal was derived, and how it comes from the problem's own."""

    bench: Workbench
    found: list[Fact]
    constructions: tuple[str, ...] = ()
    segments: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        """How many uses of theorems, routine ones too, the derivation has."""
        return len({fact.application for fact in proof_of(self.found)})

    @property
    def steps(self) -> list[str]:
        return [*self.constructions, *([shown(f"Join {listed(self.segments)}")] if self.segments else [])]


class AuxiliarySearch:
    def __init__(self, bench: Workbench, work: int) -> None:
        """`work` bounds all its attempts together."""
        self._bench, self._left = bench, work

    def by_joining(self) -> Drawing | None:
        drawing = self._attempt((), rank=3) if undrawn_segments(self._bench.scene) else None
        return drawing and self._with_fewer_segments(drawing)

    def by_adding_points(self) -> Drawing | None:
        if not self._bench.scene.figure or self._bench.lacks_a_given:
            return None
        for steps in constructions(self._bench.scene):
            if self._left <= 0:
                break
            if drawing := self._attempt(steps):
                fewer = (self._attempt((step,)) for step in steps if steps[1:])
                return self._with_fewer_segments(next(filter(None, fewer), drawing))
        return None

    def _scene_after(self, steps: Sequence[str]) -> Scene | None:
        """They are read as a student's are, so that the grader draws the same figure."""
        scene = self._bench.scene
        lines = read_steps([Step(text=shown(text)) for text in steps], scene, "")
        return scene_of(lines, scene) if all(line.drawn for line in lines) else None

    def _attempt(self, steps: tuple[str, ...], rank: int = 2) -> Drawing | None:
        scene = self._scene_after(steps)
        if not scene or (size := len(scene.construction.points)) > _MOST_POINTS:
            return None
        self._left -= _WORK_PER_TRIPLE * size**3
        if self._left <= 0:
            return None
        try:
            bench = self._bench.extended(scene) if steps else self._bench
        except BadProblem:
            return None
        return self._derive(bench, steps, undrawn_segments(scene), rank)

    def _derive(self, bench: Workbench, steps: tuple[str, ...], segments: tuple[str, ...], rank: int) -> Drawing | None:
        joined, found = bench.joined(segments), None
        start = joined.start()
        start.system.budget = budget = Budget(allowed := min(WORK, self._left))
        with suppress(Exhausted):
            rules = [rule for rule in joined.prover.theorems if rule.theorem.rank <= rank]
            found = joined.prover.pursue(start, rules, joined.goal())
        self._left -= allowed - budget.left
        return Drawing(joined, found, steps, segments) if found else None

    def _with_fewer_segments(self, drawing: Drawing) -> Drawing:
        """Only those that its derivation speaks of, and then without each that it can do as well without."""
        scene = drawing.bench.scene
        bench = self._bench.extended(scene) if drawing.constructions else self._bench
        while len(used := missing_segments(_premises(drawing), scene, most=None)) < len(drawing.segments):
            if not (smaller := self._derive(bench, drawing.constructions, used, rank=3)):
                break
            drawing = smaller
        floor = max(0, self._left - WORK)
        for ends in drawing.segments:
            if self._left > floor:
                rest = tuple(each for each in drawing.segments if each != ends)
                smaller = self._derive(bench, drawing.constructions, rest, rank=2)
                drawing = smaller if smaller and smaller.size <= _LONGER * drawing.size else drawing
        return drawing


def hint_to_draw(bench: Workbench) -> str | None:
    """What to add to a figure in which no way to the goal was found. A class shares one short search."""
    scene = bench.scene
    if scene not in _ADVICE:
        search = AuxiliarySearch(bench, _HINT_WORK)
        drawing = scene.figure and not bench.lacks_a_given and (search.by_joining() or search.by_adding_points())
        _ADVICE[scene] = (drawing.constructions, drawing.segments) if drawing else ((), ())
    steps, segments = _ADVICE[scene]
    if steps:
        return f"Next, draw a new point: {steps[0][0].lower()}{steps[0][1:]}."
    undrawn = [ends for ends in segments if ends not in bench.setting.entities["Line"]]
    return f"Next, draw {listed(undrawn)}." if undrawn else None


def _premises(drawing: Drawing) -> Iterator[Statement]:
    for fact in proof_of(drawing.found):
        if (use := fact.application) and (rule := drawing.bench.rules.get(use.theorem)):
            form = next(form for form in rule.theorem.forms if form.name == use.form)
            yield from (stated(premise, str.maketrans(use.letters, use.points)) for premise in form.premises)
