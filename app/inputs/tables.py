"""The cells of a CSV or xlsx file, as text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_CELLS, MAX_ROW_TAGS, MAX_UNPACKED_MB, MAX_XML_ELEMENTS, at_most
from prooftrail.inputs.text import LEGACY_ENCODING, bytes_of, composed, decoded_text, with_line_feeds

WORKBOOKS = (".xlsx", ".xlsm")
HEADER_WITHIN = 30


class Dated(str):
    """A cell that holds a date or a time. A spreadsheet makes one of `1/2` or `3:4`, and what was typed is lost."""


class Row(NamedTuple):
    n: int
    cells: Sequence[str]


class Sheet(NamedTuple):
    place: str
    rows: list[Row]
    """Without the empty ones."""


def read_sheets(path: Path, headings: Callable[[Sequence[str]], int], encoding: str = LEGACY_ENCODING) -> list[Sheet]:
    """`headings` counts the cells of a row that are expected in the header, which tells a CSV file's separator."""
    return sheets_in(bytes_of(path), str(path), headings, encoding)


def letter_of(column: int) -> str:
    """As a spreadsheet heads it: column 0 is A, and 26 is AA."""
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def sheets_in(data: bytes, name: str, headings: Callable[[Sequence[str]], int], encoding: str) -> list[Sheet]:
    if name.lower().endswith(WORKBOOKS):
        return _workbook(data, name)
    # Below a title, a table that was pasted from a chat still ends in its code fence, which is no student.
    text = decoded_text(data, name, encoding).rstrip().removesuffix("\n```")
    at_most(MAX_CELLS, max(map(text.count, ",;\t|")), "cells", f"{name}:")

    def fit(separator: str) -> int:
        with suppress(csv.Error):
            return max(map(headings, islice(_reader(text, separator, strict=False), HEADER_WITHIN)), default=0)
        return 0

    reader, rows = _reader(text, max(",;\t|", key=fit), strict=True), list[Row]()
    n = 0
    try:
        for n, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)):
                rows.append(Row(n, cells))
    except csv.Error as error:
        cause = "a cell is too long" if "limit" in str(error) else "a quotation mark is unclosed or out of place"
        raise InputError(f"{name}, row {n + 1}: not valid CSV: {cause}") from error
    return [Sheet(name, rows)]


def _reader(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _workbook(data: bytes, name: str) -> list[Sheet]:
    # Imported here because it is slow to load, and most runs read no workbook.
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
                raise InputError(f"{name}: is larger than {MAX_UNPACKED_MB} MB when unpacked")
            _count_elements(name, archive)
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
            closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
        ):
            sheets, count = [], 0
            for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True):
                if shown.sheet_state == "visible":
                    sheet, count = _sheet(f"{name}, sheet {shown.title!r}", shown, typed, count)
                    sheets.append(sheet)
            return sheets
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        raise InputError(f"{name}: is not an xlsx workbook, or is damaged or locked by a password") from error


def _count_elements(name: str, archive: zipfile.ZipFile) -> None:
    """Before parsing, since openpyxl holds a whole row, and every shared string, in memory."""
    count = 0
    for part in archive.infolist():
        if part.filename.endswith(".xml"):
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            count += xml.count(b"<") - xml.count(b"</")
            at_most(MAX_XML_ELEMENTS, count, "XML elements; save the class alone, or as CSV", f"{name}:")
            if b"sheetData" in xml:
                widest = max(row.count(b"<") for row in re.split(rb"<(?:\w+:)?row\b", xml))
                at_most(MAX_ROW_TAGS, widest, "XML tags in one row", f"{name}:")


def _sheet(place: str, shown: Any, typed: Any, count: int) -> tuple[Sheet, int]:
    """`count` is that of the cells in the sheets before it, and comes back with its own."""
    # Some programs state a sheet's size wrongly, which would cut it short.
    shown.reset_dimensions()
    typed.reset_dimensions()
    rows = []
    for n, (values, formulas) in enumerate(zip(shown.iter_rows(), typed.iter_rows(), strict=True), 1):
        # An empty row counts too: a row's number alone can put billions of them before it.
        count += len(values) or 1
        if not values and count <= MAX_CELLS:
            continue
        at_most(MAX_CELLS, count, "cells", f"{place}:")
        # A formula that was never calculated has no value.
        cells = [_text(formula if cell.value is None else cell) for cell, formula in zip(values, formulas, strict=True)]
        if any(map(str.strip, cells)):
            rows.append(Row(n, cells))
    width = max((len(row.cells) for row in rows), default=0)
    at_most(MAX_CELLS, width * len(rows), "cells", f"{place}:")
    return Sheet(place, [Row(n, [*cells, *[""] * (width - len(cells))]) for n, cells in rows]), count


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date | time | timedelta):
        return Dated(value)
    if type(value) in (int, float):
        text = f"{value:.15g}" if isinstance(value, float) else str(value)
        return text.zfill(len(cell.number_format)) if set(cell.number_format or "") == {"0"} else text
    return "" if value is None else with_line_feeds(composed(str(value)).replace("_x000D_", "\r"))
