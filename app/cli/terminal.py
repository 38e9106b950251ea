"""Output. Users' text reaches the terminal only through `plain`, so it is never markup or an escape sequence."""

import sys
from json import dumps

from rich.console import Console
from rich.text import Text

from prooftrail.outputs.printable import printable


def plain(text: object, style: str = "") -> Text:
    return Text(printable(str(text)), style)


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def complain(message: str, label: str = "error") -> None:
    style = "bold red" if label == "error" else "yellow"
    console(stderr=True).print(Text.assemble((f"{label}: ", style), plain(message)), soft_wrap=True)


def print_json(value: object) -> None:
    sys.stdout.write(dumps(value) + "\n")
    sys.stdout.flush()
