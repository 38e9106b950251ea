"""A fact and its justification. Facts point at their premises, so each one is the root of its own proof."""

from collections.abc import Iterable
from typing import NamedTuple

from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.maths.polynomials import Polynomial
from prooftrail.domain.solution.findings import Ground

_NONE: frozenset["Fact"] = frozenset()
_NO_THEOREMS: frozenset[str] = frozenset()


class Application(NamedTuple):
    """One use of a theorem."""

    theorem: str
    form: str
    letters: str
    points: str
    routine: bool


class Fact:
    """`statement` is None for an equation that algebra worked out; `equation` is None for a relation.

    A theorem's conclusion keeps the theorem's own letters, since few are ever shown.
    """

    __slots__ = ("application", "by", "equation", "premises", "statement", "step", "supposes", "theorems")

    def __init__(
        self,
        by: Ground,
        statement: Statement | None = None,
        equation: Polynomial | None = None,
        premises: Iterable["Fact"] = (),
        application: Application | None = None,
        step: int | None = None,
        ends: Iterable["Fact"] = (),
    ) -> None:
        """`ends` are the assumptions that it discharges."""
        self.by, self.statement, self.equation = by, statement, equation
        self.application, self.step = application, step
        self.premises: tuple[Fact, ...] = tuple(dict.fromkeys(premises)) if premises else ()
        theorems = _NO_THEOREMS if application is None or application.routine else frozenset((application.theorem,))
        supposes = frozenset([self]) if by == "assumption" else _NONE
        for premise in self.premises:
            if not premise.theorems <= theorems:
                theorems = theorems | premise.theorems if theorems else premise.theorems
            if premise.supposes:
                supposes |= premise.supposes.difference(ends)
        self.theorems: frozenset[str] = theorems
        """The theorems of the whole proof, routine ones apart."""
        self.supposes: frozenset[Fact] = supposes
        """The assumptions that it rests on."""


def proof_of(facts: Iterable[Fact]) -> list[Fact]:
    """These facts and all that they rest on, each after its premises."""
    ordered: dict[Fact, None] = {}
    pending = [(fact, False) for fact in reversed(list(facts))]
    while pending:
        fact, ready = pending.pop()
        if ready:
            ordered[fact] = None
        elif fact not in ordered:
            pending.append((fact, True))
            pending.extend((premise, False) for premise in reversed(fact.premises))
    return list(ordered)


def theorems_of(facts: Iterable[Fact]) -> frozenset[str]:
    return _NO_THEOREMS.union(*[fact.theorems for fact in facts])
