"""Working that rewrites one expression: simplifying, expanding, factorising, calculus and identities."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple, Self

from prooftrail.adapters.algebra.forms import is_finished
from prooftrail.adapters.algebra.judgement import Judgement, calculation, rounds_to, unequal
from prooftrail.adapters.algebra.misconceptions import catalogue, is_slip, misconception
from prooftrail.adapters.algebra.question import Question
from prooftrail.adapters.algebra.solving import coefficients
from prooftrail.adapters.language.algebra.clauses import Clause, Reading
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Op, Var, parts
from prooftrail.adapters.maths.lines.comparison import counterexample, differ_at
from prooftrail.adapters.maths.lines.terms import ONE, ZERO, args_of, letters, name_of, op, shape, substituted, uses

_CONSTANTS = frozenset("cCkK")
_SUBSTITUTES = frozenset("uvwtz")


class _Thread(NamedTuple):
    """A chain of equal expressions, which may run over several lines."""

    worth: Expr
    last: Expr
    wrong: int | None = None
    """The step of `last`, if that isn't equal to `worth`."""


def target_of(question: Question) -> Expr:
    assert question.expression, "a question that isn't solved has an expression"
    x = Var(question.unknowns[0])
    if question.task == "integrate":
        return op("definite" if question.limits else "integral", question.expression, x, *question.limits)
    return op("diff", question.expression, x) if question.task == "differentiate" else question.expression


class Rewriting:
    """Its fields are replaced and never changed, so a copy can try another reading of a line."""

    def __init__(self, question: Question) -> None:
        assert question.expression, "a question that isn't solved has an expression"
        self._question, self._task, self._x = question, question.task, Var(question.unknowns[0])
        self._source, self._target = question.expression, target_of(question)
        self._names = dict(zip(("LHS", "RHS"), question.statements, strict=False))
        called = (*question.names, *("yf" if self._task == "differentiate" else ()))
        self._names |= {name: self._source for name in called if name not in question.letters}
        self._main = _Thread(self._target, self._target)
        self._side: _Thread | None = None
        self._wrong_sides: tuple[_Thread, ...] = ()
        self._forms: tuple[str, ...] = ()
        if self._task == "prove" and (point := counterexample(*question.statements)) is not None:
            raise NoValue(f"it is no identity. {unequal(question.statements[0], question.statements[1], point)[:-1]}")

    def fork(self) -> Self:
        return copy(self)

    def judge(self, reading: Reading, n: int, later: Sequence[Reading]) -> Iterator[Judgement]:
        defined = [clause for clause in reading if self._defines(clause)]
        main = [clause for clause in reading if not clause.aside]
        for clause in reading:
            if self._is_a_jotting(clause, reading):
                continue
            if clause.aside and clause not in defined:
                yield from self._reason(clause, n)
                continue
            if not clause.sides or clause.role not in ("assert", "let", "named") or set(clause.signs) - set("=≈"):
                raise NoValue("it is no chain of equal expressions")
            is_last = [clause] == main[-1:] and not any(later)
            if clause in defined:
                meaning, side = self._resolved(clause.sides[1]), self._side
                if clause.sides[2:] and (unknown := letters(meaning) - self._known):
                    raise NoValue(f"{min(unknown)} is not a letter of the question")
                self._side = _Thread(meaning, meaning)
                yield from self._chain(clause._replace(sides=clause.sides[2:], continues=True), n, is_last)
                self._side = side if clause.aside else self._side
            elif clause.role == "named" and not self._agrees(
                self._target, self._resolved(clause.sides[0]), self._target
            ):
                yield from self._part(clause, n)
            else:
                yield from self._chain(clause, n, is_last)

    def _is_a_jotting(self, clause: Clause, reading: Reading) -> bool:
        """A number in a list, a value to try, or a condition such as x ≠ 2."""
        if clause.role in ("trial", "every") or (clause.signs == ("≠",) and isinstance(clause.sides[0], Var)):
            return True
        is_number = bool(clause.sides) and not clause.signs and not letters(*clause.sides)
        return is_number and bool(letters(self._source)) and (bool(reading[1:]) or self._task == "factorise")

    def _reason(self, clause: Clause, n: int) -> Iterator[Judgement]:
        """A reason is checked if it is in the question's letters. It may be a general formula, or a condition."""
        if clause.signs and set(clause.signs) == {"="} and not clause.continues:
            with suppress(NoValue):
                yield from [
                    each._replace(advances=False, answers=False) for each in self.fork()._chain(clause, n, False)
                ]

    def _part(self, clause: Clause, n: int) -> Iterator[Judgement]:
        side = self._resolved(clause.sides[0])
        part = next((each for each in parts(self._source) if self._agrees(each, side, ZERO)), None)
        if part is None:
            raise NoValue("we can't tell what its words name")
        self._side = _Thread(part, part)
        yield from self._chain(clause._replace(continues=True), n, False)

    def _defines(self, clause: Clause) -> bool:
        head = clause.sides[0] if len(clause.sides) > 1 and not clause.continues else None
        if not isinstance(head, Var) or head.name in self._question.letters:
            return False
        is_new = head.name in _SUBSTITUTES | set("abcg") and head.name not in self._names
        if (clause.role == "let" and not head.name[1:]) or is_new:
            self._names = {**self._names, head.name: self._resolved(clause.sides[1])}
            return True
        return False

    def _resolved(self, expr: Expr) -> Expr:
        """In the question's letter alone: du is u' dx, and dx is 1."""
        if isinstance(expr, Var):
            name = (
                expr.name.removesuffix("'") if expr.name.endswith("'") else expr.name[1:] if expr.name[0] == "d" else ""
            )
            return (
                ONE
                if name == self._x.name
                else op("diff", self._names[name], self._x)
                if name in self._names
                else self._names.get(expr.name, expr)
            )
        if not isinstance(expr, Op):
            return expr
        args = tuple(map(self._resolved, expr.args))
        if expr.name in ("between", "definite") and letters(expr.args[0]) & self._names.keys():
            [name] = letters(expr.args[0]) & self._names.keys() if expr.name == "between" else letters(expr.args[1])
            return op(expr.name, expr.args[0], Var(name), *args[2:])
        if expr.name == "between":
            return op("between", args[0], self._x, *args[2:])
        if expr.name in ("integral", "diff") and args[1] != self._x:
            rate = op("diff", args[1], self._x)
            return (
                op("integral", op("mul", args[0], rate), self._x)
                if expr.name == "integral"
                else op("div", op("diff", args[0], self._x), rate)
            )
        return Op(expr.name, args)

    def _compared(self, expr: Expr, worth: Expr) -> Expr:
        """Integrals are compared by their derivatives."""
        return op("diff", expr, self._x) if uses(worth, "integral") else expr

    def _agrees(self, a: Expr, b: Expr, worth: Expr) -> bool:
        with suppress(NoValue):
            return differ_at(self._compared(a, worth), self._compared(b, worth)) is None or rounds_to(a, b)
        return False

    @property
    def _known(self) -> frozenset[str]:
        constants = _CONSTANTS if self._task == "integrate" else ()
        return self._question.letters.union([self._x.name], self._names, constants)

    def _between_the_limits(self, side: Expr) -> Expr:
        """Pupils write the antiderivative down before they put the limits in."""
        is_bare = self._x.name in letters(side) and not uses(side, "between", "definite")
        if is_bare and self._agrees(op("diff", side, self._x), self._source, ZERO):
            return op("between", side, self._x, *self._question.limits)
        return side

    def _chain(self, clause: Clause, n: int, is_last: bool) -> Iterator[Judgement]:
        sides = [self._resolved(side) for side in clause.sides]
        known = self._known
        is_labelled = len(sides) > 1 and isinstance(sides[0], Var) and sides[0].name in set("yIFA") - known
        sides = sides[is_labelled:]
        if unknown := letters(*sides) - known:
            if unknown <= {"dv", "v'"} and not clause.continues:
                self._side = _Thread(sides[-1], sides[-1])
                return
            implied = coefficients(self._source, self._x.name) if self._task in ("factorise", "square") else {}
            sides = [substituted(side, {name: implied[name] for name in unknown & implied.keys()}) for side in sides]
            if unknown - implied.keys() or not all(self._agrees(sides[0], side, ZERO) for side in sides):
                raise NoValue(f"{min(unknown)} is not a letter of the question")
        if (
            self._question.limits
            and not (clause.continues and self._side)
            and not any(uses(s, "integral") for s in sides)
        ):
            sides = list(map(self._between_the_limits, sides))
        if clause.continues and self._side and sides and not self._agrees(self._side.last, sides[0], self._side.worth):
            # After a calculation on the side, "=" may take up the main chain again.
            self._side = None if self._agrees(self._main.last, sides[0], self._target) else self._side
        is_unstarted = (
            not self._side
            and self._main.last == self._target
            and not self._agrees(self._target, sides[0], self._target)
            if sides
            else False
        )
        if clause.continues and is_unstarted and self._agrees(self._source, sides[0], ZERO):
            # What is to be differentiated or integrated may be rewritten first.
            self._side = _Thread(self._source, self._source)
        if not clause.continues:
            self._start(sides, is_labelled)
            sides = sides[1:] if self._side else sides
            if self._side and not sides:
                yield calculation(self._source, "=", self._side.last)
        for place, side in enumerate(sides, 1):
            if side == ZERO and self._task == "factorise" and not self._side:
                raise NoValue("an expression to factorise is no equation")
            yield self._next(side, n, is_last and place == len(sides))

    def _start(self, sides: list[Expr], is_labelled: bool) -> None:
        """Decides whether a new chain is of the whole expression, or a calculation on the side."""
        head, target = sides[0], self._target
        is_whole = self._agrees(target, head, target) or self._agrees(self._main.last, head, target)
        is_rewritten = self._source != target and self._agrees(self._source, head, ZERO)
        if sides[1:] and self._task == "differentiate" and head == self._source:
            is_whole = False
        if is_whole or ((len(sides) == 1 or is_labelled) and not is_rewritten):
            self._side = None
            if self._agrees(target, head, target) and sides[1:] and not uses(head, "diff", "integral", "definite"):
                self._main = _Thread(target, head)
        elif isinstance(head, Var) and head.name in self._question.letters:
            raise NoValue(f"it gives {head.name} a value, and nothing is being solved")
        else:
            self._side = _Thread(head, head)

    def _next(self, side: Expr, n: int, is_last: bool) -> Judgement:
        thread = self._side or self._main
        worth, before = thread.worth, thread.last
        if side == self._target and thread.wrong and self._task != "prove" and not self._side:
            return Judgement("true", "It is the question's own.", side)
        point = counterexample(self._compared(worth, worth), self._compared(side, worth))
        is_right = point is None or rounds_to(worth, side)
        claim = op("=", worth, side)
        is_copy = shape(side) in (shape(self._target), shape(self._source))
        found = Judgement("true", "It is equal to what it stands for.", claim, advances=not self._side and not is_copy)
        if not self._side:
            found = found._replace(answers=self._is_answer(side, is_copy))
        if is_right and thread.wrong and self._task == "prove" and found.answers:
            found = found._replace(truth="false", why="It isn't equal to the line before.", follows=thread.wrong)
        elif point is not None and not is_right:
            why = unequal(self._compared(side, worth), self._compared(worth, worth), point)
            found = self._traced(found._replace(truth="false", why=why), thread, side)
        elif (
            is_last
            and not self._side
            and name_of(worth) == "integral"
            and found.answers
            and not letters(side) & _CONSTANTS - self._question.letters
        ):
            found = found._replace(
                truth="false", why="Any constant may be added to it.", misconception=catalogue()["no_constant"]
            )
        thread = _Thread(worth, side, None if is_right else n)
        if self._side:
            self._side = thread
            self._wrong_sides += (thread,) * (not is_right)
        else:
            self._main = thread if side != self._target or before == side or self._task == "prove" else self._main
        return found

    def _is_answer(self, side: Expr, is_copy: bool) -> bool:
        if self._task != "prove":
            return not (is_copy and self._source == self._target) and is_finished(self._task, side)
        # The proof is whole when the far side is reached by way of other forms, or both sides reach the same one.
        left, right = map(shape, self._question.statements)
        form, forms = shape(side), self._forms or (left,) * (shape(side) != right)
        self._forms = (*forms, form)
        is_worked = bool(set(self._forms) - {left, right})
        meets = right in forms and left in forms and form in forms[: max(forms.index(left), forms.index(right))]
        return is_worked and (meets or (form in (left, right) and {left, right} <= set(self._forms)))

    def _traced(self, found: Judgement, thread: _Thread, side: Expr) -> Judgement:
        worth, before = thread.worth, thread.last
        if thread.wrong and self._agrees(before, side, worth):
            return found._replace(follows=thread.wrong, why=f"It is equal to the line before. {found.why}")
        for wrong in () if thread.wrong else self._wrong_sides[::-1]:
            carried = (_swapped(each, wrong.worth, wrong.last) for each in (before, worth))
            if any(self._agrees(each, side, worth) for each in carried) or wrong.last in parts(side):
                return found._replace(follows=wrong.wrong)
        named = misconception(before, lambda wrong: self._agrees(wrong, side, worth))
        return found._replace(
            misconception=named,
            slip=not named and is_slip(before, side, lambda mended: self._agrees(before, mended, worth)),
        )


def _swapped(expr: Expr, old: Expr, new: Expr) -> Expr:
    if shape(expr) == shape(old):
        return new
    return Op(expr.name, tuple(_swapped(arg, old, new) for arg in args_of(expr))) if isinstance(expr, Op) else expr
