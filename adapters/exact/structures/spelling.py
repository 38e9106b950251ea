"""One spelling for names, numbers and phrases that mean the same."""

import math
import re
from fractions import Fraction

from prooftrail.adapters.notation.building import NotationError
from prooftrail.adapters.notation.expressions import Expr, Num, Op
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.parsing import parse_expression
from prooftrail.adapters.notation.rewriting import Rewriting

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 20 + 10 * n for n, w in enumerate(_TENS.split())}
_DIGIT = "|".join(_SMALL.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_DIGIT}))?|{_SMALL.replace(' ', '|')})\b"
_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789" * 2)


def _spelled(match: re.Match[str]) -> str:
    total = 0
    for word in re.split("[- ]", match[0]):
        total = max(total, 1) * 100 if word == "hundred" else total + _WORDS.get(word, 0)
    return str(total)


def _colourable(match: re.Match[str]) -> str:
    return f"is {'not ' if match[1] else ''}{match[2]}-colourable"


_BEFORE = Rewriting(
    [
        (r"\\(?:mathbb|mathfrak|mathcal|mathsf|rm)\s*(?:\{(\w+)\}|(\w+))", r"\1\2"),
        (r"\\(?=P?[GS]L|Aut)", ""),
        (r"\\simeq|≃", "≅"),
        (r"\\oplus|⊕", "×"),
        (r"\\chi", "χ"),
        (r"\*\*(?=[^\W\d])([^*]+)\*\*", r"\1"),
    ]
)
_RULES = Rewriting(
    [
        (r"\s+", " "),
        (r"^A(?= [\w])(?! \d+ (?:is|has))|\b(?:McGee|[A-Z][a-zöá]+)\b", lambda word: word[0].lower()),
        (rf"\b(?:(?:a|{_DIGIT}) hundred(?: (?:and )?{_BELOW_100})?|{_BELOW_100})", _spelled),
        (r"[₀-₉]+(?:,[₀-₉]+)?", lambda index: "_" + index[0].translate(_DIGITS)),
        (r"\( ?([^(),]{1,9}?) ?, ?([^(),]{1,9}?(?:\(\d+\))?) ?\)", r"(\1,\2)"),
        (r"_\((\d+(?:,\d+)?)\)", r"_\1"),
        (r"\b(?:F_?(\d+)|G?F\((\d+)\))", r"F\1\2"),
        (r"(?<=[A-Z]) (?=\(\d)", ""),
        (r"\bZ ?/ ?(\d+) ?Z\b|\bZ/(\d+)", r"Z_\1\2"),
        (r"(?<=[\d)]) ?x ?(?=[A-Z])", " · "),
        (r" ?([=≅]) ?", r" \1 "),
        (r"\b(is|does|has|are|do)n't", r"\1 not"),
        (r"^it's\b", "it is"),
        (r"\bas (?:its|an?) (?=(?:full )?(?:automorphism|symmetry|rotation) group|dual)", "as its "),
        (r"\b(?:its own dual|dual to itself)\b", "self-dual"),
        (r"\b(?:an? )?(?:well-known|famous) (?=\w)", ""),
        (r"\bcan(not)? be (?:properly )?colou?red (?:with|using|in) (\d+) colou?rs\b", _colourable),
        (r"\b(?:exactly|precisely|a total of|also|indeed|itself|in fact|both(?= \w+ and)|distinct) ", ""),
        (r" (?:in total|in all|altogether)\b", ""),
        (r"\b(?:a unique|a single)\b", "1"),
        (r"\bonly (?=\d)", ""),
        (r"\bevery\b", "each"),
        (r"\bcommutative\b|(?<=\bnon)commutative", "abelian"),
        (r"soluble\b", "solvable"),
        (r"\b(neighbo|colo)r", r"\1ur"),
        (r"\b(?:corner|node)(s?)\b", lambda word: "vertices" if word[1] else "vertex"),
        (r"\bvalenc[ey]\b", "degree"),
        (r"\bcardinality\b", "order"),
        (r"\bedge[- ]chromatic number\b", "chromatic index"),
        (r"\bhamilton\b", "hamiltonian"),
        (r"\b(?:is equal to|equals)\b", "is"),
        (r"(?<=\d),? (?:which is|that is,?|i\.e\.,?) (?=\d[\d ·^!+/²³-]*$)", " = "),
        (r"\b(?:consists of|is made up of|is composed of|comprises|possesses|admits)\b", "has"),
        (r"\bdoes not (?:have|contain|admit|possess)\b", "has not"),
        (r"\bfails to be\b", "is not"),
        (r"\bis (?:neither ([\w-]+) nor|not ([\w-]+),? n?or)\b", r"is not \1\2 and is not"),
        (r"\bgroup of (?:rotations|rotational symmetries)\b", "rotation group"),
        (r"\b(?:rotation(?:al)?|proper|orientation-preserving) symmetry group\b", "rotation group"),
        (r"\brotational symmetries\b", "rotations"),
        (r"\bgroup of symmetries\b", "symmetry group"),
        (r"\b(?:group of (?:automorphisms|collineations)|collineation group)\b", "automorphism group"),
        (r"\bfull (?:symmetry|automorphism) group\b", "automorphism group"),
        (r"\bcollineations\b", "automorphisms"),
    ]
)


def respell(text: str) -> str:
    return _RULES(normalise(_BEFORE(text))).strip(" .")


def read_numbers(text: str) -> list[Fraction] | None:
    """The value of each side of "168 = 7 × 24"."""
    if text == "no":
        return [Fraction(0)]
    if not re.fullmatch(r"[\d(][\d ,()+·/^!=⁰¹²³⁴-⁹-]*", text) or "!!" in text:
        return None
    text = re.sub(r"(?<=[\d!]) \(= (.+)\)$", r" = \1", text.replace("( =", "(="))
    # A count has no decimals, so its commas set off thousands.
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    text = re.sub(r"(?<![\d,])(\d\d?)!", lambda n: f"({math.factorial(int(n[1]))})", text)
    try:
        return [_value(parse_expression(side)) for side in text.split("=")]
    except (NotationError, ZeroDivisionError):
        return None


def _value(expr: Expr) -> Fraction:
    if isinstance(expr, Num) and expr.places is None:
        return expr.value
    if isinstance(expr, Op):
        match expr.name, [_value(arg) for arg in expr.args]:
            case "add", terms:
                return sum(terms, Fraction(0))
            case "mul", factors:
                return Fraction(math.prod(factors))
            case "neg", [a]:
                return -a
            case "sub", [a, b]:
                return a - b
            case "div", [a, b]:
                return a / b
            case "pow", [a, b] if (
                b.denominator == 1 and abs(b) * max(abs(a.numerator), a.denominator).bit_length() < 2500
            ):
                return a ** int(b)
    raise NotationError("it is not a count")
