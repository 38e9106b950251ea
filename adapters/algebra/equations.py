"""Working that solves for one letter. Each line's solutions are compared with the question's and the line before's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from prooftrail.adapters.algebra.judgement import Judgement
from prooftrail.adapters.algebra.misconceptions import catalogue, is_slip, misconception
from prooftrail.adapters.algebra.question import Question
from prooftrail.adapters.algebra.writing import at_point
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import REVERSED, Expr, Num, Op, Var, leaves
from prooftrail.adapters.maths.lines.comparison import gained_fairly, telling_points
from prooftrail.adapters.maths.lines.terms import (
    args_of,
    comparisons,
    factors,
    joined,
    letters,
    name_of,
    op,
    places,
    shape,
    uses,
)
from prooftrail.adapters.maths.lines.values import Point, exactly, holds, samples, value


class Track(NamedTuple):
    """Lines that follow one from another: the right ones, or those since an error."""

    goal: Expr
    lines: tuple[Expr, ...]
    step: int | None = None

    @property
    def last(self) -> Expr:
        return self.lines[-1]


def is_inequality(line: Expr) -> bool:
    return uses(line, *"<≤>≥")


def is_answer(line: Expr, x: str) -> bool:
    return all(
        any(a == Var(x) and x not in letters(b) for a, b in (each.args, each.args[::-1])) for each in comparisons(line)
    )


def _resigned(line: Expr, signs: dict[str, str]) -> Expr:
    if name_of(line) in ("and", "or"):
        return Op(signs.get(name_of(line), name_of(line)), tuple(_resigned(arg, signs) for arg in args_of(line)))
    return Op(signs.get(name_of(line), name_of(line)), args_of(line))


def _boundary(line: Expr) -> Expr:
    return _resigned(line, {"and": "or", **dict.fromkeys("<≤>≥", "=")})


class Equations:
    """Its fields are replaced and never changed, so a copy can try another reading of a line."""

    def __init__(self, question: Question) -> None:
        [self.x], self._question = question.unknowns, question
        goal = joined("and", list(question.statements))
        first = next((each for each in question.statements if name_of(each) == "="), goal)
        self._is_range = is_inequality(first)
        self.right = Track(goal, (first,))
        self.wrong: Track | None = None
        self._branches: tuple[Expr, ...] = ()
        self._halves: tuple[Expr, ...] = ()
        self._rounded = False
        self._settings: list[Point] = [{}]
        if others := question.letters - {self.x}:
            fitting = (at for at in samples(others) if any(holds(goal, p) for p in telling_points([goal], self.x, at)))
            self._settings = list(islice(fitting, 5))
            if len(self._settings) < 2:
                raise NoValue(f"too few values of the other letters give a value of {self.x}")
        self.points(goal)

    @property
    def last(self) -> Expr:
        return (self.wrong or self.right).last

    def points(self, *lines: Expr) -> list[Point]:
        return [point for others in self._settings for point in telling_points(lines, self.x, others)]

    def _within(self, line: Expr, other: Expr) -> bool:
        return all(holds(other, point) for point in self.points(line, other) if holds(line, point))

    def same(self, line: Expr, other: Expr) -> bool:
        return all(holds(other, point) == holds(line, point) for point in self.points(line, other))

    def is_possible(self, line: Expr) -> bool:
        return any(holds(line, point) for point in self.points(line))

    def _difference(self, line: Expr, track: Track) -> tuple[list[Point], list[Point]]:
        """The solutions that the line loses, and those that it has no excuse for."""
        points = self.points(line, track.goal, track.last)
        is_solved = is_answer(line, self.x)
        needed = track.goal if is_solved or self.is_possible(track.goal) else track.last
        lost = [point for point in points if holds(needed, point) and not holds(line, point)]
        if self._settings != [{}]:
            # A formula's letters are taken to be positive, so the larger root is enough.
            kept = [point for point in points if holds(needed, point) and holds(line, point)]
            lost = [
                p for p in lost if not any({**k, self.x: 0} == {**p, self.x: 0} and k[self.x] > p[self.x] for k in kept)
            ]
        gained = [
            p for p in points if holds(line, p) and not any(holds(each, p) for each in (track.goal, *track.lines))
        ]
        is_squared = not is_solved and all(
            uses(side, "pow") or not letters(side) for each in comparisons(line) for side in each.args
        )
        if not self._is_range and not all(holds(line, point) for point in points):
            gained = [point for point in gained if not gained_fairly(track.last, point, squared=is_squared)]
        return lost, gained

    def _unrounded(self, line: Expr) -> Expr:
        """With the exact solutions in place of decimals that are those solutions rounded."""
        if name_of(line) in ("and", "or"):
            return Op(name_of(line), tuple(map(self._unrounded, args_of(line))))
        decimals = places(line)
        if not decimals or self._settings != [{}]:
            return line
        is_plain = is_answer(line, self.x) and sum(isinstance(leaf, Num) for leaf in leaves(line)) == 1
        if not is_plain and (decimals < 2 or name_of(line) != "="):
            return line
        edge = _boundary(line)
        roots = [point[self.x] for point in self.points(edge) if holds(edge, point)]
        for track in filter(None, (self.right, self.wrong)):
            known = _boundary(track.last)
            exact = [point[self.x] for point in self.points(known) if holds(known, point)]
            slack = (1.5 if self._rounded else 0.5000001) if is_plain else 3
            near = [t for root in roots for t in exact if abs(t - root) <= slack * 10**-decimals]
            if roots and len(near) == len(roots) and any(exactly(t).value * 10**decimals % 1 for t in near):
                self._rounded |= not is_plain
                sign = name_of(line) if args_of(line)[0] == Var(self.x) or not is_plain else REVERSED[name_of(line)]
                return joined("or", [op(sign, Var(self.x), exactly(t)) for t in near])
        return line

    def judge(self, stated: Expr, n: int, later: Sequence[Expr], *, is_last: bool) -> Judgement:
        """`later` has the statements to come. `is_last` says that nothing after it rejects or adds a value."""
        line = self._unrounded(stated)
        is_side = uses(line, "≠") or (comparisons(line) and is_inequality(line) != self._is_range)
        found = self._beside(line) if is_side else self._on_the_way(line, n, later, is_last)
        is_copy = any(shape(stated) == shape(each) for each in self._question.statements)
        return found._replace(
            claim=stated, advances=not is_side and not is_copy, answers=found.answers and self._is_worked_out(stated)
        )

    def _is_worked_out(self, line: Expr) -> bool:
        """In "x = 8/2" a division is still to do, but we ask no more of a formula or a surd."""
        sides = [side for each in comparisons(line) for side in each.args if not letters(side)]
        return not any(
            name_of(side) in ("add", "mul") and not uses(side, "sqrt", "ln", "pi", "e", "pow") for side in sides
        )

    def _beside(self, line: Expr) -> Judgement:
        """A condition on an equation's solutions, or an inequality's critical values."""
        for track in filter(None, (self.right, self.wrong)):
            if self._is_range and not uses(line, "≠"):
                edges = _boundary(joined("or", [track.goal, *track.lines]))
                roots = [point for point in self.points(line) if holds(line, point)]
                fits = bool(roots) and all(holds(edges, p) or gained_fairly(edges, p, squared=False) for p in roots)
                why = "These are critical values of the inequality."
            else:
                fits, why = self._within(track.goal, line), "Every solution meets it."
            if fits:
                return (
                    Judgement("false", "It follows from a wrong line.", follows=track.step)
                    if track.step
                    else Judgement("true", why)
                )
        if self._is_range and not uses(line, "≠") and roots:
            bad = next(point for point in roots if not holds(edges, point))
            return Judgement("false", f"The two sides of the inequality are not equal at {at_point(bad)}.")
        raise NoValue("it may be a case, a condition or a claim")

    def _on_the_way(self, line: Expr, n: int, later: Sequence[Expr], is_last: bool) -> Judgement:
        right, answers = self.right, is_answer(line, self.x)
        lost, gained = self._difference(line, right)
        if gained and not lost and self._is_half(line, later):
            self._halves += (line,)
            both = joined("and", [each for each in self._halves if is_answer(each, self.x)])
            return Judgement("true", "It is one of the conditions.", answers=answers and self.same(both, right.goal))
        if not gained and (not lost or self._is_branch(line, later)):
            if lost or (self._branches and not self._within(right.last, line)):
                self._branches += (line,)
                stated = joined("or", [each for each in self._branches if is_answer(each, self.x)])
                answers = answers and self._within(right.goal, stated)
            else:
                self.right = right._replace(lines=(*right.lines, line))
            extra = [p for p in self.points(line, right.goal) if holds(line, p) and not holds(right.goal, p)]
            if extra and answers and is_last and self._settings == [{}]:
                why = f"{at_point(extra[0])} doesn't satisfy the question."
                return Judgement("false", why, misconception=catalogue()["extra_root"], answers=True)
            self.wrong = None
            why = "It is one of the cases." if lost else "It keeps every solution of the question."
            return Judgement("true", why, answers=answers)
        why = (
            f"{at_point(lost[0])} satisfies the question but not this line."
            if lost
            else f"{at_point(gained[0])} satisfies this line but not the question."
        )
        if wrong := self.wrong:
            dropped, added = self._difference(line, wrong)
            is_part = self.is_possible(line) and (not self._is_range or any(is_inequality(each) for each in later))
            if not added and (
                not dropped or is_part or self.same(line, joined("and", [wrong.last, *self._question.statements[1:]]))
            ):
                self.wrong = wrong._replace(lines=wrong.lines if dropped else (*wrong.lines, line), step=n)
                return Judgement(
                    "false", f"It follows from the line before, but {why}", follows=wrong.step, answers=answers
                )
        before = self._branches[-1] if self._branches and not self.wrong else self.last
        # A slip in one case leaves the other cases as they were.
        self.wrong = Track(line, (line,), n)
        if before in self._branches:
            self.wrong = Track(line, (*self._branches, line), n)
        return self._named(Judgement("false", why, answers=answers), before, line)

    def _is_branch(self, line: Expr, later: Sequence[Expr]) -> bool:
        """Whether it is one case of several, with another on a line of its own."""
        if not self.is_possible(line):
            return False
        for other in (*self._branches, *later):
            with suppress(NoValue):
                if comparisons(other) and is_inequality(other) == self._is_range and not uses(other, "≠"):
                    other = self._unrounded(other)
                    is_right = self._within(other, self.right.last) or self._within(self.right.goal, other)
                    if not self._within(other, line) and (is_right or not is_answer(other, self.x)):
                        return True
        return False

    def _is_half(self, line: Expr, later: Sequence[Expr]) -> bool:
        """Whether it is one end of a range, with the other on a line of its own."""
        others = [each for each in (*self._halves, *later) if is_inequality(each) and len(comparisons(each)) == 1]
        return self._is_range and any(
            self.same(op("and", line, other), self.right.goal) and not self._within(other, line) for other in others
        )

    def _named(self, found: Judgement, before: Expr, line: Expr) -> Judgement:
        if self._is_range and any(self.same(each, before) for each in _flipped(line)):
            return found._replace(misconception=catalogue()["unflipped"])
        if (
            self.is_possible(line)
            and self._within(line, before)
            and (not self._is_range or self._within(_boundary(line), _boundary(before)))
            and not self.same(_boundary(line), _boundary(before))
        ):
            return found._replace(misconception=catalogue()["lost_root"])
        # Wrong factors often have the roots that some wrong rule would give, by chance.
        is_comparable = self.is_possible(line) and (_is_factorised(before) or not _is_factorised(line))
        if is_comparable and (named := misconception(before, lambda wrong: self.same(wrong, line))):
            return found._replace(misconception=named)
        edge = _boundary(before)
        roots = [point for point in self.points(edge) if holds(edge, point)]
        is_one = bool(roots) and is_slip(
            before, line, lambda mended: all(holds(_boundary(mended), point) for point in roots)
        )
        return found._replace(slip=is_one)

    def tried(self, number: Expr, *, accepted: bool) -> Judgement:
        """The pupil says that a value is, or is not, a solution."""
        claim = op("=" if accepted else "≠", Var(self.x), number)
        exact = self._unrounded(op("=", Var(self.x), number))
        if self._settings != [{}] or (at := value(args_of(comparisons(exact)[0])[1], {})) is None:
            raise NoValue("it has no one value")
        fits = holds(self.right.goal, {self.x: at})
        why = f"{at_point({self.x: at})} " + ("satisfies the question." if fits else "doesn't satisfy the question.")
        if fits == accepted:
            return Judgement("true", why, claim)
        if self.wrong and accepted and holds(self.wrong.last, {self.x: at}):
            return Judgement("false", why, claim, follows=self.wrong.step)
        return Judgement("false", why, claim, misconception=catalogue()["extra_root" if accepted else "lost_root"])


def _is_factorised(line: Expr) -> bool:
    return any(
        sum(name_of(part) == "add" for part in factors(side)) > 1 for each in comparisons(line) for side in each.args
    )


def _flipped(line: Expr) -> Iterator[Expr]:
    yield _resigned(line, dict(REVERSED))
    if name_of(line) in ("and", "or"):
        for each in args_of(line):
            yield Op(
                name_of(line), tuple(_resigned(arg, dict(REVERSED)) if arg is each else arg for arg in args_of(line))
            )
