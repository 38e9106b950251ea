"""The statements of one line, to a `Line`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.additions import CantDraw
from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.propositions import negated, variables_in
from prooftrail.adapters.geometry.reading import drawings
from prooftrail.adapters.geometry.reading.clause_binding import bind
from prooftrail.adapters.geometry.reading.contradictions import is_false_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure
from prooftrail.adapters.geometry.reading.guesses import check_guesses, is_the_size_sought, with_letter_as_sought
from prooftrail.adapters.geometry.reading.orders import Orders, with_names
from prooftrail.adapters.geometry.reading.predications import presume
from prooftrail.adapters.geometry.reading.stages import Stage, opening_of
from prooftrail.adapters.geometry.reading.step_claims import Claim, Closing, Line, Opening
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.geometry.theorems.reasons import match_reason, misstates
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.clauses import BareValue, Clause, Predication
from prooftrail.adapters.language.geometry.drawings import Drawing
from prooftrail.adapters.language.geometry.sentences import Aside, Reading
from prooftrail.adapters.language.geometry.suppositions import Ending, Supposition
from prooftrail.adapters.language.statements import Assert, Let, Statement, Unread
from prooftrail.adapters.language.tokens import OPERATORS, Tokens, has, spell, written
from prooftrail.adapters.maths.expressions import Comparison, Num

_SIZES = {"acute": (0, 90), "obtuse": (90, 180), "reflex": (180, 360)}


Falsity = Callable[[list[Claim], Stage], bool | None]
"""Whether the figure of a stage tells against some claims. None where it has none."""


class Context(NamedTuple):
    answer_is_due: bool = True
    """A bare value, where the line stands, can only be the answer."""
    is_taken_back: Callable[[], bool] = lambda: True
    """Whether later words may end a supposition."""
    way: int = 0
    """Which way its construction is drawn."""


class Bound(NamedTuple):
    line: Line
    stage: Stage
    ways: int = 1
    """In how many ways its construction can be drawn."""


class _Binding:
    def __init__(self, reading: Reading, names: FigureNames, stage: Stage, is_false: Falsity, context: Context) -> None:
        self._reading, self._falsity, self._context = reading, is_false, context
        self._source, self.stage, self.names = reading.source, stage, names
        self.claims: list[Claim] = []
        self.obstacles: list[Line] = []
        self.moves: list[tuple[int, Opening | Closing]] = []
        self.joined: list[str] = []
        self.draws, self.ways = False, 1

    def is_false(self, claims: list[Claim]) -> bool | None:
        return self._falsity(claims, self.stage)

    def add(self, statement: Statement) -> None:
        try:
            match statement:
                case Let():
                    self._let(self._claims(statement), statement)
                case Assert():
                    self._assert(self._claims(statement))
                case Drawing():
                    self._draw(statement)
                case Supposition():
                    self._suppose(statement)
                case Ending():
                    self._end(statement)
                case Unread():
                    self._stop(statement.why, statement.at or statement.tokens)
                case Aside():
                    self._aside(statement)
        except (NotationError, CantDraw) as error:
            self._stop(str(error), tuple(getattr(error, "at", ())) or statement.tokens)

    def _move(self, move: Opening | Closing) -> None:
        self.moves.append((len(self.claims), move))
        self.stage = self.stage.after(move)
        self.names.checks_presumptions = not self.stage.open

    def _assert(self, claims: list[Claim]) -> None:
        if self._is_under_a_heading() and not self.claims:
            self._move(opening_of(claims, "case", self.stage.scene.figure))
            return
        if self._spells_out_a_supposition(claims):
            blind, self.stage = self.stage.open[-1], self.stage._replace(open=self.stage.open[:-1])
            self.moves.pop()
            self._move(opening_of(claims, blind.manner, self.stage.scene.figure))
            return
        for claim in claims:
            top = self.stage.open[-1:]
            if top and not claim.continues and claim.role == "conclusion" and self.stage.is_denied_by(claim, top[0]):
                self._move(Closing(is_said=False))
            denies = bool(self.stage.last and self.stage.is_denied_by(claim, self.stage.last))
            self.claims.append(replace(claim, denies=denies))

    def _spells_out_a_supposition(self, claims: list[Claim]) -> bool:
        """ "Say they were parallel, so AB ∥ CD", where the goal is to deny it."""
        last, scene = self.moves[-1][1] if self.moves else None, self.stage.scene
        if self.claims or not isinstance(last, Opening) or last.assumed or last.is_a_case:
            return False
        return self.stage.is_denied_by(Claim("", (scene.goal.prove,)), opening_of(claims, "suppose", scene.figure))

    def _is_under_a_heading(self) -> bool:
        return any(opening.is_a_heading for opening in self.stage.open[-1:])

    def _has_a_new_letter(self, claim: Claim) -> bool:
        return not self.names.letters.issuperset(variables_in(*claim.readings[0]))

    def _let(self, claims: list[Claim], said: Let[Clause]) -> None:
        """It names a quantity, or says what is so already, or else it chooses something."""
        figures = self.stage.scene.figures() if not self.stage.open else [self.stage.figure or Figure({})]
        for claim in claims:
            is_open = any(is_false_in(figure, claim.readings) for figure in figures)
            if not is_open or self._has_a_new_letter(claim):
                self._assert([claim])
                continue
            opening = opening_of([claim], "choice", self.stage.scene.figure)
            # "Let D be the midpoint" may mean another D.
            is_lost = isinstance(said.claim, Predication) and not self.stage.after(opening).figure
            self._open(Opening("suppose") if is_lost else opening)

    def _open(self, opening: Opening) -> None:
        """What can't hold, and is never taken back, is simply a false claim."""
        is_for_good = opening.manner == "without loss" or not self._context.is_taken_back()
        is_plain = opening.manner in ("suppose", "choice", "without loss") and not self.stage.open
        # A proof by contradiction may be unfinished.
        goal = self.stage.scene.goal.prove
        is_aimed = goal and (opening.manner == "suppose" or set(opening.denial) & set(goal))
        may_be_false = is_plain and not is_aimed and opening.assumed and self.is_false(list(opening.claims))
        if may_be_false and is_for_good and not self.stage.after(opening).figure:
            self.claims += opening.claims
        else:
            self._move(opening)

    def _conditions(self, said: Sequence[Statement]) -> list[Claim] | None:
        """None unless they are all read."""
        trial = _Binding(
            self._reading, copy(self.names), Stage(self.stage.scene), lambda *_: None, Context(answer_is_due=False)
        )
        trial.names.checks_presumptions = False
        for each in said:
            trial.add(Assert(each.tokens, each.claim) if isinstance(each, Let) else each)
        is_a_guess = trial.names.doubt and not any(has(each.tokens, {"NAME", "NUMBER"}) for each in said)
        return None if trial.obstacles or trial.moves or is_a_guess else trial.claims

    def _suppose(self, said: Supposition) -> None:
        stage, claims = self.stage, self._conditions(said.conditions) or []
        if said.is_opposite:
            cases = [opening.denial for opening in (*stage.open, stage.last) if opening and opening.is_a_case]
            goal = tuple(map(negated, stage.scene.goal.prove)) if len(stage.scene.goal.prove) == 1 else ()
            opposite = cases[0] if cases else goal
            self._move(
                opening_of([Claim("the opposite", (opposite,))] * bool(opposite), "case" if cases else "contrary", None)
            )
            return
        # What only names a quantity, or repeats a given, supposes nothing.
        is_given = [
            said.manner == "suppose" and any(set(r) <= set(stage.scene.givens) for r in c.readings) for c in claims
        ]
        plain = [c for c, given in zip(claims, is_given, strict=True) if given or self._has_a_new_letter(c)]
        # Beside a real choice, what holds in every figure is a claim: "assume AB = 1, and let ED = DF = x".
        figures = stage.scene.figures()
        true = [c for c in claims if figures and all(figure.holds(s) for figure in figures for s in c.readings[0])]
        plain = [c for c in claims if c in (*plain, *true)] if any(c not in (*plain, *true) for c in claims) else plain
        names, assumed = [replace(claim, naming=True) for claim in plain], [c for c in claims if c not in plain]
        if not said.conditions and said.manner == "case":
            self._move(Opening("case", is_a_heading=True))
        elif assumed or not names:
            self._open(opening_of(assumed, "case" if self._is_under_a_heading() else said.manner, stage.scene.figure))
        self.claims += names

    def _end(self, said: Ending) -> None:
        stage = self.stage
        is_supposed = any(opening.manner != "choice" for opening in stage.open) or (stage.open and not stage.figure)
        if said.of_cases or (is_supposed and not self.is_false(self.claims)):
            self._move(Closing(said.of_cases))
        elif said.is_a_predicate and stage.scene.goal.prove and not self.moves and self._is_impossible(self.claims):
            rejected, self.claims = self.claims, []
            self._move(opening_of(rejected, "if", stage.scene.figure))
            self._move(Closing())
        elif not stage.last or self.is_false(self.claims):
            self.claims.clear()
            self._stop("it rejects something that was not supposed", said.tokens)

    def _is_impossible(self, claims: list[Claim]) -> bool:
        """One claim about the figure's own parts, and no root of an equation."""
        return len(claims) == 1 and not variables_in(*claims[0].readings[0]) and bool(self.is_false(claims))

    def _draw(self, said: Drawing) -> None:
        """An equation in it is claimed afterwards, which costs nothing where it is the definition."""
        self.draws, is_supposed = True, has(said.tokens, {"assume"})
        try:
            orders = Orders(list(with_names(said.phrases, self.names)), self.stage.line)
            found = drawings.draw(orders, said.equations, self.names, is_a_guess=said.is_a_guess)
            if found.ways and said.equations and "extend" not in orders.verbs and not self.stage.figure:
                # "Suppose AB > AC, and cut off BD = AC": no real figure has D where it is meant to be.
                raise CantDraw("we have no figure for what is supposed, to measure it off in")
        except (NotationError, CantDraw):
            # It may be no construction at all.
            if (claims := self._conditions(said.conditions)) and not self.is_false(claims):
                self._assert(claims)
            elif is_supposed:
                self._move(Opening("suppose"))
            else:
                raise
            return
        claims = found.claims
        if found.ways:
            self.ways, drawn = len(found.ways), found.ways[min(self._context.way, len(found.ways) - 1)]
            self.stage, self.names = self.stage._replace(scene=drawn.scene), self.names.in_scene(drawn.scene)
            claims = [drawings.claim_of(readings, drawn.scene) for readings in drawn.left_over]
        claims += [claim for chain in said.equations for claim in self._claims(Let[Clause](said.tokens, chain))]
        self.stage, self.joined = self.stage._replace(line=found.line), [*self.joined, *found.segments]
        # "Draw AD ⊥ BC", where the figure's own D doesn't fit, may mean another D.
        renames = not found.ways and orders.verbs != {"join"} and any(item.name for item in orders.items)
        if (is_supposed or renames) and self.is_false(claims):
            self._move(Opening("suppose"))
        else:
            self.claims += claims

    def _aside(self, said: Aside) -> None:
        for thing in said.presumed:
            with suppress(NotationError):
                presume(thing, self.names)
        if said.is_a_theorem:
            text, library = spell(said.tokens), Library.built_in()
            is_known = (citation := match_reason(text, library)) and citation.theorems and citation.words
            if misstates(text, library) or (said.is_definite and not is_known):
                self._stop("it states a rule that we can't confirm", said.tokens)

    def _stop(self, why: str, at: Tokens) -> None:
        self.obstacles.append(Line("unreadable", why=why, stopped_at=written(at, self._source)))

    def _claims(self, said: Assert[Clause]) -> list[Claim]:
        names, clause, doubt = self.names, said.claim, self.names.doubt
        if isinstance(clause, BareValue) and not clause.is_labelled:
            value = clause.value.tokens
            calculates = has(value[1:], OPERATORS - {"/", "√"} | {"FUNCTION"}) or any(
                t.kind == "/" and t.gap for t in value
            )
            if self._reading.statements[1:] or calculates or not self._context.answer_is_due:
                names.doubt = f"it doesn't say what {spell(value)} is the value of"
        try:
            claims = bind(clause, names, self.is_false)
        except NotationError:
            names.doubt = doubt
            raise
        claims = [replace(claim, role="premise") for claim in claims] if said.is_ground else claims
        return [replace(claim, naming=isinstance(said, Let), reason=said.reason) for claim in claims]


def line_of(reading: Reading, names: FigureNames, stage: Stage, is_false: Falsity, context: Context) -> Bound:
    binding = _Binding(reading, names, stage, is_false, context)
    for statement in reading.statements:
        binding.add(statement)
    drawn = binding.stage.scene if binding.stage.scene is not stage.scene else None
    is_similar = any(token.value == "similarly" for token in reading.tokens)
    moved = replace(
        _line(reading, binding, answer_is_due=context.answer_is_due),
        moves=tuple(binding.moves),
        drawn=drawn,
        joined=tuple(binding.joined),
        is_similar=is_similar,
        has_unknown_words=any(isinstance(each, Aside) and has(each.tokens, {"WORD"}) for each in reading.statements),
    )
    is_a_move = moved.kind != "unreadable" and not moved.claims and (moved.moves or binding.draws)
    return Bound(replace(moved, kind="move") if is_a_move else moved, binding.stage, binding.ways)


def _line(reading: Reading, binding: _Binding, *, answer_is_due: bool) -> Line:
    names, is_false = binding.names, binding.is_false
    line = Line("claims", tuple(binding.claims), reading.reason, reason_is_apart=reading.is_reason_apart)
    try:
        line = with_letter_as_sought(line, names)
        if not (answer_is_due and is_the_size_sought(line, names)):
            check_guesses(line, names)
        if reading.doubt and line.claims and is_false(list(line.claims)) is not False:
            raise NotInFigure(reading.doubt)
    except NotInFigure as error:
        binding.obstacles.append(Line("unreadable", why=str(error)))
        line = Line("claims", tuple(claim for claim in binding.claims if claim.is_arithmetic and not reading.doubt))
    names.blemish = next(_misnamed_sizes(line), names.blemish)
    if binding.obstacles:
        return replace(binding.obstacles[0], beside=line.claims)
    if names.blemish and not is_false(list(line.claims)):
        return Line("unreadable", why=names.blemish)
    return line if line.claims or binding.moves else Line("remark")


def _misnamed_sizes(line: Line) -> Iterator[str]:
    """ "∠A = 112° (acute)"."""
    said = line.claims[-1].readings[0][0] if line.claims else None
    if isinstance(said, Comparison) and isinstance(size := said.right, Num):
        words = (word for word in (line.reason or "").lower().split("; ") if word in _SIZES)
        wrong = (word for word in words if not _SIZES[word][0] < size.value < _SIZES[word][1])
        yield from (f"an angle of that size is not {word}" for word in wrong)
