"""`init`: a folder to start from."""

import os
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated

import typer

from prooftrail.cli.options import BAD_INPUT, DEFAULT_DB, FAULT, ConfigFile, Db, Json
from prooftrail.cli.terminal import complain, console, plain, print_json
from prooftrail.outputs.files import write_file

# In the repository these are links to config.yaml and examples/. A wheel holds the files themselves.
_STARTER = files("prooftrail.cli") / "starter"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="It is made if it is missing.")],
    db: Db = DEFAULT_DB,
    config: ConfigFile = None,
    json: Json = False,
) -> None:
    if not (_STARTER / "examples").is_dir():
        complain("this installation has no examples: install from a checkout made with git's core.symlinks=true")
        raise typer.Exit(FAULT)
    out, written = console(), 0
    for source, target in _copies(_STARTER, folder):
        content = source.read_bytes()
        try:
            new = _write_new(target, content)
        except OSError as error:
            cause = f"{error.filename} is not a folder" if isinstance(error, FileExistsError) else error.strerror
            complain(f"can't write {target}: {cause}")
            raise typer.Exit(BAD_INPUT) from error
        written += new
        if json:
            print_json({"path": str(target), "written": new})
        elif not new:
            out.print(plain(f"Kept {target}, which was already there."), soft_wrap=True)
    if not json:
        out.print(plain(f"Wrote {written} file{'' if written == 1 else 's'} in {folder}."), soft_wrap=True)
        out.print("In that folder, try: prooftrail grade examples/thales.yaml", soft_wrap=True)


def _copies(source: Traversable, target: Path) -> Iterator[tuple[Traversable, Path]]:
    for entry in sorted(source.iterdir(), key=lambda entry: entry.name):
        if entry.name.startswith((".", "__pycache__")):
            continue
        if entry.is_dir():
            yield from _copies(entry, target / entry.name)
        else:
            yield entry, target / entry.name


def _write_new(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(path):
        return False
    write_file(path, content, new=True)
    return True
