"""The quick ways to `list` and to the help give what Typer would."""

import inspect
import subprocess
import sys
from functools import wraps

import pytest
import typer
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from prooftrail.cli.catalogue import list_
from prooftrail.cli.shortcut import plain_options
from tests.app.erasure.school import PROBLEM

DEFAULTS = {name: each.default for name, each in inspect.signature(list_).parameters.items()}
SCRIPT = """
import atexit, sys
from prooftrail.cli import main
atexit.register(lambda: print({"pydantic", "eventsourcing", "markdown_it"} & set(sys.modules), file=sys.stderr))
main()
"""


def by_typer(words):
    alone, seen = typer.Typer(), {}
    alone.command()(wraps(list_)(lambda **options: seen.update(options)))
    assert CliRunner().invoke(alone, words).exit_code == 0
    return seen


@pytest.mark.parametrize("variable", ["", "set.db"])
@pytest.mark.parametrize(
    "line",
    [
        "",
        "--db a.db --json --newest-first",
        "--kind solution --state graded --collection 9b --search Zoë --kind insight",
        "--waiting --paused --failed --limit 007 --offset 0 --page 2",
    ],
)
def test_plain_options_are_read_as_typer_reads_them(monkeypatch, line, variable):
    monkeypatch.setenv("PROOFTRAIL_DB", variable)
    assert DEFAULTS | plain_options(list_, line.split()) == by_typer(line.split())


@pytest.mark.parametrize(
    "line",
    ["--help", "x", "--db", "--db --json", "--db=a", "--limit 0", "--limit ²", "--config c", "--kind \udcff"],
)
def test_anything_else_is_left_to_typer(line):
    assert plain_options(list_, line.split()) is None


@pytest.mark.parametrize(("line", "status"), [("list", 0), ("list --json", 0), ("list --page 1 --offset 1", 2)])
def test_a_listing_loads_no_heavy_library(tmp_path, monkeypatch, line, status):
    monkeypatch.chdir(tmp_path)
    with prooftrail.open("prooftrail.db") as trail:
        trail.grade("ann", PROBLEM, "AC = 5", queue=True)
    done = subprocess.run([sys.executable, "-c", SCRIPT, *line.split()], capture_output=True, text=True)
    assert (done.returncode, done.stderr.splitlines()[-1], "ann" in done.stdout) == (status, "set()", not status)
    assert done.stdout.split() == CliRunner().invoke(app, line.split()).stdout.split()


@pytest.mark.parametrize("words", [[], ["--help"]])
def test_the_help_lists_the_commands_once(words):
    assert CliRunner().invoke(app, words).stdout.count("Grade geometry solutions step by step.") == 1
