"""What was claimed of a structure, set against what is computed. None means that the claim doesn't apply to it."""

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from prooftrail.adapters.exact.checker import Decision
from prooftrail.adapters.exact.structures.geometries import Solid
from prooftrail.adapters.exact.structures.graphs import Graph
from prooftrail.adapters.exact.structures.groups import Group
from prooftrail.adapters.exact.structures.structure import Fact, OutOfReachError, Structure
from prooftrail.adapters.exact.values import NoValueError, value_of
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.notation.numerals import without_commas
from prooftrail.adapters.notation.parsing import parse_expression

Findings: TypeAlias = list[Decision] | None
_BOUNDS = {
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "greater than": operator.gt,
    "fewer than": operator.lt,
    "less than": operator.lt,
    "not": operator.ne,
}
_BOUNDED = re.compile(rf"(?:({'|'.join(_BOUNDS)}) )?(?:of |equal to )?(.+)")
MAX_SHOWN_BITS = 4000


def _ask(name: str, question: Callable[[], Fact | None], judge: Callable[[Fact], Decision]) -> Findings:
    try:
        fact = question()
    except OutOfReachError as error:
        return [Decision(None, f"{name}: {error}")]
    return None if fact is None else [judge(fact)]


def quality(subject: Structure, adjective: str) -> Findings:
    def judge(fact: Fact) -> Decision:
        return Decision(bool(fact.value), f"{subject.name} is {'' if fact.value else 'not '}{adjective}: {fact.why}")

    return _ask(subject.name, lambda: subject.fact(adjective), judge)


def _counts(text: str) -> list[Fraction] | None:
    """The value of each side of "168 = 7 × 24"."""
    if text == "no":
        return [Fraction(0)]
    if not re.fullmatch(r"[\d(][\d ,()+·/^!=⁰¹²³⁴-⁹-]*", text) or "!!" in text:
        return None
    text = without_commas(re.sub(r"(?<=[\d!]) \(= (.+)\)$", r" = \1", text.replace("( =", "(=")))
    if "," in text:
        return None
    text = re.sub(r"(?<!\d)(\d\d?)!", lambda n: f"({math.factorial(int(n[1]))})", text)
    try:
        values = [value_of(parse_expression(side)) for side in text.split("=")]
    except (NotationError, NoValueError):
        return None
    return values if all(isinstance(value, Fraction) for value in values) else None


def amount(subject: Structure, quantity: str, said: str) -> Findings:
    found = _BOUNDED.fullmatch(said)
    if not found or not (numbers := _counts(found[2])):
        return None
    if any(max(abs(n.numerator), n.denominator).bit_length() > MAX_SHOWN_BITS for n in numbers):
        return None
    compare, claimed = _BOUNDS.get(found[1], operator.eq), numbers[0]

    def judge(fact: Fact) -> Decision:
        values = sorted(fact.value) if isinstance(fact.value, frozenset) else [fact.value]
        evidence = f"{subject.name}, {quantity}: {' or '.join(map(str, values))} ({fact.why})"
        return Decision(all(compare(value, claimed) for value in values), evidence)

    findings = _ask(subject.name, lambda: subject.fact(quantity), judge)
    if findings and len(numbers) > 1:
        if found[1]:
            return None
        findings.append(Decision(len(set(numbers)) == 1, f"the sides of {found[2]} are {', '.join(map(str, numbers))}"))
    return findings


def sameness(first: Structure, second: Structure) -> Findings:
    def compare() -> Fact | None:
        a, b = (side.graph if isinstance(side, Solid) else side for side in (first, second))
        if isinstance(a, Group) and isinstance(b, Group):
            return a.isomorphic(b)
        if isinstance(a, Graph) and isinstance(b, Graph):
            return a.isomorphic(b)
        return Fact(True, "they are the same") if a.name == b.name and a.fact("self-dual") else None

    def judge(fact: Fact) -> Decision:
        verb = "is" if fact.value else "is not"
        return Decision(bool(fact.value), f"{first.name} {verb} isomorphic to {second.name}: {fact.why}")

    return _ask(f"{first.name} and {second.name}", compare, judge)


def negated(findings: Findings) -> Findings:
    """Only a single claim is negated: "not a simple group of order 60" doesn't say which part it denies."""
    if not findings or len(findings) > 1:
        return None
    holds, evidence, _ = findings[0]
    return [Decision(None if holds is None else not holds, evidence)]


def together(*parts: Findings) -> Findings:
    return None if None in parts else [finding for part in parts for finding in part or []]
