import pytest

from prooftrail.domain.solution.commands import Mark, Override, RecordCoverage, RecordStep, Reword
from prooftrail.domain.solution.findings import Coverage, Evidence, Inference, Milestone
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.rulings import Meaning, Ruling
from prooftrail.engine import Refused
from tests.domain.solution.findings import LEAP, false, numbered, true, unknown
from tests.domain.solution.test_solution import ACCEPT, POLICY, after, submit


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


ROUTE = (Milestone(text="base angles"), Milestone(text="angle sum"), Milestone(text="the answer", kind="answer"))
IN_WORDS = [unknown(unreadable=True)] * 3
ALL_VERIFIED = [rule(n, "verified") for n in (1, 2, 3)]


def mark(**said):
    return Mark(**{"by": "teacher", "reason": "I read it", **said})


def outcome(*decisions, steps=IN_WORDS, route=ROUTE, reaches_goal=()):
    result = ruled(steps, *decisions, route=route, reaches_goal=reaches_goal)
    return result["total_points"], "asks" if result["needs_review"] else "final"


@pytest.mark.parametrize(
    ("decisions", "expected"),
    [
        ([], (0, "asks")),
        ([rule(3, "verified", reaches_goal=True)], (100, "final")),
        ([rule(3, "verified", reaches_goal=True), rule(3, "verified", reason="Mended")], (100, "final")),
        ([rule(3, "verified", reaches_goal=True), rule(3, "verified", reaches_goal=False)], (0, "asks")),
        ([rule(3, "refuted", reaches_goal=True)], (0, "asks")),
        ([rule(2, "verified", covered=0.5), rule(2, "verified", reason="Mended")], (50, "final")),
        ([rule(2, "verified", covered=0.5), rule(2, "verified", covered=0.25)], (25, "final")),
        ([rule(2, "verified", covered=0.5), rule(3, "verified", reaches_goal=True)], (100, "final")),
        ([mark(earned=(1,))], (33, "asks")),
        ([mark(earned=(1,)), mark(earned=(2,), unearned=(3,))], (67, "final")),
        ([mark(points=45)], (45, "final")),
        ([mark(points=45), rule(1, "refuted")], (45, "final")),
        ([mark(points=45), mark(earned=(1, 2, 3))], (100, "final")),
    ],
)
def test_steps_in_words_that_are_ruled_right_ask_what_they_earn(decisions, expected):
    assert outcome(*ALL_VERIFIED, *decisions) == expected


def test_a_mark_that_a_teacher_sets_is_final_whatever_is_unclear():
    assert outcome(mark(points=60)) == (60, "final")
    assert outcome(mark(earned=(1, 2, 3))) == (100, "asks")


def test_ruling_on_one_step_does_not_decide_the_next():
    route = [each.model_copy(update={"step": 2}) for each in ROUTE]
    assert outcome(rule(1, "verified"), steps=GAP, route=route, reaches_goal=(2,)) == (0, "asks")


@pytest.mark.parametrize(
    ("standing", "decisions", "expected"),
    [
        ("sound", [], (100, "final")),
        ("likely", [], (100, "asks")),
        ("doubtful", [], (33, "asks")),
        ("unearned", [], (67, "final")),
        ("void", [], (33, "final")),
        ("void", [rule(1, "verified")], (100, "final")),
        ("likely", [rule(1, "unjustified")], (33, "final")),
        ("sound", [rule(1, "refuted")], (67, "asks")),
        ("sound", [rule(1, "noted")], (67, "final")),
    ],
)
def test_a_milestone_counts_by_its_standing_until_its_step_is_ruled_on(standing, decisions, expected):
    route = [each.model_copy(update={"step": n}) for n, each in enumerate(ROUTE, 1)]
    route[0] = route[0].model_copy(update={"standing": standing, "why": "Because."})
    assert outcome(*decisions, steps=[true()] * 3, route=route, reaches_goal=(3,)) == expected


@pytest.mark.parametrize(
    ("decision", "guard"),
    [
        (mark(earned=(4,)), "milestones_exist"),
        (mark(), "says_one_thing"),
        (mark(earned=(1,), points=50), "says_one_thing"),
        (mark(earned=(1,), unearned=(1,)), "says_one_thing"),
        (mark(points=50, reason=""), "says_who_and_why"),
        (Reword(meaning=Meaning(step=4, text="x = 1", by="teacher"), policy=POLICY), "step_exists"),
        (Reword(meaning=Meaning(step=1, text=" ", by="teacher"), policy=POLICY), "says_who_and_what"),
    ],
)
def test_unsound_marks_and_rewordings_are_refused(decision, guard):
    with pytest.raises(Refused) as caught:
        outcome(decision)
    assert caught.value.guard == guard


def test_a_reworded_step_is_checked_again_in_the_teacher_s_words():
    reword = Reword(meaning=Meaning(step=2, text="x = 1", by="teacher"), policy=POLICY)
    state = after(submit(3), *checked(*IN_WORDS), *ALL_VERIFIED, reword)
    [check] = SOLUTION.effects(state)
    assert [step.text == "x = 1" for step in check.steps] == [False, True, False]
    assert (state.submission.revision, [ruling.step for ruling in state.rulings]) == (2, [1, 3])
    assert state.submission.steps == submit(3).steps
