"""FormalGeo's constructive process: it joins an outline's faces into every larger polygon, and lists the entities.

FormalGeo runs CDL text as Python, so it is handed only letters that we have read, and no givens or goal.
"""

from typing import Any

from formalgeo.problem import Problem
from formalgeo.problem.condition import Condition

from prooftrail.adapters.geometry.problem.outline import Outline

MAX_JOINED_SHAPES = 6000
"""Each rotation counts. A grid of faces has exponentially many unions, and the smallest are found first."""

_ENTITIES = ["Point", "Line", "Arc", "Angle", "Polygon", "Circle"]
_CONSTRUCTIONS = ["Shape", "Collinear", "Cocircular"]
_VOCABULARY = {"Preset": {"BasicEntity": _ENTITIES, "Construction": _CONSTRUCTIONS}}


class _Facts(Condition):  # type: ignore[misc]
    """FormalGeo's store of facts, with look-ups in place of its scans."""

    def __init__(self, shape_limit: int) -> None:
        super().__init__()
        self.init_by_fl(_ENTITIES, _CONSTRUCTIONS)
        self._shape_limit = shape_limit

    def has(self, predicate: str, item: tuple[str, ...]) -> bool:
        if predicate == "Shape" and len(self.items_group["Shape"]) > self._shape_limit:
            return True
        return (predicate, item) in self.id_of_item

    def get_items_by_predicate(self, predicate: str) -> Any:
        # FormalGeo combines angles in cubic time and misses some. The construction lists them from the rays.
        return [] if predicate == "Angle" else super().get_items_by_predicate(predicate)

    def get_ids_and_items_by_predicate_and_variable(self, predicate: str, variable: Any = None) -> Any:
        return [], _Members(self.id_of_item, predicate)


class _Members:
    def __init__(self, facts: dict[tuple[str, tuple[str, ...]], int], predicate: str) -> None:
        self._facts, self._predicate = facts, predicate

    def __contains__(self, item: tuple[str, ...]) -> bool:
        return (self._predicate, item) in self._facts


class _Builder(Problem):  # type: ignore[misc]
    def check(self, predicate: str, item: tuple[str, ...], premise: Any = None, theorem: Any = None) -> bool:
        # The stock check reports a degenerate entity through the host's warnings.
        return len(set(item)) == len(item)

    def fv_check(self, predicate: str, item: Any) -> bool:
        return True


def expand(outline: Outline) -> dict[str, set[str]]:
    """The points, lines, polygons and collinear triples of an outline."""
    entries: list[tuple[str, list[str]]] = [("Collinear", list(run)) for run in outline.runs]
    entries += [("Shape", [segment]) for segment in (*outline.points, *outline.segments)]
    entries += [("Shape", [side.cdl() for side in face]) for face in outline.faces]
    builder = _Builder()
    builder.parsed_predicate_GDL = _VOCABULARY
    builder.parsed_problem_CDL = {"parsed_cdl": {"construction_cdl": entries}}
    builder.condition = _Facts(MAX_JOINED_SHAPES + sum(map(len, outline.faces)))
    builder._construction_init()
    found = builder.condition.items_group
    return {name: {"".join(item) for item in found[name]} for name in ("Point", "Line", "Polygon", "Collinear")}
