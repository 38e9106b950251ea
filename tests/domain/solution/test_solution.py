import pytest

from prooftrail.domain.solution.commands import RecordCoverage, RecordProblem, RecordStep, Submit
from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rubric import Policy, Rubric
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine import Refused
from prooftrail.testing import given
from tests.domain.solution.findings import false, numbered, true, unknown

PROBLEM = Problem(problem_id="p")
POLICY = Policy(rubric=Rubric(), theorem_library="digest", program="1")
ACCEPT = RecordProblem(finding=ProblemFinding())


def submit(count):
    return Submit(problem=PROBLEM, steps=[Step(text="x")] * count, policy=POLICY)


def after(*commands):
    state = SOLUTION.initial
    for command in commands:
        _, state = SOLUTION.handle(state, command)
    return state


def graded(*steps):
    recorded = [RecordStep(finding=finding) for finding in numbered(steps)]
    coverage = Coverage(shares=[1 / len(steps) for _ in steps], reaches_goal=(len(steps),))
    return after(submit(len(steps)), ACCEPT, *recorded, RecordCoverage(coverage=coverage))


def test_the_deductions_report():
    result = report(graded(*[true()] * 8, false(), false(follows_from=(9,))))
    assert (result["total_points"], result["total_deducted"], result["first_error"]) == (70, 30, 9)
    assert result["deductions"] == [
        {
            "deducted_points": 20,
            "deduction_reason": "Step 9: Because.",
            "deduction_confidence_score": 1.0,
            "deduction_step": "step 9",
            "error_type": "wrong_conclusion",
        },
        {
            "deducted_points": 10,
            "deduction_reason": "Step 10: Because. The error began in step 9.",
            "deduction_confidence_score": 1.0,
            "deduction_step": "step 10",
            "error_type": "cascading_error",
            "root_cause": "step 9",
        },
    ]


def test_a_refused_problem_charges_nobody():
    state = after(submit(1), RecordProblem(finding=ProblemFinding(refused="the givens contradict each other")))
    assert (state.phase, report(state)["total_points"], SOLUTION.effects(state)) == ("refused", None, [])


@pytest.mark.parametrize(
    ("command", "guard"),
    [
        (RecordStep(finding=numbered([true(), true()])[1]), "step_is_next"),
        (RecordStep(finding=numbered([false(evidence=None)])[0]), "verdict_has_evidence"),
        (RecordStep(finding=numbered([true(false_claims=("1 = 2",))])[0]), "false_claims_are_not_passed"),
        (RecordCoverage(coverage=Coverage(shares=(0.5, 0.5))), "every_step_is_measured"),
    ],
)
def test_findings_out_of_order_or_without_evidence_are_refused(command, guard):
    with pytest.raises(Refused) as caught:
        after(submit(2), ACCEPT, command)
    assert caught.value.guard == guard


@pytest.mark.parametrize("n", [0, 1])
def test_a_step_that_does_not_exist_cannot_reach_the_goal(n):
    coverage = RecordCoverage(coverage=Coverage(shares=(), reaches_goal=(n,)))
    given(SOLUTION, submit(0), ACCEPT).when(coverage).then_refused("goal_steps_exist")


@pytest.mark.parametrize(
    ("step", "change", "revision"),
    [
        (true(), {}, 1),
        (unknown(), {}, 1),
        (unknown(timed_out=True), {}, 2),
        (true(), {"again": True}, 2),
        (true(), {"steps": (Step(text="y"),)}, 2),
        (true(), {"policy": POLICY.model_copy(update={"theorem_library": "other"})}, 2),
    ],
)
def test_what_makes_a_new_revision(step, change, revision):
    _, state = SOLUTION.handle(graded(step), submit(1).model_copy(update=change))
    assert (state.submission.revision, state.grade is None) == (revision, revision == 2)
