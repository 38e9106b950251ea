from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.domain.assignment.commands import Close, Enrol, Open, Release, Set, SetLink
from prooftrail.domain.assignment.machine import ASSIGNMENT
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.inputs.worksheets import as_fields, given_worksheet
from prooftrail.testing import given
from tests.adapters.geometry.papers import checker

FILE = Path(__file__).parents[3] / "examples/worksheet/triangles.yaml"
RIGHT_A = "AC² = 6² + 8² = 100 (Pythagoras)\nAC = 10"
SLIPPED_A = "AC² = 6² + 8² = 100 (Pythagoras)\nAC = 50"


def area_from(side):
    return f"CD = {side}\nBD = 8 + {side} = {8 + side}\nArea of △ABD = ½ × {8 + side} × 6 = {3 * (8 + side)}"


@pytest.fixture
def sheet():
    return yaml.safe_load(FILE.read_text(encoding="utf-8"))


@pytest.fixture
def trail(sheet):
    with prooftrail.open(checker=checker()) as trail:
        trail.assign("w", sheet)
        yield trail


def marks(table, pupil=0):
    return [(cell["marks"], cell["state"]) for cell in table["pupils"][pupil]["parts"]]


def test_a_slip_costs_marks_in_its_own_part_alone(trail):
    table = trail.hand_in("w", "one", {"1a": SLIPPED_A, "1b": area_from(50)})
    assert marks(table) == [(1.6, "graded"), (3, "graded"), (None, "missing"), (None, "missing")]
    assert table["pupils"][0]["total"] == 4.6
    later = trail.result("w/1b/one")
    assert (later.steps[0].text, later.first_error) == ("AC = 50", None)
    assert trail.audit(recheck=True).ok


def test_a_wrong_value_that_was_never_found_is_no_follow_through(trail):
    assert marks(trail.hand_in("w", "one", {"1a": RIGHT_A, "1b": area_from(50)}))[1][0] < 3


def test_an_earlier_result_earns_nothing_again(trail):
    assert marks(trail.hand_in("w", "one", {"1a": RIGHT_A, "1b": "AB = 6"}))[1][0] == 0


def test_what_was_to_be_shown_may_be_used_by_a_pupil_who_did_not_show_it(trail):
    table = trail.hand_in("w", "one", {"2b": "∠PRS = 180° − 70° = 110° (angles on a straight line)"})
    assert marks(table)[2:] == [(None, "missing"), (2, "graded")]


def test_work_is_replaced_only_when_asked_and_never_by_nothing(trail):
    trail.hand_in("w", "one", {"1a": SLIPPED_A, "1b": area_from(10)})
    with pytest.raises(prooftrail.InputError, match="has other work for 1a"):
        trail.hand_in("w", "one", {"1a": RIGHT_A})
    table = trail.hand_in("w", "one", {"1a": RIGHT_A, "1b": " "}, replace=True)
    assert marks(table)[:2] == [(2, "graded"), (3, "graded")]
    assert trail.result("w/1b/one").steps[0].text == "AC = 10"


def test_a_correction_grades_again_keeps_the_rulings_that_apply_and_says_whose_marks_changed(trail, sheet):
    trail.hand_in("w", "one", {"1a": f"AB is the leg that points skywards\n{RIGHT_A}"})
    trail.hand_in("w", "two", {"1a": "the squares on AB, BC pile up to 100\nAC = 10"})
    trail.override("w/1a/one", 1, "noted", actor="teacher", reason="a remark")
    trail.override("w/1a/two", 1, "verified", actor="teacher", reason="Pythagoras in words")
    sheet["questions"][0]["text"] += " Lengths are not to scale."
    assert trail.assign("w", sheet)["changes"] == []
    sheet["questions"][0]["givens"][1] = "AB = 15"
    changes = trail.assign("w", sheet)["changes"]
    assert [(each["pupil"], each["before"]) for each in changes] == [("one", 2), ("two", 2)]
    one, two = trail.result("w/1a/one"), trail.result("w/1a/two")
    assert (one.steps[0].status, one.warnings) == ("noted", ())
    assert (two.steps[0].status, "no longer applies" in two.warnings[0]) == ("unclear", True)


def test_a_question_put_in_between_cannot_take_another_ones_papers(trail, sheet):
    trail.hand_in("w", "one", {"1a": RIGHT_A})
    sheet["questions"].reverse()
    with pytest.raises(prooftrail.InputError, match="part 1a has papers, and would become 2a"):
        trail.assign("w", sheet)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda q: q["parts"][1].pop("marks"), "question 1b: say how many `marks`"),
        (lambda q: q["parts"][0].update(uses="b"), "no earlier part"),
        (lambda q: q["parts"][0].update(gaol="x"), "gaol"),
        (lambda q: q["givens"].append("AZ = 3"), "part 1a is refused"),
    ],
)
def test_a_faulty_worksheet_is_refused_with_its_place(trail, sheet, change, message):
    change(sheet["questions"][0])
    with pytest.raises(prooftrail.InputError, match=message):
        trail.assign("other", sheet)


def test_a_worksheet_is_made_again_from_its_fields(sheet):
    worksheet = given_worksheet(sheet).worksheet
    assert given_worksheet(as_fields(worksheet)).worksheet == worksheet


def test_a_plain_collection_is_one_question_whose_pupils_can_be_renamed_and_withdrawn(trail, sheet):
    problem = {key: sheet["questions"][0][key] for key in ("drawing", "givens")} | {"goal": "Find AC"}
    for pupil in ("oen", "twice"):
        trail.grade(pupil, problem, RIGHT_A, collection="plain")
    trail.enrol("plain", "oen", call="one")
    table = trail.enrol("plain", "twice", withdrawn=True)
    assert [(row["name"], row["total"]) for row in table["pupils"]] == [("one", 100)]
    assert len(trail.enrol("plain", "twice", withdrawn=False)["pupils"]) == 2
    assert trail.result("plain/oen").revision == 1


def test_a_link_names_one_pupil_until_it_is_replaced_or_revoked_and_is_not_in_the_log(trail, tmp_path):
    assigning, pupil = wired(trail).assigning, Pupil(id="one", name="one")
    old, new = (assigning.new_link("w", pupil, actor="teacher") for _ in range(2))
    assert [assigning.holder_of(each) for each in (old, new, new[:32], "")] == [None, ("w", pupil), None, None]
    trail.export(tmp_path / "log")
    assert new[32:] not in (tmp_path / "log").read_text()
    assigning.revoke_link("w", pupil, actor="teacher")
    assert assigning.holder_of(new) is None


def test_marks_are_released_only_from_marking_and_a_link_needs_a_pupil(sheet):
    start = Set(worksheet=given_worksheet(sheet).worksheet)
    given(ASSIGNMENT, start, Open()).when(Release()).then_refused()
    given(ASSIGNMENT, start, Close(), Release()).when(Open()).then_refused()
    given(ASSIGNMENT, start, Enrol(pupil=Pupil(id="a", name="a"))).when(SetLink(pupil="b", digest="0")).then_refused()


def test_the_command_line_sets_a_worksheet_and_writes_a_column_for_each_part(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words in (
        ["assign", str(FILE)],
        ["roster", "triangles", "=one"],
        ["marks", "triangles", "--gradebook", "m.csv"],
    ) * 2:
        assert CliRunner().invoke(app, words).exit_code == 0
    header, row = Path("m.csv").read_text("utf-8-sig").splitlines()
    assert header == "Student,Assignment,Points,Out of,1a (2),1b (3),2a (3),2b (2),To review,Number,Email"
    assert row.startswith("'=one,triangles,,10,")
