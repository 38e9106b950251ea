"""How each step was read, in the JSON and in every view."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from prooftrail.outputs.readings import reading_of, stop_in, unquoted
from prooftrail.outputs.reports import write_pages
from prooftrail.web import create_app
from tests.domain.solution.findings import numbered, true, unknown

PROBLEM = {"problem_id": "p", "goal_cdl": "g"}
READ = {
    "1. AB = 5 (given)": true(read_as="AB = 5"),
    "Look at the figure.": {"truth": "no_claim", "read_as": "a remark"},
    "x is less than y": true(read_as="x<y", supposing=(2,)),
    "<i>AB</i> = <b>[red]ish</b> 5": unknown(unreadable=True, stopped_at="<b>[red]ish</b>"),
}


class Reader:
    digest = "reader"

    def __init__(self, **without):
        self.without = without

    def check(self, problem, steps, *, max_skipped, overran=()):
        yield ProblemFinding(goal="Find x")
        yield from numbered(READ[step.text] | self.without for step in steps)
        yield Coverage(shares=[1 / len(steps) for _ in steps])


@pytest.fixture
def db(tmp_path):
    with prooftrail.open(tmp_path / "log.db", checker=Reader()) as trail:
        trail.grade("a", PROBLEM, list(READ))
    return tmp_path / "log.db"


def run(db, *words):
    return CliRunner().invoke(app, [*words, "--db", str(db)], catch_exceptions=False, env={"COLUMNS": "200"}).stdout


def step(text, read_as=None, stopped_at=None, restatement=None):
    return {"text": text, "read_as": read_as, "stopped_at": stopped_at, "restatement": restatement}


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("AB=5", "AB = 5"),
        ("3. ∠A = 180° − ∠B (angles on a line).", "∠A = 180° - ∠B"),
        ("Step 2: △ABC ≅ △DEF [SAS]", "△ABC ≅ △DEF"),
        ("(ii) So OA = OB = OC (radii)", "OA = OB; OB = OC"),
        ("∠AA'B₁ = ∠ABC", "∠B₁A'A = ∠CBA"),
        ("y = 2 (area - 1)", "y = 2(area - 1)"),
        ("Draw a diagram.", "a remark"),
        ("AB = 5", None),
    ],
)
def test_a_reading_that_tells_nothing_new_is_left_out(text, reading):
    assert reading_of(step(text, reading)) is None


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("AOB = 130°", "∠AOB = 130°"),
        ("∠ABC = 130°", "∠BAC = 130°"),
        ("∠ABC = 230°", "reflex ∠CBA = 230°"),
        ("x = 2 (3 + 4)", "x = 2"),
        ("x = 2 (sin 30°)", "x = 2"),
        ("x = 2 1/2", "x = 21/2"),
        ("1.5x = 3", "5x = 3"),
        ("AB = 5 and CD = 6", "AB = 5"),
        ("Join A to C", "a construction: AC"),
    ],
)
def test_any_other_reading_is_shown(text, reading):
    assert reading_of(step(text, reading)) == reading


def test_a_restated_step_s_reading_is_compared_with_the_restatement():
    assert reading_of(step("it's five long", "AB = 5", restatement={"text": "AB = 5"})) is None


def test_stopping_words_are_marked_only_where_their_place_is_certain():
    assert stop_in(step("this is it", stopped_at="is")) == ("this ", "is", " it")
    assert stop_in(step("a = = b", stopped_at="=")) is None
    assert stop_in(step("a = b", stopped_at="c")) is None


def test_stopping_words_are_not_quoted_twice():
    assert (unquoted("ish", "“ish” is unknown."), unquoted("ish", "It is unfinished.")) == (None, "ish")


def test_the_json_and_the_api_have_every_reading(db):
    expected = [(finding.get("read_as"), finding.get("stopped_at")) for finding in READ.values()]
    assert [(s["read_as"], s["stopped_at"]) for s in json.loads(run(db, "show", "a", "--json"))["steps"]] == expected
    with prooftrail.open(db) as trail:
        assert [(each.read_as, each.stopped_at) for each in trail.result("a").steps] == expected


@pytest.mark.parametrize("command", ["show", "log"])
def test_the_terminal_shows_a_reading_and_the_stopping_words(db, command):
    shown = run(db, command, "a")
    assert "Read as: x<y" in shown
    assert "Reading stopped at “<b>[red]ish</b>”." in shown
    assert "a remark" not in shown


def test_the_terminal_says_which_steps_stand_under_a_supposition(db):
    assert run(db, "show", "a").count("supposing step 2") == 1


@pytest.fixture(params=["pupil's", "dashboard"])
def page(request, db, tmp_path):
    if request.param == "pupil's":
        return write_pages([json.loads(run(db, "show", "a", "--json"))], tmp_path)[0].read_text(encoding="utf-8")
    with prooftrail.open(db) as trail:
        client = TestClient(create_app(trail, token="secret"), headers={"Authorization": "Bearer secret"})
        whole = client.get(f"/a/{trail.result('a').key.stream}").text
    return whole.partition('<ol class="steps">')[2].partition('id="milestones"')[0]


def test_a_page_marks_the_stopping_words_and_keeps_them_text(page):
    assert "&lt;i&gt;AB&lt;/i&gt; = <mark>&lt;b&gt;[red]ish&lt;/b&gt;</mark> 5" in page
    assert "<b>[red]" not in page
    assert (page.count("Read as:"), "Read as: x&lt;y" in page) == (1, True)


def test_a_grade_without_readings_keeps_its_ruling_and_points_when_it_gains_them(tmp_path):
    db = tmp_path / "log.db"
    with prooftrail.open(db, checker=Reader(read_as=None, stopped_at=None)) as trail:
        trail.grade("a", PROBLEM, list(READ))
        before = trail.override("a", 4, "verified", actor="teacher", reason="Legible.")
    assert "Read" not in run(db, "show", "a")
    with prooftrail.open(db, checker=Reader()) as trail:
        assert trail.grade("a", PROBLEM, list(READ)) == before
        after = trail.grade("a", PROBLEM, list(READ), again=True)
    assert (after.state, after.total_points, after.warnings) == (before.state, before.total_points, ())
    assert after.steps[2].read_as == "x<y"
    assert run(db, "replay", "--json") == ""
