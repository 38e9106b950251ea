"""What went wrong with a SQLite file, and what its owner can do about it."""

import os
import sqlite3
import threading
from pathlib import Path

_AGAIN = "then run `resume` or the same command again. No step is half-written"
_ALLOW = "allow writing to the file, its folder and any -wal and -shm files beside it, or work on a copy"
_ADVICE = {
    sqlite3.SQLITE_FULL: f"Free some space, {_AGAIN}",
    sqlite3.SQLITE_IOERR: f"The disk may be full, over a quota or failing: check it, {_AGAIN}",
    sqlite3.SQLITE_READONLY: f"The file or its folder is read-only: {_ALLOW}",
    sqlite3.SQLITE_CANTOPEN: f"Its folder may be missing or read-only, or the file unreadable: {_ALLOW}",
    sqlite3.SQLITE_NOTADB: "Check the path; if it is right, the file is damaged, so restore a backup",
    sqlite3.SQLITE_CORRUPT: "The file is damaged: keep a copy of it, and restore a backup or import an export",
}
_OWN_LOCK = (
    "A transaction in this same process holds the lock. If it is on your own connection to the file,"
    " commit or roll back before calling Prooftrail, or keep your tables in another file. Nothing was stored"
)
_OTHERS_LOCK = "{who} kept the lock for {seconds} s: let it finish, or end it if it is frozen, " + _AGAIN
_LOCKS = Path("/proc/locks")


def explained(error: BaseException, path: Path, lock_seconds: float) -> str:
    """SQLite's own words, and advice if the fault is a known one."""
    words = str(error) or type(error).__name__
    cause: BaseException | None = error
    while cause is not None and not isinstance(cause, sqlite3.Error):
        cause = cause.__cause__
    # The low byte of an extended code is its family.
    family = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    advice = _about_the_lock(path, lock_seconds) if family == sqlite3.SQLITE_BUSY else _ADVICE.get(family)
    return f"{words}. {advice}." if advice else words


def waits_for_itself(path: Path) -> bool:
    """Whether this process holds the lock, and its host has no other thread that could let it go."""
    ours = [thread.name.startswith("prooftrail-") for thread in threading.enumerate()]
    is_hosts = not threading.current_thread().name.startswith("prooftrail-")
    return is_hosts and ours.count(False) == 1 and os.getpid() in _holders(path)


def _about_the_lock(path: Path, seconds: float) -> str:
    holders = _holders(path)
    if os.getpid() in holders:
        return _OWN_LOCK
    unknown = "Another process, or a transaction of your own in this one,"
    return _OTHERS_LOCK.format(who=f"Another process ({min(holders)})" if holders else unknown, seconds=seconds)


def _holders(path: Path) -> set[int]:
    """The processes that keep a writer out, which only Linux tells. Opening the file to ask would drop our locks."""
    try:
        index = Path(f"{path}-shm")
        # Before the file has a write-ahead log, readers keep a writer out too.
        file, kinds = (index.stat(), ("WRITE",)) if index.exists() else (path.stat(), ("WRITE", "READ"))
        locks = [line.split() for line in _LOCKS.read_text().splitlines()]
    except OSError:
        return set()
    # By the inode alone, since on some file systems `stat` gives another device than this list does.
    return {int(lock[4]) for lock in locks if lock[3] in kinds and lock[5].endswith(f":{file.st_ino}")}
