"""The editor's routes, without a browser."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
import yaml
from fastapi.testclient import TestClient

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.inputs.problems import problem_from
from prooftrail.runtime.processes.process import Stopped, Worker
from prooftrail.web import create_app
from prooftrail.web.setting.gallery import gallery
from prooftrail.web.setting.sheets import typed_worksheet
from tests.app.web.seeded import EXAMPLES

SHEET = yaml.safe_load((EXAMPLES / "worksheet/triangles.yaml").read_text(encoding="utf-8"))
LINEAR = {"subject": "algebra", "givens": ["2x + 3 = 11"], "goal": "Solve for x"}
SHORT = {"questions": [{**LINEAR, "marks": 4}]}


@pytest.fixture(scope="module")
def trail():
    with prooftrail.open() as opened:
        yield opened


def visitor(trail, user):
    application = create_app(trail, authenticate=lambda _: user, authorize=lambda user, *_: user == "teacher")
    client = TestClient(application)
    client.cookies.set("prooftrail_browser", "browser")
    csrf = application.state.access.form_token("browser", user)
    client.send_form = lambda path, files=None, **data: client.post(path, data={"csrf": csrf, **data}, files=files)
    return client


@pytest.fixture(scope="module")
def teacher(trail):
    return visitor(trail, "teacher")


def save(client, name, worksheet=SHORT, **more):
    return client.send_form("/set", name=name, worksheet=json.dumps(worksheet), **more)


def preview(client, question, solve=True):
    return client.send_form("/set/preview", question=json.dumps(question), solve=solve)


@pytest.mark.parametrize("figure", gallery(), ids=lambda figure: figure.name)
def test_each_common_figure_is_solved_without_a_warning(trail, figure):
    previewing, problem = wired(trail).previewing, problem_from(figure.fields, "figure", figure.name)
    read = previewing.read(problem)
    assert (read.refused, read.warnings) == (None, ())
    assert previewing.solve(problem).proved


def test_a_later_parts_scheme_leaves_out_what_is_marked_earlier(teacher):
    question = SHEET["questions"][0]
    apart = {**question, "parts": [question["parts"][0], {**question["parts"][1], "uses": []}]}
    following, alone = (preview(teacher, each).text for each in (question, apart))
    assert "pythagor" in alone.partition("<details>")[0].lower()
    assert "pythagor" not in following.partition("<details>")[0].lower()
    for text in (following, alone):
        assert sum(map(float, re.findall(r"<td>([\d.]+)</td></tr>", text))) == pytest.approx(3, abs=0.03)


def test_what_is_typed_stays_text_in_a_preview(teacher):
    answer = preview(teacher, {**SHEET["questions"][0], "givens": ["<img src=x> = 3"]})
    assert "be set yet" in answer.text
    assert "<img" not in answer.text


@pytest.mark.parametrize("sent", ["", "[", "[]", "7", '{"parts": 3}', '{"marks": 1e999}', "[" * 5000])
def test_a_malformed_question_or_worksheet_is_refused(teacher, sent):
    assert "be set yet" in teacher.send_form("/set/preview", question=sent).text
    assert teacher.send_form("/set", name="malformed", worksheet=sent).status_code == 422


def test_grading_goes_on_while_previews_are_stuck_and_few_may_wait(trail, teacher, monkeypatch):
    ask, freed = Worker.ask, threading.Event()

    def stuck(worker, task, *more):
        if task.paper.problem.problem_id != "preview":
            return ask(worker, task, *more)
        freed.wait()
        raise Stopped(0, None)

    monkeypatch.setattr(Worker, "ask", stuck)
    with ThreadPoolExecutor(7) as threads:
        asked = [threads.submit(preview, teacher, SHORT["questions"][0]) for _ in range(7)]
        try:
            assert next(as_completed(asked, 120)).result().status_code == 429
            assert trail.grade("meanwhile", LINEAR, ["2x = 8", "x = 4"]).total_points == 100
        finally:
            freed.set()
    assert sum("be read within" in each.result().text for each in asked) == 6


@pytest.mark.parametrize(("collection", "name"), [("plain", "plain"), ("nested/1", "nested")])
def test_a_new_worksheet_does_not_take_over_a_classs_papers(trail, teacher, collection, name):
    trail.grade("pupil", LINEAR, ["x = 4"], collection=collection)
    answer = save(teacher, name)
    assert (answer.status_code, f"a class called “{collection}”" in answer.text) == (409, True)
    assert wired(trail).log.load(wired(trail).assigning.key(name)).version == 0


def test_a_correction_of_a_worksheet_that_has_changed_is_refused(trail, teacher):
    assert save(teacher, "twice").status_code == 200
    assert save(teacher, "twice", {**SHORT, "title": "New"}).status_code == 409
    assert save(teacher, "twice", {**SHORT, "title": "First"}, version=1).status_code == 200
    assert save(teacher, "twice", {**SHORT, "title": "Second"}, version=1).status_code == 409
    assert wired(trail).assigning.load("twice").worksheet.title == "First"


def test_a_new_part_does_not_take_over_a_classs_papers(trail, teacher):
    trail.grade("pupil", LINEAR, ["x = 4"], collection="growing/2")
    assert save(teacher, "growing").status_code == 200
    assert save(teacher, "growing", {"questions": SHORT["questions"] * 2}, version=1).status_code == 409


def test_every_route_needs_the_right_to_change_the_assignment_and_the_forms_token(trail, teacher):
    pupil, file = visitor(trail, "pupil"), {"file": ("a.ggb", b"")}
    assert [pupil.get(path).status_code for path in ("/set", "/set?name=twice")] == [403, 403]
    for path in ("/set", "/set/preview", "/set/geogebra"):
        assert pupil.send_form(path, file, name="theirs").status_code == 403
        assert teacher.send_form(path, file, name="theirs", csrf="stale").status_code == 403


def test_jsxgraph_is_served_with_its_licence(teacher):
    assert "Permission is hereby granted" in teacher.get("/set/static/jsxgraph/LICENSE.txt").text
    assert teacher.get("/set/static/routes.py").status_code == 404


@pytest.mark.parametrize(
    ("line", "pupil"),
    [
        ("Pupil 1", ("Pupil 1", "", "")),
        ("pupil1", ("pupil1", "", "")),
        ("Surname, Forename, s12", ("Surname, Forename", "s12", "")),
        ("12\tForename\tSurname\tp@school.example", ("Forename Surname", "12", "p@school.example")),
    ],
)
def test_a_line_of_the_roster(line, pupil):
    [found] = typed_worksheet(json.dumps(SHORT), f"\n{line}\r\n", ()).roster
    assert (found.name, found.number, found.email) == pupil
