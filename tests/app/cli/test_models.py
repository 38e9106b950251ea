"""`review`, `sketch`, their estimates and `doctor`, against the providers' doubles."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from typer.testing import CliRunner

from prooftrail.adapters.models.endpoints import ROLES
from prooftrail.adapters.models.stand_in import StandIn
from prooftrail.cli import app
from tests.adapters.sketcher.models import THEOREM, Sketchers
from tests.providers import ANTHROPIC, DEEPSEEK, GEMINI, KEY, OPENAI, PROVIDERS, completion, double
from tests.scripted import scripted

DEFAULTS = dict(zip(ROLES, [DEEPSEEK, ANTHROPIC, GEMINI, OPENAI, GEMINI, OPENAI, ANTHROPIC, DEEPSEEK], strict=True))
INSIGHT = {"id": "a", "text": "Every tidy widget has a core.", "tags": ["theorem"]}
VOTE = {"reasoning": "Fine.", "rigour": 4, "depth": 4, "naturalness": 4, "rating": "bless"}


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PROOFTRAIL_DB", raising=False)
    monkeypatch.setenv("DOUBLE_KEY", KEY)
    Path("insight.json").write_text(json.dumps(INSIGHT))
    Path("theorem.json").write_text(json.dumps(THEOREM))


def run(*words, status=0, env=None):
    result = CliRunner().invoke(app, words, env=env, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def lines(*words, **options):
    return [json.loads(line) for line in run(*words, "--json", **options).stdout.splitlines()]


def content():
    """A sketch is accepted at once, and any other question gets the first answer that its schema allows."""
    sketchers, others = Sketchers(5, decision="approved"), StandIn(str)

    def reply(request):
        system = request["messages"][0]["content"]
        if "Each input follows a heading" in system:
            return sketchers(request)
        schema = json.loads(system.partition("JSON schema:\n")[2].partition("\n")[0])
        return json.loads(others.reply("", [], schema))

    return reply


@contextmanager
def providers(by_role, **changes):
    """Writes a config.yaml that sends each role to its provider's double. A default model is left to the product."""
    with ExitStack() as stack:
        servers = {p.name: stack.enter_context(double(p, content())) for p in PROVIDERS if p in by_role.values()}
        models = {}
        for role, provider in by_role.items():
            models[role] = {"provider": provider.name, "max_retries": 6, "api_key_env": "DOUBLE_KEY"}
            models[role] |= {"base_url": servers[provider.name].url, **changes.get(role, {})}
            if provider is not DEFAULTS[role]:
                models[role]["model"] = provider.models[0]
        verifier = models.pop("verifier")
        models |= {"verifier": {"provider": verifier.pop("provider")}, "limits": {"backoff_seconds": 0}}
        verifier |= {"endpoint": verifier.pop("base_url"), "deepseek_api_key_env": verifier.pop("api_key_env")}
        Path("config.yaml").write_text(json.dumps({"models": models, "math_verification": verifier}))
        yield servers


@pytest.mark.parametrize("provider", PROVIDERS, ids=lambda provider: provider.name)
def test_review_and_sketch_get_over_a_providers_faults(provider):
    with providers(dict.fromkeys(ROLES, provider)) as servers:
        faults = servers[provider.name].faults
        faults += ["key"]
        assert "Set DOUBLE_KEY" in lines("review", "insight.json", status=1)[0]["paused"]
        faults += provider.passing
        [insight] = lines("review", "insight.json")
        faults += provider.passing
        [sketch] = lines("sketch", "theorem.json")
    assert (insight["state"], insight["math_verified"], sketch["state"], faults) == ("blessed", True, "accepted", [])
    assert not insight["independent_reviewers"]
    assert not sketch["independent_reviewers"]


@pytest.mark.parametrize(("command", "file"), [("review", "insight.json"), ("sketch", "theorem.json")])
def test_an_estimate_spends_nothing_and_foretells_the_calls_that_are_then_reported(command, file):
    with providers(DEFAULTS) as servers:
        [estimate] = lines(command, file, "--estimate")
        assert not any(server.requests for server in servers.values())
        assert not Path("prooftrail.db").exists()
        result = run(command, file, "--json")
        requests = [request for server in servers.values() for request in server.requests]
        assert lines(command, file, "--estimate")[0]["calls"] == [0, 0]
        assert "spent" not in run(command, file).stderr
    assert json.loads(result.stdout)["independent_reviewers"]
    (low, high), calls = estimate["calls"], len(requests)
    assert low == calls < high
    assert estimate["tokens"][0] > sum(len(m["content"]) for request in requests for m in request["messages"]) / 3
    assert f"spent: {calls} calls and {calls * 100:,} tokens ({calls * 70:,} in, {calls * 30:,} out)" in result.stderr


def test_an_estimate_passes_over_what_is_refuted_and_names_what_is_unreadable():
    Path("in.jsonl").write_text('{"id": "a", "text": "2 + 2 = 5"}\n{"id": "b"}')
    with scripted(lambda request: VOTE) as server:
        result = run("review", "in.jsonl", "--estimate", status=2, env=server.environment)
    assert "No model would be called" in result.stdout
    assert "line 2" in result.stderr


def test_reviewers_that_are_rerouted_to_one_model_are_not_independent():
    reply = content()
    with scripted(lambda request: completion("fallback", json.dumps(reply(request)))) as server:
        models = {role: {"base_url": server.url, "model": role} for role in ROLES[1:]}
        Path("config.yaml").write_text(json.dumps({"models": models}))
        [insight], [sketch] = lines("review", "insight.json"), lines("sketch", "theorem.json")
        assert "aren't independent" in lines("doctor")[-1]["detail"]
    assert {review["model"] for review in insight["rounds"][0]["reviews"]} == {"fallback"}
    assert {review["model"] for review in sketch["attempts"][0]["validation"]["reviews"]} == {"fallback"}
    assert not insight["independent_reviewers"]
    assert not sketch["independent_reviewers"]


def test_doctor_makes_one_call_for_each_role_and_stores_nothing():
    with providers(DEFAULTS) as servers:
        found = {line["part"]: line for line in lines("doctor")}
    assert [(part, line["status"]) for part, line in found.items()] == [
        (part, "ok") for part in ("database", *ROLES, "review", "sketch")
    ]
    assert sum(len(server.requests) for server in servers.values()) == len(ROLES)
    assert found["reviewer_3"]["model"] == "gpt-6.2-sol-2026-11-17"
    assert not Path("prooftrail.db").exists()


def test_doctor_says_how_to_mend_each_part(monkeypatch):
    monkeypatch.setenv("WRONG", "sk-wrong-0123456789")
    Path("prooftrail.db").write_text("This is a letter, and no database. " * 20)
    changes = {"reviewer_1": {"api_key_env": "WRONG"}, "fast": {"model": "retired"}, "reviewer_2": {"thinking": False}}
    with providers(DEFAULTS, **changes):
        found = {line["part"]: line for line in lines("doctor", status=1)}
    failed = [part for part, line in found.items() if line["status"] == "failed"]
    assert failed == ["database", "reviewer_1", "fast", "review", "sketch"]
    assert found["reviewer_1"]["detail"].endswith("Set WRONG to a valid key.")
    assert found["fast"]["detail"].endswith("set models.fast.model to a current one.")
    assert "refuses thinking: none, so low is used" in found["reviewer_2"]["detail"]


def test_doctor_names_the_keys_to_set_and_counts_the_records():
    run("review", "insight.json")
    said = run("doctor").stdout
    assert "holds 1 record." in said
    assert "Set GEMINI_API_KEY to use" in said
