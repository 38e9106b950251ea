"""From a text to its sentences, and to the statements that they make."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from prooftrail.adapters.language.claims import framing
from prooftrail.adapters.language.claims.calculations import Equation, Rounding
from prooftrail.adapters.language.claims.clauses import Clause, Source
from prooftrail.adapters.language.claims.context import Context, contexts, disowns
from prooftrail.adapters.language.claims.layout import clause_spans, lines
from prooftrail.adapters.language.claims.meanings import meanings
from prooftrail.adapters.language.claims.passages import CUES, is_number
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.statements import Assert, Assume, Case, Discharge, Let, Remark, Statement, Unread
from prooftrail.adapters.language.tokens import SIGNS, Tokens, at, spell
from prooftrail.adapters.language.units import UNITS
from prooftrail.adapters.language.writing import write

MAX_SENTENCE = 2000


class Worded(NamedTuple):
    """A claim that is no calculation, such as "97 is prime". A checker with rules of its own reads it."""

    text: str


class Sentence:
    def __init__(self, whole: Clause, context: Context, others: Sequence[Tokens] = ()) -> None:
        self.whole, self.context, self._others = whole, context, others
        self.frame = framing.frame_of(whole)

    @property
    def is_ordinary(self) -> bool:
        """Whether nothing has brought in another base, a modulus or a clock."""
        return framing.OTHER_SYSTEM not in (self.frame, self.context.frame) and not self.context.cyclic

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return clause_spans(self.whole)

    @cached_property
    def clauses(self) -> list[Clause]:
        """One may have no tokens, if it is only a word such as "so"."""
        return [self.run(place, place) for place in range(len(self._spans))]

    def run(self, first: int, last: int) -> Clause:
        """The clauses from one to another, as one."""
        tokens, start, end = self.whole.tokens, self._spans[first][0], self._spans[last][1]
        if end - start == len(tokens):
            return self.whole
        return Clause(tokens[start:end], self.whole.source, tokens[end:], is_first=not start)

    def meanings(self) -> Iterator["Sentence"]:
        """What else it may mean, where it is typed loosely."""
        for tokens in (self.whole.tokens, *self._others):
            for text in [spell(tokens)] * (tokens is not self.whole.tokens) + list(meanings(tokens, self.context)):
                yield Sentence(Clause(lex(text), self.whole.source._replace(text=text)), self.context)


def sentences(text: str) -> list[Sentence | Unread]:
    """A sentence that is too long is `Unread`."""
    tokens = lex(text)
    source, parts = Source(text, _unknowns(tokens)), lines(tokens)
    fits = [line.tokens[-1].end - line.tokens[0].start <= MAX_SENTENCE for line in parts]
    wholes = [Clause(line.tokens[:MAX_SENTENCE], source) for line in parts]
    return [
        Sentence(whole, context, line.others) if fit else Unread(line.tokens, "The sentence is too long to check.")
        for line, whole, context, fit in zip(parts, wholes, contexts(wholes), fits, strict=True)
    ]


def _unknowns(tokens: Tokens) -> set[str]:
    """The letters that are given a value or named as numbers, where no number before them makes them a unit."""
    found = set()
    for place, token in enumerate(tokens):
        if token.kind in ("LETTER", "LETTERS") and (before := at(tokens, place - 1)).kind not in ("NUMBER", "/"):
            # "The slope m", and not "in m"
            is_named = token.kind == "LETTER" and token.value in UNITS and before.kind in ("WORD", "", "\n", *"=+-")
            is_named = is_named and not is_number(before) and "BEFORE_A_UNIT" not in CUES.of_word(before)
            if is_named or at(tokens, place + 1).kind in SIGNS or at(tokens, place + 1).value in ("be", "is"):
                found.add(token.value)
    return found


def read(text: str) -> Sequence[Statement]:
    """The statements of a text, in order."""
    return [each for part in sentences(text) for each in ([part] if isinstance(part, Unread) else _statements(part))]


def _statements(sentence: Sentence) -> Iterator[Statement]:
    whole, frame = sentence.whole, sentence.frame
    tokens = whole.tokens
    if whole.denied:
        yield Assert(tokens, Worded(spell(tokens)))
    elif frame is framing.SUPPOSED and whole.has("SUPPOSING"):
        yield (Case if whole.has("CASE") else Assume)(tokens)
    elif disowns(whole):
        yield Discharge(tokens)
    elif frame is framing.DEFINED:
        yield Let(tokens, Worded(spell(tokens)))
    elif frame is framing.ASKED or frame is framing.REPORTED:
        yield Remark(tokens)
    else:
        for clause in [whole] if frame or whole.calculations.is_whole else sentence.clauses:
            found = [] if frame else clause.calculations.statements
            if any(type(statement) is not Unread for statement in found):
                yield from found
            elif tokens := clause.tokens:
                yield Assert(tokens, Worded(spell(tokens))) if clause.is_mathematical else Remark(tokens)


def describe(statement: Statement) -> str:
    """A statement's reading, in a line of plain text."""
    text = spell(statement.tokens)
    match statement:
        case Assert(claim=Equation(readings=readings)):
            return "calculation: " + ", or ".join(" and ".join(map(write, link)) for link in readings)
        case Assert(claim=Rounding(value, result, digits, are_significant)):
            precision = "significant figures" if are_significant else "decimal places"
            return f"calculation: {write(value)} to {digits} {precision} is {write(result)}"
        case Unread(why=why):
            return f"unread: {text} ({why})"
    names = {Assert: "claim", Let: "definition", Assume: "supposition", Case: "case", Discharge: "withdrawal"}
    return f"{names.get(type(statement), 'remark')}: {text}"
