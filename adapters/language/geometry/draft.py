"""The statements of a line so far, and how the next clause fits on to them."""

from dataclasses import replace
from itertools import dropwhile, pairwise

from prooftrail.adapters.language.geometry import prose
from prooftrail.adapters.language.geometry.attribution import Said
from prooftrail.adapters.language.geometry.claiming import (
    Claimed,
    are_roots,
    claimed,
    either,
    is_a_choice,
    is_literal,
    solves,
)
from prooftrail.adapters.language.geometry.clauses import BareValue, Chain, Clause, is_expression
from prooftrail.adapters.language.geometry.negation import is_not
from prooftrail.adapters.language.geometry.pieces import Piece
from prooftrail.adapters.language.geometry.precision import precision_in
from prooftrail.adapters.language.geometry.words import RELATIONS, Scope
from prooftrail.adapters.language.statements import Assert, Let, Remark, Statement
from prooftrail.adapters.language.tokens import OPERATORS, SIGNS, Token, Tokens, at, has, spell, split

OR_IN_DOUBT = 'its "or" could mean "so" or bring in another case'
_EQUALS, _IS, _THEY = Token("=", "="), Token("is", "is", "is"), Token("they", "they", "it")
_HAS = Token("has", "has", "has")
_DESCRIBES = (
    "isosceles",
    "equilateral",
    "right",
    "SHAPE",
    "ALIKE",
    "COMPLETING",
    "equal",
    "cyclic",
    "TRIPLE",
    "diameter",
)
_LACKS_A_SUBJECT = ("is", "has", "right", "bisects", "share", "total", "form", "meets")
_BEFORE_A_VALUE = ("each", "filler", "they", "is", "=", "of", "equal", "to")
_OF_THEOREMS = ("1", "2", "3", "4", "30", "45", "60", "90", "180", "360")
_SHAPES = ("△", "∠", "side", "diagonal", "they", "line", "polygon", "SHAPE", "⊙")


class Draft:
    def __init__(self, scope: Scope, formula: Tokens) -> None:
        self.scope = scope
        self.statements: list[Statement] = []
        self.reasons: list[Said] = []
        self.formula = formula
        """What "=" or "which is" carries on."""
        self.sought: Tokens = ()
        """What a plan sets out to find."""
        self.topic: Tokens = ()
        """What the line last spoke of, for a clause that leaves its subject out."""
        self.shape: Tokens = ()
        """The figure that the line is set in."""
        self.is_naming = False
        self.doubt = ""
        self._is_answering = False
        self._rounding: Tokens = ()
        self._joined_by_or: list[Clause] = []

    def add(self, tokens: Tokens, piece: Piece, stance: prose.Stance) -> bool:
        """Adds the clause that starts at a piece. False where it is better taken as words. Raises `NotationError`."""
        is_ground = stance == "cited"
        is_naming = self.is_naming or tokens[0].kind == "let"
        is_answer = self._is_answering or tokens[0].kind == "answer"
        said = tokens[tokens[0].kind in ("let", "answer") :]
        said = said[at(said, 0).kind in ("is", "=") :] if is_answer else said
        if not said:
            self.is_naming, self._is_answering = is_naming, is_answer
            return True
        if self._rounds(said) or (is_ground and self._values_both_sides(said)):
            return True
        is_of_a_theorem = has(said, {"subtends", "SAME"}) or [token.kind for token in said[:2]] == ["∠", "between"]
        if is_ground and is_of_a_theorem and prose.sort(said, stance) == "reason":
            return False
        said = self._completed(said, piece, stance, is_naming=is_naming)
        is_a_total = self.topic and has(said, {"sum", "total"}) and not prose.is_generic(said)
        if _is_general(said, stance) and not (is_naming or is_a_total or self.scope.is_a_condition):
            return False
        if not (found := self._clauses(said, piece, is_answer=is_answer, is_ground=is_ground)):
            return False
        if is_ground and not found.clauses:
            self.reasons.append(Said(spell(said), len(self.statements)))
            return True
        self.topic = said[: next((n for n, token in enumerate(said) if token.kind in ("is", "has", "bisects")), 0)]
        self.formula = self.formula if is_ground and self.formula and self.statements else found.formula
        self.is_naming, self._is_answering, self.sought = is_naming, False, ()
        is_spread = found.clauses[1:] and isinstance(found.clauses[0], Chain) and not has(said, {"each"})
        if is_spread and not any(
            token.text.lower().split()[-1:] in (["both"], ["all"], ["respectively"])
            or " each" in token.text
            or " both" in token.text
            for token in said
        ):
            self.doubt = "it may be meant of them together"
        if _is_a_tail(said, piece):
            self.doubt = "it may go on from the words before it"
        if _may_cite(said, piece):
            self.doubt = "a number in it may be that of an equation"
        if not found.clauses:
            self.statements.append(Remark(tokens))
        elif not self._is_an_alternative(found.clauses, piece, tokens):
            kind = Let if is_naming and not is_ground else Assert
            self.statements += [kind(tokens, each, is_ground) for each in found.clauses]
        return True

    def _last(self) -> Assert[Clause] | None:
        return self.statements[-1] if self.statements and isinstance(self.statements[-1], Assert) else None

    def _last_chain(self) -> Chain | None:
        return last.claim if (last := self._last()) and isinstance(last.claim, Chain) else None

    def _last_point(self) -> Token | None:
        """That of "… meet at I, which is"."""
        last = self._last()
        ends_at_one = last and [token.kind for token in last.tokens[-2:]] == ["at", "NAME"]
        return last.tokens[-1] if last and ends_at_one else None

    def _rounds(self, tokens: Tokens) -> bool:
        """Words on rounding are about the chain before them, or else the next."""
        precision, last, chain = precision_in(tokens), self._last(), self._last_chain()
        if precision and last and chain:
            self.statements[-1] = replace(last, claim=chain._replace(precision=precision))
        elif precision:
            self._rounding = tokens
        return bool(precision)

    def _values_both_sides(self, tokens: Tokens) -> bool:
        """The notes of "∠1 = ∠2 (each 90°)" and "∠C = 55° (half of 110°)" say what else the sides are equal to."""
        start = next((n for n, token in enumerate(tokens) if token.kind not in _BEFORE_A_VALUE), len(tokens))
        value, chain = tuple(token for token in tokens[start:] if token.kind != "each"), self._last_chain()
        is_each = any(word in ("each", "both") for word in spell(tokens).lower().split())
        is_a_value = has(value, {"NUMBER", "NAME", "LETTER"}) and is_expression(value)
        if not chain or not is_a_value or not (is_each or has(value, {"MULTIPLE"}) or has(tokens[:start], "=")):
            return False
        found = claimed((*chain.sides[-1], _EQUALS, *value), self.scope)
        self.statements += [Assert(tokens, each, is_ground=True) for each in found.clauses]
        self.reasons += [Said(spell(tokens), len(self.statements))] * is_each
        if not is_each or has(chain.tokens, OPERATORS):
            self.doubt = f'it isn\'t clear what "{spell(tokens)}" is said of'
        return True

    def _completed(self, said: Tokens, piece: Piece, stance: prose.Stance, *, is_naming: bool) -> Tokens:
        """With the subject, the verb or the rounding that the clause leaves to its context."""
        has_no_verb = not has(said, RELATIONS | {"is", "has"})
        if has(said[:2], {"SIZE"}) and has(said, "=") and not has(said, {"is", "has", "NAME"}):
            # "… with area 3 · 4 = 12".
            has_no_verb = at(said, 1 + (said[0].kind == "a")).kind in ("NUMBER", "of", "(", "{")
        name = next((place + 1 for place, token in enumerate(said) if token.kind == "NAME"), 0)
        if said[0].text in ("LHS", "RHS") and has(said[2:], "="):
            said = said[2:]
        elif is_naming and (side := _common_side(said)):
            said = side
        elif is_naming and said[1:] and said[-1].kind == "LETTER" and has_no_verb:
            said = (*(token for token in said[:-1] if token.kind not in ("by", "since")), _EQUALS, said[-1])
        elif name and has_no_verb and spell(piece.joint).lower().endswith(("makes", "making")):
            said = (*said[:name], _IS, *said[name:])
        elif "which is" in piece.after and has_no_verb and (point := self._last_point()) and not has(said, {"NUMBER"}):
            said = (point, _IS, *said)
        elif has_no_verb and not name and (value := self._described(said, piece)):
            said = value
        elif is_not(said[0]) and has_no_verb and stance != "cited" and self.topic:
            said = (*self.topic, _IS, *said)
        elif said[0].text == "are" and spell(piece.joint[-1:]) == "as" and (last := self._last()):
            # "…, as are ∠C and ∠D" says the same of them.
            said = (*said[1:], *dropwhile(lambda token: token.kind != "is", last.tokens))
        elif said[0].kind == "each" and at(said, 1).kind in ("is", "=", "has") and stance != "cited":
            said = (_THEY, *said)
        elif said[0].kind == "has" and said[1:] and not self.topic and self.shape:
            said = (*self.shape, *said)
        elif said[0].kind in _LACKS_A_SUBJECT and said[1:] and stance != "cited" and self.topic:
            said = (*self.topic, *said)
        elif has_no_verb and not name and at(said, said[0].kind in ("a", "filler")).kind in _DESCRIBES:
            is_of_it = stance in ("inferred", "concluded") or "which is" in piece.after
            said = (_THEY, _IS, *said) if is_of_it else said
        return (*said, *self._rounding) if has(said, {"NUMBER"}) else said

    def _described(self, said: Tokens, piece: Piece) -> Tokens:
        """The clause for "with legs 5 and 12", "with scale factor 2" or "which gives an area of 60"."""
        noun, *rest = said[said[0].kind == "a" and bool(said[1:]) :]
        value, last = tuple(rest[at(rest, 0).kind == "of" :]), self._last()
        if not has(value, {"NUMBER"}):
            return ()
        if "with" in piece.after and last and noun.kind in ("scale", "ratio") and has(last.tokens, {"ALIKE", "∼"}):
            return (noun.becomes("scale"), _EQUALS, *value)
        if "with" in piece.after and self.topic and noun.kind in ("side", "base", "altitude", "hypotenuse"):
            return (*self.topic, _HAS, *said)
        if (
            piece.after & {"with", "so"}
            and self.topic
            and noun.value in ("area", "perimeter")
            and not has(self.topic, {"SIZE"})
        ):
            self.doubt = f"it doesn't say which {noun.value}"
            return (*self.topic, _HAS, *said)
        if "so" in piece.after and noun is not said[0] and noun.value in ("area", "perimeter") and rest[0].kind == "of":
            self.doubt = f"it doesn't say which {noun.value}"
            return (noun, _EQUALS, *value)
        return ()

    def _clauses(self, tokens: Tokens, piece: Piece, *, is_answer: bool, is_ground: bool) -> Claimed | None:
        if (
            "which is" in piece.after
            and not self._last_point()
            and has(tokens, {"NUMBER", "LETTER", "NAME"})
            and not _is_new(tokens, piece, self.formula)
        ):
            first, *rest = split(self.formula, SIGNS)
            is_far = (
                not self._last_chain()
                or piece.after & {"so", "stop"}
                or any(s.is_ground for s in [self._last()] if s)
                or len(self.statements) > 1
            )
            if (
                is_far
                or has(tokens, {"each"})
                or (rest and (has(first, OPERATORS | {"POWER"}) or has(rest[-1], {"NAME"})))
            ):
                self.doubt = 'it isn\'t clear what "which" stands for'
            return claimed((_EQUALS, *tokens), self.scope, self.formula)
        if tokens[0].kind == "≈" and (is_answer or self.sought or not self.formula) and not self.statements[1:]:
            tokens = (*tokens[1:], Token("PRECISION", "rounded"))
        found = claimed(tokens, self.scope, self.formula)
        value, chain = next(iter(found.clauses), None), self._last_chain()
        if not isinstance(value, Chain) or not value.is_a_value:
            return found
        # A value by itself must be that of something.
        if (
            is_ground
            or not has(value.tokens if is_answer else tokens, {"NUMBER", "CUT_SHORT", "π"})
            or has(tokens, {"NAME", "LETTER", "∠"})
        ):
            return None
        is_result = is_literal(value.tokens)
        if self.sought and is_result and at(piece.joint, len(piece.joint) - 1).text in (":", "->", "=>", "⇒", "→"):
            return claimed((*self.sought, _EQUALS, *tokens), self.scope)
        is_rounded = chain and (chain.precision or value.precision or self._rounding)
        if chain and "or" in piece.after and is_literal(chain.sides[-1]) and "," not in piece.after and not is_rounded:
            return claimed((*chain.sides[0], _EQUALS, *tokens), self.scope)
        if chain and ("or" in piece.after or ("so" in piece.after and is_result and not is_literal(chain.sides[-1]))):
            self.doubt = f"it doesn't say what {spell(tokens)} is the value of" if "so" in piece.after else self.doubt
            if chain.tokens[-1] not in self.formula:
                self.doubt = f"it doesn't say what {spell(tokens)} is the value of"
            return claimed((_EQUALS, *tokens), self.scope, self.formula)
        return Claimed([BareValue(value, is_answer)], ()) if is_answer or not self.statements else None

    def _is_an_alternative(self, clauses: list[Clause], piece: Piece, tokens: Tokens) -> bool:
        """If they are one, the clauses join the claim before them."""
        last = self._last()
        self._joined_by_or = [*(self._joined_by_or if "or" in piece.after else ()), *clauses]
        if last and "or" not in piece.after:
            # "Either A, B or C".
            is_listed = piece.after == {","} and has(last.tokens[:1], {"either"}) and not has(last.tokens, {"or"})
            if not is_listed and not (piece.after <= {",", "and"} and are_roots(last.claim, clauses[0])):
                return False
        if last and (is_a_choice(last.claim, clauses[0]) or has(last.tokens, {"either"}) or self.scope.has_choices):
            whole = (*last.tokens, *piece.joint, *tokens)
            self.statements[-1] = replace(last, tokens=whole, claim=either(last.claim, clauses, spell(whole)))
            return True
        if solves(self._joined_by_or):
            self.doubt = "" if self.doubt == OR_IN_DOUBT else self.doubt
        elif last and ("," not in piece.after or has(last.tokens, "<>≤≥") != has(tokens, "<>≤≥")):
            self.doubt = OR_IN_DOUBT
        return False


def _common_side(tokens: Tokens) -> Tokens:
    """ "Let the side be 1" and "let each side of the square be 1" are about a shape whose sides are equal."""
    first, *rest = [token for token in tokens if token.kind not in ("filler", "each", "SIZE")] or tokens
    if first.kind != "side" or at(rest, 0).kind not in ("of", "is", "="):
        return ()
    if rest[0].kind == "of":
        return (first, first.beside("SIZE", "length"), *rest)
    return (first.beside("("), first, first.beside(")"), *rest)


def _is_a_tail(tokens: Tokens, piece: Piece) -> bool:
    """As in "the squares on AB and | BC are equal to …" and "the perpendicular from | A on BC"."""
    verb = next((n for n, token in enumerate(tokens) if token.text.split()[:1] == ["are"]), 0)
    is_one_of_several = verb and not has(tokens[:verb], {"and", ","}) and has(tokens[verb - 1 : verb], {"NAME"})
    is_a_start = has(piece.joint[-1:], {"from"}) and [token.kind for token in tokens[:2]] == ["NAME", "on"]
    return bool(is_one_of_several and piece.after & {"and", ","}) or is_a_start


def _may_cite(tokens: Tokens, piece: Piece) -> bool:
    """ "(1) + (2) = 15" and "From 2 AB = CD"."""
    is_labelled = any(
        [token.kind for token in tokens[n : n + 3]] == ["(", "NUMBER", ")"]
        and not tokens[n + 1].value[1:]
        and at(tokens, n - 1).kind in ("", "+", "-", "/", "=")
        and at(tokens, n + 3).kind not in ("POWER", "(")
        for n in range(len(tokens))
    )
    return is_labelled or ("by" in piece.after and tokens[0].kind == "NUMBER")


def _is_new(tokens: Tokens, piece: Piece, formula: Tokens) -> bool:
    """ "Which simplifies to 2x = 6" brings in another equation."""
    return has(tokens, SIGNS) and (not formula or any(token.text.endswith("to") for token in piece.joint))


def _is_general(tokens: Tokens, stance: prose.Stance) -> bool:
    """Whether a clause with no names, such as "the diagonals bisect each other", is a theorem and not a claim."""
    is_numbered = any((kind.kind, name.kind) == ("∠", "NUMBER") for kind, name in pairwise(tokens))
    if is_numbered or has(tokens, {"NAME", "LETTER", "LETTERS", "CDL"}):
        return False
    is_particular = any(token.kind == "NUMBER" and token.value not in _OF_THEOREMS for token in tokens)
    is_particular = is_particular or (sum(token.kind == ":" for token in tokens) == 2 and has(tokens, {"of"}))
    if is_particular and stance != "cited" and not prose.is_generic(tokens):
        return False
    gives_a_size = has(tokens, {"SIZE", "radius", "diameter"}) and has(tokens, {"NUMBER"})
    is_a_formula = has(tokens, {"hypotenuse", "base", "altitude"}) and has(tokens, {"·", "MULTIPLE", "POWER"})
    is_of_shapes = has(tokens, _SHAPES) and (has(tokens, {"a", "any"}) or not (gives_a_size or is_a_formula))
    is_cited = stance == "cited" and any(map(prose.is_term, tokens)) and not has(tokens, "=")
    return (is_of_shapes or is_cited) and prose.sort(tokens, stance) != "unread"
