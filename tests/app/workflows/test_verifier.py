"""The verifier: alone, at the gate, and after a blessing."""

import json
import threading

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.cli import app
from prooftrail.web import create_app
from tests.app.web.test_api import HEADERS, TOKEN, Client
from tests.app.workflows.test_insights import VOTE, WHY, no_model  # noqa: F401
from tests.scripted import Status, scripted

TREES = "Every tree has a leaf or is trivial."
RESTATED = "Each finite tree with at least two vertices has a vertex of degree 1."
SLIP = "1. Count the edges.\n2. We have 7 × 8 = 54.\n3. So it holds."


class Models:
    """A verifier, with a panel that blesses if one is wanted."""

    def __init__(self, *, panel=False, claims=(), verdict="verified", argument="Take a longest path.", **written):
        self.panel, self.asked = panel, []
        self.replies = {
            "rating": VOTE,
            "claims": {"precise_statement": RESTATED, "claims": list(claims)},
            "verdict": {"argument": argument, "verdict": verdict, "confidence": 0.9},
            "statements": {"proof": "By induction.", "proved": True, **written},
        }

    def model(self, role):
        return role if role == "verifier" or (self.panel and role.startswith("reviewer")) else None

    def reply(self, role, messages, schema):
        self.asked.append(json.loads(messages[-1]["content"]))
        return json.dumps(next(reply for field, reply in self.replies.items() if field in schema["properties"]))


def verified(text, models, **options):
    with prooftrail.open(models=models) as trail:
        result = trail.verify(text, **options)
        assert not list(trail.list())
    return result


def test_alone_it_restates_and_judges_what_no_checker_recognised():
    result = verified(TREES, models := Models(claims=[TREES]), context="Trees are finite.")
    assert (result.verdict, result.evidence_kind, result.precise_statement) == ("verified", "model", RESTATED)
    assert models.asked[-1]["accepted_results"] == ["Trees are finite."]
    assert prooftrail.VerificationResult.from_dict(result.to_dict()) == result
    assert (result.has_proof_artifact, result.should_auto_reject) == (True, False)


def test_only_what_was_examined_makes_no_claim():
    with prooftrail.open(models=Models()) as trail:
        assert (trail.check("I enjoyed this.").verdict, trail.check(TREES).verdict) == ("unclear", "unclear")
        assert trail.verify("I enjoyed this.").verdict == "not_applicable"


def test_it_gets_whole_sentences_and_their_text():
    sentence = "The Fano plane has 7 points, and each of its ovals has a nucleus, which lies on 3 tangents."
    text = f"We have 2 + 2 = 4. {sentence}"
    with prooftrail.open() as trail:
        fragments = trail.check(text).claims_unclear
    assert fragments
    assert all(len(fragment) < len(sentence) - 1 for fragment in fragments)
    result = verified(text, models := Models())
    [judged] = [material for material in models.asked if "claim" in material]
    assert (judged["claim"].rstrip("."), judged["text"]) == (sentence.rstrip("."), text)
    assert (result.verdict, result.claims_unclear) == ("verified", ())


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("PSL(2,7) has order 168", "verified"), ("The Fano plane has 8 points", "refuted"), ("9 + 4 = 14", "refuted")],
)
def test_a_calculation_needs_no_opinion(text, verdict):
    result = verified(text, models := Models(verdict="unclear"))
    assert (result.verdict, result.evidence_kind) == (verdict, "computed")
    assert len(models.asked) == (verdict == "verified")


def test_a_proof_with_a_false_step_verifies_nothing():
    result = verified(TREES, Models(claims=[TREES], argument=SLIP))
    assert (result.verdict, "56" in result.concerns[0]) == ("unclear", True)


def test_check_asks_it_only_when_told_and_says_what_is_wrong():
    def check(*options, env=None):
        return CliRunner().invoke(app, ["check", TREES, *options], env=env, catch_exceptions=False)

    replies = Models(claims=[TREES]).replies
    with scripted(lambda request: replies["claims"] | replies["verdict"]) as server:
        assert (check(env=server.environment).exit_code, server.requests) == (0, [])
        shown = check("--verifier", "--context", "Trees are finite.", env=server.environment).stdout
    assert "verified in a model's opinion" in shown
    assert "reads it: Each finite tree" in shown
    with scripted(lambda request: Status(401)) as server:
        refused = check("--verifier", env=server.environment)
    assert (refused.exit_code, "try again" in refused.stderr) == (1, True)
    for options, advice in ((["--verifier"], "DEEPSEEK_API_KEY"), (["--context", "x"], "add --verifier")):
        result = check(*options)
        assert (result.exit_code, advice in result.stderr) == (2, True)


@pytest.mark.parametrize(("verdict", "state"), [("verified", "waiting"), ("refuted", "rejected")])
def test_with_no_panel_a_review_runs_the_gate_and_its_work_outlasts_the_key(verdict, state):
    with prooftrail.open("trail.db", models=Models(claims=[TREES], verdict=verdict)) as trail:
        result = trail.review("trees", TREES)
        assert (result.state, result.math_verification.verdict) == (state, verdict)
        lenient = trail.replay({"math_verification": {"behavior": {"auto_reject_on_refute": False}}})
        assert [each.after["state"] for each in lenient] == ["waiting"] * (state == "rejected")
        assert trail.audit(recheck=True).ok
    with prooftrail.open("trail.db") as trail:
        assert trail.review("trees", TREES) == result


def augmented(**written):
    with prooftrail.open("trail.db", models=Models(panel=True, claims=[TREES], **written)) as trail:
        assert trail.review("trees", TREES).state == "blessed"
        assert trail.audit(recheck=True).ok
    shown = [CliRunner().invoke(app, ["show", "trees", "--db", "trail.db", *more]).stdout for more in ([], ["--json"])]
    return shown[0], json.loads(shown[1])


def test_a_blessed_insight_gets_statements_and_connections_but_none_with_a_false_step():
    statements = [("A path has two leaves.", "Its ends. 1 + 1 = 2."), ("91 is prime.", "Clear."), ("Stars do.", SLIP)]
    connections = [("Prüfer codes", "They strip leaves."), ("Cayley's formula", "It gives 4^2 = 15.")]
    shown, report = augmented(
        statements=[{"statement": statement, "proof": proof} for statement, proof in statements],
        connections=[{"structure": structure, "how": how} for structure, how in connections],
    )
    assert report["proof"]["text"] == "By induction."
    assert [each["title"] for each in report["additions"]] == ["A path has two leaves.", "Prüfer codes"]
    assert [check["verdict"] for check in report["additions"][0]["checks"]] == ["verified"]
    assert [each["title"] for each in report["withheld"]] == ["91 is prime.", "Stars do.", "Cayley's formula"]
    assert ("~ Prüfer codes" in shown, "Stars do." in shown, "withheld" in shown) == (True, False, True)


@pytest.mark.parametrize(
    ("proof", "is_attached"),
    [
        (SLIP, False),
        ("1. Let T be a tree.\n2. We have 7 × 8 = 54.", False),
        ("1. Suppose that it has no leaf.\n2. Then 1 = 0, a contradiction.", True),
        ("1. We work modulo 7.\n2. Then 3 + 5 = 1.", True),
    ],
)
def test_a_proof_is_attached_unless_a_step_is_refuted(proof, is_attached):
    _, report = augmented(proof=proof)
    assert (bool(report["proof"]), len(report["withheld"])) == (is_attached, 1 - is_attached)


def test_augmentation_can_be_turned_off():
    config = {"math_verification": {"behavior": {"generate_augmentation_proofs": False}}}
    with prooftrail.open(models=Models(panel=True, claims=[TREES]), config=config) as trail:
        state = trail.load(trail.review("trees", TREES).key).state
    assert (state.phase, state.proof) == ("blessed", None)


def test_what_rests_on_a_retracted_insight_is_never_queued_for_the_panel():
    with prooftrail.open("trail.db") as trail:
        trail.review("base", TREES)
        trail.retract("base", **WHY)
    with prooftrail.open("trail.db", models=(models := Models(panel=True))) as trail:
        assert trail.review("queued", "It follows.", depends_on=["base"], queue=True).state == "undermined"
        with Client(create_app(trail, token=TOKEN), headers=HEADERS) as client:
            assert client.submit("insights", depends_on=["base"])["root_cause"] == "base"
    assert models.asked == []


def test_the_server_reviews_an_insight_after_what_it_rests_on():
    posted = threading.Event()

    class Slow(Models):
        def reply(self, role, messages, schema):
            assert posted.wait(30)
            return super().reply(role, messages, schema)

    with (
        prooftrail.open(models=(models := Slow(panel=True, claims=[TREES], verdict="refuted"))) as trail,
        Client(create_app(trail, token=TOKEN), headers=HEADERS) as client,
    ):
        bodies = [{"id": "base", "text": TREES}, {"id": "above", "text": "It follows.", "depends_on": ["base"]}]
        urls = [client.give("/api/insights", body, 202)["url"] for body in bodies]
        posted.set()
        assert [client.polled(url)["state"] for url in urls] == ["rejected", "undermined"]
    assert "It follows." not in json.dumps(models.asked)


def test_a_disputed_rejection_is_confirmed_over_http():
    class Split(Models):
        def reply(self, role, messages, schema):
            rating = "bless" if role == "reviewer_1" else "reject"
            return json.dumps(VOTE | {"rating": rating, "argument": "Hear me.", "claims": []})

    with (
        prooftrail.open(models=Split(panel=True)) as trail,
        Client(create_app(trail, token=TOKEN), headers=HEADERS) as client,
    ):
        disputed = client.submit("insights")
        confirmed = client.give(f"{disputed['url']}/reject", {"reason": "I agree."}, 200)
    assert [(each["state"], each["needs_review"]) for each in (disputed, confirmed)] == [
        ("rejected", True),
        ("rejected", False),
    ]


def test_resume_takes_a_waiting_insight_to_a_new_verifier_once(tmp_path):
    with prooftrail.open(tmp_path / "db") as trail:
        trail.review("trees", TREES)
    with prooftrail.open(tmp_path / "db", models=(models := Models(claims=[TREES]))) as trail:
        backend = wired(trail)
        [key] = backend.resumable()
        assert backend.resume(key, "host").state.phase == "waiting"
        assert models.asked
        assert backend.resumable() == []
