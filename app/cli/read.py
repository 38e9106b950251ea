"""`read`: how a text is read, with nothing checked."""

from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from prooftrail.cli.options import DEFAULT_DB, ConfigFile, Db, Encoding, Json, opened, utf8
from prooftrail.cli.terminal import console, plain, print_json
from prooftrail.errors import InputError
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.text import LEGACY_ENCODING


def read(
    text: Annotated[
        str, typer.Argument(metavar="TEXT", callback=utf8, help="Put -- before one that starts with a minus.")
    ],
    problem: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read each line as a step on this geometry problem.")
    ] = None,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    # The lexer's tables would slow the start of every other command.
    from prooftrail.workflows.solution.interpreting import read_against, read_text

    out = console()
    with opened(":memory:", config):
        if not text.strip():
            raise InputError('give a text, as in: prooftrail read "Since AB = AC, ∠B = ∠C"')
        for each in read_against(text, ProblemBank(problem, encoding).find(None)) if problem else read_text(text):
            if json:
                print_json(each._asdict())
                continue
            stop = each.stopped_at and f"stopped at “{each.stopped_at}”"
            notes = "; ".join(filter(None, (each.reason and f"reason: {each.reason}", stop, each.why)))
            kind = f"{each.kind:10}", "magenta" if each.kind == "unread" else "dim"
            said = plain(f"{each.read_as}  " if each.read_as else "")
            out.print(Text.assemble(kind, said, plain(f"({notes})" if notes else "", "dim")), soft_wrap=True)
