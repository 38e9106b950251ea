import pytest

from prooftrail.domain.solution.commands import Override, RecordCoverage, RecordStep
from prooftrail.domain.solution.findings import Coverage, Evidence, Inference
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rulings import Ruling
from prooftrail.engine import Refused
from tests.domain.findings import LEAP, false, numbered, true, unknown
from tests.domain.test_solution import ACCEPT, after, submit


def checked(*steps, **coverage):
    coverage = Coverage(**{"shares": [1 / len(steps)] * len(steps), "reaches_goal": (len(steps),), **coverage})
    return [ACCEPT, *(RecordStep(finding=finding) for finding in numbered(steps)), RecordCoverage(coverage=coverage)]


def rule(step, status, **more):
    return Override(ruling=Ruling(**{"step": step, "status": status, "by": "teacher", "reason": "I read it", **more}))


def ruled(steps, *rulings, **coverage):
    return report(after(submit(len(steps)), *checked(*steps, **coverage), *rulings))


def from_step(n):
    return true(evidence=Evidence(kind="derived", derivation=[Inference(statement="s", text="t", by="step", step=n)]))


CHAIN = [false(), false(follows_from=(1,)), false(follows_from=(2,))]
GAP = [unknown(), true(skipped=LEAP)]


@pytest.mark.parametrize(
    ("steps", "rulings", "statuses", "points"),
    [
        (CHAIN, [(1, "verified")], "verified verified verified", 100),
        (CHAIN, [(1, "noted")], "noted refuted cascading_error:2", 67),
        (CHAIN, [(2, "refuted")], "refuted refuted cascading_error:2", 50),
        (CHAIN, [(1, "verified"), (1, "refuted")], "refuted cascading_error:1 cascading_error:1", 60),
        ([false(), false(), false(follows_from=(1, 2))], [(1, "verified")], "verified refuted cascading_error:2", 70),
        ([false(), false(depends_on=(1,))], [(1, "verified")], "verified unclear", 100),
        ([true(), false(depends_on=(1,))], [(1, "verified")], "verified refuted", 80),
        ([false(), false()], [(2, "cascading_error")], "refuted cascading_error:1", 70),
        ([false(), false()], [(2, "cascading_error"), (1, "verified")], "verified refuted", 80),
        ([true(), from_step(1), true()], [(1, "refuted")], "refuted unjustified verified", 70),
        ([true(), true(depends_on=(1,))], [(1, "refuted")], "refuted unjustified", 70),
        ([false(), from_step(1)], [(1, "refuted")], "refuted verified", 80),
        ([false(), true(depends_on=(1,))], [(1, "verified")], "verified verified", 100),
        ([unknown(), false(depends_on=(1,))], [(1, "refuted")], "refuted cascading_error:1", 70),
        (GAP, [(1, "verified")], "verified unclear", 50),
        (GAP, [(1, "verified"), (2, "verified")], "verified verified", 100),
        (GAP, [(1, "noted")], "noted unjustified", 0),
        (GAP, [(1, "refuted")], "refuted unjustified", 50),
        ([true(skipped=LEAP)], [(1, "verified")], "verified", 100),
    ],
)
def test_later_steps_and_points_follow_a_ruling(steps, rulings, statuses, points):
    result = ruled(steps, *(rule(*each) for each in rulings))
    found = [step["status"] + (f":{step['root_cause']}" if step["root_cause"] else "") for step in result["steps"]]
    assert (" ".join(found), result["total_points"]) == (statuses, points)
    assert result["needs_review"] == ("unclear" in statuses or bool(result["doubts"]))
    assert result["steps"][rulings[-1][0] - 1]["evidence"]["kind"] == "human"


def test_a_cleared_wrong_answer_does_not_reach_the_goal():
    assert not ruled(CHAIN, rule(1, "verified"))["goal_reached"]


@pytest.mark.parametrize(("reaches", "outcome"), [(False, (40, False, "Next")), (True, (100, True, None))])
def test_an_unclear_last_step_can_finish_the_work(reaches, outcome):
    ruling = rule(2, "verified", reaches_goal=reaches)
    result = ruled([true(), unknown()], ruling, shares=(0.4, 0), reaches_goal=(), hint="Next")
    assert (result["total_points"], result["goal_reached"], result["hint"]) == outcome


def test_a_guessed_answer_that_is_ruled_right_covers_the_way():
    assert ruled([false()], rule(1, "verified"), shares=(0,))["total_points"] == 100


def test_a_guess_on_the_way_that_is_ruled_right_asks_what_it_earns():
    result = ruled([false(), true()], rule(1, "verified"), shares=(0, 0.3))
    assert (result["points_range"], result["needs_review"]) == ([30, 100], True)


@pytest.mark.parametrize(("covered", "outcome"), [(None, (True, 0)), (0.6, (False, 60))])
def test_unmeasured_work_is_provisional_until_a_teacher_measures_it(covered, outcome):
    result = ruled([true()], rule(1, "verified", covered=covered), shares=(0,), reaches_goal=(), measured=False)
    assert (result["needs_review"], result["total_points"]) == outcome


@pytest.mark.parametrize(
    ("ruling", "guard"),
    [
        (rule(0, "verified"), "step_exists"),
        (rule(2, "verified"), "step_exists"),
        (rule(1, "verified", reason=" "), "says_who_and_why"),
        (rule(1, "verified", by=""), "says_who_and_why"),
        (rule(1, "cascading_error"), "cascade_has_a_root"),
        (rule(1, "noted", reaches_goal=True), "goal_is_claimed"),
    ],
)
def test_unsound_rulings_are_refused(ruling, guard):
    with pytest.raises(Refused) as caught:
        ruled([false()], ruling)
    assert caught.value.guard == guard


def test_rulings_lapse_with_a_warning_when_the_work_changes():
    result = report(after(submit(1), *checked(false()), rule(1, "verified"), submit(2), *checked(false(), true())))
    assert result["total_points"] == 80
    assert result["warnings"] == ["The work has changed, so the ruling of teacher on step 1 no longer applies."]


def test_the_report_shows_what_a_step_left_out():
    lines = [Inference(statement=text, text=text, by="theorem", theorem=text.lower()) for text in "ABC"]
    step = true(skipped=("a", "c"), evidence=Evidence(kind="derived", claims=("C",), derivation=lines))
    assert ruled([step])["steps"][0]["left_out"] == [
        {"text": "A", "theorem": "a", "stated": False},
        {"text": "C", "theorem": "c", "stated": True},
    ]
