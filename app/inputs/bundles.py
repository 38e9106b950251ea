"""What a class handed in: spreadsheets, text files, or a zip of them."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from prooftrail.errors import InputError
from prooftrail.inputs.class_tables import BadRow, Script, fit_of, scripts_in
from prooftrail.inputs.headings import is_mathematical, label_in
from prooftrail.inputs.limits import MAX_FILES, MAX_RECORDS, MAX_TEXT_LENGTH, MAX_UNPACKED_MB, at_most
from prooftrail.inputs.matching import Matching, Source
from prooftrail.inputs.papers import TABLES, TEXTS, files_of, is_clutter, is_table, refuse_unread
from prooftrail.inputs.tables import WORKBOOKS, sheets_in
from prooftrail.inputs.text import LEGACY_ENCODING, bytes_of, composed, decoded_text
from prooftrail.inputs.working import steps_of_text
from prooftrail.inputs.writers import Writer
from prooftrail.outputs.platforms import CANVAS_ID

_MOODLE_NAME = re.compile(r"(.+?)_\d+_assignsubmission_")
_CANVAS_NAME = re.compile(r"([^\W\d_A-Z]+)_(?:LATE_|late_)?(\d+)_\d+_")


class File(NamedTuple):
    name: str
    content: bytes


def files_at(paths: Sequence[Path]) -> list[File]:
    """A folder gives its files, and those of the folders in it."""
    found: list[Path] = []
    for path in paths:
        inside = files_of(path, ()) if path.is_dir() else [path]
        found += [file for each in inside for file in (files_of(each, ()) if each.is_dir() else [each])]
    at_most(MAX_FILES, len(found), "files", "the class's work")
    return [File(path.as_posix(), bytes_of(path)) for path in found]


def scripts_of(files: Sequence[File], matching: Matching, encoding: str = LEGACY_ENCODING) -> list[Script]:
    """A file that can't be read gives a script with the cause. A bundle past a limit is refused whole."""
    scripts: list[Script] = []
    texts: list[tuple[str, str]] = []
    for name, content in _unpacked(files):
        try:
            suffix = PurePosixPath(name).suffix.lower()
            refuse_unread(name, suffix)
            if suffix not in (*TABLES, *TEXTS, ""):
                raise InputError(f"{name}: {suffix} files aren't read; the work should be in text, CSV or xlsx")
            if suffix in TABLES or is_table(text := decoded_text(content, name, encoding)):
                scripts += scripts_in(name, sheets_in(content, name, fit_of, encoding), matching)
            else:
                at_most(MAX_TEXT_LENGTH, len(text), "characters", f"{name}:")
                texts.append((name, text))
        except InputError as error:
            scripts.append(Script(name, Writer(""), BadRow(str(error), None)))
        at_most(MAX_RECORDS, len(scripts), "rows", "the class's work")
    return scripts + _in_texts(texts, matching)


def _unpacked(files: Sequence[File]) -> list[File]:
    """Sizes are added up before anything is unpacked, and a member is never read past the size that it states."""
    found: list[File] = []
    room = MAX_UNPACKED_MB * 2**20

    def take(size: int, name: str) -> None:
        nonlocal room
        if (room := room - size) < 0:
            raise InputError(f"{name}: the work is larger than {MAX_UNPACKED_MB} MB when unpacked")

    for file in files:
        if not file.name.lower().endswith(".zip"):
            take(len(file.content), file.name)
            found.append(file)
            continue
        # Listing a zip is slow too, so its entries are first counted by their signature.
        at_most(4 * MAX_FILES, file.content.count(b"PK\1\2"), "entries", f"{file.name}:")
        try:
            with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
                members = [each for each in archive.infolist() if _is_work(each)]
                at_most(MAX_FILES, len(found) + len(members), "files", f"{file.name}:")
                take(sum(member.file_size for member in members), file.name)
                found += [_member(file.name, archive, member) for member in members]
        except InputError:
            raise
        except Exception as error:  # Each way of packing has errors of its own.
            raise InputError(f"{file.name}: is not a zip file, or is damaged or locked by a password") from error
    at_most(MAX_FILES, len(found), "files", "the class's work")
    for file in found:
        if file.name.lower().endswith(WORKBOOKS) and zipfile.is_zipfile(io.BytesIO(file.content)):
            take(_size_of_workbook(file), file.name)
    return found


def _size_of_workbook(file: File) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return 0


def _is_work(member: zipfile.ZipInfo) -> bool:
    # Moodle's online text comes as a web page, which is reported and not passed over.
    path = PurePosixPath(member.filename.replace("\\", "/").removesuffix(".html"))
    return not member.is_dir() and not any(is_clutter(part) for part in path.parts if part != "..")


def _member(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> File:
    # The other methods unpack a whole block at once, however large it is.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"{name}: is packed in an unusual way; zip it again with the default settings")
    inner = member.filename.replace("\\", "/")
    if not member.flag_bits & 0x800:
        # macOS writes names in UTF-8 without saying so.
        with suppress(UnicodeError):
            inner = inner.encode("cp437").decode()
    with archive.open(member) as file:
        return File(f"{name}/{inner}", file.read(member.file_size))


def _in_texts(texts: Sequence[tuple[str, str]], matching: Matching) -> list[Script]:
    labels = list(matching.goals)
    named = [(name, text, *_named(name, labels)) for name, text in texts]
    # Where each pupil has a folder, their files share a name such as `proof.txt`.
    repeated = Counter((stem, label) for _, _, _, stem, label in named)
    sections = [
        {label or "": text} if label or not labels[1:] else _sections(text, labels) for _, text, *_, label in named
    ]
    loose = [(name, parts[""]) for (name, *_), parts in zip(named, sections, strict=True) if "" in parts]
    part: str | None = labels[0]
    if loose and labels[1:]:
        part = matching.match([Source(loose[0][0], "", "Text that names no part", loose[0][1].strip())])[0].part
    scripts = []
    for (name, _, folder, stem, label), parts in zip(named, sections, strict=True):
        who = folder if folder and (not stem or repeated[stem, label] > 1) else stem
        steps: dict[str, list[str]] = {}
        for own, text in parts.items():
            if (chosen := own or part) is not None:
                steps[chosen] = [*steps.get(chosen, ()), *steps_of_text(text)]
        scripts.append(Script(name, _writer(name, who), steps))
    return scripts


def _named(name: str, labels: Sequence[str]) -> tuple[str, str, str | None]:
    """The folder, the file's own name and the part: `Ann 1a.txt`, `Ann/1a.txt` and `1a/Ann.txt` all name 1a."""
    path = PurePosixPath(composed(name))
    folder, stem = "" if path.parent.suffix.lower() == ".zip" else path.parent.name, path.stem.strip()

    def label_of(text: str) -> str | None:
        found = label_in(text, labels, needs_word=True) if labels[1:] else None
        return found[0] if found and not found[1] else None

    if label := label_of(stem):
        return folder, "", label
    if (ending := re.fullmatch(r"(.*[^ _-])[ _-]+(\w+)", stem)) and (label := label_of(ending[2])):
        return folder, ending[1], label
    return ("", stem, label) if (label := label_of(folder)) else (folder, stem, None)


def _writer(name: str, who: str) -> Writer:
    path = PurePosixPath(composed(name))
    if moodle := _MOODLE_NAME.match(path.name) or _MOODLE_NAME.match(path.parent.name):
        return Writer(moodle[1], moodle[1])
    if canvas := _CANVAS_NAME.match(path.name):
        return Writer(canvas[2], canvas[1], CANVAS_ID + canvas[2])
    return Writer(who, email=who) if "@" in who else Writer(who, who)


def _sections(text: str, labels: Sequence[str]) -> dict[str, str]:
    """The text under each part's label. What stands above the first is a heading, unless it holds working."""
    sections: dict[str, list[str]] = {"": []}
    label = ""
    for line in text.split("\n"):
        if (found := label_in(line, labels, needs_word=True)) and _is_a_heading(line, found[1]):
            label, line = found
        sections.setdefault(label, []).append(line)
    above = "\n".join(sections[""])
    if not above.strip() or (len(sections) > 1 and not is_mathematical(above)):
        del sections[""]
    return {label: "\n".join(lines) for label, lines in sections.items()}


def _is_a_heading(line: str, rest: str) -> bool:
    """`2a = 10`, `Q2 = 4` and `Answer 2` are working."""
    label = line.removesuffix(rest).casefold()
    if "answer" in label or "solution" in label or rest.startswith("="):
        return False
    return not rest or bool(re.search(r"[).:]|q|part", label))
