"""The assignment's page, uploads, and the assignments' routes."""

import csv
import io
import re
import threading
import time

import pytest
from bs4 import BeautifulSoup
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


def fields_of(page):
    """What the preview's form would send, with its button to confirm."""
    fields = BeautifulSoup(page.text, "html.parser").select("[name=carried], [name=confirm]")
    return {field["name"]: field["value"] for field in fields}


def totals(teacher):
    while (marks := teacher.get("/api/assignments/marks").json())["working"]:
        time.sleep(0.02)
    return [row["total"] for row in marks["pupils"]]


UPLOAD = {"files": ("c.csv", "Name,1,2\nPupil 1,wrong,\nPupil 3,<i>right,right\n")}


@pytest.mark.parametrize(("replace", "first"), [("no", 10), ("yes", 9.2)])
def test_an_upload_is_stored_only_when_confirmed_and_replaces_only_when_told(trail, replace, first):
    teacher = Teacher(trail)
    before = totals(teacher)
    preview = teacher.submit("/collect", UPLOAD)
    assert "Other work is already stored for 1 pupil." in preview.text
    assert ("<i>" in preview.text, totals(teacher)) == (False, before)
    teacher.submit("/collect", **fields_of(preview), replace=replace)
    assert totals(teacher) == [first, before[1], 10]


def test_a_preview_that_is_out_of_date_is_shown_again(trail):
    teacher = Teacher(trail)
    preview = teacher.submit("/collect", UPLOAD)
    trail.hand_in(NAME, "Pupil 3", {"1": "mine"})
    again = teacher.submit("/collect", **fields_of(preview), replace="yes")
    assert (again.status_code, totals(teacher)[::2]) == (409, [10, 4])
    assert "already stored for 2 pupils" in again.text


def test_the_answer_does_not_wait_for_the_grading():
    class Held(ScriptedChecker):
        def check(self, problem, steps, **options):
            assert not steps or go.wait(60)
            return super().check(problem, steps, **options)

    go = threading.Event()
    with prooftrail.open(checker=Held()) as trail:
        trail.assign(NAME, SHEET)
        teacher = Teacher(trail)
        fields = fields_of(teacher.submit("/collect", UPLOAD))
        try:
            assert "Grading the work of 2 pupils" in teacher.submit("/collect", **fields).text
            twice = teacher.post("/api/assignments/work", json={"name": NAME, "pupil": "Pupil 3", "parts": {"1": "x"}})
            assert "still being graded" in twice.json()["error"]
            assert teacher.get("/assignment/canvas.csv").status_code == 409
        finally:
            go.set()
        assert totals(teacher) == [3.2, None, 10]


def test_an_upload_past_the_limits_is_refused(trail):
    teacher = Teacher(trail)
    assert teacher.submit("/collect", {"files": ("a.txt", "x" * 15_000_001)}).status_code == 413
    assert "larger than 10 MB" in teacher.submit("/collect", {"files": ("a.txt", "x" * 11_000_000)}).text
    assert teacher.submit("/collect", carried="[[1]]").status_code == 422
    assert teacher.submit("/assignment/state", state="x" * 1_000_001).status_code == 413


def test_a_pupil_uploads_nothing(trail):
    pupil = as_pupil(trail, True)
    assert pupil.submit("/collect", UPLOAD).status_code == 403
    assert Teacher(trail).post("/collect", files=UPLOAD).status_code == 403
    bodies = {
        "": {"worksheet": SHEET},
        "/state": {"state": "open"},
        "/roster": {"pupil": "x"},
        "/work": {"pupil": "Pupil 2", "parts": {"2": "right"}},
    }
    for path, body in bodies.items():
        assert pupil.post(f"/api/assignments{path}", json={"name": NAME, **body}).status_code == 403
    assert [row["id"] for row in pupil.get("/api/assignments/marks").json()["pupils"]] == ["Pupil 2"]


def test_a_program_sets_enrols_hands_in_and_reads_marks():
    with prooftrail.open(checker=ScriptedChecker()) as trail:
        teacher = Teacher(trail)

        def post(path, **body):
            return teacher.post(f"/api/assignments{path}", json={"name": NAME, **body})

        assert post("/state", state="open").status_code == 404
        assert post("", worksheet=SHEET).json()["state"] == "draft"
        assert post("/state", state="open").json()["state"] == "open"
        post("/roster", pupil="Pupil 4", number="14")
        assert post("/roster", pupil="Pupil 2", withdrawn=True).json()["withdrawn"][0]["id"] == "Pupil 2"
        assert post("/work", pupil="14", parts={"2": ["right"]}).status_code == 202
        assert totals(teacher) == [None, None, 6]
        assert "say to replace it" in post("/work", pupil="14", parts={"2": "wrong"}).json()["error"]
        assert "no part '3'" in post("/work", pupil="14", parts={"3": "right"}).json()["error"]
        doubled = {"questions": [{**question, "marks": 12} for question in SHEET["questions"]]}
        assert [change["after"] for change in post("", worksheet=doubled).json()["changes"]] == [12]
