"""A line's pieces, to statements with their reasons and references. Every piece is accounted for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from prooftrail.adapters.language.errors import NotationError, OverLimit
from prooftrail.adapters.language.geometry import drawings, negation, prose, runs, suppositions
from prooftrail.adapters.language.geometry.attribution import Part, Said, attributed, joined
from prooftrail.adapters.language.geometry.claiming import as_sought
from prooftrail.adapters.language.geometry.clauses import Thing, figures_in, things_in
from prooftrail.adapters.language.geometry.draft import Draft
from prooftrail.adapters.language.geometry.pieces import Piece, pieces_of
from prooftrail.adapters.language.geometry.suppositions import Ending, Supposition
from prooftrail.adapters.language.geometry.words import RELATIONS, Scope, tagged
from prooftrail.adapters.language.grammar import check_brackets
from prooftrail.adapters.language.statements import (
    Assert,
    Remark,
    Statement,
    Unread,
)
from prooftrail.adapters.language.tokens import OPENING, Token, Tokens, at, has, partner, spell

_MAX_NOTES = 12


@dataclass(frozen=True)
class Aside(Remark):
    presumed: tuple[Thing, ...] = ()
    """What it names, as "in the right triangle ABC" does, and so takes to be so."""
    is_a_theorem: bool = False
    """In general words, which may misstate it."""
    is_definite: bool = False
    """It starts with "the", so it may be about this figure alone."""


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


def read_line(tokens: Tokens, scope: Scope, earlier: Tokens = ()) -> Reading:
    """`tokens` are the lexer's, without margins. `earlier` is the formula of the line before."""
    words = tagged(tokens, scope)
    if (plain := suppositions.in_plain_mood(tokens, words, is_supposing=scope.is_supposing)) != tokens:
        tokens, words = plain, tagged(plain, scope)
    if has(words, {"draw", "extend", "let", "assume"}):
        # "Draw BE" has no verb "be".
        short = [token for token in tokens if token.kind != "NAME" or len(token.value) < 3]
        words = tagged(tokens, scope._replace(points=scope.points + drawings.new_points(short, scope)))
    try:
        return _Line(words, scope, earlier, tokens).read()
    except NotationError as error:
        return Reading((Unread(words, str(error), tuple(error.at)),), words)


class _Line:
    def __init__(self, tokens: Tokens, scope: Scope, earlier: Tokens = (), lexed: Tokens = ()) -> None:
        """Constructions are looked for only where the `lexed` tokens are given."""
        self._lexed, self._known = lexed, scope
        self._tokens, self._pieces, self._draft = tokens, pieces_of(tokens), Draft(scope, earlier)
        self._statements, self._reasons = self._draft.statements, self._draft.reasons
        self._references: list[prose.Reference] = []
        self._parts: list[Part] = []
        self._loose: set[str] = set()
        """The reasons that nothing marks as reasons."""
        self._is_broken = False
        self._last_comma = self._notes = 0

    def read(self) -> Reading:
        for sentence in runs.cut_at(self._pieces, "stop"):
            self._sentence(sentence)
        statements = attributed(self._statements, self._parts)
        cut_short = any(isinstance(each, Unread) and has(each.tokens[:1], {"NUMBER"}) for each in statements)
        if any(token.value == "in doubt" for token in self._tokens):
            self._draft.doubt = "it may be an example, or a value that is rejected"
        if any(token[:2] == ("of", "in doubt") for token in self._tokens):
            self._draft.doubt = "it doesn't say which size of the shape it gives"
        is_half_a_ratio = any(
            has(one.tokens, ":") and ":" in other.after and not has(other.tokens, RELATIONS)
            for one, other in pairwise(self._pieces)
        )
        if cut_short or is_half_a_ratio or has(self._tokens[-1:], {"or"}):
            self._draft.doubt = "it may go on past what we read"
        if hedge := self._hedge():
            why = f'it is not a plain statement ("{hedge.text}")'
            ended = [each for each in statements if isinstance(each, Ending) and each.tokens[0].start < hedge.start]
            return Reading((*ended, Unread(self._tokens, why, (hedge,))), self._tokens)
        reason, is_apart = joined(self._surest(self._reasons)), all(said.words in self._loose for said in self._reasons)
        rest = tuple(self._references), self._draft.formula, self._draft.doubt
        return Reading(statements, self._tokens, reason, is_apart and bool(reason), *rest)

    def _hedge(self) -> Token | None:
        """The first word that questions, denies or conditions the line's claims. A theorem may have an "if"."""
        kinds = {type(each) for each in self._statements}
        if Supposition in kinds or not any(isinstance(each, Assert) for each in self._statements):
            return None
        quoted = [
            token for each in self._statements if isinstance(each, Remark) and each.reason for token in each.tokens
        ]
        read = [token for each in self._statements if isinstance(each, Assert) for token in each.tokens]
        taken_in = {"hedge": [*read, *negation.of_a_contrapositive(quoted)], "if": quoted}
        return next((t for t in self._tokens if t.kind in taken_in and t not in taken_in[t.kind]), None)

    def _surest(self, reasons: Sequence[Said]) -> Sequence[Said]:
        return [said for said in reasons if said.words not in self._loose] or reasons

    def _sentence(self, pieces: list[Piece]) -> None:
        if not pieces:
            return
        tokens = runs.whole(pieces)
        opening = next((piece.tokens[0].kind for piece in pieces if "note" not in piece.after), "")
        if ending := suppositions.ending_in(pieces):
            self._sentence(ending[0])
            self._statements.append(ending[1])
            self._sentence(ending[2])
        elif has(tokens, {"contradiction"}):
            self._statements.append(Unread(tokens, "it isn't clear what it denies"))
        elif self._drawing(pieces):
            pass
        elif found := suppositions.opening_in(pieces, is_supposing=self._known.is_supposing):
            before, supposition, conditions, after = found
            self._sentence(before)
            scope = self._draft.scope._replace(is_a_condition=supposition.manner in ("suppose", "contrary"))
            said = _Line(conditions, scope).read().statements if conditions else ()
            self._statements.append(replace(supposition, conditions=said))
            self._sentence(after)
        elif at(tokens, len(tokens) - 1).text == "?" and (opening == "find" or at(tokens, len(tokens) - 2).kind == "="):
            self._statements.append(Remark(tokens))
        else:
            for part in runs.cut_at(pieces, "so"):
                self._part(part, concludes=part[-1] is pieces[-1])

    def _drawing(self, pieces: list[Piece]) -> bool:
        if not (found := drawings.find(self._lexed, pieces, self._known)):
            return False
        self._sentence(found.before)
        # What it says of points that are in the figure already is read as any claim is.
        plain = tuple(t for t in found.drawing.tokens if t.kind not in ("assume", "let", "draw", "extend"))
        said = _Line(plain, self._draft.scope).read().statements if plain else ()
        self._statements.append(replace(found.drawing, conditions=said))
        if found.rest:
            self._statements.append(Unread(found.rest, f'"{spell(found.rest)[:40]}" is not understood', found.rest))
        self._sentence(found.after)
        return True

    def _part(self, pieces: list[Piece], *, concludes: bool) -> None:
        """The pieces up to the next "so" or full stop."""
        start, reasons = len(self._statements), len(self._reasons)
        self._draft.is_naming = self._is_broken = False
        self._walk(pieces, concludes=concludes, is_last=pieces[-1] is self._pieces[-1])
        if self._is_broken:
            # What we couldn't read may be a part of the claims beside it.
            self._statements[start:] = [each for each in self._statements[start:] if not isinstance(each, Assert)]
            self._draft.formula = ()
        claims = [place for place, each in enumerate(self._statements) if place >= start and isinstance(each, Assert)]
        if not claims and "so" in pieces[0].after:
            # "…, so by Pythagoras," speaks for what is still to come.
            self._loose |= {said.words for said in self._reasons[reasons:] if concludes}
        self._parts.append(Part(claims, self._surest(self._reasons[reasons:]), self._last_comma))

    def _walk(self, pieces: list[Piece], *, concludes: bool, is_last: bool = False, in_note: bool = False) -> None:
        """Keeps track of whether each piece is among the grounds or is concluded."""
        start, is_ground, after_by, turn = len(self._statements), in_note, False, None
        first = pieces[0] if pieces else None
        while pieces:
            piece, claims = pieces[0], [each for each in self._statements[start:] if isinstance(each, Assert)]
            opens = not in_note and not claims
            if piece.after & {"since", "by"} or (opens and "with" in piece.after and piece is first):
                is_ground, after_by = True, "by" in piece.after and "since" not in piece.after
                turn = runs.turning_point(pieces) if opens and concludes else turn
            elif opens and after_by and piece.after & {",", ":"}:
                # "By Pythagoras, C" concludes with its first claim.
                is_ground = is_ground and not runs.starts_a_claim(pieces, self._draft.scope)
            is_ground = is_ground and piece is not turn
            self._last_comma = len(self._statements) if "," in piece.after and not in_note else self._last_comma
            is_apposed = piece.after & {"and", "with"} or (
                "," in piece.after and ("also" in piece.after or piece.tokens[0].kind in ("a", "filler"))
            )
            stance: prose.Stance = "cited" if is_ground else "plain"
            adds = is_apposed and any(not claim.is_ground for claim in claims)
            if not is_ground and (piece.after & {"so", "which is"} or piece is turn or adds):
                goes_on = not is_last or has(runs.whole(pieces[1:]), RELATIONS)
                stance = "inferred" if goes_on and len(self._pieces) > 1 else "concluded"
            pieces = self._next(pieces, stance)

    def _next(self, pieces: list[Piece], stance: prose.Stance) -> list[Piece]:
        """Reads what starts at the first piece, and gives those that are left."""
        piece, draft, error, is_ground = pieces[0], self._draft, None, stance == "cited"
        if "note" in piece.after:
            self._note(piece.tokens)
            return pieces[1:]
        if "valued" in piece.after:
            subject = piece.tokens[:-1]
            unread = Unread(piece.tokens, f'it isn\'t clear what "{spell(subject)}" is', subject)
            is_quoted = any(token.text.lower() == "formula" for token in subject[:3])
            self._statements.append(Remark(piece.tokens) if is_quoted else unread)
            return pieces[1:]
        if taken := self._plan(pieces, is_ground=is_ground):
            return pieces[taken:]
        tries = [(runs.whole(span), len(span)) for span in runs.spans(pieces)]
        is_a_reason = is_ground and prose.sort(piece.tokens, stance) != "unread"
        for tokens, size in [*tries, *([] if is_a_reason else [(as_sought(piece.tokens), 1)])]:
            try:
                if tokens and draft.add(tokens, piece, stance):
                    return pieces[size:]
            except OverLimit:
                raise
            except NotationError as stopped:
                error = error if has(tokens, {"SOUGHT"}) else stopped
        if halves := runs.halves(pieces, draft.scope):
            return [*halves, *pieces[1:]]
        words = runs.prose_from(pieces, draft.scope)
        opens = any("opened" in following.after for following in pieces[len(words) : len(words) + 1])
        if not self._aside(piece._replace(tokens=runs.whole(words)), stance, opens=opens):
            why = str(error) if error else "it says nothing about this figure that can be checked"
            self._statements.append(Unread(runs.whole(words), why, tuple(error.at) if error else ()))
            self._is_broken |= not is_ground or not any(map(prose.is_term, runs.whole(words)))
        return pieces[len(words) :]

    def _plan(self, pieces: list[Piece], *, is_ground: bool) -> int:
        """What is to be proved or drawn runs on over its commas. Says how many pieces that takes."""
        tokens = pieces[0].tokens
        place = next((n for n, token in enumerate(tokens) if token.kind in ("prove", "draw", "extend")), None)
        if place is None or (is_ground and tokens[place].kind != "prove") or has(tokens[:place], RELATIONS):
            return 0
        plan = runs.plan_from(pieces, place)
        whole = runs.whole(plan)
        if tokens[place].kind == "prove" or not has(whole, {"NAME", *RELATIONS}):
            self._statements.append(Remark(whole))
        else:
            self._statements.append(Unread(whole, "it is a construction that we can't follow", whole))
        return len(plan)

    def _note(self, tokens: Tokens) -> None:
        """What stood in brackets."""
        check_brackets((token.kind for token in tokens), within=1)
        # Brackets round a note add nothing to it.
        self._notes += not (at(tokens, 0).kind in OPENING and partner(tokens, 0) == len(tokens) - 1)
        if self._notes > _MAX_NOTES:
            raise OverLimit(f"it has more than {_MAX_NOTES} notes in brackets")
        words, references = prose.without_references(tokens, is_a_note=True)
        is_a_tally = len(tokens) == 1 and tokens[0].kind == "NAME" and not tokens[0].value[1:]
        is_a_gloss = [token.value for token in tokens] == ["90", "°"] and any(
            has(s.tokens[-1:], {"right angle"}) for s in self._statements[-1:]
        )
        if references and not words:
            self._references += references
        elif not is_a_tally and not is_a_gloss:
            is_the_line = len(self._pieces) == 1 and has(tokens, RELATIONS) and not prose.is_term(tokens[0])
            self._walk(pieces_of(tokens), concludes=False, in_note=not is_the_line)

    def _aside(self, piece: Piece, stance: prose.Stance, *, opens: bool) -> bool:
        """Adds words that claim nothing of this figure. False for any others."""
        opening = [token for token in piece.joint[-1:] if token.kind == "from"]
        words, references = prose.without_references((*opening, *piece.tokens))
        describes = "with" in piece.after and any(isinstance(each, Assert) for each in self._statements[-1:])
        sort = prose.sort(words, "concluded" if describes else stance)
        if sort == "unread" or ("which is" in piece.after and has(words, {"NAME", "NUMBER"})):
            return False
        self._references += references
        is_cited = stance == "cited"
        if words and prose.may_frame(words, stance):
            self._draft.doubt = f'"{spell(words)[:40]}" may change what it claims'
        start = next((n + 1 for n, token in enumerate(words) if token.kind == "look"), int(has(words[:1], {"in"})))
        if (prose.is_context(words) or has(words, {"look"})) and len(things_in(words[start:])) == 1:
            self._draft.topic = self._draft.shape = words[start:]
        if has(words, {"find"}):
            self._draft.sought = words[max(n for n, token in enumerate(words) if token.kind == "find") + 1 :]
        # "…, and can use the ratio" looks ahead, and is no reason for what came before it.
        looks_ahead = "and" in piece.after and has(words[:3], {"look"}) and not is_cited and not opens
        looks_ahead = looks_ahead and piece.tokens[-1:] == self._pieces[-1].tokens[-1:] and bool(self._statements)
        reason = None if sort == "remark" or looks_ahead else prose.reason_in(words, is_cited=is_cited)
        presumed = () if has(words, {"find", "prove", "hedge"}) else tuple(figures_in(words))
        # Words that lead on to a formula are its reason, and are weighed as one.
        later = [each for each in self._pieces if at(each.tokens, 0).start > at(piece.tokens, 0).start]
        leads_on = any(each.after & {"so", ":"} and has(each.tokens, {"="}) for each in later)
        is_definite = (
            at(words, 0).kind == "filler"
            and prose.is_term(at(words, 1))
            and not has(words, {"RULE"})
            and not prose.is_generic(self._tokens)
            and not leads_on
        )
        self._statements.append(Aside(piece.tokens, reason, presumed, sort == "theorem", is_definite))
        if reason:
            self._reasons.append(Said(reason, len(self._statements), opens))
            is_marked = is_cited or not (has(words, {"WORD", "look", "find", "NAME"}) or "and" in piece.after)
            self._loose |= set() if is_marked and not self._draft.sought else {reason}
        return True
