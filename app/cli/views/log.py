"""What the log holds of any kind: a listing, a history, and a state field by field."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.cli.views.layout import folding, name_of, table_of
from prooftrail.engine import Entry
from prooftrail.history.descriptions import Report, as_text, fields

_LISTED = 40


def field_by_field(report: Report) -> RenderableType:
    """Any kind, field by field."""
    table = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 2))
    for name, value in report.items():
        if name not in ("id", "collection", "kind") and (name != "paused" or value is not None):
            table.add_row(plain(name), plain(as_text(value)))
    return Group(Text.assemble(plain(name_of(report), "bold"), "  ", plain(report["kind"])), table)


def listing(entries: Iterable[Entry]) -> Table:
    table = table_of(folding("Collection"), folding("Id"), "Kind", "State", folding("Summary"), "Updated (UTC)")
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
        case "solution", {"points_range": [low, high], "why_provisional": str(why)}:
            return f"{low}–{high} points. {why}"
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
    table = table_of(
        Column("#", justify="right"), Column("When (UTC), who", width=19, overflow="fold"), folding("What")
    )
    for event in events:
        when = Text.assemble(plain(event["time"][:19].replace("T", " ")), "\n", plain(event["actor"], "dim"))
        cause = plain(f"{event['command']} → {event['state']}  {event['hash'][:8]}", "dim")
        what = Text.assemble(plain(event["name"], "bold"), "  ", cause, "\n", plain(event["story"]))
        table.add_row(plain(event["version"]), when, what)
    return table
