# ruff: noqa: F811
"""What a later part makes of an earlier one, and the ways round it."""

import pytest

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.inputs.worksheets import given_worksheet, problems_of
from tests.app.workflows.test_assignments import RIGHT_A, area_from, marks, sheet, trail  # noqa: F401

SQUARES = "AC² = 6² + 8² = 100 (Pythagoras)\n"
VAGUE = SQUARES + "so the slanty one comes to 14"
SOLVE = {"givens": ["2x + 3 = 11"], "goal": "Solve for x", "marks": 2}


@pytest.mark.parametrize(
    ("working", "expected"),
    [
        ("∠PRS = 12°", (0, "graded")),
        ("∠PRS = 12°\n∠PRS = 12°", (0, "provisional")),
        ("∠PRS = 180° − 60° = 120° (angles on a straight line)", (0, "provisional")),
        ("∠PRS = 180° − 70° = 100°", (1.8, "graded")),
    ],
)
def test_a_wrong_answer_does_not_earn_by_an_earlier_parts_method(trail, working, expected):
    assert marks(trail.hand_in("w", "one", {"2b": working}))[3] == expected


@pytest.mark.parametrize("earlier", ["AC² = 6² + 8² = 196 (Pythagoras)", RIGHT_A + "\nAC = 14", RIGHT_A + "\nCD = 14"])
def test_a_wrong_value_beside_the_answer_costs_marks_once(trail, earlier):
    assert marks(trail.hand_in("w", "one", {"1a": earlier, "1b": area_from(14)}))[1] == (3, "graded")


def test_an_unclear_answer_leaves_a_later_error_open_until_it_is_reworded(trail):
    assert marks(trail.hand_in("w", "one", {"1a": VAGUE, "1b": area_from(14)}))[1][1] == "provisional"
    assert marks(trail.hand_in("w", "two", {"1a": VAGUE, "1b": area_from(10)}), 1)[1] == (3, "graded")
    trail.reword("w/1a/one", 2, "AC = 14", actor="teacher")
    assert marks(trail.marks("w"))[1] == (3, "graded")
    assert trail.audit(recheck=True).ok


def test_a_ruling_that_a_line_is_wrong_lapses_once_the_line_follows_through(trail):
    trail.hand_in("w", "one", {"1a": VAGUE, "1b": area_from(14)})
    trail.override("w/1b/one", 2, "refuted", actor="teacher", reason="CD is 10")
    trail.reword("w/1a/one", 2, "AC = 14", actor="teacher")
    assert marks(trail.marks("w"))[1] == (3, "graded")


def test_each_quantity_of_a_chain_is_carried(trail, sheet):
    sheet["questions"][1]["parts"][0]["goal"] = "Find ∠PQR and ∠PRQ"
    trail.assign("w", sheet)
    trail.hand_in("w", "one", {"2a": "∠PQR = ∠PRQ = (180° − 40°)/2 = 60°", "2b": "∠PRS = 120°"})
    assert [step.text for step in trail.result("w/2b/one").steps[:-1]] == ["∠PQR = 60°", "∠QRP = 60°"]


def test_a_part_takes_no_paper_by_itself(trail, sheet):
    trail.hand_in("w", "one", {"1a": RIGHT_A})
    easier = {"drawing": sheet["questions"][0]["drawing"], "givens": ["AB = 6"], "goal": "Find AB"}
    for queue in (False, True):
        with pytest.raises(prooftrail.InputError, match="is part 1a of the assignment w"):
            trail.grade("one", easier, "AB = 6", collection="w/1a", queue=queue)
    assert trail.result("w/1a/one").revision == 1


def test_a_correction_reaches_work_that_was_being_graded(trail, sheet, monkeypatch):
    assigning = wired(trail).assigning
    admit = assigning.admit

    def overtaken(*args, **options):
        worksheet = admit(*args, **options)
        sheet["questions"][0]["givens"][1] = "AB = 15"
        assigning.set("w", given_worksheet(sheet).worksheet, actor="teacher")
        return worksheet

    monkeypatch.setattr(assigning, "admit", overtaken)
    assert marks(trail.hand_in("w", "one", {"1a": "AC² = 15² + 8² (Pythagoras)\nAC = 17"}))[0] == (2, "graded")


@pytest.mark.parametrize(
    ("later", "givens"),
    [
        ({"givens": ["5x = 10"], "goal": "Solve for x"}, ("5x = 10",)),
        ({"goal": "Solve 5x = 10 for x"}, ()),
        ({"givens": ["x >= 0"], "goal": "Solve for x"}, ("2x + 3 = 11", "x >= 0")),
        ({"givens": ["y = 3x"], "goal": "Solve for y"}, ("2x + 3 = 11", "y = 3x")),
        ({"givens": ["y = 3x"], "goal": "Make x the subject", "uses": []}, ("y = 3x",)),
    ],
)
def test_which_equations_hold_in_a_later_part(later, givens):
    fields = {"questions": [{"subject": "algebra", "parts": [SOLVE, {**later, "marks": 2}]}]}
    assert list(problems_of("w", given_worksheet(fields).worksheet))[1][1].givens == givens


def test_an_error_after_wrong_algebra_is_left_to_the_teacher():
    parts = [SOLVE, {"givens": ["y = 3x"], "goal": "Solve for y", "marks": 2}]
    with prooftrail.open() as trail:
        trail.assign("w", {"questions": [{"subject": "algebra", "parts": parts}]})
        wrong, right = "y = 3 × 7\ny = 21", "x = 4\ny = 12"
        assert marks(trail.hand_in("w", "one", {"1a": "2x = 14\nx = 7", "1b": wrong}))[1][1] == "provisional"
        assert marks(trail.hand_in("w", "two", {"1a": "2x = 8\nx = 4", "1b": wrong}), 1)[1][1] == "graded"
        assert marks(trail.hand_in("w", "three", {"1a": "x = 7", "1b": right}), 2)[1] == (2, "graded")
