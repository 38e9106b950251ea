"""The derivation of the goal that suits a paper best, and the claim that first makes each use of a theorem in it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.marking.derivations import (
    as_said,
    by_the_same_theorems,
    is_routine,
    leanest,
    needed,
    next_steps,
    shortest_whole_way,
    ways_to,
    whole_ways,
)
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.problem.propositions import is_inequality
from prooftrail.adapters.maths.polynomials import signature
from prooftrail.domain.solution.findings import Milestone

_MOST_ALIKE = 4
_AHEAD = 10**6
"""The number of a step that the student has yet to write."""
_LONGEST_DETOUR = 1
"""Almost any true fact is on some way to the goal, if that may be long enough."""


class Use(NamedTuple):
    """A line of a derivation, with the student's claim that needs it. What is still to do has none."""

    fact: Fact
    step: int | None = None
    by: Judgement | None = None

    @property
    def theorem(self) -> str | None:
        applied = self.fact.application
        return applied.theorem if applied and applied.theorem != DEFINITION else None

    @property
    def is_milestone(self) -> bool:
        return bool(self.fact.application and not self.fact.application.routine)

    @property
    def key(self) -> Hashable:
        return signature(self.fact.equation) if self.fact.equation else (self.fact.statement, self.fact.application)

    def as_milestone(self, setting: Setting) -> Milestone:
        if not self.fact.application:
            return Milestone(text="Algebra on the givens", step=self.step)
        text = write(statement_of(self.fact, setting), setting.scene)
        return Milestone(text=text, theorem=self.theorem, step=self.step)


def milestones_of(uses: Sequence[Use]) -> list[Use]:
    """A route with only routine facts has one of them for its method, lest an answer be the whole of it."""
    found: dict[Hashable, Use] = {}
    for use in sorted((use for use in uses if use.is_milestone), key=_place):
        found.setdefault(use.key, use)
    plain = sorted((use for use in uses if use.fact.by in ("theorem", "algebra")), key=lambda use: use.step or 0)
    best = max(plain, key=lambda use: (bool(use.step), bool(use.theorem and use.fact.equation)), default=None)
    return list(found.values()) or ([best] if best else [])


class Routes:
    def __init__(self, paper: Paper) -> None:
        self._bench = paper.bench
        self._sources: dict[Fact, Use] = {}
        for n, judgement in paper.claims():
            cited = reason.cited if (reason := paper.marked[n - 1].reason) else ()
            if judgement.leanest is None:
                judgement.leanest = {
                    said: proof if _is_scoped(proof) else leanest(self._bench, proof, cited)
                    for said, proof in judgement.kept.items()
                }
            self._sources |= {said: Use(proof, n, judgement) for said, proof in judgement.leanest.items()}
            # A theorem that is applied to wrong values is still rightly applied.
            for fact in proof_of(judgement.carried):
                if Use(fact).is_milestone and all(each in self._sources for each in _steps_in(fact)):
                    self._sources[as_said([fact], n, self._bench)[0]] = Use(fact, n, judgement)

    def under(self, facts: Iterable[Fact], step: int | None = None, by: Judgement | None = None) -> list[Use]:
        """Their whole proof, down through the student's steps to the givens."""
        uses: list[Use] = []
        pending, seen = [Use(fact, step, by) for fact in facts], set[Fact]()
        while pending:
            root = pending.pop()
            for fact in proof_of([root.fact]):
                uses.append(root._replace(fact=fact))
                if fact in self._sources and fact not in seen:
                    seen.add(fact)
                    source = self._sources[fact]
                    pending.append(source if self._is_work(source) else root._replace(fact=source.fact))
        return uses

    def _is_work(self, use: Use) -> bool:
        """To check AC > 4 we may find AC, which the student has not. A proof of an inequality has no such stage."""
        if not (use.by and use.by.is_inequality) or any(map(is_inequality, self._bench.scene.goal.prove)):
            return True
        return any(is_inequality(fact.statement) and Use(fact).is_milestone for fact in proof_of([use.fact]))

    def unfinished(self) -> list[Use] | None:
        """The rest of the way from the student's claims. None if the search finds none."""
        bench = self._bench
        said = [each for each, source in self._sources.items() if self._is_work(source) and not each.supposes]
        own = theorems_of(self._sources[each].fact for each in said)
        best: list[Use] | None = None
        ways = ways_to(bench, said, own, bench.goal(), lean=True)
        alike = islice(by_the_same_theorems(bench, said, own), _MOST_ALIKE)
        for way in chain(ways, self._onwards(said, own), alike) if said else ():
            uses = self.under(needed(bench, way, bench.goal()))
            if self._is_within(uses, _LONGEST_DETOUR):
                best = uses if best is None else max(best, uses, key=self._merit)
            takes_all = own <= {use.theorem for use in uses if use.step}
            if not own or not _left(uses) or (takes_all and self._is_within(uses, 0)):
                break
        if not any(use.step for use in best or ()) and (whole := shortest_whole_way(bench)):
            return self.under(whole)
        return best

    def extra(self, uses: Sequence[Use]) -> int:
        """How many more theorems are left than the whole way has. It is negative where the student has saved some."""
        whole = shortest_whole_way(self._bench)
        return _left(uses) - _left(self.under(whole)) if whole else 0

    def _is_within(self, uses: Sequence[Use], extra: int) -> bool:
        """The whole way takes long to find, and where little is left its length doesn't matter."""
        spare = extra - _left(uses)
        return spare >= 0 or (spare == -1 and not is_routine(self._bench)) or self.extra(uses) <= extra

    def _merit(self, uses: Sequence[Use]) -> tuple[bool, bool, float, int]:
        found = milestones_of(uses)
        done = sum(bool(use.step) for use in found)
        left = _left(uses) if any(whole_ways(self._bench)) else 0
        return done > 0, self._is_within(uses, 0), done / (len(found) + 1), -left

    def is_ours_too(self, done: Sequence[Use]) -> bool:
        """Whether the search makes all these uses by itself, on some way from the givens."""
        return any({use.key for use in done} <= {Use(fact).key for fact in way} for way in whole_ways(self._bench))

    def _onwards(self, said: list[Fact], own: frozenset[str]) -> Iterator[list[Fact]]:
        """Ways that are drawn to the student's results, since the next step from each is had for nothing."""
        bench = self._bench
        ahead = next_steps(bench, said, {each for each in said if self._sources[each].fact.theorems})
        if free := dict(zip(as_said(ahead, _AHEAD, bench), map(Use, ahead), strict=True)):
            self._sources |= free
            yield from ways_to(bench, [*said, *free], own, bench.goal(), lean=True)


def _place(use: Use) -> tuple[int, int, int]:
    """In the student's order, and then the plainest first."""
    return use.step or _AHEAD, len(use.fact.theorems), len(use.fact.equation or ())


def _is_scoped(fact: Fact) -> bool:
    return any(each.supposes for each in proof_of([fact]))


def _steps_in(fact: Fact) -> Iterator[Fact]:
    return (each for each in proof_of([fact]) if each.by == "step")


def _left(uses: Sequence[Use]) -> int:
    return sum(use.is_milestone and not use.step for use in milestones_of(uses))
