"""Aggregates and their events, laid out for a terminal."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.engine import Entry
from prooftrail.stories import as_text, fields

Report = dict[str, Any]

_LISTED = 40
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
        text = Text.assemble(plain(step["text"]), "\n")
        if read := step["restatement"]:
            text.append(plain(f"Restated by {read['model']}: {read['text']}", "italic")).append("\n")
        text.append(plain(step["reason"], "dim" if status == "verified" else ""))
        text.rstrip()
        if bridge := [f"{line['text']} ({line['theorem']})" for line in step["left_out"] if not line["stated"]]:
            text.append("\n").append(plain(f"Left out: {'; '.join(bridge)}"))
        verdict = Text(status.replace("_", " "), _STYLES[status])
        if step["root_cause"]:
            verdict.append(f"\nfrom step {step['root_cause']}")
        if step["awaits"]:
            verdict.append("\nprovisional", _STYLES["unclear"])
            text.append(f"\nAwaits a teacher's ruling on step {', '.join(map(str, step['awaits']))}.")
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
        return "Not checked yet; `prooftrail resume` carries on."
    parts = [f"{report['total_points']} points"]
    if report["needs_review"]:
        parts.append("provisional ({}–{}) until a teacher rules".format(*report["points_range"]))
    if report["first_error"]:
        parts.append(f"first error at step {report['first_error']}")
    parts.append("goal reached" if report["goal_reached"] else "goal not reached")
    return ", ".join(parts) + "."


def aggregate(report: Report) -> RenderableType:
    """Any kind, field by field."""
    table = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 2))
    for name, value in report.items():
        if name not in ("id", "collection", "kind") and (name != "paused" or value is not None):
            table.add_row(plain(name), plain(as_text(value)))
    return Group(Text.assemble(plain(_name(report), "bold"), "  ", plain(report["kind"])), table)


def listing(entries: Iterable[Entry]) -> Table:
    table = _table(_folding("Collection"), _folding("Id"), "Kind", "State", _folding("Summary"), "Updated (UTC)")
    for entry in entries:
        table.add_row(
            plain(entry.key.collection),
            plain(entry.key.id),
            plain(entry.key.kind),
            plain(_standing(entry)),
            plain(_summary(entry) if entry.paused is None else entry.paused),
            plain(str(entry.updated)[:16].replace("T", " ")),
        )
    return table


def _standing(entry: Entry) -> str:
    if entry.paused is not None:
        return f"{entry.state}, paused"
    return entry.state + ", failed" * entry.failed + ", work waiting" * entry.waiting


def _summary(entry: Entry) -> str:
    match entry.key.kind, entry.summary:
        case "solution", {"points_range": [low, high]}:
            return f"{low} points" if low == high else f"{low}–{high} points"
        case "solution", _:
            return ""
        case "insight", {"text": str(text), "disputed": disputed, "root_cause": root_cause}:
            note = f"(rests on {root_cause}) " if root_cause else "(disputed) " if disputed else ""
            return note + text[:_LISTED] + "…" * (len(text) > _LISTED)
        case "sketch", {"text": str(text), "best_score": score}:
            note = "" if score is None else f"({score:g}/100 in models' opinion) "
            return note + text[:_LISTED] + "…" * (len(text) > _LISTED)
        case _:
            return fields(entry.summary)


def history(events: Iterable[Report]) -> Table:
    table = _table(Column("#", justify="right"), Column("When (UTC), who", width=19, overflow="fold"), _folding("What"))
    for event in events:
        when = Text.assemble(plain(event["time"][:19].replace("T", " ")), "\n", plain(event["actor"], "dim"))
        cause = plain(f"{event['command']} → {event['state']}  {event['hash'][:8]}", "dim")
        what = Text.assemble(plain(event["name"], "bold"), "  ", cause, "\n", plain(event["story"]))
        table.add_row(plain(event["version"]), when, what)
    return table


def _name(report: Report) -> str:
    return f"{report['collection']}/{report['id']}"


def _folding(heading: str) -> Column:
    return Column(heading, overflow="fold")


def _table(*columns: Column | str) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
