"""Inputs of the kinds that benchmarks/fuzz makes, each of which must get its parser's own refusal."""

import re
import zipfile
from contextlib import closing

import pytest
from openpyxl import Workbook

from prooftrail.engine import Log, MemoryStore, SQLiteStore, export_format
from prooftrail.engine.export_format import BadExport
from prooftrail.engine.transfer import export_log, import_log
from prooftrail.errors import InputError
from prooftrail.inputs.tables import read_sheets
from tests.engine.ballot import BALLOT, opening, vote


def with_right_checks(lines):
    check = ""
    for line in lines:
        n, content, _ = export_format._FRAME.fullmatch(line.strip()).groups()
        check = export_format._check(check, content)
        yield f'{{"n":{n},{content},"check":"{check}"}}'


@pytest.mark.parametrize(
    ("n", "old", "new"),
    [
        (3, '"stream":"', r'"stream":"\\uD800'),
        (3, '"name":"', r'"name":"\\uD800'),
        (4, '"paused":null', r'"paused":"\\ud800"'),
        (4, '"id":"', r'"id":"\\ud800'),
    ],
)
def test_an_export_with_half_a_surrogate_pair_is_refused_at_its_line(tmp_path, n, old, new):
    source = Log(MemoryStore(), [BALLOT])
    source.send_all([opening("a", "b"), vote("a")])
    lines = list(export_log(source))
    lines[n - 1] = re.sub(old, new, lines[n - 1], count=1)
    with closing(SQLiteStore(tmp_path / "log.db")) as store:
        with pytest.raises(BadExport, match=f"line {n}: it is not an event"):
            import_log(Log(store, []), lambda: with_right_checks(lines))
        assert not list(store.scan())


@pytest.mark.parametrize("format", ['"1"', "null", "true"])
def test_a_damaged_format_number_is_not_taken_for_a_newer_one(format):
    with pytest.raises(BadExport, match="line 1: the heading's format is not a whole number"):
        import_log(Log(MemoryStore(), []), lambda: iter([f'{{"prooftrail":"export","format":{format}}}']))


@pytest.mark.parametrize(("sheets", "row"), [(1, 10**19), (3, 900)])
def test_the_empty_rows_before_a_workbooks_last_count_against_its_limit(tmp_path, monkeypatch, sheets, row):
    monkeypatch.setattr("prooftrail.inputs.tables.MAX_CELLS", 2000)
    book = Workbook(write_only=True)
    for _ in range(sheets):
        book.create_sheet().append(["Student"])
    book.save(tmp_path / "near.xlsx")
    with zipfile.ZipFile(tmp_path / "near.xlsx") as near, zipfile.ZipFile(tmp_path / "far.xlsx", "w") as far:
        for name in near.namelist():
            far.writestr(name, near.read(name).replace(b'<row r="1"', b'<row r="%d"' % row))
    assert len(read_sheets(tmp_path / "near.xlsx", len)) == sheets
    with pytest.raises(InputError, match=r"far\.xlsx, sheet .*more than 2,000 cells"):
        read_sheets(tmp_path / "far.xlsx", len)
