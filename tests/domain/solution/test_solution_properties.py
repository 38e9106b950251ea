"""The solution's rules, under any findings and rulings, from sound checkers and careless ones."""

from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from prooftrail.domain.solution.checking import answer
from prooftrail.domain.solution.commands import (
    Mark,
    Override,
    RecordCoverage,
    RecordProblem,
    RecordStep,
    Reword,
    Submit,
    Undo,
)
from prooftrail.domain.solution.findings import (
    Coverage,
    Evidence,
    Inference,
    Milestone,
    ProblemFinding,
    Standing,
    StepFinding,
)
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.rulings import RIGHT, Meaning, RuledStatus, Ruling
from prooftrail.domain.solution.submission import Step
from prooftrail.testing import Scenario, explore
from tests.domain.solution.findings import LEAP, false, numbered
from tests.domain.solution.test_solution import ACCEPT, POLICY, PROBLEM, submit


def mostly(usual, *rare):
    return st.sampled_from([usual] * 7 * len(rare) + list(rare))


RUBRICS = st.builds(
    Rubric,
    cascade_policy=st.sampled_from(["balanced", "harsh", "lenient"]),
    cascade_cap=st.sampled_from([20, 15, 0]),
    reasons=st.sampled_from(["optional", "required"]),
)
NEW_WORK = st.builds(
    Submit,
    problem=st.just(PROBLEM),
    steps=st.sampled_from([3, 2, 4, 5, 1, 0]).map(lambda count: [Step(text="x")] * count),
    policy=RUBRICS.map(lambda rubric: POLICY.model_copy(update={"rubric": rubric})),
)


def submissions(state):
    if (latest := state.latest) is None:
        return NEW_WORK
    same = [Submit(problem=PROBLEM, steps=latest.steps, policy=latest.policy, again=again) for again in (False, True)]
    return st.sampled_from(same) | NEW_WORK


@st.composite
def findings(draw, n):
    truth = draw(st.sampled_from(["false", "true", "false", "true", "unknown", "no_claim"]))
    named = st.sampled_from([(), (n - 1,), (1,), (1, n - 1), (n, 9)])
    lines = [Inference(statement="s", text="t", by="step", step=step) for step in draw(named)]
    wrong = draw(mostly(truth == "false", True))
    return StepFinding(
        n=draw(mostly(n, n + 1)),
        truth=truth,
        explanation="Because.",
        true_claims=[f"right {n}"] if truth == "true" or draw(mostly(False, True)) else [],
        false_claims=[f"wrong {n}"] if wrong else [],
        citation=draw(st.sampled_from(["none"] * 4 + list(get_args(StepFinding.model_fields["citation"].annotation)))),
        skipped=draw(st.sampled_from([(), LEAP[:1], LEAP])),
        needs_forbidden=draw(mostly(False, True)),
        depends_on=draw(named),
        follows_from=draw(named),
        slip=draw(mostly(False, True)),
        timed_out=draw(mostly(False, True)),
        evidence=draw(mostly(Evidence(kind="derived", derivation=lines), None)),
    )


def steps(state):
    done = state.latest and len(state.marked) == len(state.latest.steps)
    return None if done else st.builds(RecordStep, finding=findings(len(state.marked) + 1))


def milestones(text, kind, count):
    steps, standings = st.sampled_from([*range(1, count + 1), None]), st.sampled_from(get_args(Standing))
    fixed = {"text": st.just(text), "kind": st.just(kind), "weight": st.just(1), "why": st.just("Because.")}
    return st.builds(Milestone, step=steps, standing=st.just("sound") | standings, **fixed)


def coverages(state):
    count = len(state.marked)
    on_the_way = (milestones("first", "theorem", count), milestones("second", "theorem", count))
    coverage = st.builds(
        Coverage,
        route=st.tuples(*on_the_way, milestones("last", "answer", count)) | st.just(()),
        shares=st.lists(st.sampled_from([1 / max(count, 1), 0, 0.1, 1]), min_size=count, max_size=count),
        reaches_goal=st.sampled_from([(count,), (), (count,), (), (1,), (count + 1,)]),
        measured=mostly(True, False),
    )
    return st.builds(RecordCoverage, coverage=coverage)


def overrides(state):
    rulings = st.builds(
        Ruling,
        step=st.sampled_from([*range(1, len(state.marked) + 2), 0]),
        status=st.sampled_from(get_args(RuledStatus)),
        by=mostly("teacher", " "),
        reason=st.just("I read it"),
        reaches_goal=mostly(None, True, False),
        covered=mostly(None, 0.6),
    )
    return st.builds(Override, ruling=rulings | st.sampled_from(state.rulings) if state.rulings else rulings)


def marks(state):
    said = [{"earned": (1,)}, {"earned": (1,), "unearned": (2, 3)}, {"unearned": (9,)}, {"points": 55}, {}]
    return st.sampled_from([Mark(by="teacher", reason="I read it", **each) for each in said])


def rewordings(state):
    meanings = st.builds(Meaning, step=mostly(1, 9), text=mostly("y", " "), by=st.just("teacher"))
    return st.builds(Reword, meaning=meanings, policy=st.just(POLICY))


def a_false_claim_never_joins_the_knowledge_base(state):
    """Later steps may build on a step that is marked right, and only a teacher can put a false one among those."""
    for step in state.marked:
        if step.verdict.status in RIGHT and step.verdict.ruling is None:
            assert (step.finding.truth, step.finding.false_claims) == ("true", ())


def no_verdict_without_evidence(state):
    for step in state.marked:
        assert step.verdict.status in ("noted", "unclear") or step.finding.evidence or step.verdict.ruling


def every_cascade_has_a_refuted_root_before_it(state):
    for n, step in enumerate(state.marked, 1):
        root = step.verdict.root_cause
        assert (root is not None) == (step.verdict.status == "cascading_error")
        assert root is None or (1 <= root < n and state.marked[root - 1].verdict.status == "refuted")


def points_stay_between_0_and_100(state):
    grade = state.grade
    assert grade is None or 0 <= grade.lowest <= grade.points <= grade.highest <= 100


def only_errors_cost_points(state):
    for deduction in state.grade.deductions if state.grade else ():
        step = state.marked[deduction.step - 1]
        assert step.verdict.status in ("unjustified", "refuted", "cascading_error")
        assert step.verdict.ruling or not step.beyond_checker


def follow_through_is_capped(state):
    if state.grade and state.rubric.cascade_policy == "balanced":
        costs = [(state.marked[each.step - 1].verdict.root_cause, each.points) for each in state.grade.deductions]
        for root in {root for root, _ in costs} - {None}:
            assert sum(points for other, points in costs if other == root) <= state.rubric.cascade_cap


def a_grade_is_final_only_without_doubt(state):
    assert (state.grade is not None) == (state.phase in ("graded", "provisional"))
    if state.grade and not state.award.mark and any(step.verdict.status == "unclear" for step in state.marked):
        assert state.phase == "provisional"
    if state.phase == "graded":
        assert state.grade.lowest == state.grade.points == state.grade.highest
    if state.phase == "provisional":
        assert state.grade.doubts or any(step.verdict.status == "unclear" for step in state.marked)


def a_ruling_stands(state):
    for ruling in state.rulings:
        if ruling.step <= len(state.marked):
            status = state.marked[ruling.step - 1].verdict.status
            assert status == ruling.status or (ruling.status, status) == ("cascading_error", "refuted")


def deciding_again_gives_the_same_grade_with_rulings_in_any_order(state):
    if state.grade:
        found = [step.finding for step in state.marked]
        for rulings in state.rulings, state.rulings[::-1]:
            again = assess(PROBLEM, state.rubric, found, state.coverage, rulings, state.award)
            assert again == (state.marked, state.grade)


def rulings_survive_a_new_check(move):
    state = move.after
    if isinstance(move.command, Override | Mark):
        again = Submit(problem=PROBLEM, steps=state.latest.steps, policy=state.latest.policy, again=True)
        check = answer([state.problem_finding, *(step.finding for step in state.marked), state.coverage])
        Scenario(SOLUTION, state).when(again, *check).then_state(marked=state.marked, grade=state.grade)


def undoing_a_decision_restores_all_that_was_there(move):
    if isinstance(move.command, Override | Mark) and move.events:
        Scenario(SOLUTION, move.after).when(Undo(by="teacher", policy=POLICY)).then_state(**dict(move.before))


def every_submission_can_be_reported(state):
    assert state.latest is None or len(report(state)["steps"]) == len(state.marked)


def a_ruling_leaves_findings_and_earlier_steps_alone(move):
    if isinstance(move.command, Override):
        before, after, earlier = move.before.marked, move.after.marked, move.command.ruling.step - 1
        assert [step.finding for step in before] == [step.finding for step in after]
        assert before[:earlier] == after[:earlier]
        Scenario(SOLUTION, move.after).when(move.command).then()


def verifying_a_step_never_lowers_the_mark(move):
    """Unless it also takes back what a teacher had said, or says how much is covered."""
    ruling = move.command.ruling if isinstance(move.command, Override) else None
    is_plain = ruling and ruling.reaches_goal is not False and ruling.covered is move.before.award.covered is None
    if is_plain and ruling.status == "verified":
        assert move.after.grade.points >= move.before.grade.points


def rulings_last_as_long_as_the_work(move):
    before, after = move.before, move.after
    if isinstance(move.command, Submit) and before.latest:
        assert after.rulings == (before.rulings if before.latest.steps == after.latest.steps else ())
        assert after.latest.revision == before.latest.revision + len(move.events)


# Clearing the first step puts the second in doubt: the rare way from a final grade back to a provisional one.
NAMED_A_WRONG_STEP = [
    submit(2),
    ACCEPT,
    *(RecordStep(finding=finding) for finding in numbered([false(), false(depends_on=(1,))])),
    RecordCoverage(coverage=Coverage(shares=(0.5, 0.5), reaches_goal=(2,))),
]
# Chance seldom builds a chain of errors, and the root cause and the cap matter only from its third link.
MID_CASCADE = [
    submit(5),
    ACCEPT,
    *(RecordStep(finding=finding) for finding in numbered([false(), *[false(follows_from=(1,))] * 2])),
]


def test_the_rules_hold_on_every_transition():
    problems = st.builds(RecordProblem, finding=mostly(ProblemFinding(), ProblemFinding(refused="no figure")))
    explore(
        SOLUTION,
        commands={
            Submit: submissions,
            RecordProblem: problems,
            RecordStep: steps,
            RecordCoverage: coverages,
            Override: overrides,
            Mark: marks,
            Reword: rewordings,
            Undo: st.just(Undo(by="teacher", policy=POLICY)),
        },
        invariants=[
            a_false_claim_never_joins_the_knowledge_base,
            no_verdict_without_evidence,
            every_cascade_has_a_refuted_root_before_it,
            points_stay_between_0_and_100,
            only_errors_cost_points,
            follow_through_is_capped,
            a_grade_is_final_only_without_doubt,
            a_ruling_stands,
            deciding_again_gives_the_same_grade_with_rulings_in_any_order,
            every_submission_can_be_reported,
        ],
        moves=[
            a_ruling_leaves_findings_and_earlier_steps_alone,
            verifying_a_step_never_lowers_the_mark,
            rulings_last_as_long_as_the_work,
            rulings_survive_a_new_check,
            undoing_a_decision_restores_all_that_was_there,
        ],
        starts=[NAMED_A_WRONG_STEP, MID_CASCADE],
        reach_all=True,
        walks=50,
        shrink=False,
    )


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_no_sequence_of_verified_rulings_lowers_the_mark(data):
    found = [data.draw(findings(n)).model_copy(update={"n": n}) for n in range(1, 6)]
    route = [data.draw(milestones(text, "answer" if text == "c" else "theorem", 5)) for text in "abc"]
    coverage, rubric, rulings = Coverage(route=route, reaches_goal=(5,)), data.draw(RUBRICS), []
    points = [assess(PROBLEM, rubric, found, coverage)[1].points]
    for n in data.draw(st.permutations(range(1, 6))):
        rulings.append(Ruling(step=n, status="verified", by="teacher", reason="I read it"))
        points.append(assess(PROBLEM, rubric, found, coverage, rulings)[1].points)
    assert points == sorted(points)
    assert points[-1] == 100
