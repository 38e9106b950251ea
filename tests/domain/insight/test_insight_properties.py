"""What holds of an insight after any commands, in any order."""

from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from prooftrail.domain.insight import commands, events
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.reviews import dissenter
from prooftrail.engine import Log, MemoryStore, Request, Runner
from prooftrail.engine.effects import Fault
from prooftrail.engine.progress import Paused
from prooftrail.testing import explore
from tests.domain.insight.insights import (
    MATHS,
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

one_of = st.sampled_from
RATINGS = one_of(["bbb", "iii", "rrr", "bbr", "rbr", "bii", "bir"])
VERDICTS, CLAIMS = one_of(["verified", "refuted", "unclear"]), one_of("ab")
CALCULATIONS = st.builds(computed, VERDICTS, CLAIMS)
OPINIONS = st.builds(opinion, VERDICTS, one_of([0.5, 0.8, 1.0]), CLAIMS, one_of(["Short.", "Long. " * 100]))
POLICIES = one_of(
    [
        policy(),
        policy(auto_reject_on_refute=False),
        ReviewPolicy(),
        ReviewPolicy(verifier="v"),
        ReviewPolicy(panel=("x", "y", "z")),
    ]
)
PERSON = {"by": one_of(["editor", "editor", " "]), "reason": st.just("I checked it.")}


def submissions(state):
    new = st.builds(
        submit,
        one_of([MATHS, PROSE, " "]),
        policy=POLICIES,
        depends_on=one_of([("base",), (), ("it",)]),
        again=st.booleans(),
    )
    if state.latest is None:
        return new
    return new | st.just(submit(state.latest.text, policy=state.policy, depends_on=state.latest.depends_on))


def debates(state):
    lone = dissenter(state.rounds[-1].reviews) if state.rounds else None
    return st.builds(debate, RATINGS, one_of([lone or 1, 3]))


COMMANDS = {
    commands.Submit: submissions,
    commands.RecordExact: st.lists(CALCULATIONS | OPINIONS, max_size=2).map(lambda found: exact(*found)),
    commands.RecordRound: st.builds(
        votes, RATINGS, rewrite=one_of([None, "1 + 1 = 2", PROSE]), endorses=one_of([None, 1])
    ),
    commands.RecordGate: st.lists(OPINIONS | CALCULATIONS, max_size=2).map(lambda found: gate(*found))
    | st.just(commands.RecordGate()),
    commands.RecordDeliberation: debates,
    commands.Bless: st.builds(commands.Bless, **PERSON),
    commands.Reject: st.builds(commands.Reject, **PERSON),
    commands.Retract: st.builds(commands.Retract, **PERSON),
    commands.Undermine: st.builds(commands.Undermine, through=one_of(["base", "other"]), root_cause=st.just("root")),
}
OPENED = [submit(depends_on=("base",)), exact(computed("verified"))]
SPLIT = [*OPENED, votes("bbr", rewrite="1 + 1 = 2"), gate()]
STARTS = [
    *([*OPENED, votes(ratings)] for ratings in ("bbb", "iii", "rrr")),
    SPLIT,
    [*SPLIT, votes("bbr")],
    [*SPLIT, votes("bbb", endorses=1)],
    [*OPENED, votes("bbb"), gate()],
    [*OPENED, votes("iii"), gate()],
    [*SPLIT, votes("bbr"), debate("rbr")],
    [submit(policy=ReviewPolicy(verifier="v"))],
    [submit(policy=ReviewPolicy(verifier="v")), NOTHING_EXACT],
    [OPENED[0], exact(computed("refuted"))],
    [submit(depends_on=("base",), policy=ReviewPolicy()), NOTHING_EXACT],
]


def nothing_is_blessed_without_the_gate_or_a_recorded_skip(state):
    if state.phase == "blessed":
        assert state.exact is not None
        assert isinstance(state.gate, events.GateRun) or state.gate.reason


def a_new_text_has_passed_nothing(move):
    if any(isinstance(event, events.Proposed | events.RewriteAdopted) for event in move.events):
        after = move.after
        assert (after.phase, after.exact, after.gate, after.rounds, after.proof) == ("proposed", None, None, (), None)
    else:
        assert move.after.texts == move.before.texts


def a_computed_refutation_is_final(state):
    if any(finding.verdict == "refuted" for finding in state.exact or ()):
        assert state.phase in ("rejected", "undermined")
        assert (state.verification.verdict, state.verification.evidence_kind) == ("refuted", "computed")


def no_opinion_stands_against_a_calculation(state):
    for finding in state.exact or ():
        if finding.is_exact:
            assert finding in state.verification.findings
            assert not any(
                f.claim == finding.claim and f.kind == "model" and f not in state.exact
                for f in state.verification.findings
            )


def the_panel_blesses_only_by_a_majority_and_never_over_a_sure_refutation(state):
    if state.phase == "blessed" and state.conclusion.by is None:
        ratings = [review.rating for review in (state.deliberation or state.rounds[-1]).reviews]
        assert (len(ratings), ratings.count("bless")) == (3, 2 if state.conclusion.disputed else 3)
        sure = [f for f in state.verification.findings if f.verdict == "refuted" and f.confidence >= 0.8]
        assert not (sure and state.policy.behavior.auto_reject_on_refute)
        assert state.verification.verdict != "refuted" or len(state.rounds) == 2


def only_a_person_or_a_new_revision_raises_what_has_fallen(move):
    if move.before.has_fallen and not move.after.has_fallen:
        assert isinstance(move.command, commands.Submit | commands.Bless)


def no_review_is_stranded(state):
    if state.phase in ("proposed", "round_1", "math_gate", "round_2", "deliberation"):
        assert len(INSIGHT.effects(state)) == 1


def test_the_rules_hold_on_every_transition():
    reach = explore(
        INSIGHT,
        commands=COMMANDS,
        starts=STARTS,
        invariants=[
            nothing_is_blessed_without_the_gate_or_a_recorded_skip,
            a_computed_refutation_is_final,
            no_opinion_stands_against_a_calculation,
            the_panel_blesses_only_by_a_majority_and_never_over_a_sure_refutation,
            no_review_is_stranded,
        ],
        moves=[a_new_text_has_passed_nothing, only_a_person_or_a_new_revision_raises_what_has_fallen],
        walks=80,
        steps=10,
        rounds=30,
        reach_all=True,
        shrink=False,
    )
    assert not reach.unreached


def reviewed(first, second, last, finding, outages):
    """The events of a review in which the calls numbered in `outages` fail, and how many calls there were."""
    log, key, count = Log(MemoryStore(), [INSIGHT]), INSIGHT.key("insights", "it"), 0
    answers = {
        commands.CheckExactly: lambda effect: NOTHING_EXACT,
        commands.HoldRound: lambda effect: votes(second if effect.earlier else first),
        commands.RunGate: lambda effect: gate(finding),
        commands.Deliberate: lambda effect: debate(last, effect.dissenter),
        commands.WriteProof: lambda effect: commands.RecordProof(drafts=(), model="v"),
    }
    before = []

    def handle(effect, calls):
        nonlocal count
        count += 1
        before.append(log.load(key).state)
        if count in outages:
            raise Fault("the provider is down")
        return [answers[type(effect)](effect)]

    runner = Runner(log, dict.fromkeys(answers, handle))
    log.send(Request(key, [submit()], "author"))
    insight = runner.run(key)
    while insight.paused is not None:
        assert (insight.paused, insight.state) == ("the provider is down", before[-1])
        insight = runner.resume(key, "author")
    return [recorded.event for recorded in log.history(key)], count


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@for_all(RATINGS, RATINGS, RATINGS, OPINIONS, st.sets(st.integers(1, 8), min_size=1))
def test_an_outage_is_never_a_vote(first, second, last, finding, outages):
    calm, _ = reviewed(first, second, last, finding, ())
    troubled, calls = reviewed(first, second, last, finding, outages)
    assert [event for event in troubled if type(event) in INSIGHT.events] == calm
    assert sum(isinstance(event, Paused) for event in troubled) == sum(n <= calls for n in outages)
