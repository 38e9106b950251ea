"""Turns a proof into the derivation that is stored."""

from collections.abc import Iterable

from prooftrail.adapters.geometry.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.algebra.polynomials import sides
from prooftrail.adapters.geometry.cdl import to_cdl
from prooftrail.adapters.geometry.deduction.plans import stated
from prooftrail.adapters.geometry.deduction.setting import Setting
from prooftrail.adapters.geometry.statements import Statement
from prooftrail.adapters.geometry.writing import write
from prooftrail.adapters.notation.expressions import Comparison
from prooftrail.domain.solution.findings import Inference


def statement_of(fact: Fact, setting: Setting) -> Statement:
    if fact.statement is None:
        left, right = sides(fact.equation or {}, setting.unknowns.expr)
        return Comparison(left, "=", right)
    if fact.application:
        return stated(fact.statement, str.maketrans(fact.application.letters, fact.application.points))
    return fact.statement


def derivation(facts: Iterable[Fact], setting: Setting) -> tuple[Inference, ...]:
    lines: list[Inference] = []
    places: dict[Fact, int] = {}
    written: dict[str, int] = {}
    for fact in proof_of(facts):
        statement = statement_of(fact, setting)
        cdl = to_cdl(statement)
        places[fact] = written.setdefault(cdl, len(lines))
        if places[fact] == len(lines):
            used = fact.application
            lines.append(
                Inference(
                    statement=cdl,
                    text=write(statement, setting.scene),
                    by=fact.by,
                    step=fact.step,
                    theorem=used and used.theorem,
                    form=used and used.form,
                    points=used and used.points,
                    premises=tuple(dict.fromkeys(places[premise] for premise in fact.premises)),
                )
            )
    return tuple(lines)
