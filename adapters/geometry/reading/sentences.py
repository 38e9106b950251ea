"""A typed line, cut at its connectives into claims, reasons and references. Every piece must be accounted for."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.reading.clauses import in_either_way, read_answer, read_clause
from prooftrail.adapters.geometry.reading.formal import is_cdl
from prooftrail.adapters.geometry.reading.names import Names, NotInFigure, measures_of
from prooftrail.adapters.geometry.statements import Claim, Line
from prooftrail.adapters.notation.building import NotationError
from prooftrail.adapters.notation.expressions import Comparison, Var, leaves
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.parsing import check_length

_MAX_PIECES = 40
_MAX_SPAN = 6
_CONNECTIVE = re.compile(
    r"(?P<open>[(\[])|(?P<close>[)\]])"
    r"|(?P<so>[∴⇒⇔]|\b(?:so that|so|therefore|hence|thus|then|consequently|whence|it follows that|implies(?: that)?"
    r"|(?:which|this|that) (?:gives(?: us)?|means|implies|shows|yields)(?: that)?|giv(?:es|ing)(?: us)?|yields"
    r"|we (?:get|obtain|have|find|see|conclude)(?: that)?)\b)"
    r"|(?P<since>∵|\b(?:since|because(?! of)|(?<!same )(?-i:[Aa]s)(?= ))\b)"
    r"|(?P<by>\t| \| |—| --? (?=(?!sin|cos|tan|arc|ang|are|rad|per|sqr|dia|len|mea|hei|cir|ref|maj|min)[a-z]{3}|(?-i:[SA]{3}|CPCTC))"
    r"|\b(?:by|from|using|because of|due to|according to|via|reason:)(?![a-z]))"
    r"|(?P<stop>;|(?<!\balt)(?<!\bint)(?<!\bopp)(?<!\bdef)(?<!\bext)(?<!\bthm)(?<!\beq)(?<!\.\w)(?<!corr)(?<!vert)(?<!isos)\. (?=[^a-z]))"
    r"|(?P<comma>(?<!\d),|,(?!\d)|(?<! ): )"
    r"|(?P<also>\b(?:and|with|where)\b|&)",
    re.IGNORECASE,
)
_TRAILING_LABEL = re.compile(r" ?(?:…+|\.{2,}|-{2,}|—) ?[(\[]?(?:\d{1,3}|[ivx]+)[)\]]?$| ?[①-⑳]$")
_OPERATOR_WORDS = re.compile(r"sqrt|sin|cos|tan|abs|pi|deg(?:rees)?|[cmk]m")


class _Piece(NamedTuple):
    after: Literal["start", "so", "since", "by", "stop", "comma", "also"]
    """The connective before it. Of several in a row, the one that says most."""
    start: int
    end: int


def read_sentence(raw: str, names: Names, n: int) -> Line:
    check_length(raw)
    # A wide gap after the statement parts two columns, as a tab does.
    text = prose.without_numbering(normalise(re.sub(r"(?<=[\w°)]) {3,}(?=[A-Za-z]{3})", "\t", raw.strip())))
    text = _TRAILING_LABEL.sub("", prose.CLOSING.sub("", text)).rstrip(". |").lstrip("| ")
    if aside := _aside(text, names):
        return aside
    if doubt := prose.HEDGE.search(text) or prose.NEGATION.search(text):
        raise NotationError(f'it is not a plain statement ("{doubt[0]}")')
    return _Sentence(text, names, n).read()


def _aside(text: str, names: Names) -> Line | None:
    """A remark or a supposition."""
    if (join := prose.JOIN.fullmatch(text)) and not _new_points(join[1], names):
        return Line("remark")
    if prose.SUPPOSITION.match(text):
        return Line("supposition", why="it opens a supposition, a case or a construction")
    if prose.LET.search(text[:12]) and (new := _new_points(text, names)) and re.search(r" be | point", text):
        return Line("supposition", why=f"it adds the point {new[0]}")
    if prose.PLAN.match(text) and _is_only_a_plan(text):
        return Line("remark")
    if prose.REMARK.fullmatch(text) and not prose.has_mathematics(prose.split_references(text, 0)[0]):
        return Line("remark")
    return None


def _new_points(text: str, names: Names) -> list[str]:
    letters = "".join(re.findall(r"(?<![A-Za-z])[A-Z]+(?![a-z])", text))
    known = {*names.construction.points, *names.construction.circles}
    return [letter for letter in letters if letter not in known] + re.findall("[A-Z]'", text)


def _is_only_a_plan(text: str) -> bool:
    """ "To prove: AB = CD" claims nothing, but "We find x = 3" and "To find x, AB = 5" do."""
    first, *others = [text[piece.start : piece.end] for piece in _pieces(text) if piece.after != "start"] or [""]
    if re.search(r"(?i)\b(?:prove|show|goal|aim|rtp|r\.t\.p|claim|wts|need|want)\b", text) and "find" not in text:
        return not any(piece.after in ("so", "since", "stop") and piece.start > 12 for piece in _pieces(text))
    return not re.search(r"[=≈≠<≤>≥≅∼∥⊥](?! ?\?)", text) and not any(map(prose.asserts, [first, *others]))


def _pieces(text: str) -> list[_Piece]:
    pieces: list[_Piece] = []
    after, start, depth = "start", 0, 0
    for match in [*_CONNECTIVE.finditer(text), None]:
        kind = match.lastgroup if match else "stop"
        if kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
        elif not depth or not match:
            end = match.start() if match else len(text)
            if text[start:end].strip(" :"):
                pieces.append(_Piece(after, start, end))  # type: ignore[arg-type]
                after = kind or ""
            elif kind in ("so", "since", "by") and not (kind == "so" and after == "since"):
                after = kind
            elif kind == "also" and after == "comma":
                after = "also"
            start = match.end() if match else end
    if len(pieces) > _MAX_PIECES:
        raise NotationError("it has too many parts")
    return pieces


def _last_bracket(text: str) -> tuple[str, str] | None:
    """The text before a closing bracket's partner, and the text inside."""
    if text.endswith((")", "]")):
        depth = 0
        for place in range(len(text) - 1, -1, -1):
            depth += (text[place] in ")]") - (text[place] in "([")
            if not depth:
                return text[:place], text[place + 1 : -1].strip()
    return None


class _Sentence:
    def __init__(self, text: str, names: Names, n: int) -> None:
        self._text, self._names, self._n = text, names, n
        self._claims: list[Claim] = []
        self._reasons: list[str] = []
        self._cited: list[int] = []
        self._naming = False

    def read(self) -> Line:
        pieces = _pieces(self._text)
        starts = [place for place, piece in enumerate(pieces) if place == 0 or piece.after in ("so", "stop")]
        explained: list[bool] = []
        pending = False
        for start, end in zip(starts, [*starts[1:], len(pieces)], strict=True):
            reasons = len(self._reasons)
            self._part(self._text, pieces[start:end], concludes=end == len(pieces) or pieces[end].after == "stop")
            pending |= len(self._reasons) > reasons
            if added := len(self._claims) - len(explained):
                explained += [pending] * added
                pending = False
        if not self._claims:
            if prose.has_mathematics(prose.split_references(self._text, 0)[0]):
                raise NotationError("it says nothing about this figure that can be checked")
            return Line("remark")
        claims = self._claims
        if any(explained):
            # A reason speaks for the part of the line that it stands in.
            claims = [c if own else replace(c, role="premise") for c, own in zip(claims, explained, strict=True)]
        return Line("claims", tuple(claims), "; ".join(dict.fromkeys(self._reasons)) or None, tuple(self._cited))

    def _part(self, text: str, pieces: list[_Piece], *, concludes: bool, in_reason: bool = False) -> None:
        """The pieces up to the next "so" or full stop."""
        turn = len(pieces)
        if concludes and pieces and pieces[0].after in ("since", "by"):
            # "Since A and B, C" turns from its grounds to its conclusion at the last comma.
            commas = [place for place, piece in enumerate(pieces) if piece.after == "comma"]
            own = next((place for place, piece in enumerate(pieces) if place and piece.after == "since"), turn)
            commas = [place for place in commas if place < own]
            turn = commas[0 if pieces[0].after == "by" else -1] if commas else turn
        place, grounds, prose_from = 0, in_reason, None
        while place < len(pieces):
            piece = pieces[place]
            grounds = piece.after in ("since", "by") or (grounds and place != turn)
            try:
                place = self._longest_clause(text, pieces, place, grounds)
                prose_from = None
            except NotationError as error:
                end = self._prose(text, pieces, place, grounds, error)
                if prose_from is not None and piece.after in ("also", "by", "comma") and self._reasons and end:
                    self._reasons.pop()
                    self._cite(text[prose_from : piece.end])
                elif end:
                    reasons = len(self._reasons)
                    self._cite(text[piece.start : piece.end])
                    prose_from = piece.start if len(self._reasons) > reasons else None
                place += 1

    def _longest_clause(self, text: str, pieces: list[_Piece], place: int, grounds: bool) -> int:
        """Reads the most pieces from `place` that make one clause, since "and" and commas occur within clauses."""
        last = place + 1
        while last < min(len(pieces), place + _MAX_SPAN) and pieces[last].after in ("also", "comma", "by"):
            last += 1
        errors = []
        for end in range(last, place, -1):
            state = len(self._claims), len(self._reasons), len(self._cited)
            clause = text[pieces[place].start : pieces[end - 1].end].strip(" :")
            try:
                self._clause(clause, grounds, alone=not self._claims and not grounds and len(pieces) == end == 1)
            except NotationError as error:
                del self._claims[state[0] :], self._reasons[state[1] :], self._cited[state[2] :]
                errors.append(error)
            else:
                return end
        raise next((error for error in errors if isinstance(error, NotInFigure)), errors[-1])

    def _prose(self, text: str, pieces: list[_Piece], place: int, grounds: bool, error: NotationError) -> bool:
        """Whether a piece that is no clause is a reason. It may also be mere context; anything else is `error`."""
        words = text[pieces[place].start : pieces[place].end].strip(" :")
        if prose.CONTEXT.fullmatch(words) or (
            place
            and re.fullmatch(r"(?:△|triangle )?[A-Z]{3}", words)
            and re.match(r"(?i)\s*(?:in|for|consider) ", text)
        ):
            return False
        if prose.asserts(words) or (isinstance(error, NotInFigure) and not prose.names_a_rule(words)):
            raise error
        following = " and ".join(text[piece.start : piece.end].strip() for piece in pieces[place : place + 2])
        subject = re.fullmatch(r"(?:∠|[Aa]ngles? )?\w+", words) and not prose.asserts(following)
        if grounds or prose.names_a_rule(words) or (subject and prose.names_a_rule(following) and " are " in following):
            return True
        raise error

    def _cite(self, words: str) -> None:
        reason, cited = prose.split_references(words.strip(" :"), self._n)
        self._cited += cited
        if reason:
            self._reasons.append(reason)

    def _clause(self, clause: str, grounds: bool, alone: bool) -> None:
        is_answer = False
        while opening := prose.FILLER.match(clause) or prose.ANSWER.match(clause) or prose.LET.match(clause):
            is_answer |= opening.re is prose.ANSWER
            self._naming |= opening.re is prose.LET
            clause = clause[opening.end() :]
        if given := prose.GIVEN.match(clause):
            clause = clause[given.end() :]
            self._reasons.append("given")
        if not clause or re.fullmatch(r"(?i)(?:(?:the|final) )*ans(?:wer)?(?: is)?", clause):
            return
        if prose.PRECISION.fullmatch(clause) and self._claims:
            self._claims[-1] = _rounded(self._claims[-1])
            return
        labelled = bool(re.search(r"(?i)\bans(?:wer)?(?: is)?: ?" + re.escape(clause), self._text))
        bare = is_answer or labelled or (alone and clause in self._text[-len(clause) :] and len(self._text) < 60)
        claims, notes = self._with_notes(clause, bare)
        if grounds and self._is_formula(claims):
            raise NotationError("it is a formula")
        role: Literal["premise", "conclusion"] = "premise" if grounds else "conclusion"
        self._claims += [replace(claim, role=role, naming=self._naming and not grounds) for claim in claims]
        for note in notes:
            self._note(note)

    def _with_notes(self, clause: str, bare: bool) -> tuple[list[Claim], list[str]]:
        """The claims of a clause, and what stands in brackets after them."""
        split = None if is_cdl(clause) and ") (" not in clause else _last_bracket(clause)
        if split is None or not split[0].strip() or split[0].rstrip()[-1] in "-+·/^=≈≠<≤>≥√:":
            return self._plain(clause, bare), []
        before, inside = split
        head, spaced = before.rstrip(), before.endswith(" ") or before.endswith("°")
        wordy = bool(re.search("[A-Za-z]{3}|[a-z]{2}", _OPERATOR_WORDS.sub("", inside)) or prose.ACRONYM.search(inside))
        is_note = wordy or bool(re.search("[=≈∥⊥≅∼,]", inside))
        is_factor = re.search(r"(?:\d/\d+\)?|π|sin|cos|tan|sqrt|area|perimeter|\bar|\bm|arc)$", head, re.IGNORECASE)
        if is_factor and is_note and not re.search("[A-Z]", prose.ACRONYM.sub("", inside)):
            is_factor = None
        if is_factor or not (is_note or spaced):
            with suppress(*([NotationError] if is_note else [])):
                return self._plain(clause, bare), []
        if is_note:
            try:
                claims, notes = self._with_notes(head, bare)
            except NotationError as error:
                with suppress(NotationError):
                    return self._plain(clause, bare), []
                raise error from None
            return claims, [*notes, inside]
        if re.fullmatch(r"\d{1,3}|[ivx]+", inside) and inside != "x":
            # "x = 3 (2)" cites or labels a step, unless it multiplies.
            if not inside.isdecimal() or int(inside) <= self._n:
                claims, notes = self._with_notes(head, bare)
                with suppress(NotationError):
                    claims = in_either_way(claims, self._plain(clause, bare)) if head[-1] in "0123456789)" else claims
                return claims, [*notes, f"({inside})"] if inside.isdecimal() else notes
        elif head[-1] == "°" or re.fullmatch(r"∠.*|⌒.*|△.*", inside) and not head[-1].isdigit():
            raise NotationError(f'"({inside})" could be a factor or a comment')
        claims = self._plain(clause, bare)
        if head[-1].isdigit() and not re.search("[A-Za-z]", inside):
            # "AB = 10 (2 · 5)" may show its working.
            claims = in_either_way(claims, self._plain(head, bare))
        return claims, []

    def _plain(self, clause: str, bare: bool) -> list[Claim]:
        if rounding := re.search(rf"(?i) (?:{prose.PRECISION.pattern})$", clause):
            *claims, last = self._plain(clause[: rounding.start()], bare)
            return [*claims, _rounded(last)]
        if bare and not re.search("[=<≤>≥≠]", clause):
            try:
                return read_answer(clause, self._names)
            except NotInFigure:
                raise
            except NotationError:
                pass
        return read_clause(clause, self._names)

    def _note(self, note: str) -> None:
        if re.fullmatch(r"\d+(?:(?:, ?| and | & )\d+)+", note):
            self._cite(note)
        else:
            self._part(note, _pieces(note), concludes=False, in_reason=True)

    def _is_formula(self, claims: list[Claim]) -> bool:
        """ "a² + b² = c²" after "because" names a rule. Its letters aren't this problem's."""
        statements = [statement for claim in claims for statement in claim.readings[0]]
        sides = [side for each in statements if isinstance(each, Comparison) for side in (each.left, each.right)]
        letters = {leaf.name for side in sides for leaf in leaves(side) if isinstance(leaf, Var)}
        foreign = {letter for letter in letters if letter < "x"} - set(self._names.scene.variables)
        return len(foreign) > 1 and not any(measures_of(statements))


def _rounded(claim: Claim) -> Claim:
    readings = tuple(
        tuple(
            each._replace(sign="≈") if isinstance(each, Comparison) and each.sign == "=" else each for each in reading
        )
        for reading in claim.readings
    )
    return replace(claim, readings=readings)
