import pytest
from hypothesis import given
from hypothesis import strategies as st

from prooftrail.domain.solution.commands import RecordCoverage, RecordProblem, RecordStep, Submit
from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rubric import Policy, Rubric
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine import Refused
from tests.domain.findings import LEAP, false, numbered, true, unknown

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
        (RecordCoverage(coverage=Coverage(shares=(0.5, 0.5))), "every_step_is_measured"),
    ],
)
def test_findings_out_of_order_or_without_evidence_are_refused(command, guard):
    with pytest.raises(Refused) as caught:
        after(submit(2), ACCEPT, command)
    assert caught.value.guard == guard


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


named = st.lists(st.integers(0, 8), max_size=2)
any_step = st.builds(
    true,
    truth=st.sampled_from(["true", "false", "unknown", "no_claim"]),
    citation=st.sampled_from(["none", "fits", "unrecognised", "does_not_give", "premise_missing", "forbidden"]),
    skipped=st.sampled_from([(), LEAP[:1], LEAP]),
    depends_on=named,
    follows_from=named,
)


@given(st.lists(any_step, max_size=8))
def test_the_rules_hold_for_any_findings(steps):
    state = graded(*steps)
    grade, verdicts = state.grade, [step.verdict for step in state.marked]
    assert assess(PROBLEM, POLICY.rubric, numbered(steps), state.coverage) == (state.marked, grade)
    assert 0 <= grade.lowest <= grade.points <= grade.highest <= 100
    assert (state.phase == "provisional") == any(verdict.status == "unclear" for verdict in verdicts)
    assert all(verdicts[deduction.step - 1].status != "unclear" for deduction in grade.deductions)
    for n, verdict in enumerate(verdicts, 1):
        if verdict.status == "cascading_error":
            assert verdict.root_cause < n
            assert verdicts[verdict.root_cause - 1].status == "refuted"
