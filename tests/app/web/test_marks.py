"""Ticks, marks and rewordings over HTTP and on the dashboard."""

import pytest

from tests.app.web.test_api import RULING, WHY, serving
from tests.app.web.test_versions import ESCAPED, POSED, TYPED, form_in, page_of

DECISIONS = {"mark": {"points": 40, **WHY}, "reword": {"step": 1, "text": "right"}}


@pytest.fixture
def api(tmp_path):
    with serving(tmp_path / "trail.db") as client:
        yield client


def test_a_client_rewords_ticks_and_sets_the_mark(api):
    url = api.submit(steps=["?", "right"])["url"]
    reworded = api.polled(api.give(f"{url}/reword", DECISIONS["reword"], 202)["url"])
    assert (reworded["total_points"], reworded["steps"][0]["meaning"]) == (100, {"text": "right", "by": "token"})
    ticked = api.give(f"{url}/mark", {"unearned": [2], **WHY}, 200)
    assert (ticked["total_points"], [row["earned"] for row in ticked["milestones"]]) == (50, [True, False])
    assert api.give(f"{url}/mark", DECISIONS["mark"], 200)["set_mark"] == {"by": "token", **DECISIONS["mark"]}
    assert api.give(f"{url}/mark", WHY, 409)["guard"] == "says_one_thing"


@pytest.mark.parametrize("action", DECISIONS)
def test_a_decision_on_changed_work_is_refused(api, action):
    seen = api.submit(problem=POSED)
    send, now = form_in(page_of(api, seen, "?step=1"), action), api.submit(problem=POSED, steps=["?"])
    api.give(f"{seen['url']}/{action}", DECISIONS[action], 412, **{"If-Match": str(seen["version"])})
    assert (send(api, **DECISIONS[action]).status_code, api.get(seen["url"]).json()) == (409, now)


@pytest.mark.parametrize("action", DECISIONS)
def test_only_one_who_may_override_may_change_a_grade(action):
    with serving(authorize=lambda user, action, key: action != "override") as api:
        work = api.submit(problem=POSED)
        api.give(f"{work['url']}/{action}", DECISIONS[action], 403)
        assert f'/{action}"' not in page_of(api, work, "?step=1").text


def test_only_the_rows_that_a_teacher_changes_are_recorded(api):
    work = api.submit(problem=POSED, steps=["right", "?", "right"])
    send = form_in(page_of(api, work), "tick")
    unchanged = send(api, reason="x", **{"milestone-1": "", "milestone-3": ""})
    assert "nothing was recorded" in api.get(unchanged.headers["location"]).text
    assert api.get(work["url"]).json() == work
    assert send(api, reason=TYPED, **{"milestone-1": "unearned", "milestone-3": ""}).status_code == 303
    assert [tick["milestone"] for tick in api.get(f"{work['url']}/history").json()[-1]["data"]["ticks"]] == ["Step 1"]
    page = page_of(api, work).text
    assert (f"Marked by token: {ESCAPED}" in page, TYPED in page) == (True, False)
    assert send(api, reason="x", **{"milestone-2": "earned"}).status_code == 409


def test_ruling_again_keeps_the_goal_unless_the_box_is_cleared(api):
    work = api.submit(problem=POSED)
    api.give(f"{work['url']}/override", {**RULING, "reaches_goal": True}, 200)
    again = api.give(f"{work['url']}/override", {**RULING, "status": "unjustified"}, 200)
    page = page_of(api, work, "?step=1")
    assert again["steps"][0]["ruling"]["reaches_goal"]
    assert all(kept in page.text for kept in ('value="misread"', '"unjustified" selected', '"true" checked'))
    form_in(page, "override")(api, **RULING)
    assert not api.get(work["url"]).json()["steps"][0]["ruling"]["reaches_goal"]


def test_a_provisional_mark_says_why_on_every_page(api):
    work = api.submit(problem=POSED, steps=["?"])
    for page in (api.get("/"), api.get("/class?name=p"), page_of(api, work)):
        assert "Step 1 awaits a ruling." in page.text


def test_a_problem_may_require_working(api):
    url = api.submit(problem={**POSED, "working": "required"})["url"]
    assert api.get(f"{url}/history").json()[0]["data"]["problem"]["working"] == "required"
    api.give("/api/solutions", {"id": "b", "problem": {**POSED, "working": "yes"}, "steps": []}, 422)
