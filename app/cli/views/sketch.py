"""A sketch. A score is models' opinion, and is never shown as a proof."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.cli.views.layout import indented, pause_of
from prooftrail.history.descriptions import Report
from prooftrail.outputs.sketches.outline import outline

_STATES = {"accepted": "cyan", "blessed": "cyan", "refuted": "red", "undermined": "red", "waiting": "magenta"}


def one_line(report: Report) -> Text:
    state = report["state"]
    if report["counterexample"]:
        why = f" by computing: {report['counterexample']}"
    elif report["root_cause"]:
        why = f": it rests on {report['root_cause']}, which fell."
    elif report["best_iteration"]:
        by = f" by {report['blessed']['by']}" if report["blessed"] else ""
        attempt = f"attempt {report['best_iteration']} of {report['total_iterations']}"
        why = f"{by}: {report['best_score']:g}/100 in models' opinion ({attempt}); not proved."
    else:
        why = " for a model." if state == "waiting" else "; `prooftrail resume` carries on."
    outcome = plain(state, f"bold {_STATES.get(state, '')}")
    return Text.assemble(plain(report["id"], "bold"), "  ", outcome, plain(why), pause_of(report))


def whole(report: Report) -> Iterator[RenderableType]:
    title, standing, sections = outline(report)
    yield Text.assemble(plain(title, "bold"), f"  revision {report['revision']}, version {report['version']}")
    for heading, entries in sections:
        yield Text.assemble("\n", (heading, "bold underline"))
        if not entries:
            yield Text("None.", "dim")
        for lead, text, details in entries:
            yield Text.assemble(plain(f"{lead}: " if lead else "", "bold"), plain(text))
            yield from (indented(plain(f"- {detail}"), 2) for detail in details)
    yield Text()
    yield from map(plain, standing)
    yield one_line(report)
