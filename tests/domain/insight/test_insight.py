"""The rules of a review, one at a time."""

import pytest

from prooftrail.domain.insight.augmentation import Addition
from prooftrail.domain.insight.commands import Bless, RecordGate, RecordProof, Reject, Retract, Undermine
from prooftrail.domain.insight.events import (
    Blessed,
    Deliberated,
    ExactlyChecked,
    FoundInteresting,
    GateRun,
    GateSkipped,
    ProofAttached,
    Rejected,
    RewriteAdopted,
    RoundHeld,
)
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.reviews import ChangeOfMind
from prooftrail.domain.insight.triggers import needs_math_verification
from prooftrail.testing import given
from tests.domain.insight.insights import (
    NOTHING_EXACT,
    PROSE,
    computed,
    debate,
    exact,
    gate,
    opinion,
    policy,
    submit,
    votes,
)

BLESS = Bless(by="editor", reason="I checked it.")


def at_the_gate(ratings, **behavior):
    return given(INSIGHT, submit(policy=policy(**behavior)), NOTHING_EXACT, votes(ratings))


def in_round_2(ratings="bbr", **more):
    return given(INSIGHT, submit(), NOTHING_EXACT, votes(ratings, **more), gate())


def test_what_a_calculation_refutes_is_rejected_before_any_model_is_asked():
    outcome = given(INSIGHT, submit()).when(exact(computed("refuted"))).then(ExactlyChecked, Rejected)
    assert (outcome.state.conclusion.kind, list(INSIGHT.effects(outcome.state))) == ("computed", [])


def test_not_even_a_person_can_bless_it():
    given(INSIGHT, submit(), exact(computed("refuted"))).when(BLESS).then_refused("not_refuted_by_computing")


def test_an_opinion_cannot_pass_for_a_calculation():
    given(INSIGHT, submit()).when(exact(opinion("refuted"))).then_refused("verdicts_are_exact")
    at_the_gate("bbb").when(gate(computed("verified"))).then_refused("gate_ran_as_due")


def test_an_opinion_does_not_override_a_calculation():
    checked = given(INSIGHT, submit(), exact(computed("verified", "2 + 2 = 4")), votes("bbb"))
    outcome = checked.when(gate(opinion("refuted", 1.0, "2+2=4."))).then(GateRun, Blessed)
    assert (outcome.state.verification.verdict, outcome.state.verification.evidence_kind) == ("verified", "computed")


def test_three_blessings_still_wait_for_the_gate():
    given(INSIGHT, submit(), NOTHING_EXACT).when(votes("bbb")).then(RoundHeld).then_state(phase="math_gate")
    at_the_gate("bbb").when(RecordGate()).then_refused("gate_ran_as_due")


@pytest.mark.parametrize("confidence", [0.8, 1.0])
def test_a_refutation_at_the_threshold_beats_three_blessings(confidence):
    at_the_gate("bbb").when(gate(opinion("refuted", confidence))).then(GateRun, Rejected).then_state(has_fallen=True)


@pytest.mark.parametrize(
    ("confidence", "behavior"),
    [(0.79, {}), (0.9, {"auto_reject_confidence_threshold": 0.95}), (1.0, {"auto_reject_on_refute": False})],
)
def test_a_refutation_that_does_not_reject_forces_round_2(confidence, behavior):
    outcome = at_the_gate("bbb", **behavior).when(gate(opinion("refuted", confidence))).then_state(phase="round_2")
    assert "REFUTED" in INSIGHT.effects(outcome.state)[0].gate


@pytest.mark.parametrize(("ratings", "event"), [("bbb", Blessed), ("iii", FoundInteresting), ("rrr", Rejected)])
def test_a_unanimous_round_ends_the_review(ratings, event):
    for outcome in at_the_gate(ratings).when(gate()).then(GateRun, event), in_round_2().when(votes(ratings)):
        assert (type(outcome.state.conclusion), outcome.state.conclusion.disputed) == (event, False)


def test_a_skipped_gate_is_recorded_with_its_reason():
    skipped = GateSkipped(reason="no tag, content or reviewer's concern called for it")
    dull = given(INSIGHT, submit(PROSE), NOTHING_EXACT, votes("rrr")).when(RecordGate()).then(skipped, Rejected)
    assert dull.state.verification.verdict == "unclear"
    given(INSIGHT, submit(policy=ReviewPolicy()), NOTHING_EXACT).when(BLESS).then(GateSkipped, Blessed)


@pytest.mark.parametrize("ratings", ["bbb", "iir"])
def test_what_may_be_blessed_is_examined_before_it_is_said_to_claim_nothing(ratings):
    voted = given(INSIGHT, submit("Every tree has a leaf or is trivial."), NOTHING_EXACT, votes(ratings))
    voted.when(RecordGate()).then_refused("gate_ran_as_due")
    assert voted.when(gate()).state.verification.verdict == "not_applicable"


def test_only_a_disputed_rejection_can_be_confirmed():
    confirm = Reject(by="editor", reason="I agree.")
    state = in_round_2().when(votes("bbr"), debate("rbr"), confirm).then_state(phase="rejected").state
    assert (INSIGHT.summary(state)["needs_review"], state.conclusion.by, state.has_fallen) == (False, "editor", False)
    given(INSIGHT, submit(), exact(computed("refuted"))).when(confirm).then_refused("is_disputed")


def test_a_lasting_split_takes_the_majority_and_is_disputed():
    summary = INSIGHT.summary(in_round_2().when(votes("bbr"), debate("bbr")).then_state(phase="blessed").state)
    assert (summary["disputed"], summary["needs_review"]) == (True, True)


def test_a_dissenter_can_win_the_others_over():
    outcome = in_round_2().when(votes("bbr"), debate("rrr")).then(RoundHeld, Deliberated, Rejected)
    assert outcome.events[1].changes == tuple(ChangeOfMind(reviewer=n, before="bless", after="reject") for n in (1, 2))
    assert not outcome.state.conclusion.disputed


def test_it_is_the_dissenter_who_argues():
    in_round_2().when(votes("bbr"), debate("bbb", dissenter=1)).then_refused("dissenter_argued")


def test_three_different_ratings_give_interesting():
    in_round_2().when(votes("bir")).then(RoundHeld, FoundInteresting)
    in_round_2().when(votes("bbr"), debate("rib")).then_state(phase="interesting")


def test_an_adopted_rewrite_passes_the_gate_again():
    rewritten, endorsed = in_round_2(rewrite="7 × 3 = 22"), votes("bbb", endorses=1)
    rewritten.when(endorsed).then(RoundHeld, RewriteAdopted).then_state(text="7 × 3 = 22", exact=None, gate=None)
    rewritten.when(endorsed, BLESS).then_refused()
    rewritten.when(endorsed, exact(computed("refuted"))).then_state(phase="rejected")
    rewritten.when(endorsed, NOTHING_EXACT, votes("bbb")).then_state(phase="math_gate")


def test_a_substantial_proof_from_the_gate_is_kept_as_an_opinion():
    proved = gate(opinion("verified", evidence="Count. " * 80))
    [effect] = INSIGHT.effects(at_the_gate("bbb").when(proved).then(GateRun, Blessed).state)
    kept = RecordProof(drafts=[Addition(kind="gate_proof", text=effect.gate_proof)], model="v")
    outcome = at_the_gate("bbb").when(proved, kept).then(GateRun, Blessed, ProofAttached)
    assert (outcome.state.proof.kind, list(INSIGHT.effects(outcome.state))) == ("model", [])


def test_what_has_fallen_stays_fallen_when_it_is_sent_again():
    resting = submit(depends_on=("base",))
    blessed = given(INSIGHT, resting, NOTHING_EXACT, votes("bbb"), gate())
    blessed.when(Undermine(through="other", root_cause="other")).then()
    blessed.when(Undermine(through="base", root_cause="root"), resting).then_state(phase="undermined")
    blessed.when(Retract(by="editor", reason="Wrong."), resting).then_state(phase="retracted")


def test_a_cycle_is_refused():
    given(INSIGHT).when(submit(depends_on=("base",), rests_on=("it",))).then_refused("makes_no_cycle")


@pytest.mark.parametrize(
    ("text", "fires"),
    [
        ("There is also a single, subtle glue, so it holds.", False),
        ("SO WHAT IS A SINGLE IDEA?", False),
        ("It was also (in a sense) the first.", False),
        ("Rotations form SO(3).", True),
        ("Consider GL_2 and PSL(2,7).", True),
        ("Note that 3 + 4 = 7.", True),
    ],
)
def test_group_notation_calls_for_the_verifier_and_ordinary_words_do_not(text, fires):
    assert needs_math_verification(text, (), (), policy())[0] is fires


def test_a_tag_or_a_concern_calls_for_the_verifier_unless_it_is_off():
    assert needs_math_verification(PROSE, ["Theorem"], (), policy()) == (True, "tags: theorem")
    assert needs_math_verification(PROSE, (), ["Please check the arithmetic."], policy())[0]
    assert not needs_math_verification(PROSE, ["theorem"], (), policy().model_copy(update={"enabled": False}))[0]
