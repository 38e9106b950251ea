import csv
import io
import json
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from typer.testing import CliRunner

from prooftrail.bootstrap import Backend
from prooftrail.cli import app
from prooftrail.inputs.solutions import read_solutions
from prooftrail.inputs.working import steps_of_text
from prooftrail.outputs.mistakes import commonest_first_errors
from tests.app.scripted import ScriptedChecker

A, B, C = "∠1 = 3,5°", "AB = CD", "x = 2"
CLASS = {"007": [f"{A} | Given", B], "s2": [f"{C} | Algebra"], "s3": []}
LAYOUTS = {
    "one cell": [["Student", "Steps"], ["007", f"{A} | Given\n\n{B}"], ["s2", f"{C} | Algebra"], ["s3", ""]],
    "two cells": [["ID", "Statements", "Reasons"], ["007", f"{A}\n{B}", "Given\n"], ["s2", C, "Algebra"], ["s3"]],
    "a column each": [
        ["Timestamp", "NAME", "Step_2", "Step 1", "Reason 1"],
        *(["9:00", "007", B, A, "Given"], ["9:01", "s2", "", C, "Algebra"], ["9:02", "s3"]),
    ],
    "one heading": [["student", "steps", ""], ["007", f"{A} | Given", B], ["s2", f"{C} | Algebra"], ["s3"]],
    "a row each": [
        ["Student", "Step", "Statement", "Reason"],
        *(["007", "2", B], ["s2", "1", C, "Algebra"], ["007", "1", A, "Given"], ["s3"]),
    ],
    "merged": [["Pupil", "Statement", "Reason"], ["007", A, "Given"], ["", B], ["s2", C, "Algebra"], ["s3"]],
    "form": [["Email", "Write your proof"], ["007", f"{A} | Given\n{B}"], ["s2", f"{C} | Algebra"], ["s3"]],
}


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr("prooftrail.bootstrap.Backend", partial(Backend, checker=ScriptedChecker()))
    monkeypatch.delenv("PROOFTRAIL_DB", raising=False)
    monkeypatch.chdir(tmp_path)
    Path("problem.yaml").write_text("problem_id: p\ngoal_cdl: g\n")


def save(name, rows, separator=",", encoding="utf-8"):
    if name.endswith(".xlsx"):
        book = Workbook()
        book.active.append(["Write one step on each line."])
        sheet = book.create_sheet("Class")
        for row in rows:
            sheet.append(row)
        book.save(name)
    else:
        with open(name, "w", newline="", encoding=encoding) as file:
            csv.writer(file, delimiter=separator).writerows(rows)
    return name


def read(name):
    return {r.id: getattr(r, "error", None) or [step.text for step in r.steps] for r in read_solutions([Path(name)])}


def run(*arguments):
    return CliRunner().invoke(app, ["grade", *arguments], catch_exceptions=False)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "saved", [("c.csv",), ("c.CSV", ";", "utf-8-sig"), ("c.txt", "\t", "utf-16"), ("c.xlsx",)], ids=lambda s: s[0]
)
def test_every_layout_gives_the_same_class_however_it_is_saved(layout, saved):
    rows = [["Proof 3"], [], *LAYOUTS[layout], ["", ""]]
    assert read(save(saved[0], rows, *saved[1:])) == CLASS


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["a", "b"], ["s", B]], "has no header row"),
        ([["Kid", "Steps"], ["s", B]], "if 'Kid' does, call it `student`"),
        ([["Student", "Step 1", "Stpe 2"], ["s", B, C]], "did you mean 'step'"),
        ([["Student", "Answer"], ["s", B], ["", C]], "row 3: the student's cell is empty"),
        ([["Student", "Steps"], ["s", "x = 3", "5"]], "row 2: has more cells than the header"),
        ([["Student", "Statements", "Reasons"], ["s", f"{B}\n{C}", "Given"]], "can't be paired"),
        ([["Student", "Step", "Statement"], ["s", 1, B], ["s", 1, C]], "has a step 1 in row 2 too"),
    ],
)
def test_an_ambiguous_table_is_reported_and_not_guessed(rows, message):
    assert message in list(read(save("c.csv", rows)).values())[-1]


def test_an_unclosed_quote_does_not_swallow_the_next_student():
    Path("c.csv").write_text('student,steps\ns1,"AB = 5\ns2,x = 2\n')
    assert "row 2: not valid CSV" in read("c.csv")[None]


def test_a_code_fence_around_a_table_is_no_student():
    Path("c.csv").write_text("```csv\nstudent,steps\ns1,x = 2\n```\n")
    assert read("c.csv") == {"s1": ["x = 2"]}


def test_a_workbook_keeps_numbers_and_formulas_and_reports_dates():
    papers = read(save("c.xlsx", [["ID", "Steps"], [12.0, 0.5], ["f", "=180-40"], ["d", date(2027, 1, 2)]]))
    assert (papers["12"], papers["f"]) == (["0.5"], ["=180-40"])
    assert "row 4: the spreadsheet turned a step into a date" in papers["d"]


@pytest.mark.parametrize(
    "text",
    [
        "Statements  Reasons\n1. AB = CD  Given\n2. ∠A = ∠B  Base angles",
        "1. AB = CD  1. Given\n2. ∠A = ∠B  2. Base\n            angles",
        "Name: 7\nHomework\nGiven: AB = CD\nProve: ∠A = ∠B\n\n1. AB = CD\t1. Given\n2. ∠A = ∠B\t2. Base angles",
        "```text\n1.\xa0AB = CD\xa0|\xa0Given\n2. ∠A = ∠B | Base\xa0angles\n```",
        "| Statement | Reason |\n|---|---|\n| 1. AB = CD | Given |\n| 2. ∠A = ∠B | Base angles |",
    ],
)
def test_two_columns_are_read_in_text_and_in_yaml(text):
    Path("s.txt").write_text(text, encoding="utf-16")
    Path("s.yaml").write_text("steps: |\n  " + text.replace("\n", "\n  "), encoding="utf-8")
    assert read("s.txt") == read("s.yaml") == {"s": ["1. AB = CD | Given", "2. ∠A = ∠B | Base angles"]}


@pytest.mark.parametrize(
    "steps",
    ["- Statements | Reasons\n- a: b = 1 | see #2", "- statement: a: b = 1\n  reason: see #2"],
)
def test_a_yaml_list_has_two_columns_too(steps):
    Path("s.yaml").write_text(f"steps:\n{steps}")
    assert read("s.yaml") == {"s": ["a: b = 1 | see #2"]}


def test_lines_keep_the_students_numbers_and_no_claim_is_dropped():
    assert steps_of_text("1. x = 2\ny = 3\n2. z = x + y\n= 5") == ["1. x = 2; y = 3", "2. z = x + y = 5"]
    assert steps_of_text("x = 9\n1. y = 3") == ["x = 9", "1. y = 3"]
    aligned = ["x  =  sin 30°", "y  =  cos 60°"]
    assert steps_of_text("\n".join(aligned)) == aligned


def test_a_folder_is_read_in_natural_order_and_nobody_goes_missing():
    for name in ("s10.txt", "s2.txt", "s3.docx", ".DS_Store", "README.md"):
        Path(name).write_text("right")
    for _ in range(2):
        result = run(".", "--gradebook", "marks.csv", "--report", "pages", "--json")
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        assert [(r["id"], r.get("total_points")) for r in reports] == [("s2", 100), ("s3", None), ("s10", 100)]
    assert result.exit_code == 2
    assert sorted(path.name for path in Path("pages").iterdir()) == ["s10.html", "s2.html"]
    rows = csv.DictReader(io.StringIO(Path("marks.csv").read_text(encoding="utf-8-sig")))
    assert [row["State"] for row in rows] == ["graded", "unreadable", "graded"]


def test_no_name_becomes_a_formula_in_the_gradebook():
    names = ["=SUM(A1)", "+1", "-1", "@x", "a;=1", "007", "#N/A", "a\x1b"]
    file = save("c.csv", [["Student", "Steps"], *([name, "wrong"] for name in names)])
    assert "8 × false: wrong" in run(file, "--gradebook", "m.xlsx").stdout
    run(file, "--gradebook", "m.csv")
    book = load_workbook("m.xlsx")
    assert [cell.value for cell in book["Marks"]["A"]][1:] == [*names[:-1], "a\\x1b"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    assert book["Marks"]["C2"].value == 80
    rows = list(csv.reader(io.StringIO(Path("m.csv").read_text(encoding="utf-8-sig"))))
    assert [row[0] for row in rows[1:6]] == ["'=SUM(A1)", "'+1", "'-1", "'@x", "a;'=1"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--gradebook", "c.csv"], "is not a gradebook"),
        (["--gradebook", "m.pdf"], "should end in .csv or .xlsx"),
        (["--gradebook", "nowhere/m.csv"], "does not exist"),
        (["--report", "c.csv"], "is a file"),
        (["--problem", "two.yaml"], "holds 2 problems"),
        (["--problem", "problem.yaml", "--problems", "two.yaml"], "not both"),
    ],
)
def test_a_bad_option_is_refused_before_any_grading(options, message):
    Path("two.yaml").write_text("- problem_id: a\n- problem_id: b")
    result = run(save("c.csv", LAYOUTS["one cell"]), *options)
    assert (result.exit_code, result.stdout, read("c.csv")) == (2, "", CLASS)
    assert message in result.stderr


def test_first_errors_are_grouped_by_the_claim_and_not_by_its_place_or_spelling():
    def report(id, before, cdl):
        wrong = {"status": "refuted", "text": id, "evidence": {"claims": [cdl]}}
        return {"id": id, "problem_id": "p", "steps": [{"status": "verified"}] * before + [wrong]}

    reports = [
        report("a", 0, "Equal(LengthOfLine(AB),5)"),
        report("b", 0, "Equal(LengthOfLine(AB),MeasureOfAngle(ABC))"),
        report("c", 3, "Equal(MeasureOfAngle(CBA),LengthOfLine(BA))"),
        report("d", 0, "CongruentBetweenTriangle(ABC,DEF)"),
        report("e", 1, "CongruentBetweenTriangle(EFD,BCA)"),
        report("f", 0, "CongruentBetweenTriangle(ABC,EFD)"),
    ]
    assert [error.students for error in commonest_first_errors(reports)] == [("b", "c"), ("d", "e"), ("a",), ("f",)]
