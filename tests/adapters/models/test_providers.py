"""The gateway against each provider's double."""

from contextlib import closing

import pytest

from prooftrail.adapters.models.names import are_different, joined
from prooftrail.adapters.models.records import call_story
from tests.adapters.models.test_gateway import GOOD, Work, gateway_to
from tests.providers import ANTHROPIC, DEEPSEEK, GEMINI, KEY, OPENAI, OPENROUTER, PROVIDERS, double, gemini_quota
from tests.scripted import Status, in_turn, scripted

REMEDIES = {
    "key": "Set MY_KEY to a valid key",
    "model": "Providers retire model names",
    "balance": "Add credit",
    "late balance": "Add credit",
    "day": "the day's quota is spent",
    "moderation": "after moderation",
    "upstream": "Provider returned error: The context is too long",
}


def asked(provider, *faults, **settings):
    with double(provider, lambda request: GOOD) as server:
        server.faults += faults
        done = Work().run(server, **{"provider": provider.name, "model": provider.models[0], "key": KEY, **settings})
    return done, server


def faults(kind):
    return [pytest.param(p, name, id=f"{p.name} {name}") for p in PROVIDERS for name in getattr(p, kind)]


@pytest.mark.parametrize(("provider", "fault"), faults("passing"))
def test_a_passing_fault_is_tried_again(provider, fault):
    done, server = asked(provider, fault)
    assert (done.paused, server.faults) == (None, [])


@pytest.mark.parametrize(("provider", "fault"), faults("lasting"))
def test_a_lasting_fault_pauses_at_once_with_its_remedy(provider, fault):
    assert REMEDIES[fault] in asked(provider, fault)[0].paused


@pytest.mark.parametrize("provider", PROVIDERS, ids=lambda provider: provider.name)
def test_a_rate_limit_is_not_blamed_on_the_server(provider):
    cause = asked(provider, "rate", max_retries=0)[0].paused
    assert "limiting the rate" in cause
    assert "lower models.limits.batch_concurrency" in cause


def test_the_wait_in_geminis_body_is_kept(monkeypatch):
    waits = []
    with scripted(in_turn(gemini_quota("Minute", "37.5s"), GOOD)) as server, closing(gateway_to(server)) as gateway:
        monkeypatch.setattr(gateway._closed, "wait", lambda seconds: waits.append(seconds) or True)
        assert Work().through(gateway).paused is None
    [wait] = waits
    assert 8 < wait <= 37.5


def test_a_refusal_is_reported_in_the_models_words():
    assert "refused to answer (I can't help with that.)" in asked(OPENAI, "refusal", max_retries=0)[0].paused


def test_the_model_that_answered_is_recorded_beside_the_one_asked_for():
    [call] = asked(OPENAI)[0].calls.values()
    assert (call["model"], call["answered_by"]) == ("gpt-6.2-sol", "gpt-6.2-sol-2026-11-17")
    assert call_story(call).startswith("gpt-6.2-sol-2026-11-17, asked for as gpt-6.2-sol, answered")


@pytest.mark.parametrize(
    ("provider", "level", "sent"),
    [
        (DEEPSEEK, "none", {"thinking": {"type": "disabled"}}),
        (DEEPSEEK, "low", {"reasoning_effort": "low"}),
        (ANTHROPIC, "none", {"output_config": {"effort": "low"}}),
        (GEMINI, "none", {"reasoning_effort": "low"}),
        (OPENAI, "none", {"reasoning_effort": "low"}),
        (OPENAI, "high", {"reasoning_effort": "high"}),
        (OPENROUTER, "none", {"reasoning": {"effort": "none"}}),
        (OPENAI, None, {}),
    ],
)
def test_thinking_is_set_in_the_providers_words_and_as_low_as_it_allows(provider, level, sent):
    done, server = asked(provider, thinking=level)
    usual = ("model", "messages", "max_tokens", "max_completion_tokens", "response_format")
    assert done.paused is None
    assert {name: value for name, value in server.requests[-1].items() if name not in usual} == sent


def test_a_server_that_knows_no_thinking_keeps_its_schema():
    def reply(request):
        return Status(400, "Invalid JSON: unknown reasoning_effort") if "reasoning_effort" in request else GOOD

    with scripted(reply) as server:
        assert Work().run(server, thinking="none").paused is None
    assert [request.get("reasoning_effort") for request in server.requests] == ["none", "low", None]
    assert server.requests[-1]["response_format"]["type"] == "json_schema"


def test_a_model_is_known_under_a_relays_or_a_snapshots_name():
    assert not are_different(["openai/GPT-6.2-sol:free", "gpt-6.2-sol-2026-11-17"])
    assert not are_different(["anthropic/claude-opus-5.5", joined(["other", "claude-opus-5-5"])])
    assert are_different(["qwen3:8b", "qwen3:32b", joined(["m", "m-20260101"])])
