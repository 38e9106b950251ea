"""Whatever a command writes, a full disk leaves the folder as it was."""

import errno
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from prooftrail.cli.sketch import _WRITERS, _write
from tests.disks import full_disk

EXAMPLES = Path(__file__).parents[3] / "examples"
QUESTION = {"subject": "algebra", "givens": ["x + 1 = 3"], "goal": "Solve for x", "marks": 1}


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def outputs():
    return {path: (path.read_bytes(), path.stat().st_ino) for path in Path("out").rglob("*") if path.is_file()}


def fill_the_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", refuse)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("out").mkdir()


def test_the_last_gradebook_survives():
    command = ("grade", EXAMPLES / "algebra", "--db", ":memory:", "--gradebook", "out/m.csv")
    run(*command)
    before = outputs()
    with full_disk(100):
        result = run(*command)
    assert "out/m.csv can't be written" in result.stderr
    assert outputs() == before != {}


@pytest.mark.parametrize(
    "command",
    [
        ("grade", EXAMPLES / "algebra", "--report", "out/pages"),
        ("teacher", "A", "--teachers", "out/teachers.json"),
        ("pages", "w", "--out", "out/all.html"),
        ("links", "w", "--replace", "--out", "out/links.csv"),
        ("init", "out"),
    ],
    ids=lambda command: command[0],
)
def test_a_command_leaves_no_part_of_a_file_and_spoils_none(command, monkeypatch):
    if "w" in command:
        with prooftrail.open("prooftrail.db") as trail:
            trail.assign("w", {"title": "Sums", "roster": ["A"], "questions": [QUESTION]})
            trail.hand_in("w", "A", {"1": "x = 2"})
    if command[0] not in ("links", "init"):
        assert run(*command).exit_code == 0
    before = outputs()
    fill_the_disk(monkeypatch)
    result = run(*command)
    assert (result.exit_code, outputs()) == (2, before)
    assert "No space left" in result.stderr


def test_a_sketch_and_an_export_leave_no_part_of_a_file(monkeypatch):
    Path("out/proof.md").write_text("earlier")
    before = outputs()
    fill_the_disk(monkeypatch)
    monkeypatch.setitem(_WRITERS, ".md", str)
    with pytest.raises(prooftrail.InputError, match="No space left"):
        _write({"id": "t"}, Path("out/proof.md"), numbered=False)
    with prooftrail.open() as trail, pytest.raises(prooftrail.InputError, match="No space left"):
        trail.export("out/log.jsonl")
    assert outputs() == before
