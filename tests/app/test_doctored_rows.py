import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.cli import app

[STORED] = Path(__file__).with_name("stored").glob("format-1/*.db")


def doctored(tmp_path, statement):
    path = shutil.copy(STORED, tmp_path / "trail.db")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)
    return lambda *command: CliRunner().invoke(app, [*command, "--db", str(path)])


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE prooftrail_catalogue SET number=-1 WHERE number=1",
        "UPDATE prooftrail_catalogue SET summary='{}' WHERE number=1",
        "UPDATE prooftrail_catalogue SET summary='[1]' WHERE number=1",
        "UPDATE prooftrail_catalogue SET version='x' WHERE number=1",
        "UPDATE prooftrail_catalogue SET id=NULL WHERE number=1",
        "UPDATE prooftrail_events SET rowid=-1 WHERE rowid=1",
    ],
)
def test_a_row_that_readers_would_miss_or_misread_fails_the_audit(tmp_path, statement):
    run = doctored(tmp_path, statement)
    assert run("audit").exit_code == 1
    for command in ("export", "replay", "list"):
        assert not isinstance(run(command).exception, Exception)


def test_a_summary_cannot_rename_its_aggregate(tmp_path):
    run = doctored(tmp_path, "UPDATE prooftrail_catalogue SET summary=json_set(summary, '$.id', 'forged')")
    assert "forged" not in {json.loads(line)["id"] for line in run("list", "--json").stdout.splitlines()}
