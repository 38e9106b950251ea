"""Puts turns of speech that run over several words in the order that the grammar knows."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.numerals import VALUES
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, Token, Tokens, at, has, merged, partner, spell, split

_Edit = tuple[int, Sequence[Token]] | None
"""Where the phrase ends, and what stands for it."""

_SHAPES = ("△", "polygon", "SHAPE")
_PARTS = ("∠", "side", "base", "hypotenuse", "diagonal", "altitude", "median", "chord", "line", "radius")
_NOUNS = (*_SHAPES, *_PARTS)
_NUMERALS = ("NUMBER", "{", "√", "LETTER")
_IN_A_LIST = ("NAME", "△", ",", "and")
_IN_A_LEGEND = {"LETTER", "NAME", "TERM", "SIZE", "PLAIN", "diameter", ",", "and", "a", "filler", "to", "of", *_NOUNS}
_MATCHING = {"sides are proportional": "∼", "sides are in proportion": "∼", "sides are equal": "≅"}
_OF_PARTS = ("side", "base", "∠", "diagonal", "PAIR", "TERM", "PLAIN", "hypotenuse", "altitude")


def reordered(tokens: Tokens) -> Tokens:
    done: list[Token] = []
    place = 0
    while place < len(tokens):
        edits = (rule(done, tokens, place) for rule in _RULES)
        place, found = next(filter(None, edits), (place + 1, tokens[place : place + 1]))
        done += found
    return tuple(done)


def _apposition(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """The commas of "the third angle, ∠AOB, is 70°"."""
    if tokens[place].kind != "," or at(done, len(done) - 1).kind not in _NOUNS:
        return None
    end = place + 2 + (at(tokens, place + 1).kind == done[-1].kind)
    is_a_subject = at(tokens, end).kind == "," and at(tokens, end + 1).kind in ("is", "=", "has", "bisects")
    return (end + 1, tokens[place + 1 : end]) if is_a_subject and tokens[end - 1].kind == "NAME" else None


def _spelt_out(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """The colon of "is made up of two triangles: ABD and ACD"."""
    if tokens[place].kind not in (":", ",") or at(done, len(done) - 1).kind not in (*_SHAPES, "region"):
        return None
    start = place + 1 + (at(tokens, place + 1).text == "namely")
    is_a_list = all(token.kind in _IN_A_LIST for token in split(tokens[start:], ".")[0])
    return (start, ()) if is_a_list and has(done, {"made of", "into"}) else None


def _listed_subject(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "Two of these (ABD and ACD) are isosceles" is said of those in the brackets."""
    if tokens[place].value not in VALUES or at(tokens, place + 1).kind != "of":
        return None
    rest = takewhile(lambda token: token.kind in ("they", "filler", "region", *_SHAPES), tokens[place + 2 :])
    start = place + 2 + len(list(rest))
    end = partner(tokens, start) if at(tokens, start).kind == "(" else None
    if not end or at(tokens, end + 1).kind not in ("is", "has"):
        return None
    inside = [token for token in tokens[start + 1 : end] if token.kind != "\n"]
    is_counted = sum(token.kind == "NAME" for token in inside) == VALUES[tokens[place].value]
    return (end + 1, inside) if is_counted and all(token.kind in _IN_A_LIST for token in inside) else None


def _legend(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """In "any triangle with sides a, b and c", the letters are those of a formula, and claim nothing."""
    if tokens[place].kind != "with" or not has(done[-1:], (*_SHAPES, "⊙")) or not has(done[-3:], {"a", "any"}):
        return None
    run = list(
        takewhile(lambda t: t.kind in _IN_A_LEGEND and not (t.kind == "NAME" and t.value[1:]), tokens[place + 1 :])
    )
    ends = [
        end
        for end, token in enumerate(run, place + 2)
        if token.kind in ("LETTER", "NAME") and at(tokens, end).kind in ("", *":,.", "is", "=", "has")
    ]
    if not ends or not has(run, {"LETTER"}) or at(tokens, ends[-1]).text == "=":
        return None
    return ends[-1], [merged(tokens[place : ends[-1]], "filler", "legend")]


def _into(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """After "divides the triangle", it brings in the parts."""
    is_cut = has(done[-5:], {"divides"}) and has(done[-1:], ("divides", "NAME", "they", *_SHAPES))
    return (place + 1, [tokens[place].becomes("into")]) if is_cut and tokens[place].text == "into" else None


def _matching_parts(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "So their corresponding sides are proportional" says that they are similar."""
    is_theirs = tokens[place].value == "their"
    if not is_theirs and not (tokens[place].kind == "filler" and has(done[-2:], {"so"})):
        return None
    said = tuple(takewhile(lambda token: token.kind not in (*".,:;()", "so", "and"), tokens[place + 1 :]))
    sign = _MATCHING.get(spell(said).lower().removeprefix("corresponding "))
    if sign and said[0].kind == "PAIR":
        subject = merged(tokens[place : place + 3], "they", "they")
        return place + 1 + len(said), [subject, said[2], merged(said[3:], "ALIKE", sign)]
    is_an_article = is_theirs and at(tokens, place + 1).kind in _OF_PARTS
    return (place + 1, [tokens[place].becomes("filler")]) if is_an_article else None


def _one_part(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """The "one" of "one leg is 5" multiplies nothing."""
    is_an_article = tokens[place][:2] == ("WORD", "one") and at(tokens, place + 1).value == "leg"
    return (place + 1, [merged(tokens[place : place + 1], "filler", "one")]) if is_an_article else None


def _that_of(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "The area of △ABC is twice that of △ABD"."""
    size = next((token for token in reversed(done) if token.kind == "SIZE"), None)
    if size and (tokens[place].kind, at(tokens, place + 1).kind) == ("that", "of"):
        return place + 1, [tokens[place].becomes("SIZE", size.value)]
    return None


def _break_in_a_list(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """In "$AB,$ $BC,$ and $CA$", one formula ends and the sentence doesn't."""
    return (place + 1, ()) if tokens[place].kind == "\n" and has(done[-1:], ",") else None


def _each_of(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    is_plural = at(tokens, place + 1).kind == "of" and at(tokens, place + 2).kind in ("they", "filler")
    if tokens[place].kind != "each" or not is_plural:
        return None
    # In "each of these triangles", the pronoun is an article.
    end = place + 2 + (at(tokens, place + 3).kind in (*_NOUNS, "right", "isosceles", "PLAIN"))
    return end, [merged(tokens[place:end], "each", "each")]


def _share_of_the_way(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """In "two thirds of the way from", the fraction multiplies nothing."""
    if tokens[place].kind != "MULTIPLE" or at(tokens, place + 1).kind != "of the way":
        return None
    return place + 1, [
        each._replace(start=tokens[place].start, end=tokens[place].end) for each in lex(tokens[place].value)
    ]


def _seat_of_a_pair(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "… alternate angles for lines AB and CD with transversal AC" only says where they are."""
    if [token.kind for token in done[-2:]] != ["PAIR", "∠"] or tokens[place].value not in (
        "for",
        "with",
        "LAYOUT",
        "on",
        "between",
    ):
        return None
    kinds = ("line", "transversal", "NAME", "and", "with", "by", "filler")
    end = place + 1 + len(list(takewhile(lambda token: token.kind in kinds, tokens[place + 1 :])))
    is_whole = has(tokens[place:end], {"line", "transversal"}) and at(tokens, end).kind in ("", *".,)")
    return (end, [merged(tokens[place:end], "filler", "filler")]) if is_whole else None


def _into_an_equation(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "Putting x = 3 in the above equation" has its claim in the middle."""
    if tokens[place].kind != "in" or not has(done, {"do"}) or not has(done, "=") or done[-1].kind not in ENDS_A_VALUE:
        return None
    noun = next((token for token in tokens[place + 1 :] if token.kind not in ("filler", "earlier")), tokens[place])
    return (place + 1, [tokens[place].becomes("also")]) if noun.kind == "equation" else None


def _of_length(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "Base PQ of length 6"."""
    is_sized = tokens[place].kind == "of" and at(tokens, place + 1).value in ("length", "measure")
    if is_sized and has(done[-1:], {"NAME"}) and has(done[-2:-1], _PARTS) and at(tokens, place + 2).kind in _NUMERALS:
        return place + 2, [merged(tokens[place : place + 2], "=", "=")]
    return None


def _having_a_named_part(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "△PQR has hypotenuse PQ = 5" claims the equation, in that triangle."""
    ahead = [token for token in tokens[place + 1 : place + 6] if token.kind not in ("a", "filler")]
    is_valued = has(ahead[:1], _PARTS) and has(ahead[1:2], {"NAME"})
    is_valued = is_valued and (has(ahead[2:3], "=") or [token.value for token in ahead[2:4]] == ["of", "length"])
    is_a_shape = has(done[-2:-1], _SHAPES) and has(done[-1:], {"NAME"})
    return (
        (place + 1, [tokens[place].becomes(":")]) if tokens[place].kind == "has" and is_valued and is_a_shape else None
    )


def _not_that(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "… = 185, not 180"."""
    start = place + (tokens[place].kind == ",")
    is_denied = at(tokens, start).text == "not" and at(tokens, start + 1).kind == "NUMBER"
    if is_denied and has(done[-1:], {"NUMBER", "°"}) and has(done[-3:], {"=", "is"}):
        return start + 1, [tokens[start].becomes("≠")]
    return None


def _supposed_shape(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "What if it's a square" is about the quadrilateral."""
    token, end = tokens[place], place + 1 + (at(tokens, place + 1).kind == "is")
    is_it = token.text.lower().replace("’", "'") in (("it",) if end > place + 1 else ("its", "it's"))
    if is_it and has(done[-1:], {"assume", "if"}) and [t.kind for t in tokens[end : end + 2]] == ["a", "SHAPE"]:
        return end, [token.becomes("polygon"), token.beside("is")]
    return None


def _it_is(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "So its not a square" lacks its apostrophe."""
    token, after = tokens[place], at(tokens, place + 1)
    describes = after.kind in ("a", "right", "isosceles", "equilateral") or after.text == "not"
    if token.text.lower() == "its" and describes and (not done or done[-1].kind in ("so", "also", "since", ".", ",")):
        return place + 1, [token.becomes("they"), token.beside("is")]
    return None


def _round_area(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """ "Sector = 12π" probably gives its area."""
    start = place + len(list(takewhile(lambda token: token.kind in ("filler", "PLAIN"), tokens[place:])))
    noun, is_first = at(tokens, start), not done or done[-1].kind in ("so", "also", ".")
    if is_first and noun.kind in ("⊙", "sector") and at(tokens, start + 1).kind == "=" and has(tokens[start:], "π"):
        return start + 1, [tokens[place].beside("SIZE", "area"), noun.beside("of", "in doubt"), noun]
    return None


def _share_of_a_turn(done: list[Token], tokens: Tokens, place: int) -> _Edit:
    """In "120/360 = 1/3 of the circle", both sides are shares of it."""
    noun = [token.kind for token in tokens[place + 1 :] if token.kind not in ("filler", "a", "PLAIN", ".")]
    if tokens[place].text == "of" and noun == ["⊙"] and has(done, "="):
        return (len(tokens), ()) if all(token.kind in ("NUMBER", "so", *"°/={}") for token in done) else None
    return None


_RULES: tuple[Callable[[list[Token], Tokens, int], _Edit], ...] = (
    _apposition,
    _spelt_out,
    _listed_subject,
    _legend,
    _into,
    _matching_parts,
    _one_part,
    _that_of,
    _break_in_a_list,
    _each_of,
    _share_of_the_way,
    _seat_of_a_pair,
    _of_length,
    _having_a_named_part,
    _into_an_equation,
    _not_that,
    _supposed_shape,
    _it_is,
    _round_area,
    _share_of_a_turn,
)
