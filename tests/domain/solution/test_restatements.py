"""What rests on a model's reading, and what it may cost."""

from prooftrail.domain.solution.findings import Coverage, Restatement
from prooftrail.domain.solution.points import assess
from prooftrail.domain.solution.restatements import attributed
from prooftrail.domain.solution.rubric import Rubric
from prooftrail.domain.solution.rulings import Ruling
from prooftrail.domain.solution.submission import Problem
from tests.domain.solution.findings import LEAP, false, numbered, true, unknown


def marked(restated, later, ruled=None, shares=((0, 1), (0, 1))):
    """Step 1 is restated, and the finding on step 2 is the same with the restatement and without."""
    unaided = [*numbered([unknown(unreadable=True), later]), Coverage(shares=shares[0])]
    aided = [*numbered([restated, later]), Coverage(shares=shares[1])]
    *findings, coverage = attributed(unaided, aided, {1: Restatement(text="x = 1", model="m")})
    rulings = [Ruling(step=1, status=ruled, by="teacher", reason="Read.")] if ruled else []
    steps, grade = assess(Problem(problem_id="p"), Rubric(), findings, coverage, rulings)
    return steps[1].verdict, grade


def test_a_separate_mistake_still_counts():
    verdict, grade = marked(true(), false())
    assert (verdict.awaits, grade.points, grade.provisional) == ((), 80, True)


def test_a_step_does_not_rest_on_a_model_for_being_read_in_other_words():
    unaided = numbered([unknown(unreadable=True, stopped_at="ish"), false(read_as="AB = 2")])
    aided = numbered([true(read_as="x = 1"), false(read_as="BA = 2")])
    first, second = attributed(unaided, aided, {1: Restatement(text="x is 1", model="m")})
    assert (first.read_as, first.stopped_at, second.rests_on) == ("x = 1", None, ())


def test_a_step_that_names_a_restated_one_awaits_its_ruling():
    verdict, grade = marked(false(), true(depends_on=(1,)))
    assert (verdict.status, verdict.awaits, grade.points) == ("unjustified", (1,), 100)
    assert marked(false(), true(depends_on=(1,)), "refuted")[1].points == 70


def test_a_leap_after_a_restatement_is_unclear_until_the_reading_is_confirmed():
    assert marked(true(), true(skipped=LEAP))[0].status == "unclear"
    assert marked(true(), true(skipped=LEAP), "verified")[0].status == "unjustified"


def test_an_unconfirmed_reading_takes_no_share_away():
    assert marked(true(skipped=LEAP), true(), shares=((0, 1), (0.5, 0.5)))[1].points == 100
