"""Turns a proof into the derivation that is stored."""

from collections.abc import Iterable, Iterator, Mapping

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.plans import stated
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.maths.expressions import Comparison
from prooftrail.adapters.maths.polynomials import sides
from prooftrail.domain.solution.findings import Inference


def statement_of(fact: Fact, setting: Setting) -> Statement:
    if fact.statement is None:
        left, right = sides(fact.equation or {}, setting.unknowns.expr)
        return Comparison(left, "=", right)
    if fact.application:
        return stated(fact.statement, str.maketrans(fact.application.letters, fact.application.points))
    return fact.statement


def _in_order(facts: Iterable[Fact], unquotable: Mapping[Fact, Fact]) -> Iterator[Fact]:
    for fact in proof_of(facts):
        if fact in unquotable:
            yield from _in_order([unquotable[fact]], unquotable)
        yield fact


def derivation(facts: Iterable[Fact], setting: Setting, unquotable: Mapping[Fact, Fact] = {}) -> tuple[Inference, ...]:
    """A true claim in a step that isn't true has no stored derivation to quote, so its proof is written out."""
    lines: list[Inference] = []
    places: dict[Fact, int] = {}
    written: dict[tuple[str, frozenset[Fact]], int] = {}
    for fact in _in_order(facts, unquotable):
        if fact in unquotable:
            places[fact] = places[unquotable[fact]]
            continue
        statement = statement_of(fact, setting)
        cdl = to_cdl(statement)
        places[fact] = written.setdefault((cdl, fact.supposes), len(lines))
        if places[fact] == len(lines):
            used = fact.application
            lines.append(
                Inference(
                    statement=cdl,
                    text=write(statement, setting.scene),
                    by="construction"
                    if fact.by == "given" and statement in setting.scene.additions.givens
                    else fact.by,
                    step=fact.step,
                    theorem=used and used.theorem,
                    form=used and used.form,
                    points=used and used.points,
                    premises=tuple(dict.fromkeys(places[premise] for premise in fact.premises)),
                )
            )
    return tuple(lines)
