"""Importing an export from a file or a pipe, in whichever encoding a shell saved it."""

import io
import json
import shutil
from collections.abc import Generator, Iterable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from prooftrail.engine import Log
from prooftrail.engine.export_format import BadExport
from prooftrail.engine.parts import within
from prooftrail.engine.transfer import Imported, export_log, import_log
from prooftrail.errors import InputError
from prooftrail.runtime.homes import home


def exported(log: Log, collection: str | None) -> Generator[str, None, None]:
    # Else a mistyped name would give an empty file, which looks like a backup.
    if collection is not None:
        with log.store.transaction(write=False) as stored:
            if not any(within(stored, collection, home).entries()):
                raise InputError(f"nothing is stored in the collection {collection!r}")
    return export_log(log, collection, home)


def import_from(log: Log, source: IO[bytes], name: str, *, piped: bool = False) -> Imported:
    try:
        with ExitStack() as stack:
            # It is read twice, and a pipe can't be, though on Windows it claims so.
            if piped or not source.seekable():
                copy = stack.enter_context(TemporaryFile())
                shutil.copyfileobj(source, copy)
                source = copy
            source.seek(0)
            # A byte that is not text then fails its line's check, which names the line.
            text = io.TextIOWrapper(source, json.detect_encoding(source.read(4)), errors="replace")
            stack.callback(text.detach)

            def lines() -> Iterable[str]:
                text.seek(0)
                return text

            return import_log(log, lines)
    except BadExport as error:
        raise InputError(f"{name}, {error}. Nothing was imported.") from error
    except OSError as error:
        raise _unreadable(name, error) from error


def open_export(path: str) -> IO[bytes]:
    try:
        return open(path, "rb")
    except OSError as error:
        raise _unreadable(path, error) from error


def _unreadable(name: str, error: OSError) -> InputError:
    return InputError(f"{name}: can't be read: {error.strerror}. Nothing was imported.")
