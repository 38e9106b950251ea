"""A typed line, read piece by piece into claims, reasons and references. Every piece must be accounted for."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.reading.asides import new_points, read_aside
from prooftrail.adapters.geometry.reading.attribution import Part, Said, attributed, joined
from prooftrail.adapters.geometry.reading.clauses import in_either_way, read_answer, read_clause
from prooftrail.adapters.geometry.reading.formal import is_cdl
from prooftrail.adapters.geometry.reading.formulas import without_formula
from prooftrail.adapters.geometry.reading.names import Names, NotInFigure, measures_of
from prooftrail.adapters.geometry.reading.pieces import Piece, last_bracket, pieces_of, turning_point
from prooftrail.adapters.geometry.reading.plans import carried_out
from prooftrail.adapters.geometry.reading.precision import MENTIONS_ROUNDING, PRECISION, check_coarseness, rounded
from prooftrail.adapters.geometry.statements import Claim, Line
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Comparison, Num, Var, leaves, whole
from prooftrail.adapters.notation.normalising import normalise, without_markdown
from prooftrail.adapters.notation.parsing import check_length

_MAX_SPAN = 6
_TRAILING_LABEL = re.compile(r" ?(?:…+|\.{2,}|-{2,}|—) ?[(\[]?(?:\d{1,3}|[ivx]+)[)\]]?$| ?[①-⑳]$")
# In a figure, nothing is raised to the power 0.
_TYPED_DEGREES = re.compile(r"(?<=[\d)xyz])(?:⁰(?![⁰¹²³⁴-⁹])|\^0(?![.,]?\d))|(?<=\d)o\b|(?<=[\d)xyz])\^?∘")
# Once ÷ is a slash, nothing shows that it divides by the whole fraction.
_BY_A_FRACTION = re.compile(r"(÷|\\div) ?(√?[\w.]+/√?[\w.]*\w)(?![\w.^(²])")
_CALCULATES = re.compile(r"[\d°)] ?[-+·]|/ ?\d.*/|[\d°)] /|sin|cos|tan")
_SIZES = {"acute": (0, 90), "obtuse": (90, 180), "reflex": (180, 360)}
_NOT_ARITHMETIC = re.compile(r"[=≈≠<≤>≥∥⊥≅∼]|,(?!\d+$)|^(?:30\W+60\W+90|45\W+45\W+90|3-4-5|5-12-13)°?$")
_AWAITS_A_FACTOR = re.compile(r"(?i)(?:\d/\d+\)?|\([\d.]+\)|π|sin|cos|tan|sqrt|area|perimeter|\bar|\bm|arc)$")
_NAMES_A_QUANTITY = re.compile(r"[∠△⊙⌒][A-Z]|\b[A-Z]{2,4}\b")
_OPERATOR_WORDS = re.compile(r"sqrt|sin|cos|tan|abs|pi|deg(?:rees)?|[cmk]m")


def read_sentence(raw: str, names: Names, n: int) -> Line:
    check_length(raw)
    # A wide gap after the statement parts two columns, as a tab does.
    text = re.sub(r"(?<=[\w°)]) {3,}(?=[A-Za-z]{3})", "\t", without_markdown(raw.strip()))
    text = _BY_A_FRACTION.sub(r"\1 (\2)", text)
    if re.search(r"\w\u200b(?:[-+=)]|$)", text):
        # Copying a rendered formula leaves this mark where it has flattened a fraction or a root.
        names.doubt = "a fraction or a root may have been lost when it was copied"
    text = prose.without_numbering(normalise(re.sub(r"^\| (.*) \|$", r"\1", text)))
    text = prose.shield(_TYPED_DEGREES.sub("°", text), names.construction.points)
    text = _TRAILING_LABEL.sub("", prose.CLOSING.sub("", text)).rstrip(". ")
    check_coarseness(text)
    if (join := prose.JOIN.match(text)) and not new_points(join[1], names):
        text = text[join.end() :]
    if aside := read_aside(text, names):
        return aside
    if plan := carried_out(text, names):
        line = read_aside(plan.working, names) or _read_claims(plan.working, names, n)
        if line.kind == "supposition":
            raise NotationError("it is a plan with a condition")
        # The plan's reason may be meant for a later line.
        return replace(line, reason=plan.reason, reason_is_apart=True) if plan.reason and not line.reason else line
    return _read_claims(text, names, n)


def _read_claims(text: str, names: Names, n: int) -> Line:
    if doubt := prose.doubt(text):
        raise NotationError(f'it is not a plain statement ("{doubt}")')
    if opening := re.match(r"[Oo]r,? ", text):
        text, names.doubt = text[opening.end() :], 'its "or" could mean "so" or bring in another case'
    if (instruction := prose.INSTRUCTION.match(text)) and re.search(r"sides?\b|by \d", instruction["what"]):
        text = f"by algebra, {text[instruction.end() :]}"
    return _Sentence(prose.punctuated(without_formula(text, names)), names, n).read()


def _is_value(clause: str) -> bool:
    return not re.search(r"[=<≤>≥≠A-Z∥⊥≅∼]|.≈|\b(?:is|equals|or)\b", clause)


class _Sentence:
    def __init__(self, text: str, names: Names, n: int) -> None:
        self._text, self._names, self._n = text, names, n
        self._claims: list[Claim] = []
        self._reasons: list[Said] = []
        self._cited: list[int] = []
        self._naming = False
        self._last_comma = 0

    def read(self) -> Line:
        pieces = pieces_of(self._text)
        starts = [place for place, piece in enumerate(pieces) if place == 0 or piece.after in ("so", "stop")]
        parts = []
        for start, end in zip(starts, [*starts[1:], len(pieces)], strict=False):
            claims, reasons, self._naming = len(self._claims), len(self._reasons), False
            self._part(self._text, pieces[start:end], concludes=end == len(pieces) or pieces[end].after == "stop")
            parts.append(Part(range(claims, len(self._claims)), self._reasons[reasons:], self._last_comma))
        if not self._claims:
            if prose.has_mathematics(prose.split_references(self._text, 0)[0]):
                raise NotationError("it says nothing about this figure that can be checked")
            return Line("remark")
        return Line("claims", attributed(self._claims, parts), joined(self._reasons), tuple(self._cited))

    def _part(self, text: str, pieces: list[Piece], *, concludes: bool, in_reason: bool = False) -> None:
        """The pieces up to the next "so" or full stop."""
        place, grounds, turn = 0, in_reason, None
        claims_before, after_by = len(self._claims), False
        reason_from: int | None = None
        while place < len(pieces):
            piece, opens = pieces[place], len(self._claims) == claims_before and not in_reason
            if piece.after in ("since", "by"):
                grounds, after_by = True, piece.after == "by"
                turn = turning_point(pieces, place) if opens and concludes else turn
            grounds = grounds and place != turn
            self._last_comma = len(self._claims) if piece.after == "comma" and not in_reason else self._last_comma
            try:
                # "By Pythagoras, C" concludes with its first claim.
                is_ground = grounds and not (opens and after_by and piece.after == "comma")
                place, grounds = self._longest_clause(text, pieces, place, is_ground), is_ground
                reason_from = None
            except NotationError as error:
                cites = reason_from is not None and re.fullmatch(r" ?\(\d+\) ?", text[piece.start : piece.end])
                if cites or self._is_reason(text, pieces, place, grounds, error):
                    if reason_from is not None and piece.after != "since":
                        self._reasons.pop()
                    else:
                        reason_from = piece.start
                    if not self._cite(text[reason_from : piece.end]):
                        reason_from = None
                place += 1

    def _longest_clause(self, text: str, pieces: list[Piece], place: int, grounds: bool) -> int:
        """Reads the most pieces from `place` that make one clause, since "and" and commas occur within clauses."""
        last = place + 1
        while last < min(len(pieces), place + _MAX_SPAN) and pieces[last].after in ("also", "comma", "by"):
            if ":" in text[pieces[last - 1].end : pieces[last].start]:
                break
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

    def _is_reason(self, text: str, pieces: list[Piece], place: int, grounds: bool, error: NotationError) -> bool:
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
        if self._claims and not grounds and place == len(pieces) - 1:
            # After a claim, "so the triangle is equilateral" is another claim. "Opposite sides are equal" is a rule.
            is_particular = pieces[place].after != "comma" or re.match(r"(?i)th|it|all|both", words)
            if pieces[place].after == "so" or (is_particular and prose.has_verb(words)):
                raise error
        following = " and ".join(text[piece.start : piece.end].strip() for piece in pieces[place : place + 2])
        subject = re.fullmatch(r"(?:∠|[Aa]ngles? )?\w+", words) and not prose.asserts(following)
        if grounds or prose.names_a_rule(words) or (subject and prose.names_a_rule(following) and " are " in following):
            return True
        raise error

    def _cite(self, words: str) -> bool:
        """Whether the words hold a reason, beyond the steps that they cite."""
        reason, cited = prose.split_references(words.strip(" :"), self._n)
        self._cited += cited
        if self._claims and MENTIONS_ROUNDING.search(reason):
            self._claims[-1] = rounded(self._claims[-1], reason, self._names)
        if reason:
            self._reasons.append(Said(prose.unshield(reason), len(self._claims)))
        return bool(reason)

    def _clause(self, clause: str, grounds: bool, alone: bool) -> None:
        clause, is_answer = re.subn(r"(?i)^(?:the )?required [a-z]+ (?:is|=) (?=[\d√])", "", clause)
        while opening := prose.FILLER.match(clause) or prose.ANSWER.match(clause) or prose.LET.match(clause):
            is_answer |= opening.re is prose.ANSWER
            self._naming |= opening.re is prose.LET
            clause = clause[opening.end() :]
        if self._naming:
            clause = re.sub(r"(?<=[A-Z\d]) (?:by |as )?([a-zα-ω])$", r" = \1", clause) if "=" not in clause else clause
        if given := prose.GIVEN.search(clause):
            clause = prose.GIVEN.sub("", clause)
            self._reasons.append(Said("given", len(self._claims), opens=":" not in given[0]))
        if not clause or re.fullmatch(r"(?i)(?:(?:the|final) )*ans(?:wer)?(?: is)?", clause):
            return
        if PRECISION.fullmatch(clause) and self._claims:
            self._claims[-1] = rounded(self._claims[-1], clause, self._names)
            return
        labelled = bool(re.search(r"(?i)\bans(?:wer)?(?: is)?: ?" + re.escape(clause), self._text))
        bare = bool(is_answer) or labelled or (alone and clause in self._text[-len(clause) :] and len(self._text) < 60)
        claims, notes = self._with_notes(clause, bare)
        is_unlabelled = bare and not (is_answer or labelled) and _is_value(claims[0].text)
        if is_unlabelled and (self._reasons or _CALCULATES.search(claims[0].text) or not self._names.answer_is_due()):
            self._names.doubt = f"it doesn't say what {claims[0].text} is the value of"
        if grounds and self._is_formula(claims):
            raise NotationError("it is a formula")
        role: Literal["premise", "conclusion"] = "premise" if grounds else "conclusion"
        self._claims += [replace(claim, role=role, naming=self._naming and not grounds) for claim in claims]
        for note in notes:
            self._note(note)

    def _with_notes(self, clause: str, bare: bool) -> tuple[list[Claim], list[str]]:
        """The claims of a clause, and what stands in brackets after them."""
        split = None if is_cdl(clause) and ") (" not in clause else last_bracket(clause)
        if split is None or not split[0].strip() or split[0].rstrip()[-1] in "-+·/^=≈≠<≤>≥√:":
            return self._plain(clause, bare), []
        before, inside = split
        head, spaced = before.rstrip(), before.endswith(" ") or before.endswith("°")
        wordy = bool(re.search("[A-Za-z]{3}|[a-z]{2}", _OPERATOR_WORDS.sub("", inside)) or prose.ACRONYM.search(inside))
        if spaced and re.fullmatch(r"[-+·/] ?[\d.]*[a-z]?(?: (?:to|from|on) both sides)?", inside):
            # "2x = 40 (+30)" says what was done to both sides, though "(-3)" may be a factor.
            claims = self._plain(head, bare)
            with suppress(NotationError):
                claims = in_either_way(self._plain(clause, bare), claims) if inside[0] == "-" else claims
            return claims, []
        is_note = wordy or bool(PRECISION.fullmatch(inside) or prose.EACH.fullmatch(inside))
        is_note |= bool(_NOT_ARITHMETIC.search(inside))
        is_factor = bool(_AWAITS_A_FACTOR.search(head))
        if is_factor and is_note and not re.search("[A-Z]", prose.ACRONYM.sub("", inside)):
            is_factor = False
        if is_note and head[-1].isdigit() and _NAMES_A_QUANTITY.search(inside):
            # "2(area of △ABC)" is a product, and with a space it may be one.
            is_factor = True
        if is_factor or not (is_note or spaced):
            product = None
            with suppress(*([NotationError] if is_note else [])):
                product = self._plain(clause, bare)
            if product:
                return self._product_or_working(product, head, inside, bare) if spaced else product, []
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
            if not inside.isdecimal() or int(inside) <= max(self._n, 9 * head[-1].isdigit()):
                claims, notes = self._with_notes(head, bare)
                with suppress(NotationError):
                    claims = in_either_way(claims, self._plain(clause, bare)) if head[-1] in "0123456789)" else claims
                return claims, [*notes, f"({inside})"] if inside.isdecimal() else notes
        elif head[-1] == "°" or (inside.startswith(("∠", "⌒", "△")) and not head[-1].isdigit()):
            raise NotationError(f'"({inside})" could be a factor or a comment')
        return self._product_or_working(self._plain(clause, bare), head, inside, bare), []

    def _product_or_working(self, product: list[Claim], head: str, inside: str, bare: bool) -> list[Claim]:
        """After a space, a bracket is a factor, or shows where a value came from: "AB = 10 (AD + DB)"."""
        is_false = self._names.is_false
        try:
            if is_false(product) is False:
                return product
            stated = self._plain(head, bare)
            value = re.split(r"[=≈≠<≤>≥]|\b(?:is|equals)\b", head)[-1]
            *_, link = self._plain(f"{value} {'≈' if '≈' in head else '='} {inside}".strip(), bare=False)
        except NotationError:
            return product
        if is_false(chain := [*stated, replace(link, continues=True)]) is False:
            return chain
        if not is_false(stated):
            raise NotationError(f'"({inside})" could be a factor or working, and we can confirm neither')
        # Either meaning may carry on an earlier error.
        return in_either_way(stated, product) if is_false([link]) is False else in_either_way(product, stated)

    def _plain(self, clause: str, bare: bool) -> list[Claim]:
        doubt = self._names.doubt
        try:
            return self._claims_of(clause, bare)
        except NotationError:
            # A guess counts only in a reading that is kept.
            self._names.doubt = doubt
            raise

    def _claims_of(self, clause: str, bare: bool) -> list[Claim]:
        if rounding := re.search(rf"(?i) (?:{PRECISION.pattern})$", clause):
            *claims, last = self._plain(clause[: rounding.start()], bare)
            return [*claims, rounded(last, rounding[0], self._names)]
        if bare and _is_value(clause):
            return read_answer(clause, self._names)
        return read_clause(prose.unshield(clause), self._names)

    def _note(self, note: str) -> None:
        last = self._claims[-1].readings
        if (each := prose.EACH.fullmatch(note)) and isinstance(said := last[0][0], Comparison) and not last[1:]:
            value = Comparison(said.right, "=", whole(int(each[1][:40])))
            self._claims.append(Claim(note, ((value,),), role="premise"))
            self._cite(note)
        elif note.lower() in _SIZES and isinstance(said := last[0][0], Comparison) and isinstance(said.right, Num):
            least, most = _SIZES[note.lower()]
            if not least < said.right.value < most:
                self._names.blemish = f"an angle of that size is not {note.lower()}"
        elif re.fullmatch(r"\d+(?:(?:, ?| and | & )\d+)+", note):
            self._cite(note)
        else:
            self._part(note, pieces_of(note), concludes=False, in_reason=True)

    def _is_formula(self, claims: list[Claim]) -> bool:
        """ "a² + b² = c²" after "because" names a rule. Its letters aren't this problem's."""
        statements = [statement for claim in claims for statement in claim.readings[0]]
        sides = [side for each in statements if isinstance(each, Comparison) for side in (each.left, each.right)]
        letters = {leaf.name for side in sides for leaf in leaves(side) if isinstance(leaf, Var)}
        foreign = {letter for letter in letters if letter < "x"} - set(self._names.scene.variables)
        return len(foreign) > 1 and not any(measures_of(statements))
