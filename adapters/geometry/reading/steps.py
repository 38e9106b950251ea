"""A step, in either form, to a `Line`."""

from dataclasses import replace

from prooftrail.adapters.geometry.reading.formal import read_cdl
from prooftrail.adapters.geometry.reading.names import Names
from prooftrail.adapters.geometry.reading.sentences import read_sentence
from prooftrail.adapters.geometry.scene import Scene
from prooftrail.adapters.geometry.statements import Line
from prooftrail.adapters.notation.building import NotationError
from prooftrail.domain.solution.submission import Step


def read_step(step: Step, scene: Scene, n: int, problem_text: str = "") -> Line:
    """Step number `n`, counted from 1. Where it has both CDL and text, the CDL is what it claims.

    The problem's text tells which unit its lengths are in.
    """
    names = Names(scene, problem_text)
    try:
        if step.claim_cdl:
            line = Line("claims", tuple(read_cdl(text, names) for text in step.claim_cdl))
        else:
            line = read_sentence(step.text, names, n)
    except NotationError as error:
        line = Line("unreadable", why=str(error))
    earlier = sorted({cited for cited in (*step.depends_on, *line.depends_on) if 0 < cited < n})
    return replace(line, reason=step.theorem_name or line.reason, depends_on=tuple(earlier))


def read_statements(text: str, scene: Scene) -> Line:
    """A line that stands alone, such as a given or a goal."""
    return read_step(Step(text=text), scene, 1)
