"""A person's decision holds only for the work that they saw: over HTTP and on the dashboard."""

import re

import pytest

from tests.app.web.test_api import RULING, WHY, serving

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
POSED = {"problem_id": "p", "goal_cdl": "Value(x)"}
TYPED = '"><b>my reason'
ESCAPED = "&#34;&gt;&lt;b&gt;my reason"


@pytest.fixture
def api(tmp_path):
    with serving(tmp_path / "trail.db") as client:
        yield client


@pytest.mark.parametrize("form", ['"{}"', 'W/"{}"', "{}", "*"])
def test_the_etag_of_one_answer_is_the_if_match_of_the_next(api, form):
    work = api.submit()
    url, version = work["url"], work["version"]
    assert api.get(url).headers["etag"] == api.get(f"{url}/history").headers["etag"] == f'"{version}"'
    assert api.get(f"{url}?at=1").headers["etag"] == '"1"'
    for _ in range(2):
        ruled = api.post(f"{url}/override", json=RULING, headers={"If-Match": form.format(version)})
        assert (ruled.status_code, ruled.headers["etag"]) == (200, f'"{version + 1}"')


@pytest.mark.parametrize("action", ["override", "bless", "reject", "retract"])
def test_a_stale_if_match_fails_and_stores_nothing(api, action):
    kind, change = ("solutions", {"steps": ["?"]}) if action == "override" else ("insights", {"text": "Or not."})
    body, seen, now = RULING if action == "override" else WHY, api.submit(kind), api.submit(kind, **change)
    refusal = api.give(f"{seen['url']}/{action}", body, 412, **{"If-Match": f'"{seen["version"]}"'})
    assert (refusal["version"], api.get(seen["url"]).json()) == (now["version"], now)
    api.give(f"{seen['url']}/{action}", body, 200, **{"If-Match": f'"{now["version"]}"'})


@pytest.mark.parametrize("lines", [[""], ['"five"'], ['"5'], ["-5"], ['"5", "6"'], ["9" * 5000], ["*", '"1"']])
def test_a_malformed_if_match_is_never_taken_for_none(api, lines):
    work = api.submit()
    answer = api.post(f"{work['url']}/override", json=RULING, headers=[("If-Match", line) for line in lines])
    assert (answer.status_code, "If-Match" in answer.json()["error"]) == (400, True)
    assert api.get(work["url"]).json() == work


def form_in(page, action):
    """A function that sends the page's form, with its hidden fields."""
    path, fields = re.search(rf'action="([^"]*/{action})">(.*?)</form>', page.text, re.S).groups()
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', fields))
    assert "version" in hidden
    return lambda api, **typed: api.post(path, data=hidden | typed, headers=FORM, follow_redirects=False)


def page_of(api, work, query=""):
    return api.get(work["url"].replace("/api/aggregates", "/a") + query)


def test_a_ruling_from_an_old_page_is_quoted_but_not_offered_for_other_steps(api):
    send = form_in(page_of(api, api.submit(problem=POSED), "?step=2"), "override")
    now = api.submit(problem=POSED, steps=["wrong"])
    answer = send(api, status="noted", reason=TYPED)
    assert (answer.status_code, api.get(now["url"]).json()) == (409, now)
    assert all(words in answer.text for words in ("was not recorded", "text is different", "revision 2", ESCAPED))
    assert not any(words in answer.text for words in (TYPED, f'value="{ESCAPED}"', " selected"))


def test_a_second_tab_keeps_what_was_typed_and_a_double_click_records_once(api):
    work = api.submit(problem=POSED, steps=["wrong", "so wrong", "right"])
    one, two = (form_in(page_of(api, work, f"?step={n}"), "override") for n in (1, 2))
    assert [one(api, status="verified", reason="Misread").status_code for _ in range(2)] == [303, 303]
    answer = two(api, status="noted", reason=TYPED, reaches_goal="true")
    assert answer.status_code == 409
    assert all(kept in answer.text for kept in (f'value="{ESCAPED}"', '"noted" selected', '"true" checked'))
    assert form_in(answer, "override")(api, status="noted", reason=TYPED).status_code == 303
    now = api.get(work["url"]).json()
    assert (now["version"], now["steps"][1]["status"]) == (work["version"] + 2, "noted")


@pytest.mark.parametrize("rewritten", [True, False])
def test_a_blessing_from_an_old_page_keeps_its_reason_only_for_the_same_words(api, rewritten):
    work = api.submit("insights")
    send = form_in(page_of(api, work), "decide")
    now = api.submit("insights", text="Or not.") if rewritten else api.give(f"{work['url']}/reject", WHY, 200)
    answer = send(api, decision="bless", reason=TYPED)
    assert (answer.status_code, api.get(work["url"]).json()["version"]) == (409, now["version"])
    assert (now["text"] in answer.text, f"{ESCAPED}</textarea>" in answer.text) == (True, not rewritten)


@pytest.mark.parametrize("version", ["0", "999"])
def test_a_form_with_a_version_that_never_was_gets_the_present_work(api, version):
    send = form_in(page_of(api, api.submit(problem=POSED), "?step=1"), "override")
    assert send(api, status="noted", reason="x", version=version).status_code == 409
