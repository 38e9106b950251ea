"""Forward search for a derivation, and then for one with fewer theorems."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations, islice
from typing import TypeAlias

from prooftrail.adapters.geometry.deduction.algebra.facts import Application, Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, Rule

Aim: TypeAlias = Callable[[Knowledge], list[Fact] | None]
"""Gives the facts that settle a question, once they are known."""

_MOST_DETOURS = 10
_MOST_SELECTIONS = 60
_NEAR = 4
"""A derivation with more theorems too many than this is not worth a long search for a shorter one."""


class Prover:
    def __init__(self, rules: Sequence[Rule], shortcut_rank: int = 3) -> None:
        """Theorems above `shortcut_rank` don't serve to shorten a derivation that does without them."""
        self._shortcut_rank = shortcut_rank
        self._routine = [rule for rule in rules if rule.theorem.routine]
        self._all = sorted((rule for rule in rules if not rule.theorem.routine), key=lambda rule: rule.order)
        self._places = {rule.name: place for place, rule in enumerate(self._all)}
        self.theorems = [rule for rule in self._all if rule.theorem.rank < 4]
        """Those that are tried even when nobody cites them."""

    def named(self, names: Collection[str]) -> list[Rule]:
        return [self._all[place] for place in sorted({self._places[name] for name in names if name in self._places})]

    def without(self, barred: Rule) -> "Prover":
        return Prover([rule for rule in (*self._routine, *self._all) if rule is not barred], self._shortcut_rank)

    def close(self, knowledge: Knowledge, aim: Aim | None = None) -> list[Fact] | None:
        """Adds all that is routine, or enough of it to reach the aim."""
        while True:
            knowledge.system.settle()
            if aim and (found := aim(knowledge)) is not None:
                return found
            if knowledge.is_closed:
                return None
            grew = [knowledge.apply(found) for found in map(knowledge.instances, self._routine) if found]
            knowledge.is_closed = not any(grew)

    def pursue(
        self, knowledge: Knowledge, rules: Sequence[Rule], aim: Aim, only: Collection[Application] | None = None
    ) -> list[Fact] | None:
        """Applies these theorems until the aim is reached. A rank joins in when those before it give no more."""
        if (found := self.close(knowledge, aim)) is not None:
            return found
        for rank in sorted({rule.theorem.rank for rule in rules}):
            grew, joined_in = True, [rule for rule in rules if rule.theorem.rank <= rank]
            while grew:
                grew = False
                for instances in filter(None, map(knowledge.instances, joined_in)):
                    if knowledge.apply(instances if only is None else [i for i in instances if i.application in only]):
                        grew = True
                        if knowledge.system.is_small:
                            knowledge.system.settle()
                            if (found := aim(knowledge)) is not None:
                                return found
                if grew and (found := self.close(knowledge, aim)) is not None:
                    return found
        return None

    def shortest(
        self, knowledge: Knowledge, aim: Aim, enough: int | None, free: Collection[str] = ()
    ) -> tuple[list[Fact] | None, bool]:
        """A derivation with few theorems beyond the `free` ones, and whether the search for it ran its course.

        It looks for other ways round while the derivation has more than `enough`.
        """
        best: list[Fact] | None = None
        try:
            for found in self._ways(knowledge, aim, enough, frozenset(free)):
                if best is None or len(theorems_of(found).difference(free)) <= len(theorems_of(best).difference(free)):
                    best = found
        except Exhausted:
            return best, False
        return best, True

    def _ways(self, knowledge: Knowledge, aim: Aim, enough: int | None, free: frozenset[str]) -> Iterator[list[Fact]]:
        """First bars the theorems of each derivation in turn; then tries selections of all that those used."""
        detours, seen = [(frozenset[str](), frozenset[str]())], set()
        needed, uses, fewest, rank = set[str](), Counter[str](), 10**6, 3
        for attempt, (barred, kept) in enumerate(islice(detours, _MOST_DETOURS)):
            if barred & needed:
                continue
            trial, first = knowledge.copy(), self.named((free | kept) - barred)
            found = self.pursue(trial, first, aim) if first else None
            if found is None:
                others = [r for r in self.theorems if r.name not in barred and r.theorem.rank <= rank]
                found = self.pursue(trial, [*first, *others], aim)
            if found is None:
                needed |= barred if len(barred) == 1 else set()
                if not barred or len(needed) > (enough or 0):
                    return
                continue
            yield found
            yield (found := self._trim(knowledge, found, aim, free, widely=False))
            if len(theorems_of(found) - free) <= (enough or 0) + _NEAR:
                yield (found := self._trim(knowledge, found, aim, free, widely=True))
            used = theorems_of(found) - free
            fewest = min(fewest, len(used))
            rank = min(rank, max([self._shortcut_rank, *(rule.theorem.rank for rule in self.named(used))]))
            if enough is None or fewest <= enough or (attempt > 1 and fewest > enough + _NEAR):
                return
            uses.update(rule.name for rule in self.named(used))
            for rule in reversed(self.named(used)):
                if (more := barred | {rule.name}) not in seen:
                    seen.add(more)
                    detours.append((more, used))
        common = [name for name, _ in uses.most_common(9) if name not in needed]
        for chosen in islice(combinations(common, (enough or 0) - len(needed)), _MOST_SELECTIONS):
            if (found := self.pursue(knowledge.copy(), self.named({*free, *needed, *chosen}), aim)) is not None:
                yield found
                return

    def _trim(
        self, knowledge: Knowledge, found: list[Fact], aim: Aim, free: frozenset[str], *, widely: bool
    ) -> list[Fact]:
        """Drops each theorem that the others can do without: as they were used, or `widely`, wherever they apply."""
        for rule in reversed(self.named(theorems_of(found) - free)):
            used = theorems_of(found) | free
            if rule.name in used and len(used) > 1:
                only = None if widely else _applications(found)
                shorter = self.pursue(knowledge.copy(), self.named(used - {rule.name}), aim, only)
                found = found if shorter is None else shorter
        return found

    def leanest(self, knowledge: Knowledge, found: list[Fact], aim: Aim) -> list[Fact]:
        """Drops each single use of a theorem that the derivation can do without."""
        try:
            for use in reversed(_applications(found)):
                if use in (uses := _applications(found)) and len(uses) > 1:
                    only = [other for other in uses if other != use]
                    shorter = self.pursue(knowledge.copy(), self.named(theorems_of(found)), aim, only)
                    found = found if shorter is None else shorter
        except Exhausted:
            pass
        return found


def _applications(found: list[Fact]) -> dict[Application, None]:
    return {fact.application: None for fact in proof_of(found) if fact.application and not fact.application.routine}
