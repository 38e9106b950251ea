"""The file of named teachers: a JSON object from each name to the SHA-256 digest of their secret."""

import json
import re
import secrets
from hashlib import sha256
from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.outputs.files import PRIVATE, write_file

LONGEST_NAME = 100
SHARED = "token"
"""Ends the name of whoever signs in with the shared token, so no teacher's may."""
_LARGEST = 1_000_000


def digest_of(secret: str) -> str:
    """Secrets are made at random, and are too long to guess, so a slow hash would add nothing."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def read_teachers(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            teachers = json.loads(file.read(_LARGEST))
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}. `prooftrail teacher NAME` makes it") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: is not a file of teachers: {error}") from error
    if not isinstance(teachers, dict):
        raise InputError(f"{path}: should map each teacher's name to the digest of their secret")
    for name, digest in teachers.items():
        _check_name(name, path)
        if not (isinstance(digest, str) and re.fullmatch("[0-9a-f]{64}", digest)):
            raise InputError(f"{path}: the entry of {name} is not a digest; `prooftrail teacher NAME` makes one")
    return teachers


def add_teacher(path: Path, name: str) -> str:
    """Gives their secret, which is kept nowhere. An earlier one stops working."""
    _check_name(name, path)
    secret = secrets.token_urlsafe(24)
    _write(path, (read_teachers(path) if path.exists() else {}) | {name: digest_of(secret)})
    return secret


def remove_teacher(path: Path, name: str) -> None:
    teachers = read_teachers(path)
    if teachers.pop(name, None) is None:
        raise InputError(f"{path}: has no teacher {name!r}")
    _write(path, teachers)


def _check_name(name: str, path: Path) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or not name.isprintable():
        raise InputError(f"{path}: a teacher's name should have 1 to {LONGEST_NAME} printable characters")
    if name == SHARED or name.endswith(f"({SHARED})"):
        raise InputError(f"{path}: {name!r} is how the log names the holder of the shared token")


def _write(path: Path, teachers: dict[str, str]) -> None:
    """Whole or not at all, since a server may be reading it."""
    try:
        write_file(path, (json.dumps(teachers, indent=2, ensure_ascii=False) + "\n").encode(), mode=PRIVATE)
    except OSError as error:
        raise InputError(f"{path}: can't be written: {error.strerror}") from error
