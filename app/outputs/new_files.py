"""Files that appear whole or not at all, and never in place of another."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from prooftrail.errors import InputError


class AlreadyThere(InputError):
    pass


def create(path: Path, text: str, mode: int = 0o666) -> None:
    draft = path.parent / f".{secrets.token_hex(8)}.draft"
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        try:
            os.link(draft, path)
        except OSError:
            if os.path.lexists(path):
                raise AlreadyThere(f"{path}: exists already, and is never replaced") from None
            # FAT and some network drives have no links.
            draft.rename(path)
    except OSError as error:
        raise InputError(f"{path}: can't be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
