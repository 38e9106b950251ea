"""A growing system of equations. Linear rows are reduced at once; the rest are worked on by `settle`."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from prooftrail.adapters.geometry.deduction.algebra import functions
from prooftrail.adapters.geometry.deduction.algebra.facts import Fact
from prooftrail.adapters.geometry.deduction.algebra.nonlinear import (
    Linearised,
    Row,
    combinations,
    linearised,
    products_in,
    resultants,
    row_of,
)
from prooftrail.adapters.geometry.deduction.algebra.ratios import Ratios
from prooftrail.adapters.geometry.deduction.algebra.unknowns import Unknowns
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.polynomials import (
    Monomial,
    Polynomial,
    Signature,
    constant,
    degree,
    is_constant,
    plus,
    signature,
    substituted,
    unknowns_of,
)
from prooftrail.adapters.maths.roots import real_roots
from prooftrail.adapters.maths.row_reduction import Table
from prooftrail.adapters.maths.surds import ONE, ZERO, Number

_MOST_PASSES = 40


class Exhausted(Exception):
    """The search has done all the work that it may."""


class Budget:
    """Counts work, not seconds, so that a verdict is the same on every machine."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        paper_budget.charge(work)
        self.left -= work
        if self.left < 0:
            raise Exhausted


class _Pending(NamedTuple):
    """A nonlinear equation, and its form in the unknowns that were free when it was last looked at."""

    fact: Fact
    equation: Polynomial
    row: Row


class System:
    def __init__(self, unknowns: Unknowns, budget: Budget) -> None:
        self.unknowns, self.budget = unknowns, budget
        self.linear = Table[Fact]()
        self.contradiction: Fact | None = None
        self._ratios = Ratios(unknowns)
        self._pending: list[_Pending] = []
        self._rated: frozenset[Row] = frozenset()
        """The rows that the ratios have taken in."""
        self._spent_forms: object = None
        """The ratios' unknowns as they stood when they last gave nothing."""
        self._fresh: list[tuple[Fact, Polynomial]] = []
        self._met: set[str] = set()
        self._functions: list[str] = []
        self._settled = True

    def copy(self, budget: Budget) -> "System":
        other = System(self.unknowns, budget)
        other.linear, other._ratios = self.linear.copy(), self._ratios.copy()
        other._pending, other._fresh, other._functions = list(self._pending), list(self._fresh), list(self._functions)
        other._met, other._settled, other.contradiction = set(self._met), self._settled, self.contradiction
        other._rated, other._spent_forms = self._rated, self._spent_forms
        return other

    @property
    def is_small(self) -> bool:
        """Whether settling is cheap enough to do after every theorem."""
        return len(self._pending) < 150

    @property
    def nonlinear(self) -> Sequence[tuple[Fact, Polynomial, Polynomial]]:
        """The equations that settling left unsolved, each as it was added and in the free unknowns."""
        return [(fact, equation, row.polynomial) for fact, equation, row in self._pending]

    @property
    def met(self) -> Collection[str]:
        return self._met

    def add(self, fact: Fact) -> bool:
        """Adds the fact's equation, and says whether it may be new. One that contradicts the rest is left out."""
        equation = fact.equation
        assert equation is not None
        self.meet(equation)
        self.budget.spend(1)
        if degree(equation) > 1:
            self._fresh.append((fact, equation))
            self._settled = False
            return True
        rest = self.linear.add(equation, fact, self.unknowns.preferences.__getitem__)
        if any(rest):
            self._settled = False
        elif rest:
            self._contradict([fact, *self.linear.sources(equation)])
        return any(rest)

    def meet(self, equation: Polynomial) -> None:
        """Takes note of the equation's functions, so that `settle` works on them."""
        for monomial in equation:
            for name in monomial:
                if name not in self._met:
                    self._met.add(name)
                    if argument := self.unknowns[name].argument:
                        self.meet(argument[0] | argument[1])
                        self._functions.append(name)
                        self._settled = False
                        if definition := self.unknowns.definition(name):
                            self.add(Fact("algebra", None, definition))

    def _contradict(self, facts: list[Fact]) -> None:
        self.contradiction = self.contradiction or Fact("algebra", None, {(): ONE}, facts)

    def substitute(self, polynomial: Polynomial) -> Polynomial:
        """The polynomial in the free unknowns."""
        if degree(polynomial) <= 1:
            return self.linear.reduce(polynomial)
        return substituted(polynomial, lambda name: self.linear.form((name,)))

    def behind(self, polynomial: Polynomial) -> dict[Fact, float]:
        """The facts that `substitute` uses."""
        if degree(polynomial) <= 1:
            return self.linear.sources(polynomial)
        return self.linear.behind((name,) for name in unknowns_of(polynomial))

    def shared(self, left: Polynomial, right: Polynomial) -> dict[Fact, float]:
        """The facts that fix the sum or the difference of two expressions."""
        difference = plus(left, right, -ONE)
        return self.behind(difference if is_constant(self.substitute(difference)) else plus(left, right))

    def follows(self, equation: Polynomial) -> bool:
        return not self.linear.reduce(equation) if degree(equation) <= 1 else self.proof(equation) is not None

    def proof(self, equation: Polynomial) -> list[Fact] | None:
        """The facts from which `equation = 0` follows, if it does."""
        if degree(equation) <= 1:
            return None if self.linear.reduce(equation) else list(self.linear.sources(equation))
        if self._ratios.fits(equation):
            (above, a), (below, b) = equation.items()
            found = self._ratios.ratio(above, below)
            if found and not found[0] * a + b:
                return found[1]
        try:
            reduced = self._without_factor(self.substitute(equation))
        except NoValue:
            return None
        if not reduced:
            return list(self.behind(equation))
        if degree(reduced) <= 1:
            return None
        products = self._linearised(reduced)
        if products.table.reduce(reduced):
            return None
        return [*self.behind(equation), *self._grounds(products.sources(reduced))]

    def value(self, top: Polynomial, bottom: Polynomial) -> tuple[Number, list[Fact]] | None:
        """The value of top / bottom with the facts that give it, if they do."""
        try:
            above, below = self.substitute(top), self.substitute(bottom)
        except NoValue:
            return None
        if not below:
            return None
        if not is_constant(bottom) and not is_constant(below) and not self._has_sign(bottom):
            return None
        lead = max(below)
        value = above.get(lead, ZERO) / below[lead]
        if not plus(above, below, -value):
            facts = self.behind(plus(top, bottom, -value))
            return value, list(facts if is_constant(bottom) or self._has_sign(bottom) else facts | self.behind(bottom))
        if len(top) == len(bottom) == 1:
            [(numerator, a)], [(denominator, b)] = top.items(), bottom.items()
            if found := self._ratios.ratio(numerator, denominator):
                return found[0] * a / b, found[1]
        if degree(above) > 1 and is_constant(below):
            products = self._linearised(above)
            if is_constant(rest := products.table.reduce(above)):
                facts = self.behind(top) | self.behind(bottom)
                return rest.get((), ZERO) / below[()], [*facts, *self._grounds(products.sources(above))]
        return None

    def _has_sign(self, polynomial: Polynomial) -> bool:
        same = len({float(c) > 0 for c in polynomial.values()}) == 1
        return same and all(self.unknowns[name].positive for name in unknowns_of(polynomial))

    def impossible(self) -> Fact | None:
        """A contradiction, or a value that no figure could have, such as a negative length."""
        if not self.contradiction:
            for column, (form, origin) in self.linear.solved.items():
                if is_constant(form) and not self._allows(column[0], form):
                    return Fact("algebra", None, plus({column: ONE}, form, -ONE), origin.weights)
        return self.contradiction

    def _allows(self, name: str, form: Polynomial) -> bool:
        unknown = self.unknowns[name]
        if name.startswith(("sin(", "cos(")) and is_constant(form) and abs(float(form.get((), 0))) > 1 + 1e-12:
            return False
        if not unknown.positive:
            negative = self._has_sign(form) and float(next(iter(form.values()))) < 0
            return not (negative and name.startswith(("sqrt(", "abs(")))
        if is_constant(form):
            return 0 < float(form.get((), 0)) < (unknown.below or float("inf"))
        return not (self._has_sign(form) and float(next(iter(form.values()))) < 0)

    def possible(self, equations: list[Polynomial]) -> tuple[list[Polynomial], list[Fact]]:
        """Those linear equations that leave every quantity in its range, and the facts that rule out the others."""
        kept, reasons = [], list[Fact]()
        for equation in equations:
            rest = self.linear.reduce(equation)
            if not any(rest):
                continue
            pivot = max(rest)
            forms = {pivot: {pivot: ONE}} | {c: form for c, (form, _) in self.linear.solved.items() if pivot in form}
            excluded = [
                column
                for column, form in forms.items()
                if not self._allows(column[0], plus(form, rest, -form[pivot] / rest[pivot]))
            ]
            if excluded:
                facts = (self.linear.behind([column]) | self.behind(equation) for column in excluded)
                reasons += min(facts, key=lambda found: (sum(len(fact.theorems) for fact in found), len(found)))
            else:
                kept.append(equation)
        return kept, reasons

    def settle(self) -> None:
        """Draws linear consequences from the nonlinear equations, simplest methods first, until there are no more."""
        for _ in range(_MOST_PASSES):
            if self._settled:
                return
            self._settled = True
            for method in (self._from_functions, self._from_substitution, self._from_ratios, self._from_elimination):
                for fact in method():
                    self.add(fact)
                if not self._settled:
                    break

    def _from_functions(self) -> Iterator[Fact]:
        self.budget.spend(len(self._functions) // 4)
        return functions.consequences(self, list(self._functions))

    def _from_substitution(self) -> Iterator[Fact]:
        fresh, self._fresh = self._fresh, []
        for fact, equation in fresh:
            if self._ratios.fits(equation):
                self._ratios.add(fact, equation)
        waiting, self._pending, solved = self._pending, [], self.linear.solved.keys()
        for pending in waiting:
            if solved.isdisjoint(pending.row.columns):
                self._pending.append(pending)
            elif consequence := self._looked_at(pending.fact, pending.equation):
                yield consequence
        for fact, equation in fresh:
            if consequence := self._looked_at(fact, equation):
                yield consequence

    def _looked_at(self, fact: Fact, equation: Polynomial) -> Fact | None:
        """The linear equation that it has come to. If there is none yet, it is kept for later."""
        self.budget.spend(2)
        try:
            reduced = self._without_factor(self.substitute(equation))
        except NoValue:
            return None
        if not reduced:
            return None
        if found := self._solved(reduced) or self._solved_locally(equation):
            return Fact("algebra", None, found[0], [fact, *self.behind(equation), *found[1]])
        self._pending.append(_Pending(fact, equation, row_of(reduced)))
        return None

    def _without_factor(self, polynomial: Polynomial) -> Polynomial:
        while polynomial and () not in polynomial:
            if not (common := set(next(iter(polynomial))).intersection(*polynomial)):
                break
            name = min((name for name in common if self.unknowns[name].positive), default=None)
            if name is None:
                break
            polynomial = {m[: m.index(name)] + m[m.index(name) + 1 :]: c for m, c in polynomial.items()}
        return polynomial

    def _solved(self, equation: Polynomial) -> tuple[Polynomial, list[Fact]] | None:
        """The linear equation that this one comes to, where one root is possible, and what rules out the others."""
        if degree(equation) <= 1:
            return equation, []
        names = unknowns_of(equation)
        unit: Monomial = ()
        if len(names) == 2 and len(set(map(len, equation))) == 1:
            names.sort(key=lambda name: self.unknowns[name].positive)
            unit = (names.pop(),)
            if not self.unknowns[unit[0]].positive:
                return None
        if len(names) != 1:
            return None
        by_power = {monomial.count(names[0]): c for monomial, c in equation.items()}
        try:
            roots = real_roots([by_power.get(power, ZERO) for power in range(max(by_power) + 1)])
        except NoValue:
            return None
        if roots is None:
            return None
        candidates = [plus({(names[0],): ONE}, {unit: root}, -ONE) for root in roots]
        possible, reasons = self.possible(candidates)
        if len(possible) > 1 or not all(any(self.linear.reduce(candidate)) for candidate in candidates):
            return None
        return (possible[0] if possible else constant(ONE)), reasons

    def _solved_locally(self, equation: Polynomial) -> tuple[Polynomial, list[Fact]] | None:
        """Tries the equation in its own unknowns, which may be fewer than the free ones that they are made of."""
        forms = {name: self.linear.form((name,)) for name in unknowns_of(equation)}
        if all(len(form) - (() in form) <= 1 for form in forms.values()):
            return None
        leaders: list[str] = []
        local: dict[str, Polynomial] = {}
        for name, form in forms.items():
            for leader in leaders if any(form) else ():
                column = max(forms[leader])
                scale = form.get(column, ZERO) / forms[leader][column]
                if is_constant(rest := plus(form, forms[leader], -scale)):
                    local[name] = rest | {(leader,): scale}
            if name not in local:
                leaders += [name] * any(form)
                local[name] = {(name,): ONE} if any(form) else form
            if len(leaders) > 2:
                return None
        rewritten = self._without_factor(substituted(equation, local.__getitem__))
        return self._solved(rewritten) if rewritten else None

    def _from_ratios(self) -> Iterator[Fact]:
        for fact, equation, row in self._pending:
            reduced = row.polynomial
            if row not in self._rated and self._ratios.fits(reduced) and not self._ratios.is_fixed(*reduced):
                self._ratios.add(Fact("algebra", None, reduced, [fact, *self.behind(equation)]), reduced)
        self._rated = frozenset([pending.row for pending in self._pending])
        self.budget.spend(len(self._ratios.names) // 2)
        forms = list(map(self.linear.solved.get, zip(self._ratios.names)))
        if (len(self._ratios), forms) != self._spent_forms:
            found = list(self._new_ratios())
            self._spent_forms = None if found else (len(self._ratios), forms)
            yield from found

    def _new_ratios(self) -> Iterator[Fact]:
        """Tells the ratios those that the linear equations fix, and gives those that only the ratios do."""
        first: dict[Signature, Monomial] = {signature(constant(ONE)): ()}
        leaders: dict[Monomial, Monomial] = {(): ()}
        for name in list(self._ratios.names):
            if not (form := self.linear.form((name,))):
                continue
            other = leaders[name,] = first.setdefault(signature(form), (name,))
            if other != (name,) and not self._ratios.is_fixed((name,), other):
                lead = max(form)
                equation = {(name,): ONE, other: -form[lead] / self.linear.form(other)[lead]}
                if self._ratios.fits(equation) and not self.linear.reduce(equation):
                    self._ratios.add(Fact("algebra", None, equation, self.linear.sources(equation)), equation)
        for above, below in self._ratios.proportional_pairs():
            if leaders.get(above) != leaders.get(below) and (found := self._ratios.ratio(above, below)):
                yield Fact("algebra", None, {above: ONE, below: -found[0]}, found[1])

    def _rows(self) -> tuple[Row, ...]:
        return tuple([pending.row for pending in self._pending])

    def _linearised(self, wanted: Polynomial) -> Linearised:
        found = linearised(self._rows(), products_in(wanted))
        self.budget.spend(len(self._pending) // 8 + 2 * len(found.places))
        return found

    def _grounds(self, places: Iterable[int]) -> list[Fact]:
        return [fact for i in places for fact in (self._pending[i].fact, *self.behind(self._pending[i].equation))]

    def _from_elimination(self) -> Iterator[Fact]:
        combined = combinations(self._linearised({}))
        eliminated, tried = resultants(self._rows())
        self.budget.spend(tried)
        found = []
        for equation, places in (*combined, *eliminated):
            if solved := self._solved(self._without_factor(equation)):
                found.append(Fact("algebra", None, solved[0], [*self._grounds(places), *solved[1]]))
        return iter(sorted(found, key=lambda fact: (len(fact.theorems), len(fact.premises))))
