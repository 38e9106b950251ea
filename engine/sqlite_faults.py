"""What went wrong with a SQLite file, and what its owner can do about it."""

import sqlite3

_AGAIN = "then run `resume` or the same command again. No step is half-written"
_ALLOW = "allow writing to the file, its folder and any -wal and -shm files beside it, or work on a copy"
_ADVICE = {
    sqlite3.SQLITE_FULL: f"Free some space, {_AGAIN}",
    sqlite3.SQLITE_IOERR: f"The disk may be full, over a quota or failing: check it, {_AGAIN}",
    sqlite3.SQLITE_READONLY: f"The file or its folder is read-only: {_ALLOW}",
    sqlite3.SQLITE_CANTOPEN: f"Its folder may be missing or read-only, or the file unreadable: {_ALLOW}",
    sqlite3.SQLITE_NOTADB: "Check the path; if it is right, the file is damaged, so restore a backup",
    sqlite3.SQLITE_CORRUPT: "The file is damaged: keep a copy of it, and restore a backup or import an export",
    sqlite3.SQLITE_BUSY: "Another process kept the lock for {seconds} s: let it finish, or end it if it is frozen, "
    + _AGAIN,
}


def explained(error: BaseException, lock_seconds: float) -> str:
    """SQLite's own words, and advice if the fault is a known one."""
    words = str(error) or type(error).__name__
    cause: BaseException | None = error
    while cause is not None and not isinstance(cause, sqlite3.Error):
        cause = cause.__cause__
    # The low byte of an extended code is its family.
    advice = _ADVICE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    return f"{words}. {advice.format(seconds=lock_seconds)}." if advice else words
