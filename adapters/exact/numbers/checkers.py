"""The two checkers: one for claims about particular numbers, and one for general claims."""

import re
from collections.abc import Callable, Sequence

from prooftrail.adapters.exact.checker import Decision, UsuallyTrue
from prooftrail.adapters.exact.numbers.calculating import Calculator
from prooftrail.adapters.exact.numbers.integers import NoValue
from prooftrail.adapters.exact.numbers.quantifiers import read_general
from prooftrail.adapters.exact.numbers.searching import decide_general
from prooftrail.adapters.exact.numbers.spelling import respell
from prooftrail.adapters.exact.numbers.statements import Statement, facts, statement, subject_of, unknowns
from prooftrail.adapters.exact.numbers.truth import judge
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import ORDERS, Num, Op, parts

MAX_LENGTH = 300
MAX_WORDS_THAT_JOIN = 12

_NUMBER_THEORY = re.compile(
    r"prime|composite|square|cube|even|odd|perfect|abundant|deficient|triangular|divis|divide|goes|multiple|factor"
    r"|gc[df]|hcf|lcm|totient|phi|sigma|tau|remainder|mod|congruent|choose|binom|power of|digit|sum|mid"
    r"|ends (?:in|with)|trailing|[!|∣∤≡≢φϕστ∑…⋯]| % |\.\.\.|dots|c\(|\dc\d"
)
_GENERAL = re.compile(
    r"for (?:all|every|each|any|arb)|forall|exists|[∀∃]|always|never|whenever|implies"
    r"|^(?:if|not|every|all|each|any|no|there|the (?:sum|product|difference|square|cube) of) | if "
)
_MATHEMATICAL = re.compile(r"(?<![a-z'’])[b-hj-zα-ω](?![a-z])|number|integer|prime|square|cube|multiple|divis|[=<>≤≥^]")
_ARITHMETIC = {"add", "sub", "mul", "div", "neg", "pow", "sqrt", "abs", "pi", "sin", "cos", "tan", "ln", "log", "exp"}


class NumberTheory:
    name = "number theory"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        if not _NUMBER_THEORY.search(clause.lower()) or not _within_limits(clause):
            return None
        text = respell(clause)
        if earlier and (m := re.match(r"it (?=[a-z])", text)):
            before = respell(earlier[-1][:MAX_LENGTH])
            # After "7 divides 91", "it" could be either number.
            if len(re.findall(r"\d+", before)) != 1 or not subject_of(before).isdecimal():
                return None
            text = f"{subject_of(before)} {text[m.end() :]}"
        claim = _particular(text)
        if claim is None or not _is_number_theory(claim):
            return None
        decision = _under_each_convention(lambda calculator: _judged(claim, calculator))
        if text.endswith("!") and decision.holds is not True:
            exclaimed = _particular(text[:-1])
            if exclaimed is not None and _judged(exclaimed, Calculator()).holds is not False:
                return None
        return decision


class GeneralClaims:
    name = "general claims"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        lower = clause.lower()
        if not _GENERAL.search(lower) or not _MATHEMATICAL.search(lower) or not _within_limits(clause):
            return None
        claim = read_general(respell(clause), earlier)
        if claim is None:
            return None
        return _under_each_convention(lambda calculator: decide_general(claim, calculator))


def _within_limits(clause: str) -> bool:
    return len(clause) <= MAX_LENGTH and len(re.findall(r" (?:and|or|but|is|nor) ", clause)) <= MAX_WORDS_THAT_JOIN


def _particular(text: str) -> Statement | None:
    try:
        claim = statement(text)
    except NotationError:
        return None
    return None if unknowns(claim) else claim


def _is_number_theory(claim: Statement) -> bool:
    """Plain arithmetic has its own checker, which knows about rounding."""
    pieces = [part for fact in facts(claim) for expr in fact.terms for part in parts(expr)]
    if any(isinstance(part, Num) and part.places for part in pieces):
        return False
    return any(fact.name not in ORDERS for fact in facts(claim)) or any(
        isinstance(part, Op) and part.name not in _ARITHMETIC for part in pieces
    )


def _judged(claim: Statement, calculator: Calculator) -> Decision:
    try:
        holds, why = judge(claim, {}, calculator)
        return Decision(holds, why())
    except NoValue as error:
        return Decision(None, str(error))


def _under_each_convention(decide: Callable[[Calculator], Decision]) -> Decision:
    calculator = Calculator()
    usual = decide(calculator)
    if not calculator.doubts or usual.holds is None or all(decide(Calculator(n)).holds == usual.holds for n in (1, 2)):
        return usual
    # Nearly everyone counts 1 as a proper divisor, so the rarer convention excuses a claim but never weakens one.
    doubts = calculator.doubts - ({"whether 1 is a proper divisor"} if usual.holds else set())
    return Decision(None, f"it depends on {' and '.join(sorted(doubts))}") if doubts else UsuallyTrue(*usual)
