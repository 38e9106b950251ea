"""Milestones, and a teacher's ticks, marks and rewordings, from the command line and the API."""

import asyncio
import csv
import json
import shlex
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from prooftrail.inputs.limits import MAX_STEP_LENGTH
from tests.app.scripted import APEX, IN_SYMBOLS, IN_WORDS, ScriptedChecker

BY = {"actor": "teacher", "reason": "I read it."}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.yaml").write_text(yaml.safe_dump({"problem": APEX, "steps": IN_WORDS}), encoding="utf-8")


def run(words, db="t.db"):
    return CliRunner().invoke(app, [*shlex.split(words), "--db", db], catch_exceptions=False, env={"COLUMNS": "200"})


def report(words, **options):
    return json.loads(run(f"{words} --json", **options).stdout)


def outcome(result):
    return result["state"], result["total_points"]


def test_rulings_that_leave_doubt_ask_and_ruling_again_keeps_the_goal():
    run("grade words.yaml")
    for n in (1, 2, 3):
        asked = run(f"override words {n} verified --by t --why right").stderr
    assert all(words in asked for words in ("can't tell what it earns", "reword", "--earned 1", "--points N"))
    assert "can't tell what it earns" in run("list").stdout
    assert outcome(report("override words 3 verified --by t --why rihgt --reaches-goal")) == ("graded", 100)
    mended = run("override words 3 verified --by t --why right --json")
    assert (outcome(json.loads(mended.stdout)), mended.stderr) == (("graded", 100), "")
    assert report("override words 3 verified --by t --why right --no-reaches-goal")["state"] == "provisional"
    assert outcome(report("override words 3 verified --by t --why half --covers 50")) == ("graded", 50)
    assert "covers 50% of the way, in place of the milestones" in run("show words").stdout


def test_rewordings_and_marks_reach_every_output_and_survive_an_export():
    run("grade words.yaml")
    assert "couldn't be read either" in run("reword words 1 'the [red]blue corners make 65' --by t").stderr
    assert "Reworded by t: the [red]blue corners make 65" in run("show words").stdout
    for n, text in enumerate(IN_SYMBOLS, 1):
        reworded = report(f"reword words {n} '{text}' --by t")
    assert (outcome(reworded), reworded["revision"]) == (("graded", 100), 5)
    assert [(s["text"], s["meaning"]["text"]) for s in reworded["steps"]] == [*zip(IN_WORDS, IN_SYMBOLS, strict=True)]
    assert "Milestone" not in run("show words").stdout

    ticked = report(f"mark words --unearned {len(reworded['milestones'])} --by t --why 'No units'")
    assert (ticked["total_points"], ticked["milestones"][-1]["why"]) == (67, "Marked by t: No units")
    assert outcome(report("mark words --points 85 --by t --why '<b>Moderated'")) == ("graded", 85)

    said = "Mark set to 85 by t: <b>Moderated"
    assert said in run("grade words.yaml --gradebook marks.csv --report pages").stdout
    [row] = csv.DictReader(Path("marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["Points"], row["To review"], row["Note"]) == ("85", "", said)
    page = Path("pages/words.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("by t: &lt;b&gt;Moderated", "Reworded by t:", "Marked by t: No units"))
    assert report("audit --recheck")["ok"]
    assert run("replay --json").stdout == ""
    Path("e.jsonl").write_text(run("export").stdout, encoding="ascii")
    run("import e.jsonl", db="copy.db")
    assert report("show words", db="copy.db") == report("show words")


def test_a_provisional_mark_says_why_in_a_batch_a_gradebook_and_a_page():
    Path("other.yaml").write_bytes(Path("words.yaml").read_bytes())
    shown = run("grade words.yaml other.yaml --jobs 1 --gradebook marks.csv --report pages").stdout
    for text in (shown, *(Path(name).read_text(encoding="utf-8") for name in ("marks.csv", "pages/words.html"))):
        assert "Steps 1, 2, 3 await a ruling." in text


def test_solve_gives_a_mark_scheme():
    scheme = report("solve words.yaml --mark-scheme")["mark_scheme"]
    assert [(line["kind"], line["points"]) for line in scheme] == [
        ("theorem", 33.3),
        ("theorem", 33.3),
        ("answer", 33.3),
    ]
    assert run("solve words.yaml --mark-scheme").stdout.count("33.3") == 3
    assert "Mark scheme" not in run("solve words.yaml").stdout


@pytest.fixture
def scripted():
    with prooftrail.open("t.db", checker=ScriptedChecker()) as trail:
        trail.grade("a", {"problem_id": "p"}, ["right", "?"])
        yield trail


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("mark a --why x", "Either set the points"),
        ("mark a --earned 1 --points 5 --why x", "Either set the points"),
        ("mark a --earned 1 --unearned 1,2 --why x", "Either set the points"),
        ("mark a --earned 3 --why x", "no milestone of that number"),
        ("mark a --earned first --why x", "by their numbers"),
        ("mark a --points 5 --why x --if-version 1", "changed"),
        ("reword a 3 right", "no step of that number"),
        ("reword a 1 ' '", "must have words"),
        ("reword a 1 right --if-version 1", "changed"),
    ],
)
def test_a_bad_decision_is_bad_input_and_stores_nothing(scripted, words, message):
    before, result = scripted.result("a"), run(f"{words} --by t")
    assert (result.exit_code, message in result.stderr, scripted.result("a")) == (2, True, before)


def test_the_api_marks_and_rewords_what_was_seen(scripted):
    seen = scripted.result("a")
    assert (seen.why_provisional, [row.provisional for row in seen.milestones]) == (
        "Step 2 awaits a ruling.",
        [False, True],
    )
    first, repeated = (scripted.reword("a", 2, "right", actor="teacher", version=seen.version) for _ in range(2))
    assert (first, first.total_points, first.steps[1].meaning.text) == (repeated, 100, "right")
    with pytest.raises(prooftrail.VersionConflict):
        scripted.mark("a", points=10, version=seen.version, **BY)
    assert scripted.mark("a", unearned=[2], version=first.version, **BY).total_points == 50
    assert scripted.mark("a", points=0, **BY).set_mark.by == "teacher"
    for bad in (
        lambda: scripted.mark("a", points=101, **BY),
        lambda: scripted.reword("a", 1, "x" * (MAX_STEP_LENGTH + 1), actor="teacher"),
    ):
        with pytest.raises(prooftrail.InputError):
            bad()


def test_the_async_api_has_both(scripted):
    async def decide():
        async with prooftrail.open_async("t.db") as trail:
            marked = await trail.mark("a", points=40, **BY)
            return marked, await trail.reword("a", 2, "right", actor="teacher", version=marked.version, queue=True)

    marked, queued = asyncio.run(decide())
    assert (marked.total_points, queued.state, queued.revision) == (40, "submitted", 2)
