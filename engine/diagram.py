"""A machine's table as a Mermaid state diagram."""

from typing import Any

from prooftrail.engine.machine import Machine


def mermaid(machine: Machine[Any]) -> str:
    """One arrow for each pair of states, labelled with the commands that take it."""
    arrows: dict[tuple[str, str], dict[str, None]] = {}
    for row in machine.table:
        for source in row.sources:
            arrows.setdefault((source, row.target or source), {})[row.command.trigger] = None
    # Mermaid's ids can't hold spaces or be its keywords, so such a state gets an id and keeps its name as a label.
    ids = {name: name if _is_plain(name) else f"state_{n}" for n, name in enumerate(machine.states)}
    lines = [f'state "{_escaped(name)}" as {id}' for name, id in ids.items() if id != name]
    lines.append(f"[*] --> {ids[machine.initial.phase]}")
    lines += [f"{ids[a]} --> {ids[b]}: {_escaped(', '.join(triggers))}" for (a, b), triggers in arrows.items()]
    return "\n    ".join(["stateDiagram-v2", *lines])


def _is_plain(name: str) -> bool:
    return name.isascii() and name.isidentifier() and name.lower() not in ("state", "note", "class", "style", "default")


def _escaped(text: str) -> str:
    return "".join(c if c.isalnum() or c in " _,-" else f"#{ord(c)};" for c in text)
