"""`mark` and `reword`: a teacher settles a mark, or says what a step means."""

from typing import Annotated

import typer

from prooftrail.cli.options import (
    DEFAULT_DB,
    FAULT,
    By,
    ConfigFile,
    Db,
    Id,
    IfVersion,
    Json,
    Why,
    decider,
    opened,
    utf8,
)
from prooftrail.cli.override import show_decided
from prooftrail.cli.terminal import complain
from prooftrail.domain.solution.commands import Mark
from prooftrail.domain.solution.rulings import Meaning
from prooftrail.errors import InputError
from prooftrail.outputs.readings import rewording_failed


def mark(
    id: Id,
    *,
    earned: Annotated[list[str] | None, typer.Option(metavar="N,...", help="The milestones that are earned.")] = None,
    unearned: Annotated[list[str] | None, typer.Option(metavar="N,...", help="Those that are not.")] = None,
    points: Annotated[int | None, typer.Option(min=0, max=100, metavar="N", help="Set the mark instead.")] = None,
    reason: Why,
    by: By = None,
    version: IfVersion = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        command = Mark(
            by=decider(by), reason=reason, earned=_numbers(earned), unearned=_numbers(unearned), points=points
        )
        solution = trail.grading.mark(trail.find(id, kinds=["solution"]), command, version=version)
    show_decided(trail.describe(solution), json)


def reword(
    id: Id,
    step: Annotated[int, typer.Argument(metavar="STEP", help="Its number, from 1.")],
    text: Annotated[str, typer.Argument(metavar="TEXT", callback=utf8, help="What it means, written as a step.")],
    by: By = None,
    version: IfVersion = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        solution = trail.settling.reword(
            trail.find(id, kinds=["solution"]), Meaning(step=step, text=text, by=decider(by)), version=version
        )
    report = trail.describe(solution)
    show_decided(report, json)
    if report["paused"] is not None:
        complain("your words are stored, but the check is paused; `prooftrail resume` carries on", "note")
        raise typer.Exit(FAULT)
    for each in report["steps"]:
        if each["n"] == step and (failure := rewording_failed(each)):
            complain(f"step {step}: {failure}", "note")


def _numbers(given: list[str] | None) -> tuple[int, ...]:
    try:
        return tuple(int(word) for each in given or () for word in each.replace(",", " ").split())
    except ValueError:
        raise InputError("give milestones by their numbers, as in: --earned 1,2 --unearned 3") from None
