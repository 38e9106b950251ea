import pytest

from prooftrail.adapters.algebra.checker import AlgebraChecker
from prooftrail.adapters.geometry.checker import GeometryChecker
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.adapters.maths import paper_budget
from prooftrail.domain.solution.submission import Step
from tests.adapters.algebra.marked import marked, problem
from tests.adapters.geometry.papers import ANGLES, LEGS, SEMICIRCLE, mark

LINEAR = problem("solve for x", "3x + 4 = 19")
PAPERS = {
    "geometry": ["AC = 9", "AC = 10", "AC = 11", "AC² = 4² + 7² (Pythagoras)", "AC = √65"],
    "algebra": ["3x = 23", "3x = 24", "3x = 25", "3x = 15", "x = 5"],
}


def as_steps(lines):
    return [Step(text=line) for line in lines]


def graded(subject):
    return mark(LEGS, *PAPERS[subject])[:2] if subject == "geometry" else marked(LINEAR, *PAPERS[subject])


def faults(subject, steps):
    paper, findings = as_steps(PAPERS[subject]), [step.finding for step in steps]
    if subject == "geometry":
        return recheck(LEGS, paper, findings, Library.built_in())
    return list(AlgebraChecker().recheck(LINEAR, paper, findings))


@pytest.mark.parametrize("subject", PAPERS)
@pytest.mark.parametrize("budget", ["MAX_READING", "MAX_JUDGING"])
def test_what_is_past_the_budget_is_unclear_and_costs_nothing(subject, budget, monkeypatch):
    whole, _ = graded(subject)
    monkeypatch.setattr(paper_budget, budget, 1)
    (first, *rest), grade = graded(subject)
    assert (first.verdict.status, whole[0].verdict.status) == ("refuted", "refuted")
    assert {step.verdict.status for step in rest} == {"unclear"}
    assert all("budget of work" in step.verdict.reason for step in rest)
    # Neither is it checked again at each submission, nor sent to a model to be restated.
    assert not any(step.finding.timed_out or step.finding.unreadable for step in rest)
    assert grade.provisional
    assert [each.step for each in grade.deductions] == [1]
    assert grade.highest == 100 - grade.deductions[0].points
    assert faults(subject, [first, *rest]) == []
    assert faults(subject, whole) == []


def test_a_line_of_many_claims_is_cut_short_and_leaves_the_mark_open(monkeypatch):
    monkeypatch.setattr(paper_budget, "MAX_JUDGING", 1)
    marks = mark(ANGLES, "∠BCA = 70°, ∠ACD = 105°")
    assert (marks.steps[0].finding.false_claims, marks.steps[0].finding.true_claims) == (("∠BCA = 70°",), ())
    assert marks.grade.provisional
    assert "budget of work at step 1" in marks.grade.doubts[0]


def test_a_paper_is_charged_the_same_whatever_was_checked_before_it():
    lines = ["PR < 2 RQ", "∠MPR = ∠MRP (isosceles)", "Join MR", "∠PRQ = 90° (angle in a semicircle)"]
    bench, used = GeometryChecker(Library.built_in())._known(SEMICIRCLE).bench, []
    assert not bench.lacks_a_given
    for _ in range(2):
        paper = Paper(bench, as_steps(lines), 2)
        used.append([paper._budget.used for _ in paper.mark()])
    assert used[0] == used[1]


def test_shared_work_that_fails_is_charged_each_time():
    def give_up():
        paper_budget.charge(7)
        raise OverflowError

    cache = {}
    with paper_budget.PaperBudget(100).counting() as budget:
        for _ in range(2):
            with pytest.raises(OverflowError):
                paper_budget.remembered(cache, "key", give_up)
    assert budget.used == 14


def test_only_the_newest_shared_work_is_kept():
    cache = {}
    assert [paper_budget.remembered(cache, key, key.upper, most=2) for key in "abca"] == list("ABCA")
    assert list(cache) == ["c", "a"]
