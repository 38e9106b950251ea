"""Working on simultaneous equations. A line is right if the question's solutions meet it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from prooftrail.adapters.algebra.equations import is_answer
from prooftrail.adapters.algebra.judgement import Judgement, rounds_to
from prooftrail.adapters.algebra.misconceptions import catalogue, is_slip
from prooftrail.adapters.algebra.question import Question
from prooftrail.adapters.algebra.writing import at_point
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Expr, Var
from prooftrail.adapters.maths.lines.comparison import solutions, telling_points
from prooftrail.adapters.maths.lines.terms import args_of, comparisons, letters, name_of, places, shape, uses
from prooftrail.adapters.maths.lines.values import Point, exactly, holds, order


def _meets(line: Expr, point: Point) -> bool:
    if name_of(line) in ("and", "or"):
        return (all if name_of(line) == "and" else any)(_meets(arg, point) for arg in args_of(line))
    left, right = args_of(line)
    return holds(line, point) or (isinstance(left, Var) and rounds_to(exactly(point[left.name]), right))


def _cases(line: Expr) -> Sequence[Expr]:
    return [case for arg in args_of(line) for case in _cases(arg)] if name_of(line) == "or" else [line]


class Systems:
    """Its fields are replaced and never changed, so a copy can try another reading of a line."""

    def __init__(self, question: Question) -> None:
        self._question, self._names = question, question.unknowns
        self._equations = tuple(each for each in question.statements if name_of(each) == "=")
        self._all = solutions(self._equations, self._names)
        self.solutions = [at for at in self._all if all(holds(each, at) for each in question.statements)]
        self.last: Expr = self._equations[-1]
        self._believed: tuple[tuple[int, Point], ...] = ()
        """The solutions that each wrong step would give."""
        self._stated: tuple[Expr, ...] = ()

    def _fits(self, line: Expr, points: Sequence[Point]) -> bool:
        if not all(any(_meets(case, at) for at in points) for case in _cases(line)):
            return False
        if len(names := letters(line)) != 1 or places(line):
            return True
        [x] = names
        return all(
            any(not order(root[x], at[x]) for at in points)
            for root in telling_points([line], x, {})
            if holds(line, root)
        )

    def judge(self, line: Expr, n: int, later: Sequence[Expr], *, is_last: bool) -> Judgement:
        if not comparisons(line) and name_of(line) == "or":
            why = (
                f"{at_point(self.solutions[0])} satisfies every equation."
                if self.solutions
                else "They have no common solution."
            )
            return Judgement("false" if self.solutions else "true", why, line, advances=True, answers=True)
        if not self._all or uses(line, *"<≤>≥≠") or not comparisons(line):
            raise NoValue("it can't be tried against the solutions")
        before, self.last = self.last, line
        values = [each for each in comparisons(line) if len(letters(each)) == 1 and is_answer(each, min(letters(each)))]
        self._stated += tuple(values)
        found = Judgement("true", "The solution of the question meets it.", line)
        found = found._replace(advances=all(shape(line) != shape(each) for each in self._question.statements))
        if self._fits(line, self._all):
            missed = [
                at for at in self.solutions if not any(_meets(each, at) for each in (line, *later, *self._stated))
            ]
            if missed and not self._believed:
                self._believed += tuple((n, at) for at in self._all if _meets(line, at))
                why = f"{at_point(missed[0])} satisfies the question but not this line."
                return found._replace(truth="false", why=why, misconception=catalogue()["lost_root"])
            self._equations += (line,) * (name_of(line) == "=" and len(letters(line)) > 1)
            stated = (
                any(letters(v) == {x} and _meets(v, at) for v in self._stated)
                for at in self.solutions
                for x in self._names
            )
            return found._replace(answers=bool(values) and all(stated))
        at = next((at for at in self._all if not _meets(line, at)), None)
        why = (
            f"{at_point(at)} satisfies the question but not this line."
            if at
            else "It has a solution that the question lacks."
        )
        found = found._replace(
            truth="false", why=why, answers=bool(values) and letters(*self._stated) == set(self._names)
        )
        source = next(
            (step for step in sorted({step for step, _ in self._believed}, reverse=True) if self._follows(line, step)),
            None,
        )
        # A wrong value may be put into any of the equations, and each gives another partner.
        for case in comparisons(line):
            for others in combinations(self._equations[:8], len(self._names) - 1):
                with suppress(NoValue):
                    self._believed += tuple((source or n, at) for at in solutions([case, *others], self._names))
        self._equations += (line,) * (name_of(line) == "=")
        if source:
            return found._replace(follows=source)
        return found._replace(slip=is_slip(before, line, lambda mended: all(holds(mended, at) for at in self._all)))

    def _follows(self, line: Expr, step: int) -> bool:
        points = [at for each, at in self._believed if each == step]
        return all(any(_meets(part, at) for at in points) for part in comparisons(line))

    def tried(self, number: Expr, *, accepted: bool) -> Judgement:
        raise NoValue("a value is accepted or rejected without its partner")
