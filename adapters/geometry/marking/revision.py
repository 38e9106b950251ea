"""Where marking stands between two lines, so that a revised paper is marked only from its first changed one."""

from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from prooftrail.adapters.geometry.deduction.knowledge import Knowledge
from prooftrail.adapters.geometry.marking.beliefs import Beliefs
from prooftrail.adapters.geometry.marking.goal import GoalWatch
from prooftrail.adapters.geometry.marking.judge import Judge
from prooftrail.adapters.geometry.marking.names import Names
from prooftrail.adapters.geometry.marking.outlook import Outlook
from prooftrail.adapters.geometry.marking.scope import Scope
from prooftrail.adapters.geometry.marking.scopes import Notes, Scopes
from prooftrail.adapters.geometry.reading.step_claims import Line
from prooftrail.adapters.maths.paper_budget import PaperBudget

_CHANGING = frozenset({Beliefs, GoalWatch, Judge, Names, Notes, PaperBudget, Scope, Scopes})
"""What marking a line alters. Facts, figures and workbenches are shared."""


class Checkpoint(NamedTuple):
    scopes: Scopes
    goal: GoalWatch
    budget: PaperBudget
    outlook: Outlook

    def copy(self, outlook: Outlook) -> "Checkpoint":
        """One that can go on by itself, with this outlook."""
        made: dict[int, Any] = {id(self.outlook): outlook}
        return Checkpoint(*(_copied(part, made) for part in self))


def _copied(part: Any, made: dict[int, Any]) -> Any:
    """What two parts share, their copies share."""
    if id(part) in made:
        return made[id(part)]
    kind = type(part)
    if kind in _CHANGING:
        made[id(part)] = other = object.__new__(kind)
        vars(other).update({name: _copied(each, made) for name, each in vars(part).items()})
    elif kind is Knowledge:
        made[id(part)] = other = part.copy(copy(part.system.budget))
    elif kind is list:
        made[id(part)] = other = []
        other += [_copied(each, made) for each in part]
    elif kind in (dict, set):
        made[id(part)] = other = part.copy()
    else:
        return part
    return other


def is_same_line(one: Line | None, other: Line | None) -> bool:
    """Whether two readings of it came out alike."""
    if one is None or other is None or one.drawn is not other.drawn:
        return False
    moves = [[(place, vars(move)) for place, move in line.moves] for line in (one, other)]
    return moves[0] == moves[1] and (replace(one, moves=other.moves) if one.moves else one) == other
