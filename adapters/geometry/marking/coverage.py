"""How much of the way to the goal a student's working covers."""

from prooftrail.adapters.geometry.algebra.facts import Fact, proof_of, theorems_of
from prooftrail.adapters.geometry.algebra.numbers import NoValue
from prooftrail.adapters.geometry.algebra.polynomials import Polynomial, proportional, quotient, unknowns_of
from prooftrail.adapters.geometry.algebra.system import Budget, Exhausted
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION, Knowledge
from prooftrail.adapters.geometry.deduction.questions import Question
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.evidence import statement_of
from prooftrail.adapters.geometry.marking.paper import Marked, Paper
from prooftrail.adapters.geometry.marking.workbench import WORK
from prooftrail.adapters.geometry.statements import Relation, Statement
from prooftrail.adapters.geometry.writing import write
from prooftrail.adapters.notation.expressions import Comparison, Expr
from prooftrail.domain.solution.findings import Coverage

_ROUTINE = 0.25
"""The weight of a routine fact or a piece of algebra, where a theorem weighs 1."""


def measure(paper: Paper) -> Coverage:
    goal = _Goal(paper)
    weights = [_weight(marked) for marked in paper.marked]
    reaching = [marked.finding.n for marked in paper.marked if goal.is_reached_by(marked)]
    earned = [n for n in reaching if not _is_guess(paper, n, weights)]
    credited = [0.0 if _is_stab(paper, m) else weight for m, weight in zip(paper.marked, weights, strict=True)]
    if earned:
        weights[earned[0] - 1] = credited[earned[0] - 1] = weights[earned[0] - 1] or _ROUTINE
        return Coverage(shares=tuple(weight / sum(weights) for weight in credited), reaches_goal=tuple(reaching))
    for n in reaching:
        credited[n - 1] = 0.0
    covered, hint = _progress(paper, credited)
    total = sum(credited)
    return Coverage(
        shares=tuple(weight * (covered or 0.0) / total if total else 0.0 for weight in credited),
        reaches_goal=tuple(reaching),
        measured=covered is not None,
        hint=hint,
    )


def _facts(marked: Marked) -> list[Fact]:
    return [fact for judgement in marked.judgements for fact in judgement.justification.facts or ()]


def _weight(marked: Marked) -> float:
    """The work in a step. Restating or naming something is none."""
    if marked.finding.truth not in ("true", "false"):
        return 0.0
    proof = [fact for fact in proof_of(_facts(marked)) if fact.by != "algebra"]
    applied = any(fact.application and fact.application.theorem != DEFINITION for fact in proof)
    if marked.finding.truth == "true" and not applied and sum(not fact.application for fact in proof) <= 1:
        return _ROUTINE / 4 if any(len(fact.equation or ()) > 2 or fact.application for fact in proof) else 0.0
    return len(theorems_of(proof)) + _ROUTINE


def _is_stab(paper: Paper, marked: Marked) -> bool:
    """A wrong value that was too far off to have been worked out. The rules see to true leaps."""
    return marked.finding.truth == "false" and len(theorems_of(_facts(marked))) > paper.judge.limit


def _is_guess(paper: Paper, n: int, weights: list[float]) -> bool:
    """A wrong answer with no working, or a copy of what was to be proved."""
    marked = paper.marked[n - 1]
    finding, earlier = marked.finding, list(zip(paper.marked[: n - 1], weights, strict=False))
    if finding.truth == "false":
        statements = [judgement.claim.readings[0][0] for judgement in marked.judgements]
        calculates = any(isinstance(s, Comparison) and not any(map(rounding.literal, s[::2])) for s in statements)
        worked = calculates or any(weight >= _ROUTINE and not _is_stab(paper, m) for m, weight in earlier)
        return not worked or _is_stab(paper, marked)
    if paper.bench.scene.goal.find is not None or finding.citation == "fits" or not finding.skipped:
        return False
    used = {fact.step for fact in proof_of(_facts(marked))}
    return len(marked.judgements) == 1 and not any(
        weight >= 1 or (weight >= _ROUTINE and m.finding.n in used) for m, weight in earlier
    )


class _Goal:
    def __init__(self, paper: Paper) -> None:
        self._paper, self._bench = paper, paper.bench
        goal = self._bench.scene.goal
        asked = [goal.find] if goal.find is not None else []
        asked += [
            sides[0] for s in goal.prove if isinstance(s, Comparison) and (sides := rounding.subject_and_number(s))
        ]
        self._quantities = [self._quotient(expr) for expr in asked]
        for given in self._bench.scene.givens:
            if isinstance(given, Comparison) and not rounding.subject_and_number(given):
                left, right = self._quotient(given.left), self._quotient(given.right)
                named = any("(" not in name for name in unknowns_of(left[0] | right[0]))
                self._quantities += [
                    b for a, b in ((left, right), (right, left)) if named and a in self._quantities[:1]
                ]
        self._parts: set[Statement] = set()

    def _quotient(self, expr: Expr) -> tuple[Polynomial, Polynomial]:
        return quotient(expr, self._bench.setting.unknowns.name)

    def is_reached_by(self, marked: Marked) -> bool:
        if marked.finding.truth not in ("true", "false"):
            return False
        try:
            if self._bench.scene.goal.prove and marked.finding.truth == "true":
                return self._proves(marked)
            return any(map(self._gives_value, _statements(marked)))
        except (NoValue, Exhausted):
            return False

    def _gives_value(self, statement: Statement) -> bool:
        if not isinstance(statement, Comparison) or statement.sign not in "=≈":
            return False
        unknowns = self._bench.setting.unknowns
        if sides := rounding.subject_and_number(statement):
            top, bottom = self._quotient(sides[0])
            return (top, bottom) in self._quantities or (bottom, top) in self._quantities
        names = set(unknowns_of(unknowns.equation(statement)))
        goals = (s for s in self._bench.scene.goal.prove if isinstance(s, Comparison))
        return any(names == set(unknowns_of(unknowns.equation(goal))) for goal in goals)

    def _proves(self, marked: Marked) -> bool:
        """Whether the step says the goal, or its last missing part, perhaps in other words."""
        parts = set(self._bench.scene.goal.prove)
        said = {part for part in parts if self._says(marked, part, self._paper.judge.knowledge)}
        self._parts |= said
        return bool(said) and self._parts == parts

    def _says(self, marked: Marked, part: Statement, knowledge: Knowledge) -> bool:
        own = [fact for fact in knowledge.said if fact.step == marked.finding.n]
        if not own:
            return False
        alone = knowledge.blank(Budget(WORK))
        if isinstance(part, Comparison):
            equation = self._bench.setting.unknowns.equation(part)
            if any(fact.equation and proportional(fact.equation, equation) for fact in own):
                return True
        for fact in own:
            alone.say(fact)
        aim = Question(((part,),), self._bench.setting.unknowns).affirmed()
        found = self._bench.unrestricted.close(alone, aim)
        return found is not None and any(fact.step for fact in proof_of(found))


def _statements(marked: Marked) -> list[Statement]:
    """What the step says, with each chain's first term set equal to its later ones."""
    statements: list[Statement] = []
    chain: list[Expr] = []
    for judgement in marked.judgements:
        claim = judgement.claim
        if len({reading[0][-1] for reading in claim.readings}) > 1 and not isinstance(claim.readings[0][0], Relation):
            continue
        statements += [statement for reading in claim.readings for statement in reading]
        link = claim.readings[0][0]
        if isinstance(link, Comparison) and link.sign in "=≈":
            chain = [*chain, link.left] if claim.continues else [link.left]
            statements += [Comparison(term, "=", link.right) for term in chain[:-1]]
    return statements


def _way(paper: Paper, facts: list[Fact]) -> list[Fact] | None:
    """The rest of the way from the givens and these facts. They go in before anything routine, so they get used."""
    bench = paper.bench
    start = bench.start()
    knowledge = start.blank()
    for fact in [*reversed(facts), *start.said]:
        knowledge.say(fact)
    try:
        bench.prover.close(knowledge)
    except Exhausted:
        return None
    found, _ = bench.prover.shortest(knowledge, bench.goal(), enough=2)
    return None if found is None else proof_of(found)


def _length(proof: list[Fact]) -> float:
    used = {fact.application for fact in proof if fact.application and fact.application.theorem != DEFINITION}
    return _ROUTINE + sum(_ROUTINE if use.routine else 1.0 for use in used)


def _progress(paper: Paper, credited: list[float]) -> tuple[float | None, str | None]:
    """The share of the way that is behind the student, and a hint for the next step."""
    setting = paper.bench.setting
    facts = [
        Fact("step", statement_of(fact, setting), fact.equation, step=marked.finding.n)
        for marked, weight in zip(paper.marked, credited, strict=True)
        for fact in _facts(marked)
        if weight
    ]
    whole = _way(paper, [])
    rest = _way(paper, facts) if facts else whole
    if rest is None:
        return (None if facts else 0.0), None
    if whole is None:
        return sum(credited) / (sum(credited) + _length(rest)), _hint(paper, rest)
    # A student may be well along a longer road than ours, so the work that the rest builds on counts too.
    done = sum(credited[n - 1] for n in _builds_on(paper, rest))
    return max(0.0, 1 - _length(rest) / _length(whole), done / (done + _length(rest))), _hint(paper, rest)


def _builds_on(paper: Paper, proof: list[Fact]) -> set[int]:
    steps = {fact.step for fact in proof if fact.step}
    for marked in reversed(paper.marked):
        if marked.finding.n in steps:
            steps |= {fact.step for fact in proof_of(_facts(marked)) if fact.step}
    return steps


def _hint(paper: Paper, proof: list[Fact]) -> str:
    setting = paper.bench.setting
    used = [fact for fact in proof if fact.application and fact.application.theorem != DEFINITION]
    for fact in sorted(used, key=lambda fact: not fact.theorems):
        assert fact.application
        return f"Next, show that {write(statement_of(fact, setting), setting.scene)} ({fact.application.theorem})."
    return "Only algebra is left: combine what you have, and state the result."
