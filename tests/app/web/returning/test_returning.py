"""Typing at a link, giving links and returning pages, without a browser."""

import csv
import io
import json
import re
import zipfile

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from prooftrail.errors import InputError
from prooftrail.web.intake import Intake, Progress
from tests.app.web.returning.classroom import RIGHT, WRONG, Classroom, classroom


@pytest.fixture
def room():
    with classroom() as room:
        yield room


def test_closing_hands_in_what_was_saved_and_a_slip_follows_through(room):
    room.post("/save", WRONG)
    room.post("/save", "∠PRS = 180° − 61° = 119° (angles on a straight line)", part="1b")
    assert room.marks() == [None, None]
    room.advance("marking")
    first, second = room.marks()
    assert (first < 3, second) == (True, 2)
    late = room.post("", "my last line", seen=1)
    assert (late.status_code, "my last line" in late.text) == (423, True)
    assert room.trail.audit().ok


def test_a_save_that_crosses_the_closing_is_handed_in(room):
    desk = room.app.state.desk
    holder = desk.holder(room.tokens[0])
    room.advance("marking")
    desk.save(holder, "1a", RIGHT, 0)
    assert room.marks() == [3, None]


def test_a_stale_page_overwrites_nothing(room):
    assert room.post("/save", RIGHT).json() == room.post("/save", RIGHT).json() == {"revision": 1}
    stale = room.post("/save", "older")
    assert (stale.status_code, stale.json()["text"]) == (409, RIGHT)
    assert "older</textarea>" in room.post("", "older").text
    assert f"{RIGHT}</textarea>" in room.page().text


def test_a_teacher_replaces_typed_work_only_knowingly_and_closing_keeps_theirs(room):
    room.post("/save", WRONG)
    with pytest.raises(InputError, match="other work for 1a"):
        room.trail.hand_in("w", "Pupil One", {"1a": RIGHT})
    room.trail.hand_in("w", "Pupil One", {"1a": RIGHT}, replace=True)
    room.advance("marking")
    assert (room.marks(), f"{RIGHT}</textarea>" in room.page().text) == ([3, None], True)


def test_practice_gives_a_hint_but_not_the_solution_even_without_a_script():
    with classroom("practice") as room:
        page = room.post("", RIGHT.splitlines()[0]).text
        assert ("verified" in page, "Hint:" in page, "73°" in page) == (True, True, False)
        assert "3 out of 3" in room.post("", RIGHT, seen=1).text


def test_a_line_is_read_back_in_school_notation(room):
    said = room.post("/read", "M is the midpoint of QR\nPQ // RS\nI think that is it").text
    lines = [" ".join(re.sub("<.*?>", "", each).split()) for each in re.findall("<li>(.*?)</li>", said, re.S)]
    assert lines == ["Read as M is the midpoint of QR", "Read as PQ ∥ RS", "Read as a remark, which claims nothing."]


def test_algebra_is_read_without_being_checked():
    with prooftrail.open() as trail:
        room = Classroom(trail, "test")
        trail.assign("w", {"questions": [{"subject": "algebra", "goal": "Solve x^2 = 4", "marks": 2}]})
        said = room.post("/read", "x^2=4\nx=2 or x=-3\nx = = 2", part="1").text
    assert [each in said for each in ("x² = 4", "x = 2 or x = -3", "couldn't read")] == [True] * 3


def test_links_are_shown_once_and_a_reload_replaces_none(room):
    form = room.form() | {"do": "replace"}
    tokens = re.findall(r"http://testserver/work/([\w-]+)", room.teacher.post("/links?name=w", data=form).text)
    assert room.teacher.post("/links?name=w", data=form).status_code == 409
    assert [room.assigning.holder_of(token)[1] for token in tokens] == room.pupils
    assert not any(map(room.assigning.holder_of, room.tokens))
    assert room.teacher.post("/links?name=w", data=room.form() | {"do": "revoke", "csrf": ""}).status_code == 403
    room.teacher.post("/links?name=w", data=room.form() | {"do": "revoke"})
    assert not any(map(room.assigning.holder_of, tokens))


def test_a_hosts_rights_decide_who_gives_links_and_whose_pages_are_shown():
    with classroom(authorize=lambda user, action, key: action == "read" and key.id in ("w", "Pupil One")) as room:
        room.post("/save", RIGHT)
        room.post("/save", WRONG, n=1)
        room.advance("marking")
        paths = ("/links?name=w", "/pages?name=other", "/pages/print?name=w&pupil=40712")
        assert [room.teacher.get(path).status_code for path in paths] == [403, 404, 404]
        page = room.teacher.get("/pages/print?name=w").text
    assert ("Pupil One" in page, "Zwölf" in page) == (True, False)


def test_the_commands_give_links_and_write_pages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        return CliRunner().invoke(app, [*words, "--db", "w.db"], catch_exceptions=False)

    with classroom(db=tmp_path / "w.db") as room:
        assert "give --replace" in run("links", "w").stderr
        assert run("links", "w", "--replace", "--out", "missing/links.csv").exit_code == 2
        assert all(map(room.assigning.holder_of, room.tokens))
        run("links", "w", "--replace", "--url", "https://school.example/p/", "--out", "links.csv")
        rows = list(csv.DictReader((tmp_path / "links.csv").read_text("utf-8-sig").splitlines()))
        room.tokens = [row["Link"].removeprefix("https://school.example/p/work/") for row in rows]
        room.post("/save", RIGHT)
        room.post("/save", WRONG, n=2)
        room.advance("marking")
        assert json.loads(run("links", "w", "40712", "--revoke", "--json").stdout)["url"] is None
        run("links", "w", "--out", "slips.html")
        assert re.findall("<b>(.*?)</b>", (tmp_path / "slips.html").read_text("utf-8")) == ["Pupil Zwölf"]
        served = zipfile.ZipFile(io.BytesIO(room.teacher.get("/pages/download?name=w").content))
    run("pages", "w", "--out", "all")
    assert {path.name: path.read_bytes() for path in (tmp_path / "all").iterdir()} == {
        name: served.read(name) for name in ("Pupil-One.html", "b-Third-b.html")
    }
    run("pages", "w", "<b>=Third</b>", "--out", "one.html")
    page = (tmp_path / "one.html").read_text("utf-8")
    assert [each in page for each in ("&lt;b&gt;=Third", "Refuted", "Nothing was handed in", "Pupil One")] == [
        1,
        1,
        1,
        0,
    ]


def test_nothing_is_released_or_printed_while_an_upload_is_graded(monkeypatch):
    with classroom() as room:
        monkeypatch.setattr(Intake, "progress", lambda self, name: Progress(1, None))
        refused = room.teacher.post("/api/assignments/state", json={"name": "w", "state": "released"})
        assert "still being graded" in refused.text
        assert room.assigning.load("w").phase == "open"
        assert room.teacher.get("/pages/print?name=w").status_code == 409
