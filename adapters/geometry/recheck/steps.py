"""Whether each step's evidence is sound, and is evidence for what the student wrote."""

from collections.abc import Iterator, Sequence
from copy import copy
from fractions import Fraction
from functools import lru_cache

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.problem import lettering
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.propositions import (
    ABSURD,
    Relation,
    Statement,
    alternatives_in,
    leaves_in,
    variables_in,
)
from prooftrail.adapters.geometry.reading import read_steps, scene_of
from prooftrail.adapters.geometry.reading.step_claims import CONTRADICTION, Claim, Closing, Line, Opening
from prooftrail.adapters.geometry.recheck.counter_figure import unmet_demands
from prooftrail.adapters.geometry.recheck.entailment import comparisons
from prooftrail.adapters.geometry.recheck.inferences import SCOPED, InferenceChecker, has_sign, is_among
from prooftrail.adapters.geometry.recheck.suppositions import Suppositions, leave_nothing_out
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Expr, Num, Op, Var, leaves, replace
from prooftrail.domain.solution.findings import Evidence, Inference, StepFinding
from prooftrail.domain.solution.submission import Problem, Step

_SCHOOL_PI = ("3.14", "3.142", "3.1416", "22/7")
_GROWTH = 4
"""How many times over a later value may carry an earlier rounding's relative error."""
_MOST_CARRIED = 0.05
_ILL_CONDITIONED = ("add", "sub", "sin", "cos", "tan")
_BLANK = Figure({})


def recheck(problem: Problem, steps: Sequence[Step], findings: Sequence[StepFinding], library: Library) -> list[str]:
    """The faults in the findings' evidence, or none if it is sound. Raises `BadProblem` for an unusable problem."""
    checker = _lines(problem, library)
    unread = {f.n for f in findings if f.timed_out or f.explanation == paper_budget.UNREAD}
    lines = read_steps(steps, checker.scene, problem.wording, skip=unread)
    if any(finding.drawn for finding in findings):
        checker = InferenceChecker(scene_of(lines, checker.scene), library)
    paper = _Paper(copy(checker), lines)
    faults = []
    for finding in sorted(findings, key=lambda finding: finding.n):
        if finding.n > len(steps):
            faults.append(f"step {finding.n}: the solution has no such step")
            continue
        line = lines[finding.n - 1]
        try:
            for fault in paper.faults(finding, line):
                faults.append(f"step {finding.n}: {fault}")
        except BadProblem as error:
            faults.append(f"step {finding.n}: its evidence can't be read: {error}")
    return list(map(lettering.shown, faults))


def recheck_derivation(
    problem: Problem, derivation: Sequence[Inference], library: Library, drawn: Sequence[Step] = ()
) -> list[str]:
    """The faults in a derivation from the givens, and what the steps in `drawn` construct."""
    checker = _lines(problem, library)
    if drawn:
        checker = InferenceChecker(scene_of(read_steps(drawn, checker.scene, problem.wording), checker.scene), library)
    scoped = (
        f"line {at}, {line.statement}: nothing is supposed" for at, line in enumerate(derivation) if line.by in SCOPED
    )
    return list(map(lettering.shown, (*checker.faults(derivation, {}), *scoped)))


@lru_cache(maxsize=8)
def _lines(problem: Problem, library: Library) -> InferenceChecker:
    return InferenceChecker(load_scene(problem), library)


class _Paper:
    def __init__(self, lines: InferenceChecker, read: Sequence[Line]) -> None:
        self.lines, self._suppositions = lines, Suppositions(read, lines)
        lines.supposed = lambda: self._suppositions.figures
        self._named_under: dict[str, tuple[int, ...]] = {}
        self._shown: dict[int, set[str]] = {}
        self._named: dict[str, Comparison] = {}
        self._carried = 0.0
        """The relative error of the roundings so far."""
        self._drift = 0.0
        """Their absolute error, which a difference keeps however small it is."""
        figure = lines.scene.figure
        for given in lines.scene.rounded if figure else ():
            miss = abs((figure or _BLANK).value(Op("sub", (given.left, given.right))) or 0.0)
            self._carried += miss / abs(_BLANK.value(given.right) or 1.0)
            self._drift += miss

    def faults(self, finding: StepFinding, line: Line) -> Iterator[str]:
        claims = line.claims or line.beside
        is_closing = any(isinstance(move, Closing) and move.is_said and not move.of_cases for _, move in line.moves)
        claims += (CONTRADICTION,) * bool(is_closing and finding.supposing)
        if claims:
            self._named = {k: v for k, v in self._named.items() if set(self._named_under[k]) <= set(finding.supposing)}
        shown = self._shown[finding.n] = {to_cdl(c.readings[0][0]) for c in claims if self._names_a_letter(c)}
        self._named_under = dict.fromkeys(self._named, finding.supposing) | {
            k: v for k, v in self._named_under.items() if k in self._named and to_cdl(self._named[k]) not in shown
        }
        if finding.drawn and line.drawn:
            yield from unmet_demands(Figure.from_record(finding.drawn.figure), line.drawn, ())
        evidence = finding.evidence
        if finding.truth not in ("true", "false") or (evidence and evidence.kind in ("model", "human")):
            return
        chosen = [claim for _, move in line.moves if isinstance(move, Opening) for claim in move.claims]
        if evidence is None or not (claims or (chosen and finding.truth == "false")):
            yield "it has no evidence" if claims else "its text claims nothing"
            return
        yield from self.lines.faults(evidence.derivation, self._shown)
        yield from self._suppositions.faults(finding, evidence.derivation)
        if finding.truth == "false":
            yield from self._refutation(evidence, (*claims, *chosen), self._suppositions.assumed_in(finding.supposing))
            return
        derived = {line.statement for line in evidence.derivation}
        written = {to_cdl(statement) for claim in claims for statement in claim.readings[0]}
        for text in evidence.claims:
            if text not in (derived if evidence.kind == "derived" else written):
                yield f"its evidence doesn't reach {text}"
        proved = [text for text in evidence.claims if text in derived]
        shown.update(proved)
        known = list(map(self.lines.read, proved))
        is_absurd = to_cdl(ABSURD) in derived
        for claim in (claim for claim in claims if not (is_absurd and claim.is_arithmetic)):
            is_shown = any(all(self._is_shown(said, known) for said in reading) for reading in claim.readings)
            is_shown = is_shown or (claim.is_a_choice and leave_nothing_out(claim.readings, known, self.lines))
            if not is_shown and not any(self._lists(claim, each) for each in known):
                yield f"its evidence doesn't establish {claim.text}"

    def _lists(self, claim: Claim, known: Statement) -> bool:
        """Whether the claim holds for each of the values that (q − a)(q − b) = 0 leaves."""
        quantity, values = alternatives_in(known)
        cases = [[Comparison(quantity, "=", value)] for value in values] if quantity and claim.is_a_choice else []
        return bool(cases) and all(
            any(all(self._is_shown(said, case) for said in reading) for reading in claim.readings) for case in cases
        )

    def _names_a_letter(self, claim: Claim) -> bool:
        """Notes a claim that can be solved for its one new letter, and so assumes nothing."""
        said, *others = claim.readings[0]
        if others or not isinstance(said, Comparison) or said.sign != "=":
            return False
        letters = variables_in(said)
        new = [name for name in letters if name not in self.lines.scene.variables and name not in self._named]
        if len(new) != 1 or not self.lines.algebra.is_linear(said, Var(new[0])):
            return False
        self._named[new[0]] = said
        return True

    def _gap(self, said: Comparison, known: Sequence[Comparison]) -> float | None:
        # One fact usually decides it, and a step's facts together may be much harder to solve.
        groups = [*([fact] for fact in reversed(known)), *([known] if len(known) != 1 else [])]
        like = sorted(groups, key=lambda group: not any(fact.left == said.left for fact in group[:1]))
        return next((gap for group in like if (gap := self.lines.algebra.gap(group, said)) is not None), None)

    def _is_shown(self, said: Statement, known: Sequence[Statement]) -> bool:
        if isinstance(said, Relation):
            return is_among(said, known)
        if said.sign == "=" and to_cdl(said) in map(to_cdl, known):
            return True
        rounded = self.lines.scene.rounded if said.sign in "=≈" else ()
        if any(said.right == given.right and self._gap(said._replace(right=given.left), []) == 0 for given in rounded):
            return True
        if said.sign not in "=≈" and any(self._repeats(said, each) for each in known):
            return True
        gap = self._gap(said, comparisons(known))
        if gap is None or has_sign(gap, said.sign):
            return gap is not None
        if said.sign not in "=≈":
            return False
        size = max(abs(_BLANK.value(side) or 0.0) for side in said[::2])
        slack = _slack(said) * (1 + 1e-9)
        if abs(gap) > slack:
            slack += min(self._slack_beside_unknowns(said, known, gap), _MOST_CARRIED * size)
        carried = min(_GROWTH * (self._carried * size + self._drift), _MOST_CARRIED * (size + abs(gap)))
        rough = (self._gap(_with_pi(said, pi), [_with_pi(k, pi) for k in comparisons(known)]) for pi in _SCHOOL_PI)
        if abs(gap) > slack + carried and not any(
            other is not None and abs(other) <= slack + 1e-9 * size for other in rough
        ):
            return False
        # The relative error of AC − AB − 4 ≈ 0, or of a sine, sets no bound on that of the quantities in it.
        hides_error = not size or any(_BLANK.value(side) is None and _has(side, _ILL_CONDITIONED) for side in said[::2])
        self._carried += _MOST_CARRIED if hides_error else abs(gap) / size
        self._drift += abs(gap)
        return True

    def _repeats(self, said: Comparison, known: Statement) -> bool:
        """Whether it is the known inequality, perhaps from right to left."""
        if not isinstance(known, Comparison):
            return False
        turned = {-order for order in ORDERS.get(known.sign, ())}
        ways = ((known.left, known.right, ORDERS.get(known.sign)), (known.right, known.left, turned))
        return any(
            orders == ORDERS[said.sign]
            and self.lines.algebra.gap([], Comparison(left, "=", said.left)) == 0
            and self.lines.algebra.gap([], Comparison(right, "=", said.right)) == 0
            for left, right, orders in ways
        )

    def _slack_beside_unknowns(self, said: Comparison, known: Sequence[Statement], gap: float) -> float:
        """How far the decimals in a side such as 0.643 × AC can move it."""
        sides = [side for side in said[::2] if _BLANK.value(side) is None]
        decimals = dict.fromkeys(leaf for leaf in leaves_in(*sides) if isinstance(leaf, Num) and leaf.places)
        moved = (Comparison(_nudged(said.left, each), said.sign, _nudged(said.right, each)) for each in decimals)
        gaps = (self._gap(other, comparisons(known)) for other in moved)
        return sum(abs(other - gap) for other in gaps if other is not None)

    def _refutation(self, evidence: Evidence, claims: Sequence[Claim], ways: list[list[Statement]]) -> Iterator[str]:
        """`ways` are what may be supposed there."""
        claim = next((c for c in claims if evidence.claims == tuple(to_cdl(s) for r in c.readings for s in r)), None)
        if claim is None:
            yield "its evidence is against something that it doesn't claim"
            return
        figure = Figure.from_record(evidence.figure) if evidence.figure else None
        if figure:
            named = [said for name, said in self._named.items() if name in figure.variables]
            yield from min((self._unmet(figure, named, assumed) for assumed in ways), key=len)
        elif evidence.kind == "counterexample":
            yield "it has no counter-figure"
            return
        used = {premise for line in evidence.derivation for premise in line.premises}
        ends = [self.lines.read(line.statement) for at, line in enumerate(evidence.derivation) if at not in used]
        if not all(any(self._fails(said, figure, comparisons(ends)) for said in reading) for reading in claim.readings):
            yield f"its evidence doesn't refute {claim.text}"

    def _unmet(self, figure: Figure, named: Sequence[Statement], assumed: Sequence[Statement]) -> list[str]:
        """Where a supposition has no figure, one premise has to give way."""
        scene = self.lines.scene
        unmet = list(unmet_demands(figure, scene, [*named, *assumed]))
        is_loosened = len(unmet) == 1 and assumed and figure.holds(assumed[-1]) and not scene.figure_with(assumed)
        return [] if is_loosened else unmet

    def _fails(self, said: Statement, figure: Figure | None, known: Sequence[Comparison]) -> bool:
        if isinstance(said, Relation) or (figure and said.sign not in "=≈"):
            return figure is not None and figure.holds(said) is False
        gap = figure.value(Op("sub", (said.left, said.right))) if figure else None
        # A miss that is too fine for the figure to show needs the derivation.
        if figure and gap and figure.holds(said._replace(sign="=")) is False and _is_off(said, gap):
            return True
        gap = self._gap(said, known)
        return gap is not None and not has_sign(gap, said.sign) and (said.sign not in "=≈" or _is_off(said, gap))


def _is_off(said: Comparison, gap: float) -> bool:
    """Whether the sides are further apart than rounding allows. A tie rounds away from 0."""
    slack = _slack(said, results_only=True)
    on_the_right = _slack(said._replace(left=said.right), results_only=True) == slack
    is_down = (_BLANK.value(said.right if on_the_right else Op("neg", (said.left,))) or 0.0) * gap > 0
    return abs(gap) > slack * (1 - 1e-6 * is_down)


def _has(expr: Expr, operations: Sequence[str]) -> bool:
    return isinstance(expr, Op) and (expr.name in operations or any(_has(arg, operations) for arg in expr.args))


def _slack(said: Comparison, *, results_only: bool = False) -> float:
    """How far the sides can move when each rounded number moves by half of its last place.

    Of two bare numbers, only the coarser is a rounding.
    """
    written = total = 0.0
    for side in said[::2]:
        bare = side.args[0] if isinstance(side, Op) and side.name == "neg" else side
        if isinstance(bare, Num):
            written = max(written, 0.5 / 10 ** (bare.places or 0) if bare.places or said.sign == "≈" else 0.0)
        elif not results_only and (value := _BLANK.value(side)) is not None:
            for number in dict.fromkeys(leaf for leaf in leaves(side) if isinstance(leaf, Num) and leaf.places):
                total += abs((_BLANK.value(_nudged(side, number)) or value) - value)
    return written + total


def _nudged(expr: Expr, number: Num) -> Expr:
    nudged = Num(number.value + Fraction(1, 2 * 10 ** (number.places or 0)))
    return replace(expr, lambda leaf: nudged if leaf == number else leaf)


def _with_pi(said: Comparison, pi: str) -> Comparison:
    def put(expr: Expr) -> Expr:
        if not isinstance(expr, Op):
            return expr
        return Num(Fraction(pi)) if expr.name == "pi" else Op(expr.name, tuple(map(put, expr.args)))

    return Comparison(put(said.left), said.sign, put(said.right))
