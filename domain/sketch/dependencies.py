"""What rests on what, among a library's results or a proof's steps."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from prooftrail.domain.sketch.components import Result

Name = TypeVar("Name", str, int)


def requirements(library: Iterable[Result]) -> dict[str, tuple[str, ...]]:
    """Each label, with those that it depends on."""
    return {result.label: result.depends_on for result in library}


def closure(starts: Iterable[Name], depends_on: Mapping[Name, Sequence[Name]]) -> list[Name]:
    """The starts, and then all that they depend on, nearest first."""
    reached = list(dict.fromkeys(starts))
    seen = set(reached)
    for name in reached:
        new = [other for other in dict.fromkeys(depends_on.get(name, ())) if other not in seen]
        reached += new
        seen.update(new)
    return reached
