"""A theorem as the search uses it."""

from collections.abc import Sequence
from functools import cached_property

from prooftrail.adapters.geometry.deduction.plans import ENTITIES, Plan
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, measures_in
from prooftrail.adapters.geometry.theorems.library import Theorem
from prooftrail.adapters.maths.expressions import Comparison, Expr, Op


class Rule:
    """A theorem with its forms compiled on first use."""

    def __init__(self, theorem: Theorem) -> None:
        self.theorem, self.name = theorem, theorem.name
        conclusions = [c for form in theorem.forms for c in form.conclusions if isinstance(c, Comparison)]
        premises = [p for form in theorem.forms[:1] for p in form.premises]
        self.compares = all(is_inequality(c) for form in theorem.forms for c in form.conclusions)
        """It concludes nothing but inequalities and negations."""
        self.order = (
            theorem.rank,
            any(_multiplies(side) for conclusion in conclusions for side in conclusion[::2]),
            sum(isinstance(premise, Comparison) and premise.sign == "=" for premise in premises),
            all(isinstance(p, Comparison) or p.predicate in ENTITIES for p in premises),
            len(theorem.forms[0].letters),
        )
        """The plainest theorems are tried first, so that they are the ones that a derivation names."""

    @cached_property
    def concludes(self) -> frozenset[str]:
        return subjects_of([conclusion for form in self.theorem.forms for conclusion in form.conclusions])

    @cached_property
    def plans(self) -> tuple[Plan, ...]:
        return tuple(map(Plan, self.theorem.forms))

    @cached_property
    def reads(self) -> tuple[str, ...]:
        """The derived relations on which its instances depend."""
        return tuple(dict.fromkeys(name for plan in self.plans for name in plan.reads))


def subjects_of(said: Sequence[Statement]) -> frozenset[str]:
    """Their predicates, and the kinds of their measures."""
    predicates = (each.predicate for each in said if isinstance(each, Relation))
    return frozenset([*predicates, *(measure.kind for measure in measures_in(*said))])


def _multiplies(expr: Expr) -> bool:
    if not isinstance(expr, Op):
        return False
    varying = sum(bool(measures_in(arg)) for arg in expr.args)
    product = varying > 1 if expr.name in ("mul", "div") else varying > 0 and expr.name not in ("add", "sub", "neg")
    return product or any(map(_multiplies, expr.args))
