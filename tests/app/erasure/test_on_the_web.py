import os

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

import prooftrail
from prooftrail.web import create_app
from tests.adapters.geometry.papers import checker
from tests.app.erasure.school import fill, left_in
from tests.app.web.seeded import TOKEN, served
from tests.app.web.test_browser import PATIENCE, QUIET, chromium  # noqa: F401


@pytest.fixture
def trail():
    with prooftrail.open(checker=checker()) as trail:
        fill(trail)
        yield trail


def client(trail, authorize=None):
    return TestClient(create_app(trail, authenticate=lambda request: "head", authorize=authorize, work=False))


def test_the_api_erases_what_it_showed(trail):
    web, stream = client(trail), trail.load("leaver_zoe").key.stream
    grave = trail.history("leaver_zoe")[0].hash[:32]
    shown = web.post("/api/erasures/preview", json={"person": "Leaver Zoë"}).json()
    assert (len(shown["records"]), shown["id"]) == (6, None)
    body = {"person": "Leaver Zoë", "reason": "Asked."}
    assert web.post("/api/erasures", json=body | {"token": "other"}).status_code == 422
    assert web.post("/api/erasures", json=body | {"token": shown["token"]}).json()["records"] == shown["records"]
    assert [web.get(f"/api/aggregates/{each}").status_code for each in (stream, grave)] == [404, 404]
    pages = ["/", "/api/events", "/assignment?name=north/first", *(f"/a/{each.key.stream}" for each in trail.list())]
    assert {(got.status_code, *left_in(got.text)) for got in map(web.get, pages)} == {(200,)}


@pytest.mark.parametrize("lacking", ["erase", "override"])
def test_erasing_takes_both_rights(trail, lacking):
    web = client(trail, lambda user, action, key: action != lacking)
    for path, more in (("/api/erasures/preview", {}), ("/api/erasures", {"reason": "Asked.", "token": "x"})):
        assert web.post(path, json={"person": "Leaver Zoë", **more}).status_code == 403


def test_a_tenant_finds_nobody_in_another(trail):
    web = client(trail, lambda user, action, key: key is not None and key.collection == "south")
    shown = web.post("/api/erasures/preview", json={"person": "Leaver Zoë"}).json()
    assert ([each["id"] for each in shown["records"]], shown["mentions"]) == (["leaver_zoe"], [])
    assert web.post("/api/erasures/preview", json={"person": "700123"}).status_code == 422


def test_a_teacher_erases_a_pupil_in_a_browser(trail, chromium):  # noqa: F811
    expect.set_options(timeout=PATIENCE)
    with served(create_app(trail, token=TOKEN, work=False)) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
        page.goto(f"{address}/sign-in?token={TOKEN}")
        page.get_by_role("link", name="Erase").click()
        page.get_by_label("The pupil").fill("leaver zoe")
        page.get_by_role("button", name="Show what would go").click()
        expect(page.locator("#shown li")).to_have_count(6)
        page.get_by_label("Why").fill("Leaver Zoë asked")
        page.get_by_role("button", name="Erase for good").click()
        expect(page.get_by_role("alert")).to_contain_text("must not hold")
        if folder := os.environ.get("PROOFTRAIL_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/erase.png", full_page=True)
        assert trail.audit().erased == 0
        page.get_by_label("Why").fill("A parent asked")
        page.get_by_role("button", name="Erase for good").click()
        expect(page.get_by_role("alert")).to_contain_text("Erased.")
    assert left_in(str(list(trail.events()))) == []
