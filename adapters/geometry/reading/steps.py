"""A paper's steps, in either form, to a `Line` for each."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from string import ascii_lowercase

from prooftrail.adapters.geometry.figure import Figure
from prooftrail.adapters.geometry.reading import layout
from prooftrail.adapters.geometry.reading.continuations import continuation, read_continuation
from prooftrail.adapters.geometry.reading.contradictions import contradicts, definitions_in
from prooftrail.adapters.geometry.reading.formal import read_cdl
from prooftrail.adapters.geometry.reading.guesses import check_guesses, with_letter_as_sought
from prooftrail.adapters.geometry.reading.lone_reasons import with_lone_reasons
from prooftrail.adapters.geometry.reading.margins import without_margins
from prooftrail.adapters.geometry.reading.names import Names, measures_of
from prooftrail.adapters.geometry.reading.respellings import also_possible, equally_usual
from prooftrail.adapters.geometry.reading.sentences import read_sentence
from prooftrail.adapters.geometry.reading.units import in_other_units
from prooftrail.adapters.geometry.scene import Scene
from prooftrail.adapters.geometry.statements import Line, measures_in, variables_in
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Comparison, Expr, Measure, Var
from prooftrail.adapters.notation.other_meanings import MAX_MEANINGS, other_meanings
from prooftrail.adapters.notation.parsing import MAX_LENGTH
from prooftrail.domain.solution.submission import Step

_NOTHING = Line("unreadable")


def read_steps(steps: Sequence[Step], scene: Scene, problem_text: str = "", skip: Collection[int] = ()) -> list[Line]:
    """Where a step has both CDL and text, the CDL is what it claims. Steps numbered in `skip` are left unread.

    The problem's text tells which unit its lengths are in.
    """
    reader = _Reader(steps, scene, problem_text, skip)
    for n, step in enumerate(steps, 1):
        reader.add(step, n, skipped=n in skip)
    return with_lone_reasons(reader.lines, reader.texts)


def read_statements(text: str, scene: Scene, problem_text: str = "") -> Line:
    """A line that stands alone, such as a given or a goal. Its letters are its own, never a formula's."""
    names = Names(scene, problem_text, frozenset(ascii_lowercase + "θ"))
    try:
        line = read_sentence(text, names, 1)
        check_guesses(line, names)
    except NotationError as error:
        return Line("unreadable", why=str(error))
    return line


class _Reader:
    """Reads each step in the light of those around it."""

    def __init__(self, steps: Sequence[Step], scene: Scene, problem_text: str, skip: Collection[int]) -> None:
        self._scene, self._problem_text = scene, problem_text
        self._written = ["" if step.claim_cdl or n in skip else step.text for n, step in enumerate(steps, 1)]
        self.texts = [
            without_margins(text, n) if len(text) <= MAX_LENGTH else text
            for n, text in enumerate(layout.without_numbers(self._written), 1)
        ]
        self._last = max(
            (n for n, step in enumerate(steps, 1) if step.claim_cdl or re.search(r"[\d=]", step.text)), default=0
        )
        self.lines: list[Line] = []
        self._before = ""
        """The statement before this one, with the lines that it wraps over."""
        self._introduced: frozenset[str] = frozenset()
        self._reused: set[str] = set()
        """The letters that a second "Let" gave another meaning."""

    def add(self, step: Step, n: int, *, skipped: bool) -> None:
        text = self.texts[n - 1]
        if skipped:
            line = _NOTHING
        elif step.claim_cdl or len(text) > MAX_LENGTH:
            line = self._read(text, step.claim_cdl)
        elif layout.is_no_step(text, last=n >= self._last):
            line, text = Line("remark"), ""
        else:
            text = self._unwrapped(text)
            line = self._with_one_meaning_a_letter(self._as_meant(text, step.text))
            line = Line("remark") if line.kind == "unreadable" and layout.is_heading(step.text) else line
        earlier = sorted({cited for cited in (*step.depends_on, *line.depends_on) if 0 < cited < n})
        if step.theorem_name:
            line = replace(line, claims=tuple(replace(c, reason=None) for c in line.claims), reason=step.theorem_name)
        self.lines.append(replace(line, depends_on=tuple(earlier)))
        self._before = f"{self._before} {text}" if line.kind == "remark" and text.startswith("=") else text
        self._introduced = self._introduced.union(_letters_named(line))

    def _unwrapped(self, text: str) -> str:
        """With the line before it, if that was only its start. That line then claims nothing of its own."""
        if self._before and self.lines[-1].kind in ("claims", "unreadable") and layout.runs_on(self._before, text):
            whole = f"{self._before} {text}"
            if self._read(whole).claims:
                self.lines[-1] = Line("remark")
                return whole
        return text

    def _read(self, text: str, cdl: Sequence[str] = ()) -> Line:
        n = len(self.lines) + 1
        names = Names(self._scene, self._problem_text, self._introduced)
        follows_a_gap = any(before.kind == "unreadable" for before in self.lines[-1:])
        names.answer_is_due = lambda: n >= self._last and not follows_a_gap and not self._is_answered()
        names.is_false = lambda claims: self._is_false(Line("claims", tuple(claims))) if self._scene.figure else None
        try:
            if cdl:
                line = Line("claims", tuple(read_cdl(each, names) for each in cdl))
            elif from_sign := continuation(text):
                line = read_continuation(from_sign, self.lines[-1] if self.lines else _NOTHING, self._before, names, n)
            else:
                line = with_letter_as_sought(read_sentence(text, names, n), names)
            check_guesses(line, names)
        except NotationError as error:
            return Line("unreadable", why=str(error))
        return Line("unreadable", why=names.blemish) if names.blemish and not self._is_false(line) else line

    def _as_meant(self, text: str, written: str) -> Line:
        """The standard meaning, unless the figure tells against it and not against another."""
        line = self._read(text)
        if line.kind in ("remark", "supposition"):
            return line
        if line.claims and not self._is_false(line):
            signed = layout.with_minus_sign(text, self.texts)
            if signed and self._is_false(self._read(signed)):
                return Line("unreadable", why=f'its dash may be a minus sign, as in "{signed}"')
            # With no figure, nothing can choose between the meanings.
            doubts = () if self._scene.figure else other_meanings(text)
            return self._unless_it_means(line, iter(doubts))
        for meant in islice(chain(equally_usual(text), self._as_result(text)), MAX_MEANINGS):
            if (other := self._read(meant)).claims and not self._is_false(other):
                return other
        if not line.claims:
            return line
        names, figure = Names(self._scene, self._problem_text), self._scene.figure
        for unit, measures in in_other_units(line.claims, " ".join(self.texts[: len(self.lines)]), names):
            if figure and not contradicts(figure, line, measures):
                return Line("unreadable", why=f"it may be in {unit}, and the problem is not")
        meanings = self._other_meanings(text, written)
        if self._is_final_answer(line) and not any("eflex" in each for each in self.texts):
            # The problem has settled which way its angle opens.
            meanings = (meant for meant in meanings if "reflex" not in meant)
        return self._unless_it_means(line, meanings)

    def _unless_it_means(self, line: Line, meanings: Iterator[str]) -> Line:
        known = {*self._scene.variables, *self._introduced, *_letters(line)}
        for meant in meanings:
            # No figure can tell against a letter that nothing explains, such as the "o" of a bullet.
            other = self._read(meant)
            if other.claims not in ((), line.claims) and known >= _letters(other) and not self._is_false(other):
                return Line("unreadable", why=f'it could also mean "{meant.strip()}"')
        return line

    def _other_meanings(self, text: str, written: str) -> Iterator[str]:
        n = len(self.lines) + 1
        yield from other_meanings(text)
        yield from (written, *layout.without_own_number(text, n))
        yield from layout.with_neighbours(self._before, written.strip(), "".join(self._written[n : n + 1]))
        yield from islice(also_possible(text, self.texts[: n - 1]), MAX_MEANINGS)

    def _as_result(self, text: str) -> Iterator[str]:
        """A bare value may be the result of a calculation that the line before left undone."""
        if re.fullmatch(r"[\d.]+ ?(?:°|[cmk]?m²?)?", text) and re.search(r"=[^=]*[-−–+×*·÷/√][^=]*$", self._before):
            yield f"= {text}"

    def _is_false(self, line: Line) -> bool:
        figure = self._scene.figure
        if not figure:
            sums = tuple(claim for claim in line.claims if isinstance(claim.readings[0][0], Comparison))
            return contradicts(Figure({}), replace(line, claims=sums), {})
        has_letters = not self._introduced <= self._scene.variables
        return contradicts(figure, line, definitions_in(self.lines, figure) if has_letters else {})

    def _is_answered(self) -> bool:
        return any(self._gives_an_answer(line) and not self._is_false(line) for line in self.lines)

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

    def _with_one_meaning_a_letter(self, line: Line) -> Line:
        for claim in (claim for claim in line.claims if claim.naming):
            said = claim.readings[0][0]
            if isinstance(said, Comparison) and measures_in(said) and self._is_false(replace(line, claims=(claim,))):
                letters = {side.name for side in said[::2] if isinstance(side, Var)}
                self._reused |= letters & self._introduced - self._scene.variables
        if reused := sorted(self._reused & _letters(line)):
            return Line("unreadable", why=f"{reused[0]} has been given two meanings")
        return line


def _letters(line: Line) -> set[str]:
    return set(variables_in(*(each for claim in line.claims for each in claim.readings[0])))


def _letters_named(line: Line) -> Iterator[str]:
    for claim in line.claims:
        for statement in claim.readings[0]:
            if isinstance(statement, Comparison) and (claim.naming or any(measures_of([statement]))):
                yield from variables_in(statement)
