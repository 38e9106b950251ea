"""How `grade`, `review` and `sketch` show their results, and the exit status that those come to."""

from collections import Counter
from typing import Any

import typer

from prooftrail.cli import views
from prooftrail.cli.options import BAD_INPUT, FAULT
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.cli.views.layout import name_of
from prooftrail.engine import Aggregate
from prooftrail.history.descriptions import Report, describe
from prooftrail.inputs.records import BadRecord
from prooftrail.runtime.revisions import Replaced
from prooftrail.runtime.runner import Runtime


def report_of(trail: Runtime, result: Aggregate[Any] | BadRecord, *, queued: bool) -> Report:
    """Work that another sender has replaced is told as an error, and the rest of the batch goes on."""
    if isinstance(result, BadRecord):
        return result._asdict()
    try:
        return describe(trail, result if queued else trail.finished(result))
    except Replaced as error:
        return {"id": result.key.id, "error": str(error), "replaced": True}


class Batch:
    """Prints each report as it arrives, and keeps none: whole if it is the only one, else on a line."""

    def __init__(self, size: int, json: bool, bad: str = "refused") -> None:
        """`bad` is the word in the summary for a record that gave no aggregate."""
        self.outcomes: Counter[str] = Counter()
        self._several, self._json, self._bad, self._out = size > 1, json, bad, console()

    def show(self, report: Report) -> None:
        """A bad record's report is `{"id", "error"}`."""
        if self._json:
            print_json(report)
        if "state" not in report:
            self.outcomes["replaced" if report.get("replaced") else self._bad] += 1
            complain(report["error"])
            return
        self.outcomes[report["state"] if report["paused"] is None else "paused"] += 1
        if not self._json:
            self._out.print(views.one_line(report) if self._several else views.whole(report), soft_wrap=self._several)
        elif report.get("error"):
            complain(f"{name_of(report)}: {report['error']}")
        elif report["paused"] is not None:
            complain(f"{name_of(report)} is paused: {report['paused']}")

    def say(self, *lines: str) -> None:
        for line in () if self._json else lines:
            self._out.print(plain(line), soft_wrap=True)

    def sum_up(self, shown: str, *before: str) -> None:
        if self._several:
            counts = ", ".join(f"{count} {outcome}" for outcome, count in self.outcomes.items())
            self.say(*before, f"{counts}. `prooftrail show ID` gives {shown}.")

    def exit(self) -> None:
        if self.outcomes["paused"]:
            complain("`prooftrail resume` carries on, and repeats no call that was answered", "note")
        if self.outcomes[self._bad] or self.outcomes["refused"] or self.outcomes["replaced"]:
            raise typer.Exit(BAD_INPUT)
        if self.outcomes["paused"]:
            raise typer.Exit(FAULT)
