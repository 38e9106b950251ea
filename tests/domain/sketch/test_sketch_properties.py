"""What holds of a sketch after any commands, and of its score after any reviews."""

from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from prooftrail.domain.sketch import commands
from prooftrail.domain.sketch.attempts import first_stop
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.report import report
from prooftrail.domain.sketch.scores import score
from prooftrail.domain.sketch.validation import Flaw, Issue
from prooftrail.testing import explore
from tests.domain.sketch.sketches import BLESS, CHECKED, REFUTED, UNDERMINE, draft, judged, run, submit

one_of = st.sampled_from
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
MARKS, THRESHOLDS = st.integers(1, 5), one_of([0, 0.5, 60, 100]) | st.floats(0, 100)
DECISIONS = one_of(["approved", "minor_revisions", "major_revisions", "rejected"])
ISSUE = st.builds(
    Issue,
    problem=one_of(["wrong sign", "the wrong sign", "wrong bound", "division by zero"]),
    step=one_of([None, 1, 2]),
    severity=one_of(["minor", "major", "critical"]),
)
ISSUES, KINDS = st.lists(ISSUE, max_size=5), one_of(["errors", "gaps", "dependency_issues", "critiques"])
FOUND = st.dictionaries(KINDS, ISSUES)
PROOF, FALSE_STEP = draft().sketch, Flaw(kind="refuted_step", detail="False.", step=1)


def submissions(state):
    new = one_of([submit(), submit(again=True), submit(models=False), submit(max_iterations=1), submit(" ")])
    if not (latest := state.latest):
        return new
    return new | st.just(commands.Submit(theorem=latest.theorem, library=latest.library, policy=latest.policy))


COMMANDS = {
    commands.Submit: submissions,
    commands.RecordTheoremCheck: one_of([CHECKED, REFUTED]),
    commands.RecordDraft: one_of([draft(), draft(refuted=[1]), draft(cites=())]),
    commands.RecordValidation: one_of([judged(5), judged(2), judged(5, "rejected")]),
    commands.Bless: one_of([BLESS, commands.Bless(by=" ", reason="")]),
    commands.Undermine: one_of([UNDERMINE, commands.Undermine(through=("notes", "other"), root_cause="other")]),
}
DRAFTED = [submit(), CHECKED, draft()]
STARTS = [
    DRAFTED,
    [submit(), REFUTED],
    [submit(models=False), CHECKED],
    [submit(max_iterations=1), CHECKED, draft()],
    [submit(max_iterations=1), CHECKED, draft(), judged(2)],
    [*DRAFTED, judged(2)],
    *([*DRAFTED, judged(5), *after] for after in ([], [BLESS], [UNDERMINE])),
]


def only_a_sound_attempt_is_accepted(state):
    if state.phase in ("accepted", "blessed"):
        assert state.best == state.attempts[-1]
        assert state.best.scores.overall >= state.refinement.threshold
        assert (state.best.flaws, state.best.validation.report.decision) == ((), "approved")


def it_stops_as_soon_as_it_should(state):
    if state.attempts:
        stop = (len(state.attempts), state.stopped_reason) if state.stopped_reason else None
        assert first_stop(state.attempts, state.refinement) == stop
        assert report(state)["best_score"] == max(report(state)["scores"])


def only_a_running_sketch_asks_for_work(state):
    return len(list(SKETCH.effects(state))) == (state.phase in ("submitted", "drafting", "reviewing", "refining"))


def test_every_transition_is_reached_and_keeps_the_rules():
    rules = [only_a_sound_attempt_is_accepted, it_stops_as_soon_as_it_should, only_a_running_sketch_asks_for_work]
    reach = explore(SKETCH, commands=COMMANDS, invariants=rules, starts=STARTS, steps=8, reach_all=True, shrink=False)
    assert not reach.unreached


def scored(*args, flaws=(), threshold=60, **more):
    return score(PROOF, flaws, judged(*args, **more).validation, threshold)


@seeded
@for_all(MARKS, DECISIONS, FOUND, FOUND, THRESHOLDS)
def test_a_score_is_from_0_to_100_with_at_least_41_metrics(mark, decision, first, second, threshold):
    scores = scored(mark, decision, first=first, second=second, threshold=threshold)
    assert 0 <= scores.overall <= scores.merit <= 100
    assert len(scores.metrics) >= 41


@seeded
@for_all(KINDS, ISSUES, ISSUES, ISSUE, DECISIONS)
def test_one_more_issue_never_raises_the_score(kind, first, second, extra, decision):
    before = scored(5, decision, first={kind: first}, second={kind: second}).overall
    for one, other in ([extra, *first], second), (first, [*second, extra]):
        assert scored(5, decision, first={kind: one}, second={kind: other}).overall <= before


@seeded
@for_all(FOUND)
def test_what_both_referees_found_counts_once(found):
    assert scored(first=found, second=found).overall == scored(first=found).overall == scored(second=found).overall


def test_an_error_at_one_step_counts_once_in_any_words_at_its_worst():
    def at(step, problem, severity):
        return {"errors": [Issue(problem=problem, step=step, severity=severity)]}

    assert scored(first=at(1, "Sign", "minor"), second=at(1, "Minus lost", "critical")).overall == 88
    assert scored(first=at(1, "Sign", "minor"), second=at(2, "Minus lost", "critical")).overall == 86


@seeded
@for_all(MARKS, THRESHOLDS)
def test_a_blocked_sketch_reaches_no_threshold(mark, threshold):
    against = {"advice": ("rejected", "major_revisions")}
    for blocker in {"decision": "rejected"}, {"decision": "major_revisions"}, {"flaws": [FALSE_STEP]}, against:
        scores = scored(mark, threshold=threshold, **blocker)
        assert not scores.reaches(threshold)
        assert scores.overall < threshold or scores.overall == threshold == 0
    assert scored(5, advice=("rejected", "approved")).reaches(threshold)


@seeded
@for_all(st.lists(MARKS, min_size=5, max_size=5), st.integers(1, 5), st.integers(1, 3), one_of([50, 60, 100]))
def test_the_stop_the_best_attempt_and_the_source_of_feedback(marks, limit, fail_count, threshold):
    for n in range(1, limit + 1):
        state = run(*marks[:n], max_iterations=limit, fail_count=fail_count, threshold=threshold)
        leader = marks.index(max(marks[:n])) + 1
        due = {
            "threshold_met": 25 * (marks[n - 1] - 1) >= threshold,
            "max_iterations": n == limit,
            "no_improvement": n - leader >= fail_count,
        }
        assert (state.best.iteration, state.stopped_reason) == (leader, next(filter(due.get, due), None))
        if state.stopped_reason:
            assert state.phase == ("accepted" if due["threshold_met"] else "exhausted")
            break
        assert state.feedback.from_iteration == leader
