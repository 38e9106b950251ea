"""Where solutions are found: the files of a folder, and the records of each kind of file."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.inputs.class_tables import is_class_header, read_class_table
from prooftrail.inputs.documents import SUFFIXES, Document, read_documents
from prooftrail.inputs.matching import Matching
from prooftrail.inputs.tables import HEADER_WITHIN, WORKBOOKS
from prooftrail.inputs.text import opens_with, read_text

_PROBLEM_FILES = ("problem.yaml", "problem.yml", "problem.json")
TABLES = (".csv", ".tsv", *WORKBOOKS)
TEXTS = (".txt", ".text", ".md")
_SAVE_AS = {
    **dict.fromkeys((".xls", ".ods", ".numbers"), "xlsx or CSV"),
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pdf", ".pages"), "plain text"),
}
_NOT_A_PAPER = re.compile(r"(?i)[.~].*|.*~|readme(?:\..*)?|config\.yaml|desktop\.ini|__macosx|.*\.(?:db(?:-\w+)?|html)")


def problem_file(folder: Path) -> Path | None:
    try:
        return min((path for path in folder.iterdir() if path.name.lower() in _PROBLEM_FILES), default=None)
    except OSError:
        return None


def files_of(folder: Path, ignored: Collection[Path]) -> list[Path]:
    """With `student-2` before `student-10`. Whatever may be a paper is listed, so that none is lost unnoticed."""
    try:
        paths = [path for path in folder.iterdir() if path.resolve() not in ignored and _may_be_a_paper(path)]
    except OSError as error:
        raise InputError(f"{folder}: can't be read: {error.strerror}") from error
    if not paths:
        raise InputError(f"{folder}: holds no solution")
    return sorted(paths, key=lambda path: (re.sub(r"\d+", lambda n: n[0].zfill(20), path.name.casefold()), path.name))


def read_papers(path: Path, encoding: str, *, in_folder: bool, matching: Matching | None = None) -> list[Document]:
    suffix = path.suffix.lower()
    if path.is_dir():
        raise InputError(f"{path}: is a folder inside the folder; to grade it, name it too")
    refuse_unread(str(path), suffix)
    if suffix in TABLES:
        return read_class_table(path, encoding, matching)
    if suffix in TEXTS or (in_folder and suffix not in SUFFIXES):
        text = read_text(path, encoding)
        if is_table(text):
            return read_class_table(path, encoding, matching)
        if not _holds_records(text):
            return [Document(str(path), {"steps": text})]
    return read_documents(path, encoding)


def refuse_unread(name: str, suffix: str) -> None:
    if suffix in _SAVE_AS:
        raise InputError(f"{name}: {suffix} files aren't read; save it as {_SAVE_AS[suffix]}")


def is_table(text: str) -> bool:
    """A spreadsheet's "Unicode text" is a table with tabs."""
    return any(is_class_header(line.split("\t")) for line in _unlabelled(text))


def is_clutter(name: str) -> bool:
    """A file or folder that comes along with the papers."""
    return name.lower() in _PROBLEM_FILES or bool(_NOT_A_PAPER.fullmatch(name))


def _holds_records(text: str) -> bool:
    if opens_with(text, '{"', '[{"'):
        return True
    return all(re.search(rf"(?m)^[ -]*+{key}:", text) for key in ("problem(?:_id)?", "steps"))


def _unlabelled(text: str) -> Iterator[str]:
    """The first lines, without such as `Name:<tab>7`."""
    return (line for line in text.split("\n")[:HEADER_WITHIN] if ":\t" not in line)


def _may_be_a_paper(path: Path) -> bool:
    if is_clutter(path.name):
        return False
    return not path.is_dir() or not all(_NOT_A_PAPER.fullmatch(inner.name) for inner in path.iterdir())
