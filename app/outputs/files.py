"""Writes a file whole or not at all, so that a full disk or a kill leaves what was there."""

import errno
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PRIVATE = 0o600
_USUAL = 0o666


def write_file(path: Path, content: bytes, *, new: bool = False, mode: int = _USUAL) -> None:
    with writing(path, new=new, mode=mode) as file:
        file.write(content)


@contextmanager
def writing(path: Path, *, new: bool = False, mode: int = _USUAL) -> Iterator[BinaryIO]:
    """A file that takes the place of `path`, or of what it links to, if the block ends without an error.

    `mode` is for a file that isn't there yet. With `new`, one that is there is a `FileExistsError`.
    A pipe or a device, such as /dev/stdout, is written to as it is. Any failure is an `OSError`.
    """
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and (not stat.S_ISREG(old.st_mode) or _is_descriptor(path)):
        with path.open("ab") as stream:
            yield stream
        return
    if new and os.path.lexists(path):
        raise _failure(errno.EEXIST, path)
    # A rename asks only the folder's permission.
    if old and not os.access(path, os.W_OK):
        raise _failure(errno.EACCES, path)
    target = path.resolve()
    draft = target.with_name(f".prooftrail-{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, PRIVATE if old else mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_rights(old, draft)
        (_add if new else os.replace)(draft, target)
    except OSError as error:
        if error.errno and error.filename in (str(draft), str(target), draft):
            raise _failure(error.errno, path) from error
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def _is_descriptor(path: Path) -> bool:
    """Whether it leads to a file that the shell has opened for us, and would go on writing to after a rename."""
    while not ((folder := path.parent.resolve()).name == "fd" and folder.parts[1] in ("dev", "proc")):
        if not path.is_symlink():
            return False
        path = folder / path.readlink()
    return True


def _copy_rights(old: os.stat_result, draft: Path) -> None:
    # Only root may give a file away, and some file systems have no owners or modes.
    if hasattr(os, "chown"):
        for owner in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, *owner)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _add(draft: Path, target: Path) -> None:
    """Unlike a rename, it fails if another writer has made the file meanwhile."""
    try:
        os.link(draft, target)
    except OSError:
        # Or the file system has no hard links, as on a memory stick.
        target.touch(exist_ok=False)
        os.replace(draft, target)


def _failure(number: int, path: Path) -> OSError:
    return OSError(number, os.strerror(number), str(path))
