"""Cuts a line into formulas, each read whole or not at all, and gives each the part that the words beside it name."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, takewhile
from typing import NamedTuple

from prooftrail.adapters.language.algebra.building import AlgebraBuilder
from prooftrail.adapters.language.algebra.symbols import IN_A_FORMULA, symbols, variants
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.grammar import Grammar, Node, check_length
from prooftrail.adapters.language.tokens import OPERATORS, SIGNS, Token, Tokens, at, has
from prooftrail.adapters.maths.expressions import Expr

GRAMMAR = Grammar("algebra")
_JOINS = {"or": "or", "and": "and", ",": "and"}
_BREAKS = frozenset({"so", ";", ":", ".", "\n", ",", "and", "or", "because", "answer"})
_OF_PROSE = frozenset({"WORD", "move", "task", "from", "trial", "let"})


class Clause(NamedTuple):
    role: str
    """`assert`, `let`, `trial` (a value to try), `reject`, `accept`, `none` (no solutions), `every`, or `named`: the
    value of something that is named in words, as in "bottom = x + 2".
    """
    sides: tuple[Expr, ...] = ()
    signs: tuple[str, ...] = ()
    continues: bool = False
    """It opens with a sign, so its first side is on an earlier line."""
    join: str = ""
    """`or` or `and`, where one joins it to the clause before."""
    aside: bool = False
    """It is a reason for the line, and no link in the working."""


class _Piece(NamedTuple):
    clause: Clause
    tree: Node | None = None


Reading = tuple[Clause, ...]


@lru_cache(maxsize=2048)
def read(
    text: str, letters: frozenset[str] | None = None, unknowns: tuple[str, ...] = (), log: str = "log"
) -> tuple[Reading, ...]:
    """Each reading, the likeliest first. A remark has no clauses. `unknowns` name the parts of a pair like (2, 5)."""
    check_length(text)
    tokens = (each._replace(value=log) if each[:2] == ("FUNCTION", "log") else each for each in symbols(text, letters))
    return readings(tuple(tokens), unknowns)


def readings(tokens: Tokens, unknowns: Sequence[str] = (), *, is_question: bool = False) -> tuple[Reading, ...]:
    found: list[Reading] = []
    errors = []
    for variant in variants(tokens):
        try:
            pieces, builder = list(_pieces(tuple(_unpaired(variant, unknowns)), is_question)), AlgebraBuilder()
            found += builder.readings(partial(_built, pieces, builder))
        except NotationError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return tuple(dict.fromkeys(found))


def _built(pieces: Sequence[_Piece], builder: AlgebraBuilder) -> Reading:
    return tuple(
        clause._replace(sides=tuple(map(builder.side, tree.children[::2]))) if tree else clause
        for clause, tree in pieces
    )


def _unpaired(tokens: Tokens, unknowns: Sequence[str]) -> Iterator[Token]:
    start = next(
        (n for n, token in enumerate(tokens) if token.kind == "(" and at(tokens, n - 1).kind not in OPERATORS), None
    )
    end = next((n for n, token in enumerate(tokens) if token.kind == ")" and n > (start or 0)), 0)
    inside = tokens[(start or 0) + 1 : end]
    if (
        start is None
        or len(unknowns) < 2
        or sum(token.kind == "," for token in inside) != len(unknowns) - 1
        or has(inside, {"("})
    ):
        yield from tokens
        return
    yield from tokens[:start]
    if not has(inside, {"LETTER"}):
        names = iter(unknowns)
        for token in (tokens[start].becomes(","), *inside):
            yield token
            if token.kind == ",":
                yield from (token.beside("LETTER", next(names)), token.beside("="))
    yield from _unpaired(tokens[end + 1 + (at(tokens, end + 1).kind == "=") :], unknowns)


def _runs(tokens: Sequence[Token]) -> list[tuple[bool, Tokens]]:
    return [(is_formula, tuple(run)) for is_formula, run in groupby(tokens, lambda token: token.kind in IN_A_FORMULA)]


def _is_wordy(run: Tokens) -> bool:
    """Operations with nothing to work on, as in "take the square root"."""
    return run[0].kind in IN_A_FORMULA and not has(
        run, {"NUMBER", "CUT_SHORT", "LETTER", "NAME", "π", "COMMAND", *SIGNS}
    )


def _as_prose(run: Tokens) -> Tokens:
    return tuple(token.becomes("move") for token in run)


def _pieces(tokens: Tokens, is_question: bool) -> Iterator[_Piece]:
    tokens = tuple(each for _, run in _runs(tokens) for each in (_as_prose(run) if _is_wordy(run) else run))
    runs, said = _runs(tokens), False
    for place, (is_formula, run) in enumerate(runs):
        before = runs[place - 1][1] if place else ()
        rest = [each for _, each in runs[place + 1 :]]
        if is_formula:
            pieces = list(_formula(before, run, rest, tokens, is_question))
        else:
            pieces = [_Piece(Clause(token.kind)) for token in run if token.kind in ("none", "every")]
        said |= bool(pieces)
        yield from pieces
    if not said and has(tokens, {"NUMBER"}) and not has(tokens, {"move", "task", "trial", "let", "reject", ":"}):
        raise NotationError("its numbers are in no formula")


def _formula(before: Tokens, run: Tokens, rest: list[Tokens], line: Tokens, is_question: bool) -> Iterator[_Piece]:
    role, last = _role(before, run, rest), at(before, len(before) - 1)
    is_claim = has(run, SIGNS) or is_question or role in ("reject", "accept")
    if not is_claim and not _stands_alone(before, run, rest[0] if rest else (), line):
        return
    continues = run[0].kind in SIGNS
    tree = GRAMMAR.parse(run[continues:])
    if continues and last.kind in (*_OF_PROSE, "answer"):
        if last.kind == "move":
            return
        run, continues, role = run[1:], False, "assert" if last.kind == "answer" else "named"
    signs = tuple(sign.kind for sign in (*run[:continues], *tree.children[1::2]))
    is_joined = all(token.kind in (*_JOINS, "note", ";", "move") for token in before)
    aside = has(before, {"note", "because"}) and last.value != ")" and run[0] is not line[len(before)]
    yield _Piece(Clause(role, (), signs, continues, _JOINS.get(last.kind, "") if is_joined else "", aside), tree)
    if role == "trial":
        outcome = [token for each in takewhile(lambda each: not _is_a_value(each), rest) for token in each]
        if has(outcome, {"reject"}):
            yield _Piece(Clause("reject", (), signs), tree)


def _near(words: Sequence[Token]) -> Tokens:
    """The words up to the first break."""
    return tuple(takewhile(lambda token: token.kind not in _BREAKS, words))


def _is_a_value(run: Tokens) -> bool:
    return run[0].kind in ("LETTER", "NAME") and at(run, 1).kind == "=" and not has(run[2:], {"LETTER"})


def _role(before: Tokens, run: Tokens, rest: list[Tokens]) -> str:
    after, following = (*rest, (), ())[:2]
    leading, trailing = _near(before[::-1]), _near(after)
    is_number, is_value = not has(run, SIGNS | {"LETTER", "NAME"}), _is_a_value(run) and run[0].value[1:] != "HS"
    is_tried = (
        has(following, SIGNS) and not has(following, {"LETTER", "NAME"}) and after[0].text in (":", "gives", "→", "->")
    )
    is_checked = has(before, {"trial"}) and before[-1].kind == ":" and has(after[:1], {":", ",", "so"})
    is_heading = has(after[:1], {":"}) and (following or not after[1:] or has(after, {"reject", "accept", "none"}))
    if is_value and (has(leading, {"trial"}) or is_tried or is_checked or is_heading):
        return "trial"
    if is_value or is_number:
        # In "x = 5 not -2" the word is the next value's, and in "x = 4 (can't be negative)" it is another root's.
        is_for_next = bool(following) and len(after) == 1 and after[0].value == "reject" and after[0].text == "not"
        is_for_other = any(token.value == "negative" for token in trailing) and not has(run, {"-"})
        is_refused = has(trailing, {"reject"}) and not (has(after, {"none"}) or is_for_next or is_for_other)
        if is_refused or (has(leading[:1], {"reject"}) and leading[0].text.lower() != "no"):
            return "reject"
    if is_number and has(trailing, {"accept"}):
        return "accept"
    return "let" if has(leading, {"let"}) else "assert"


def _stands_alone(before: Tokens, run: Tokens, after: Tokens, line: Tokens) -> bool:
    """Whether an expression is a line's own, and not a part of its prose as in "take away 3x"."""
    last, following = at(before, len(before) - 1).kind, at(after, 0).kind
    if following == ":" and after[1:] == () and run[-1] is not line[-2]:
        return False
    if last in ("or", "and", ","):
        is_in_prose = has(line[: line.index(run[0])], {"move", "WORD"}) and not has(line, {":", *SIGNS})
        return not has(before, _OF_PROSE) and following not in _OF_PROSE and not is_in_prose
    return last in ("", "so", "answer", ":", "\n", ".") and (
        following not in _OF_PROSE or len(run) > 3 or last == "answer"
    )
