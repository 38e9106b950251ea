"""stored/ holds what each format wrote. Every version must read it, so a file there is never made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from prooftrail.domain.solution.commands import Submit
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.engine import progress
from prooftrail.inputs.problems import problem_from
from tests.engine.chains import log_digest, verify

STORED = Path(__file__).parent / "stored/format-1"
DIGEST = "21:cac3e0b4cf47af03ae9b77de0270d85a6c71aec84a71d79272183665216a7741"
EXPORT = (STORED / "export.jsonl").read_text(encoding="ascii")
SHOWN = [json.loads(line) for line in (STORED / "shown.jsonl").read_text(encoding="ascii").splitlines()]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, input=None):
    return CliRunner().invoke(app, [*map(str, words), "--db", "log.db"], input=input, catch_exceptions=False)


@pytest.fixture(params=["database", "export"])
def old(request, folder):
    if request.param == "database":
        shutil.copy(STORED / "log.db", "log.db")
    else:
        assert run("import", STORED / "export.jsonl").exit_code == 0


def as_of(then, now):
    """`now` without the fields that later versions have added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_of(value, now[name]) for name, value in then.items()}
    if isinstance(then, list) and isinstance(now, list):
        return [as_of(*pair) for pair in zip(then, now, strict=True)]
    return now


def test_format_1_keeps_its_chain_and_digest(old):
    with Backend(Path("log.db")) as trail:
        for entry in trail.log.entries():
            verify(trail.log.store.read(entry.key.stream))
        assert log_digest(record for _, record in trail.log.store.scan()) == DIGEST
    then, now = (list(map(json.loads, text.splitlines()[1:])) for text in (EXPORT, run("export").stdout))
    assert [as_of({**old, "check": None}, {**new, "check": None}) for old, new in zip(then, now, strict=True)] == [
        {**old, "check": None} for old in then
    ]


def test_format_1_is_left_alone_until_the_first_write_and_keeps_its_positions():
    def stated():
        with closing(sqlite3.connect("log.db")) as connection:
            return connection.execute("SELECT version FROM prooftrail_format").fetchone()[0]

    shutil.copy(STORED / "log.db", "log.db")
    with closing(sqlite3.connect("log.db", isolation_level=None)) as connection:
        connection.execute("INSERT INTO prooftrail_positions VALUES ('host/marks', 7)")
    assert ([run(word).exit_code for word in ("list", "audit", "export")], stated()) == ([0, 0, 0], 1)
    assert run("mark", "sample-1", "--points", 55, "--reason", "Checked again.", "--by", "teacher").exit_code == 0
    assert (run("audit", "--expect", DIGEST).exit_code, stated()) == (0, 2)
    with Backend(Path("log.db")) as trail:
        assert trail.log.store.position("host/marks") == 7


def test_format_2_opens_whole_with_its_erasures():
    shutil.copy(STORED / "../format-2/log.db", "log.db")
    exported = (STORED / "../format-2/erased.jsonl").read_text(encoding="ascii")
    audit = json.loads(
        run("audit", "--json", "--expect", json.loads(exported.splitlines()[-1])["end"]["digest"]).stdout
    )
    assert (audit["ok"], audit["erased"]) == (True, 17)
    assert json.loads(run("import", "-", "--json", input=exported).stdout)["added"] == 0


def test_format_1_is_shown_whole(old):
    listed = [json.loads(line) for line in run("list", "--json").stdout.splitlines()]
    assert [(each["id"], each["state"], each["total_points"]) for each in listed] == [
        ("sample-1", "graded", 90),
        ("provisional", "provisional", 6),
        ("refused", "refused", None),
    ]
    for then in SHOWN:
        assert as_of(then, json.loads(run("show", then["id"], "--json").stdout)) == then
        assert len(run("log", then["id"], "--json").stdout.splitlines()) == then["version"]
        assert (run("show", then["id"]).exit_code, run("log", then["id"]).exit_code) == (0, 0)
    assert json.loads(run("show", "sample-1", "--at", 13, "--json").stdout)["total_points"] == 70


@pytest.mark.parametrize(
    "sample",
    [
        "every-event",
        "readings",
        "../milestones/marks",
        "../assignments/worksheet",
        "../answer-sheets/typed",
        "../undoing/undone",
        "../followers/failures",
        "../format-2/erased",
    ],
)
def test_every_kind_of_event_is_audited_and_shown_whole(sample):
    assert run("import", STORED / f"{sample}.jsonl").exit_code == 0
    assert json.loads(run("audit", "--json").stdout)["ok"]
    for then in map(json.loads, (STORED / f"{sample}-shown.jsonl").read_text(encoding="ascii").splitlines()):
        assert as_of(then, json.loads(run("show", then["id"], "--json").stdout)) == then
        assert (run("show", then["id"]).exit_code, run("log", then["id"]).exit_code) == (0, 0)


def test_a_drawing_that_was_stored_without_lines_is_the_same_when_it_is_handed_in_again():
    assert run("import", STORED / "every-event.jsonl").exit_code == 0
    lines = map(json.loads, (STORED / "every-event.jsonl").read_text(encoding="ascii").splitlines())
    then = next(line for line in lines if line.get("data", {}).get("problem", {}).get("drawing"))
    assert "lines" not in then["data"]["problem"]["drawing"]
    with Backend(Path("log.db")) as trail:
        state = trail.log.load(trail.log.key_of(then["event"]["stream"])).state
    problem = problem_from(then["data"]["problem"], None, "problem")
    again = Submit(problem=problem, steps=state.submission.steps, policy=state.submission.policy)
    assert not SOLUTION.decide(state, again)


def test_a_problem_without_an_id_keeps_the_one_that_was_made_for_it():
    drawing = {"points": {"A": [0, 0], "B": [4, 0], "C": [0, 3]}, "segments": "AB BC CA", "angles": {1: "ABC"}}
    assert problem_from({"drawing": drawing, "goal": "Find AB"}, None, "problem").problem_id == "problem-5eb6fae3"


def test_every_event_that_can_be_written_has_a_stored_sample():
    lines = (line for path in STORED.parent.glob("*/*.jsonl") for line in path.read_text("ascii").splitlines())
    stored = {json.loads(line).get("event", {}).get("name") for line in lines}
    with Backend() as trail:
        events = [*progress.EVENTS, *(event for each in trail.workflows.values() for event in each.machine.events)]
    assert {event.event_name for event in events} - stored == set()


@pytest.mark.parametrize("journal", ["wal", "delete"])
@pytest.mark.parametrize("words", [["list"], ["export"], ["import", STORED / "export.jsonl"]])
def test_a_newer_database_is_refused_and_untouched(journal, words):
    shutil.copy(STORED / "log.db", "log.db")
    with closing(sqlite3.connect("log.db", isolation_level=None)) as connection:
        connection.executescript(f"UPDATE prooftrail_format SET version=3; PRAGMA journal_mode={journal}")
    before = Path("log.db").read_bytes()
    result = run(*words)
    assert (result.exit_code, "is in format 3, and this version reads up to 2" in result.stderr) == (2, True)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"log.db": before}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_or_a_pipe_from_any_shell_is_imported_once(encoding):
    data = EXPORT.replace("\n", "\r\n").encode(encoding)
    Path("e.jsonl").write_bytes(data)
    counts = {"events": 21, "aggregates": 3, "digest": DIGEST}
    assert json.loads(run("import", "-", "--json", input=data).stdout) == {**counts, "added": 21}
    assert json.loads(run("import", "e.jsonl", "--json").stdout) == {**counts, "added": 0}


def test_a_bad_file_is_named_with_its_line_and_cause():
    Path("e.jsonl").write_bytes(EXPORT.encode().replace(b"misread", b"misr\xffad"))
    for name, message in [("e.jsonl", "e.jsonl, line 22: it does not match"), ("gone", "gone: can't be read")]:
        result = run("import", name)
        assert (result.exit_code, message in result.stderr) == (2, True)
    assert run("list", "--json").stdout == ""
