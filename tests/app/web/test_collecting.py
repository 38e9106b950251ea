"""The assignment's page, uploads, and the assignments' routes."""

import csv
import io
import re

import pytest
from fastapi.testclient import TestClient

import prooftrail
from prooftrail.web import create_app
from tests.app.scripted import ScriptedChecker
from tests.app.web.seeded import TOKEN

SHEET = {
    "title": "Angles",
    "questions": [{"subject": "geometry", "goal_cdl": "g", "marks": 4}, {"goal_cdl": "h", "marks": 6}],
    "roster": [{"name": "Pupil 1", "number": "11", "email": "p1@school.example"}, "Pupil 2", "Pupil 3"],
}
NAME = "Année 9"


@pytest.fixture
def trail():
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        trail.assign(NAME, SHEET)
        trail.hand_in(NAME, "11", {"1": "right", "2": "right"})
        trail.hand_in(NAME, "Pupil 2", {"1": ["right", "?"]})
        yield trail


class Teacher(TestClient):
    def __init__(self, trail, user=None, **options):
        headers = {"user": user} if user else {"Authorization": f"Bearer {TOKEN}"}
        super().__init__(create_app(trail, token=TOKEN, **options), headers=headers)
        self.params = {"name": NAME}

    def submit(self, path, files=None, **fields):
        csrf = re.search(r'name="csrf" value="([^"]+)"', self.get("/").text)[1]
        return self.post(path, data={"csrf": csrf, **fields}, files=files)

    def rows(self, file):
        return list(csv.reader(io.StringIO(self.get(f"/assignment/{file}").content.decode("utf-8-sig"))))


def test_the_page_moves_the_state_on_and_amends_the_roster(trail):
    teacher = Teacher(trail)
    assert "Close for marking" in teacher.submit("/assignment/state", state="open").text
    teacher.submit("/assignment/pupil", pupil="Pupil 2", call="<b>Two</b>", email="two@school.example")
    teacher.submit("/assignment/pupil", pupil="11", act="withdraw")
    page = teacher.submit("/assignment/pupil", call="Pupil 3", number="14").text
    assert "&lt;b&gt;Two" in page
    assert [row[0] for row in teacher.rows("marks.csv")[1:]] == ["<b>Two</b>", "Pupil 3", "Pupil 3"]
    teacher.submit("/assignment/pupil", pupil="11", act="restore")
    assert trail.marks(NAME)["pupils"][0]["total"] == 10


def test_a_refused_pupil_keeps_what_was_typed(trail):
    refused = Teacher(trail).submit("/assignment/pupil", pupil="Pupil 2", call="Second", number="11")
    assert refused.status_code == 422
    assert "Pupil 1 has that number already" in refused.text
    assert 'value="Second"' in refused.text


def test_a_platform_gets_only_final_marks_of_pupils_that_it_can_know(trail):
    trail.hand_in(NAME, "Pupil 3", {"1": "right"})
    teacher = Teacher(trail)
    assert teacher.rows("moodle.csv") == [
        ["Full name", "ID number", "Email address", "Angles"],
        ["Pupil 1", "11", "p1@school.example", "10"],
    ]
    assert teacher.rows("canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Angles"],
        ["Points Possible", "", "", "", "", "10"],
        ["Pupil 1", "", "11", "p1@school.example", "", "10"],
        ["Pupil 3", "", "", "", "", "4"],
    ]
    assert "leave out Pupil 2: the mark" in teacher.get("/assignment").text


def test_a_download_is_named_after_its_assignment(trail):
    teacher = Teacher(trail)
    assert teacher.get("/assignment/marks.xlsx").headers["content-disposition"].endswith("''Ann%C3%A9e%209.xlsx")
    old = teacher.get("/gradebook.csv", params={"name": f"{NAME}/1"})
    assert 'filename="Ann_e 9-1.csv"' in old.headers["content-disposition"]


def as_pupil(trail, may_read_the_assignment):
    def authorize(user, action, key):
        if key and key.kind == "assignment":
            return action == "read" and may_read_the_assignment
        return action in ("read", "submit") and key.id == user

    return Teacher(trail, "Pupil 2", authenticate=lambda request: request.headers.get("user"), authorize=authorize)


def test_a_pupil_reads_no_other_marks_and_changes_nothing(trail):
    assert as_pupil(trail, False).get("/assignment").status_code == 404
    pupil = as_pupil(trail, True)
    for path in ("/assignment", "/assignment/marks.csv", "/assignment/canvas.csv"):
        answer = pupil.get(path)
        assert (answer.status_code, "Pupil 1" in answer.text) == (200, False)
    assert pupil.submit("/assignment/state", state="released").status_code == 403
    assert pupil.submit("/assignment/pupil", pupil="11", act="withdraw").status_code == 403
    assert Teacher(trail).post("/assignment/state", data={"state": "open"}).status_code == 403
