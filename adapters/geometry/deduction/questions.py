"""The questions that a search can be asked: whether a statement holds, and what a quantity comes to."""

from collections.abc import Callable
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.algebra.inequalities import Inequality
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.geometry.deduction.knowledge import Knowledge, compares
from prooftrail.adapters.geometry.deduction.prover import Aim
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, is_inequality, negated
from prooftrail.adapters.maths.expressions import Comparison, Expr, Op
from prooftrail.adapters.maths.polynomials import plus, quotient, signature
from prooftrail.adapters.maths.surds import ZERO, Number, to_expr


class Quantity:
    """An expression whose value is sought. As an aim, it gives one fact, and `values` has that fact's number."""

    def __init__(self, expr: Expr, unknowns: Unknowns) -> None:
        self.expr = expr
        self.top, self.bottom = quotient(expr, unknowns.name)
        self.values: dict[Fact, Number] = {}

    def value(self, knowledge: Knowledge) -> tuple[Number, list[Fact]] | None:
        knowledge.system.meet(self.top | self.bottom)
        knowledge.system.settle()
        knowledge.tighten()
        return knowledge.system.value(self.top, self.bottom)

    def __call__(self, knowledge: Knowledge) -> list[Fact] | None:
        if not (found := self.value(knowledge)):
            return None
        statement = Comparison(self.expr, "=", to_expr(found[0]))
        fact = Fact("algebra", statement, plus(self.top, self.bottom, -found[0]), found[1])
        self.values[fact] = found[0]
        return [fact]


class Answer(NamedTuple):
    holds: bool
    fact: Fact
    """The statement itself where it holds exactly; otherwise the value of its left side less its right, or else
    its negation."""
    difference: Number = ZERO


class Question:
    """Whether any one reading holds, or else that all of them fail. As an aim, it gives the facts that decide it."""

    def __init__(
        self,
        readings: tuple[tuple[Statement, ...], ...],
        unknowns: Unknowns,
        slack: Callable[[Comparison, float], float] = lambda comparison, difference: 0.0,
    ) -> None:
        """`slack` is how far the sides of a rounded comparison may differ."""
        self.readings, self._slack = readings, slack
        self.gaps = {
            statement: Quantity(Op("sub", (statement.left, statement.right)), unknowns)
            for reading in readings
            for statement in reading
            if isinstance(statement, Comparison)
        }
        self._inequalities = [statement for reading in readings for statement in reading if is_inequality(statement)]
        self._relations = [
            statement for reading in readings for statement in reading if isinstance(statement, Relation)
        ]
        self.keys = [
            key
            for said, gap in self.gaps.items()
            for key in (Inequality.of(said, unknowns).stronger_keys if is_inequality(said) else [signature(gap.top)])
        ]
        """Those of the conclusions that would say one of its comparisons."""
        self.answers: dict[Fact, tuple[Statement, Answer]] = {}

    def put_to(self, knowledge: Knowledge) -> None:
        """Theorems about inequalities lie idle until one is asked about."""
        for statement in self._inequalities:
            knowledge.ask(statement)
        for relation in self._relations:
            knowledge.expect(relation)

    def __call__(self, knowledge: Knowledge) -> list[Fact] | None:
        self.put_to(knowledge)
        failures = []
        for reading in self.readings:
            answers = [(statement, self._answer(statement, knowledge)) for statement in reading]
            decided = [(statement, answer) for statement, answer in answers if answer]
            self.answers |= {answer.fact: (statement, answer) for statement, answer in decided}
            if len(decided) == len(reading) and all(answer.holds for _, answer in decided):
                return [answer.fact for _, answer in decided]
            failures += [answer.fact for _, answer in decided if not answer.holds][:1]
        return failures if len(failures) == len(self.readings) else None

    def holds(self, found: list[Fact]) -> bool:
        return all(self.answers[fact][1].holds for fact in found)

    def reading(self, found: list[Fact]) -> tuple[Statement, ...]:
        """The statements that these facts decide."""
        return tuple(self.answers[fact][0] for fact in found)

    def affirmed(self) -> Aim:
        """The aim of showing that it holds, which goes on past a sign that it doesn't."""
        return lambda knowledge: found if (found := self(knowledge)) is not None and self.holds(found) else None

    def _answer(self, statement: Statement, knowledge: Knowledge) -> Answer | None:
        if isinstance(statement, Relation):
            if knowledge.setting.draws(statement):
                return Answer(True, Fact("given", statement))
            fact = knowledge.relations.get(statement)
            return Answer(True, fact) if fact else _by_inequalities(statement, knowledge)
        by_value = self._by_value(statement, knowledge)
        if is_inequality(statement) and by_value and by_value.holds:
            # What is kept of it must be no more than it says.
            return Answer(True, Fact("algebra", statement, None, by_value.fact.premises), by_value.difference)
        if by_value and not (knowledge.supposing and is_inequality(statement)):
            return by_value
        return _by_inequalities(statement, knowledge) or by_value

    def _by_value(self, statement: Comparison, knowledge: Knowledge) -> Answer | None:
        gap = self.gaps[statement]
        found = gap.value(knowledge)
        exact = Comparison(statement.left, "=", statement.right)
        if not (found and found[0]) and knowledge.system.substitute(gap.bottom):
            premises = knowledge.proof(gap.top)
            if premises is not None:
                return Answer(compares(0, statement.sign), Fact("algebra", exact, gap.top, premises))
        if not found:
            return None
        difference = float(found[0]) or (1e-300 if found[0] else 0.0)
        rounded = statement.sign in "=≈" and abs(difference) <= self._slack(statement, difference)
        equation = plus(gap.top, gap.bottom, -found[0])
        return Answer(
            rounded or compares(difference, statement.sign), Fact("algebra", None, equation, found[1]), found[0]
        )


def _by_inequalities(statement: Statement, knowledge: Knowledge) -> Answer | None:
    if is_inequality(statement) and (found := knowledge.grounds(statement)) is not None:
        return Answer(True, _concluded(statement, found))
    # A valid figure refutes more plainly, and a paper without inequalities must not pay for them.
    has_no_figure = knowledge.supposing or not knowledge.setting.figure
    if not has_no_figure or (isinstance(statement, Comparison) and statement.sign == "≈"):
        return None
    opposite = negated(statement)
    if isinstance(opposite, Relation) and opposite in knowledge.relations:
        return Answer(False, knowledge.relations[opposite])
    if is_inequality(opposite) and (is_inequality(statement) or knowledge.inequalities.known):
        found = knowledge.grounds(opposite)
        return None if found is None else Answer(False, _concluded(opposite, found))
    return None


def _concluded(statement: Statement, grounds: list[Fact]) -> Fact:
    if len(grounds) == 1 and grounds[0].by == "given" and grounds[0].statement == statement:
        return grounds[0]
    return Fact("algebra", statement, None, grounds)
