"""What only a line's place in its paper shows: its number, what it carries on, what it cites, and a reason nearby."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise, takewhile
from typing import cast

from prooftrail.adapters.language.errors import OverLimit
from prooftrail.adapters.language.geometry import margins, other_meanings
from prooftrail.adapters.language.geometry.claiming import is_literal
from prooftrail.adapters.language.geometry.draft import OR_IN_DOUBT
from prooftrail.adapters.language.geometry.sentences import Aside, Reading, read_line
from prooftrail.adapters.language.geometry.words import RELATIONS, Scope, has_capitals, tagged
from prooftrail.adapters.language.grammar import MAX_LENGTH, check_length
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.statements import Unread
from prooftrail.adapters.language.tokens import OPERATORS, SIGNS, Token, Tokens, at, has, spell, split
from prooftrail.adapters.maths import paper_budget

_SHAPES = ("△", "polygon", "SHAPE")


def read_alone(text: str, scope: Scope, n: int = 1, earlier: Tokens = ()) -> Reading:
    if len(text) > MAX_LENGTH:
        return _read(text, scope, n, earlier)
    named = scope._replace(segments=frozenset(scope.segments), letters=frozenset(scope.letters))
    reading, carries_on = _kept(text, cast(Hashable, named), n, earlier)()
    # A page tells by identity that the line has no formula of its own.
    return replace(reading, formula=earlier) if carries_on and reading.formula is not earlier else reading


@lru_cache(maxsize=2048)
def _kept(text: str, scope: Scope, n: int, earlier: Tokens) -> Callable[[], tuple[Reading, bool]]:
    """A paper is read whole whenever a line is added, since that may change how the others are read."""
    return paper_budget.costed(lambda: (reading := _read(text, scope, n, earlier), reading.formula is earlier))


def _read(text: str, scope: Scope, n: int, earlier: Tokens) -> Reading:
    try:
        check_length(text)
    except OverLimit as error:
        return Reading((Unread((), str(error)),), ())
    reading = read_line(margins.without_margins(lex(text), n), scope, earlier)
    # Copying a rendered formula leaves this mark where it has flattened a fraction or a root.
    is_flattened = any(a[-1:].isalnum() and b[:1] in "-+=)" for a, b in pairwise(text.split("\u200b")))
    doubt = "a fraction or a root may have been lost when it was copied" if is_flattened else reading.doubt
    return replace(reading, source=text, doubt=doubt)


def _may_object(token: Token) -> bool:
    is_a_turn = token.text.lower() in ("but", "however", "yet", "whereas", "instead") or token.value == "contrary"
    return is_a_turn or token.kind in ("contradiction", "case", "cases", "hedge", "not", "≠", "∦")


class Page:
    """A paper's lines. Each is read, perhaps in several ways, and then settled before the next."""

    def __init__(self, written: Sequence[str]) -> None:
        self._written = written
        self.texts = [text if text.strip() else "" for text in margins.without_numbers(written)]
        self._lexed = [lex(text) if len(text) <= MAX_LENGTH else () for text in self.texts]
        self._tokens = [margins.without_margins(tokens, n) for n, tokens in enumerate(self._lexed, 1)]
        self.last = max((n for n, tokens in enumerate(self._lexed, 1) if has(tokens, {"NUMBER", "="})), default=0)
        """The last line with a number or an equation."""
        self.first = 1
        """The line that the writer counts as their first."""
        self._has_capitals = any(map(has_capitals, self._lexed))
        self._labels: dict[int, int] = {}
        self._numbers: dict[int, int] = {}
        self._formula: Tokens = ()
        self._before = ""
        """The line before, with the lines that it wraps over."""

    @cached_property
    def last_objection(self) -> int:
        """The last line with a word that may take back a supposition."""
        objects = (n for n, tokens in enumerate(self._tokens, 1) if any(map(_may_object, tagged(tokens, Scope()))))
        return max(objects, default=0)

    def read(self, text: str, n: int, scope: Scope) -> Reading:
        reading = read_alone(text, scope._replace(has_capitals=self._has_capitals), n, self._formula)
        first, *sides = split(reading.tokens, SIGNS)
        if at(first, 0).kind == "or" and sides and is_literal(sides[-1]):
            earlier = split(self._formula, SIGNS)
            if not self._formula or (
                is_literal(earlier[-1]) and spell(earlier[0]) == spell([t for t in first[1:] if t.kind != ","])
            ):
                return replace(reading, doubt=OR_IN_DOUBT)
        return reading

    def settle(self, n: int, reading: Reading | None, *, is_read: bool) -> list[int]:
        """Keeps the reading of step `n`, and gives the steps that it cites."""
        self._before = reading.source if reading else ""
        if reading or not is_read:
            # After a heading such as "Now for the ratio:", a line may carry on any earlier formula.
            turns_away = reading and reading.formula is self._formula and at(reading.tokens, 0).kind != "("
            self._formula = reading.formula if reading and is_read and not turns_away else ()
        cited = [
            n - 1 if number < 0 else self._step(number, is_a_step=is_a_step)
            for number, is_a_step in (reading.references if reading else ())
        ]
        for token in self._tokens[n - 1]:
            if token.kind == "LABEL" and (number := margins.number_of(token)):
                self._labels.setdefault(number, n)
        if number := margins.own_number(lex(self._written[n - 1][:20])):
            self._numbers[number] = n
        return cited

    def _step(self, number: int, *, is_a_step: bool) -> int:
        """The paper's own labels and numbers count before a line's place. 0 is none."""
        table = self._numbers if is_a_step or not self._labels else self._labels
        return table.get(number, 0) if table else number + self.first - 1

    def tokens_of(self, text: str, n: int) -> Tokens:
        return margins.without_margins(lex(text), n) if len(text) <= MAX_LENGTH else ()

    def is_no_step(self, n: int, *, last: bool) -> bool:
        return bool(self._lexed[n - 1]) and margins.is_no_step(self._lexed[n - 1], last=last)

    def is_heading(self, n: int) -> bool:
        """Whether Markdown sets it off as a title, and it states nothing."""
        text, tokens = self.texts[n - 1].strip().lstrip("0123456789. "), self._tokens[n - 1]
        is_set_off = text.startswith("#") or (text.startswith("**") and text.rstrip(":").endswith("**"))
        return (
            is_set_off
            and not has(tokens, RELATIONS | {"NUMBER", "COMMAND"})
            and not {"is", "are"} & {t.value for t in tokens}
        )

    def run_on(self, n: int) -> str | None:
        """The line with the one before it, where that may have been only its start."""
        before, tokens = self.tokens_of(self._before, n - 1), self._tokens[n - 1]
        return f"{spell(before)} {spell(tokens)}" if before and tokens and margins.runs_on(before, tokens) else None

    def with_minus_sign(self, n: int) -> str | None:
        tokens = self._lexed[n - 1]
        return f"-{spell(margins.after_dash(tokens) or ())}" if margins.may_be_minus(tokens, self._lexed) else None

    def as_result(self, tokens: Tokens) -> Iterator[str]:
        """A bare value may be the result of a calculation that the line before left undone."""
        if at(tokens, 0).kind == "NUMBER" and len(tokens) < 4 and has(split(self._formula, SIGNS)[-1][1:], OPERATORS):
            yield from [f"= {spell(tokens)}"] * (not has(tokens, OPERATORS | SIGNS))

    def other_meanings(self, n: int, text: str) -> Iterator[str]:
        """What the line may mean if it is loosely written, or if what we took for its margin is a part of it."""
        tokens, written = self.tokens_of(text, n), self._written[n - 1].strip()
        yield from other_meanings.also_possible(tokens, self._tokens[: n - 1])
        if tokens != (lexed := lex(text)):
            yield from other_meanings.also_possible(lexed, ())
        yield from (written, *margins.without_own_number(text, n))
        # A line break may have cut a statement, and a spreadsheet's formula starts with "=".
        after = self._lexed[n] if n < len(self._lexed) else ()
        if self._before and at(lexed, 0).kind in OPERATORS - {"√"}:
            yield f"{self._before} {written}"
        if at(after, 0).kind in OPERATORS - {"√"}:
            yield f"{written} {spell(after)}"
        subject, sign, top = written.rpartition("=")
        if sign and len(after) == 1:
            yield f"{subject}= ({top.strip()})/{spell(after)}"
        if written.startswith("="):
            yield written[1:]


def lent_reasons(readings: Sequence[Reading | None], are_remarks: Sequence[bool]) -> dict[int, str]:
    """A reason on a line of its own speaks for the step before it, the one after, or both."""
    lent: dict[int, list[str]] = {}
    said = [place for place, is_remark in enumerate(are_remarks) if not is_remark]
    for place, reading in enumerate(readings):
        if (
            not are_remarks[place]
            or not reading
            or not reading.reason
            or reading.reason.lower() in ("algebra", "given")
        ):
            continue
        first, last = reading.tokens[0], reading.tokens[-1]
        looks_back = first.kind in ("(", "[") or first.text.lower().startswith(("reason", "because"))
        is_a_theorem = any(isinstance(each, Aside) and each.is_a_theorem for each in reading.statements)
        looks_ahead = not looks_back and (last.kind in (",", ":", "so") or (is_a_theorem and last.kind == "."))
        before, after = [n for n in said if n < place][-1:], [n for n in said if n > place][:1]
        for other in before * (not looks_ahead) + after * (not looks_back):
            lent.setdefault(other, []).append(reading.reason)
    return {place: "; ".join(reasons) for place, reasons in lent.items()}


def shapes_in(reading: Reading) -> tuple[list[str], list[str]]:
    """The polygons that a line names, and those of them that it sets the work in, as "In △ABD and △ACD" does."""
    named: list[str] = []
    within: list[str] = []
    is_listing = is_setting = is_aside = False
    # The parts that a shape is made of don't turn the work away from it.
    for token in takewhile(lambda token: token.kind != "made of", reading.tokens):
        is_aside = token.kind == "(" or (is_aside and token.kind != ")")
        if token.kind == "NAME" and len(token.value) > 2 and (is_listing or len(token.value) > 3):
            # "(angles in △ABD)" doesn't turn the work to that triangle.
            named += [token.value] * (not (is_aside and is_setting))
            within += [token.value] * is_setting
        is_joint = token.kind in ("NAME", "and", ",", "≅", "∼", "(", "filler", "right", "isosceles")
        is_listing = token.kind in _SHAPES or (is_listing and is_joint)
        is_setting = token.kind in ("in", "look") or (is_setting and (is_joint or is_listing))
    return named, within
