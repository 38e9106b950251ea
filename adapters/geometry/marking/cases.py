"""What holds outside a run of cases: whatever they all yield, if they leave nothing out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Final

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.judge import Judge
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.justification import Justification
from prooftrail.adapters.geometry.marking.scope import Scope
from prooftrail.adapters.geometry.marking.workbench import WORK
from prooftrail.adapters.geometry.problem.propositions import Statement, negated
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.maths.expressions import Comparison

_ORDERS: Final = ("<", "=", ">")


def by_cases(claim: Claim, cases: Sequence[Scope], outer: Judge) -> Judgement | None:
    """Each case has to have shown the claim already, or to have ended in a contradiction."""
    if not cases[1:] or any(case.is_blind for case in cases) or outer.names.strangers(claim):
        return None
    with suppress(Exhausted):
        for reading in claim.readings:
            results = [[_in_case(statement, case) for case in cases] for statement in reading]
            if (
                all(map(all, results))
                and (grounds := _leave_nothing_out([c.opening.assumed for c in cases], outer)) is not None
            ):
                facts = [_joined([fact for fact in each if fact], cases, grounds, outer) for each in results]
                if all(facts):
                    why = Justification([fact for fact in facts if fact])
                    return Judgement(replace(claim, readings=(reading,)), "true", justification=why)
    return None


def as_cases(claim: Claim, judge: Judge) -> Judgement | None:
    """ "Either … or …" is true where its options leave nothing out. It gives later steps nothing to build on."""
    with suppress(Exhausted):
        grounds = [] if _is_trichotomy(claim.readings) else _leave_nothing_out(claim.readings, judge)
        # With one right value known, any wrong one beside it would pass.
        if grounds is not None and not (grounds and any(judge.denies(each) for r in claim.readings for each in r)):
            why = "One of these has to hold."
            return Judgement(claim, "true", why, Justification(list(dict.fromkeys(grounds))), withheld="either")
    return None


def _is_trichotomy(options: Sequence[Sequence[Statement]]) -> bool:
    """a < b, a = b or a > b. A search would cite whichever facts it had used to rewrite a and b."""
    said = {option[0] for option in options if len(option) == 1}
    return any(isinstance(each, Comparison) and said >= {each._replace(sign=sign) for sign in _ORDERS} for each in said)


def _in_case(statement: Statement, case: Scope) -> Fact | None:
    if case.absurdity:
        return case.absurdity
    for judge in case.judges:
        judge.knowledge.system.budget = Budget(WORK)
        if found := Question(((statement,),), judge.bench.setting.unknowns).affirmed()(judge.knowledge):
            return found[0]
    return None


def _joined(results: list[Fact], cases: Sequence[Scope], grounds: list[Fact], outer: Judge) -> Fact | None:
    shown = next((fact for fact, case in zip(results, cases, strict=True) if not case.absurdity), None)
    if shown is None:
        return None
    assumed = [fact for case in cases for fact in case.assumed]
    statement = statement_of(shown, outer.bench.setting)
    return Fact("cases", statement, shown.equation, [*assumed, *results, *grounds], ends=assumed)


def _leave_nothing_out(cases: Sequence[Sequence[Statement]], outer: Judge) -> list[Fact] | None:
    """The facts by which one of the cases must hold: denying them all leads to a clash."""
    grounds: list[Fact] = []
    choices = outer.bench.scene.choices
    for denied, options in product(product(*cases), product(*choices)):
        known = outer.knowledge.copy(Budget(WORK))
        known.supposing = True
        own = [known.fact(each) for each in (*map(negated, denied), *(s for option in options for s in option))]
        for fact in own:
            known.say(fact)
        if not (clash := known.clash()):
            return None
        grounds += [fact for each in clash for fact in _apart_from(each, own)]
    return grounds


def _apart_from(fact: Fact, own: list[Fact]) -> list[Fact]:
    """The largest parts of its proof that don't rest on these."""
    if fact in own:
        return []
    parts = [part for premise in fact.premises for part in _apart_from(premise, own)]
    return [fact] if parts == list(fact.premises) else parts
