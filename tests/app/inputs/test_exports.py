"""Tables in the shapes that platforms export, and bundles of files, by `grade` and by `collect`."""

import io
import json
import zipfile
from datetime import datetime
from functools import partial
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from tests.app.inputs.test_classes import read, save
from tests.app.scripted import ScriptedChecker

NEW, OLD, OTHER = "PQ = 4", "PQ = 9", "∠R = 30°"
TASK = "The perimeter of △PQR is 12. Find PQ."
CANVAS = ["name", "id", "sis_id", "section", "submitted", "attempt", f"88: {TASK}", "3.0", "n correct", "score"]
MOODLE = ["Last name", "First name", "ID number", "Email address", "Status", "Completed", "Grade/3.00"]
MICROSOFT = ["ID", "Start time", "Completion time", "Email", "Name"]
NOON = datetime(2027, 3, 1, 12)
ONE = "one@school.example"
EXPORTS = {
    "Canvas, newest first": (
        [CANVAS, ["Pupil 1", 41, "s1", "A", "", 10, NEW, "0.0", 0, 0], ["Pupil 1", 41, "s1", "A", "", 9, OLD, "3.0"]],
        {"41": [NEW]},
    ),
    "Moodle, with namesakes, the question, a blank and the average": (
        [
            [*MOODLE, "Question 1", "Response 1", "Right answer 1"],
            ["One", "Pupil", 5, "", "Finished", "10 March 2027 9:00 AM", "-", TASK, NEW, OTHER],
            ["One", "Pupil", 5, "", "Finished", "9 March 2027 1:00 PM", "-", TASK, OLD, OTHER],
            ["One", "Pupil", 5, "", "In progress", "-", "-", TASK, "-", OTHER],
            ["One", "Pupil", 6, "", "Finished", "", "-", TASK, OLD, OTHER],
            ["Two", "Pupil", "", "", "Finished", "", "-", TASK, "-", OTHER],
            ["Overall average", "", "", "", "", "", "2.00"],
        ],
        {"5": [NEW], "6": [OLD], "Pupil Two": []},
    ),
    "Microsoft, with namesakes and feedback": (
        [
            [*MICROSOFT, "Total points", TASK, f"Points - {TASK}", f"Feedback - {TASK}"],
            [1, NOON, NOON, ONE, "Pupil 1", 3, NEW, 3, OTHER],
            [2, NOON, NOON, "uno@school.example", "Pupil 1", 0, OLD, 0, OTHER],
            [3, NOON, NOON, "two@school.example", "Pupil 2", 0, OLD, 0, ""],
        ],
        {f"Pupil 1 ({ONE})": [NEW], "Pupil 1 (uno@school.example)": [OLD], "Pupil 2": [OLD]},
    ),
    "Microsoft, anonymous": (
        [[*MICROSOFT, "What is your name?", TASK], [1, NOON, NOON, "anonymous", "", "Pupil 1", NEW]],
        {"Pupil 1": [NEW]},
    ),
    "Google, with a score and a survey": (
        [
            ["Timestamp", "Username", TASK, f"{TASK} [Score]", f"{TASK} [Feedback]", "Are you sure of your solution?"],
            ["3/20/2027 9:00:00", ONE, NEW, "1 / 3", OTHER, "Not very"],
            ["3/4/2027 9:00:00", ONE, OLD, "0 / 3", OTHER, 2],
        ],
        {ONE: [NEW]},
    ),
    "a heading without a telling word": ([["Name", "Class", "Tuesday"], ["Pupil 1", "9B", NEW]], {"Pupil 1": [NEW]}),
    "working and then the answer": ([["Name", "Final answer", TASK], ["Pupil 1", 4, NEW]], {"Pupil 1": [NEW, "4"]}),
}
FIGURE = {"drawing": {"points": {"P": [0, 0], "Q": [4, 0], "R": [2, 3]}, "segments": ["PQ", "QR", "RP"]}}
PARTS = [{"goal": "Find PQ", "marks": 2, "uses": []}, {"goal": "Find ∠R", "marks": 3, "uses": []}]
SHEET = {"questions": [{**FIGURE, "parts": PARTS}, {**FIGURE, "goal": "Find QR", "marks": 5}]}


def run(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr("prooftrail.bootstrap.Backend", partial(Backend, checker=ScriptedChecker()))
    monkeypatch.delenv("PROOFTRAIL_DB", raising=False)
    monkeypatch.chdir(tmp_path)
    Path("problem.yaml").write_text("problem_id: p\ngoal_cdl: g\n")


@pytest.fixture
def sheet():
    Path("w.yaml").write_text(yaml.safe_dump({**SHEET, "roster": [{"name": "Pupil 1", "email": ONE}, "Pupil 2"]}))
    assert run("assign", "w.yaml").exit_code == 0


def found(*arguments):
    report = json.loads(run("collect", "w", *arguments, "--preview", "--json").stdout)
    return {row["id"]: row["parts"] for row in report["pupils"]}, report["faults"]


def totals():
    return {row["id"]: row["total"] for row in json.loads(run("marks", "w", "--json").stdout)["pupils"]}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


@pytest.mark.parametrize("file", ["c.csv", "c.xlsx"])
@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_gives_each_pupil_their_newest_work_and_nothing_else(export, file):
    rows, papers = EXPORTS[export]
    assert read(save(file, rows)) == papers


@pytest.mark.parametrize(
    "headings",
    [("Response 1", "Response 2"), (TASK, "Find ∠R"), ("Solution 1", "Solution 2"), ("Working", "Working"), "XY"],
)
def test_grade_asks_which_of_two_answers_is_meant(headings):
    file = save("c.csv", [["Name", *headings], ["Pupil 1", OLD, NEW]])
    asked = run("grade", file)
    assert (asked.exit_code, "--column B" in asked.stderr) == (2, True)
    assert [step["text"] for step in json.loads(run("grade", file, "--column", "C", "--json").stdout)["steps"]] == [NEW]
    assert "is called 'Z'" in run("grade", file, "--column", "Z").stderr


@pytest.mark.usefixtures("sheet")
class TestCollect:
    @pytest.mark.parametrize(
        "headings", [("2", "1a", "1b"), ("Question 2", "Q1 (a)", "1b) Explain"), ("7: Find QR.", TASK, "Find ∠R")]
    )
    def test_columns_are_matched_by_label_or_by_goal(self, headings):
        file = save("c.csv", [["Email", *headings], [ONE.upper(), OLD, NEW, OTHER]])
        assert found(file) == ({"Pupil 1": {"2": [OLD], "1a": [NEW], "1b": [OTHER]}}, [])

    @pytest.mark.parametrize(
        "headings", [("Response 1", "Response 2"), ("Find PQ + QR", "Find PR"), ("Find PQ", "Find PQ.")]
    )
    def test_other_columns_are_asked_about(self, headings):
        file = save("c.csv", [["Name", *headings], ["Pupil 2", NEW, OTHER]])
        asked = run("collect", "w", file)
        assert (asked.exit_code, totals()["Pupil 2"]) == (2, None)
        assert f"B {headings[0]!r}, C {headings[1]!r}" in " ".join(asked.stderr.split())
        assert found(file, "--column", "B=1a", "--column", f"{headings[1]}=none")[0] == {"Pupil 2": {"1a": [NEW]}}

    def test_a_row_may_name_its_part(self):
        file = save("c.csv", [["Name", "Part", "Working"], ["Pupil 2", "1a", NEW], ["Pupil 2", "2", OLD]])
        assert found(file) == ({"Pupil 2": {"1a": [NEW], "2": [OLD]}}, [])

    def test_nothing_is_stored_by_a_preview_or_replaced_unasked(self):
        first = save("a.csv", [["Name", "1a"], ["Pupil 2", "right"]])
        assert "Not in these files: Pupil 1" in run("collect", "w", first, "--preview").stdout
        assert totals() == {"Pupil 1": None, "Pupil 2": None}
        assert [run("collect", "w", first).exit_code for _ in range(2)] == [0, 0]
        second = save("b.csv", [["Name", "1a"], ["pupil 2", "wrong"], ["Pupil 3", "right"]])
        assert "would replace 1a" in run("collect", "w", second, "--preview").stdout
        assert "--replace" in run("collect", "w", second).stderr
        assert totals() == {"Pupil 1": None, "Pupil 2": 2}
        run("collect", "w", second, "--replace")
        assert totals() == {"Pupil 1": None, "Pupil 2": 1.6, "Pupil 3": 2}

    def test_namesakes_are_never_merged_or_taken_for_a_listed_pupil(self):
        rows = [["Name", "ID", "1a"], ["Pupil 2", 7, NEW], ["Pupil 2", 8, OLD], ["Pupil 3", "", NEW]]
        papers, faults = found(save("c.csv", [*rows, ["Pupil 3", "", OLD], ["Pupil 4", 9, NEW], ["Pupil 4", 10, OLD]]))
        assert papers == {"Pupil 3": {}, "9": {"1a": [NEW]}, "10": {"1a": [OLD]}}
        assert ["several pupils" in fault for fault in faults] == [True, True, False]
        assert "neither is taken" in faults[2]

    def test_a_zip_names_pupils_and_parts_by_its_files_folders_and_lines(self):
        files = {
            "9B/Pupil 1.txt": f"Homework\n1a) {NEW}\n2 = 1 + 1\nQ2 = 4\nAnswer 2\nQuestion 2\n{OLD}",
            "9B/Pupil 2 1b.txt": OTHER,
            "9B/Pupil 3/1a.txt": NEW,
            "Pupil 4_77_assignsubmission_file_/mine.txt": OLD,
            "9B/Pupil 5.pdf": "%PDF",
            "__MACOSX/._x.txt": "",
        }
        Path("c.zip").write_bytes(zipped(files))
        assert "--part 1a" in run("collect", "w", "c.zip").stderr
        papers, [fault] = found("c.zip", "--part", "2")
        assert papers == {
            "Pupil 1": {"1a": [NEW, "2 = 1 + 1", "Q2 = 4", "Answer 2"], "2": [OLD]},
            "Pupil 2": {"1b": [OTHER]},
            "Pupil 3": {"1a": [NEW]},
            "Pupil 4": {"2": [OLD]},
        }
        assert "Pupil 5.pdf: .pdf files aren't read" in fault

    @pytest.mark.parametrize(
        ("content", "message"),
        [
            (lambda: zipped({f"{n}.txt": "0" * 2**20 for n in range(51)}), "larger than 50 MB when unpacked"),
            (lambda: zipped({f"{n}.xlsx": zipped({"a": "0" * 2**24}) for n in range(4)}), "larger than 50 MB"),
            (lambda: zipped({f"{n}.txt": "" for n in range(5001)}), "more than 5,000 files"),
            (lambda: zipped({"a.txt": NEW}, zipfile.ZIP_BZIP2), "packed in an unusual way"),
            (lambda: zipped({"a.zip": zipped({"a.txt": NEW})}), ".zip files aren't read"),
            (lambda: b"PK", "is not a zip file"),
        ],
    )
    def test_a_bundle_past_the_limits_is_refused(self, content, message):
        Path("c.zip").write_bytes(content())
        refused = run("collect", "w", "c.zip")
        assert (refused.exit_code, message in " ".join(refused.stderr.split())) == (2, True)

    def test_canvas_gets_back_the_ids_that_it_gave(self):
        rows = [CANVAS, ["Pupil 2", 41, "s1", "A", "", 1, "right"], ["Pupil 3", 42, "", "A", "", 1, "right"]]
        run("collect", "w", save("c.csv", rows))
        for _ in range(2):
            written = run("marks", "w", "--gradebook", "m.csv", "--for", "canvas")
            assert "leaves out Pupil 1: nothing was handed in" in written.stderr
        assert Path("m.csv").read_text(encoding="utf-8-sig").splitlines()[2:] == ["Pupil 2,,s1,,,2", "Pupil 3,42,,,,2"]

    def test_show_prints_the_worksheet_and_its_roster(self):
        shown = run("show", "w").stdout
        assert "1b  Find ∠R [3 marks]" in shown
        assert "Roster: Pupil 1, Pupil 2" in shown
