"""Solutions, problems and class tables as people type and save them."""

import pytest

from prooftrail.inputs.records import BadRecord
from prooftrail.inputs.solutions import read_solutions

PROBLEM = """\
problem:
  drawing:
    points: {N: [0, 0], Y: [4, 0], O: [1, 3]}
    segments: [NY, NO, OY]
    circles: [{centre: O, through: N}]
  givens:
    - NO = OY
  goal: Find NY
"""
STEPS = "steps:\n  - NO = OY\n"


@pytest.fixture
def read(tmp_path):
    def read(text, name="paper.yaml"):
        (tmp_path / "problem.yaml").write_text(PROBLEM)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return list(read_solutions([tmp_path / name]))

    return read


def texts(records):
    return {each.id: each.error if isinstance(each, BadRecord) else [s.text for s in each.steps] for each in records}


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("\n  - Step 1: NO = OY # see #2\n  - NO", ["Step 1: NO = OY # see #2", "NO"]),
        ("\n  NO = OY\n  # mine\n  NO : OY = 1 : 1", ["NO = OY", "NO : OY = 1 : 1"]),
        (" # two\n  1. NO = OY\n  2. x = 2 by #1", ["1. NO = OY", "2. x = 2 by #1"]),
        (" NO = OY by #2", ["NO = OY by #2"]),
        (" [NO = 2,5, OY = 3]", ["NO = 2,5", "OY = 3"]),
        (" [x=2,3y=6]", ["x=2", "3y=6"]),
        (" |\n  goal: NO : OY\n  x = 2", ["goal: NO : OY", "x = 2"]),
    ],
)
def test_yaml_neither_cuts_nor_joins_steps(read, typed, steps):
    assert texts(read(f"id: 007\n{PROBLEM}steps:{typed}\n")) == {"007": steps}


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [
        ("- NO = OY", "- NO : OY = 1 : 2  # a ratio", "givens", ("NO : OY = 1 : 2",)),
        ("- NO = OY", "NO = 2\n    OY = 3", "givens", ("NO = 2", "OY = 3")),
        ("\n    - NO = OY", " [NO = 2,5, OY = 3]", "givens", ("NO = 2,5", "OY = 3")),
        ("Find NY", "Prove: NO = OY", "goal", "Prove: NO = OY"),
        ("Find NY", "Find angle #1 # easy", "goal", "Find angle #1"),
        ("Find NY", "Find NY # note: easy", "goal", "Find NY"),
        ("Find NY", "Find NY\n  reasons: Required", "reasons", "required"),
    ],
)
def test_a_problem_is_read_as_it_was_typed(read, old, new, key, value):
    [paper] = read(PROBLEM.replace(old, new) + STEPS)
    assert getattr(paper.problem, key) == value


@pytest.mark.parametrize("pair", ["[-1,5; 3]", "['-1,5', 3]", "'(-1.5, 3)'", "[\u22121.5, 3]"])
def test_coordinates_may_have_decimal_commas(read, pair):
    [paper] = read(PROBLEM.replace("[1, 3]", pair) + STEPS)
    assert dict(paper.problem.drawing.points) == {"N": (0, 0), "Y": (4, 0), "O": (-1.5, 3)}


@pytest.mark.parametrize("pair", ["[1,5, 3]", "['1,500', 3]"])
def test_ambiguous_coordinates_are_refused(read, pair):
    [paper] = read(PROBLEM.replace("[1, 3]", pair) + STEPS)
    assert "point O needs two numbers" in paper.error


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("goal", "gaol", "goal"),
        ("goal", "goel", "goal"),
        ("steps", "stpes", "steps"),
        ("problem", "prblm", "problem"),
        ("points", "pionts", "points"),
        ("segments", "segmnets", "segments"),
        ("centre", "centr", "centre"),
        ("goal:", "forbidden: [SAS]\n  goal:", "forbidden_theorems"),
        ("goal:", "max_skipped: 0\n  goal:", "max_skipped_theorems"),
        ("steps:\n", "steps:\n  - Statement: NY = 4\n    Reason: given\n", "statement"),
        ("steps:\n", "steps:\n  - statment: NY = 4\n    reson: given\n", "statement"),
    ],
)
def test_a_misspelt_key_names_the_right_one(read, old, new, meant):
    [paper] = read((PROBLEM + STEPS).replace(old, new))
    assert f"did you mean {meant!r}?" in paper.error


@pytest.mark.parametrize(
    ("key", "meant"),
    [("txet", "text"), ("txt", "text"), ("Text", "text"), ("statment", "statement"), ("cliam_cdl", "claim_cdl")],
)
def test_a_misspelt_key_on_its_own_is_not_taken_for_the_step(read, key, meant):
    [paper] = read(f"{PROBLEM}{STEPS}  - {key}: NO : OY = 1 : 1\n")
    assert f"step 2: unknown key {key!r}; did you mean {meant!r}?" in paper.error


@pytest.mark.parametrize("label", ["Given", "given", "Step 1", "step_1", "next", "Test", "Statement", "Claim", "NO"])
def test_a_students_label_stays_in_the_step(read, label):
    assert texts(read(f"{PROBLEM}steps:\n  - {label}: NY = 4\n")) == {"paper": [f"{label}: NY = 4"]}


def test_a_steps_key_indented_too_far_does_not_join_its_text(read):
    [paper] = read(f"{PROBLEM}steps:\n  - text: NY = 4\n      reason: given\n")
    assert "line 11: not valid YAML: a key is indented wrongly" in paper.error


def test_a_rule_outside_the_problem_is_not_dropped(read):
    [paper] = read(PROBLEM + "forbidden_theorems: [SAS]\n" + STEPS)
    assert "put `forbidden_theorems` inside the problem" in paper.error


def test_a_record_may_have_keys_of_its_own(read):
    own = "  source: book\n  problem_url: x\n  level: 2\nname: Al\nscore: 3\nproblem_no: 4\n"
    assert texts(read(PROBLEM + own + STEPS)) == {"paper": ["NO = OY"]}


@pytest.mark.parametrize(
    "table",
    [
        "Student,Step 1,Step 2,Mark\nAl,x = 1,y = 2,3\nTotal,,,3\nAverage,,,3.0\n",
        "Student,Step 1,Step 2\n,-,-\nAl,x = 1,y = 2\n",
        "Answer,Working,Student\ny = 2,x = 1,Al\n",
        "Student,Step,Statement\nAl,1,x = 1\nAl,1b,y = 2\n",
        "Student,Step,Statement\nAl,n/a,x = 1\nAl,2,y = 2\n",
    ],
)
def test_only_a_students_work_is_taken_from_a_table(read, table):
    assert texts(read(table, "class.csv")) == {"Al": ["x = 1", "y = 2"]}


def test_an_accent_that_is_stored_apart_makes_no_second_student(read):
    table = "Student,Statement\nZoë,x = 1\nZoe\u0308,x =\u0338 2\n"
    assert texts(read(table, "class.csv")) == {"Zoë": ["x = 1", "x ≠ 2"]}
    assert texts(read("x = 1", "Zoe\u0308.txt")) == {"Zoë": ["x = 1"]}


def test_a_student_called_mean_keeps_their_paper(read):
    assert texts(read("Student,Steps\nMean,x = 1\n", "class.csv")) == {"Mean": ["x = 1"]}


def test_step_numbers_are_not_graded_as_statements(read):
    [table] = read("Student,Step,Reason\nAl,1,Given\nAl,2,SAS\n", "class.csv")
    assert "only numbers the steps" in table.error


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ('“NO = OY”\n"NY = 4"', ["NO = OY", "NY = 4"]),
        ("-NO = OY\n-∠NOY = 70°", ["NO = OY", "∠NOY = 70°"]),
        ("-NO + 5 = 2\n-NO = -3", ["-NO + 5 = 2", "-NO = -3"]),
        ("-2x = 4\n-x = 2", ["-2x = 4", "-x = 2"]),
    ],
)
def test_quotes_and_bullets_are_dropped_but_a_minus_is_kept(read, typed, steps):
    assert texts(read(typed, "al.txt")) == {"al": steps}
