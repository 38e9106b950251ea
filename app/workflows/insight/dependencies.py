"""What rests on what: which proposals can be taken, and in which order."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from prooftrail.errors import nearest
from prooftrail.inputs.insights import Proposal
from prooftrail.inputs.records import BadRecord

Graph = Mapping[str, Sequence[str]]
"""What each insight of a collection depends on."""
Visible = Callable[[str], bool]
"""Whether the sender may read the insight with this id."""


def foundations(graph: Graph, id: str) -> dict[str, str]:
    """All that an insight rests on, nearest first, each with the insight that depends on it."""
    found: dict[str, str] = {}
    queue = deque([id])
    while queue:
        above = queue.popleft()
        for below in graph.get(above, ()):
            if below not in found:
                found[below] = above
                queue.append(below)
    return found


def objection(graph: Graph, id: str, visible: Visible | None = None) -> str | None:
    if id in (below := foundations(graph, id)):
        path = [id, below[id]]
        while path[-1] != id:
            path.append(below[path[-1]])
        shown = (each if each == id or not visible or visible(each) else "…" for each in reversed(path))
        return f"depends_on makes a cycle: {' → '.join(shown)}"
    for name in graph[id]:
        if name not in graph:
            meant = nearest(name, filter(visible, graph.keys() - {id}), cutoff=0.8)
            hint = f"; did you mean {meant!r}?" if meant else ""
            return f"depends on {name!r}, which is neither stored in this collection nor accepted with it{hint}"
    return None


def plan(
    stored: Graph, records: Sequence[Proposal | BadRecord], visible: Visible | None = None
) -> tuple[list[list[int]], dict[int, BadRecord]]:
    """The records' indexes in waves, each resting only on earlier ones; and the records that are refused."""
    refused: dict[int, BadRecord] = {}
    taken: dict[str, tuple[int, Proposal]] = {}
    for index, record in enumerate(records):
        if isinstance(record, BadRecord):
            refused[index] = record
        elif record.id in taken:
            refused[index] = record.refused(f"the id {record.id!r} is already used at {taken[record.id][1].place}")
        else:
            taken[record.id] = index, record
    # A refusal can strand what depends on it, or bring back a stored revision that closes another cycle.
    while True:
        graph = {**stored, **{id: proposal.depends_on for id, (_, proposal) in taken.items()}}
        objections = {id: why for id in taken if (why := objection(graph, id, visible))}
        if not objections:
            break
        for id, why in objections.items():
            index, proposal = taken.pop(id)
            refused[index] = proposal.refused(why)
    below = {id: foundations(graph, id).keys() & taken.keys() for id in taken}
    depth: dict[str, int] = {}
    for id in sorted(taken, key=lambda id: len(below[id])):
        depth[id] = max((depth[other] + 1 for other in below[id]), default=0)
    waves = groupby(sorted(taken, key=depth.__getitem__), depth.__getitem__)
    return [[taken[id][0] for id in wave] for _, wave in waves], refused
