"""A theorem read backwards: where its conclusion fails and its other premises hold, the last premise fails."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace

from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequality
from prooftrail.adapters.geometry.deduction.instances import Conclusion, Instance
from prooftrail.adapters.geometry.deduction.matching import Matcher
from prooftrail.adapters.geometry.deduction.plans import Plan, Template, stated
from prooftrail.adapters.geometry.deduction.setting import Setting, Sieve
from prooftrail.adapters.geometry.deduction.slots import Equation
from prooftrail.adapters.geometry.problem.propositions import Relation, negated
from prooftrail.adapters.geometry.theorems.library import Theorem
from prooftrail.adapters.maths.polynomials import Signature

_MOST_LETTERS = 6
"""With no sieve of equal quantities, a form with more has too many matches."""


@dataclass(frozen=True)
class Doubts:
    """The relations and equations that a search would like to deny. No other premise is denied."""

    relations: frozenset[Relation] = frozenset()
    equations: frozenset[Signature] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.relations or self.equations)


class _Unguarded:
    """Sifts as another does. The matcher drops a conclusion that fails in the figure, but not for this sieve."""

    def __init__(self, sieve: Sieve) -> None:
        self.key, self.admits = sieve.key, sieve.admits


class _Doubted:
    def __init__(self, setting: Setting, doubts: Doubts) -> None:
        self._setting, self._doubts = setting, doubts

    def key(self, template: Template) -> Callable[[str], Hashable]:
        return lambda binding: ()

    def admits(self, template: Template) -> Callable[[str], bool]:
        return lambda binding: self._is_doubted(self._setting.equation(template, binding))

    def _is_doubted(self, equation: Equation | None) -> bool:
        return (equation.key if equation else ()) in self._doubts.equations


def contrapositives(
    theorem: Theorem, plan: Plan, doubts: Doubts, rows: Mapping[str, frozenset[str]], matcher: Matcher, sieve: Sieve
) -> Iterator[Instance]:
    """`rows` are the known relations."""
    for place, premise in enumerate(plan.derived):
        name = premise.predicate
        if doubted := frozenset(each.points for each in doubts.relations if each.predicate == name):
            wider = {**rows, name: rows.get(name, frozenset()) | doubted}
            for found in matcher.of_form(theorem, plan, wider, _Unguarded(sieve)):
                if (relation := found.relations[place]).points in doubted:
                    denial = Relation(*negated(relation))
                    rest = found.relations[:place] + found.relations[place + 1 :]
                    yield from _turned(replace(found, relations=rest), (negated(premise), denial, denial))
    if doubts.equations and len(plan.equalities) == 1 and len(plan.form.letters) <= _MOST_LETTERS:
        equality = plan.equalities[0]
        for found in matcher.of_form(theorem, plan, rows, _Doubted(matcher.setting, doubts)):
            for unequal in (Inequality(equation, "≠") for equation in found.equations):
                yield from _turned(replace(found, equations=(), keys=()), (negated(equality), unequal, unequal.key))


def _turned(rest: Instance, denial: Conclusion) -> Iterator[Instance]:
    table = str.maketrans(rest.application.letters, rest.application.points)
    for conclusion, _, _ in rest.conclusions:
        yield replace(rest, hypotheses=(negated(stated(conclusion, table)),), conclusions=(denial,))
