"""`replay` and `diagram`: what other rules would decide, and what the rules are."""

from typing import Annotated

import typer

from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Json, opened
from prooftrail.cli.terminal import console, plain, print_json
from prooftrail.engine.diagram import mermaid
from prooftrail.errors import InputError
from prooftrail.history import replaying


def replay(db: Db = DEFAULT_DB, config: ConfigFile = None, json: Json = False) -> None:
    out, count = console(), 0
    with opened(db, config) as trail:
        for change in replaying.replay(trail, trail.config):
            count += 1
            if json:
                print_json(change.model_dump(mode="json"))
                continue
            out.print(plain(f"{change.collection}/{change.id}", "bold"))
            for line in (*_differences(change), *(f"can't tell: {need}" for need in change.needs)):
                out.print(plain(f"  {line}"), soft_wrap=True)
    if not json and not count:
        out.print("No outcome would change.")


def _differences(change: replaying.Replayed) -> list[str]:
    lines = []
    for name, after in change.after.items():
        before = change.before.get(name)
        if name == "statuses" and isinstance(before, list) and isinstance(after, list):
            lines += [f"step {n}: {a} → {b}" for n, (a, b) in enumerate(zip(before, after, strict=True), 1) if a != b]
        elif before != after and not (name == "points_range" and _is_point(before) and _is_point(after)):
            lines.append(f"{name.replace('_', ' ')}: {before} → {after}")
    return lines


def _is_point(span: object) -> bool:
    return isinstance(span, list) and span[0] == span[-1]


def diagram(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="Such as solution.")],
    brief: Annotated[bool, typer.Option("--brief", help="Leave out self-loops and resubmissions.")] = False,
    omit: Annotated[str, typer.Option("--omit", metavar="COMMAND,...", help="Leave out these commands.")] = "",
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(":memory:", config) as trail:
        if kind not in trail.workflows:
            raise InputError(f"there is no kind {kind!r}; the kinds are {', '.join(trail.workflows)}")
        machine = trail.workflows[kind].machine
        omitted = omit.replace(",", " ").split()
        commands = dict.fromkeys(row.command.trigger for row in machine.table)
        if unknown := [name for name in omitted if name not in commands]:
            raise InputError(f"--omit: there is no command {unknown[0]!r}; the commands are {', '.join(commands)}")
        text = mermaid(machine, brief=brief, omit=omitted)
    if json:
        print_json({"kind": kind, "mermaid": text})
    else:
        print(text)
