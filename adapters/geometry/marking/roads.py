"""Ways to the goal that set out from a student's own steps, which need not be the shortest."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress

from prooftrail.adapters.geometry.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.deduction.search import Aim
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import Workbench

_MOST = 4


def as_said(facts: Iterable[Fact], n: int, bench: Workbench) -> list[Fact]:
    """What step n proved, without its proof."""
    return [Fact("step", statement_of(fact, bench.setting), fact.equation, step=n) for fact in facts]


def roads(
    bench: Workbench,
    said: Sequence[Fact],
    own: Collection[str],
    aim: Aim,
    *,
    lean: bool = False,
    without: Fact | None = None,
) -> Iterator[list[Fact]]:
    """A few proofs, each without a theorem of the one before that isn't the student's `own`.

    A `lean` one has no use of a theorem that it can do without.
    """
    prover = bench.prover
    with suppress(Exhausted):
        knowledge = _knowing(bench, said, without)
        for _ in range(_MOST):
            if (found := prover.shortest(knowledge, aim, None)[0]) is None:
                return
            yield proof_of(prover.leanest(knowledge, found, aim) if lean else found)
            if not (others := prover.named(theorems_of(found).difference(own))):
                return
            prover = prover.without(others[0])


def whole_way(bench: Workbench) -> list[Fact]:
    """From the givens alone. It is empty if the search finds none."""
    if bench.whole_way is None:
        bench.whole_way = next(roads(bench, [], (), bench.goal(), lean=True), [])
    return bench.whole_way


def leanest(bench: Workbench, fact: Fact) -> Fact:
    """The search spares theorems, but may use one in more places than it needs to."""
    proof = proof_of([fact])
    uses = {each.application for each in proof if each.application and not each.application.routine}
    if len(uses) <= len(fact.theorems):
        return fact
    aim = Question(((statement_of(fact, bench.setting),),), bench.setting.unknowns).affirmed()
    with suppress(Exhausted):
        return bench.prover.leanest(_knowing(bench, _claims(proof)), [fact], aim)[0]
    return fact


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


def _knowing(bench: Workbench, said: Sequence[Fact], without: Fact | None = None) -> Knowledge:
    start = bench.start()
    if not said:
        return start
    knowledge = start.blank()
    # The student's facts go in before anything routine, so that they get used.
    for fact in [*reversed(said), *start.said]:
        if fact is not without:
            knowledge.say(fact)
    bench.prover.close(knowledge)
    return knowledge
