"""Which neighbouring pieces belong together, and where a piece with no connective in it falls in two."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry import prose
from prooftrail.adapters.language.geometry.claiming import as_sought, claimed
from prooftrail.adapters.language.geometry.clauses import Chain, things_in
from prooftrail.adapters.language.geometry.pieces import Piece
from prooftrail.adapters.language.geometry.words import RELATIONS, Scope
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, Token, Tokens, at, has, spell

_MAX_SPAN = 7
_WITHIN_A_CLAUSE = frozenset({"and", ",", "with", "by"})
_LEADS_IN = ("RULE", "given", "equation", "find", "look", "step", "previous")


def cut_at(pieces: Sequence[Piece], joint: str) -> list[list[Piece]]:
    starts = [place for place, piece in enumerate(pieces) if not place or joint in piece.after]
    return [list(pieces[start:end]) for start, end in pairwise([*starts, len(pieces)])]


def whole(pieces: Sequence[Piece]) -> Tokens:
    return tuple(token for place, piece in enumerate(pieces) for token in (*piece.joint * bool(place), *piece.tokens))


def joined_by(pieces: Sequence[Piece], joints: Collection[str]) -> list[Piece]:
    """The first piece, and those after it that only these connectives part from it."""
    return [pieces[0], *takewhile(lambda piece: all(joint in joints for joint in piece.after), pieces[1:])]


def spans(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """What could be one clause, the longest first, since "and" and commas occur within clauses."""
    longest = joined_by(pieces[:_MAX_SPAN], _WITHIN_A_CLAUSE - {","} if "by" in pieces[0].after else _WITHIN_A_CLAUSE)
    size = next((place for place, piece in enumerate(longest) if place and not piece.joint), len(longest))
    for end in range(size, 0, -1):
        # In "AB ∥ CD and AD and BC are equal", AD starts the next clause.
        is_plural = any("and" in p.after and any(map(_is_of_several, p.tokens)) for p in pieces[end : end + 1])
        if end == 1 or not (is_plural and things_in(longest[end - 1].tokens)):
            yield longest[:end]


def _is_of_several(verb: Token) -> bool:
    is_a_verb = verb.kind in ("meets", "bisects", "form", "share", "total", "has", "subtends", "SAME")
    first = verb.text.partition(" ")[0]
    return first == "are" or (is_a_verb and not first.endswith(("s", "ing", "ed")))


def starts_a_claim(pieces: Sequence[Piece], scope: Scope) -> bool:
    for tokens in map(whole, spans(pieces)):
        with suppress(NotationError):
            is_a_value = any(isinstance(each, Chain) and each.is_a_value for each in claimed(tokens, scope).clauses)
            if has(tokens, {"NAME", "LETTER", "LETTERS", "NUMBER"}) and not is_a_value:
                return True
    return False


def prose_from(pieces: Sequence[Piece], scope: Scope) -> list[Piece]:
    """The first piece, which is no clause, and those that go on with its words."""
    for place, piece in enumerate(pieces[1:], 1):
        rest, is_listed = pieces[place:], bool(things_in(piece.tokens)) or not prose.without_references(piece.tokens)[0]
        if [token.kind for token in piece.tokens] == ["NUMBER"]:
            is_listed = any("and" in later.after for later in rest[1:2])
        is_as = spell(piece.joint) == "as" and not prose.has_a_verb(pieces[place - 1].tokens)
        is_apart = (
            piece.after & {"note", ":"}
            or ("since" in piece.after and not is_as)
            or ("," in piece.after and not is_listed)
        )
        is_a_plan = has(piece.tokens, {"prove", "draw", "extend", "let"})
        if not is_apart and _awaits(whole(pieces[:place]), piece) and not has(piece.tokens, {"equation"}):
            continue
        if is_apart or is_a_plan or starts_a_claim(rest, scope) or halves(rest, scope):
            return list(pieces[:place])
    return list(pieces)


def _awaits(words: Tokens, piece: Piece) -> bool:
    """Whether the piece may finish a phrase, as in "The arc cut off by ∠C is 80°" and "Divide 135 by 2 = 67.5"."""
    words = prose.without_references(words)[0]
    if not words or not piece.after <= {"by", "with", "since", "and"} or prose.is_context(words):
        return False
    if has(words, {"do"}):
        return words[-1].kind in (*ENDS_A_VALUE, "do") or words[-1].text.endswith("ing")
    is_whole = has(words, {"RULE", "given", "find", "look"}) or (
        prose.has_a_verb(words) and words[-1].kind != "subtends"
    )
    return not is_whole and ("and" not in piece.after or has(words, {"SIZE", "sum", "NUMBER"}))


def halves(pieces: Sequence[Piece], scope: Scope) -> list[Piece]:
    """Cuts "By Pythagoras AC = 5" and "x = 40 alternate angles" in two, where only known words meet the claim."""
    piece, *later = pieces
    cuts = [(piece.tokens[:cut], piece.tokens[cut:]) for cut in range(1, len(piece.tokens))]
    for head, tail in cuts:
        is_described = head[-1].kind == "given" and has(tail, {"NUMBER"}) and bool(as_sought(tail))
        if _leads_in(head, tail) and (
            starts_a_claim([Piece(tail), *later], scope) or _is_placed(tail, scope) or is_described
        ):
            joint = "since" if head[-1].kind in ("equation", "do") else ":"
            return [piece._replace(tokens=head), Piece(tail, frozenset({joint, "opened"}))]
        if _trails(head, tail) and starts_a_claim([Piece(head)], scope):
            return [piece._replace(tokens=head), Piece(tail, frozenset({"note"}))]
    for head, tail in cuts:
        is_valued = head[-1].kind == "is" and head[1:] and has(tail, "=") and not has(head, RELATIONS)
        # Whatever the words before "is" stand for, the calculation after it can be checked.
        if is_valued and starts_a_claim([Piece(tail)], scope):
            return [Piece(head, piece.after | {"valued"}, piece.joint), Piece(tail, frozenset({":"}))]
    return []


def _is_placed(tokens: Tokens, scope: Scope) -> bool:
    """ "AB = AC in △ABC"."""
    cut = max((place for place, token in enumerate(tokens) if token.kind == "in"), default=0)
    return bool(cut) and prose.is_context(tokens[cut:]) and starts_a_claim([Piece(tokens[:cut])], scope)


def _leads_in(head: Tokens, tail: Tokens) -> bool:
    last, first = head[-1], tail[0]
    if first.kind in RELATIONS or not (first.gap or last.kind == "given") or has(head, RELATIONS):
        return False
    if last.kind == "NAME":
        is_placed = at(head, len(head) - 2).kind in ("△", "in") and has(head, {"in", "look"})
        return is_placed and first.kind in ("NAME", "∠", "FUNCTION", "LETTER", "filler")
    if last.kind in (")", "NUMBER") and first.kind not in OPERATORS:
        return has(head, {"step"}) and not prose.without_references(head)[0]
    if last.kind == "do":
        return last.value == "do"
    return last.kind in _LEADS_IN or (last.kind in ("side", "∠") and has(head, {"has"}) and prose.is_context(head))


def _trails(head: Tokens, tail: Tokens) -> bool:
    first = tail[0]
    if not first.gap or first.kind in ("MULTIPLE", "square", "point", "extended") or has(tail, OPERATORS - {"-"}):
        return False
    if has(tail, RELATIONS) and has(tail, {"NAME", "LETTER", "NUMBER"}):
        return False
    if first.kind == "in":
        return prose.is_context(tail)
    is_a_reason = prose.is_term(first) or first.kind in ("earlier", "do")
    is_named = at(tail, 1).kind in ("NAME", "NUMBER", "LETTER")
    return is_a_reason and not is_named and (head[-1].kind in ENDS_A_VALUE or first.kind in ("given", "RULE"))


def plan_from(pieces: Sequence[Piece], verb: int) -> list[Piece]:
    """What is to be proved or drawn runs on over its commas, up to where the work starts."""
    aim = [token.kind for token in pieces[0].tokens[verb + 1 :]]
    if aim in (["earlier"], ["they"]):
        return [pieces[0]]
    first, *rest = joined_by(pieces, ("and", ",", "that", "with", "by", "note", *[":"] * (not aim)))
    return [first, *takewhile(lambda piece: not has(piece.tokens[:2], {"we", "look", "given"}), rest)]


def turning_point(pieces: Sequence[Piece]) -> Piece | None:
    """ "Since A and B, C" turns from its grounds to its conclusion at the last comma."""
    grounds = takewhile(lambda piece: "since" not in piece.after, pieces[1:])
    turns = [piece for piece in grounds if piece.after & {",", "that"}]
    # ", or 20" only goes on with the conclusion.
    return next((piece for piece in reversed(turns) if "or" not in piece.after), turns[-1] if turns else None)
