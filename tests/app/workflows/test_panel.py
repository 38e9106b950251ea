"""Every path of the panel and the gate, through the command line and the real SDK."""

import json
from collections import Counter
from contextlib import contextmanager

import pytest
import yaml
from typer.testing import CliRunner

from prooftrail.cli import app
from tests.scripted import Completion, Status, prompt_of, scripted

OPEN_CLAIM = "Every even number greater than 2 is a sum of two primes."
PROSE = "A good idea feels inevitable in hindsight."
B, N, R = "bless", "interesting", "reject"


class Panel:
    """Three reviewers with a rating for each of their votes, and a verifier."""

    def __init__(self, *votes, verdict="unclear", confidence=0.9, argument="See the working.", claims=(), more=None):
        self.votes, self.cast, self.more = votes, Counter(), more or {}
        self.judgement = {"argument": argument, "verdict": verdict, "confidence": confidence}
        self.claims, self.faults = list(claims), {}

    def __call__(self, request):
        model, material = request["model"], json.loads(request["messages"][-1]["content"])
        if model in self.faults:
            return self.faults[model]
        if model == "verifier":
            if "claim" in material:
                return self.judgement
            return {"proof": "A new proof.", "proved": True} if "insight" in material else {"claims": self.claims}
        if '"argument"' in request["messages"][0]["content"]:
            return {"argument": f"{model} speaks"}
        turn, seat = self.cast[model], int(model[-1])
        self.cast[model] += 1
        marks = {"rigour": 4, "depth": 3, "naturalness": 4, "reasoning": f"{model} thinks so in vote {turn}"}
        return {**marks, "rating": self.votes[turn][seat - 1], **self.more.get((turn, seat), {})}


class Run:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.configure()

    def configure(self, **gate):
        role = {"base_url": self.server.url, "max_retries": 0}
        models = {f"reviewer_{seat}": {**role, "model": f"reviewer-{seat}"} for seat in (1, 2, 3)}
        verifier = {"endpoint": self.server.url, "model": "verifier", "max_retries": 0, **gate}
        (self.folder / "config.yaml").write_text(yaml.safe_dump({"models": models, "math_verification": verifier}))

    def __call__(self, *command, status=0):
        places = ["--db", self.folder / "trail.db", "--config", self.folder / "config.yaml", "--json"]
        result = CliRunner().invoke(app, list(map(str, [*command, *places])), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    def review(self, text, status=0, id="one", **fields):
        (self.folder / "in.json").write_text(json.dumps({"id": id, "text": text, **fields}))
        return self("review", self.folder / "in.json", status=status)[0]

    def prompts(self, model):
        return [prompt_of(request) for request in self.server.requests if request["model"] == model]


@pytest.fixture
def sitting(tmp_path, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "test-key")

    @contextmanager
    def sit(panel):
        with scripted(panel) as server:
            run = Run(tmp_path, server)
            yield run
            assert run("audit", "--recheck")[0]["ok"]

    return sit


@pytest.mark.parametrize(
    ("votes", "state", "disputed"),
    [
        ([(B, B, B)], "blessed", False),
        ([(N, N, N)], "interesting", False),
        ([(R, R, R)], "rejected", False),
        ([(B, B, R), (B, B, B)], "blessed", False),
        ([(B, R, R), (R, R, R)], "rejected", False),
        ([(B, N, R), (B, N, R)], "interesting", True),
        ([(B, B, R), (B, B, R), (B, B, B)], "blessed", False),
        ([(B, B, R), (B, B, R), (B, B, R)], "blessed", True),
        ([(B, B, R), (B, B, R), (R, B, R)], "rejected", True),
        ([(B, B, R), (B, B, R), (N, B, R)], "interesting", True),
    ],
)
def test_the_votes_decide(sitting, votes, state, disputed):
    with sitting(panel := Panel(*votes)) as run:
        result = run.review(PROSE)
    assert (result["state"], result["disputed"]) == (state, disputed)
    assert set(panel.cast.values()) == {len(votes)}
    is_unexamined = votes[0] in ((N, N, N), (R, R, R))
    assert (result["math_verification_skipped"], len(run.prompts("verifier"))) == (is_unexamined, 1 - is_unexamined)
    assert result["math_verification"]["verdict"] == ("unclear" if is_unexamined else "not_applicable")


def test_round_1_is_independent_and_round_2_sees_the_others_and_the_gate(sitting):
    with sitting(Panel((B, B, R), (B, B, R), (B, B, B), argument="It is an open problem.")) as run:
        result = run.review(OPEN_CLAIM)
    first, second, *debate = run.prompts("reviewer-1")
    assert "thinks so" not in first
    assert "reviewer-3 thinks so in vote 0" in second
    assert "It is an open problem." in second
    assert all("reviewer-3 speaks" in prompt for prompt in debate)
    assert result["deliberation"]["changes"] == [{"reviewer": 3, "before": R, "after": B}]


def test_the_gate_can_be_kept_from_round_2(sitting):
    with sitting(Panel((B, B, R), (B, B, B), argument="It is an open problem.")) as run:
        run.configure(behavior={"share_with_round2": False})
        run.review(OPEN_CLAIM)
    assert "It is an open problem." not in run.prompts("reviewer-1")[1]


def test_a_calculation_rejects_before_any_model_is_paid(sitting):
    with sitting(Panel()) as run:
        assert run.review("72 + 12 = 85")["state"] == "rejected"
    assert run.server.requests == []


@pytest.mark.parametrize(
    ("confidence", "behavior", "state", "rounds"),
    [(0.8, {}, "rejected", 1), (0.79, {}, "blessed", 2), (1, {"auto_reject_on_refute": False}, "blessed", 2)],
)
def test_a_refutation_beats_three_blessings_or_forces_round_2(sitting, confidence, behavior, state, rounds):
    with sitting(Panel((B, B, B), (B, B, B), verdict="refuted", confidence=confidence)) as run:
        run.configure(behavior=behavior)
        result = run.review(OPEN_CLAIM)
    assert (result["state"], len(result["rounds"])) == (state, rounds)
    assert result["math_verification"]["evidence_kind"] == "model"


def test_replay_shows_another_threshold_and_what_it_lacks(sitting):
    with sitting(Panel(*[(B, B, B)] * 3, verdict="refuted", confidence=0.7)) as run:
        run.review(OPEN_CLAIM)
        assert run("replay") == []
        run.configure(behavior={"auto_reject_confidence_threshold": 0.6})
        assert run("replay")[0]["after"] == {"state": "rejected"}
        run.review(OPEN_CLAIM)
        run.configure()
        assert "round 2" in run("replay")[0]["needs"][0]


def test_an_opinion_never_overrides_a_calculation(sitting):
    with sitting(Panel((B, B, B), verdict="refuted", confidence=1, claims=["72 + 12 = 84", "84 = 12 + 72"])) as run:
        result = run.review("72 + 12 = 84")
    assert (result["state"], result["math_verification"]["verdict"]) == ("blessed", "verified")


def test_a_model_cannot_verify_what_computes_as_false(sitting):
    with sitting(Panel((B, B, B), (R, R, R), verdict="verified", claims=["7 × 8 = 54"])) as run:
        result = run.review("A week of octaves makes fifty-four notes.", tags=["arithmetic"])
    assert result["math_verification"]["claims_refuted"] == ["7 × 8 = 54"]


def test_claims_beyond_the_limit_are_listed_as_unchecked(sitting):
    claims = [f"Knot number {n} is prime in a deep sense." for n in range(12)]
    with sitting(Panel((N, N, N), verdict="verified", claims=claims)) as run:
        found = run.review(PROSE, tags=["Theorem"])["math_verification"]
    assert (found["verdict"], found["claims_unchecked"]) == ("unclear", claims[10:])


def test_a_reviewers_concern_calls_the_verifier(sitting):
    with sitting(Panel((N, N, N), more={(0, 2): {"concerns": "Someone should check the arithmetic."}})) as run:
        assert "reviewer concern" in run.review(PROSE)["math_verification_trigger"]


@pytest.mark.parametrize(("rewrite", "state"), [("72 + 12 = 84", "blessed"), ("72 + 12 = 85", "rejected")])
def test_an_adopted_rewrite_passes_the_gate_again(sitting, rewrite, state):
    more = {(0, 3): {"rewrite": rewrite}, (1, 1): {"endorses": 3}, (1, 3): {"endorses": 3}}
    with sitting(Panel((B, B, N), (B, B, N), (B, B, B), more=more)) as run:
        result = run.review(PROSE)
    assert (result["state"], result["versions"]) == (state, [PROSE, rewrite])


@pytest.mark.parametrize(("argument", "source"), [("Long working. " * 50, "gate"), ("Short.", "new")])
def test_a_blessed_insight_gets_a_proof_that_is_only_an_opinion(sitting, argument, source):
    with sitting(Panel((B, B, B), verdict="verified", argument=argument)) as run:
        proof = run.review(OPEN_CLAIM)["proof"]
    assert (proof["source"], proof["kind"]) == (source, "model")


def test_a_disputed_rejection_is_confirmed_once(sitting):
    with sitting(Panel((B, B, R), (B, B, R), (R, B, R))) as run:
        assert run.review(PROSE)["needs_review"]
        [confirmed] = run("reject", "one", "--reason", "I agree.", "--by", "editor")
        run("reject", "one", "--reason", "Again.", status=2)
    assert (confirmed["state"], confirmed["needs_review"], confirmed["decided_by"]) == ("rejected", False, "editor")


def test_blessed_insights_are_context_for_later_ones(sitting):
    with sitting(Panel((B, B, B), (N, N, N))) as run:
        run.review(PROSE)
        run.review("A good idea is also pleasing.", id="two")
    assert PROSE in run.prompts("reviewer-2")[1]


@pytest.mark.parametrize(
    "fault", [Status(503), Status(401), Status(402), "", Completion('{"a', finish_reason="length")]
)
def test_an_outage_is_no_vote_and_resume_repeats_no_call(sitting, fault):
    panel = Panel((B, B, B))
    panel.faults["reviewer-2"] = fault
    with sitting(panel) as run:
        paused = run.review(PROSE, status=1)
        assert (paused["state"], paused["rounds"], bool(paused["paused"])) == ("round_1", [], True)
        panel.faults.clear()
        run("resume")
        assert run("show", "one")[0]["state"] == "blessed"
    assert len(run.prompts("reviewer-1")) == len(run.prompts("reviewer-3")) == 1


def test_unverified_is_not_verified(sitting):
    with sitting(Panel((B, B, B), verdict="UNVERIFIED")) as run:
        assert run.review(OPEN_CLAIM, status=1)["state"] == "math_gate"
