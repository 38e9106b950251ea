"""A file's text, in whichever encoding an editor saved it."""

import codecs
from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.files.limits import MAX_FILE_MB, MAX_LINES, at_most

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    """With every line ending as a line feed."""
    try:
        text = _decode(_bytes_of(path))
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: is not text in UTF-8, UTF-16 or Windows-1252") from error
    if "\0" in text:
        raise InputError(f"{path}: is not a text file")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def wide_encoding(data: bytes) -> str | None:
    """The form of UTF-16 or UTF-32 that a file's first four bytes show, if any."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats begin with an ASCII character, so a zero byte beside it is UTF-16 without a mark.
    if 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return None


def _bytes_of(path: Path) -> bytes:
    # A pipe has no size to ask for, so the limit is found by reading.
    with path.open("rb") as file:
        data = file.read(MAX_FILE_MB * 2**20 + 1)
    if len(data) > MAX_FILE_MB * 2**20:
        raise InputError(f"{path}: is larger than {MAX_FILE_MB} MB; split it into several files")
    at_most(MAX_LINES, max(data.count(b"\n"), data.count(b"\r")), "lines", f"{path}:")
    return data


def _decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding)
    # Line by line, so that one line pasted from elsewhere doesn't garble the signs in all the others.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError:
        return line.decode("cp1252")
