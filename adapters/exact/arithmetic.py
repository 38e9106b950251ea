"""Calculations with numbers alone. One is refuted only if no usual way of reading it makes it true."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from lark import Token

from prooftrail.adapters.exact import labels, units
from prooftrail.adapters.exact.calculations import Equation, Side, equations, from_words, in_symbols, result
from prooftrail.adapters.exact.checker import Decision
from prooftrail.adapters.exact.comparing import compared
from prooftrail.adapters.exact.excuses import excuse_for
from prooftrail.adapters.exact.restatements import may_contradict
from prooftrail.adapters.exact.values import NoValueError, approximately, shown, value_of
from prooftrail.adapters.language.errors import NotationError, OverLimit
from prooftrail.adapters.language.expressions import PI, SIGN, Expr, Op, whole
from prooftrail.adapters.notation.building import Builder, Link, Node
from prooftrail.adapters.notation.numerals import without_commas
from prooftrail.adapters.notation.parsing import MAX_LENGTH, parse_chain

_NAMES = re.compile(r"sqrt|cbrt|abs|pi|squared|cubed|(?:arc)?(?:sin|cos|tan)")
_LONE = re.compile(r"-?[\d.,]+")
_NOT_NUMBERS = re.compile(
    r"\d:[0-5]\d(?!\d)|(?<![\d.,])0\d|\b\d{4}-\d\d-\d\d|\d/\d\d?/(?:19|20)\d\d\b|\d,(?!\d{3}\b)"
    r"|^[(\[]\d+(?:,\d+)+[)\]] [=≈≠<≤>≥]"
)
_CYCLES = r"(?:\([1-9]{2,9}\)(?:\^-?\d+|[⁻⁰¹²³⁴-⁹]+)?(?: ?·)? ?)+"
_PERMUTATIONS = re.compile(rf"(?!.*\(\d*(\d)\d*\1){_CYCLES}[=≠] (?:\(?1\)?|{_CYCLES})")
_ROUNDING = re.compile(
    r"(?i)(.+?),? (?:rounded |correct )?to (?:(\d{1,2}) decimal places?|the nearest (\w+)(?: number)?),? = (-?[\d.,]+)"
)
_PLACES = {"thousand": -3, "hundred": -2, "10": -1, "integer": 0, "whole": 0, "tenth": 1, "hundredth": 2}
_PRECISION_AFTER = re.compile(
    r"(.+) [=≈] (-?[\d.,]+),? \(?((?:rounded |correct )?to (?:\d+ decimal places?|the nearest [\w ]+))\)?"
)


class Arithmetic:
    name = "arithmetic"

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        if len(clause) > MAX_LENGTH or not re.search(r"(?i)\d|plus|minus|times|π", clause):
            return None
        text = from_words(clause.rstrip(" ✓✔"))
        if rounding := _ROUNDING.fullmatch(_PRECISION_AFTER.sub(r"\1 \3 = \2", text)):
            return _rounded(*rounding.groups())
        pieces = [piece.strip() for piece in SIGN.split(text)]
        if len(pieces) < 3 or not all(pieces) or re.search(r"[A-Za-z]", _NAMES.sub("", text)):
            return None
        money = units.currencies(clause)
        sides = [side._replace(labels=money) for side in (*map(Side, pieces[:-1:2]), result(pieces[-1]))]
        links = [
            _judged(Equation(sides[at], sign, sides[at + 1], at + 2 < len(sides), False, "exactly" in clause))
            for at, sign in enumerate(pieces[1::2])
        ]
        decisions = [link for link in links if link]
        if len(decisions) < len(links):
            return None
        if text.startswith("- ") and not decisions[0].holds:
            return Decision(None, "The dash may be a bullet or a minus sign.")
        if text.startswith("+ ") and not decisions[0].holds:
            return Decision(None, "The plus sign may add to something before it.")
        return together(decisions)


class _UnitInDoubt(NotationError):
    pass


class _Numbers(Builder):
    """Outside geometry, an angle is in degrees only where it says so."""

    def __init__(self) -> None:
        super().__init__()
        self._outside_functions: set[str] = set()
        """Which of degrees, π and an inverse function were met, other than in the argument of a sine or the like."""
        self._in_radians = False

    def links(self, chain: Node) -> list[Link]:
        links = super().links(chain)
        met = self._outside_functions
        unequal = any(sign not in ("=", "≈") for sign in chain.children[1::2])
        # With 180 beside π, the chain may be converting from degrees.
        if met == {"inverse", "π"} and not (unequal or any(chain.scan_values(lambda token: token in ("180", "360")))):
            self._in_radians = True
            return super().links(chain)
        if (unequal and {"degrees", "π"} <= met) or ("inverse" in met and "degrees" not in met):
            raise _UnitInDoubt
        return links

    def angle_argument(self, node: Node) -> Expr:
        outside, self._outside_functions = self._outside_functions, set()
        angle = super().angle_argument(node)
        if len(self._outside_functions) != 1 and angle != whole(0):
            raise _UnitInDoubt
        self._outside_functions = outside
        return angle

    def function(self, name: str, node: Node) -> Expr:
        value = super().function(name, node)
        if not (name.endswith(("sin", "cos", "tan")) and name.startswith("a")):
            return value
        self._outside_functions.add("inverse")
        return Op("div", (Op("mul", (value, PI)), whole(180))) if self._in_radians else value

    def degrees(self, node: Node) -> Expr:
        self._outside_functions.add("degrees")
        return super().degrees(node)

    def pi(self) -> Expr:
        self._outside_functions.add("π")
        return super().pi()

    def letters(self, token: Token) -> Expr:
        raise NotationError("it has an unknown")


def calculations_in(clause: str) -> list[tuple[str, Decision] | None]:
    """The calculations in a clause of prose with their verdicts, and None for whatever they leave open."""
    money = units.currencies(clause)
    found: list[tuple[str, Decision] | None] = []
    for at, equation in enumerate(equations(in_symbols(clause))):
        if equation is None:
            found.append(None)
            continue
        left, right = equation.left, equation.right
        # "Day 2 = 3 · 4" names a quantity, and "1 box = 12" converts one.
        naming = _LONE.fullmatch(left.text) and equation.in_prose
        left = left._replace(labels=left.labels | money, sure=left.sure and not naming)
        decision = None if naming and _LONE.fullmatch(right.text) else _judged(equation._replace(left=left))
        found.append(decision and (f"{left.text} {equation.sign} {right.text}", decision))
        sure = equation.left.sure and right.sure and not may_contradict(right, left.labels)
        if decision and decision.holds and not (sure and _labels_agree(equation, at, clause)):
            # That 10 + 2 = 12 doesn't settle "half of 10 + 2 = 12", or "10 kg + 2 m = 12 kg".
            found.append(None)
    return found


def _labels_agree(equation: Equation, at: int, clause: str) -> bool:
    """`at` is its place in the clause, which is read again where a currency sign stands among other units."""
    words = map(units.singular, (*equation.left.tokens, *equation.right.tokens))
    if any(word in units.UNITS for word in words) and units.currencies(clause):
        spelt = re.sub(r"[$€£¥₹] ?(\d[\d,]*(?:\.\d+)?)(?! ?(?:dollar|euro|pound))", r"\1 dollars", clause)
        equation = next(islice(equations(in_symbols(spelt)), at, None), None) or equation
    return labels.agree(equation.left.tokens, equation.right.tokens)


def together(decisions: Sequence[Decision]) -> Decision:
    for outcome in (False, None):
        if failed := [decision for decision in decisions if decision.holds is outcome]:
            return failed[0]
    return Decision(True, " ".join(dict.fromkeys(decision.evidence for decision in decisions)))


def _judged(equation: Equation) -> Decision | None:
    left, sign, right = equation[:3]
    if right.aside:
        return _with_aside(equation)
    text = f"{left.text} {sign} {right.text}"
    if _NOT_NUMBERS.search(text):
        return None
    if _PERMUTATIONS.fullmatch(text):
        return Decision(None, "The brackets may be the cycles of permutations.")
    if "…" in text:
        return Decision(None, "A number in it is cut short.")
    if units.are_mixed(left.labels | right.labels, left.rates | right.rates):
        return Decision(None, "It mixes units.")
    try:
        readings = [link[0] for link in parse_chain(without_commas(text), _Numbers())]
        decisions = [together([compared(comparison) for comparison in link]) for link in readings]
        if len({decision.holds for decision in decisions}) > 1:
            return Decision(None, "It can be read in more than one way.")
        if decisions[0].holds is False and (excuse := excuse_for(equation, text, readings[0][0])):
            return Decision(None, f"{decisions[0].evidence} {excuse}")
    except _UnitInDoubt:
        return Decision(None, "The angle may be in degrees or in radians.")
    except (OverLimit, NoValueError) as error:
        return Decision(None, f"Not computed: {error}.")
    except NotationError:
        return None
    return decisions[0]


def _with_aside(equation: Equation) -> Decision | None:
    """A bracket that repeats the result is a remark, and one round a sum is a factor. Any other may be either."""
    number, aside = equation.right._replace(aside=""), equation.right.aside
    as_remark = _judged(equation._replace(right=number))
    as_factor = _judged(equation._replace(right=number._replace(text=number.text + aside)))
    if as_remark is None or as_factor is None:
        return None
    repeats = _judged(Equation(Side(number.text), "=", Side(aside), False, False))
    if as_remark.holds and number.aside_counts:
        return as_remark
    if as_factor.holds and (number.text.endswith(")") or re.search(r"[-+]", aside)):
        return as_factor
    if as_remark.holds is as_factor.holds is False or (repeats and repeats.holds and as_remark.holds):
        return as_remark
    return Decision(None, "The bracket may be a factor or a remark.")


def _rounded(source: str, digits: str | None, nearest: str | None, result: str) -> Decision | None:
    places = int(digits) if digits else _PLACES.get(nearest or "")
    try:
        [[[claim]]] = parse_chain(without_commas(f"{source} = {result}"), _Numbers())
        exact, claimed = value_of(claim.left), value_of(claim.right)
    except (ValueError, NoValueError):
        return None
    if places is None:
        return None
    if "%" in source:
        return Decision(None, "The places may be those of the percentage or of the fraction.")
    unit = Fraction(10) ** -places
    gap = abs(approximately(exact) - claimed)
    evidence = f"The value before rounding is {shown(exact)}."
    if claimed % unit == 0 and gap == unit / 2 and abs(claimed) < abs(exact):
        return Decision(None, f"{evidence} It is a tie, which conventions settle differently.")
    return Decision(claimed % unit == 0 and gap <= unit / 2, evidence)
