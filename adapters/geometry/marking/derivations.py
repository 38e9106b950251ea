"""Ways to the goal that set out from a student's own steps, which need not be the shortest."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import tee

from prooftrail.adapters.geometry.deduction.algebra.facts import Application, Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.deduction.prover import Aim, Prover
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.maths import paper_budget

_MOST = 4
_CLOSURES_KEPT = 16


def as_said(facts: Iterable[Fact], n: int, bench: Workbench) -> list[Fact]:
    """What step n proved, without its proof."""
    return [Fact("step", statement_of(fact, bench.setting), fact.equation, step=n) for fact in facts]


def ways_to(
    bench: Workbench,
    said: Sequence[Fact],
    own: Collection[str],
    aim: Aim,
    *,
    lean: bool = False,
) -> Iterator[list[Fact]]:
    """A few proofs, each without a theorem of the one before that isn't the student's `own`.

    A `lean` one has no use of a theorem that it can do without.
    """
    with suppress(Exhausted):
        yield from _ways(bench.prover, _knowing(bench, said), own, aim, lean=lean)


def _ways(prover: Prover, knowledge: Knowledge, own: Collection[str], aim: Aim, *, lean: bool) -> Iterator[list[Fact]]:
    with suppress(Exhausted):
        for _ in range(_MOST):
            if (found := prover.shortest(knowledge, aim, None)[0]) is None:
                return
            yield proof_of(prover.leanest(knowledge, found, aim) if lean else found)
            if not (others := prover.named(theorems_of(found).difference(own))):
                return
            prover = prover.without(others[0])


def by_the_same_theorems(bench: Workbench, said: Sequence[Fact], own: Collection[str]) -> Iterator[list[Fact]]:
    """A student who has found an area by its formula may well go on with that, and with one theorem more."""
    with suppress(Exhausted):
        knowledge, aim = _knowing(bench, said), bench.goal()
        everyday = (rule.name for rule in bench.prover.theorems if rule.theorem.rank == 1)
        for names in (*({name} for name in sorted(own)), *({*own, other} for other in everyday)):
            if found := bench.prover.pursue(knowledge.copy(), bench.prover.named(names), aim):
                yield proof_of(bench.prover.leanest(knowledge, found, aim))


def whole_ways(bench: Workbench) -> Iterator[list[Fact]]:
    """From the givens alone. Each is searched for when a paper first needs it, and then kept."""
    kept = bench.whole_ways or _ways(bench.prover, bench.start(), (), bench.goal(), lean=True)
    bench.whole_ways, ways = tee(kept)
    try:
        yield from ways
    except (Exception, KeyboardInterrupt):
        # Or the next paper would take the ways so far for all that there are.
        bench.whole_ways = None
        raise


def shortest_whole_way(bench: Workbench) -> list[Fact] | None:
    ways = []
    for way in whole_ways(bench):
        ways.append(way)
        # A way with no theorem would have been the first.
        if len(_uses(way)) <= 1:
            break
    return min(ways, key=lambda way: len(_uses(way)), default=None)


def is_routine(bench: Workbench) -> bool:
    """Whether the givens lead to the goal with no theorem."""
    with suppress(Exhausted):
        return bench.prover.close(bench.start(), bench.goal()) is not None
    return False


def next_steps(bench: Workbench, said: Sequence[Fact], results: Collection[Fact]) -> list[Fact]:
    """What everyday theorems give with one of these `results` for a premise."""
    with suppress(Exhausted):
        knowledge, found = _knowing(bench, said), bench.start().blank()
        for rule in (rule for rule in bench.prover.theorems if rule.theorem.rank <= 2):
            for instance in knowledge.instances(rule):
                premises = knowledge.premises(instance) or []
                if any(premise in results for premise in premises):
                    found.conclude(instance, premises)
        return [fact for fact in dict.fromkeys([*found.relations.values(), *found.equations.values()]) if _uses([fact])]
    return []


def is_set_out(bench: Workbench, said: Sequence[Fact], aim: Aim) -> bool:
    """Whether the student's claims give it by one use of a theorem, with no help from the givens."""
    alone = bench.bare.copy(Budget(WORK))
    with suppress(Exhausted):
        for fact in said:
            alone.say(fact)
        bench.prover.close(alone)
        found = (bench.prover.pursue(alone.copy(), [rule], aim) for rule in bench.prover.theorems)
        return any(each and len(_uses(bench.prover.leanest(alone, each, aim))) <= 1 for each in found)
    return False


def _uses(facts: Iterable[Fact]) -> set[Application]:
    return {each.application for each in proof_of(facts) if each.application and not each.application.routine}


def leanest(bench: Workbench, fact: Fact, cited: Collection[str]) -> Fact:
    """The search for a verdict stops at the leap limit, and may use a theorem in more places than it needs to."""
    if len(_uses([fact])) <= min(len(fact.theorems), 2):
        return fact
    aim = Question(((statement_of(fact, bench.setting),),), bench.setting.unknowns).affirmed()
    said, best = _claims(proof_of([fact])), fact
    with suppress(Exhausted):
        best = bench.prover.leanest(_knowing(bench, said), [fact], aim)[0]
    for way in ways_to(bench, said, cited, aim, lean=True) if len(_uses([best])) > 2 else ():
        if len(_uses(way)) < len(_uses([best])) and best.theorems.intersection(cited) <= theorems_of(way):
            best = way[-1]
    return best


def needed(bench: Workbench, way: list[Fact], aim: Aim) -> list[Fact]:
    """The same way, without any claim of the student's that its other theorems and claims can do without."""
    uses = {fact.application for fact in way if fact.application}
    rules = bench.prover.named(theorems_of(way))
    with suppress(Exhausted):
        for claim in _claims(way):
            if claim in (claims := _claims(way)):
                others = _knowing(bench, [each for each in claims if each is not claim])
                way = proof_of(bench.prover.pursue(others, rules, aim, uses) or way)
    return way


def _claims(way: list[Fact]) -> list[Fact]:
    return sorted((fact for fact in way if fact.step), key=lambda fact: fact.step or 0)


def _knowing(bench: Workbench, said: Sequence[Fact]) -> Knowledge:
    def closed() -> Knowledge:
        start = bench.start()
        knowledge = start.blank()
        # The student's facts go in before anything routine, so that they get used.
        for fact in [*reversed(said), *start.said]:
            knowledge.say(fact)
        bench.prover.close(knowledge)
        return knowledge

    if not said:
        return bench.start()
    known = paper_budget.remembered(bench.knowing, tuple(said), closed, _CLOSURES_KEPT)
    return known.copy(Budget(known.system.budget.left))
