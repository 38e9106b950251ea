"""Makes a claim of a run of pieces: by itself, as the end of a chain before it, or as one of several alternatives."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from prooftrail.adapters.language.errors import NotationError, NotUnderstood
from prooftrail.adapters.language.geometry.clauses import Chain, Clause, Either, parse_clause
from prooftrail.adapters.language.geometry.general_formulas import misquotes_a_ratio, particular_sides
from prooftrail.adapters.language.geometry.precision import precision_in
from prooftrail.adapters.language.geometry.words import Scope
from prooftrail.adapters.language.tokens import (
    OPERATORS,
    SIGNS,
    Token,
    Tokens,
    has,
    merged,
    outside_brackets,
    spell,
    split,
)

_MAX_ALTERNATIVES = 6
_OF_A_LITERAL = frozenset({"NUMBER", "CUT_SHORT", "UNIT", "POWER", "filler", *"-±/√π°{}()"})
_ASPECTS = ("SIZE", "⌒", "altitude", "TERM", "∠", "side", "base")
_IN_A_DESCRIPTION = {"WORD", "filler", "of", "in", "from", "to", "between", "PLAIN", "SHAPE", "polygon", "△", "counted"}
_IN_A_DESCRIPTION |= {"chord", "line", "tangent", "centre", "point", "⊙", "and", "ALIKE", "sector", "⌒"}
_NEVER_SOUGHT = {"they", "ratio", "sum", "a", "PAIR", "hypotenuse", "right", "each", "exterior", "EXTREME"}
NO_CHAIN = "it starts with a sign, and the line before it has no calculation to carry on"


class Claimed(NamedTuple):
    clauses: list[Clause]
    """Empty for a formula in general terms."""
    formula: Tokens
    """What a later "=" carries on."""


def claimed(tokens: Tokens, scope: Scope, earlier: Tokens = ()) -> Claimed:
    """Tokens that start with a sign carry on the `earlier` formula. Raises `NotationError`."""
    carried = 0
    if tokens[0].kind in ("=", "≈"):
        if not earlier:
            raise NotationError(NO_CHAIN)
        opening = _ends_of(earlier)
        tokens, carried = (*opening, *tokens), len(split(opening, SIGNS))
    cut = next((n for n in range(max(1, len(tokens) - 8), len(tokens)) if _rounds(tokens, n)), len(tokens))
    tokens, precision = tokens[:cut], precision_in(tokens[cut:])
    is_quoted = any(token.value == "legend" for token in tokens)
    cuts = SIGNS | {"is"} if is_quoted or has(tokens, SIGNS) or not has(tokens, {"NAME", "LETTER"}) else SIGNS
    sides, signs = split(tokens, cuts), [tokens[n] for n in outside_brackets(tokens) if tokens[n].kind in cuts]
    kept = particular_sides(sides, scope.letters) if scope.quotes_formulas else [True] * len(sides)
    if not all(kept) and misquotes_a_ratio(sides):
        raise NotationError("that is not the ratio of sides that the function gives")
    if not any(kept):
        return Claimed([], tokens)
    marked = [(*signs[n - 1 : n], *side) for n, side in enumerate(sides) if kept[n]]
    said = tuple(token for side in marked for token in side)[not kept[0] :]
    clauses = parse_clause(said)
    *rest, last = clauses
    if isinstance(last, Chain):
        formula = last.tokens if all(kept) else tokens
        return Claimed(
            [*rest, last._replace(precision=precision, carried=sum(kept[:carried]))], () if rest else formula
        )
    if precision or carried:
        raise NotUnderstood(tokens[-1:])
    return Claimed(clauses, ())


def as_sought(tokens: Tokens) -> Tokens:
    """ "The height of the tower is 12 m" describes a quantity in its own words. It may be the one that is sought."""
    head, *rest = split(tokens, {"is", "=", "≈"})
    aspect = next((token for token in head if token.kind in (*_ASPECTS, "hypotenuse")), None)
    # "The side opposite ∠A" ends in a name.
    words = takewhile(lambda token: token.value != "opposite", head)
    others = {token.kind for token in words} - {*_ASPECTS, *_IN_A_DESCRIPTION}
    others |= {"they"} if any(token.value == "opposite" for token in head[:-2]) or has(head, {"NAME"}) else set()
    is_a_pronoun = [token.kind for token in head if token.kind != "filler"] in (["they"], ["PLAIN"])
    if (
        not (aspect or is_a_pronoun)
        or not rest
        or not others <= _NEVER_SOUGHT
        or ("a" in others and "sum" not in others)
    ):
        return ()
    # It may be compared with another, as in "… is twice the shorter leg".
    said = tokens[len(head) :]
    if (others or not aspect or has(head, {"hypotenuse"})) and not has(said, {"NUMBER", "MULTIPLE", "NAME", "LETTER"}):
        return ()
    start = next((n for n, token in enumerate(said) if token.text.lower() == "the"), len(said))
    if has(said[start:], {"side", "hypotenuse", "∠"}) and not has(said[start:], {"NAME", "NUMBER", *SIGNS}):
        said = (*said[:start], merged(said[start:], "SOUGHT", ""))
    return (merged(head, "SOUGHT", aspect.value if aspect and not others else ""), *said)


def _rounds(tokens: Tokens, start: int) -> bool:
    is_the_value = tokens[start].kind == "NUMBER" and tokens[start - 1].kind in (*SIGNS, "is")
    return tokens[start].kind not in ("UNIT", "°", "LETTER") and not is_the_value and bool(precision_in(tokens[start:]))


def _ends_of(formula: Tokens) -> Tokens:
    """ "BC = √144" of "BC = √(169 - 25) = √144"."""
    first, *rest = split(formula, SIGNS)
    signs = {formula[place].kind for place in outside_brackets(formula)} & SIGNS
    if not signs <= {"=", "≈"}:
        raise NotationError(NO_CHAIN)
    sign = "≈" if "≈" in signs else "="
    # After "b = ±√8", the next line may keep only one of the roots.
    return (*first, Token(sign, sign), *rest[-1]) if rest and not has(rest[-1][:1], "±") else first


def is_literal(tokens: Sequence[Token]) -> bool:
    return bool(tokens) and all(t.kind in _OF_A_LITERAL for t in tokens) and not has(tokens[1:], {"-"})


def is_a_choice(one: Clause, other: Clause) -> bool:
    """ "x = 3 or x = 4" offers a choice, where "2x = 6 or x = 3" goes on with the working."""
    one = one.options[-1][-1] if isinstance(one, Either) else one
    if not isinstance(one, Chain) or not isinstance(other, Chain):
        return True
    ends = [(spell(each.sides[0]), spell(each.sides[-1])) for each in (one, other)]
    if "≈" in (token.kind for token in other.tokens) or other.precision or other.carried:
        return False
    if not is_literal(one.sides[-1]) or not is_literal(other.sides[-1]):
        return False
    # "x + 12 = 0 or x - 5 = 0" sets factors to 0, where "40 + x + x = 180 or 40 + 2x = 180" rewrites a side.
    rewritten = {"POWER", "("} if ends[0][1] == "0" else OPERATORS | {"POWER", "("}
    are_rivals = ends[0][1] == ends[1][1] and not has((*one.sides[0], *other.sides[0]), rewritten)
    return ends[0][0] == ends[1][0] or are_rivals


def solves(clauses: Sequence[Clause]) -> bool:
    """Whether equations work their way to a value, as in "2x + 10 = 180 or 2x = 170 or x = 85"."""
    chains = [each for each in clauses if isinstance(each, Chain)]
    if len(chains) < max(3, len(clauses)) or any(has(each.tokens, "<>≤≥≠(") for each in chains):
        return False
    # A quadratic may fall into cases on the way.
    if any((a.kind, b.kind) == ("LETTER", "POWER") for each in chains for a, b in pairwise(each.tokens)):
        return False
    subjects = [[token.kind for token in each.sides[0] if token.kind != "∠"] for each in chains]
    *working, last = (
        subject in (["NAME"], ["LETTER"]) and is_literal(each.sides[-1])
        for subject, each in zip(subjects, chains, strict=True)
    )
    return last and not any(working) and has(chains[0].tokens, "+") and spell(chains[0].sides[-1]) != "0"


def are_roots(one: Clause, other: Clause) -> bool:
    """ "x = 5, x = -12" lists the roots of an equation."""
    if not isinstance(one, Chain) or not isinstance(other, Chain) or not is_a_choice(one, other):
        return False
    is_of_a_letter = [token.kind for token in one.sides[0]] == ["LETTER"]
    return is_of_a_letter and spell(one.sides[0]) == spell(other.sides[0]) and len(one.sides) == len(other.sides) == 2


def either(one: Clause, others: Sequence[Clause], text: str) -> Either:
    options = (*(one.options if isinstance(one, Either) else [(one,)]), tuple(others))
    if len(options) > _MAX_ALTERNATIVES:
        raise NotationError("it has too many alternatives")
    return Either(options, text)
