"""Looks for the student's way to a claim: one that ends in the cited theorem, though ours is shorter."""

from collections.abc import Collection, Iterable, Iterator

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, Rule
from prooftrail.adapters.geometry.deduction.plans import ENTITIES
from prooftrail.adapters.geometry.deduction.prover import Aim
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.geometry.problem.propositions import Relation

_MOST_WAYS = 3


def is_match(statement: object) -> bool:
    return isinstance(statement, Relation) and statement.predicate.endswith("BetweenTriangle")


def matches_triangles(rule: Rule) -> bool:
    return any(is_match(statement) for form in rule.theorem.forms for statement in form.conclusions)


def takes_parts(rule: Rule) -> bool:
    """Corresponding parts of congruent or of similar triangles."""
    return rule.theorem.rank == 1 and any(map(is_match, rule.theorem.forms[0].premises))


def needs_a_relation(rule: Rule) -> bool:
    premises = (premise for form in rule.theorem.forms for premise in form.premises)
    return any(isinstance(premise, Relation) and premise.predicate not in ENTITIES for premise in premises)


def last_uses(facts: Iterable[Fact]) -> Iterator[Fact]:
    """The uses of theorems from which these facts follow by algebra and routine alone."""
    for fact in facts:
        if fact.application and not fact.application.routine:
            yield fact
        elif fact.theorems:
            yield from last_uses(fact.premises)


def students_way(
    bench: Workbench, knowledge: Knowledge, aim: Aim, cited: Collection[str], ours: list[Fact]
) -> list[Fact] | None:
    """Other theorems may supply the cited one's premises, but not finish its work. Raises `Exhausted`."""
    prover, meant = bench.prover, _surely_meant(bench, cited)
    last, barred, start = set(meant), set[str](), knowledge
    if any(matches_triangles(bench.rules[name]) for name in meant):
        # "AB = CD (SAS)" names the test by which the triangles match, whether or not a step has said that they do.
        last |= {rule.name for rule in prover.theorems if takes_parts(rule)}
        barred = {rule.name for rule in prover.theorems if matches_triangles(rule)} - meant
        start = knowledge.blank()
        for fact in knowledge.said:
            if not (fact.step and is_match(fact.statement)):
                start.say(fact)
    first, budget, found = prover.named(last), Budget(WORK // 4), ours

    def by_the_cited(trial: Knowledge) -> list[Fact] | None:
        """They go before the others, whatever their rank."""
        for rule in first:
            trial.apply(trial.instances(rule))
        trial.system.settle()
        return aim(trial)

    for _ in range(_MOST_WAYS if first else 0):
        barred |= _last_theorems(found) - last
        others = [rule for rule in prover.theorems if rule.theorem.rank <= 2 and rule.name not in barred]
        if not (found := prover.pursue(start.copy(budget), others, by_the_cited) or []):
            return None
        if _last_theorems(found) <= last:
            is_idle = theorems_of(found).isdisjoint(meant) or _was_settled(bench, knowledge, aim, found)
            return None if is_idle else found
    return None


def _surely_meant(bench: Workbench, cited: Collection[str]) -> set[str]:
    """ "Corresponding angles" may mean those of congruent triangles, but not where no such triangles are in sight."""
    related = {name: bench.rules[name].theorem.related for name in cited}
    return {name for name in cited if not any(name in related[other] and other not in related[name] for other in cited)}


def _last_theorems(facts: Iterable[Fact]) -> set[str]:
    return {use.application.theorem for use in last_uses(facts) if use.application}


def _was_settled(bench: Workbench, knowledge: Knowledge, aim: Aim, found: list[Fact]) -> bool:
    """Whether the way to the premises of its last theorems had already given the claim."""
    before = knowledge.copy()
    for fact in proof_of(premise for use in last_uses(found) for premise in use.premises):
        before.say(Fact("step", statement_of(fact, bench.setting), fact.equation))
    return bench.prover.close(before, aim) is not None
