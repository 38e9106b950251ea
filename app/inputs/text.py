"""A file's text, in whichever encoding an editor saved it."""

import json
import logging
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_FILE_MB, MAX_LINES, at_most

LEGACY_ENCODING = "windows-1252"
"""That of a file that isn't Unicode, unless `--encoding` names another."""
_ACCENT = "[\u0300-\u036f]"
_OPENING = re.compile(r"\s*+(?P<fence>`{3,}+|~{3,}+) *+(?P<language>\w*+)[ \t]*+(?=\n)")

# It takes an empty file for one that it couldn't decode, and says so.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def read_text(path: Path, encoding: str = LEGACY_ENCODING) -> str:
    """With every line ending as a line feed, and without a code fence around it."""
    return decoded_text(bytes_of(path), str(path), encoding)


def decoded_text(data: bytes, name: str, encoding: str = LEGACY_ENCODING) -> str:
    at_most(MAX_LINES, max(data.count(b"\n"), data.count(b"\r")), "lines", f"{name}:")
    if "\0" in (text := _decoded(data, name, encoding)):
        raise InputError(f"{name}: is not a text file")
    # Files that were joined into one keep their byte-order marks.
    return unfenced(with_line_feeds(composed(text)).replace("\n\ufeff", "\n"))


def _decoded(data: bytes, name: str, encoding: str) -> str:
    if json.detect_encoding(data) == "utf-8":
        with suppress(UnicodeDecodeError):
            return data.decode()
    # Imported here because it is slow to load, and nearly all files are UTF-8.
    from bs4.dammit import UnicodeDammit

    # Any bytes are "latin", so the library never goes on to guess: its guesses garble short mathematical texts.
    decoded = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), encoding, "latin"])
    if decoded.original_encoding == "latin":
        raise InputError(f"{name}: is not text in UTF-8, UTF-16 or {encoding}; save it as UTF-8, or give --encoding")
    return decoded.unicode_markup or ""


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def composed(text: str) -> str:
    """macOS stores `é` and `≠` as two characters each, which would make two students of one."""
    if text.isascii() or not re.search(_ACCENT, text):
        return text
    return re.sub(f".{_ACCENT}{{1,3}}", lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def unfenced(text: str) -> str:
    """A chat wraps a file in a code fence. Its lines are left empty, so that the others keep their numbers."""
    if not (opening := _OPENING.match(text)):
        return text
    body, _, last = text[opening.end() :].rstrip().rpartition("\n")
    # Markdown may hold blocks of its own. In anything else, another fence shows that these two are no pair.
    several = f"\n{opening['fence']}" in body and opening["language"].lower() not in ("markdown", "md", "myst")
    return text if several or last.strip() != opening["fence"] else "\n" * opening[0].count("\n") + body + "\n"


def opens_with(text: str, *signs: str) -> bool:
    """However the signs are spaced."""
    return "".join(text.split(maxsplit=max(map(len, signs)))).startswith(signs)


def refuse_stray_fence(text: str, name: str) -> None:
    """For a text that can't be parsed. What stands outside a fence may matter, so it isn't dropped."""
    if (fence := f"\n{text}".find("\n```")) >= 0:
        line = text.count("\n", 0, fence) + 1
        raise InputError(f"{name}, line {line}: remove the ``` lines, and any remarks outside them")


def bytes_of(path: Path) -> bytes:
    # A pipe has no size to ask for, so the limit is found by reading.
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_MB * 2**20 + 1)
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from error
    if len(data) > MAX_FILE_MB * 2**20:
        raise InputError(f"{path}: is larger than {MAX_FILE_MB} MB; split it into several files")
    return data
