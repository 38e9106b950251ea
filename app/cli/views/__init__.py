"""Reports, laid out for a terminal. Each kind's module has `whole` and `one_line`."""

from rich.console import Group, RenderableType
from rich.text import Text

from prooftrail.cli.views import assignment, insight, sketch, solution
from prooftrail.cli.views.log import field_by_field
from prooftrail.history.descriptions import Report

_WHOLE = {"solution": solution.whole, "insight": insight.whole, "sketch": sketch.whole, "assignment": assignment.whole}
_ONE_LINE = {"solution": solution.one_line, "insight": insight.one_line, "sketch": sketch.one_line}


def whole(report: Report) -> RenderableType:
    # A host's own machine may have the kind "assignment" too.
    view = (
        _WHOLE.get(report["kind"]) if report["kind"] != "assignment" or {"questions", "roster"} <= {*report} else None
    )
    return Group(*view(report)) if view else field_by_field(report)


def one_line(report: Report) -> Text:
    return _ONE_LINE[report["kind"]](report)
