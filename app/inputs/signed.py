"""Keys, checkpoints and receipts, from their files. No error quotes a key."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from prooftrail.engine.checkpoints.notes import PRIVATE, PrivateKey, PublicKey
from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_FILE_MB

SUFFIX = ".checkpoint"
_LARGEST_KEY = 2000
_LARGEST_CHECKPOINT = 1_000_000
LARGEST_RECEIPT = MAX_FILE_MB * 2**20


def private_key(path: Path) -> PrivateKey:
    text = _text(path, _LARGEST_KEY, "a key").strip()
    try:
        return PrivateKey.parse(text)
    except ValueError as error:
        raise InputError(f"{path}: is not a private key from `prooftrail keygen`: {error}") from None


def public_key(given: str | os.PathLike[str]) -> PublicKey:
    """The key itself, or its file."""
    if isinstance(given, str) and re.search(r"\+[0-9a-f]{8}\+", given) and not os.path.exists(given):
        return typed_public_key(given)
    return typed_public_key(_text(Path(given), _LARGEST_KEY, "a key"), f"{given}:")


def typed_public_key(text: str, place: str = "the public key") -> PublicKey:
    if PRIVATE in text:
        raise InputError(f"{place} is a private key, which should stay secret; give the one in its .pub file")
    try:
        return PublicKey.parse(text.strip())
    except ValueError as error:
        raise InputError(f"{place} is not one from `prooftrail keygen`: {error}") from None


def checkpoint_files(folder: Path) -> list[Path]:
    """Oldest first, since each is named by its size."""
    try:
        names = [name for name in os.listdir(folder) if name.endswith(SUFFIX) and not name.startswith(".")]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(f"{folder}: can't be read: {error.strerror}") from error
    return [folder / name for name in sorted(names)]


def checkpoint_notes(path: Path) -> Iterator[tuple[str, str]]:
    """The name and the note of a file, or of each in a folder."""
    files = checkpoint_files(path) if os.path.isdir(path) else [path]
    if not files:
        raise InputError(f"{path}: has no files that end in {SUFFIX}")
    return ((str(file), checkpoint_note(file)) for file in files)


def checkpoint_note(path: Path) -> str:
    return as_note(_text(path, _LARGEST_CHECKPOINT, "a checkpoint"))


def receipt_note(path: Path) -> str:
    return as_note(_text(path, LARGEST_RECEIPT, "a receipt"))


def as_note(text: str) -> str:
    """Mail and editors change line endings. A note has no carriage return of its own, so that can be undone."""
    return text.replace("\r\n", "\n").strip() + "\n"


def _text(path: Path, largest: int, what: str) -> str:
    if PRIVATE in str(path):
        raise InputError(f"a private key was given in place of the path of {what}; keep it in a file")
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from error
    if len(data) > largest:
        raise InputError(f"{path}: is too large to be {what}: more than {largest:,} bytes")
    return data.decode(json.detect_encoding(data), "replace")
