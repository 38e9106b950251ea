"""A file's text, in whichever encoding an editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_FILE_MB, MAX_LINES, at_most

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ACCENT = "[\u0300-\u036f]"
_OPENING = re.compile(r"\s*+(?P<fence>`{3,}+|~{3,}+) *+(?P<language>\w*+)[ \t]*+(?=\n)")


def read_text(path: Path) -> str:
    """With every line ending as a line feed, and without a code fence around it."""
    try:
        text = _decode(_bytes_of(path))
    except OSError as error:
        raise InputError(f"{path}: can't be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: is not text in UTF-8, UTF-16 or Windows-1252") from error
    if "\0" in text:
        raise InputError(f"{path}: is not a text file")
    return unfenced(composed(text).replace("\r\n", "\n").replace("\r", "\n"))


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


def refuse_stray_fence(text: str, name: str) -> None:
    """For a text that can't be parsed. What stands outside a fence may matter, so it isn't dropped."""
    if fence := re.search(r"(?m)^```", text):
        line = text.count("\n", 0, fence.start()) + 1
        raise InputError(f"{name}, line {line}: remove the ``` lines, and any remarks outside them")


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
