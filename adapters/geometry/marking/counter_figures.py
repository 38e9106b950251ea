"""Looks for a figure in which an inequality or a negation fails, however few such figures there are."""

from itertools import islice, product

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.search.search import MAX_STARTS
from prooftrail.adapters.geometry.marking.names import Names
from prooftrail.adapters.geometry.marking.workbench import Workbench
from prooftrail.adapters.geometry.problem.propositions import is_inequality, negated
from prooftrail.adapters.geometry.reading.step_claims import Claim

_MOST_SEARCHES = 4
_FEW_STARTS = 4


def at_a_glance(claim: Claim, bench: Workbench, names: Names) -> Figure | None:
    """A short search, which spares a false claim the long one for a derivation."""
    return _search(claim, bench, names, _FEW_STARTS)


def in_earnest(claim: Claim, bench: Workbench, names: Names, *, is_derived: bool) -> Figure | None:
    """A derivation is trusted unless it may use a joined segment, whose place was read from a few figures."""
    is_as_drawn = bench.setting.entities["Line"] == bench.scene.construction.facts["Line"]
    return None if is_derived and is_as_drawn else _search(claim, bench, names, MAX_STARTS)


def _search(claim: Claim, bench: Workbench, names: Names, starts: int) -> Figure | None:
    scene = bench.scene
    if not all(map(is_inequality, claim.readings[0])) or len(scene.figures()) < 2:
        return None
    for failing in islice(product(*claim.readings), _MOST_SEARCHES):
        found = scene.faithful_figure_with([negated(names.spelt_out(statement)) for statement in failing], starts)
        if found and all(names.added_to(found).holds(statement) is False for statement in failing):
            return names.added_to(found)
    return None
