"""A teacher settles a class and mends its papers, at a desk and on a phone."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.inputs.solutions import given_steps
from prooftrail.inputs.worksheets import read_worksheet
from prooftrail.web import create_app
from prooftrail.workflows.assignment.assigning import Work
from tests.app.web.seeded import EXAMPLES, TOKEN, served
from tests.app.web.test_browser import PATIENCE, QUIET, points, sign_in, title

LONG = "Maximiliana Featherstonehaugh-Cholmondeley of the Upper Fourth"
VAGUE = "the two bottom corners share what is left over, 140, between them"
PAPERS = {
    LONG: {"2a": [VAGUE, "∠PRQ = 70°"]},
    "Bo": {"2a": [f"1. {VAGUE.capitalize()}.", "∠PRQ = 70°"], "2b": ["∠PRS = 70° (vertically opposite angles)"]},
    "Cy": {"1a": ["AC² = 6² + 8² = 100 (Pythagoras)", "AC = 50"], "1b": ["CD = 50"]},
}


@pytest.fixture(scope="module")
def school():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_BROWSER") else pytest.skip)("it needs `chromium` on PATH")
    expect.set_options(timeout=PATIENCE)
    with prooftrail.open() as trail, served(create_app(trail, token=TOKEN)) as address, sync_playwright() as playwright:
        yield wired(trail), address, playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module", params=[("desk", 1280, 800), ("phone", 375, 667)], ids=lambda size: size[0])
def visit(request, school):
    (backend, address, browser), (name, width, height) = school, request.param
    backend.assigning.set(name, read_worksheet(EXAMPLES / "worksheet/triangles.yaml").worksheet, actor="host")
    works = [Work(Pupil(id=id, name=id), {k: given_steps(v) for k, v in parts.items()}) for id, parts in PAPERS.items()]
    backend.assigning.hand_in(name, works, actor="host", jobs=1)
    page, errors = browser.new_page(viewport={"width": width, "height": height}), []
    page.set_default_timeout(PATIENCE)
    page.on("pageerror", lambda error: errors.append(str(error)))
    sign_in(page, f"{address}/")
    yield page, address, name, lambda label, id: f"{address}/a/{backend.assigning.paper(name, label, id).key.stream}"
    assert errors == []


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_the_queue_is_worked_from_the_keyboard(visit):
    page, address, name, _ = visit
    page.goto(f"{address}/review?name={name}")
    while not page.get_by_role("heading", name="This settles 2 papers").count():
        assert "at=1" not in page.url
        press(page, "j")
    expect(page.locator(".statement")).to_contain_text(VAGUE)
    fits(page)
    page.mouse.wheel(0, 2000)
    expect(points(page)).to_be_in_viewport()
    page.keyboard.press("r")
    page.keyboard.type("Just 1 remark.\n")
    press(page, "3")
    expect(page.get_by_role("status")).to_contain_text("You ruled a step refuted")
    press(page, "u")
    expect(page.locator(".statement")).to_contain_text(VAGUE)
    press(page, "1")
    expect(page.get_by_role("heading", name="Which milestones are earned?")).to_be_visible()
    fits(page)
    press(page, "y")
    expect(page.get_by_role("status")).to_contain_text("Bo has 3 / 3")


def test_a_wrong_angle_is_measured_and_a_carried_result_is_free(visit):
    page, _, _, paper = visit
    page.goto(paper("2b", "Bo"))
    expect(page.get_by_role("img", name="this step fails").locator(".measure")).to_have_text("110°")
    expect(page.locator("#figure line.marked")).to_have_count(0)
    page.goto(paper("1b", "Cy"))
    expect(page.locator("#step-1 .badge")).to_contain_text("carried")
    expect(page.locator("#step-2")).to_contain_text("costs nothing")


def test_an_edit_reaches_the_next_part_and_a_renaming_the_class(visit):
    page, address, name, paper = visit
    page.goto(paper("1a", "Cy"))
    page.get_by_text("Edit the working").click()
    page.get_by_label("The working").fill("AC² = 6² + 8² = 100 (Pythagoras)\nAC = 10")
    page.get_by_role("button", name="Save and grade").click()
    expect(points(page)).to_have_text("100")
    page.goto(paper("1b", "Cy"))
    expect(page.locator("#step-1 .written")).to_contain_text("10")
    page.goto(paper("2a", LONG))
    expect(points(page)).to_be_in_viewport(ratio=1)
    page.get_by_text("Rename or withdraw").click()
    page.get_by_label("Pupil's name").fill(f"{LONG} B")
    page.get_by_role("button", name="Rename").click()
    expect(title(page)).to_contain_text(f"{LONG} B")
    page.goto(f"{address}/class?name={name}/2a")
    mark = page.get_by_role("row", name=f"{LONG} B").get_by_role("cell").first
    mark.evaluate("cell => scrollTo(0, cell.getBoundingClientRect().top - 100)")
    expect(mark).to_be_in_viewport(ratio=0.9)
    page.goto(address)
    expect(page.locator("#assignments").get_by_role("link", name=name)).to_have_attribute(
        "href", f"/assignment?name={name}"
    )
    fits(page)


def test_choosing_a_problem_keeps_the_form_and_enter_replaces_nothing(visit):
    page, address, name, _ = visit
    page.goto(f"{address}/grade")
    page.get_by_label("Student or paper").fill("Bo")
    page.get_by_label("Steps").fill("∠PRS = 110°")
    page.get_by_role("combobox", name="Problem").select_option(label=f"{name}/2b")
    expect(page.get_by_role("heading", name=f"{name}/2b")).to_be_visible()
    page.get_by_label("Student or paper").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Bo has a paper already")
    expect(page.get_by_label("Steps")).to_have_value("∠PRS = 110°")
    page.get_by_label("Replace that paper").check()
    page.get_by_role("button", name="Grade").click()
    expect(points(page)).to_have_text("100")
