"""The scenes in which a supposition can be pictured."""

from collections.abc import Iterator, Sequence

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.propositions import Statement

MOST_LEFT_OUT = 12


def loosened(scene: Scene, earlier: Sequence[Statement], latest: Sequence[Statement]) -> Iterator[Scene]:
    """For a supposition that has no figure: one for each given, or earlier supposition, without which it has.

    Sound reasoning from it holds in one of these, up to the line where it meets the contradiction.
    """
    premises = (*scene.givens, *earlier)
    own = [each for each in reversed(premises) if each not in scene.additions.givens]
    for left_out in own[:MOST_LEFT_OUT]:
        world = scene.changed([*(each for each in premises if each != left_out), *latest])
        if world.figure:
            yield world
