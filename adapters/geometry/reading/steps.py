"""A step, in either form, to a `Line`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from prooftrail.adapters.geometry.reading.continuations import continuation, read_continuation
from prooftrail.adapters.geometry.reading.formal import read_cdl
from prooftrail.adapters.geometry.reading.guesses import check_guesses, with_x_as_sought
from prooftrail.adapters.geometry.reading.names import Names, measures_of
from prooftrail.adapters.geometry.reading.sentences import read_sentence
from prooftrail.adapters.geometry.scene import Scene
from prooftrail.adapters.geometry.statements import Line
from prooftrail.adapters.notation.building import NotationError
from prooftrail.adapters.notation.expressions import Comparison, Var, leaves
from prooftrail.domain.solution.submission import Step

_NOTHING = Line("unreadable")


def read_steps(steps: Sequence[Step], scene: Scene, problem_text: str = "", skip: Collection[int] = ()) -> list[Line]:
    """A whole paper, where a line may carry on the one before it. Steps numbered in `skip` are left unread."""
    lines: list[Line] = []
    introduced: set[str] = set()
    before, before_text = _NOTHING, ""
    for n, step in enumerate(steps, 1):
        names = Names(scene, problem_text, frozenset(introduced))
        before = _NOTHING if n in skip else _read(step, names, n, before, before_text)
        carries_on = before.kind == "remark" and step.text.lstrip().startswith("=")
        before_text = f"{before_text} {step.text}" if carries_on else step.text
        introduced.update(_letters_named(before))
        lines.append(before)
    return lines


def read_step(step: Step, scene: Scene, n: int, problem_text: str = "") -> Line:
    """Step number `n`, counted from 1, by itself. Where it has both CDL and text, the CDL is what it claims.

    The problem's text tells which unit its lengths are in.
    """
    return _read(step, Names(scene, problem_text), n, _NOTHING, "")


def read_statements(text: str, scene: Scene, problem_text: str = "") -> Line:
    """A line that stands alone, such as a given or a goal. Its letters are its own, never a formula's."""
    return _read(Step(text=text), Names(scene, problem_text, frozenset(ascii_lowercase + "θ")), 1, _NOTHING, "")


def _read(step: Step, names: Names, n: int, before: Line, before_text: str) -> Line:
    try:
        if step.claim_cdl:
            line = Line("claims", tuple(read_cdl(text, names) for text in step.claim_cdl))
        elif text := continuation(step.text):
            line = read_continuation(text, before, before_text, names, n)
        else:
            line = with_x_as_sought(read_sentence(step.text, names, n), names)
        check_guesses(line, names)
    except NotationError as error:
        line = Line("unreadable", why=str(error))
    earlier = sorted({cited for cited in (*step.depends_on, *line.depends_on) if 0 < cited < n})
    return replace(line, reason=step.theorem_name or line.reason, depends_on=tuple(earlier))


def _letters_named(line: Line) -> Iterator[str]:
    for claim in line.claims:
        for statement in claim.readings[0]:
            if isinstance(statement, Comparison) and (claim.naming or any(measures_of([statement]))):
                yield from (leaf.name for side in statement[::2] for leaf in leaves(side) if isinstance(leaf, Var))
