"""From what a user gives as a database to its store."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from prooftrail import engine
from prooftrail.domain import FLAGS
from prooftrail.engine import Store
from prooftrail.errors import InputError

if TYPE_CHECKING:
    from prooftrail.config import Config


def database(db: str, option: str, *, create: bool = True) -> Path | str | None:
    """Where a user's `db` points: a SQLite file, a PostgreSQL URL, or None for memory."""
    if db == ":memory:":
        return None
    # A mistyped URL too, since errors would show it, password and all, as a path.
    if db.lstrip().lower().startswith(("postgres:", "postgresql:")):
        return db
    db = db.removeprefix("sqlite:///")
    # Only the scheme is quoted: the rest may hold a password.
    if url := re.match(r"([\w+]+)://", db):
        raise InputError(f"{option}: {url[1]}:// is not supported; give the path of a SQLite file, or a PostgreSQL URL")
    path = Path(db).expanduser()
    if path.is_dir():
        raise InputError(f"{option}: {path} is a folder; give the path of a file")
    if create and not path.parent.is_dir():
        raise InputError(f"{option}: the folder {path.parent} does not exist")
    return path


def local_store(db: Path | None) -> Store:
    return engine.MemoryStore(FLAGS) if db is None else engine.SQLiteStore(db, FLAGS)


def store_at(db: Path | str | None, config: "Config") -> Store:
    if not isinstance(db, str):
        return local_store(db)
    try:
        from prooftrail.engine.postgres import PostgresStore
    except ImportError as error:
        raise InputError("PostgreSQL needs the postgres extra: pip install 'prooftrail[postgres]'") from error
    settings = config.postgres
    return PostgresStore(db, FLAGS, transaction_timeout=settings.transaction_timeout, connections=settings.connections)
