"""`keygen`, `checkpoint`, `receipt` and `verify-receipt`: signed statements of what the log holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from prooftrail.bootstrap import Backend
from prooftrail.cli import views
from prooftrail.cli.machines import named_workflows
from prooftrail.cli.options import DEFAULT_DB, FAULT, ConfigFile, Db, Id, Json, explained, opened, utf8
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.cli.views.log import field_by_field, history
from prooftrail.engine.checkpoints.notes import Unproven
from prooftrail.history import checkpoints, receipts

_Key = Annotated[Path | None, typer.Option("--key", metavar="FILE", help="The private key; else checkpoints.key.")]
_Folder = Annotated[
    Path | None, typer.Option("--folder", metavar="DIR", help="That of the checkpoints; else checkpoints.folder.")
]


def keygen(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The log's name, such as school.example/maths.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file for the private key.")],
    json: Json = False,
) -> None:
    with explained():
        public = checkpoints.keygen(name, file)
    if json:
        print_json({"public_key": public})
    else:
        _say(f"Keep {file} secret. Give out {file}.pub, which holds:\n{public}")


def checkpoint(
    key: _Key = None,
    folder: _Folder = None,
    collection: Annotated[str | None, typer.Option(metavar="NAME", callback=utf8, help="Only this collection.")] = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with _proven(), opened(db, config) as trail:
        path, signed, _ = checkpoints.Signer(trail, key, folder, collection).sign_audited()
    if json:
        print_json({"path": str(path), "origin": signed.origin, "events": signed.size})
    else:
        _say(f"Events signed: {signed.size:,}. The checkpoint is {path}")


def receipt(
    id: Id,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file for the receipt.")],
    key: _Key = None,
    folder: _Folder = None,
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    with _proven(), opened(db, config) as trail:
        record = trail.find(id, needs_machine=False)
        receipts.write_receipt(trail, record, file, checkpoints.Signer(trail, key, folder))
    if json:
        print_json({"path": str(file), "id": record.id, "collection": record.collection, "kind": record.kind})
    else:
        _say(f"The receipt for {record} is {file}")


def verify_receipt(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `receipt` wrote.")],
    public_key: Annotated[str, typer.Option(metavar="KEY_OR_FILE", help="The signer's, from a source that you trust.")],
    json: Json = False,
) -> None:
    with _proven(), explained(), named_workflows() as workflows, Backend(workflows=workflows) as trail:
        proven = receipts.verify_receipt(trail, file, public_key)
        known = proven.key.kind in trail.workflows
    if not known:
        complain(f"no machine of the kind {proven.key.kind!r} is loaded, so this is an outline; see --machine", "note")
    if json:
        signing = {"signer": proven.signer, "issued": proven.issued.isoformat(), "log_size": proven.log_size}
        print_json({**signing, "report": proven.report, "history": proven.history})
        return
    console().print(history(proven.history), (views.whole if known else field_by_field)(proven.report))
    _say(f"\nThe receipt holds. {proven.signer} signed this as the whole record of {proven.key}", "bold green")
    _say(f"at {proven.issued:%Y-%m-%d %H:%M:%S %Z}, in its checkpoint of {proven.log_size:,} events.", "bold green")
    _say("It says nothing of later changes. Names and times are the signer's word.")


@contextmanager
def _proven() -> Iterator[None]:
    try:
        yield
    except Unproven as error:
        complain(str(error))
        raise typer.Exit(FAULT) from error


def _say(text: str, style: str = "") -> None:
    for line in text.split("\n"):
        console().print(plain(line, style), soft_wrap=True)
