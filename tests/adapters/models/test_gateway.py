import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from email.utils import formatdate
from typing import Literal

import pytest
from pydantic import BaseModel

from prooftrail.adapters.models.endpoints import Endpoint, Limits
from prooftrail.adapters.models.gateway import Gateway
from prooftrail.adapters.models.records import call_story, tokens_used
from prooftrail.engine import Log, MemoryStore, Runner
from tests.engine.ballot import BALLOT, KEY, Ask, Vote, opening
from tests.scripted import Completion, Drop, Raw, Stall, Status, in_turn, prompt_of, scripted

SECRET = "sk-test-0123456789abcdef"
GOOD = {"verdict": "true"}
QUESTION = [{"role": "user", "content": "Is 7 prime?"}]


class Verdict(BaseModel):
    verdict: Literal["true", "false"]


class Work:
    """A real effect on a real log, which asks one question for each slot."""

    def __init__(self, slots="a", effects=("1/ask",), threads=1):
        self.log, self.slots, self.threads, self.answers = Log(MemoryStore(), [BALLOT]), slots, threads, []
        self.log.send(opening(*effects))

    def through(self, gateway):
        def handle(effect, calls):
            session = gateway.session(calls)
            with ThreadPoolExecutor(self.threads) as pool:
                self.answers = list(pool.map(lambda slot: session.ask("fast", slot, QUESTION, Verdict), self.slots))
            yield Vote(voter=effect.key)

        return Runner(self.log, {Ask: handle}, threads=1).resume(KEY, "test")

    def run(self, server, **settings):
        with closing(gateway_to(server, **settings)) as gateway:
            return self.through(gateway)

    @property
    def stored(self):
        return repr([recorded.event for recorded in self.log.history(KEY)])


def gateway_to(server, limits=(), model="m1", **settings):
    endpoint = Endpoint(server.url, model, **{"key": SECRET, "key_variable": "MY_KEY", **settings})
    return Gateway({"fast": endpoint}, Limits(**{"backoff_seconds": 0, **dict(limits)}))


def test_prompt_reply_model_and_usage_are_recorded():
    work = Work()
    with scripted(in_turn(GOOD)) as server:
        done = work.run(server)
    assert (work.answers[0].value.verdict, work.answers[0].model) == ("true", "m1")
    [call] = done.calls.values()
    assert (call["prompt"], call["text"]) == (server.requests[0]["messages"], '{"verdict": "true"}')
    assert call_story(call) == "m1 answered as fast (100 tokens)."
    assert server.headers[0]["authorization"] == f"Bearer {SECRET}"


@pytest.mark.parametrize(
    ("provider", "mode", "parameters"),
    [
        ("deepseek", "json_object", {"max_tokens", "temperature", "response_format"}),
        ("anthropic", None, {"max_tokens"}),
        ("gemini", "json_schema", {"max_tokens", "temperature", "response_format"}),
        ("openai", "json_schema", {"max_completion_tokens", "response_format"}),
    ],
)
def test_each_provider_gets_what_it_takes(provider, mode, parameters):
    with scripted(in_turn(GOOD)) as server:
        Work().run(server, provider=provider, temperature=0)
    [request] = server.requests
    assert set(request) == {"model", "messages", *parameters}
    assert request.get("response_format", {}).get("type") == mode
    assert "json" in prompt_of(request)
    assert '"enum": ["true", "false"]' in prompt_of(request)


def test_a_parameter_that_a_server_refuses_is_dropped_for_the_batch():
    def reply(request):
        refused = next((name for name in ("response_format", "temperature") if name in request), None)
        return Status(400, f"{refused} is not supported") if refused else GOOD

    with scripted(reply) as server:
        assert Work("ab").run(server, temperature=0).paused is None
    assert len(server.requests) == 3 + 2


BAD_REPLIES = [
    (Completion(GOOD, "length"), "cut off at max_tokens"),
    (Completion(GOOD, "content_filter"), "content filter"),
    (Completion(GOOD, "insufficient_system_resource"), "capacity"),
    (Completion(GOOD, "aborted"), "ended it early"),
    (Completion(None), "empty"),
    (" \n", "empty"),
    ("It is true \ud800", "no JSON"),
    ('{"verdict": "tr', "broken"),
    ({"verdict": "maybe"}, "doesn't fit the schema (verdict: "),
]


@pytest.mark.parametrize(("bad", "why"), BAD_REPLIES, ids=range(len(BAD_REPLIES)))
def test_a_bad_reply_is_recorded_and_retried_but_never_returned(bad, why):
    work = Work()
    with scripted(in_turn(bad, bad, bad, {"verdict": "false"})) as server:
        paused = work.run(server, max_retries=1)
        assert why in paused.paused
        assert (work.answers, tokens_used(paused.calls)) == ([], 200)
        assert all("not used" in call_story(call) for call in paused.calls.values())
        assert why in prompt_of(server.requests[1])
        assert work.run(server, max_retries=1).paused is None
    assert (work.answers[0].value.verdict, len(server.requests)) == ("false", 4)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Status(429), "limiting the rate"),
        (Status(500), "HTTP 500"),
        (Status(503), "HTTP 503"),
        (Drop(), "could not be reached"),
        (Raw("\n\n\n"), "not a chat completion"),
        (Raw('{"choices": []}'), "not a chat completion"),
        (Raw("<html>"), "not a chat completion"),
    ],
)
def test_an_outage_is_retried_and_then_pauses(fault, cause):
    work = Work()
    with scripted(in_turn(*[fault] * 4, GOOD)) as server:
        assert cause in work.run(server).paused
        assert len(server.requests) == 3
        assert work.run(server).state.phase == "closed"


def test_blank_lines_do_not_defeat_the_deadline():
    with scripted(in_turn(Stall())) as server:
        assert "no answer within timeout_seconds" in Work().run(server, timeout_seconds=0.5, max_retries=0).paused


def test_closing_the_gateway_ends_a_call_and_pauses_its_work():
    asked = threading.Event()
    with scripted(lambda request: asked.set() or Stall()) as server, ThreadPoolExecutor(1) as pool:
        gateway = gateway_to(server)
        running = pool.submit(Work().through, gateway)
        assert asked.wait(60)
        gateway.close()
        assert "was stopped" in running.result(60).paused


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Status(401), "Set MY_KEY to a valid key"),
        (Status(400, "API key not valid."), "Set MY_KEY to a valid key"),
        (Status(402), "no balance"),
        (Status(429, "insufficient_quota"), "no balance"),
        (Status(400, "Your credit balance is too low"), "no balance"),
        (Status(400, "Model Not Exist"), "doesn't know the model 'm1'"),
        (Status(404, "model: m1"), "doesn't know the model 'm1'"),
        (Status(404), "Check the URL"),
        (Status(403), "denied access"),
        (Status(400, "the prompt is too long"), "the prompt is too long"),
        (Status(429, headers={"Retry-After": "3600"}), "a wait of 3,600 seconds"),
        (Status(503, headers={"Retry-After": formatdate(2**33, usegmt=True)}), "asks for a wait"),
    ],
)
def test_a_refusal_pauses_at_once_with_its_remedy(fault, cause):
    with scripted(in_turn(fault)) as server:
        assert cause in Work().run(server).paused
    assert len(server.requests) == 1


def test_waits_double_unless_the_server_names_one(monkeypatch):
    waits = []
    script = in_turn(Status(500), Status(500), Status(429, headers={"Retry-After": "50"}), GOOD)
    with scripted(script) as server, closing(gateway_to(server, {"backoff_seconds": 4}, max_retries=3)) as gateway:
        monkeypatch.setattr(gateway._closed, "wait", lambda seconds: waits.append(seconds) or True)
        assert Work().through(gateway).paused is None
    first, second, named = waits
    assert 3 <= first <= 4 < 6 <= second <= 8 < 16 < named <= 50


def test_resuming_repeats_no_good_call_and_uses_the_model_now_named():
    work = Work("ab")
    with scripted(in_turn(GOOD, Status(402), GOOD)) as server:
        assert work.run(server).paused
        assert work.run(server, model="m2").paused is None
    assert [answer.model for answer in work.answers] == ["m1", "m2"]
    assert len(server.requests) == 3


def test_a_role_with_no_model_pauses():
    assert "No model is configured as fast" in Work().through(Gateway({})).paused


def test_a_runs_budget_outlasts_a_resume_until_it_is_raised():
    work = Work("abc")
    with scripted(in_turn(GOOD)) as server:
        for _ in range(2):
            assert "models.limits.run_tokens" in work.run(server, limits={"run_tokens": 150}).paused
            assert len(server.requests) == 2
        assert work.run(server, limits={"run_tokens": 300}).paused is None


@pytest.mark.parametrize(("effects", "paused"), [(("1/a", "1/b"), True), (("1/a", "2/a"), False)])
def test_a_runs_budget_covers_one_revision(effects, paused):
    with scripted(in_turn(GOOD)) as server:
        assert bool(Work(effects=effects).run(server, limits={"run_tokens": 100}).paused) is paused


def test_a_batchs_budget_covers_every_run():
    with scripted(in_turn(GOOD)) as server, closing(gateway_to(server, {"batch_tokens": 200})) as gateway:
        causes = [Work().through(gateway).paused for _ in range(3)]
    assert causes[:2] == [None, None]
    assert "batch_tokens" in causes[2]


def test_a_server_that_counts_no_tokens_still_spends_the_budget():
    with scripted(in_turn(Completion(GOOD, usage=None))) as server:
        assert "budget is spent" in Work("ab").run(server, limits={"run_tokens": 10}).paused


@pytest.mark.parametrize("limit", ["run_concurrency", "batch_concurrency"])
def test_calls_overlap_up_to_the_limit(limit):
    pair, inside, seen = threading.Barrier(2, timeout=60), [], []

    def reply(request):
        inside.append(1)
        seen.append(len(inside))
        pair.wait()
        threading.Event().wait(0.05)
        inside.pop()
        return GOOD

    with scripted(reply) as server:
        assert Work("abcdef", threads=6).run(server, limits={limit: 2}).paused is None
    assert max(seen) == 2


@pytest.mark.parametrize(
    "echo",
    [
        Status(401, f"Incorrect key {SECRET[:12]}***"),
        Status(400, "x" * 385 + SECRET),
        Status(500, SECRET),
        Completion(GOOD, SECRET),
        {"verdict": SECRET},
        {**GOOD, "note": SECRET},
    ],
)
def test_an_echoed_key_is_kept_nowhere(echo, caplog):
    work = Work()
    with caplog.at_level(logging.DEBUG), scripted(in_turn(echo)) as server:
        work.run(server)
    assert server.requests
    assert SECRET[:12] not in work.stored + caplog.text


def test_a_key_that_is_no_header_is_not_shown():
    work = Work()
    with scripted(in_turn(GOOD)) as server:
        assert "MY_KEY holds more than a key" in work.run(server, key=f"{SECRET}\nmore").paused
    assert SECRET not in work.stored


def test_the_environment_neither_diverts_a_request_nor_adds_to_it(monkeypatch):
    with scripted(in_turn(GOOD)) as server, scripted(in_turn(GOOD)) as other:
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, other.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            monkeypatch.setenv(name, "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer ambient\nX-Token: ambient")
        assert Work().run(server, key=None).paused is None
    assert other.requests == []
    assert "ambient" not in repr(server.headers)
    assert "authorization" not in server.headers[0]


def test_a_redirect_is_not_followed():
    with scripted(in_turn(GOOD)) as other, scripted(in_turn(Status(307, headers={"Location": other.url}))) as server:
        assert "Check the URL" in Work().run(server).paused
    assert other.requests == []


def test_plain_text_is_returned_as_it_came_once_it_is_accepted():
    replies = []

    def handle(effect, calls):
        replies.append(gateway.session(calls).complete("fast", "a", QUESTION, accept=int))
        yield Vote(voter=effect.key)

    with scripted(in_turn("seven", " 7")) as server, closing(gateway_to(server)) as gateway:
        Runner(Work().log, {Ask: handle}).run(KEY)
    assert [(reply.text, reply.usage.total_tokens) for reply in replies] == [(" 7", 100)]
    assert server.requests[0]["messages"] == QUESTION
