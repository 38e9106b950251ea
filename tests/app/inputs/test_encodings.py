"""Files that aren't Unicode, and `--encoding`."""

import codecs
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.cli import app
from prooftrail.inputs.insights import read_insights
from prooftrail.inputs.solutions import read_solutions

PROBLEM = """\
problem_id: Задача
drawing: {points: {A: [0, 3], B: [0, 0], C: [4, 0]}, segments: [AB, BC, CA]}
givens: [AB = 3, BC = 4, angle ABC = 90°]
goal: Find AC
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        ("grade --queue", "a.yaml", "id: Задача\nproblem: {goal: Find x}\nsteps: [x = 1]"),
        ("solve", "a.yaml", PROBLEM),
        ("check --file", "a.yaml", "id: Задача\ntext: 7 is prime"),
        ("review --queue", "a.yaml", "id: Задача\ntext: 7 is prime"),
        ("sketch --queue", "a.md", "# Theorem {#Задача}\n7 is prime"),
    ],
)
def test_a_command_reads_the_encoding_that_it_is_given(command, name, text):
    Path(name).write_text(text, "cp1251")
    result = CliRunner().invoke(app, [*command.split(), name, "--encoding", "windows-1251", "--json"])
    assert "Задача" in json.loads(result.stdout).values()


def test_a_unicode_file_beside_the_others_is_not_garbled():
    Path("problem.yaml").write_text(PROBLEM, "utf-8")
    Path("class.csv").write_text("Student,Steps\n李明,∠B = 90°\n", "gb18030")
    [paper] = read_solutions([Path()], encoding="gb18030")
    assert (paper.id, paper.problem.problem_id, paper.steps[0].text) == ("李明", "Задача", "∠B = 90°")


def test_bytes_in_another_encoding_are_not_guessed_at():
    Path("a.yaml").write_text("id: a\ntext: ∠B = 90°", "shift_jis")
    [bad] = read_insights([Path("a.yaml")])
    assert bad.error.startswith("a.yaml: is not text in UTF-8")
    assert "--encoding" in bad.error
    assert [insight.text for insight in read_insights([Path("a.yaml")], "shift_jis")] == ["∠B = 90°"]


@pytest.mark.parametrize("name", ["klingon", "hex"])
def test_an_unknown_encoding_is_refused(name):
    result = CliRunner().invoke(app, ["check", "7 is prime", "--encoding", name])
    assert (result.exit_code, name in result.stderr) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be"])
def test_files_that_were_joined_keep_their_marks(encoding):
    line = '\ufeff{"id": "a", "text": "∠B"}\n'
    Path("a.jsonl").write_bytes(codecs.encode(2 * line, encoding))
    assert [insight.text for insight in read_insights([Path("a.jsonl")])] == ["∠B", "∠B"]
