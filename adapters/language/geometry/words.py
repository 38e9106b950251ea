"""Gives a line's tokens their roles in geometry, where a few of them depend on their neighbours."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from prooftrail.adapters.language.geometry import negation
from prooftrail.adapters.language.geometry.phrases import reordered
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numerals import with_fractions
from prooftrail.adapters.language.symbols import AFTER_A_LETTER
from prooftrail.adapters.language.tokens import (
    ENDS_A_VALUE,
    OPERATORS,
    SIGNS,
    WIDE,
    Token,
    Tokens,
    at,
    has,
    merged,
    partner,
)
from prooftrail.adapters.language.vocabulary import Condition, Vocabulary

STARTS_A_VALUE = frozenset({"NUMBER", "CUT_SHORT", "LETTER", "LETTERS", "NAME", "FUNCTION", *"π√∠⌒({"})
RELATIONS = SIGNS | frozenset("≅∼∥⊥≡")
_FUNCTIONS = ("sin", "cos", "tan")
_PLURALS = {"points", "vertices", "angles", "triangles", "sides", "lines", "segments", "radii", "tangents", "chords"}
_PLURALS |= {"legs", "diagonals", "bases", "medians", "altitudes"}
_FIGURES = (
    "angle",
    "triangle",
    "circle",
    "quadrilateral",
    "parallelogram",
    "rectangle",
    "rhombus",
    "square",
    "trapezium",
)
_INSTRUCTIONS = ("add", "subtract", "multiply", "divide", "substitute", "solve", "use", "apply", "look", "let", "call")
_NOUNS = ("angle", "angles", "triangle", "triangles", "arc", "∠", "△", "<", "side", "quadrilateral", "parallelogram")


class Scope(NamedTuple):
    """What the problem and the earlier lines have named."""

    points: str = ""
    segments: Collection[str] = ()
    letters: Collection[str] = ()
    predicates: Collection[str] = ()
    """Those of CDL."""
    has_capitals: bool = False
    """The paper names points with them, so its small letters side by side are likelier a product."""
    quotes_formulas: bool = True
    """A student may, and a problem's givens don't."""
    has_choices: bool = False
    """ "Or" always offers one in the givens, and in a paper on givens that do."""
    primed: Collection[str] = ()
    """Points such as A', as they are written."""
    is_supposing: bool = False
    is_a_condition: bool = False
    """The words are what is supposed, so they are about this figure and quote no theorem."""


def _is_an_angle(before: Token, _: Sequence[Token], after: Token) -> bool:
    """ "<" is an angle only where it can't be a comparison."""
    closes_a_modulus = before.kind == "|" and before.start > 0 and not before.gap
    is_named = after.kind in ("NAME", "NUMBER") and not closes_a_modulus
    return is_named and (before.kind not in ENDS_A_VALUE or (before.kind in ("NUMBER", ")") and len(after.value) == 3))


def _describes_a_triangle(before: Token, phrase: Sequence[Token], after: Token) -> bool:
    return phrase[-1].value != "angle" or after.value in ("triangle", "triangles", "△")


def _counts_digits(before: Token, phrase: Sequence[Token], after: Token) -> bool:
    return before.kind in ("NUMBER", "WORD") and after.kind != "="


def _is_between_values(before: Token, phrase: Sequence[Token], after: Token) -> bool:
    return before.kind in ENDS_A_VALUE and after.kind in STARTS_A_VALUE and phrase[0].gap < WIDE


def _is_a_test(before: Token, phrase: Sequence[Token], after: Token) -> bool:
    return phrase[0].value == "RHS" and "=" not in (before.kind, after.kind)


def _negated(condition: Condition) -> Condition:
    return lambda *context: not condition(*context)


VOCABULARY = Vocabulary(
    *("formulas", "figures", "sentences", "lengths"),
    forgiving=True,
    conditions={
        "as an angle": _is_an_angle,
        "not of an angle": _describes_a_triangle,
        "of an angle": lambda _, __, after: after.value not in ("triangle", "triangles", "△"),
        "of rounding": _counts_digits,
        "before an equals sign": lambda _, __, after: after.kind == "=",
        "between values": _is_between_values,
        "not between values": lambda before, phrase, after: (
            phrase[0].value not in ("add", "take") or not _is_between_values(before, phrase, after)
        ),
        "as a filler": _negated(_is_between_values),
        "before a plural": lambda _, __, after: after.value in _PLURALS,
        "without a space": lambda _, phrase, __: not phrase[-1].gap,
        "before an attached number": lambda _, __, after: after.kind == "NUMBER" and not after.gap,
        "not after a name": lambda before, _, __: before.kind not in ("NAME", "NUMBER", "LETTER"),
        "before an instruction": lambda _, __, after: after.value in _INSTRUCTIONS,
        "after a letter": lambda before, _, __: before.kind == "LETTER",
        "before a segment": lambda _, __, after: (
            after.kind == "NAME" and after.value.isalpha() and len(after.value) == 2
        ),
        "between a name and a word": lambda before, phrase, after: (
            before.kind in ("NAME", "they") and after.kind == "WORD" and after.value not in AFTER_A_LETTER
        ),
        "a test": _is_a_test,
        "not a test": _negated(_is_a_test),
        "before a number": lambda _, __, after: after.kind == "NUMBER",
        "not before a figure": lambda _, phrase, after: after.kind != "NUMBER" or phrase[-1].value == "to",
        "before a word": lambda _, __, after: after.kind in ("WORD", "△"),
        "not before as": lambda _, __, after: after.value not in ("as", "of"),
        "as a subject": lambda _, __, after: after.value in ("in", "must", "sum", "add", "total", "are"),
        "as a verb": lambda before, _, after: (
            before.kind in ("NAME", "each", "they", "△", "SHAPE", "polygon") and after.kind == "NUMBER"
        ),
        "before a share": lambda _, __, after: after.kind in ("NUMBER", "MULTIPLE", "{") or after.value == "half",
        "at the end": lambda _, __, after: after.kind in ("", ".", "!"),
        "before of": lambda _, __, after: after.value == "of",
        "before a shape": lambda _, __, after: after.value in _FIGURES,
        "first in brackets": lambda before, _, __: before.kind in ("(", "["),
        "between a value and words": lambda before, _, after: (
            before.kind in (*ENDS_A_VALUE, "SHAPE", "isosceles", "ALIKE", "△")
            and after.kind == "WORD"
            and after.gap > 0
        ),
    },
)


def tagged(tokens: Tokens, scope: Scope) -> Tokens:
    named = _each(_in_capitals, _with_cdl(tokens, scope), scope)
    words = _each(_in_a_formula, VOCABULARY.tag(with_fractions(named), scope.points), scope)
    return reordered(_each(_in_a_phrase, words, scope))


_Step = Callable[[list[Token], Tokens, int, Scope], list[Token] | None]


def _each(step: _Step, tokens: Tokens, scope: Scope) -> Tokens:
    """A step gives the tokens that stand for one, and may take back those before it. None keeps it."""
    done: list[Token] = []
    for place, token in enumerate(tokens):
        found = step(done, tokens, place, scope)
        done += [token] if found is None else found
    return tuple(done)


def _with_cdl(tokens: Tokens, scope: Scope) -> Tokens:
    """A statement in CDL is one token, for its own grammar."""
    for place in (place for place, token in enumerate(tokens) if token.kind == "(" and place):
        start = place - 1
        while start and not tokens[start].gap and tokens[start - 1].kind in ("WORD", "NAME"):
            start -= 1
        end = partner(tokens, place)
        name = "".join(token.text for token in tokens[start:place])
        if end and name in scope.predicates and at(tokens, end + 1).kind in ("", "(", "[", ".", ",", ";"):
            call = merged(tokens[start : end + 1], "CDL", "")
            return (*tokens[:start], call._replace(value=call.text), *_with_cdl(tokens[end + 1 :], scope))
    return tokens


def _in_capitals(done: list[Token], tokens: Tokens, place: int, scope: Scope) -> list[Token] | None:
    """The names in "angle abc", "ab = 5" and "∠ A B C", and the "sin" of "sinx"."""
    token, before, after = tokens[place], at(done, len(done) - 1), at(tokens, place + 1)
    if token.kind == before.kind == "NAME" and len(token.value) == len(tokens[place - 1].value) == 1:
        return [merged([done.pop(), token], "NAME", before.value + token.value)]
    if token.kind != "WORD":
        return None
    if before.kind == "_" and at(done, len(done) - 2).kind in ("WORD", "RULE") and not token.gap:
        # A theorem's name in FormalGeo.
        return [merged([done.pop(-2), done.pop(), token], "RULE", "RULE")]
    if token.value[:3] in _FUNCTIONS and token.value[3:] in (*"xyabc",):
        return [token._replace(value=token.value[:3], text=token.text[:3]), token.beside("LETTER", token.value[3])]
    name = token.value.upper()
    if len(set(name) & set(scope.points)) < len(name) or name in ("BH", "IT") or token.value in scope.letters:
        return None
    is_subject = after.value in ("is", "squared")
    in_formula = is_subject or after.kind in RELATIONS | {"POWER"} or before.kind in RELATIONS | OPERATORS
    is_drawn = name in scope.segments and not _is_a_product(tokens, place, scope)
    if token.value == "bc" and before.kind in ENDS_A_VALUE and after.kind == "WORD" and before.value != "a":
        return None
    if VOCABULARY.knows(token.value) and token.value != "bc":
        is_word_like = (
            before.kind in ENDS_A_VALUE
            or has(tokens, {"NAME"})
            or (after.kind in ("NUMBER", "WORD") and not is_subject)
        )
        is_name = in_formula and not is_word_like and (is_drawn or before.value in _NOUNS)
    else:
        is_subject = (
            after.value in ("is", "are", "and") or after.kind in OPERATORS or before.value in ("of", "to", "and")
        )
        is_traced = not scope.has_capitals and all(a + b in scope.segments for a, b in pairwise(name))
        # Two points needn't be joined to have a distance.
        is_drawn |= in_formula and len(set(name)) == 2 and not _is_a_product(tokens, place, scope)
        is_name = before.value in _NOUNS or is_drawn or (len(name) > 2 and (in_formula or is_subject or is_traced))
    return [token.becomes("NAME", name)] if is_name else None


def _is_a_product(tokens: Tokens, place: int, scope: Scope) -> bool:
    """Whether two small letters are two unknowns, as in "Area = ½ab", and not a segment."""
    word, after = tokens[place].value, at(tokens, place + 1)
    letters = {*scope.letters, *(token.value for token in tokens if token.kind == "LETTER")}
    is_of_an_area = word == "ab" and tokens[0].value == "area" and after.value in ("", "=", "sin", "/")
    is_in_capitals = (scope.has_capitals or has_capitals(tokens)) and bool(place or after.kind != "=")
    return not letters.isdisjoint(word) or is_of_an_area or is_in_capitals


def has_capitals(tokens: Tokens) -> bool:
    return any(
        token.kind == "NAME" and token.value[1:] and not VOCABULARY.knows(token.value.lower()) for token in tokens
    )


def _in_a_formula(done: list[Token], tokens: Tokens, place: int, scope: Scope) -> list[Token] | None:
    token, before, after = tokens[place], at(done, len(done) - 1), at(tokens, place + 1)
    is_between = before.kind in ENDS_A_VALUE and after.kind in STARTS_A_VALUE
    match token[:2]:
        # In a figure, nothing is raised to the power 0.
        case ("POWER", "0") | ("LETTER", "o") if before.kind in ("NUMBER", "LETTER", ")") and not token.gap:
            return None if token.value in scope.letters else [token.becomes("°")]
        case ("NUMBER", "2" | "3") if before.kind == "UNIT" and not token.gap:
            return [token.becomes("POWER", token.value)]
        case ("NUMBER", _) if before.kind == "NAME" and at(done, len(done) - 2).kind == "∠" and not token.gap:
            return [merged([done.pop(), token], "NAME", f"{before.value}_{token.value}")]
        case (".", _) if is_between and bool(token.gap) == bool(after.gap) and (len(done) > 1 or before.kind == "NAME"):
            return [token.becomes("·")]
        case ("LETTER", "x") if token.gap and after.gap and _are_general(before, after):
            return [token.becomes("·")]
        case ("of", _) if before.kind in ("}", "%") or [each.kind for each in done[-2:]] == ["/", "NUMBER"]:
            return [token.becomes("·")]
        case ("LETTER", "m") if (after.kind, at(tokens, place + 2).kind) == ("(", "∠"):
            return []
        case ("\u0304" | "\u0305" | "¯", _) if before.kind == "NAME":
            return []
        case ("⌒", _) if before.kind == "NAME" and not token.gap:
            name = [done.pop(), *([after] if len(before.value) == 1 and after.kind == "NAME" else [])]
            return [token._replace(gap=before.gap), *name[:1]]
        case ("NAME", _) if before.kind == "NAME" and at(done, len(done) - 2).kind == "⌒" and not before.value[1:]:
            return [merged([done.pop(), token], "NAME", before.value + token.value)]
        case ("NAME", "S" | "A" | "P") if not after.gap and _is_sized(tokens, place):
            return [token.becomes("SIZE", "perimeter" if token.value == "P" else "area")]
        case ("NAME", name) if name[:2] in ("S_", "A_", "P_") and len(name) > 4 and name[2:].isalpha():
            return [token.becomes("SIZE", "perimeter" if name[0] == "P" else "area"), token.beside("NAME", name[2:])]
        case ("_", _) if before.kind == "SIZE":
            return []
        case (")" | "}", _) if [each.kind for each in done[-3:]] in (
            [kind, sign, "NAME"] for kind in "∠△⌒" for sign in "({"
        ):
            del done[-2]
            return []
        case ("LETTER", _) if before.kind == "for some":
            del done[-1]
            return []
        case (")", _) if (
            [each.value for each in done[-2:]] in (["(", letter] for letter in "ABCDE")
            and after.kind in STARTS_A_VALUE - {"NAME", "(", "∠"}
            and at(done, len(done) - 3).kind in ("=", "is", "{", "answer")
        ):
            # The letter of a multiple choice.
            del done[-2:]
            return []
        case ("WORD", word) if (
            word.endswith("ing")
            and len(word) > 5
            and before.kind in ("", ".", "so", "also", "by", "and", ",")
            and "thing" not in word
        ):
            return [token.becomes("do", "operation")]
        case ("MULTIPLE", share) if "/" in share and before.kind in ("is", "=") and after.kind in ("", ",", ".", "so"):
            return list(lex(share))
        case (":", _) if before.kind in ("is", "="):
            return []
        case ("{", _) if before.kind == "SIZE":
            return [token.becomes("(")]
        case ("}", _) if (opening := partner([*done, token], len(done))) is not None and done[opening].kind == "(":
            return [token.becomes(")")]
    return None


def _in_a_phrase(done: list[Token], tokens: Tokens, place: int, _: Scope) -> list[Token] | None:
    """Puts a few turns of speech in the order that the grammar knows."""
    token, before, after = tokens[place], at(done, len(done) - 1), at(tokens, place + 1)
    if after.kind == "side" and (token.kind, before.kind) == ("square", "a"):
        return [token.becomes("SHAPE", "Square"), token.beside("with")]
    if after.kind == "side" and token.kind == "of" and before.kind in ("polygon", "△", "SHAPE"):
        return [token.becomes("with")]
    if token.text.lower() == "semicircle" and _is_the_circle(done):
        return [token.becomes("⊙")]
    if denial := negation.spelt_out(token):
        return denial
    if before.value == "their" and (token.kind == "SIZE" or token[:2] == ("WORD", "sum")):
        they = done.pop().becomes("they")
        return [token, they.beside("of", "of"), they] if token.kind == "SIZE" else [token.becomes("sum"), they]
    if token.value == "positive" and before.kind == "is" and at(done, len(done) - 2).kind in ("NAME", "LETTER"):
        return [done.pop().becomes(">"), token.becomes("NUMBER", "0")] if after.kind in ("", *",.)", "so") else None
    if token.kind == "∠" and before.kind == "°" and after.kind not in ("NAME", "NUMBER", "LETTER"):
        # "The 40-degree angle" names one, and "is a 40° angle" gives a size.
        start = len(done) - 3 - (at(done, len(done) - 2).kind == "-")
        article, size = at(done, start), at(done, start + 1)
        if size.kind == "NUMBER" and article.text.lower() == "the":
            name = merged([*done[start + 1 :], token], "NUMBER", f"{size.value}°")
            done[start + 1 :] = [token._replace(text="", gap=size.gap), name]
            return []
        if size.kind == "NUMBER" and (at(done, start - 1).kind, article.kind) == ("is", "a"):
            done[start:] = [size, before]
            return []
    if token.kind == ")" and before.kind == "NAME" and after.kind in ("is", "="):
        # "AB (and so AC) is 5".
        start = partner([*done, token], len(done)) or 0
        inside = [each for each in done[start + 1 :] if each.kind not in ("also", "so")]
        if [each.kind for each in inside] in (["and", "NAME"], ["and", "∠", "NAME"]):
            done[start:] = inside
            return []
    return None


def _is_the_circle(done: Sequence[Token]) -> bool:
    """Of the semicircle in "C lies on the semicircle" and "the diameter of the semicircle"."""
    kinds = [token.kind for token in done[-3:] if token.kind not in ("filler", "a")][-2:]
    return kinds in (["is", "on"], ["tangent", "to"], *([part, "of"] for part in ("diameter", "radius", "centre")))


def _are_general(before: Token, after: Token) -> bool:
    """ "½ x base x height" and "pi x 6²"."""
    if before.kind == "π":
        return after.kind in STARTS_A_VALUE | {"radius", "diameter"}
    terms = ("base", "altitude", "SIZE", "TERM", "radius", "diameter", "side")
    return before.kind in (*ENDS_A_VALUE, *terms) and after.kind in (*terms, "π", "∠", "√", "FUNCTION", "NAME")


def _is_sized(tokens: Tokens, place: int) -> bool:
    """ "S△ABC", "S_{△ABC}" and "A(ABCD)"."""
    ahead = [token for token in tokens[place + 1 : place + 4] if token.kind not in ("_", "{", "(")]
    return bool(ahead) and (
        ahead[0].kind == "△" or (tokens[place + 1].kind == "(" and len(ahead[0].value) > 2 and ahead[0].kind == "NAME")
    )
