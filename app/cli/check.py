"""`check`: the exact checkers, and the verifier if it is wanted, on a text, or on a file of them."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Encoding, Json, opened, utf8
from prooftrail.cli.terminal import complain, console, print_json
from prooftrail.cli.views import claims
from prooftrail.engine import Fault
from prooftrail.errors import InputError
from prooftrail.inputs.insights import Passage, read_passages
from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.inputs.values import given_text


def check(
    text: Annotated[
        str | None, typer.Argument(metavar="[TEXT]", callback=utf8, help="Put -- before one that starts with a minus.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--file", metavar="FILE", help="Records with `id`, `text` and any `problem`, in JSON lines or YAML."
        ),
    ] = None,
    problem: Annotated[
        str,
        typer.Option(
            "--problem", metavar="TEXT", callback=utf8, help="The problem that the text answers.", show_default=False
        ),
    ] = "",
    verifier: Annotated[
        bool, typer.Option("--verifier", help="Ask the verifier about what can't be computed.")
    ] = False,
    context: Annotated[
        list[str] | None, typer.Option("--context", metavar="TEXT", help="A result that the verifier may assume.")
    ] = None,
    encoding: Encoding = LEGACY_ENCODING,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    failed, out = False, console()
    with opened(":memory:", config) as trail:
        if (text is None) == (file is None):
            raise InputError('give a text or --file, as in: prooftrail check "91 is prime"')
        if context and not verifier:
            raise InputError("--context is for the verifier: add --verifier")
        known = [given_text(each, "--context") for each in context or ()]
        decide = partial(trail.reviewing.verify, context=known) if verifier else trail.reviewing.check
        for record in read_passages(file, encoding) if file else [Passage(None, text or "")]:
            if isinstance(record, BadRecord):
                failed = True
                complain(record.error)
                if json:
                    print_json(record._asdict())
                continue
            try:
                result = decide(record.text, record.problem or given_text(problem, "--problem"))
            except Fault as fault:
                complain(str(fault))
                raise typer.Exit(FAULT) from fault
            if json:
                print_json({"id": record.id, **result.to_dict()})
            elif file:
                out.print(claims.checked_line(record.id, result), soft_wrap=True)
            else:
                out.print(claims.checked(result))
    if failed:
        raise typer.Exit(BAD_INPUT)
