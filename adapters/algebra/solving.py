"""Turns the clauses of a line that solves something into statements, and has each judged."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import Self

from prooftrail.adapters.algebra.equations import Equations, is_answer
from prooftrail.adapters.algebra.judgement import Judgement, calculation
from prooftrail.adapters.algebra.question import Question, statement
from prooftrail.adapters.algebra.systems import Systems
from prooftrail.adapters.algebra.writing import written
from prooftrail.adapters.language.algebra.clauses import Clause, Reading
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Var, parts
from prooftrail.adapters.maths.lines.comparison import differ_at
from prooftrail.adapters.maths.lines.polynomial import numerator
from prooftrail.adapters.maths.lines.symbols import plain, symbolic
from prooftrail.adapters.maths.lines.terms import (
    TWO,
    ZERO,
    args_of,
    comparisons,
    joined,
    letters,
    op,
    substituted,
    uses,
)
from prooftrail.adapters.maths.lines.values import holds
from prooftrail.adapters.maths.polynomials import is_constant


def coefficients(expr: Expr, x: str) -> dict[str, Expr]:
    """A quadratic's a, b and c, which pupils use without defining them."""
    polynomial = symbolic(expr).as_poly(symbolic(Var(x)))
    if polynomial is None or polynomial.degree() != 2:
        return {}
    found = dict(zip("abc", map(plain, polynomial.all_coeffs()), strict=True))
    return {**found, "Δ": plain(polynomial.discriminant())}


class Solving:
    def __init__(self, question: Question) -> None:
        self._question, self._x = question, question.unknowns[0]
        self._judge = Systems(question) if question.task == "system" else Equations(question)
        self._names: dict[str, Expr] = {}
        self._head: Expr | None = None
        """What a line that opens with "=" carries on."""
        self._tried: dict[str, Expr] = {}
        self._miscalculated: tuple[int, Expr] | None = None

    def fork(self) -> Self:
        other = copy(self)
        other._judge = copy(self._judge)
        return other

    def judge(self, reading: Reading, n: int, later: Sequence[Reading]) -> Iterator[Judgement]:
        groups = list(self._groups(reading))
        ahead = self.fork()
        future = [group for each in later for group in ahead._groups(each)]
        is_rejecting = any(clause.role == "reject" for clause in reading)
        yield from self._definitions(reading, n)
        for place, group in enumerate(groups):
            rest = [*groups[place + 1 :], *future]
            for found in self._group(group, n, rest):
                is_sum = found.truth == "false" and found.claim and not letters(found.claim)
                if is_sum and is_rejecting:
                    continue
                yield self._traced(found, n)

    def _traced(self, found: Judgement, n: int) -> Judgement:
        """A line that uses the result of a wrong calculation follows from it."""
        if found.truth != "false" or found.claim is None or found.follows:
            return found
        earlier = self._miscalculated
        if not letters(found.claim) and args_of(found.claim):
            self._miscalculated = n, args_of(found.claim)[-1]
        is_rootless = earlier and found.claim == op("or") and holds(op("<", earlier[1], ZERO), {})
        if earlier and earlier[0] < n and (is_rootless or earlier[1] in parts(found.claim)):
            return found._replace(follows=earlier[0], misconception=None)
        return found

    def _is_definition(self, clause: Clause) -> bool:
        head = clause.sides[0] if clause.sides and not clause.continues else None
        is_new = isinstance(head, Var) and head.name not in self._question.letters | {"Δ", "LHS", "RHS"}
        return (
            is_new
            and clause.signs[:1] == ("=",)
            and (
                letters(clause.sides[0]) <= set("abc")
                or not letters(clause.sides[0]) <= self._names.keys()
                or clause.role == "let"
            )
        )

    def _definitions(self, reading: Reading, n: int) -> Iterator[Judgement]:
        defined = {min(letters(each.sides[0])) for each in reading if self._is_definition(each)}
        if defined and defined <= set("abc") <= self._names.keys() and self._question.task == "solve":
            a, b, c = (self._names[name] for name in "abc")
            x = Var(self._x)
            line = op(
                getattr(self._judge.last, "name", "="),
                op("add", op("mul", a, op("pow", x, TWO)), op("mul", b, x), c),
                ZERO,
            )
            if line.name == "=":
                yield self._judge.judge(line, n, (), is_last=False)._replace(advances=False)

    def _groups(self, reading: Reading) -> Iterator[list[Clause]]:
        """Clauses that make one statement, as "x = 1 or -5" does, with every side in the question's letters."""
        group: list[Clause] = []
        for clause in reading:
            if self._is_definition(clause):
                name = min(letters(clause.sides[0]))
                self._names = {**self._names, name: substituted(clause.sides[1], self._names)}
                self._head = clause.sides[0]
                if not clause.sides[2:]:
                    continue
                clause = clause._replace(sides=clause.sides[1:], signs=clause.signs[1:], role="assert")
            clause = self._completed(clause, group[-1] if group and clause.join else None)
            if group and not (clause.join and self._are_alike(group[-1], clause)):
                yield group
                group = []
            group.append(clause)
        if group:
            yield group

    def _completed(self, clause: Clause, before: Clause | None) -> Clause:
        sides, signs = clause.sides, clause.signs
        if clause.continues:
            sides = (self._head or Var(self._x), *sides)
        elif len(sides) == 1 and not letters(*sides) and not clause.aside:
            sides, signs = (before.sides[0] if before and before.signs else Var(self._x), *sides), ("=",)
        self._head = sides[0] if sides and not clause.aside else self._head
        names = self._names
        if letters(*sides) - self._question.letters - names.keys():
            names = {**self._implied(), **names}
        return clause._replace(sides=tuple(substituted(side, names) for side in sides), signs=signs)

    def _implied(self) -> dict[str, Expr]:
        found: dict[str, Expr] = {}
        for each in (*comparisons(self._question.statements[0]), *comparisons(self._judge.last)):
            with suppress(NoValue):
                found = coefficients(op("sub", *each.args), min(letters(each), default=self._x)) or found
        last = self._judge.last
        tried = self._tried or ({self._x: args_of(last)[1]} if args_of(last)[:1] == (Var(self._x),) else {})
        if len(self._question.statements) == 1 and tried:
            sides = (substituted(side, tried) for side in args_of(self._question.statements[0]))
            found |= dict(zip(("LHS", "RHS"), sides, strict=False))
        return {name: each for name, each in found.items() if name not in self._question.letters}

    def _are_alike(self, a: Clause, b: Clause) -> bool:
        def kind(clause: Clause) -> object:
            role = "assert" if self._question.task == "system" and clause.role == "trial" else clause.role
            return role, bool(letters(*clause.sides)), bool(set(clause.signs) & set("<≤>≥")), "≠" in clause.signs

        return kind(a) == kind(b) and bool(a.signs and b.signs and letters(*a.sides)) and not self._goes_on(a, b)

    def _goes_on(self, a: Clause, b: Clause) -> bool:
        """In "3x = 15, x = 5" the second is the next step, and no other case."""
        if not isinstance(self._judge, Equations) or b.join != "and" or set(a.signs + b.signs) != {"="}:
            return False
        first, second = (op("=", each.sides[0], each.sides[-1]) for each in (a, b))
        with suppress(NoValue):
            return letters(first, second) <= self._question.letters and self._judge.same(first, second)
        return False

    def _statements(self, group: list[Clause]) -> list[Expr]:
        """One for each stage of a chain: "x = 8/2 = 4" says that x = 8/2, and then that x = 4."""
        if group[0].role in ("none", "every"):
            return [op("or" if group[0].role == "none" else "and")]
        if set(group[0].signs) & set("<≤>≥≠"):
            each = [statement(clause) for clause in group]
            if (
                len(each) > 1
                and all(clause.join == "and" for clause in group[1:])
                and isinstance(self._judge, Equations)
            ):
                both = joined("and", each)
                if uses(both, "≠") or self._judge.is_possible(both):
                    return [both]
            return [joined("or", each)]
        stages = []
        for stage in range(1, max(len(clause.sides) for clause in group)):
            each = [statement(Clause("", (c.sides[0], c.sides[min(stage, len(c.sides) - 1)]), ("=",))) for c in group]
            stages.append(self._together(each, group))
        return stages

    def _together(self, each: list[Expr], group: list[Clause]) -> Expr:
        heads = [clause.sides[0] for clause in group]
        size = len(set(heads))
        if self._question.task != "system" or size == 1:
            return joined("or", each)
        if heads != heads[:size] * (len(heads) // size) or any(clause.join == "or" for clause in group[1:size]):
            return joined("or", each)
        return joined("or", [joined("and", each[n : n + size]) for n in range(0, len(each), size)])

    def _group(self, group: list[Clause], n: int, rest: list[list[Clause]]) -> Iterator[Judgement]:
        first, known = group[0], self._question.letters
        used = letters(*(side for clause in group for side in clause.sides))
        if unknown := used - known:
            raise NoValue(f"{min(unknown)} is not a letter of the question")
        if first.sides and not first.signs:
            raise NoValue(f"{written(first.sides[0])} alone says nothing about {self._x}")
        if first.role == "named" and used:
            raise NoValue("we can't tell what its words name")
        if first.sides and not used:
            for found in map(calculation, first.sides, first.signs, first.sides[1:]):
                # "1 = 5" is how an equation with no solution ends.
                is_absurd = found.truth == "false" and self._has_cancelled()
                yield (
                    self._judge.judge(op("or"), n, (), is_last=False)._replace(claim=found.claim)
                    if is_absurd
                    else found
                )
        elif first.role == "trial" and self._question.task != "system":
            self._tried = {self._x: first.sides[-1]}
        elif first.role in ("reject", "accept"):
            for clause in group:
                yield self._judge.tried(clause.sides[-1], accepted=first.role == "accept")._replace(
                    answers=self._settles(rest)
                )
        else:
            claims = [
                g
                for g in rest
                if g[0].role in ("assert", "none") and letters(*(s for c in g for s in c.sides)) <= known
            ]
            later = [
                line
                for g in claims
                if g[0].signs or not g[0].sides
                for line in self._statements(g)
                if letters(line) or not g[0].sides
            ]
            is_rejected = any(g[0].role in ("reject", "accept") for g in rest)
            stages = self._statements(group)
            for stage, line in enumerate(stages, 1):
                if self._is_identity(line):
                    yield calculation(args_of(line)[0], "=", args_of(line)[1])
                    continue
                is_last = not (later or is_rejected or stages[stage:])
                found = self._judge.judge(line, n, later, is_last=is_last)
                if (
                    found.truth == "false"
                    and not found.follows
                    and self._miscalculated
                    and is_last
                    and is_answer(line, self._x)
                    and found.misconception
                ):
                    found = found._replace(follows=self._miscalculated[0], misconception=None)
                yield found

    def _has_cancelled(self) -> bool:
        """Whether the unknown drops out of the last line, or of the equations taken together."""
        if isinstance(self._judge, Systems):
            return not self._judge.solutions
        gaps = [op("sub", *each.args) for each in comparisons(self._judge.last)]
        return any((top := numerator(gap)) and is_constant(top) for gap in gaps)

    def _settles(self, rest: list[list[Clause]]) -> bool:
        return not rest and is_answer(self._judge.last, self._x)

    def _is_identity(self, line: Expr) -> bool:
        """A side calculation such as (x + 1)² = x² + 2x + 1."""
        with suppress(NoValue):
            return getattr(line, "name", "") == "=" and differ_at(*args_of(line)) is None
        return False
