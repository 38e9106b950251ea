"""Requests generated from /openapi.json. `PROOFTRAIL_FUZZ_EXAMPLES` makes the run longer."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from prooftrail.domain.failure.commands import Fail
from prooftrail.domain.failure.machine import FAILURE, REACT
from prooftrail.engine import Request
from prooftrail.engine.progress import Pause
from tests.app.web.test_api import BODIES, HEADERS, serving

EXAMPLES = int(os.environ.get("PROOFTRAIL_FUZZ_EXAMPLES", "8"))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
# A drawn number is seldom that of a step or a milestone.
FITTING = {"override": {"step": 1}, "reword": {"step": 1}, "mark": {"earned": [1], "unearned": [], "points": None}}
FITTING |= {
    "assignments": {"worksheet": {"questions": [{"goal_cdl": "g", "marks": 1}]}},
    "work": {"parts": {"1": "right"}, "replace": True},
    "roster": {"withdrawn": None},
}


def fuzz(operation, mode, streams):
    """Each case goes to the aggregate that it names, and to the real `streams`. Gives the statuses."""
    statuses = []

    @seed(8)
    @settings(
        max_examples=EXAMPLES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        if operation.path == "/api/events":
            case.query = {**(case.query or {}), "wait": 0}
        action = operation.path.rpartition("/")[2]
        real = [{"stream": stream} for stream in streams if "{stream}" in operation.path]
        for parameters in [case.path_parameters, *real]:
            case.path_parameters = parameters
            if parameters in real and mode is GenerationMode.POSITIVE and action in FITTING:
                case.body = {**case.body, **FITTING[action]}
            if mode is GenerationMode.POSITIVE and "/assignments" in operation.path:
                where = "query" if action == "marks" else "body"
                setattr(case, where, {**getattr(case, where), "name": "sheet", **FITTING.get(action, {})})
            response = case.call(headers={"Authorization": HEADERS["Authorization"]})
            case.validate_response(response, checks=CHECKS)
            statuses.append(response.status_code)

    send()
    return statuses


def failure(api, n):
    key = FAILURE.key("ballot.follower", f"{n:064}")
    fail = Fail(stream="0" * 32, version=1, name="ballot.opened/1", cause="It broke.", essential=False)
    api.app.state.operations.trail.log.send(Request(key, [fail, Pause(effect=REACT.key, cause=fail.cause)], "test"))
    return key.stream


def test_no_request_gets_a_server_error_or_an_undocumented_answer(tmp_path, caplog):
    with serving(tmp_path / "trail.db") as api:
        schema = schemathesis.openapi.from_asgi("/openapi.json", api.app)
        statuses = {}
        api.post("/api/assignments", json={"name": "sheet", **FITTING["assignments"]})
        for n, result in enumerate(schema.get_all_operations()):
            operation = result.ok()
            # Fresh ones, so that no operation finds only what another has closed.
            made = [api.submit(kind, collection=f"c{n}") for kind in BODIES]
            if operation.path.endswith("/retract"):
                api.give(f"{made[1]['url']}/bless", {"reason": "to be retracted"}, 200)
            streams = [each["url"].rpartition("/")[2] for each in made]
            if operation.path.endswith(("/retry", "/skip")):
                streams.append(failure(api, n))
            statuses[operation.label] = [status for mode in GenerationMode for status in fuzz(operation, mode, streams)]
        for each in api.get("/api/aggregates?limit=500").json()["items"]:
            api.polled(each["url"])
        # No generated body has a preview's token.
        whom = {"streams": streams[:1]}
        shown = api.post("/api/erasures/preview", json=whom)
        done = api.post("/api/erasures", json=whom | {"reason": "Asked.", "token": shown.json()["token"]})
        statuses["POST /api/erasures/preview"].append(shown.status_code)
        statuses["POST /api/erasures"].append(done.status_code)
    print(sum(map(len, statuses.values())), "requests")
    assert len(statuses) == 28
    assert [label for label, seen in statuses.items() if not {200, 202} & {*seen}] == []
    assert {404, 409, 422} <= {status for seen in statuses.values() for status in seen}
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
