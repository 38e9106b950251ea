"""A sketch's mechanical checks, feedback and endings, one rule at a time."""

import re

import pytest

from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.policy import FeedbackConfig
from prooftrail.domain.sketch.report import report
from prooftrail.testing import given
from tests.domain.sketch.sketches import BLESS, CHECKED, REFUTED, UNDERMINE, draft, judged, run, step, submit

FALSE = step("2 + 2 = 5")
CRITICISED = judged(
    3,
    first={
        "errors": [{"problem": "Slip", "severity": "minor"}, {"problem": "Blunder", "fix": "Redo"}],
        "gaps": [{"problem": "Hole"}],
        "dependency_issues": [{"problem": "Uncited"}],
    },
    actions=[
        {"priority": "low", "problem": "Polish", "solution": "Reword"},
        {"priority": "critical", "problem": "Urgent", "solution": "Rebuild"},
    ],
)
LEFT_OUT = {
    "include_scores": (False, ["of 100", "scored"]),
    "include_assessments": (False, ["Readable"]),
    "include_actions": (False, ["Urgent", "Rebuild", "Polish", "Reword"]),
    "include_errors": (False, ["Slip", "Blunder", "Redo"]),
    "include_gaps": (False, ["Hole"]),
    "include_dependency_issues": (False, ["Uncited"]),
    "include_consensus": (False, ["Shared", "Split"]),
    "include_fixes": (False, ["Redo", "Rebuild", "Reword"]),
    "min_priority": ("high", ["Polish", "Reword"]),
    "max_actions": (1, ["Polish", "Reword"]),
    "max_issues": (1, ["Slip"]),
}


def drafted(command):
    return given(SKETCH, submit(), CHECKED).when(command).state.draft


@pytest.mark.parametrize(
    ("command", "kinds"),
    [
        (draft(step(), step(uses_steps=[1]), formal="Every  $widget$ is round"), []),
        (draft(formal="Some widget is round."), ["changed_statement"]),
        (draft(step(uses_labels=["nowhere"])), ["unknown_label"]),
        (draft(cites=["thm"]), ["circular_dependency"]),
        (draft(cites=["corollary"]), ["circular_dependency"]),
        (draft(step(uses_steps=[1])), ["circular_dependency"]),
        (draft(step(uses_steps=[2]), step(uses_steps=[1])), ["circular_dependency"]),
        (draft(step(uses_steps=[2]), step()), ["forward_dependency"]),
        (draft(step(), FALSE, refuted=[2]), ["refuted_step"]),
        (draft(FALSE, step("Suppose not"), step("A contradiction"), refuted=[1]), ["refuted_step"]),
        (draft(FALSE, step(under_assumption=True), overview="By cases.", refuted=[1]), ["refuted_step"]),
    ],
)
def test_mechanical_flaws(command, kinds):
    assert [flaw.kind for flaw in drafted(command).flaws] == kinds


@pytest.mark.parametrize(
    "command",
    [
        draft(FALSE | {"under_assumption": True}, refuted=[1]),
        *(
            draft(step(opening), FALSE, refuted=[1, 2])
            for opening in ("Suppose not", "Case 1", "If n is odd", "When n = 0", "Without loss of generality a < b")
        ),
        draft(FALSE, overview="Suppose that some widget is square.", refuted=[1]),
        draft(FALSE, method="Proof by contradiction", refuted=[1]),
        draft(FALSE, step("This contradicts the lemma"), refuted=[1]),
        draft(FALSE, conclusion="That is absurd.", refuted=[1]),
    ],
)
def test_a_step_within_a_case_or_a_contradiction_is_not_refuted(command):
    assert drafted(command).flaws == ()


def test_the_library_says_whether_a_label_is_found():
    ledger = drafted(draft(cites=["lemma", "nowhere"])).sketch.dependency_ledger
    assert [entry.status for entry in ledger] == ["found", "missing"]


def test_a_refuted_theorem_is_never_drafted_or_blessed():
    for command in draft(), BLESS:
        given(SKETCH, submit(), REFUTED).when(command).then_refused()


def test_a_sketch_falls_with_an_insight_that_it_rests_on_even_indirectly():
    for cites, phase in (["lemma"], "undermined"), ([], "blessed"):
        given(SKETCH, submit(), CHECKED, draft(cites=cites), judged(), BLESS).when(UNDERMINE).then_state(phase=phase)


def test_the_next_draft_gets_the_best_attempt_and_not_the_last():
    state = run(3, 2)
    [effect] = SKETCH.effects(state)
    assert effect.best_so_far.detailed_proof.overview == "Draft 1"
    assert effect.theorem.operator_notes == f"Be brief.\n\n{state.feedback.summary}"
    assert effect.theorem.framework_context.startswith("Feedback on attempt 1")


def test_with_feedback_off_each_draft_starts_afresh():
    [effect] = SKETCH.effects(run(CRITICISED, enable_iteration_feedback=False))
    assert (effect.theorem, effect.best_so_far) == (submit().theorem, None)


@pytest.mark.parametrize("setting", sorted(FeedbackConfig.model_fields.keys() - {"max_words"}))
def test_each_setting_leaves_out_its_own_part_and_no_other(setting):
    value, gone = LEFT_OUT[setting]
    feedback = run(CRITICISED, feedback={setting: value}).feedback
    marks = {mark for _, marks in LEFT_OUT.values() for mark in marks}
    assert {mark for mark in marks if mark not in feedback.summary + feedback.text} == set(gone)


def test_the_limit_on_words_cuts_a_long_item_and_does_not_drop_it():
    long = judged(2, actions=[{"priority": "high", "problem": "Urgent " * 80, "solution": ""}])
    text = run(long, feedback={"max_words": 50}).feedback.text
    assert (len(text.split()), "Urgent" in text) == (50, True)


@pytest.mark.parametrize(
    ("problem", "clause"),
    [("Why? Say so! It fails.\nMend it.", "Why; Say so; It fails; Mend it"), ("5! is not 1.5 n!", "5! is not 1.5 n!")],
)
def test_the_summary_has_two_or_three_sentences(problem, clause):
    summary = run(judged(2, actions=[{"priority": "high", "problem": problem, "solution": ""}])).feedback.summary
    assert f"this: {clause}. " in summary
    assert [len(re.split(r"[.?!] (?=[A-Z])", text)) for text in (run(2).feedback.summary, summary)] == [2, 3]


def test_feedback_says_what_held_a_high_score_down():
    assert "both referees against" in run(judged(5, advice=("rejected", "rejected"))).feedback.text


def test_convergence_counts_from_the_best_attempt_when_scores_tie():
    result = report(run(judged(4, "rejected"), judged(5, "rejected")))
    assert (result["scores"], result["best_iteration"]) == ([59, 59], 2)
    assert result["convergence"]["iterations_since_best"] == 0


def test_feedback_breaks_the_score_down_by_cost_and_by_part():
    found = {
        "score": 1,
        "errors": [{"problem": "A sign", "severity": "major"}],
        "gaps": [{"problem": "Why?", "severity": "minor"}],
    }
    text = run(judged(3, first=found)).feedback.text
    assert "38 of 100: a base of 45 from the marks, less 6 for errors, less 1 for gaps" in text
    assert "weakest part first:\n- technical: 1 (confidence 3) and 3 (confidence 3)\n- completeness: 3" in text
    assert "confidence" not in run(judged(3), feedback={"include_scores": False}).feedback.text
