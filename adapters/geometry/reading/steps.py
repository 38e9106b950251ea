"""A step, in either form, to a `Line`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from prooftrail.adapters.geometry.reading.continuations import continuation, read_continuation
from prooftrail.adapters.geometry.reading.contradictions import contradicts, definitions_in
from prooftrail.adapters.geometry.reading.formal import read_cdl
from prooftrail.adapters.geometry.reading.guesses import check_guesses, with_x_as_sought
from prooftrail.adapters.geometry.reading.names import Names, measures_of
from prooftrail.adapters.geometry.reading.sentences import read_sentence
from prooftrail.adapters.geometry.scene import Scene
from prooftrail.adapters.geometry.statements import Line
from prooftrail.adapters.notation.errors import NotationError
from prooftrail.adapters.notation.expressions import Comparison, Var, leaves
from prooftrail.adapters.notation.other_meanings import other_meanings
from prooftrail.domain.solution.submission import Step

_NOTHING = Line("unreadable")


class _Place(NamedTuple):
    """Where a line stands in its paper."""

    scene: Scene
    problem_text: str
    n: int = 1
    introduced: frozenset[str] = frozenset()
    earlier: tuple[Line, ...] = ()
    before_text: str = ""


def read_steps(steps: Sequence[Step], scene: Scene, problem_text: str = "", skip: Collection[int] = ()) -> list[Line]:
    """A whole paper, where a line may carry on the one before it. Steps numbered in `skip` are left unread."""
    place = _Place(scene, problem_text)
    for step in steps:
        line = _NOTHING if place.n in skip else _read_step(step, place)
        carries_on = line.kind == "remark" and step.text.lstrip().startswith("=")
        text = f"{place.before_text} {step.text}" if carries_on else step.text
        introduced = place.introduced.union(_letters_named(line))
        place = _Place(scene, problem_text, place.n + 1, introduced, (*place.earlier, line), text)
    return list(place.earlier)


def read_step(step: Step, scene: Scene, n: int, problem_text: str = "") -> Line:
    """Step number `n`, counted from 1, by itself. Where it has both CDL and text, the CDL is what it claims.

    The problem's text tells which unit its lengths are in.
    """
    return _read_step(step, _Place(scene, problem_text, n))


def read_statements(text: str, scene: Scene, problem_text: str = "") -> Line:
    """A line that stands alone, such as a given or a goal. Its letters are its own, never a formula's."""
    return _read(text, _Place(scene, problem_text, introduced=frozenset(ascii_lowercase + "θ")))


def _read_step(step: Step, place: _Place) -> Line:
    line = _read(step.text, place, step.claim_cdl)
    if line.claims and not step.claim_cdl and (meant := _rather_meant(step.text, line, place)):
        line = Line("unreadable", why=f'it could also mean "{meant}"')
    earlier = sorted({cited for cited in (*step.depends_on, *line.depends_on) if 0 < cited < place.n})
    return replace(line, reason=step.theorem_name or line.reason, depends_on=tuple(earlier))


def _read(text: str, place: _Place, cdl: Sequence[str] = ()) -> Line:
    names = Names(place.scene, place.problem_text, place.introduced)
    try:
        if cdl:
            line = Line("claims", tuple(read_cdl(each, names) for each in cdl))
        elif from_sign := continuation(text):
            before = place.earlier[-1] if place.earlier else _NOTHING
            line = read_continuation(from_sign, before, place.before_text, names, place.n)
        else:
            line = with_x_as_sought(read_sentence(text, names, place.n), names)
        check_guesses(line, names)
    except NotationError as error:
        return Line("unreadable", why=str(error))
    return line


def _rather_meant(text: str, line: Line, place: _Place) -> str | None:
    """Another meaning of a line that may be false as we read it, where the figure has nothing against that one."""
    if not (meanings := other_meanings(text)):
        return None
    others = ((meant, other) for meant in meanings if (other := _read(meant, place)).claims not in ((), line.claims))
    if not (figure := place.scene.figure):
        return next((meant for meant, _ in others), None)
    # Also without the definitions, so that a step which is read within its paper can be read by itself.
    against = [each for each in ({}, definitions_in(place.earlier, figure)) if contradicts(figure, line, each)]
    for meant, other in others if against else ():
        if not all(contradicts(figure, other, each) for each in against):
            return meant
    return None


def _letters_named(line: Line) -> Iterator[str]:
    for claim in line.claims:
        for statement in claim.readings[0]:
            if isinstance(statement, Comparison) and (claim.naming or any(measures_of([statement]))):
                yield from (leaf.name for side in statement[::2] for leaf in leaves(side) if isinstance(leaf, Var))
