"""What a step draws, for showing beside the problem's own figure."""

from collections.abc import Sequence
from itertools import pairwise

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.domain.solution.findings import Addition


def addition(scene: Scene, joined: Sequence[str], problem: Scene) -> Addition | None:
    """`scene` has all that is constructed so far, and `joined` are the segments that were drawn between its points."""
    if not scene.figure:
        return None
    own, drawn = problem.construction, scene.construction
    pieces = [a + b for run in drawn.lines for a, b in pairwise(run)]
    pieces += [
        ends for ends in dict.fromkeys(min(each, each[::-1]) for each in joined) if ends not in drawn.facts["Line"]
    ]

    def is_own(piece: str) -> bool:
        run = drawn.line_through(*piece)
        before, after = run[: run.index(piece[0]) + 1], run[run.index(piece[1]) :]
        return any(a + b in own.facts["Line"] for a in before for b in after)

    return Addition(
        figure=scene.figure.record().model_copy(update={"segments": tuple(pieces)}),
        points=tuple(scene.additions.points),
        segments=tuple(piece for piece in pieces if not is_own(piece)),
        circles=tuple(circle for circle in drawn.circles if circle not in own.circles),
    )
