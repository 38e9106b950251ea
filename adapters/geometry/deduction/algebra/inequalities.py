"""The known inequalities, and what follows from them, the equations and the range of each quantity."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, theorems_of
from prooftrail.adapters.geometry.deduction.algebra.system import System
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import OPPOSITE, ORDERS, REVERSED, Comparison, Op, Sign
from prooftrail.adapters.maths.polynomials import (
    Polynomial,
    Signature,
    constant,
    degree,
    is_constant,
    plus,
    proportional,
    quotient,
    signature,
    times,
    unknowns_of,
)
from prooftrail.adapters.maths.real_arithmetic import Constraint, conflict
from prooftrail.adapters.maths.roots import real_roots
from prooftrail.adapters.maths.surds import FUNCTIONS, ONE, ZERO

Key: TypeAlias = tuple[Sign, Signature]

_STRICT: tuple[Sign, ...] = ("<", ">")
_MOST_UNKNOWNS = 6
_MOST_DEGREE = 4
_MOST_LEFT_OUT = 6
_WORK_OF_A_CHECK = 60


class Inequality(NamedTuple):
    """How a polynomial compares with 0, where the `divisor` that was cleared from it is not 0."""

    polynomial: Polynomial
    sign: Sign
    divisor: Polynomial | None = None

    @classmethod
    def of(cls, comparison: Comparison, unknowns: Unknowns) -> "Inequality":
        top, bottom = quotient(Op("sub", (comparison.left, comparison.right)), unknowns.name)
        if all(float(c) > 0 for c in bottom.values()) and all(unknowns[n].positive for n in unknowns_of(bottom)):
            return cls(top, comparison.sign)
        return cls(times(top, bottom), comparison.sign, bottom)

    @property
    def key(self) -> Key:
        """The same however it is arranged."""
        is_turned = bool(self.polynomial) and float(self.polynomial[max(self.polynomial)]) < 0
        return REVERSED[self.sign] if is_turned else self.sign, signature(self.polynomial)

    @property
    def stronger_keys(self) -> list[Key]:
        """Its own, and those of the strict inequalities that say more."""
        sign, shape = self.key
        return [(other, shape) for other in (sign, *(each for each in _STRICT if ORDERS[each] < ORDERS[sign]))]

    @property
    def denial(self) -> tuple[Constraint, ...]:
        undefined = [Constraint(self.divisor, "=")] if self.divisor else []
        return Constraint(self.polynomial, OPPOSITE[self.sign]), *undefined


class _Row(NamedTuple):
    """A clause in the free unknowns, with the fact that says it and the polynomials that it was made from."""

    clause: tuple[Constraint, ...]
    names: frozenset[str]
    fact: Fact | None
    sources: tuple[Polynomial, ...]

    @property
    def degree(self) -> int:
        return max((degree(each.polynomial) for each in self.clause), default=0)


class Inequalities:
    def __init__(self, system: System) -> None:
        self._system = system
        self.known: dict[Key, tuple[Inequality, Fact]] = {}
        self._state: object = None
        self._rows: list[_Row] = []
        self._answers: dict[object, list[Fact] | None] = {}

    def copy(self, system: System) -> "Inequalities":
        other = Inequalities(system)
        other.known = dict(self.known)
        return other

    def add(self, inequality: Inequality, fact: Fact) -> bool:
        known = self.known.get(key := inequality.key)
        if known is None or len(fact.theorems) < len(known[1].theorems):
            self.known[key], self._state = (inequality, fact), None
            self._system.meet(inequality.polynomial)
        return known is None

    def stating(self, wanted: Inequality) -> Fact | None:
        """The fact that says just this, or its strict form."""
        for key in wanted.stronger_keys:
            known = self.known.get(key)
            if known and proportional(known[0].polynomial, wanted.polynomial) and known[0].divisor == wanted.divisor:
                return known[1]
        return None

    def proof(self, wanted: Inequality, *, supposing: bool = False) -> list[Fact] | None:
        """The facts that give it. Those that conflict among themselves give nothing, even while `supposing`."""
        if (stated := self.stating(wanted)) and not stated.theorems:
            return [stated]
        self._system.meet(wanted.polynomial)
        self._refresh()
        key = tuple(wanted.polynomial.items()), wanted.sign, wanted.divisor is None
        if key not in self._answers:
            self._answers[key] = None
            with suppress(NoValue):
                found = self._by_inequalities_alone(wanted) if supposing else None
                self._answers[key] = found or self._against(self._row(wanted.denial, None), self._rows)
        found = self._answers[key]
        return [stated] if stated and (found is None or stated.theorems <= theorems_of(found)) else found

    def _by_inequalities_alone(self, wanted: Inequality) -> list[Fact] | None:
        """A false inequality may be lost among the true equations."""
        said = [((Constraint(*each[:2]),), fact) for each, fact in self.known.values()]
        goal, *rows = (_Row(clause, _names(clause), fact, ()) for clause, fact in [(wanted.denial, None), *said])
        return self._against(goal, rows)

    def clash(self) -> list[Fact] | None:
        self._refresh()
        if "clash" not in self._answers:
            seeds = dict.fromkeys(row.names for row in self._rows if row.fact and not row.fact.theorems)
            groups = [[row for row in self._rows if row.degree <= 1]]
            groups += [near for seed in seeds if _is_curved(near := _near(seed, self._rows))]
            core = next(filter(None, map(self._conflict, groups)), None)
            self._answers["clash"] = self._facts(core) if core else next(self._wrong_values(), None)
        return self._answers["clash"]

    def _wrong_values(self) -> Iterator[list[Fact]]:
        """Such as A = 30° with sin A = 0.7. The system never works out a function whose value it has been told."""
        system = self._system
        for name in sorted(system.met):
            expr, _, _, argument = system.unknowns[name]
            if isinstance(expr, Op) and argument and is_constant(own := system.linear.form((name,))):
                with suppress(NoValue):
                    if (found := system.value(*argument)) and FUNCTIONS[expr.name](found[0]) - own.get((), ZERO):
                        yield [*found[1], *system.behind({(name,): ONE})]

    def equations(self) -> Iterator[Fact]:
        """What the inequalities force: a ≥ b that can't be strict, or the only root that they leave."""
        candidates = [each.polynomial for each, _ in self.known.values() if each.sign in "≤≥" and not each.divisor]
        for _, _, reduced in self._system.nonlinear:
            if len(names := unknowns_of(reduced)) == 1:
                with suppress(NoValue):
                    roots = real_roots([reduced.get((names[0],) * n, ZERO) for n in range(degree(reduced) + 1)])
                    candidates += [plus({(names[0],): ONE}, constant(root), -ONE) for root in roots or ()]
        for equation in candidates:
            if self._system.proof(equation) is None and (found := self.proof(Inequality(equation, "="))):
                yield Fact("algebra", None, equation, found)
        yield from self._angles()

    def _angles(self) -> Iterator[Fact]:
        """Of the two angles that have a known sine, the one on the right side of 90°."""
        system = self._system
        for name in sorted(name for name in system.met if name.startswith("sin(")):
            _, is_of_a_convex_angle, _, argument = system.unknowns[name]
            sine = system.linear.form((name,))
            if is_of_a_convex_angle and argument and is_constant(sine) and any(system.substitute(argument[0])):
                with suppress(NoValue):
                    angle, acute = argument[0], FUNCTIONS["asin"](sine.get((), ZERO))
                    for sign, size in zip(_STRICT, (acute, 180 - acute), strict=True):
                        if found := self.proof(Inequality(plus(angle, constant(-90 * ONE)), sign)):
                            grounds = [*system.behind({(name,): ONE}), *found]
                            yield Fact("algebra", None, plus(angle, constant(size), -ONE), grounds)

    def _against(self, goal: _Row, rows: list[_Row]) -> list[Fact] | None:
        if not goal.names:
            return None if any(map(_is_met, goal.clause)) else self._facts([goal])
        linear = _joined(goal.names, [row for row in rows if row.degree <= 1]) if goal.degree <= 1 else None
        near = _near(goal.names, rows)
        curved = [goal, *near] if len(goal.names) <= _MOST_UNKNOWNS and goal.degree <= _MOST_DEGREE else []
        for group in ([] if linear is None else [goal, *linear], curved if _is_curved(curved) else []):
            for _ in range(_MOST_LEFT_OUT):
                if not (core := self._conflict(group)):
                    break
                if core[0] is goal:
                    return self._facts(core)
                group = [row for row in group if row is not core[-1]]
        return None

    def _conflict(self, rows: list[_Row]) -> list[_Row] | None:
        if not rows:
            return None
        self._system.budget.spend(_WORK_OF_A_CHECK * (10 if _is_curved(rows) else 1) + len(rows))
        core = conflict([row.clause for row in rows])
        return [rows[place] for place in core] if core else None

    def _facts(self, rows: Iterable[_Row]) -> list[Fact]:
        facts: list[Fact] = []
        for row in rows:
            facts += [row.fact] if row.fact else []
            facts += [fact for source in row.sources for fact in self._system.behind(source)]
        return list(dict.fromkeys(facts))

    def _row(self, clause: Sequence[Constraint], fact: Fact | None) -> _Row:
        reduced = tuple(Constraint(self._system.substitute(each.polynomial), each.sign) for each in clause)
        return _Row(reduced, _names(reduced), fact, tuple(each.polynomial for each in clause))

    def _refresh(self) -> None:
        """Lists all that is known, with what has the plainest proof first."""
        system = self._system
        system.settle()
        state = len(system.linear.solved), len(system.nonlinear), len(system.met)
        if state == self._state:
            return
        said: list[tuple[Sequence[Constraint], Fact | None]] = [
            *(([Constraint(*each[:2])], fact) for each, fact in self.known.values()),
            *((clause, None) for name in sorted(system.met) for clause in _range(name, system.unknowns)),
            *(([Constraint(equation, "=")], fact) for fact, equation, _ in system.nonlinear),
        ]
        system.budget.spend(len(said) // 4)
        rows = []
        for clause, fact in said:
            with suppress(NoValue):
                row = self._row(clause, fact)
                if not any(is_constant(each.polynomial) and _is_met(each) for each in row.clause):
                    rows.append(row)
        rows.sort(key=lambda row: len(theorems_of(self._facts([row]))))
        distinct: dict[object, _Row] = {}
        for row in rows:
            distinct.setdefault(tuple(Inequality(*each).key for each in row.clause), row)
        self._state, self._rows, self._answers = state, list(distinct.values()), {}


def _range(name: str, unknowns: Unknowns) -> Iterator[list[Constraint]]:
    """What holds of a quantity in every figure."""
    expr, positive, below, argument = unknowns[name]

    def beside(polynomial: Polynomial, sign: Sign, number: int) -> Constraint:
        return Constraint(plus(polynomial, constant(number * ONE), -ONE), sign)

    own: Polynomial = {(name,): ONE}
    if positive:
        yield [beside(own, ">", 0)]
    if below:
        yield [beside(own, "<", below)]
    if not isinstance(expr, Op) or argument is None:
        return
    if expr.name in ("sqrt", "abs"):
        yield [beside(own, "≥", 0)]
    if expr.name in ("sin", "cos"):
        yield from ([beside(own, "≤", 1)], [beside(own, "≥", -1)])
    if expr.name in ("sin", "cos", "tan") and is_constant(argument[1]):
        angle = argument[0]
        acute = [beside(angle, "≤", 0), beside(angle, "≥", 90)]
        obtuse = [beside(angle, "≤", 90), beside(angle, "≥", 180)]
        yield [*acute, beside(own, ">", 0)]
        yield [*obtuse, beside(own, ">" if expr.name == "sin" else "<", 0)]
        if expr.name != "tan":
            yield [beside(angle, "≠", 90), beside(own, "=", int(expr.name == "sin"))]
            yield from ([*outside, beside(times(own, own), "<", 1)] for outside in (acute, obtuse))


def _names(clause: Sequence[Constraint]) -> frozenset[str]:
    return frozenset(name for each in clause for name in unknowns_of(each.polynomial))


def _is_met(constraint: Constraint) -> bool:
    value = constraint.polynomial.get((), ZERO)
    return (0 if not value else 1 if getattr(value, "value", value) > 0 else -1) in ORDERS[constraint.sign]


def _is_curved(rows: list[_Row]) -> bool:
    return any(row.degree > 1 for row in rows)


def _joined(names: frozenset[str], rows: list[_Row]) -> list[_Row]:
    """The rows that a chain of shared unknowns links to these."""
    while (wider := names.union(*(row.names for row in rows if row.names & names))) != names:
        names = wider
    return [row for row in rows if row.names & names]


def _near(names: frozenset[str], rows: list[_Row]) -> list[_Row]:
    """The rows in these unknowns and a few more, since the cost of nonlinear arithmetic soars with their number."""
    rows = [row for row in rows if row.names and row.degree <= _MOST_DEGREE]
    if len(names) > _MOST_UNKNOWNS:
        return []
    while links := [row.names | names for row in rows if row.names & names and row.names - names]:
        if len(wider := min(links, key=len)) > _MOST_UNKNOWNS:
            break
        names = wider
    return [row for row in rows if row.names <= names]
