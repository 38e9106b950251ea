"""The manual's way to keep a host's tables in step with the log."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import prooftrail
from tests.app.scripted import ScriptedChecker

PAGE = Path(__file__).parents[3] / "docs/embedding.md"


@pytest.mark.parametrize("table", ["marks", "progress"])
def test_a_failure_at_either_write_loses_nothing(tmp_path, table):
    [block] = re.findall(r"```python\n(import sqlite3\n.*?)\nwith prooftrail", PAGE.read_text("utf-8"), re.DOTALL)
    exec(block, manual := {})  # noqa: S102
    failing = {
        "marks": "INSERT ON marks WHEN new.pupil = 'b'",
        "progress": "UPDATE ON progress WHEN EXISTS (SELECT 1 FROM marks WHERE pupil = 'b')",
    }
    with prooftrail.open(checker=ScriptedChecker()) as trail, closing(sqlite3.connect(tmp_path / "host")) as db:
        db.executescript(manual["TABLES"])
        db.execute(f"CREATE TRIGGER crash BEFORE {failing[table]} BEGIN SELECT raise(ABORT, 'crashed'); END")
        for id in "abc":
            trail.grade(id, {"problem_id": "p"}, ["right"])
        with pytest.raises(sqlite3.IntegrityError, match="crashed"):
            manual["keep_in_step"](trail, db)
        assert db.execute("SELECT pupil FROM marks").fetchall() == [("a",)]
        db.execute("DROP TRIGGER crash")
        trail.mark("a", points=40, actor="teacher", reason="Copied.")
        manual["keep_in_step"](trail, db)
        assert dict(db.execute("SELECT pupil, points FROM marks")) == {"a": 40, "b": 100, "c": 100}
