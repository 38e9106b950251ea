"""A line's pieces, to statements with their reasons and references. Every piece is accounted for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from prooftrail.adapters.language.errors import NotationError, OverLimit
from prooftrail.adapters.language.geometry import prose
from prooftrail.adapters.language.geometry.attribution import Part, Said, attributed, joined
from prooftrail.adapters.language.geometry.claiming import Claimed, as_sought, claimed, either, is_a_choice, is_literal
from prooftrail.adapters.language.geometry.clauses import Answer, Chain, Clause, Predication, things_in
from prooftrail.adapters.language.geometry.pieces import Piece, pieces_of
from prooftrail.adapters.language.geometry.precision import precision_in
from prooftrail.adapters.language.geometry.words import RELATIONS, Setting, tagged
from prooftrail.adapters.language.statements import (
    Assert,
    Assume,
    Case,
    Construct,
    Discharge,
    Let,
    Remark,
    Statement,
    Unread,
)
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, Token, Tokens, at, has, spell

_Item = TypeVar("_Item")
_MAX_SPAN = 7
_MAX_NOTES = 6
_WITHIN_A_CLAUSE = frozenset({"and", ",", "with", "by"})
_LEADS_IN = ("RULE", "given", "equation", "find", "do", "look", "step", "previous")
_EQUALS = Token("=", "=")


@dataclass(frozen=True)
class Theorem(Remark):
    """A theorem in general words, which may be misstated."""


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...]
    tokens: Tokens
    """With their roles."""
    reason: str | None = None
    is_reason_apart: bool = False
    """It only stands near the claims, and may not be meant for them."""
    references: tuple[prose.Reference, ...] = ()
    formula: Tokens = ()
    """What a later line that starts with "=" carries on."""
    doubt: str = ""
    """Why the line may mean something else, if it is false as we read it."""
    source: str = ""


def read_line(tokens: Tokens, setting: Setting, earlier: Tokens = ()) -> Reading:
    """`tokens` are the lexer's, without margins. `earlier` is the formula of the line before."""
    words = tagged(tokens, setting)
    try:
        return _Line(words, setting, earlier).read()
    except NotationError as error:
        return Reading((Unread(words, str(error), tuple(error.at)),), words)


def _runs(pieces: Sequence[Piece], joints: set[str]) -> Iterator[list[Piece]]:
    starts = [place for place, piece in enumerate(pieces) if not place or not joints.isdisjoint(piece.after)]
    return (list(pieces[start:end]) for start, end in zip(starts, [*starts[1:], len(pieces)], strict=False))


def _whole(pieces: Sequence[Piece]) -> Tokens:
    return tuple(token for place, piece in enumerate(pieces) for token in (*piece.joint * bool(place), *piece.tokens))


class _Line:
    def __init__(self, tokens: Tokens, setting: Setting, earlier: Tokens = ()) -> None:
        self._tokens, self._setting, self._formula = tokens, setting, earlier
        self._statements: list[Statement] = []
        self._reasons: list[Said] = []
        self._references: list[prose.Reference] = []
        self._parts: list[Part] = []
        self._loose: set[str] = set()
        """The reasons that nothing marks as reasons."""
        self._doubt = ""
        self._is_naming = self._is_answering = self._is_broken = False
        self._subject: Tokens = ()
        """What a plan sets out to find."""
        self._topic: Tokens = ()
        """What the line last spoke of, for a clause that leaves its subject out."""
        self._rounding: Tokens = ()
        """Words on rounding that stand before their value."""
        self._last_comma = self._notes = 0

    def read(self) -> Reading:
        pieces = pieces_of(self._tokens)
        for sentence in _runs(pieces, {"stop"}):
            self._sentence(sentence, is_last=sentence[-1] is pieces[-1])
        statements = attributed(self._statements, self._parts)
        claims = [each for each in statements if isinstance(each, Assert)]
        if claims and (hedge := next((token for token in self._tokens if token.kind in ("hedge", "if")), None)):
            if not any(isinstance(each, Assume) for each in statements) and not self._is_in_a_theorem(hedge):
                return Reading(
                    (Unread(self._tokens, f'it is not a plain statement ("{hedge.text}")', (hedge,)),), self._tokens
                )
        is_apart = bool(self._reasons) and all(said.words in self._loose for said in self._reasons)
        reasons = [said for said in self._reasons if is_apart or said.words not in self._loose]
        return Reading(
            statements, self._tokens, joined(reasons), is_apart, tuple(self._references), self._formula, self._doubt
        )

    def _is_in_a_theorem(self, hedge: Token) -> bool:
        return hedge.kind == "if" and any(
            isinstance(s, Remark) and hedge in s.tokens and len(s.tokens) > 4 for s in self._statements
        )

    def _sentence(self, pieces: list[Piece], *, is_last: bool) -> None:
        tokens = _whole(pieces)
        opening = next(
            (t for piece in pieces if "note" not in piece.after for t in piece.tokens), tokens[0] if tokens else _EQUALS
        )
        is_particular = has(tokens, {"NAME", "LETTER"}) or prose.sort(tokens, is_cited=False) == "unread"
        if has(tokens, {"contradiction"}):
            self._statements.append(Discharge(tokens))
        elif opening.kind == "case" or has(tokens, {"assume"}) or (opening.kind == "if" and is_particular):
            start = next(place for place, token in enumerate(tokens) if token.kind in ("case", "assume", "if"))
            conditions = self._conditions(tokens[start + 1 + 2 * (at(tokens, start + 2).kind == ":") :])
            self._statements.append((Case if opening.kind == "case" else Assume)(tokens, conditions))
        elif opening.kind == "if":
            self._aside(Piece(tokens), is_cited=False, is_concluded=False)
        elif at(tokens, len(tokens) - 1).text == "?" and (
            opening.kind == "find" or at(tokens, len(tokens) - 2).kind == "="
        ):
            self._statements.append(Remark(tokens))
        else:
            parts = list(_runs(pieces, {"so"}))
            for part in parts:
                self._whole_part(part, concludes=part is parts[-1], is_last=is_last and part is parts[-1])

    def _conditions(self, tokens: Tokens) -> tuple[Statement, ...]:
        plain = tuple(token for token in tokens if token.kind not in ("case", "assume", "if", "draw", "extend"))
        return _Line(plain, self._setting).read().statements

    def _whole_part(self, pieces: list[Piece], *, concludes: bool, is_last: bool) -> None:
        """The pieces up to the next "so" or full stop."""
        start, reasons, self._is_naming, self._is_broken = len(self._statements), len(self._reasons), False, False
        self._part(pieces, concludes=concludes, is_last=is_last)
        if self._is_broken:
            # What we couldn't read may be a part of the claims beside it.
            self._statements[start:] = [each for each in self._statements[start:] if not isinstance(each, Assert)]
            self._formula = ()
        claims = [place for place, each in enumerate(self._statements) if place >= start and isinstance(each, Assert)]
        said = self._reasons[reasons:]
        self._parts.append(
            Part(claims, [each for each in said if each.words not in self._loose] or said, self._last_comma)
        )

    def _part(self, pieces: list[Piece], *, concludes: bool, is_last: bool = False, in_note: bool = False) -> None:
        place, grounds, after_by, turn = 0, in_note, False, None
        start = len(self._statements)
        while place < len(pieces):
            piece, opens = (
                pieces[place],
                not in_note and not any(isinstance(s, Assert) for s in self._statements[start:]),
            )
            if piece.after & {"since", "by"} or (opens and "with" in piece.after and not place):
                grounds, after_by = True, "by" in piece.after and "since" not in piece.after
                turn = _turning_point(pieces, place) if opens and concludes else turn
            # "By Pythagoras, C" concludes with its first claim.
            grounds = (
                grounds
                and piece is not turn
                and not (
                    opens
                    and after_by
                    and piece.after & {",", ":"}
                    and "by" not in piece.after
                    and self._is_a_clause(piece)
                )
            )
            self._last_comma = len(self._statements) if "," in piece.after and not in_note else self._last_comma
            if "note" in piece.after:
                self._note(piece.tokens)
                place += 1
            else:
                has_concluded = any(isinstance(s, Assert) and not s.is_ground for s in self._statements)
                is_conclusion = not grounds and (
                    "so" in piece.after or piece is turn or (has_concluded and "and" in piece.after)
                )
                place += self._piece(
                    pieces, place, grounds=grounds, is_concluded=is_conclusion and (is_last or not self._statements)
                )

    def _is_a_clause(self, piece: Piece) -> bool:
        return has(piece.tokens, RELATIONS | {"is", "NAME", "LETTER"}) and not things_in(piece.tokens)

    def _piece(self, pieces: list[Piece], place: int, *, grounds: bool, is_concluded: bool) -> int:
        """Reads what starts at a piece, and says how many pieces that took."""
        piece = pieces[place]
        if taken := self._plan(pieces, place, grounds):
            return taken
        last = place + 1
        while (
            last < min(len(pieces), place + _MAX_SPAN) and pieces[last].after <= _WITHIN_A_CLAUSE and pieces[last].joint
        ):
            last += 1
        error: NotationError | None = None
        # The most pieces that make one clause, since "and" and commas occur within clauses.
        for end in range(last, place, -1):
            try:
                if self._claim(_whole(pieces[place:end]), piece, grounds=grounds, is_concluded=is_concluded):
                    return end - place
            except OverLimit:
                raise
            except NotationError as stopped:
                error = stopped
        if not grounds and (sought := as_sought(piece.tokens)):
            with suppress(NotationError):
                if self._claim(sought, piece, grounds=grounds, is_concluded=is_concluded):
                    return 1
        if halves := self._halves(piece, pieces[place + 1 : last]):
            pieces[place : place + 1] = halves
            return 0
        end = place + 1
        while end < len(pieces) and self._goes_on(pieces[end], pieces[end + 1 : end + _MAX_SPAN]):
            end += 1
        self._aside(
            piece._replace(tokens=_whole(pieces[place:end])),
            is_cited=grounds,
            is_concluded=is_concluded,
            error=error,
            following=pieces[end : end + 1],
        )
        return end - place

    def _plan(self, pieces: list[Piece], place: int, grounds: bool) -> int:
        """What is to be proved or drawn runs on over its commas."""
        tokens = pieces[place].tokens
        first = next((n for n, token in enumerate(tokens) if token.kind in ("prove", "draw", "extend")), None)
        if first is None or (grounds and tokens[first].kind != "prove") or has(tokens[:first], RELATIONS):
            return 0
        end, is_pointed_at = place + 1, has(tokens[first:], {"earlier", "they"}) and len(tokens) == first + 2
        while (
            end < len(pieces)
            and pieces[end].after <= {"and", ",", ":", "that", "with", "by", "note"}
            and not is_pointed_at
        ):
            end += 1
        whole = _whole(pieces[place:end])
        if tokens[first].kind == "prove":
            self._statements.append(Remark(whole))
            return end - place
        rest = whole[first + 1 :]
        is_plain = not has(rest, {"NAME"}) or all(
            t.kind
            in (
                "NAME",
                "to",
                "from",
                "in",
                "draw",
                "filler",
                ",",
                "and",
                "with",
                ":",
                "line",
                "radius",
                "diagonal",
                "chord",
                "side",
                "△",
            )
            for t in rest
        )
        adds = tokens[first].kind == "extend" and has(rest, {"NAME"})
        self._statements.append(
            Construct(
                whole, (Unread(rest, "it extends a line"),) if adds else () if is_plain else self._conditions(rest)
            )
        )
        return end - place

    def _goes_on(self, piece: Piece, later: Sequence[Piece]) -> bool:
        """Whether a piece belongs to the words before it."""
        is_listed = bool(things_in(piece.tokens)) or not prose.without_references(piece.tokens)[0]
        if [token.kind for token in piece.tokens] == ["NUMBER"]:
            is_listed = bool(later) and "and" in later[0].after
        if piece.after & {"note", "since", ":"} or ("," in piece.after and not is_listed):
            return False
        return (
            not self._parses(piece, later)
            and not self._has_halves(piece, later)
            and not has(piece.tokens, {"prove", "draw", "extend", "let"})
        )

    def _parses(self, piece: Piece, later: Sequence[Piece] = ()) -> bool:
        """Whether a claim starts with the piece."""
        for size in range(len(later) + 1):
            if size and not (later[size - 1].after <= _WITHIN_A_CLAUSE and later[size - 1].joint):
                break
            tokens = _whole([piece, *later[:size]])
            with suppress(NotationError):
                clauses = claimed(tokens, self._setting).clauses
                if has(tokens, {"NAME", "LETTER", "LETTERS", "NUMBER"}) and not (
                    clauses and isinstance(clauses[0], Chain) and clauses[0].is_a_value
                ):
                    return True
        return False

    def _has_halves(self, piece: Piece, later: Sequence[Piece]) -> bool:
        count, halves = len(self._statements), self._halves(piece, later)
        del self._statements[count:]
        return bool(halves)

    def _halves(self, piece: Piece, later: Sequence[Piece]) -> list[Piece]:
        """Cuts "By Pythagoras AC = 5" and "x = 40 alternate angles" in two, where only known words meet the claim."""
        tokens = piece.tokens
        for cut in range(1, len(tokens)):
            head, tail, before, first = tokens[:cut], tokens[cut:], tokens[cut - 1], tokens[cut]
            is_placed = (
                before.kind == "NAME"
                and at(tokens, cut - 2).kind in ("△", "in")
                and first.kind in ("NAME", "∠", "FUNCTION", "LETTER")
            )
            is_cited = (
                before.kind in (")", "NUMBER") and not prose.without_references(head)[0] and first.kind not in OPERATORS
            )
            has_parts = before.kind in ("side", "∠") and prose.is_context(head) and has(head, {"has"})
            leads_in = (
                before.kind in _LEADS_IN
                or has_parts
                or (is_placed and has(head, {"in", "look"}))
                or (is_cited and "by" in piece.after and before.kind == ")")
                or (is_cited and has(head, {"step"}))
            )
            if (
                leads_in
                and first.kind not in RELATIONS
                and (first.gap or before.kind == "given")
                and not has(head, RELATIONS)
            ):
                is_premise = before.kind in ("equation", "do") and bool(later)
                if self._parses(Piece(tail), later):
                    return [
                        piece._replace(tokens=head),
                        Piece(tail, frozenset({"since" if is_premise else ":", "opened"})),
                    ]
            trails = (
                (prose.is_term(first) or first.kind in ("in", "earlier", "do"))
                and first.gap
                and first.kind not in ("MULTIPLE", "square")
            )
            if (
                trails
                and (before.kind in ENDS_A_VALUE or first.kind in ("given", "RULE", "in"))
                and not has(tail, RELATIONS | OPERATORS - {"-"})
            ):
                is_named = at(tail, 1).kind in ("NAME", "NUMBER", "LETTER") and first.kind != "in"
                if not is_named and (first.kind != "in" or prose.is_context(tail)) and self._parses(Piece(head)):
                    return [piece._replace(tokens=head), Piece(tail, frozenset({"note"}))]
        for cut in (n + 1 for n, token in enumerate(tokens) if token.kind == "is" and n and has(tokens[n:], "=")):
            if not has(tokens[:cut], RELATIONS) and self._parses(Piece(tokens[cut:])):
                # Whatever it is the value of, the calculation can be checked.
                self._statements.append(
                    Unread(tokens[:cut], f'it isn\'t clear what "{spell(tokens[: cut - 1])}" is', tokens[: cut - 1])
                )
                return [Piece(tokens[cut:], frozenset({":"}))]
        return []

    def _claim(self, tokens: Tokens, piece: Piece, *, grounds: bool, is_concluded: bool) -> bool:
        """False where the tokens are better taken as words."""
        is_naming, is_answer = (
            self._is_naming or tokens[0].kind == "let",
            self._is_answering or tokens[0].kind == "answer",
        )
        said = tokens[tokens[0].kind in ("let", "answer") :]
        said = said[at(said, 0).kind in ("is", "=") :] if is_answer else said
        said = said[2:] if at(said, 0).text in ("LHS", "RHS") and has(said[2:], "=") else said
        if is_naming and len(said) > 1 and said[-1].kind == "LETTER" and not has(said, RELATIONS | {"is", "has"}):
            said = (*(t for t in said[:-1] if t.kind not in ("by", "since")), _EQUALS, said[-1])
        if not said:
            self._is_naming, self._is_answering = is_naming, is_answer
            return True
        if precision := precision_in(said):
            if (last := self._last_chain()) is not None:
                self._statements[-1] = replace(last, claim=last.claim._replace(precision=precision))
            self._rounding = () if last else said
            return True
        if (
            said[0].kind in ("is", "has", "right", "bisects", "share", "total", "form", "meets")
            and self._topic
            and said[1:]
            and not grounds
        ):
            said = (*self._topic, *said)
        name = next((n + 1 for n, token in enumerate(said) if token.kind == "NAME"), 0)
        if (
            at(piece.joint, len(piece.joint) - 1).text.lower().endswith(("makes", "making"))
            and name
            and not has(said, RELATIONS | {"is"})
        ):
            said = (*said[:name], Token("is", "is", "is"), *said[name:])
        said = (*said, *self._rounding) if has(said, {"NUMBER"}) else said
        is_nameless = any(map(prose.is_term, said)) and not has(said, "=") if grounds else False
        if not has(said, {"NAME", "LETTER", "LETTERS", "CDL"}) and (
            is_nameless
            or (
                has(said, {"△", "∠", "side", "diagonal", "they", "line", "polygon", "SHAPE", "⊙"})
                and not _gives_a_size(said)
            )
        ):
            is_numbered = any(a.kind == "∠" and b.kind == "NUMBER" for a, b in zip(said, said[1:], strict=False))
            if not is_numbered and prose.sort(said, is_cited=grounds, is_concluded=is_concluded) != "unread":
                return False
        found = self._clauses(said, piece, is_answer=is_answer, grounds=grounds)
        if not found:
            return False
        if grounds and not found.clauses:
            self._reasons.append(Said(spell(said), len(self._statements)))
            return True
        verb = next((n for n, token in enumerate(said) if token.kind in ("is", "has", "bisects")), 0)
        self._topic = said[:verb] if verb else ()
        self._is_naming, self._is_answering, self._subject = is_naming, False, ()
        self._formula = self._formula if grounds and self._formula and self._statements else found.formula
        if not found.clauses:
            self._statements.append(Remark(tokens))
        elif "or" in piece.after and self._or(found.clauses, piece, tokens):
            pass
        elif is_naming and not grounds and isinstance(found.clauses[0], Predication):
            self._statements.append(Construct(tokens, tuple(Assert(tokens, each) for each in found.clauses)))
        else:
            self._statements += [
                (Let if is_naming and not grounds else Assert)(tokens, each, grounds) for each in found.clauses
            ]
        return True

    def _clauses(self, tokens: Tokens, piece: Piece, *, is_answer: bool, grounds: bool) -> Claimed | None:
        if tokens[0].kind == "≈" and (is_answer or self._subject or not self._formula) and not self._statements[1:]:
            found = claimed((*tokens[1:], Token("PRECISION", "rounded")), self._setting)
            tokens = tokens[1:]
        elif "which is" in piece.after and has(tokens, {"NUMBER", "LETTER", "NAME"}):
            return claimed((_EQUALS, *tokens), self._setting, self._formula)
        else:
            found = claimed(tokens, self._setting, self._formula)
        value = found.clauses[0] if found.clauses else None
        if not isinstance(value, Chain) or not value.is_a_value:
            return found
        if grounds or not has(tokens, {"NUMBER", "CUT_SHORT", "π"}) or has(tokens, {"NAME", "LETTER", "∠"}):
            return None
        if (
            self._subject
            and is_literal(value.tokens)
            and piece.after & {":", "so"}
            and piece.joint[-1].text in (":", "->", "=>", "⇒", "→")
        ):
            return claimed((*self._subject, _EQUALS, *tokens), self._setting)
        if "or" in piece.after and self._last_chain():
            is_other = is_literal(self._last_chain().claim.sides[-1]) and "," not in piece.after  # type: ignore[union-attr]
            return claimed(
                (*self._last_chain().claim.sides[0] * is_other, _EQUALS, *tokens), self._setting, self._formula
            )  # type: ignore[union-attr]
        if (
            "so" in piece.after
            and is_literal(tokens)
            and self._last_chain()
            and not is_literal(self._last_chain().claim.sides[-1])
        ):  # type: ignore[union-attr]
            return claimed((_EQUALS, *tokens), self._setting, self._formula)
        if is_answer or not self._statements:
            return Claimed([Answer(value, is_answer)], ())
        return None

    def _last_chain(self) -> Assert[Chain] | None:
        last = self._statements[-1] if self._statements else None
        return last if isinstance(last, Assert) and isinstance(last.claim, Chain) else None

    def _or(self, clauses: list[Clause], piece: Piece, tokens: Tokens) -> bool:
        """Whether the clauses were joined to the claim before them, as its alternative."""
        last = self._statements[-1] if self._statements else None
        if isinstance(last, Assert) and (is_a_choice(last.claim, clauses[0]) or has(last.tokens, {"either"})):
            whole = (*last.tokens, *piece.joint, *tokens)
            self._statements[-1] = replace(last, tokens=whole, claim=either(last.claim, clauses, spell(whole)))
            return True
        if isinstance(last, Assert) and "," not in piece.after:
            self._doubt = 'its "or" could mean "so" or bring in another case'
        return False

    def _note(self, tokens: Tokens) -> None:
        """What stood in brackets."""
        self._notes += 1
        if self._notes > _MAX_NOTES:
            raise OverLimit("it has too many brackets")
        value = tuple(t for t in tokens[1:] if t.kind not in ("is", "=", "each", "of", "∠", "equal"))
        if (
            (last := self._last_chain())
            and at(tokens, 0).text.lower() in ("each", "both")
            and (is_literal(value) or [t.kind for t in value] == ["LETTER"])
        ):
            self._statements += [
                Assert(tokens, each, True)
                for each in claimed((*last.claim.sides[-1], _EQUALS, *value), self._setting).clauses
            ]
            self._reasons.append(Said(spell(tokens), len(self._statements)))
        elif (
            [t.value for t in tokens] in (["90", "°"], ["90"])
            and self._statements
            and has(self._statements[-1].tokens[-1:], {"right angle"})
        ):
            pass
        elif (cited := prose.without_references(tokens, is_a_note=True))[1] and not cited[0]:
            self._references += cited[1]
        elif not (len(tokens) == 1 and tokens[0].kind == "NAME" and len(tokens[0].value) == 1):
            is_alone = (
                not self._statements
                and len(pieces_of(self._tokens)) == 1
                and has(tokens, RELATIONS)
                and not any(map(prose.is_term, tokens[:1]))
            )
            self._part(pieces_of(tokens), concludes=False, in_note=not is_alone)

    def _aside(
        self,
        piece: Piece,
        *,
        is_cited: bool,
        is_concluded: bool,
        error: NotationError | None = None,
        following: Sequence[Piece] = (),
    ) -> None:
        opening = piece.joint[-1:] if "by" in piece.after else ()
        words, references = prose.without_references(
            (*opening, *piece.tokens) if has(opening, {"from"}) else piece.tokens
        )
        sort = prose.sort(words, is_cited=is_cited, is_concluded=is_concluded) if words else "remark"
        if sort == "unread" or ("which is" in piece.after and has(words, {"NAME", "NUMBER"})):
            stopped = tuple(error.at) if error and error.at else piece.tokens
            why = str(error) if error else "it says nothing about this figure that can be checked"
            self._statements.append(Unread(piece.tokens, why, stopped))
            self._is_broken |= not is_cited or not any(map(prose.is_term, words))
            return
        self._references += references
        reason = prose.reason_in(words) if sort != "remark" and not prose.is_context(words) else ""
        if prose.is_context(words) and (shapes := things_in(words[1:])) and len(shapes) == 1:
            self._topic = words[1:]
        if has(words, {"find", "prove"}) and has(words, {"by"}) and reason:
            reason = prose.reason_in(words[next(n for n, token in enumerate(words) if token.kind == "by") :])
        if has(words, {"find"}):
            start = max(place for place, token in enumerate(words) if token.kind == "find") + 1
            self._subject = words[start:]
        if has(words, {"do"}) and not is_cited and has(words, {"NUMBER", "LETTER", "side"}):
            reason = "algebra"
        self._statements.append((Theorem if sort == "theorem" else Remark)(piece.tokens, reason or None))
        if reason:
            opens = bool(following) and "opened" in following[0].after
            self._reasons.append(Said(reason, len(self._statements), opens))
            is_marked = is_cited or not has(words, {"WORD", "look", "find", "NAME"})
            self._loose |= set() if is_marked and not self._subject else {reason}


def _gives_a_size(tokens: Tokens) -> bool:
    """ "The area of the triangle is 30"."""
    return has(tokens, {"SIZE", "radius", "diameter"}) and has(tokens, {"NUMBER"}) and not has(tokens, {"a", "any"})


def _turning_point(pieces: Sequence[Piece], start: int) -> Piece | None:
    """ "Since A and B, C" turns from its grounds to its conclusion at the last comma."""
    turn = None
    for piece in pieces[start + 1 :]:
        if "since" in piece.after:
            break
        turn = piece if piece.after & {",", "that"} else turn
    return turn
