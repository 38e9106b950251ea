"""Output. Users' text reaches the terminal only through `plain`, so it is never markup or an escape sequence."""

import re
import sys
from json import dumps

from rich.console import Console
from rich.text import Text

# Control characters, the marks that reorder a line, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object, style: str = "") -> Text:
    return Text(_UNSAFE.sub(lambda found: " " if found[0] in "\t\n" else ascii(found[0])[1:-1], str(text)), style)


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def complain(message: str, label: str = "error") -> None:
    style = "bold red" if label == "error" else "yellow"
    console(stderr=True).print(Text.assemble((f"{label}: ", style), plain(message)), soft_wrap=True)


def print_json(value: object) -> None:
    sys.stdout.write(dumps(value) + "\n")
    sys.stdout.flush()
