"""Where a paper stands between two claims: what has been drawn, and what is being supposed."""

from collections.abc import Sequence
from typing import NamedTuple

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.plane import cross
from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, negated, variables_in
from prooftrail.adapters.geometry.reading.orders import Item
from prooftrail.adapters.geometry.reading.step_claims import Claim, Closing, Opening
from prooftrail.adapters.language.geometry.suppositions import Manner
from prooftrail.adapters.maths.expressions import ORDERS, Comparison, Expr, Measure, replace


class Stage(NamedTuple):
    scene: Scene
    open: tuple[Opening, ...] = ()
    last: Opening | None = None
    """The latest to have been closed."""
    line: Item | None = None
    """One that was described, and that "it" may stand for."""

    @property
    def figure(self) -> Figure | None:
        """One in which all that is supposed holds."""
        assumed = [statement for opening in self.open for statement in opening.assumed]
        if not self.open or not self.scene.figure:
            return self.scene.figure
        is_readable = all(opening.assumed for opening in self.open) and self.scene.variables >= {
            *variables_in(*assumed)
        }
        return self.scene.figure_with(assumed) if is_readable else None

    def after(self, move: Opening | Closing) -> "Stage":
        """A case takes the place of the one before it."""
        if isinstance(move, Opening):
            kept = self.open[: self._last_case()] if move.is_a_case else self.open
            return self._replace(open=(*kept, move))
        kept = self.open[: self._last_case()] if move.of_cases else self.open[:-1]
        return self._replace(open=kept, last=self.open[len(kept)] if kept != self.open else self.last)

    def _last_case(self) -> int:
        return max((at for at, opening in enumerate(self.open) if opening.is_a_case), default=len(self.open))

    def is_denied_by(self, claim: Claim, opening: Opening) -> bool:
        """Whether it says that the supposition is false."""
        said = claim.readings[0]
        return any(self._is_same(each, denial) for each in said for denial in opening.denial)

    def _is_same(self, said: Statement, denial: Statement) -> bool:
        if isinstance(said, Relation) or isinstance(denial, Relation) or said.sign == "≈":
            return said == denial

        def plain(side: Expr) -> Expr:
            canonical = self.scene.construction.canonical
            return replace(side, lambda leaf: canonical(leaf) if isinstance(leaf, Measure) else leaf)

        sides, wanted = (tuple(map(plain, each[::2])) for each in (said, denial))
        orders = ORDERS[said.sign] if sides == wanted else {-order for order in ORDERS[said.sign]}
        # That AB < AC is given doesn't end the supposition that they are equal: it is the way to a contradiction.
        return wanted in (sides, sides[::-1]) and (
            orders == ORDERS[denial.sign] or (said.sign == "≠" and 0 not in ORDERS[denial.sign])
        )


def opening_of(claims: Sequence[Claim], manner: Manner, figure: Figure | None) -> Opening:
    """It assumes nothing that we can use where a claim leaves a choice."""
    readings = [_as_drawn(claim, figure) for claim in claims]
    if not claims or not all(readings):
        return Opening(manner)
    assumed = tuple(statement for reading in readings for statement in reading)
    exact = tuple(
        each._replace(sign="=") if isinstance(each, Comparison) and each.sign == "≈" else each for each in assumed
    )
    return Opening(manner, tuple(claims), exact, () if exact[1:] else (negated(exact[0]),))


def _as_drawn(claim: Claim, figure: Figure | None) -> tuple[Statement, ...]:
    """Its one reading. Lines that are supposed parallel keep their directions and their sides."""

    def agrees(statement: Statement) -> bool:
        if not figure or not isinstance(statement, Relation) or statement.predicate != "ParallelBetweenLine":
            return True
        a, b, c, d = (figure.at[point] for point in statement.points)
        return ((b - a) / (d - c)).real > 0 and cross(b - a, (c + d) / 2 - a) < 0

    readings = [reading for reading in claim.readings if all(map(agrees, reading))]
    return readings[0] if len(readings) == 1 else ()
