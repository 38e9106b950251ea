"""Papers with inequalities and negations: their statuses, their marks and their evidence."""

from pathlib import Path

import pytest
import yaml

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem, Step
from tests.adapters.geometry.papers import changed, findings

PAPERS = yaml.safe_load(Path(__file__).with_name("inequality_papers.yaml").read_text(encoding="utf-8"))["papers"]
MARKS = {"✗": "refuted", "↳": "cascading_error", "?": "unclear", "!": "unjustified"}


def graded(paper):
    problem = Problem(problem_id="p", **paper["problem"])
    steps = [Step(text=text[2:] if text[0] in MARKS else text) for text in paper["steps"]]
    _, *found, coverage = findings(problem, steps)
    return problem, steps, found, coverage


@pytest.mark.parametrize("paper", PAPERS, ids=lambda paper: paper["name"])
def test_a_paper_gets_its_statuses_and_points_with_sound_evidence(paper):
    problem, steps, found, coverage = graded(paper)
    marked, grade = assess(problem, Rubric(), found, coverage)
    statuses = [step.verdict.status.replace("noted", "verified") for step in marked]
    assert statuses == [MARKS.get(text[0], "verified") for text in paper["steps"]]
    if (points := paper.get("points")) is not None:
        low, high = points if isinstance(points, list) else (points, points)
        assert low <= grade.lowest <= grade.highest <= high
    assert recheck(problem, steps, found, Library.built_in()) == []


@pytest.mark.parametrize(
    ("name", "theorem"),
    [
        ("greater side, greater angle", "Angle opposite the longer side"),
        ("the hinge theorem", "Hinge theorem"),
        ("lines that are not parallel", "Alternate angles"),
    ],
)
def test_the_recheck_reads_no_hypothesis_from_the_figure(name, theorem):
    problem, steps, found, _ = graded(next(paper for paper in PAPERS if paper["name"] == name))
    evidence = found[-1].evidence
    lines = [changed(line, premises=()) if line.theorem == theorem else line for line in evidence.derivation]
    forged = changed(found[-1], evidence=changed(evidence, derivation=tuple(lines)))
    assert any(theorem in fault for fault in recheck(problem, steps, [*found[:-1], forged], Library.built_in()))
