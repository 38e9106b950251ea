"""Formulas as SMT-LIB. Letters are numbered, which keeps users' text from z3.

A function that z3 doesn't know becomes an unknown with some true facts about it. So "no solution" is a proof, and a
solution is only a candidate, to be confirmed by substitution.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from prooftrail.adapters.maths import budget
from prooftrail.adapters.maths.analysis.terms import ONE, Point, conjuncts, free, is_op, op, rational
from prooftrail.adapters.maths.errors import Unsettled
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, whole
from prooftrail.adapters.maths.real_arithmetic import SYMBOLS, solution

_MAX_DEGREE = 12
_WORK_OF_AN_ANSWER, _WORK_OF_GIVING_UP = 3_000, 100_000
_PINNED = {"pi": (314159265358979, 10**14), "e": (271828182845904, 10**14)}
_LOGIC = {"and": "and true", "or": "or false", "±=": "or false", "not": "not", "implies": "=>", "iff": "="}


class Answer(NamedTuple):
    point: Point | None
    """None if there is no solution."""
    is_certain: bool
    """Nothing was approximated, so that the point is a solution."""


def solve(formula: Expr, letters: Sequence[str], integers: Iterable[str], *, all_defined: bool) -> Answer:
    """A comparison is false where a side has no value, unless `all_defined` rules such points out."""
    script = _Script()
    for letter in letters:
        script.declare(Var(letter), is_whole=letter in integers)
    names = [script.names[Var(letter)] for letter in letters]
    goal = script.formula(formula)
    if script.is_quantified and script.has_inner_unknowns:
        raise Unsettled("its quantifiers range over a function that can't be decided")
    facts = [goal, *script.facts, *(script.defined if all_defined and not script.is_quantified else ())]
    text = "".join([*script.declarations, *(f"(assert {fact})" for fact in facts)])
    budget.charge(_WORK_OF_AN_ANSWER)
    try:
        found = solution(text, tuple(names), is_real=not script.has_integers, is_quantified=script.is_quantified)
    except Unsettled:
        budget.charge(_WORK_OF_GIVING_UP)
        raise
    if found is None:
        return Answer(None, True)
    values = [op("algebraic", Num(near), *map(whole, equation)) if equation else Num(near) for near, equation in found]
    return Answer(dict(zip(letters, values, strict=True)), script.is_exact)


def _number(value: Fraction) -> str:
    size = f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {size})" if value < 0 else size


def _degree(expr: Expr) -> int:
    if not isinstance(expr, Op):
        return int(isinstance(expr, Var))
    degrees = list(map(_degree, expr.args))
    if expr.name == "pow":
        return max(1, degrees[0]) * max(1, abs((rational(expr.args[1]) or Fraction(1)).numerator))
    return sum(degrees) if expr.name in ("mul", "div") else max(degrees, default=0)


class _Script:
    def __init__(self) -> None:
        self.names: dict[Expr, str] = {}
        self.declarations: list[str] = []
        self.facts: list[str] = []
        self.defined: list[str] = []
        self.is_exact, self.has_integers, self.is_quantified, self.has_inner_unknowns = True, False, False, False
        self._whole: set[Expr] = set()
        self._inner: set[str] = set()
        self._count = 0
        self._powers: list[tuple[Expr, str, str]] = []

    def _name(self, key: Expr, *, is_whole: bool) -> str:
        self._count += 1
        self.names[key] = f"x{self._count}"
        self.has_integers |= is_whole
        self._whole = self._whole | {key} if is_whole else self._whole - {key}
        return f"{self.names[key]} {'Int' if is_whole else 'Real'}"

    def declare(self, key: Expr, *, is_whole: bool = False) -> str:
        self.has_inner_unknowns |= bool(free(key) & self._inner)
        self.declarations.append(f"(declare-const {self._name(key, is_whole=is_whole)})")
        return self.names[key]

    def formula(self, formula: Expr) -> str:
        assert isinstance(formula, Op)
        if formula.name in _LOGIC:
            return (
                f"({_LOGIC[formula.name]} {' '.join(map(self.formula, formula.args))})"
                if formula.args
                else str(formula.name == "and").lower()
            )
        if formula.name == "forall":
            return self._for_all(formula.args[0], formula.args[1:])
        start = len(self.defined)
        fact = self._fact(formula.name, formula.args)
        return f"(and true {' '.join(self.defined[start:])} {fact})"

    def _for_all(self, body: Expr, letters: Sequence[Expr]) -> str:
        outer = dict(self.names), self._whole, self._inner
        conditions = conjuncts(body.args[0]) if is_op(body, "implies") else []
        self.is_quantified, self._inner = True, self._inner.union(*map(free, letters))
        sorts = "".join(f"({self._name(x, is_whole=op('integer', x) in conditions)})" for x in letters)
        found = f"(forall ({sorts}) {self.formula(body)})"
        self.names, self._whole, self._inner = outer
        return found

    def _fact(self, name: str, args: Sequence[Expr]) -> str:
        if any(free(arg) and _degree(arg) > _MAX_DEGREE for arg in args):
            raise Unsettled("its degree is too high")
        wholes = list(map(self._integer, args))
        if name in ORDERS:
            return f"({SYMBOLS[name]} {' '.join(map(str, wholes) if all(wholes) else map(self._term, args))})"
        if name == "real" or (name == "integer" and wholes[0]):
            self._term(args[0])
            return "true"
        self.has_integers = True
        if name == "integer":
            return f"(is_int {self._term(args[0])})"
        if name == "divides" and all(wholes):
            return f"(ite (= {wholes[0]} 0) (= {wholes[1]} 0) (= (mod {wholes[1]} {wholes[0]}) 0))"
        raise Unsettled("it is beyond the solver")

    def _integer(self, expr: Expr) -> str | None:
        """As a term of z3's integers, where it is a polynomial in them."""
        if (value := rational(expr)) is not None:
            return None if value.denominator > 1 else str(value) if value >= 0 else f"(- {-value})"
        if not isinstance(expr, Op):
            return self.names[expr] if expr in self._whole else None
        args = expr.args
        if expr.name == "pow" and (power := rational(args[1])) in range(1, _MAX_DEGREE + 1):
            args = args[:1] * int(power or 1)
        elif expr.name not in ("add", "sub", "mul", "neg"):
            return None
        found = list(map(self._integer, args))
        symbol = {"add": "+ 0", "mul": "* 1", "pow": "* 1"}.get(expr.name, "-")
        return f"({symbol} {' '.join(map(str, found))})" if all(found) else None

    def _term(self, expr: Expr) -> str:
        if (value := rational(expr)) is not None:
            return _number(value)
        if not isinstance(expr, Op):
            return f"(to_real {self.names[expr]})" if expr in self._whole else self.names[expr]
        if expr.name == "pow":
            return self._power(*expr.args)
        if expr.name in ("exp", "ln", "tan"):
            rewritten = {"exp": op("pow", op("e"), *expr.args), "ln": op("log", *expr.args, op("e"))}
            return self._term(rewritten.get(expr.name) or op("div", op("sin", *expr.args), op("cos", *expr.args)))
        if expr.name in ("limit", "derivative", "integral", "sum", "product", "matrix", "vector", "i", "infinity"):
            raise Unsettled("it is beyond the solver")
        match expr.name, list(map(self._term, expr.args)):
            case (("add" | "mul" | "sub" | "neg"), args):
                return f"({ {'add': '+ 0.0', 'mul': '* 1.0'}.get(expr.name, '-') } {' '.join(args)})"
            case "div", [x, y]:
                self.defined.append(f"(distinct {y} 0.0)")
                return f"(/ {x} {y})"
            case "abs", [x]:
                return f"(ite (< {x} 0.0) (- {x}) {x})"
            case (("min" | "max"), [x, y]):
                return f"(ite ({'<' if expr.name == 'min' else '>'} {x} {y}) {x} {y})"
            case (("floor" | "ceiling"), [x]):
                self.has_integers = True
                return f"(to_real (to_int {x}))" if expr.name == "floor" else f"(- (to_real (to_int (- {x}))))"
            case "sqrt", [x]:
                return self._root(expr, x, 2)
            case "root", [x, _] if (index := rational(expr.args[1])) in range(2, 7):
                return self._root(expr, x, int(index or 2))
            case (("pi" | "e"), _):
                top, bottom = _PINNED[expr.name]
                return self._unknown(
                    expr, f"(< {_number(Fraction(top, bottom))} @ {_number(Fraction(top + 1, bottom))})"
                )
            case (("sin" | "cos"), [x]):
                sine = self._unknown(op("sin", *expr.args), f"(ite (= {x} 0.0) (= @ 0.0) (< (* @ @) (* {x} {x})))")
                cosine = self._unknown(op("cos", *expr.args), f"(= (+ (* @ @) (* {sine} {sine})) 1.0)")
                return sine if expr.name == "sin" else cosine
            case "log", [x, _]:
                self.defined.append(f"(> {x} 0.0)")
                power = self._unknown(expr, "true")
                self.facts.append(f"(=> (> {x} 0.0) {self._exponential(expr.args[1], power, x)})")
                return power
        raise Unsettled("it is beyond the solver")

    def _unknown(self, key: Expr, fact: str, *, is_exact: bool = False) -> str:
        """@ stands for it in the fact."""
        if key not in self.names:
            self.facts.append(fact.replace("@", self.declare(key)))
            self.is_exact &= is_exact
        return self.names[key]

    def _root(self, key: Expr, x: str, index: int) -> str:
        fact = f"(= (* {'@ ' * index}) {x})"
        if index % 2 == 0:
            self.defined.append(f"(>= {x} 0.0)")
            fact = f"(=> (>= {x} 0.0) (and (>= @ 0.0) {fact}))"
        return self._unknown(key, fact, is_exact=True)

    def _power(self, base: Expr, exponent: Expr) -> str:
        given, power = base, rational(exponent)
        if power is None:
            x, y = self._term(exponent), self._unknown(op("pow", base, exponent), "true")
            self.facts.append(self._exponential(base, x, y))
            return y
        if abs(power.numerator) > _MAX_DEGREE:
            raise Unsettled("its degree is too high")
        if power.denominator > 1:
            self.defined.append(f"(>= {self._term(base)} 0.0)")
            base = op("root", base, whole(power.denominator))
        if power <= 0:
            self.defined.append(f"(distinct {self._term(base)} 0.0)")
        raised = op("mul", ONE, *[base] * abs(power.numerator))
        term = self._term(raised if power >= 0 else op("div", ONE, raised))
        if is_op(given, "e"):
            self.facts += self._in_step(given, _number(power), term)
        return term

    def _in_step(self, base: Expr, x: str, y: str) -> list[str]:
        """Two powers of one base compare as their exponents do."""
        others = [(u, v) for each, u, v in self._powers if each == base and (u, v) != (x, y)]
        self._powers.append((base, x, y))
        return [
            f"(=> (and (> {y} 0.0) (> {v} 0.0)) (= ({sign} {x} {u}) ({sign} {y} {v})))"
            for u, v in others
            for sign in "<>"
        ]

    def _exponential(self, base: Expr, x: str, y: str) -> str:
        """What is known of y = base^x: it is positive, and rises through each whole power."""
        is_natural = is_op(base, "e")
        if not is_natural and (rational(base) or 0) <= 1:
            raise Unsettled("it is beyond the solver")
        facts = [f"(> {y} 0.0)", *[f"(or (= {x} 0.0) (> {y} (+ 1.0 {x})))"] * is_natural]
        facts += self._in_step(base, x, y)
        for k in range(2) if is_natural else range(-10, 11):
            step, value = _number(Fraction(k)), self._term(base if k == 1 else op("pow", base, whole(k)) if k else ONE)
            facts += [f"(= ({sign} {x} {step}) ({sign} {y} {value}))" for sign in "<>"]
        return f"(and {' '.join(facts)})"
