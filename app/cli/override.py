"""`override`: a teacher's ruling on a step."""

import shlex
from typing import Annotated, TypeVar, get_args

import typer

from prooftrail.cli import views
from prooftrail.cli.options import DEFAULT_DB, By, ConfigFile, Db, Id, IfVersion, Json, Why, decider, opened
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.cli.views.layout import name_of
from prooftrail.domain.solution.rulings import RIGHT, RuledStatus, Ruling
from prooftrail.errors import InputError
from prooftrail.history.descriptions import Report

T = TypeVar("T")

_STATUSES: tuple[RuledStatus, ...] = get_args(RuledStatus)


def override(
    id: Id,
    step: Annotated[int | None, typer.Argument(metavar="STEP", help="Its number, from 1.")] = None,
    status: Annotated[str | None, typer.Argument(metavar="STATUS", help=f"One of {', '.join(_STATUSES)}.")] = None,
    *,
    reason: Why,
    by: By = None,
    version: IfVersion = None,
    step_option: Annotated[int | None, typer.Option("--step", metavar="N", help="In place of STEP.")] = None,
    status_option: Annotated[str | None, typer.Option("--status", help="In place of STATUS.")] = None,
    reaches_goal: Annotated[
        bool | None,
        typer.Option(
            "--reaches-goal/--no-reaches-goal", help="The step states the goal, or a value for it; else as last ruled."
        ),
    ] = None,
    covers: Annotated[
        int | None,
        typer.Option(
            min=0, max=100, metavar="PERCENT", help="How much of the way the work covers, in place of the milestones."
        ),
    ] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with opened(db, config) as trail:
        ruling = Ruling(
            step=_once("step", step, step_option),
            status=_status(_once("status", status, status_option)),
            by=decider(by),
            reason=reason,
            reaches_goal=reaches_goal,
            covered=None if covers is None else covers / 100,
        )
        solution = trail.grading.override(trail.find(id, kinds=["solution"]), ruling, version=version)
    report, last = trail.describe(solution), solution.state.marked[-1]
    show_decided(report, json)
    is_unsaid = reaches_goal is None and ruling.status in RIGHT and not report["goal_reached"]
    if ruling.step == last.finding.n and last.beyond_checker and is_unsaid:
        complain(f"if step {ruling.step} states the goal or its value, rule again with --reaches-goal", "note")


def show_decided(report: Report, json: bool) -> None:
    """The grade after a teacher's decision, and what is left for them to settle."""
    if json:
        print_json(report)
    else:
        console().print(views.whole(report))
    if not report["why_provisional"]:
        return
    name = shlex.quote(name_of(report))
    complain(f"the mark is still in doubt. {report['why_provisional']}", "note")
    if any(step["provisional"] for step in report["steps"]):
        complain(f"prooftrail override {name} STEP STATUS --reason WHY", "to rule on a step")
    complain(f'prooftrail reword {name} STEP "WHAT IT MEANS"', "to have a step checked")
    if rows := ",".join(str(row["n"]) for row in report["milestones"] if row["provisional"]):
        complain(f"prooftrail mark {name} --earned {rows} --reason WHY (or --unearned)", "to tick milestones")
    complain(f"prooftrail mark {name} --points N --reason WHY", "to set the mark")


def _once(name: str, argument: T | None, option: T | None) -> T:
    given = [value for value in (argument, option) if value is not None]
    if len(set(given)) != 1:
        raise InputError(f"give one {name}, as in: prooftrail override ID 3 verified --reason WHY")
    return given[0]


def _status(word: str) -> RuledStatus:
    for status in _STATUSES:
        if status == word.lower().replace("-", "_"):
            return status
    raise InputError(f"{word!r} is not a ruling; give one of {', '.join(_STATUSES)}")
