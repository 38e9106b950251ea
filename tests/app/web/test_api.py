"""The JSON routes, as a client uses them."""

import json
import time
from contextlib import contextmanager

import httpx2
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

import prooftrail
from prooftrail.web import create_app
from prooftrail.web.envelope import MAX_BODY
from tests.adapters.sketcher.models import THEOREM
from tests.app.scripted import ScriptedChecker
from tests.app.web.seeded import TOKEN, served

HEADERS = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
SOLUTION = {"id": "a", "problem": {"problem_id": "p"}, "steps": ["wrong", "so wrong"]}
INSIGHT = {"id": "a", "text": "A good idea feels inevitable in hindsight."}
BODIES = {"solutions": SOLUTION, "insights": INSIGHT, "sketches": {"theorem": THEOREM}}
RULING = {"step": 1, "status": "verified", "reason": "misread"}
WHY = {"reason": "I checked"}


class Client(TestClient):
    def give(self, path, body, status, **headers):
        # Escaped, as a lone surrogate has no UTF-8.
        response = self.post(path, content=json.dumps(body), headers=headers)
        assert response.status_code == status, response.text
        return response.json()

    def polled(self, url):
        for _ in range(3000):
            if not (report := self.get(url).json())["working"]:
                return report
            time.sleep(0.01)
        raise AssertionError(f"{url} is still working")

    def submit(self, kind="solutions", headers=None, **changes):
        return self.polled(self.give(f"/api/{kind}", BODIES[kind] | changes, 202, **headers or {})["url"])

    def events(self, query="", **headers):
        response = self.get(f"/api/events?wait=0{query}", headers=headers)
        assert response.headers["content-type"].startswith("text/event-stream")
        messages = [dict(line.split(": ", 1) for line in each.splitlines()) for each in response.text.split("\n\n")]
        return [(int(each["id"]), json.loads(each["data"])) for each in messages if "data" in each]


@contextmanager
def serving(db=None, checker=None, **options):
    with (
        prooftrail.open(db, checker=checker or ScriptedChecker()) as trail,
        Client(create_app(trail, token=TOKEN, **options), headers=HEADERS) as client,
    ):
        yield client


@pytest.fixture
def api(tmp_path):
    with serving(tmp_path / "trail.db") as client:
        yield client


@pytest.mark.parametrize(("kind", "state"), [("solutions", "graded"), ("insights", "waiting"), ("sketches", "waiting")])
def test_a_submission_is_accepted_with_a_place_to_poll(api, kind, state):
    response = api.post(f"/api/{kind}", json=BODIES[kind])
    assert (response.status_code, response.headers["location"]) == (202, response.json()["url"])
    assert api.polled(response.headers["location"])["state"] == state


def test_without_work_a_submission_stays_outstanding():
    with serving(work=False) as api:
        assert api.get(api.give("/api/solutions", SOLUTION, 202)["url"]).json()["working"]


def test_a_submission_during_shutdown_is_kept_for_the_next_start(api):
    api.app.state.operations.background.stop()
    assert api.give("/api/solutions", SOLUTION, 202)["working"]


@pytest.mark.parametrize("kind", BODIES)
def test_an_idempotency_key_stores_a_request_once_even_with_again(api, kind):
    def version(key):
        return api.submit(kind, {"Idempotency-Key": key}, again=True)["version"]

    first, repeated, other, late = map(version, ("one", "one", "two", "one"))
    assert first == repeated < other == late


@pytest.mark.parametrize("kind", BODIES)
def test_an_empty_idempotency_key_is_no_key(api, kind):
    first, second = (api.submit(kind, {"Idempotency-Key": ""}, again=True)["version"] for _ in range(2))
    assert first < second


def test_a_retry_may_order_its_fields_otherwise(api):
    once, problem = {"Idempotency-Key": "one"}, {"problem_id": "p", "goal_cdl": "Goal"}
    first = api.submit(headers=once, again=True, problem=problem)
    assert api.submit(headers=once, again=True, problem=dict(reversed(problem.items()))) == first


def test_a_late_retry_does_not_replace_newer_work(api):
    once = {"Idempotency-Key": "one"}
    api.submit(headers=once)
    newer = api.submit(headers=once, steps=["right"])
    assert newer["total_points"] == 100
    assert api.submit(headers=once) == newer


def test_an_override_changes_the_grade_and_the_past_stays_readable(api):
    graded = api.submit()
    url = graded["url"]
    ruled = api.give(f"{url}/override", RULING, 200)
    assert (graded["total_points"], ruled["total_points"]) == (70, 100)
    assert api.get(url, params={"at": graded["version"]}).json() == graded
    history = api.get(f"{url}/history").json()
    assert [each["version"] for each in history] == list(range(1, ruled["version"] + 1))
    assert (history[-1]["actor"], "misread" in history[-1]["story"]) == ("token", True)
    for each in history:
        past = api.get(url, params={"at": each["version"]}).json()
        assert (past["version"], past["state"]) == (each["version"], each["state"])
    assert {api.get(url, params={"at": at}).status_code for at in (0, ruled["version"] + 1, 10**30, "x")} == {422}


def test_a_retraction_names_what_it_undermined(api):
    base = api.submit("insights")["url"]
    assert api.give(f"{base}/bless", WHY, 200)["state"] == "blessed"
    above, other = api.submit("insights", id="b", depends_on=["a"])["url"], api.submit("insights", id="c")["url"]
    api.give(f"{above}/bless", WHY, 200)
    assert api.give(f"{other}/reject", WHY, 200)["state"] == "rejected"
    retracted = api.give(f"{base}/retract", WHY, 200)
    assert (retracted["state"], retracted["affected"]) == ("retracted", [above])
    assert api.polled(above)["state"] == "undermined"


def test_paused_work_is_resumed():
    checker = ScriptedChecker()
    checker.broken = True
    with serving(checker=checker) as api:
        paused = api.submit()
        assert paused["paused"]
        checker.broken = False
        assert api.polled(api.give(f"{paused['url']}/resume", {}, 202)["url"])["state"] == "graded"


def test_a_refusal_is_409_with_its_guard(api):
    graded = api.submit()
    refusal = api.give(f"{graded['url']}/override", RULING | {"step": 3}, 409)
    assert refusal["guard"]
    assert (refusal["state"], "no step of that number" in refusal["error"]) == ("graded", True)
    assert api.get(graded["url"]).json() == graded
    refused = api.submit(id="b", problem={"goal_cdl": "Nonsense"})
    assert api.give(f"{refused['url']}/override", RULING, 409)["guard"] is None


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        ("solutions", {"id": " "}, "id"),
        ("solutions", {"step": []}, "step"),
        ("solutions", {"steps": [{"txet": "x"}]}, "did you mean 'text'"),
        ("solutions", {"steps": ["\ud800"]}, "Unicode"),
        ("solutions", {"problem": {"drawing": nested(300)}}, "nested"),
        ("solutions", {"problem": {"notes": nested(700)}}, "nested"),
        ("solutions", {"problem": {"problem_id": "p" * 201}}, "problem_id"),
        ("solutions", {"problem": {"problem_id": "p\0"}}, "problem_id"),
        ("insights", {"text": " "}, "text is empty"),
        ("insights", {"depends_on": ["missing"]}, "missing"),
        ("sketches", {"theorem": THEOREM | {"theorem_statement": ""}}, "theorem_statement is empty"),
        ("sketches", {"theorem": THEOREM | {"theorem_label": "t" * 201}}, "theorem_label"),
        ("sketches", {"library": [{"label": "l", "statement": "$\beta$"}]}, "backslash"),
        ("sketches", {"library": [{"label": "l", "statement": text} for text in "xy"]}, "twice"),
    ],
)
def test_bad_input_is_422_with_its_cause_and_stores_nothing(api, kind, changes, cause):
    assert cause in api.give(f"/api/{kind}", BODIES[kind] | changes, 422)["error"]
    assert api.events() == []


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, b"9" * 5000], ids=len)
def test_a_body_that_is_no_json_object_is_422(api, body):
    response = api.post("/api/solutions", content=body)
    assert (response.status_code, list(response.json())) == (422, ["error"])


def test_a_body_must_be_declared_as_json(api):
    assert "Content-Type" in api.give("/api/solutions", SOLUTION, 422, **{"Content-Type": "text/plain"})["error"]


def test_a_stranger_gets_401_and_an_unknown_aggregate_404(api):
    url = api.submit()["url"]
    for path in ("/api/aggregates", url, f"{url}/history", "/api/events?wait=0"):
        assert api.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 401
    api.give(f"{url}/override", RULING, 401, Authorization="")
    assert {api.get(f"/api/aggregates/{stream}").status_code for stream in ("0" * 32, "a", "%00")} == {404}


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_413(chunked):
    def status(address, size):
        body = json.dumps(SOLUTION).encode().ljust(size)
        content = (body[at : at + 50_000] for at in range(0, size, 50_000)) if chunked else body
        response = httpx2.post(f"{address}/api/solutions", content=content, headers=HEADERS, trust_env=False)
        assert ("content-length" in response.request.headers) != chunked
        return response.status_code

    with serving(work=False) as api, served(api.app) as address:
        assert [status(address, size) for size in (MAX_BODY, MAX_BODY + 1)] == [202, 413]


def test_the_event_stream_resumes_where_it_stopped(api, monkeypatch):
    monkeypatch.setattr("prooftrail.web.events._BATCH", 2)
    versions = sum(api.submit(kind)["version"] for kind in BODIES)
    events = api.events()
    assert len(events) == versions
    assert all(position == event["position"] for position, event in events)
    assert api.events(f"&after={events[0][0]}") == events[1:]
    for n, (position, _) in enumerate(events, 1):
        assert api.events("&after=0", **{"Last-Event-ID": str(position)}) == events[n:]


def test_an_open_stream_carries_what_happens_later(api):
    with (
        served(api.app) as address,
        httpx2.stream("GET", f"{address}/api/events", headers=HEADERS, trust_env=False, timeout=30) as response,
    ):
        lines = response.iter_lines()
        assert next(lines).startswith("retry:")
        api.submit(id="later")
        assert json.loads(next(line for line in lines if line.startswith("data: "))[6:])["id"] == "later"


@pytest.mark.parametrize(
    ("authorize", "pages"),
    [(None, ["ed", "cb", "a"]), (lambda user, action, key: action == "submit" or key.id != "d", ["ec", "ba"])],
)
def test_pages_hold_each_readable_aggregate_once(authorize, pages):
    with serving(authorize=authorize, work=False) as api:
        accepted = {id: api.give("/api/solutions", SOLUTION | {"id": id}, 202) for id in "abcde"}
        found, offset = [], 0
        while offset is not None:
            page = api.get("/api/aggregates", params={"limit": 2, "offset": offset}).json()
            found.append("".join(each["id"] for each in page["items"]))
            offset = page["next_offset"]
        assert found == pages
        assert {event["id"] for _, event in api.events()} == set("".join(pages))
        assert api.get(accepted["d"]["url"]).status_code == (404 if authorize else 200)
        assert [each["url"] for each in api.get("/api/aggregates?search=P/B").json()["items"]] == [accepted["b"]["url"]]
        assert api.get("/api/aggregates?kind=insight").json() == {"items": [], "next_offset": None}


def test_a_host_mounts_it_under_a_prefix_with_its_own_users():
    host = FastAPI()
    with prooftrail.open(checker=ScriptedChecker()) as trail, Client(host, headers=HEADERS | {"user": "pupil"}) as api:
        application = create_app(
            trail,
            authenticate=lambda request: request.headers.get("user"),
            authorize=lambda user, action, key: user == "teacher" or action in ("submit", "read"),
        )
        host.mount("/school/maths", application)
        url = api.polled(api.give("/school/maths/api/solutions", SOLUTION, 202)["url"])["url"]
        assert url.startswith("/school/maths/api/")
        assert "may not override" in api.give(f"{url}/override", RULING, 403)["error"]
        api.give(f"{url}/override", RULING, 200, user="teacher")
        first, *_, last = api.get(f"{url}/history").json()
        assert (first["actor"], last["actor"]) == ("pupil", "teacher")
        schema = api.get("/school/maths/openapi.json").json()
        assert schema["servers"] == [{"url": "/school/maths"}]
        assert {path.split("/")[1] for path in schema["paths"]} == {"api"}


def test_on_postgresql_odd_text_is_kept_or_refused(postgres_url):
    with serving(postgres_url) as api:
        url = api.submit(steps=["wrong", "a\0b"], headers={"Idempotency-Key": "one"})["url"]
        api.give(f"{url}/override", RULING | {"reason": "a\0b"}, 200)
        assert "a\0b" in api.get(f"{url}/history").json()[-1]["story"]
        insight = api.submit("insights", text="a\0b")
        assert api.give(f"{insight['url']}/bless", {"reason": "a\0b"}, 200)["text"] == "a\0b"
        api.submit("sketches", theorem=THEOREM | {"theorem_statement": "a\0b"})
        longest = "".join(chr(0x20000 + n * 7919 % 40000) for n in range(200))
        assert api.submit(id=longest, collection=longest[::-1])["id"] == longest
        events = api.events()
        for odd in ("a\0b", "a\ud800"):
            for changes in ({"id": odd}, {"collection": odd}, {"problem": {"problem_id": odd}}):
                api.give("/api/solutions", SOLUTION | changes, 422)
            api.give("/api/insights", INSIGHT | {"depends_on": [odd]}, 422)
            api.give("/api/sketches", {"theorem": THEOREM | {"theorem_label": odd}}, 422)
        api.give(f"{url}/override", RULING | {"reason": "\udfff"}, 422)
        assert api.get("/api/aggregates?search=%00").status_code == 422
        assert api.get("/api/aggregates?search=%ED%A0%80").json()["items"] == []
        assert len(api.get("/api/aggregates?search=a").json()["items"]) >= 2
        assert api.events(**{"Last-Event-ID": str(events[0][0])}) == events[1:]
