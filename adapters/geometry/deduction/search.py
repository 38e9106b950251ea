"""Forward search for a derivation, and then for one with fewer theorems."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeAlias

from prooftrail.adapters.geometry.algebra.facts import Application, Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, Rule

Aim: TypeAlias = Callable[[Knowledge], list[Fact] | None]
"""Gives the facts that settle a question, once they are known."""

_MOST_DETOURS = 14
_NEAR = 4
"""A derivation with more theorems too many than this is not worth a long search for a shorter one."""


class Prover:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.routine = [rule for rule in rules if rule.theorem.routine]
        self._all = sorted((rule for rule in rules if not rule.theorem.routine), key=lambda rule: rule.order)
        self.theorems = [rule for rule in self._all if rule.theorem.rank < 4]
        """Those that are tried even when nobody cites them."""

    def named(self, names: Collection[str]) -> list[Rule]:
        return [rule for rule in self._all if rule.name in names]

    def close(self, knowledge: Knowledge, aim: Aim | None = None) -> list[Fact] | None:
        """Adds all that is routine, or enough of it to reach the aim."""
        while True:
            knowledge.system.settle()
            if aim and (found := aim(knowledge)) is not None:
                return found
            grew = False
            for rule in self.routine:
                grew |= knowledge.apply(knowledge.instances(rule))
            if not grew:
                return aim(knowledge) if aim else None

    def pursue(
        self, knowledge: Knowledge, rules: Sequence[Rule], aim: Aim, only: Collection[Application] | None = None
    ) -> list[Fact] | None:
        """Applies these theorems until the aim is reached. A rank joins in when those before it give no more."""
        if (found := self.close(knowledge, aim)) is not None:
            return found
        for rank in sorted({rule.theorem.rank for rule in rules}):
            grew = True
            while grew:
                grew = False
                for rule in rules:
                    instances = knowledge.instances(rule) if rule.theorem.rank <= rank else []
                    if knowledge.apply(i for i in instances if only is None or i.application in only):
                        grew = True
                        if knowledge.system.is_small and (found := self._check(knowledge, aim)) is not None:
                            return found
                if grew and (found := self.close(knowledge, aim)) is not None:
                    return found
        return None

    @staticmethod
    def _check(knowledge: Knowledge, aim: Aim) -> list[Fact] | None:
        knowledge.system.settle()
        return aim(knowledge)

    def shortest(
        self, knowledge: Knowledge, aim: Aim, enough: int, free: Collection[str] = ()
    ) -> tuple[list[Fact] | None, bool]:
        """A derivation with few theorems beyond the `free` ones, and whether the search for it ran its course.

        While it has more than `enough`, its theorems are barred in turn, to find other ways round.
        """
        first = self.named(free)
        best: list[Fact] | None = None
        detours, seen = [(frozenset[str](), frozenset[str]())], set()
        needed: set[str] = set()
        try:
            for attempt, (barred, kept) in enumerate(detours):
                if attempt > _MOST_DETOURS or len(needed) > enough:
                    break
                if barred & needed:
                    continue
                rules = [r for r in dict.fromkeys([*first, *self.named(kept), *self.theorems]) if r.name not in barred]
                found = self._try(knowledge, [*first, *self.named(kept - barred)], rules, aim)
                if found is None:
                    needed |= barred if len(barred) == 1 else set()
                    continue
                best = best or found
                found = self._trim(knowledge, found, aim, free, widely=False)
                if 1 < len(theorems_of(found).difference(free)) <= enough + _NEAR:
                    best = min(best, found, key=lambda facts: len(theorems_of(facts)))
                    found = self._trim(knowledge, found, aim, free, widely=True)
                used = theorems_of(found).difference(free)
                if len(used) <= len(theorems_of(best).difference(free)):
                    best = found
                if len(used) <= enough or (attempt > 1 and len(theorems_of(best)) > enough + _NEAR):
                    break
                for rule in reversed(self.named(used)):
                    if (more := barred | {rule.name}) not in seen:
                        seen.add(more)
                        detours.append((more, used))
        except Exhausted:
            return best, False
        return best, True

    def _try(self, knowledge: Knowledge, first: list[Rule], rules: list[Rule], aim: Aim) -> list[Fact] | None:
        trial = knowledge.copy()
        found = self.pursue(trial, first, aim) if first else None
        return self.pursue(trial, rules, aim) if found is None else found

    def _trim(
        self, knowledge: Knowledge, found: list[Fact], aim: Aim, free: Collection[str], *, widely: bool
    ) -> list[Fact]:
        """Drops each theorem that the others can do without: as they were used, or `widely`, wherever they apply."""
        for rule in reversed(self.named(theorems_of(found).difference(free))):
            used = theorems_of(found).union(free)
            if rule.name in used and len(used) > 1:
                only = None if widely else {fact.application for fact in proof_of(found) if fact.application}
                shorter = self.pursue(knowledge.copy(), self.named(used - {rule.name}), aim, only)
                found = found if shorter is None else shorter
        return found
