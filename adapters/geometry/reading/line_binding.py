"""The statements of one line, to a `Line`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from prooftrail.adapters.geometry.problem.lettering import packed
from prooftrail.adapters.geometry.problem.propositions import leaves_in
from prooftrail.adapters.geometry.reading.clause_binding import IsFalse, bind
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure
from prooftrail.adapters.geometry.reading.guesses import check_guesses, is_the_size_sought, with_letter_as_sought
from prooftrail.adapters.geometry.reading.predications import presume
from prooftrail.adapters.geometry.reading.step_claims import Claim, Line
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason, misstates
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import BareValue, Clause
from prooftrail.adapters.language.geometry.sentences import Aside, Reading
from prooftrail.adapters.language.statements import Assert, Assume, Case, Construct, Discharge, Let, Statement, Unread
from prooftrail.adapters.language.tokens import OPERATORS, Tokens, has, spell, written
from prooftrail.adapters.maths.expressions import Comparison, Num

_SIZES = {"acute": (0, 90), "obtuse": (90, 180), "reflex": (180, 360)}


class _Binding:
    def __init__(self, reading: Reading, names: FigureNames, is_false: IsFalse, *, answer_is_due: bool) -> None:
        self._reading, self._names, self._is_false, self._answer_is_due = reading, names, is_false, answer_is_due
        self._source = reading.source
        self.claims: list[Claim] = []
        self.obstacles: list[Line] = []

    def add(self, statement: Statement) -> None:
        try:
            match statement:
                case Assert():
                    self.claims += self._claims(statement)
                case Construct():
                    self._construct(statement)
                case Assume():
                    what = "opens a case" if isinstance(statement, Case) else "is a supposition"
                    self._suppose(
                        f"it {what}, and those are not checked",
                        statement,
                        supposes=not self._hold(statement.conditions),
                    )
                case Discharge():
                    self._suppose("it argues by contradiction, which is not checked", statement, supposes=False)
                case Unread():
                    self._stop(statement.why, statement.at or statement.tokens)
                case Aside():
                    self._aside(statement)
        except NotationError as error:
            self._stop(str(error), tuple(error.at) or statement.tokens)

    def _aside(self, said: Aside) -> None:
        for thing in said.presumed:
            with suppress(NotationError):
                presume(thing, self._names)
        if said.is_a_theorem:
            text, library = spell(said.tokens), Library.built_in()
            is_known = (citation := match_reason(text, library)) and citation.theorems and citation.words
            if misstates(text, library) or (said.is_definite and not is_known):
                self._stop("it states a rule that we can't confirm", said.tokens)

    def _stop(self, why: str, at: Tokens) -> None:
        self.obstacles.append(Line("unreadable", why=why, stopped_at=written(at, self._source)))

    def _suppose(self, why: str, statement: Statement, *, supposes: bool) -> None:
        kind = {Construct: "a construction", Case: "a case", Discharge: "a contradiction"}.get(
            type(statement), "a supposition"
        )
        self.obstacles.insert(
            0, Line("supposition", why=why, supposes=supposes, read_as=f"{kind}: {spell(statement.tokens)}")
        )

    def _claims(self, said: Assert[Clause]) -> list[Claim]:
        names, clause, doubt = self._names, said.claim, self._names.doubt
        if isinstance(clause, BareValue) and not clause.is_labelled:
            value = clause.value.tokens
            calculates = has(value[1:], OPERATORS - {"/", "√"} | {"FUNCTION"}) or any(
                t.kind == "/" and t.gap for t in value
            )
            if self._reading.statements[1:] or calculates or not self._answer_is_due:
                names.doubt = f"it doesn't say what {spell(value)} is the value of"
        try:
            claims = bind(clause, names, self._is_false)
        except NotationError:
            names.doubt = doubt
            raise
        claims = [replace(claim, role="premise") for claim in claims] if said.is_ground else claims
        return [replace(claim, naming=isinstance(said, Let), reason=said.reason) for claim in claims]

    def _hold(self, conditions: tuple[Statement, ...]) -> list[Claim] | None:
        """Their claims, if the figure meets them all already."""
        trial = _Binding(self._reading, self._names, self._is_false, answer_is_due=False)
        for each in conditions:
            trial.add(each)
        figure = self._names.scene.figure
        holds = figure and all(any(all(map(figure.holds, each)) for each in claim.readings) for claim in trial.claims)
        return trial.claims if holds and trial.claims and not trial.obstacles else None

    def _construct(self, said: Construct) -> None:
        known = {*self._names.construction.points, *self._names.construction.circles}
        if new := [p for token in said.tokens if token.kind == "NAME" for p in packed(token.value) if p not in known]:
            self._suppose(f"it adds the point {new[0]}, and constructions are not checked", said, supposes=False)
        elif claims := self._hold(said.conditions):
            self.claims += claims
        elif said.conditions:
            # It may put a point of the figure in another place.
            moves = all(isinstance(each, Assert) for each in said.conditions)
            self._suppose("it is a construction, and those are not checked", said, supposes=moves)


def line_of(reading: Reading, names: FigureNames, is_false: IsFalse, *, answer_is_due: bool = True) -> Line:
    """`answer_is_due` says that a bare value, where the line stands, can only be the answer."""
    binding = _Binding(reading, names, is_false, answer_is_due=answer_is_due)
    for statement in reading.statements:
        binding.add(statement)
    line = Line("claims", tuple(binding.claims), reading.reason, reason_is_apart=reading.is_reason_apart)
    try:
        line = with_letter_as_sought(line, names)
        if not (answer_is_due and is_the_size_sought(line, names)):
            check_guesses(line, names)
        if reading.doubt and line.claims and is_false(list(line.claims)) is not False:
            raise NotInFigure(reading.doubt)
    except NotInFigure as error:
        binding.obstacles.append(Line("unreadable", why=str(error)))
        line = Line("claims", tuple(claim for claim in binding.claims if _is_arithmetic(claim) and not reading.doubt))
    names.blemish = next(_misnamed_sizes(line), names.blemish)
    if binding.obstacles:
        first = binding.obstacles[0]
        supposes = any(each.supposes for each in binding.obstacles)
        return replace(first, beside=() if supposes else line.claims, supposes=supposes)
    if names.blemish and not is_false(list(line.claims)):
        return Line("unreadable", why=names.blemish)
    return line if line.claims else Line("remark")


def _is_arithmetic(claim: Claim) -> bool:
    said = claim.readings[0]
    return isinstance(said[0], Comparison) and all(isinstance(leaf, Num) for leaf in leaves_in(*said))


def _misnamed_sizes(line: Line) -> Iterator[str]:
    """ "∠A = 112° (acute)"."""
    said = line.claims[-1].readings[0][0] if line.claims else None
    if isinstance(said, Comparison) and isinstance(size := said.right, Num):
        words = (word for word in (line.reason or "").lower().split("; ") if word in _SIZES)
        wrong = (word for word in words if not _SIZES[word][0] < size.value < _SIZES[word][1])
        yield from (f"an angle of that size is not {word}" for word in wrong)
