"""A solution's steps and points."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.cli.views.layout import folding, name_of, table_of
from prooftrail.history.descriptions import Report
from prooftrail.outputs.marks import by_a_teacher, is_clean, reckoning, standing_of, status_of, why_free
from prooftrail.outputs.readings import reading_of, unquoted

_STYLES = {
    "verified": "green",
    "noted": "dim",
    "carried": "dim",
    "unjustified": "yellow",
    "refuted": "bold red",
    "cascading_error": "red",
    "unclear": "magenta",
}


def whole(report: Report) -> Iterator[RenderableType]:
    yield Text.assemble(plain(name_of(report), "bold"), f"  revision {report['revision']}, version {report['version']}")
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
    explained = report["milestones"] and not is_clean(report)
    if explained:
        yield _milestones(report)
    yield plain(_outcome(report), "bold")
    if note := _note(report):
        yield plain(note)
    if explained:
        yield plain(reckoning(report))
    elif report["covered"] is not None and report["covered"] < 0.995:
        yield plain(f"The working covers {report['covered']:.0%} of the way to the goal.")
    if report["hint"]:
        yield plain(f"Hint: {report['hint']}")


def _steps(report: Report) -> Table:
    table = table_of(Column("#", justify="right"), folding("Step"), Column("Verdict", no_wrap=True), Column("Points"))
    lost = {each["deduction_step"]: f"-{each['deducted_points']}" for each in report["deductions"]}
    for step in report["steps"]:
        status = status_of(step)
        text = Text.assemble(plain(step["text"]), "\n")
        if meant := step["meaning"]:
            text.append(plain(f"Reworded by {meant['by']}: {meant['text']}", "italic")).append("\n")
        if read := step["restatement"]:
            text.append(plain(f"Restated by {read['model']}: {read['text']}", "italic")).append("\n")
        if reading := reading_of(step):
            text.append(plain(f"Read as: {reading}", "italic")).append("\n")
        if words := unquoted(step["stopped_at"], step["reason"]):
            text.append(plain(f"Reading stopped at “{words}”.", "italic")).append("\n")
        text.append(plain(step["reason"], "dim" if status == "verified" else ""))
        text.rstrip()
        if free := why_free(step, report):
            text.append(f" {free}")
        if bridge := [f"{line['text']} ({line['theorem']})" for line in step["left_out"] if not line["stated"]]:
            text.append("\n").append(plain(f"Left out: {'; '.join(bridge)}"))
        verdict = Text(status.replace("_", " "), _STYLES[status])
        if step["supposing"]:
            verdict.append(f"\nsupposing step {step['supposing'][-1]}", "dim")
        if step["root_cause"]:
            verdict.append(f"\nfrom step {step['root_cause']}")
        if step["awaits"]:
            verdict.append("\nprovisional", _STYLES["unclear"])
            text.append(f"\nAwaits a teacher's ruling on step {', '.join(map(str, step['awaits']))}.")
        if step["ruling"]:
            verdict.append("\nby a ruling")
        table.add_row(str(step["n"]), text, verdict, lost.get(f"step {step['n']}", ""))
    return table


def milestone(row: Report) -> Text:
    theorem = plain(f" ({row['theorem']})" if row["theorem"] else "", "dim")
    return Text.assemble(plain(row["text"]), theorem)


def _milestones(report: Report) -> Table:
    table = table_of(Column("#", justify="right"), folding("Milestone"), Column("Earned", no_wrap=True), "Step")
    for row in report["milestones"]:
        text = Text.assemble(milestone(row), "\n", plain(row["why"])) if row["why"] else milestone(row)
        style = _STYLES["unclear" if row["provisional"] else "verified" if row["earned"] else "cascading_error"]
        table.add_row(str(row["n"]), text, Text(standing_of(row), style), str(row["step"] or ""))
    return table


def _note(report: Report) -> str:
    return " ".join(filter(None, (by_a_teacher(report), report["why_provisional"])))


def one_line(report: Report) -> Text:
    warned = "".join(f" Warning: {warning}" for warning in report["warnings"])
    outcome = f"{_outcome(report)} {_note(report)}" if _note(report) else _outcome(report)
    return Text.assemble(plain(name_of(report), "bold"), "  ", plain(outcome), plain(warned, "yellow"))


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
