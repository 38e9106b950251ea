"""The checker for calculus, matrices, sets, counting, and implications between equations."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from prooftrail.adapters.claims.checker import Decision, UsuallyTrue
from prooftrail.adapters.language.analysis.reading import letters_in, read
from prooftrail.adapters.maths import budget
from prooftrail.adapters.maths.analysis.proving import Outcome, decide, may_hold
from prooftrail.adapters.maths.analysis.terms import (
    BINDERS,
    SEQUENCE_LETTERS,
    ZERO,
    bind,
    bound,
    conjuncts,
    free,
    has,
    is_op,
    op,
    rational,
)
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import ORDERS, Expr, Num, Op, Var, parts, whole

_CONSTANTS = ("e", "i")
_PLAIN = ("add", "sub", "mul", "div", "neg", "pow", "sqrt", "abs", *ORDERS, "rational", "and", "or", "±=")


class Analysis:
    name = "analysis"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        reading = read(clause, earlier)
        if reading is None:
            return None
        context = [text for text in earlier if text not in reading.definitions]
        usual, *others = reading.formulas
        if not _is_a_claim(usual, context):
            return None
        decision = _decided(usual, context)
        if decision.holds is None:
            return decision
        if decision.holds:
            return UsuallyTrue(*decision) if others else decision
        if all(_decided(other, context).holds is False for other in others):
            return decision
        return Decision(None, "it depends on how its notation is read")


def definitions_behind(clause: str, earlier: Sequence[str]) -> tuple[str, ...]:
    reading = read(clause, earlier)
    return reading.definitions if reading else ()


def _is_a_claim(formula: Expr, context: Sequence[str]) -> bool:
    """Letters with nothing said about them are unknowns, or stand for what the text has made them."""
    letters = free(formula)
    if any(name[0].isupper() for name in letters) or (is_op(formula, "=") and isinstance(formula.args[0], Var)):
        return False
    named = letters | bound(formula)
    if named and named <= {"z", "w"} and not has(formula, "real", "integer", *BINDERS):
        # They may be complex.
        return False
    if letters <= set(_CONSTANTS):
        return not (_is_plain(formula) and any(letters & letters_in(text) and read(text) is None for text in context))
    return has(formula, "forall", "implies", "iff", "ln", "log", "exp", "matrix", *BINDERS) or bool(
        letters & {"e", "i"}
    )


def _is_plain(formula: Expr) -> bool:
    return all(part.name in _PLAIN for part in parts(formula) if isinstance(part, Op))


def _decided(written: Expr, context: Sequence[str]) -> Decision:
    formula = bind(written, {name: op(name) for name in _constants(written)})
    counted = _counted(formula)
    if counted:
        formula = op("implies", op("and", *(op("≥", Var(x), whole(1)) for x in sorted(counted))), formula)
    outcome = _outcome(formula, frozenset(counted | _bound_counts(formula)))
    if isinstance(outcome, str):
        return Decision(None, outcome)
    if not outcome.holds and (excuse := _excuse(written, formula, context)):
        return Decision(None, f"{outcome.why}, but {excuse}")
    return Decision(outcome.holds, outcome.why, "counterexample" if outcome.point and not outcome.holds else "computed")


def _outcome(formula: Expr, integers: frozenset[str]) -> Outcome | str:
    """Or why there is none."""

    def decided() -> Outcome | str:
        try:
            return decide(formula, integers)
        except NoValue as error:
            return str(error)

    return budget.once((Analysis.name, formula, integers), decided)


def _constants(formula: Expr) -> set[str]:
    """In "if 2i = 6 then i = 3", i is an unknown."""
    alone = {part.args[0] for part in parts(formula) if is_op(part, "=", "<", ">", "≤", "≥")}
    is_argued = has(formula, "implies", "iff")
    return {name for name in free(formula) & set(_CONSTANTS) if not (is_argued and Var(name) in alone)}


def _bound_counts(formula: Expr) -> set[str]:
    """The letters that say how many terms there are."""
    ends = [end for part in parts(formula) if is_op(part, "sum", "product") for end in part.args[2:]]
    return set().union(*map(free, ends))


def _counted(formula: Expr) -> set[str]:
    """Those of them that nothing is said about, which start at 1."""
    return set() if is_op(formula, "implies", "forall") else _bound_counts(formula) & free(formula)


def _excuse(written: Expr, formula: Expr, context: Sequence[str]) -> str:
    """Why a formula that fails for some values of its letters may not have been claimed for those."""
    letters = free(formula)
    if _may_be_unknown(written):
        return "its letter may be an unknown"
    divided = {name for part in parts(formula) if is_op(part, "divides", "gcd") for name in free(part)}
    if divided & {"p", "q"} & letters:
        return "its letter may stand for a prime"
    whole_letters = ((letters | bound(formula)) & set(SEQUENCE_LETTERS)) | divided
    untyped = {name for name in whole_letters if op("real", Var(name)) not in parts(formula)}
    if untyped and has(formula, "implies", "iff"):
        as_integers = _outcome(formula, frozenset(untyped | _bound_counts(formula)))
        if (isinstance(as_integers, str) or as_integers.holds) and _may_be_integers(formula, untyped):
            return "its letters may be integers"
    if has(formula, "forall") and not letters:
        is_declared = any(is_op(part, "real", "integer") for part in parts(formula))
        return "the text may narrow its range" if context and not is_declared and _is_solving(formula) else ""
    if not letters:
        return ""
    if is_op(written, "implies", "forall") or has(written, "implies", "iff"):
        return _excuse_for_implication(formula, context)
    return _excuse_for_identity(written, letters, context)


def _is_solving(formula: Expr) -> bool:
    return has(formula, "iff", "not")


def _may_be_integers(formula: Expr, letters: set[str]) -> bool:
    """Not if the claim itself gives one a fractional value."""
    return not any(
        is_op(part, "=") and free(part.args[0]) <= letters and (rational(part.args[1]) or Fraction()).denominator > 1
        for part in parts(formula)
    )


def _excuse_for_implication(formula: Expr, context: Sequence[str]) -> str:
    links = [link for link in conjuncts(formula) if is_op(link, "implies", "iff")]
    if not links or any(not free(link.args[1]) <= free(link.args[0]) for link in links):
        return "it may rest on more that is known of its letters"
    # Within a text, a root may be dropped for a reason given elsewhere. No such reason mends a contradiction.
    if context and all(may_hold(*link.args) for link in links):
        return "the text may say more about its letters"
    return ""


def _excuse_for_identity(formula: Expr, letters: set[str], context: Sequence[str]) -> str:
    equation = "it may be an equation to solve"
    facts = conjuncts(formula)
    if not all(is_op(fact, "=") for fact in facts):
        return equation
    own = {name for part in parts(formula) if is_op(part, "derivative") for name in free(part.args[1])}
    if any((letters - own) & letters_in(text) for text in context):
        return "the text may say more about its letters"
    if not has(formula, *BINDERS) and (context or len(letters) < 2 or not has(formula, "ln", "log")):
        return equation
    for fact in facts:
        assert isinstance(fact, Op)
        left, right = fact.args
        one_sided = (free(left) ^ free(right)) & letters
        is_worked = isinstance(left, Op) and left.name == "derivative" and right != ZERO and not context
        if one_sided - own or (one_sided and not (is_worked and not _may_be_solved(left, right))):
            return equation
    return ""


def _may_be_solved(derivative: Expr, value: Expr) -> bool:
    """ "The derivative of 3x is 2" can't be an equation for x, and "f'(x) = 2" can."""
    assert isinstance(derivative, Op)
    body, letter, order, at = derivative.args
    assert isinstance(order, Num)
    flat = op("=", op("derivative", body, letter, Num(order.value + 1), at), ZERO)
    found = _outcome(bind(flat, {"e": op("e")}), frozenset())
    return bool(free(value)) or isinstance(found, str) or not found.holds


def _may_be_unknown(formula: Expr) -> bool:
    """Whether e or i may be an ordinary letter, as in "2e + 3 = 9" and "i(i + 1) = 12"."""
    letters = free(formula) & set(_CONSTANTS)
    if len(letters) != 1 or not _is_plain(formula) or not isinstance(formula, Op):
        return False
    (letter,) = letters
    if formula.name != "=":
        return True
    uses = sum(part == Var(letter) for part in parts(formula))
    powers = [part.args[1] for part in parts(formula) if is_op(part, "pow") and letter in free(part.args[0])]
    is_marked = has(formula, "abs") or any(rational(power) not in (2, 3) for power in powers)
    if uses == 1 and not (is_marked or (letter == "i" and powers)):
        return True
    for value in (
        Fraction(top, bottom) for top in range(1, 101) for bottom in ((1,) if letter == "i" else (1, 2, 3, 4, 5))
    ):
        with suppress(NoValue):
            left, right = (rational(side, {letter: value}) for side in formula.args)
            if value != 1 and left is not None and left == right:
                return True
    return False
