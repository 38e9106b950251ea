"""Solutions and their events, laid out for a terminal."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.domain.solution.events import (
    Graded,
    ProblemAccepted,
    ProblemRefused,
    StepJudged,
    StepOverridden,
    Submitted,
)
from prooftrail.domain.solution.points import Grade
from prooftrail.engine import Event, Recorded
from prooftrail.engine.progress import Paused

Report = dict[str, Any]

_STYLES = {
    "verified": "green",
    "noted": "dim",
    "unjustified": "yellow",
    "refuted": "bold red",
    "cascading_error": "red",
    "unclear": "magenta",
}


def solution(report: Report) -> RenderableType:
    return Group(*_solution(report))


def _solution(report: Report) -> Iterator[RenderableType]:
    yield Text.assemble(plain(_name(report), "bold"), f"  revision {report['revision']}")
    if report["implied"]:
        yield plain(f"From the drawing: {'; '.join(report['implied'])}")
    if report["givens"]:
        yield plain(f"Given: {'; '.join(report['givens'])}")
    if report["goal"]:
        yield plain(f"Goal: {report['goal']}")
    for warning in report["warnings"]:
        yield plain(f"Warning: {warning}", "yellow")
    if report["steps"]:
        yield _steps(report)
    yield plain(_outcome(report), "bold")
    if report["covered"] is not None and report["covered"] < 0.995:
        yield plain(f"The working covers {report['covered']:.0%} of the way to the goal.")
    if report["hint"]:
        yield plain(f"Hint: {report['hint']}")


def _steps(report: Report) -> Table:
    table = _table(Column("#", justify="right"), _folding("Step"), Column("Verdict", no_wrap=True), Column("Points"))
    lost = {each["deduction_step"]: f"-{each['deducted_points']}" for each in report["deductions"]}
    for step in report["steps"]:
        status = step["status"]
        text = Text.assemble(plain(step["text"]), "\n", plain(step["reason"], "dim" if status == "verified" else ""))
        text.rstrip()
        if bridge := [f"{line['text']} ({line['theorem']})" for line in step["left_out"] if not line["stated"]]:
            text.append("\n").append(plain(f"Left out: {'; '.join(bridge)}"))
        verdict = Text(status.replace("_", " "), _STYLES[status])
        if step["root_cause"]:
            verdict.append(f"\nfrom step {step['root_cause']}")
        if step["ruling"]:
            verdict.append("\nby a ruling")
        table.add_row(str(step["n"]), text, verdict, lost.get(f"step {step['n']}", ""))
    return table


def one_line(report: Report) -> Text:
    warned = "".join(f" Warning: {warning}" for warning in report["warnings"])
    return Text.assemble(plain(_name(report), "bold"), "  ", plain(_outcome(report)), plain(warned, "yellow"))


def _outcome(report: Report) -> str:
    if report["paused"] is not None:
        return f"Paused by a failure of ours, which costs no points. Grade it again to retry. {report['paused']}"
    if report["state"] == "refused":
        return f"Not graded: {report['error']}"
    if report["total_points"] is None:
        return "Not checked yet. Grade it again to finish."
    parts = [f"{report['total_points']} points"]
    if report["needs_review"]:
        parts.append("provisional ({}–{}) until a teacher rules".format(*report["points_range"]))
    if report["first_error"]:
        parts.append(f"first error at step {report['first_error']}")
    parts.append("goal reached" if report["goal_reached"] else "goal not reached")
    return ", ".join(parts) + "."


def listing(entries: Iterable[Report]) -> Table:
    table = _table(_folding("Collection"), _folding("Id"), "Kind", "State", "Points", "Updated (UTC)")
    for entry in entries:
        low, high = entry["points_range"] or ("", "")
        table.add_row(
            plain(entry["collection"]),
            plain(entry["id"]),
            plain(entry["kind"]),
            plain(entry["state"] + ", paused" * (entry["paused"] is not None)),
            plain(low if low == high else f"{low}–{high}"),
            plain(entry["updated"][:16].replace("T", " ")),
        )
    return table


def history(events: Iterable[Recorded]) -> Table:
    table = _table(Column("#", justify="right"), Column("When (UTC), who", no_wrap=True), _folding("What"))
    for recorded in events:
        when = Text.assemble(f"{recorded.time:%Y-%m-%d %H:%M:%S}\n", plain(recorded.actor, "dim"))
        what = Text.assemble(plain(recorded.name, "bold"), "  ", plain(recorded.hash[:8], "dim"), "\n")
        table.add_row(str(recorded.version), when, what + plain(_story(recorded.event)))
    return table


def _story(event: Event) -> str:
    match event:
        case Submitted():
            return f"Revision {event.revision}: {len(event.steps)} steps on problem {event.problem.problem_id}."
        case ProblemAccepted(finding=problem):
            return " ".join([f"Goal: {problem.goal}", *problem.warnings])
        case ProblemRefused(finding=problem):
            return str(problem.refused)
        case StepJudged(finding=finding):
            evidence = f" [{finding.evidence.kind}]" if finding.evidence else ""
            return f"Step {finding.n}: {event.verdict.reason}{evidence}"
        case Graded(grade=grade):
            return _points(grade)
        case StepOverridden(ruling=ruling):
            return f"Step {ruling.step} is {ruling.status}: {ruling.reason} [human] Now {_points(event.grade)}."
        case Paused():
            return event.cause
        case _:
            return ""


def _points(grade: Grade) -> str:
    return f"{grade.points} points" + f", provisional ({grade.lowest}–{grade.highest})" * grade.provisional


def _name(report: Report) -> str:
    return f"{report['collection']}/{report['id']}"


def _folding(heading: str) -> Column:
    return Column(heading, overflow="fold")


def _table(*columns: Column | str) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
