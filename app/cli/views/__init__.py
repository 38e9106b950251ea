"""Reports, laid out for a terminal. Each kind's module has `whole` and `one_line`, and is loaded on use."""

from importlib import import_module

from rich.console import Group, RenderableType
from rich.text import Text

from prooftrail.cli.views.log import field_by_field
from prooftrail.history.descriptions import Report


def whole(report: Report) -> RenderableType:
    kind = report["kind"]
    # A host's own machine may have the kind "assignment" too.
    if kind in ("solution", "insight", "sketch") or (kind == "assignment" and {"questions", "roster"} <= {*report}):
        return Group(*import_module(f"{__name__}.{kind}").whole(report))
    return field_by_field(report)


def one_line(report: Report) -> Text:
    line: Text = import_module(f"{__name__}.{report['kind']}").one_line(report)
    return line
