"""What every command shares: its options, its trail and its exit status."""

import codecs
import getpass
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from prooftrail.cli.machines import named_workflows, names_machines
from prooftrail.cli.terminal import complain
from prooftrail.engine import Store, StoreError, VersionConflict
from prooftrail.engine.errors import DefinitionError
from prooftrail.errors import InputError
from prooftrail.inputs.text import LEGACY_ENCODING
from prooftrail.runtime.databases import database, local_store

# These are imported when a command needs them.
if TYPE_CHECKING:
    from prooftrail.bootstrap import Backend
    from prooftrail.config import Config

FAULT = 1
BAD_INPUT = 2
DEFAULT_DB = "prooftrail.db"
_UNKNOWN = "unknown"


def utf8(value: str | None) -> str | None:
    try:
        (value or "").encode()
    except UnicodeEncodeError as error:
        raise typer.BadParameter("it is not valid UTF-8") from error
    return value


def _text_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError) as error:
        raise typer.BadParameter(f"{name!r} is not an encoding, such as windows-1251 or gb18030") from error
    return name if name == LEGACY_ENCODING else codecs.lookup(name).name


Encoding = Annotated[
    str, typer.Option(metavar="NAME", callback=_text_encoding, help="The encoding of the files that aren't Unicode.")
]
Db = Annotated[str, typer.Option("--db", envvar="PROOFTRAIL_DB", metavar="PATH_OR_URL", help="The database.")]
ConfigFile = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="The settings; else ./config.yaml, if it exists.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="The most worker processes; else one for each core.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
Queue = Annotated[bool, typer.Option("--queue", help="Only submit. `worker` or `resume` does the work.")]
Id = Annotated[
    str, typer.Argument(metavar="ID", callback=utf8, help="The id; if that is ambiguous, [kind:]collection/id.")
]
Why = Annotated[str, typer.Option("--reason", "--why", metavar="WHY", callback=utf8, help="Why you decide so.")]
By = Annotated[str | None, typer.Option("--by", metavar="WHO", callback=utf8, help="Who decides; else the user.")]
IfVersion = Annotated[
    int | None,
    typer.Option("--if-version", min=0, metavar="N", help="The version that you saw. Refuse if the work has changed."),
]
Again = Annotated[bool, typer.Option("--again", help="Do the work again even if nothing has changed.")]


@contextmanager
def explained(failure: int = FAULT) -> Iterator[None]:
    """Turns the errors that a user can mend into a message and an exit status: `failure`, unless it is bad input."""
    try:
        yield
    except (InputError, VersionConflict, StoreError, DefinitionError) as error:
        complain(str(error))
        raise typer.Exit(BAD_INPUT if isinstance(error, InputError | VersionConflict) else failure) from error


@contextmanager
def opened(db: str, config: Path | None, *, create: bool = False, programs: Path | None = None) -> Iterator["Backend"]:
    from prooftrail.bootstrap import Backend

    with explained(), ExitStack() as stack:
        # A database that can't even be opened was wrongly given.
        with explained(BAD_INPUT):
            settings = settings_in(config)
            if programs:
                settings = settings.with_programs(programs)
            workflows = stack.enter_context(named_workflows())
            trail = stack.enter_context(Backend(_database(db, create), settings, workflows=workflows))
        yield trail


@contextmanager
def opened_store(db: str, config: Path | None) -> Iterator[Store]:
    """For reading the catalogue. Settings bear only on PostgreSQL, and a host's machines only on what is flagged."""
    with explained(BAD_INPUT):
        is_plain = not (config or names_machines() or isinstance(database(db, "--db", create=False), str))
        store = local_store(cast(Path | None, _database(db, create=False))) if is_plain else None
    if store is None:
        with opened(db, config) as trail:
            yield trail.log.store
    else:
        with explained(), closing(store):
            yield store


def settings_in(config: Path | None) -> "Config":
    from prooftrail.config import Config, load_config

    if config is None and Path("config.yaml").is_file():
        config = Path("config.yaml")
    return Config() if config is None else load_config(config)


def decider(by: str | None) -> str:
    """A person's decision is never stored under a stand-in for a name."""
    if by is None and user() == _UNKNOWN:
        raise InputError("--by: say who decides")
    return user() if by is None else by


def user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return _UNKNOWN


def _database(db: str, create: bool) -> Path | str | None:
    path = database(db, "--db", create=create)
    if isinstance(path, Path) and not create and not path.exists():
        complain(f"there is no database at {path}", "note")
        return None
    return path
