"""Finds the line that doesn't follow from the one it rewrites."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

from prooftrail.adapters.claims.working import values
from prooftrail.adapters.claims.working.values import Counterexample
from prooftrail.adapters.language.claims.working import Line, Side
from prooftrail.adapters.language.tokens import Tokens, has
from prooftrail.adapters.maths.common_roots import common_roots, near, unknowns_of
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, Op, Var, leaves, parts

NOT_REAL = frozenset({"i", "e", "ω", "ζ"})
_MAX_LETTERS = 6
_ALGEBRA = frozenset({"add", "sub", "mul", "div", "neg", "pow", "binomial", "factorial"})


class Around(NamedTuple):
    """The lines that one may rest on, and those that may go on to solve it."""

    earlier: Sequence[Line]
    later: Sequence[Line]


def slip(line: Line, around: Around, *, in_numbers: bool) -> Counterexample | None:
    """Unless the text is `in_numbers`, its letters may be matrices or digits, and only its arithmetic is checked."""
    finders = (_miscalculated, _misexpanded, _not_implied) if in_numbers else (_miscalculated,)
    for find in (_wrong_remainder,) if line.has_a_modulus else finders:
        with suppress(NoValue):
            if shown := find(line, around):
                return shown
    return None


def equations(line: Line) -> list[Comparison]:
    """Between each side that has one meaning and the next."""
    if not line.is_equation or converts(line.tokens):
        return []
    read = [side.readings[0] for side in line.sides if len(side.readings) == 1 and not side.label]
    return [Comparison(left, "≈" if "≈" in line.signs else "=", right) for left, right in pairwise(read)]


def names_in(*each: Comparison) -> frozenset[str]:
    return unknowns_of(*(side for equation in each for side in (equation.left, equation.right)))


def converts(tokens: Tokens) -> bool:
    """A percentage or an angle may be converted without a word."""
    has_inverse = has(tokens, {"FUNCTION"}) and any(token.value in ("asin", "acos", "atan", "-1") for token in tokens)
    return has(tokens, "%") or has_inverse or (has(tokens, "°") and has(tokens, "π"))


def _links(line: Line) -> Iterator[tuple[Side, str, Side]]:
    """Where a line starts as the one before it does, it goes on from where that one ends."""
    if line.repeats_its_start and line.before:
        yield line.before.sides[-1], line.signs[0], line.sides[1]
    yield from zip(line.sides, line.signs, line.sides[1:], strict=False)


def _miscalculated(line: Line, _: Around) -> Counterexample | None:
    """`x = 3 + 4 = 8`"""
    # Plain text with numbers alone is the arithmetic checker's, which knows how loosely it is typed.
    if not line.tokens[0].formula and all(side.tokens and side.has_no_letter for side in line.sides):
        return None
    for left, sign, right in _links(line):
        if sign not in "=≈" or left.label or not (left.has_no_letter and right.has_no_letter):
            continue
        if not (left.is_number and right.is_number) or converts(left.tokens + right.tokens):
            continue
        if left not in line.sides:
            is_worked_out = values.has_work_left(left.readings[0]) and not line.sides[0].is_number
            is_worked_out &= line.lead.rewrites or len(right.tokens) <= len(left.tokens)
        elif line.sides[2:]:
            is_worked_out = not values.is_literal(left.readings[0])
        else:
            is_worked_out = line.is_plain_calculation and not right.label
            is_worked_out &= not (values.is_literal(left.readings[0]) and values.is_literal(right.readings[0]))
        claims = [Comparison(a, "=" if sign == "=" else "≈", b) for a in left.readings for b in right.readings]
        with suppress(NoValue):
            is_false = is_worked_out and all(values.differs(claim, {}) for claim in claims)
            if is_false and not _runs_on(claims[0]) and (not right.label or values.are_alike(claims[0])):
                return Counterexample(claims[0], {})
    return None


def _wrong_remainder(line: Line, _: Around) -> Counterexample | None:
    """`r = 100 mod 7 = 3`. Beside a modulus, "=" may be a congruence, so nothing else is checked."""
    for left, sign, right in _links(line):
        if sign != "=" or not (left.is_number and right.is_number) or right.label:
            continue
        reduced, result = left.readings[0], right.readings[0]
        if isinstance(reduced, Op) and reduced.name == "mod" and values.is_literal(result):
            claim = Comparison(reduced, "=", result)
            if values.differs(claim._replace(right=Op("mod", (result, reduced.args[1]))), {}):
                return Counterexample(claim, {})
    return None


def _runs_on(claim: Comparison) -> bool:
    """In `2 + 3 = 5 × 2 = 10`, the sign means "which gives"."""
    first = next(leaves(claim.right), None)
    is_sum = isinstance(claim.right, Op) and claim.right.name in ("add", "sub", "mul", "div")
    return is_sum and isinstance(first, Num) and first.value == near(claim.left, {})[0]


def _misexpanded(line: Line, around: Around) -> Counterexample | None:
    """`y = (x + 1)² = x² + 1`. In `y = 2x + 1 = 3x`, nothing is being worked out, so the link is a new equation."""
    for left, sign, right in _links(line):
        if sign != "=" or left.has_no_letter or right.has_no_letter or converts(line.tokens):
            continue
        if len(left.readings) != 1 or len(right.readings) != 1 or right.label or left.unknowns != right.unknowns:
            continue
        claim = Comparison(left.readings[0], "=", right.readings[0])
        if not left.unknowns or left.is_letter or right.is_letter:
            continue
        with suppress(NoValue):
            if not _is_rewriting(line, claim, is_carried=left not in line.sides):
                continue
            points = list(values.samples(left.unknowns))
            is_false = _is_algebra(claim.left, claim.right) and all(values.differs(claim, point) for point in points)
            if is_false and not _may_rest_on([], claim, [*around.earlier, *around.later]):
                return Counterexample(claim, points[0])
    return None


def _is_rewriting(line: Line, claim: Comparison, *, is_carried: bool) -> bool:
    """Whether the right side is offered as another form of the left. That takes a word, or a plain likeness."""
    if is_carried:
        return line.is_rewritten and not _is_simplified(claim.left)
    if not line.sides[2:]:
        has_brackets = _has_brackets(claim.left) or _has_brackets(claim.right)
        return line.is_expansion and has_brackets and _lead_alike(claim)
    if line.may_equate or (_is_simplified(claim.left) and not (line.is_rewritten and _has_brackets(claim.right))):
        return False
    is_said = line.is_rewritten or "SUBSTITUTES" in line.lead.roles
    return is_said or _lead_alike(claim) or any(names_in(each) and is_identity(each) for each in equations(line))


def _lead_alike(claim: Comparison) -> bool:
    """Whether the sides have the same leading term in some letter, as a slip in expanding leaves them."""
    # The other letters get values that are unlikely to be anybody's coefficients.
    point = {name: value + 109 for name, value in next(values.samples(names_in(claim))).items()}
    for name in point:
        with suppress(NoValue):
            usual = near(claim.left, point)[0]
            left, right = (near(side, {**point, name: Fraction(10**15)})[0] for side in (claim.left, claim.right))
            if abs(left) > 10**6 * abs(usual) and abs(left - right) * 10**4 < abs(left):
                return True
    return False


def _is_algebra(*exprs: Expr) -> bool:
    """No sign, range or parity of a letter can make it mean something else."""
    for part in (part for expr in exprs for part in parts(expr)):
        if isinstance(part, Var) and part.name in NOT_REAL:
            return False
        if not isinstance(part, Op) or not unknowns_of(part):
            continue
        if part.name not in _ALGEBRA or (part.name == "pow" and not _is_whole_power(*part.args)):
            return False
    return True


def _is_whole_power(base: Expr, exponent: Expr) -> bool:
    if unknowns_of(exponent):
        return isinstance(base, Num | Var) and not any(isinstance(p, Op) and p.name == "div" for p in parts(exponent))
    return near(exponent, {})[0].denominator == 1


def _terms(expr: Expr) -> list[Expr]:
    is_sum = isinstance(expr, Op) and expr.name in ("add", "sub", "neg")
    return [term for arg in expr.args for term in _terms(arg)] if is_sum and isinstance(expr, Op) else [expr]


def _has_brackets(expr: Expr) -> bool:
    """Ones that could be multiplied out."""
    for part in parts(expr):
        if isinstance(part, Op) and part.name in ("mul", "pow", "sub"):
            factors = {"mul": part.args, "pow": part.args[:1], "sub": part.args[1:]}[part.name]
            if any(_terms(factor)[1:] and unknowns_of(factor) for factor in factors):
                return True
    return False


def _is_simplified(expr: Expr) -> bool:
    def kind(term: Expr) -> list[Expr]:
        factors = term.args if isinstance(term, Op) and term.name == "mul" else (term,)
        return sorted((factor for factor in factors if unknowns_of(factor)), key=repr)

    kinds = [repr(kind(term)) for term in _terms(expr)]
    inner = (arg for part in parts(expr) if isinstance(part, Op) and part.name in ("mul", "div") for arg in part.args)
    is_nested = any(
        isinstance(arg, Op) and unknowns_of(arg) and any(isinstance(p, Op) and p.name == "div" for p in parts(arg))
        for arg in inner
    )
    has_products = any(
        isinstance(term, Op)
        and term.name == "mul"
        and sum(isinstance(a, Op) and a.name == "mul" for a in term.args) > 1
        for term in _terms(expr)
    )
    has_like_terms = len(set(kinds)) < len(kinds)
    return not (has_like_terms or is_nested or has_products or _has_brackets(expr) or values.has_work_left(expr))


def _not_implied(line: Line, around: Around) -> Counterexample | None:
    """`2x + 1 = 5`, and then `2x = 6`. A root may be chosen or gained, so a line is false only if it keeps none."""
    before = line.rewrites
    if before is None or line.sides[0].label or line.sides[1].label or converts(before.tokens + line.tokens):
        return None
    sign = "≈" if "≈" in line.signs else "="
    claims = [
        Comparison(a, "=" if sign == "=" else "≈", b) for a in line.sides[0].readings for b in line.sides[1].readings
    ]
    names = names_in(*claims)
    if not names or names & NOT_REAL or len(names) > _MAX_LETTERS or (len(names) > 1 and not line.is_rewritten):
        return None
    premises = [each for each in equations(before) if names_in(each) == names and not is_identity(each)]
    if len(premises) != 1 or (before.sides[0].is_letter and before.sides[-1].is_number and len(names) == 1):
        return None
    above = [each for other in line.block_above for each in equations(other)[-1:] if names_in(each)]
    if len(names) > 1 and len(above) == 2 and not _is_restated(*above):
        # A system is being rewritten, one equation to a line.
        return None
    shown = [_lost(premises[0], claim, before.text) for claim in claims]
    others = [each for each in around.earlier if each is not before]
    return shown[0] if all(shown) and not any(_may_rest_on(premises, claim, others) for claim in claims) else None


def _lost(premise: Comparison, claim: Comparison, source: str) -> Counterexample | None:
    names, shown = names_in(premise), None
    for name in sorted(names):
        for point in values.samples(names - {name}) if len(names) > 1 else [{}]:
            with suppress(NoValue):
                roots = common_roots([premise], claim, [name], point, tolerance(premise, claim))
                if roots.at_some or not all(values.differs(claim, root) for root in roots.real):
                    return None
                # The roots came from SymPy. The calculator confirms them.
                for root in roots.real if shown is None else ():
                    if not values.differs(premise, root):
                        shown = shown or Counterexample(claim, root, (premise,), source)
    return shown


def _may_rest_on(premises: list[Comparison], claim: Comparison, lines: Sequence[Line]) -> bool:
    """Whether the claim may follow with the help of other equations, which a writer needn't cite."""
    names = names_in(claim)
    stated = dict.fromkeys(
        each for line in lines if line.letters & names or line.has_terms for each in _conditions(line)
    )
    helps = [each for each in stated if names_in(each) and names_in(each) <= names and not is_identity(each)]
    if any(may_hold([each], claim) for each in helps):
        return True
    # Another form of an equation adds nothing to it.
    distinct: list[Comparison] = []
    for each in reversed(helps) if len(names) > 1 else ():
        if not any(_is_restated(each, other) for other in (*premises, *distinct)):
            distinct.append(each)
    sizes = (size for size in (1, 2) if 1 < size + len(premises) <= len(names))
    return any(may_hold([*premises, *group], claim) for size in sizes for group in combinations(distinct[:5], size))


def _conditions(line: Line) -> list[Comparison]:
    """Within a chain, two sides with the same letters are one rewritten as the other."""
    is_chain = len(line.sides) > 2 and not line.may_equate
    return [each for each in equations(line) if not is_chain or unknowns_of(each.left) != unknowns_of(each.right)]


def _is_restated(one: Comparison, other: Comparison) -> bool:
    names = names_in(one)
    for name in sorted(names) if names == names_in(other) else ():
        with suppress(NoValue):
            return common_roots([one], other, [name], next(values.samples(names - {name}))).at_some
    return False


def is_identity(equation: Comparison) -> bool:
    with suppress(NoValue):
        return not any(values.differs(equation, point) for point in values.samples(names_in(equation)))
    return False


def may_hold(premises: list[Comparison], claim: Comparison) -> bool:
    """At some solution of the premises, as far as can be told."""
    names = sorted(names_in(*premises, claim))
    point, is_tried = next(values.samples(names)), False
    for unknowns in combinations(names, min(len(premises), len(names))):
        if any(names_in(each).isdisjoint(unknowns) for each in premises):
            continue
        with suppress(NoValue):
            others = {name: value for name, value in point.items() if name not in unknowns}
            if common_roots(premises, claim, unknowns, others, tolerance(*premises, claim)).at_some:
                return True
            is_tried = True
    return not is_tried


def tolerance(*each: Comparison) -> float:
    """How far apart two roots may be, if a number in these was rounded."""
    sides = [side for equation in each for side in (equation.left, equation.right)]
    return 0.1 if any(equation.sign == "≈" for equation in each) else 0.03 if values.has_decimals(*sides) else 0
