"""A fact and its justification. Facts point at their premises, so each one is the root of its own proof."""

from collections.abc import Iterable
from typing import NamedTuple

from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.maths.polynomials import Polynomial
from prooftrail.domain.solution.findings import Ground

_NONE: frozenset["Fact"] = frozenset()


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
        self.premises: tuple[Fact, ...] = tuple(dict.fromkeys(premises))
        own = (application.theorem,) if application and not application.routine else ()
        self.theorems: frozenset[str] = frozenset(own).union(*(premise.theorems for premise in self.premises))
        """The theorems of the whole proof, routine ones apart."""
        self.supposes: frozenset[Fact] = frozenset([self]) if by == "assumption" else _NONE
        """The assumptions that it rests on."""
        for premise in self.premises:
            if premise.supposes:
                self.supposes |= premise.supposes.difference(ends)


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
    return frozenset[str]().union(*(fact.theorems for fact in facts))
