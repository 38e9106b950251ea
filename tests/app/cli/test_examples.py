from pathlib import Path

import pytest

from prooftrail.bootstrap import Backend
from prooftrail.inputs.problems import ProblemBank
from prooftrail.inputs.solutions import read_solutions
from prooftrail.outputs.mistakes import commonest_first_errors

EXAMPLES = Path(__file__).parents[3] / "examples"
PROOFS = sorted((EXAMPLES / "proofs").glob("*.yaml"))
GUTTINGS = {
    "middle removed": lambda steps: [*steps[: len(steps) // 3], *steps[-(len(steps) // 3) :]],
    "first and last": lambda steps: [steps[0], steps[-1]],
    "last alone": lambda steps: steps[-1:],
    "goal alone": lambda steps: [steps[-1].model_copy(update={"text": steps[-1].text.partition(" | ")[0]})],
}


@pytest.fixture(scope="module")
def grade():
    with Backend() as trail:
        yield lambda *paper: trail.describe(trail.grading.grade(*paper, actor="test"))


def test_there_are_a_dozen_proofs_on_five_topics():
    assert len(PROOFS) >= 12
    topics = {path.name.partition("-")[0] for path in PROOFS}
    assert topics == {"congruence", "similarity", "parallels", "quadrilaterals", "circles"}


@pytest.mark.parametrize("path", PROOFS, ids=lambda path: path.stem)
def test_a_proof_scores_100_whole_and_less_when_gutted(grade, path):
    [(id, problem, steps)] = read_solutions([path])
    whole = grade(id, problem, steps)
    assert [(step["text"], step["reason"]) for step in whole["steps"] if step["status"] != "verified"] == []
    assert (whole["points_range"], whole["goal_reached"], whole["warnings"]) == ([100, 100], True, [])
    highest = {name: grade(name, problem, gut(steps))["points_range"][1] for name, gut in GUTTINGS.items()}
    assert max(highest.values()) < 100, highest


def test_the_class_is_the_same_as_a_folder_and_as_a_table(grade):
    papers = list(read_solutions([EXAMPLES / "class"]))
    assert list(read_solutions([EXAMPLES / "class.csv"], ProblemBank(EXAMPLES / "class/problem.yaml"))) == papers
    reports = [grade(*paper) for paper in papers]
    assert [report["total_points"] for report in reports[:2]] == [100, 100]
    assert [report["first_error"] for report in reports] == [None, None, 1, 3, 3, None, None, None]
    assert commonest_first_errors(reports)[0].students == ("student-03", "student-04")
