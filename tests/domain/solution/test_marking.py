import pytest

from prooftrail.domain.solution.findings import Coverage
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.submission import Problem
from tests.domain.solution.findings import LEAP, false, numbered, true, unknown


def mark(*steps, shares=None, measured=True, problem=None, **rubric):
    """By default the work is finished, with an equal share for each step."""
    goal = (len(steps),) if shares is None else ()
    shares = [1 / len(steps)] * len(steps) if shares is None else shares
    coverage = Coverage(shares=shares, reaches_goal=goal, measured=measured)
    marked, grade = assess(Problem(problem_id="p", **(problem or {})), Rubric(**rubric), numbered(steps), coverage)
    return [step.verdict for step in marked], grade


@pytest.mark.parametrize(
    ("steps", "reasons", "status", "error"),
    [
        ([true(skipped=LEAP[:3])], "optional", "verified", None),
        ([{"truth": "no_claim"}], "required", "noted", None),
        ([unknown()], "optional", "unclear", None),
        ([false(timed_out=True)], "optional", "unclear", None),
        ([false(citation="does_not_give")], "optional", "refuted", "wrong_conclusion"),
        ([false(slip=True)], "optional", "refuted", "arithmetic_slip"),
        ([true(citation="does_not_give")], "optional", "unjustified", "invalid_theorem"),
        ([true(citation="forbidden")], "optional", "unjustified", "invalid_theorem"),
        ([true(needs_forbidden=True)], "optional", "unjustified", "invalid_theorem"),
        ([true(citation="premise_missing")], "optional", "unjustified", "missing_premise"),
        ([true(skipped=LEAP)], "optional", "unjustified", "missing_premise"),
        ([unknown(), true(skipped=LEAP)], "optional", "unclear", None),
        ([unknown(), true(citation="premise_missing")], "optional", "unclear", None),
        ([true(citation="unrecognised", skipped=("a",))], "optional", "verified", None),
        ([true(citation="unrecognised", skipped=LEAP)], "optional", "unclear", None),
        ([true(citation="unrecognised", skipped=(*LEAP, "e"))], "optional", "unjustified", "missing_premise"),
        ([true(citation="unrecognised")], "required", "unclear", None),
        ([true()], "required", "verified", None),
        ([true(skipped=("a",))], "required", "unjustified", "missing_premise"),
        ([true(citation="unrecognised"), true(skipped=("a",))], "required", "unjustified", "missing_premise"),
        ([false(), true(depends_on=(1,))], "optional", "unjustified", "missing_premise"),
        ([false(), false(depends_on=(1,))], "optional", "cascading_error", "cascading_error"),
        ([false(), false()], "optional", "refuted", "wrong_conclusion"),
        ([true(), false(depends_on=(0, 1, 2, 9))], "optional", "refuted", "wrong_conclusion"),
    ],
)
def test_the_status_of_the_last_step(steps, reasons, status, error):
    verdict = mark(*steps, reasons=reasons)[0][-1]
    assert (verdict.status, verdict.error_type) == (status, error)


def test_a_problem_s_own_rules_come_before_the_rubric_s():
    assert mark(true(skipped=("a",)), problem={"max_skipped_theorems": 0})[0][0].status == "unjustified"
    assert mark(true(skipped=("a",)), problem={"reasons": "optional"}, reasons="required")[0][0].status == "verified"


def test_a_root_cause_is_traced_through_a_chain_of_any_length():
    verdicts, grade = mark(true(), false(), *(false(follows_from=(n,)) for n in range(2, 1200)))
    assert {verdict.root_cause for verdict in verdicts[2:]} == {2}
    assert grade.points == 60


@pytest.mark.parametrize(("policy", "points"), [("balanced", 60), ("harsh", 20), ("lenient", 80)])
def test_the_cascade_policies(policy, points):
    _, grade = mark(false(), *[false(follows_from=(1,))] * 3, cascade_policy=policy)
    assert (grade.points, grade.goal_reached) == (points, False)


def test_each_root_has_a_cap_of_its_own():
    _, grade = mark(false(), false(), *[false(follows_from=(1,)), false(follows_from=(2,))] * 2, cascade_cap=15)
    assert [deduction.points for deduction in grade.deductions] == [20, 20, 10, 10, 5, 5]


def test_points_never_fall_below_zero():
    assert mark(*[false()] * 6)[1].points == 0


def test_honest_half_finished_work_beats_every_shortcut():
    assert mark(true(), shares=[0.5])[1].points == 50
    assert mark(shares=[])[1].points == 0
    for copied_goal in (true(skipped=LEAP), true(needs_forbidden=True), true(citation="forbidden")):
        grade = mark(copied_goal)[1]
        assert (grade.points, grade.goal_reached) == (0, False)


def test_a_right_guess_does_not_reach_the_goal():
    coverage = Coverage(shares=(0.3, 0), reaches_goal=(2,))
    _, grade = assess(Problem(problem_id="p"), Rubric(), numbered([true(), true()]), coverage)
    assert (grade.points, grade.goal_reached) == (30, False)


def test_an_unclear_step_costs_nothing_and_widens_the_range():
    _, grade = mark(true(), unknown(), true(), shares=[0.5, 0, 0.5])
    assert (grade.lowest, grade.points, grade.highest, grade.deductions, grade.provisional) == (80, 100, 100, (), True)


def test_an_unreadable_line_does_not_buy_a_leap():
    _, grade = mark(unknown(), true(skipped=LEAP), shares=[0, 1])
    assert (grade.points, grade.highest, grade.deductions) == (0, 100, ())


def test_unmeasured_work_may_cover_all_the_way():
    _, grade = mark(true(), false(), shares=[0.5, 0], measured=False)
    assert (grade.lowest, grade.points, grade.highest, grade.provisional) == (50, 50, 80, True)
