import json
from pathlib import Path

from typer.testing import CliRunner

from prooftrail.cli import app

THALES = Path(__file__).parents[3] / "examples" / "thales.yaml"


def read(*arguments):
    result = CliRunner().invoke(app, ["read", *map(str, arguments)])
    return result.exit_code, result.output


def test_it_prints_each_statement_and_stores_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, output = read("Since AB = AC, angle B is half of 140° (base angles). Draw AF ⊥ BC. AB = 5 apples")
    kinds, texts = zip(*(line.split(maxsplit=1) for line in output.splitlines()), strict=True)
    assert (code, kinds) == (0, ("assert", "assert", "construct", "unread"))
    assert texts[1] == "∠B = (1/2) · 140°  (reason: base angles)"
    assert "stopped at “apples”" in texts[3]
    assert list(tmp_path.iterdir()) == []


def test_a_text_with_no_figure_is_read_as_check_reads_it():
    _, output = read("--json", "Let a = 2. Then 3 × 4 = 12.")
    assert [(each["kind"], each["read_as"]) for each in map(json.loads, output.splitlines())] == [
        ("let", "Let a = 2"),
        ("assert", "3 · 4 = 12"),
    ]


def test_with_a_problem_each_line_has_its_meaning_in_the_figure():
    _, output = read("--json", "--problem", THALES, "OA and OC are equal\nOZ = OC")
    first, second = map(json.loads, output.splitlines())
    assert (first["read_as"], second["kind"], second["why"]) == ("OA = OC", "unread", "the figure has no point Z")


def test_bad_input_is_refused_with_its_cause(tmp_path):
    for arguments, cause in ((" ",), "give a text"), (("--problem", tmp_path / "none.yaml", "x = 1"), "none.yaml"):
        code, output = read(*arguments)
        assert (code, cause in output) == (2, True)
