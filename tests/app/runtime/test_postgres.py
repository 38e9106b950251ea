import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app

THALES = str(Path(__file__).parents[3] / "examples/thales.yaml")


def run(*words):
    result = CliRunner().invoke(app, words)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_log_moves_from_sqlite_with_its_digest_and_the_commands_work_on_it(postgres_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = postgres_url.replace("postgresql://", "postgres://")
    run("grade", THALES)
    Path("log.jsonl").write_text(run("export"))
    run("import", "log.jsonl", "--db", url)
    run("grade", THALES, "--db", url)
    for command in ("audit", "list", "export"):
        assert run(command, "--json", "--db", url) == run(command, "--json")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "prooftrail.engine.postgres", None)
    with pytest.raises(prooftrail.InputError, match=r"prooftrail\[postgres\]"):
        prooftrail.open("postgresql://127.0.0.1:0/none")
