"""What the views are built from."""

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from prooftrail.cli.terminal import plain
from prooftrail.history.descriptions import Report

OPINION = "italic cyan"
"""How a model's words look."""


def name_of(report: Report) -> str:
    return f"{report['collection']}/{report['id']}"


def pause_of(report: Report) -> Text:
    return plain("" if report["paused"] is None else f" Paused: {report['paused']}", "yellow")


def lines_of(text: str, style: str = "") -> Text:
    return Text("\n").join(plain(line, style) for line in text.split("\n"))


def indented(text: Text, by: int = 4) -> RenderableType:
    return Padding(text, (0, 0, 0, by), expand=False)


def folding(heading: str) -> Column:
    return Column(heading, overflow="fold")


def table_of(*columns: Column | str) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
