"""Ways to the goal that set out from a student's own steps, which need not be the shortest."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from prooftrail.adapters.geometry.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.algebra.system import Exhausted
from prooftrail.adapters.geometry.deduction.search import Aim
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import Workbench

_MOST = 4


def as_said(facts: Iterable[Fact], n: int, bench: Workbench) -> list[Fact]:
    """What step n proved, without its proof."""
    return [Fact("step", statement_of(fact, bench.setting), fact.equation, step=n) for fact in facts]


def roads(bench: Workbench, said: Sequence[Fact], own: Collection[str], aim: Aim) -> Iterator[list[Fact]]:
    """A few proofs, each without a theorem of the one before that isn't the student's `own`."""
    return islice(_roads(bench, said, own, aim), _MOST)


def _roads(bench: Workbench, said: Sequence[Fact], own: Collection[str], aim: Aim) -> Iterator[list[Fact]]:
    start = bench.start()
    knowledge = start.blank()
    # The student's facts go in before anything routine, so that they get used.
    for fact in [*reversed(said), *start.said]:
        knowledge.say(fact)
    prover = bench.prover
    with suppress(Exhausted):
        prover.close(knowledge)
        while (found := prover.shortest(knowledge, aim, None)[0]) is not None:
            yield proof_of(found)
            if not (others := prover.named(theorems_of(found).difference(own))):
                return
            prover = prover.without(others[0])
