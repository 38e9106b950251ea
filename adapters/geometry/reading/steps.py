"""A paper's steps, in either form, to a `Line` for each."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.figures.writing import listed, write
from prooftrail.adapters.geometry.problem.lettering import is_packed, packed, shown
from prooftrail.adapters.geometry.problem.propositions import measures_in, variables_in
from prooftrail.adapters.geometry.reading.cdl_claims import PREDICATES, read_cdl
from prooftrail.adapters.geometry.reading.contradictions import contradicts, definitions_in
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, measures_of
from prooftrail.adapters.geometry.reading.guesses import check_guesses
from prooftrail.adapters.geometry.reading.line_binding import Context, line_of
from prooftrail.adapters.geometry.reading.numbered_angles import Numbering, numberings
from prooftrail.adapters.geometry.reading.stages import Stage
from prooftrail.adapters.geometry.reading.step_claims import Claim, Closing, Line, Opening, Part
from prooftrail.adapters.geometry.reading.units import in_other_units
from prooftrail.adapters.geometry.reading.verdicts import without_verdict
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry import papers
from prooftrail.adapters.language.geometry.claiming import NO_CHAIN
from prooftrail.adapters.language.geometry.drawings import Drawing, new_points
from prooftrail.adapters.language.geometry.other_meanings import equally_usual
from prooftrail.adapters.language.geometry.papers import Page
from prooftrail.adapters.language.geometry.prose import is_a_books_number
from prooftrail.adapters.language.geometry.sentences import Reading
from prooftrail.adapters.language.geometry.suppositions import Ending
from prooftrail.adapters.language.geometry.words import Scope
from prooftrail.adapters.language.grammar import MAX_LENGTH
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.loose_typing import MAX_MEANINGS, other_meanings
from prooftrail.adapters.language.statements import Remark
from prooftrail.adapters.language.tokens import has, spell
from prooftrail.adapters.maths import paper_budget
from prooftrail.adapters.maths.expressions import Comparison, Expr, Measure
from prooftrail.domain.solution.submission import Step

_MOST_AMBIGUOUS = 4


class _OutOfBudget(Exception):
    def __init__(self, n: int) -> None:
        self.n = n


def read_within_budget(
    steps: Sequence[Step], scene: Scene, problem_text: str, skip: Collection[int]
) -> tuple[list[Line], range]:
    """As `read_steps`, with the numbers of the steps that there was no budget to read."""
    try:
        return read_steps(steps, scene, problem_text, skip, paper_budget.PaperBudget(paper_budget.MAX_READING)), range(
            0
        )
    except _OutOfBudget as stop:
        unread = range(stop.n, len(steps) + 1)
    return read_steps(steps, scene, problem_text, {*skip, *unread}), unread


def read_steps(
    steps: Sequence[Step],
    scene: Scene,
    problem_text: str = "",
    skip: Collection[int] = (),
    budget: paper_budget.PaperBudget | None = None,
) -> list[Line]:
    """Where a step has both CDL and text, the CDL is what it claims. Steps numbered in `skip` are left unread.

    The problem's text tells which unit its lengths are in.
    """

    def read(ways: Mapping[int, int]) -> _Reader:
        # The later passes are few, and find most of their work done.
        reader = _Reader(steps, scene, problem_text, skip, ways, budget=None if ways else budget)
        numbered = numberings(list(zip(reader.readings, reader.names, strict=True)))
        return _Reader(steps, scene, problem_text, skip, ways, numbered) if numbered else reader

    reader = _best_reader(read)
    lent = papers.lent_reasons(reader.readings, [line.kind == "remark" for line in reader.lines])
    lines = (
        replace(line, reason=lent[place], reason_is_apart=True)
        if place in lent and (not line.reason or is_a_books_number(line.reason))
        else line
        for place, line in enumerate(reader.lines)
    )
    return [replace(line, read_as=_read_as(line, reader.stage.scene)) for line in lines]


def scene_of(lines: Iterable[Line | None], scene: Scene) -> Scene:
    """With all that the lines construct."""
    return [scene, *(line.drawn for line in lines if line and line.drawn)][-1]


def _best_reader(read: Callable[[dict[int, int]], "_Reader"]) -> "_Reader":
    """Where a construction can be drawn in several ways, the later lines show which is meant."""
    ways: dict[int, int] = {}
    best, unsure = read(ways), set[int]()
    while (n := next((n for n in best.ways if n not in ways), 0)) and len(ways) < _MOST_AMBIGUOUS:
        count, ways[n] = best.ways[n], 0
        if max(best.false, default=0) >= n:
            readers = [best, *(read({**ways, n: way}) for way in range(1, count))]
            best = min(readers, key=lambda reader: len(reader.false))
            ways[n] = readers.index(best)
            unsure |= {m for each in readers if len(each.false) == len(best.false) for m in best.false - each.false}
    for m in unsure & best.false:
        why = "it holds if the construction is drawn another way"
        best.lines[m - 1] = replace(best.lines[m - 1], kind="unreadable", claims=(), why=why)
    return best


def read_statements(text: str, scene: Scene, problem_text: str = "") -> Line:
    """A line that stands alone, such as a given or a goal. Its letters are its own, never a formula's."""
    tokens = lex(f"{problem_text}\n{text}")
    letters = frozenset(token.value for token in tokens if token.kind == "LETTER") - scene.angle_names.keys()
    names, scope = (
        FigureNames(scene, problem_text, letters),
        scope_of(scene, letters)._replace(quotes_formulas=False, has_choices=True),
    )
    # The figure may be only a rough drawing, which shows nothing about sizes.
    names.checks_presumptions = False
    reading = papers.read_alone(text, scope)
    # In a step such words are a remark. Here they may be a condition, which mustn't be dropped.
    if unknown := [
        each
        for each in reading.statements
        if isinstance(each, Remark) and has(each.tokens, {"WORD"}) and not each.reason
    ]:
        return Line("unreadable", why=f'the words "{spell(unknown[0].tokens)}" are not understood')
    if any(isinstance(each, Drawing) for each in reading.statements):
        missing = shown(packed(new_points(reading.tokens, scope))[:1])
        return Line("unreadable", why=f"the figure has no point {missing or 'to draw'}")
    line = line_of(reading, names, Stage(scene), lambda *_: False, Context()).line
    return Line("unreadable", why="it is a supposition") if line.moves else line


def scope_of(scene: Scene, introduced: frozenset[str]) -> Scope:
    construction = scene.construction
    letters = {*scene.variables, *introduced, *scene.angle_names, *("rd" if construction.circles else "")}
    points = "".join(construction.points)
    primed = tuple(map(shown, filter(is_packed, points)))
    return Scope(
        points, construction.facts["Line"], letters, PREDICATES, has_choices=bool(scene.choices), primed=primed
    )


def _read_as(line: Line, scene: Scene) -> str | None:
    def said(claim: Claim) -> str:
        readings = claim.readings if claim.is_a_choice else claim.readings[:1]
        if claim.readings[1:] and not claim.is_a_choice and not isinstance(readings[0][0], Comparison):
            return claim.text
        return " or ".join(" and ".join(write(each, scene) for each in reading) for reading in readings)

    def part(each: Part) -> str:
        if isinstance(each, Opening):
            start = "the case that" if each.is_a_case else "suppose that"
            return f"{start} {' and '.join(map(said, each.claims))}" if each.claims else "a supposition"
        if isinstance(each, Closing):
            return "in every case" if each.of_cases else "a contradiction" * each.is_said
        return said(each)

    drawn = (
        [f"draw {line.drawn.additions.latest}"]
        if line.drawn
        else [f"join {listed(map(shown, line.joined))}"] * bool(line.joined)
    )
    return "a remark" if line.kind == "remark" else "; ".join(filter(None, (*drawn, *map(part, line.parts)))) or None


def _only_rejects(reading: Reading) -> bool:
    """ "…, which is absurd", on a line of its own."""
    is_a_contradiction = any(isinstance(each, Ending) and not each.of_cases for each in reading.statements[:1])
    return is_a_contradiction and not has(reading.statements[0].tokens, {"NAME", "NUMBER", "LETTER"})


class _Read(NamedTuple):
    line: Line
    reading: Reading | None = None
    stage: Stage | None = None
    ways: int = 1


class _Reader:
    """Reads each step in the light of those around it."""

    def __init__(
        self,
        steps: Sequence[Step],
        scene: Scene,
        problem_text: str,
        skip: Collection[int],
        chosen: Mapping[int, int],
        numbered: Mapping[int, Numbering] = {},
        budget: paper_budget.PaperBudget | None = None,
    ) -> None:
        """`chosen` says which way each step's construction is drawn."""
        self.stage, self._problem_text, self._chosen, self._numbered = Stage(scene), problem_text, chosen, numbered
        self.names: list[FigureNames] = []
        self.ways: dict[int, int] = {}
        """The steps whose constructions can be drawn in several, and how many."""
        self.false: set[int] = set()
        """The steps since the first of those that the figure tells against, or that we couldn't read."""
        self._page = Page(["" if step.claim_cdl or n in skip else step.text for n, step in enumerate(steps, 1)])
        self._page.first = 1 + sum(bool(step.carried) for step in steps)
        self._last = max([self._page.last, *(n for n, step in enumerate(steps, 1) if step.claim_cdl)])
        self.lines: list[Line] = []
        self.readings: list[Reading | None] = []
        self._introduced: frozenset[str] = frozenset()
        self._focus: tuple[str, ...] = ()
        self._within: tuple[str, ...] = ()
        for n, step in enumerate(steps, 1):
            if budget and budget.is_spent:
                raise _OutOfBudget(n)
            with budget.counting() if budget else paper_budget.free():
                paper_budget.charge(min(len(step.text), MAX_LENGTH))
                self._add(step, n, skipped=n in skip)

    @property
    def _scene(self) -> Scene:
        return self.stage.scene

    def _add(self, step: Step, n: int, *, skipped: bool) -> None:
        if skipped:
            read = _Read(Line("unreadable"))
        elif step.claim_cdl:
            read = _Read(self._formal(step.claim_cdl))
        elif self._page.is_no_step(n, last=n >= self._last):
            read = _Read(Line("remark"))
        else:
            text, with_verdict = without_verdict(self._page.texts[n - 1], self._scene.goal)
            read = self._unwrapped(n) or self._as_meant(n, text)
            read = read._replace(line=with_verdict(read.line, read.reading.reason if read.reading else None))
        line, reading = read[:2]
        line = Line("remark") if line.kind == "unreadable" and not line.moves and self._page.is_heading(n) else line
        is_pending = self.lines and not any(isinstance(part, Closing) for part in self.lines[-1].parts)
        if reading and is_pending and _only_rejects(reading) and self._is_false(self.lines[-1].claims):
            why = "the next line rejects it, though it was not supposed"
            self.lines[-1] = replace(self.lines[-1], kind="unreadable", claims=(), why=why)
        self.stage = read.stage or self.stage
        self.ways |= {n: read.ways} if read.ways > 1 else {}
        if self.ways and (line.kind == "unreadable" or self._is_false(line.claims)):
            self.false.add(n)
        cited = self._page.settle(n, reading, is_read=line.kind != "unreadable")
        earlier = sorted({each for each in (*step.depends_on, *cited) if 0 < each < n})
        if step.theorem_name:
            claims = tuple(replace(claim, reason=None) for claim in line.claims)
            line = replace(line, claims=claims, reason=step.theorem_name, reason_is_apart=False)
        rests_on_reason = n in self._numbered and self._numbered[n].rests_on_reason
        self.lines.append(replace(line, depends_on=tuple(earlier), rests_on_reason=rests_on_reason))
        self.names.append(self._names())
        self.readings.append(reading)
        self._introduced = self._introduced.union(_letters_named(line))
        if reading:
            self._focus, self._within = self._shapes(reading)

    def _shapes(self, reading: Reading) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The polygons that have been named, and those that the work is set in."""
        named, within = papers.shapes_in(reading)
        known = [name for name in map(packed, named) if self._scene.polygon(name)]
        earlier = [name for name in self._focus if not any(set(name) == set(each) for each in known)]
        shapes = tuple(name for name in map(packed, within) if self._scene.polygon(name))
        return (*earlier[-8:], *dict.fromkeys(known)), shapes or self._within

    def _names(self) -> FigureNames:
        names = FigureNames(self._scene, self._problem_text, self._introduced)
        names.checks_presumptions = not self.stage.open
        return names

    def _formal(self, cdl: Sequence[str]) -> Line:
        names = self._names()
        try:
            line = Line("claims", tuple(read_cdl(each, names) for each in cdl))
            check_guesses(line, names)
        except NotationError as error:
            return Line("unreadable", why=str(error))
        return line

    def _unwrapped(self, n: int) -> _Read | None:
        """With the line before it, if that was only its start. That line then claims nothing of its own."""
        if (whole := self._page.run_on(n)) and self._read(whole).line.claims:
            self.lines[-1], self.readings[-1] = Line("remark"), None
            return self._as_meant(n, whole)
        return None

    def _read(self, text: str) -> _Read:
        n, names = len(self.lines) + 1, self._names()
        is_supposing = any(opening.manner not in ("choice", "without loss") for opening in self.stage.open)
        reading = self._page.read(text, n, scope_of(self._scene, self._introduced)._replace(is_supposing=is_supposing))
        names.focus, names.within = self._shapes(reading)
        # A line that starts with "=" carries on the angles of the one before.
        if numbering := self._numbered.get(n) or (has(reading.tokens[:1], "=") and self._numbered.get(n - 1)):
            names.numbered = numbering.angles
        is_due = n >= self._last and not any(each.kind == "unreadable" for each in self.lines[-1:])

        def is_false(claims: list[Claim], stage: Stage) -> bool | None:
            return self._is_false(claims, stage) if stage.figure else None

        context = Context(
            is_due and not self._is_answered(), lambda: n <= self._page.last_objection, self._chosen.get(n, 0)
        )
        line, stage, ways = line_of(reading, names, self.stage, is_false, context)
        return _Read(line, reading, stage, ways)

    def _as_meant(self, n: int, text: str) -> _Read:
        """The standard meaning, unless the figure tells against it and not against another."""
        read = self._read(text)
        line, reading = read[:2]
        if line.kind in ("remark", "move") or line.moves or line.drawn:
            return read
        said, tokens = line.claims or line.beside, self._page.tokens_of(text, n)
        if said and not self._is_false(said):
            signed = self._page.with_minus_sign(n)
            if signed and self._is_false(self._read(signed).line.claims):
                return _Read(Line("unreadable", why=f'its dash may be a minus sign, as in "{signed}"'), reading)
            # With no figure, nothing can choose between the meanings.
            return self._unless_it_means(read, iter(() if self.stage.figure else other_meanings(tokens)))
        for meant in chain(equally_usual(tokens), self._page.as_result(tokens), self._as_the_answer(line, text)):
            if (other := self._read(meant)).line.claims and not self._is_false(other.line.claims):
                return other
        if not said:
            return read
        figure, working = self.stage.figure, " ".join(self._page.texts[: n - 1])[-5000:]
        for unit, measures in in_other_units(said, working, self._names()):
            if figure and not contradicts(figure, Line("claims", said), measures):
                return _Read(Line("unreadable", why=f"it may be in {unit}, and the problem is not"), reading)
        others = islice(self._page.other_meanings(n, text), 3 * MAX_MEANINGS)
        if self._is_final_answer(line) and not any("eflex" in each for each in self._page.texts):
            # The problem has settled which way its angle opens.
            return self._unless_it_means(read, (meant for meant in others if "reflex" not in meant))
        return self._unless_it_means(read, others)

    def _as_the_answer(self, line: Line, text: str) -> Iterator[str]:
        """After a heading, a line that starts with "=" may take up the quantity that the problem asks for."""
        sought, is_after_a_heading = self._scene.goal.find, any(each.kind == "remark" for each in self.lines[-1:])
        if line.why == NO_CHAIN and is_after_a_heading and sought is not None and self._scene.figure:
            yield f"{write(sought, self._scene)} {text}"

    def _unless_it_means(self, read: _Read, others: Iterator[str]) -> _Read:
        said = read.line.claims or read.line.beside
        known = {*self._scene.variables, *self._introduced, *_letters(said)}
        for meant in others:
            other = self._read(meant).line
            claims = other.claims or (other.beside if len(other.beside) >= len(read.line.beside) > 0 else ())
            # No figure can tell against a letter that nothing explains, such as the "o" of a bullet.
            if claims not in ((), said) and known >= _letters(claims) and not self._is_false(claims):
                return _Read(Line("unreadable", why=f'it could also mean "{meant.strip()}"'), read.reading)
        return read

    def _is_false(self, claims: Sequence[Claim], stage: Stage | None = None) -> bool:
        figure = (stage or self.stage).figure
        if not figure:
            sums = tuple(claim for claim in claims if isinstance(claim.readings[0][0], Comparison))
            return contradicts(Figure({}), Line("claims", sums), {})
        has_letters = not self._introduced <= self._scene.variables
        return contradicts(
            figure, Line("claims", tuple(claims)), definitions_in(self.lines, figure) if has_letters else {}
        )

    def _is_answered(self) -> bool:
        return any(self._gives_an_answer(line) and not self._is_false(line.claims) for line in self.lines)

    def _is_final_answer(self, line: Line) -> bool:
        return len(self.lines) + 1 >= self._last and self._gives_an_answer(line) and not self._is_answered()

    def _gives_an_answer(self, line: Line) -> bool:
        def plain(expr: Expr | None) -> Expr | None:
            return self._scene.construction.canonical(expr) if isinstance(expr, Measure) else expr

        return any(
            isinstance(said := claim.readings[0][0], Comparison)
            and plain(said.left) == plain(self._scene.goal.find)
            and not (measures_in(said.right) or variables_in(said.right))
            for claim in line.claims
        )


def _letters(claims: Sequence[Claim]) -> set[str]:
    return set(variables_in(*(each for claim in claims for each in claim.readings[0])))


def _letters_named(line: Line) -> Iterator[str]:
    for claim in line.claims or line.beside:
        for statement in claim.readings[0]:
            if isinstance(statement, Comparison) and (claim.naming or any(measures_of([statement]))):
                yield from variables_in(statement)
