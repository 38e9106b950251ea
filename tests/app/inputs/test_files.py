import json

import pytest
import yaml

from prooftrail.domain.solution.submission import Step
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.solutions import read_solutions

HEAD = "problem: {problem_id: p}\n"


@pytest.fixture
def write(tmp_path):
    def write(content, name="paper.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def only(path, problems=None):
    [record] = read_solutions([path], problems)
    return record


@pytest.mark.parametrize(
    "line",
    [
        "Step 1: OA = OB",
        "Since a: b: c",
        "∠1 = 40 (see #2)",
        "AD : DB = 1:30",
        "|AB| = 5",
        "[ABC] = 12",
        "{x} = 3",
        "* x = 2",
        "'AB' is Thales' chord",
        "-x = -3",
        "no",
        "null",
        "1.50",
        r"\frac{1}{2} \theta = 3",
    ],
)
@pytest.mark.parametrize(
    "form", ["steps:\n- {}\n- x", "steps: # mine\n  - {}\n\n  # c\n  - x", "steps:\n - text: {}\n - x"]
)
def test_a_step_is_read_as_it_was_typed(write, form, line):
    record = only(write(f"{form.format(line)}\n{HEAD}"))
    assert [step.text for step in record.steps] == [line, "x"]


def test_yaml_that_is_meant_as_yaml_keeps_its_meaning(write):
    text = r"""steps:
  - "a: b"  # a comment
  - "\u2220A = \\theta"
  - "\angle A = \theta"
  - a long line: one
    that goes on
  - >-
    folded # text
  - {claim_cdl: "Triangle(A,O,C)", theorem_name: t, depends_on: [1]}
  - step_id: 7
    claim_cdl: [Equal(x,Add(1,2)), Line(AB)]
    depends_on: 2
"""
    assert only(write(HEAD + text)).steps == (
        Step(text="a: b"),
        Step(text=r"∠A = \theta"),
        Step(text=r"\angle A = \theta"),
        Step(text="a long line: one that goes on"),
        Step(text="folded # text"),
        Step(claim_cdl=["Triangle(A,O,C)"], theorem_name="t", depends_on=[1]),
        Step(claim_cdl=["Equal(x,Add(1,2))", "Line(AB)"], depends_on=[2]),
    )


@pytest.mark.parametrize("options", [{}, {"allow_unicode": True}, {"default_flow_style": True}, {"width": 20}])
def test_yaml_written_by_a_program_reads_like_the_same_json(write, options):
    claim = {"claim_cdl": "Equal(x,1)", "depends_on": [1]}
    steps = [r"∠A = 90° as \theta is: it's long, # and wraps " * 3, "x = 1, y = 2", claim, claim, {"text": "a: b"}]
    records = [{"id": id, "problem": {"problem_id": 1}, "steps": list(steps)} for id in ("007", 8)]
    as_yaml, as_json = write(yaml.safe_dump(records, **options)), write(json.dumps(records), "paper.json")
    assert list(read_solutions([as_yaml])) == list(read_solutions([as_json]))


@pytest.mark.parametrize("id", ["007", "1.10", "no", "12:30", "2027-01-31", "1e3"])
def test_an_id_stays_as_it_was_written(write, id):
    assert only(write(f"{HEAD}id: {id}\nsteps: []")).id == id


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_the_encodings_that_editors_save(write, encoding):
    record = only(write(f"{HEAD}steps: |\n  x = 90°\n\n  y: ½ #2\n".replace("\n", "\r\n").encode(encoding)))
    assert (record.id, [step.text for step in record.steps]) == ("paper", ["x = 90°", "y: ½ #2"])


def test_a_formalgeo_problem_works_as_it_is_and_its_answer_is_dropped(write):
    problem = {"problem_id": 4, "problem_text_cn": "", "problem_img": "4.png", "problem_answer": "68", "source": "s"}
    bank = ProblemBank(write(json.dumps(problem | {"goal_cdl": "Value(x)"}, indent=2), "4.json"))
    for text in ("problem_id: 4\nsteps:", "steps:"):
        found = only(write(text), bank).problem
        assert found.model_dump(exclude_defaults=True) == {"problem_id": "4", "goal_cdl": "Value(x)"}


def test_a_faulty_problem_troubles_only_its_own_solutions(write):
    lines = ['{"problem_id": 1}', '{"problem_id": 2}', '{"problem_id": 2, "goal_cdl": "x"}', "{"]
    bank = ProblemBank(write("\n".join(lines), "problems.jsonl"))
    one, two, three = read_solutions([write("\n---\n".join(f"problem_id: {n}\nsteps:" for n in (1, 2, 3)))], bank)
    assert (one.id, one.problem.problem_id) == ("paper-1", "1")
    assert "problem '2' differs between" in two.error
    assert "there is no problem '3'" in three.error
    assert "line 4" in three.error


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "", "holds no solution"),
        ("a.yaml", "just words", "a solution should be a mapping"),
        ("a.yaml", "steps:\n- a: b\n  c\nid: [", "line 4: not valid YAML"),
        ("a.yaml", "steps: []\nsteps: []", "line 2: not valid YAML: the key 'steps' is given twice"),
        ("a.yaml", "id: &a [*a]", "nested too deeply"),
        ("a.yaml", "id: a\x1b", "control character"),
        ("a.yaml", HEAD + "step: []", "did you mean 'steps'"),
        ("a.yaml", "problem: {forbiden_theorems: [x]}\nsteps:", "did you mean 'forbidden_theorems'"),
        ("a.yaml", "problem: {max_skipped_theorems: few}\nsteps:", "max_skipped_theorems should be a whole number"),
        ("a.yaml", "problem_id: 1\nsteps:", "--problems FILE"),
        ("a.yaml", HEAD + "steps:\n- {claim_cdl: Equal(x,1)}", "in quotes"),
        ("a.yaml", HEAD + "steps:\n- {claim_cdl: x, depends_on: [0]}", "step 1: depends_on names 0"),
        ("a.json", '{"id": 1, "id": 2}', "the key 'id' is given twice"),
        ("a.json", '{"problem": {}, "steps": ["\\ud800"]}', "not valid Unicode"),
        pytest.param("a.json", "[" * 100_000, "nested too deeply", id="deep"),
        ("a.bin", b"PK\x03\x04\x00\x00", "not a text file"),
        ("a.xlsx", b"PK\x03\x04\x00\x00", "not an xlsx workbook"),
    ],
)
def test_bad_input_names_its_file_and_cause(write, name, content, message):
    error = only(write(content, name)).error
    assert name in error
    assert message in error
