"""A machine's table as a Mermaid state diagram."""

from collections.abc import Collection
from typing import Any

from prooftrail.engine.machine import Machine


def mermaid(machine: Machine[Any], *, brief: bool = False, omit: Collection[str] = ()) -> str:
    """One arrow for each pair of states, labelled with the commands that take it, except those in `omit`.

    `brief` leaves out self-loops and resubmissions: the first move of an aggregate, made again from a later state.
    """
    start = machine.initial.phase
    first_moves = {(row.command, row.target) for row in machine.table if start in row.sources}
    arrows: dict[tuple[str, str], dict[str, None]] = {}
    for row in machine.table:
        for source in row.sources:
            target = row.target or source
            aside = target == source or (source != start and (row.command, target) in first_moves)
            if row.command.trigger not in omit and not (brief and aside):
                arrows.setdefault((source, target), {})[row.command.trigger] = None
    # Mermaid's ids can't hold spaces or be its keywords, so such a state gets an id and keeps its name as a label.
    ids = {name: name if _is_plain(name) else f"state_{n}" for n, name in enumerate(machine.states)}
    lines = [f'state "{_escaped(name)}" as {id}' for name, id in ids.items() if id != name]
    lines.append(f"[*] --> {ids[start]}")
    lines += [f"{ids[a]} --> {ids[b]}: {_escaped(', '.join(triggers))}" for (a, b), triggers in arrows.items()]
    return "\n    ".join(["stateDiagram-v2", *lines])


def _is_plain(name: str) -> bool:
    return name.isascii() and name.isidentifier() and name.lower() not in ("state", "note", "class", "style", "default")


def _escaped(text: str) -> str:
    return "".join(c if c.isalnum() or c in " _,-" else f"#{ord(c)};" for c in text)
