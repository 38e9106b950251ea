"""Goes through a text's lines, with what has been given so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from prooftrail.adapters.claims.checker import Decision
from prooftrail.adapters.claims.working.givens import Givens, is_carried
from prooftrail.adapters.claims.working.lines import Around, slip
from prooftrail.adapters.claims.working.values import Counterexample, differs
from prooftrail.adapters.language.claims import framing
from prooftrail.adapters.language.claims.reading import Sentence
from prooftrail.adapters.language.claims.working import Line, letters_are_numbers, lines_of
from prooftrail.adapters.language.statements import Unread
from prooftrail.adapters.maths import budget
from prooftrail.adapters.maths.errors import NoValue
from prooftrail.adapters.maths.expressions import Comparison

NAME = "working"
_REMEMBERED = 30
_LOOK_AHEAD = 2
_WORK_OF_A_TOKEN = 20


class Worked(NamedTuple):
    line: Line
    decision: Decision
    shown: Counterexample | None = None
    givens: tuple[Line, ...] = ()
    """The lines of the text that it rests on."""


def worked(text: Sequence[Sentence | Unread], problem: Sequence[Sentence | Unread] = ()) -> Iterator[Worked]:
    posed, lines, givens = lines_of(problem), lines_of(text), Givens()
    in_numbers = letters_are_numbers([*problem, *text])
    is_ordinary = all(part.is_ordinary for part in problem if isinstance(part, Sentence))
    for line in posed if in_numbers and is_ordinary else ():
        if line.is_posed:
            givens.add(line)
    for place, line in enumerate(lines):
        budget.charge(_WORK_OF_A_TOKEN * len(line.tokens))
        if budget.is_spent():
            return
        around = Around([*posed, *lines[max(0, place - _REMEMBERED) : place]], lines[place + 1 :][:_LOOK_AHEAD])
        givens.forget(line.lead.may_rebind)
        with suppress(NoValue):
            if line.is_given and in_numbers:
                givens.add(line)
                continue
            if _is_put_right(line):
                yield Worked(line, Decision(None, framing.ASKED.reason))
                continue
            shown = slip(line, around, in_numbers=in_numbers) if line.is_asserted else None
            outcome = shown or givens.decide(line)
            rests_on = tuple(each for each in givens.about(line.letters).values() if each not in posed)
            if isinstance(outcome, Counterexample):
                # What comes after a slip follows from the slip. And a letter that fails elsewhere is being used again.
                givens.forget(line.letters)
                if shown or (line.is_inferred and not is_carried(line, outcome.claim)):
                    decision = Decision(False, outcome.evidence(), "counterexample" if outcome.point else "computed")
                    yield Worked(line, decision, outcome)
            elif outcome and line.is_inferred:
                yield Worked(line, Decision(True, outcome), givens=rests_on)
            elif not outcome and not line.is_inferred:
                givens.forget(line.letters)


def _is_put_right(line: Line) -> bool:
    """Values are tried in an equation, and the next line has what its left side really comes to."""
    if not line.tries_values or not line.after or not (line.sides[0].is_number and line.after.sides[-1].is_number):
        return False
    tried, wanted, found = (side.readings[:1] for side in (*line.sides, line.after.sides[-1]))
    misses = [differs(Comparison(tried[0], "=", value), {}) for value in (*wanted, *found)]
    return misses == [True, False]
