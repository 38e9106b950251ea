"""From a teacher's giving links to a pupil's reading their marked work, at both sizes and under a prefix."""

import csv
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

from tests.app.web.returning.classroom import RIGHT, WRONG, Classroom, classroom
from tests.app.web.seeded import TOKEN, served
from tests.app.web.test_browser import PATIENCE, PREFIX, QUIET

SIZES = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 375, "height": 740}}
FIRST = WRONG.splitlines()[0]


@pytest.fixture(scope="module")
def school():
    if not (path := shutil.which("chromium")):
        (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_BROWSER") else pytest.skip)("it needs `chromium` on PATH")
    expect.set_options(timeout=PATIENCE)
    with classroom() as room, served(Starlette(routes=[Mount(PREFIX, room.app)])) as address, sync_playwright() as run:
        yield room.trail, address + PREFIX, run.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(params=SIZES)
def visit(request, school):
    """Gives a function that opens an address on a device of its own."""
    _, site, browser = school
    contexts, errors, referers = [], [], []

    def visit(path):
        contexts.append(browser.new_context(viewport=SIZES[request.param]))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.on("request", lambda sent: referers.append(sent.headers.get("referer", "")))
        page.goto(path if path.startswith("http") else site + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert (errors, [each for each in referers if "/work/" in each]) == ([], [])


def fits(page, name):
    width = page.viewport_size["width"]
    if folder := os.environ.get("PROOFTRAIL_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{width}.png", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def box(page, label="1a"):
    return page.get_by_role("textbox", name=label)


def part(page, n=1):
    return page.locator(f"#part-1-{n}")


def saved(page, text, label="1a", n=1):
    box(page, label).fill(text)
    expect(part(page, n).get_by_role("status")).to_have_text("Saved")


def test_a_test_from_its_links_to_its_marked_pages(school, visit, request):
    trail, site, _ = school
    room = Classroom(trail, "test", request.node.callspec.id)
    room.assigning.revoke_links(room.name, room.pupils, actor="teacher")
    teacher = visit(f"/sign-in?token={TOKEN}")
    teacher.goto(f"{site}/links?name={room.name}")
    teacher.get_by_role("button", name="Give links to everyone").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download as CSV").click()
    links = [row["Link"] for row in csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())]
    expect(teacher.locator(".slips .url")).to_have_text(links)
    fits(teacher, "given")

    pupil = visit(links[0])
    saved(pupil, f"{FIRST}\nAB = = 3")
    expect(part(pupil).get_by_role("listitem")).to_contain_text(["Read as ∠PQR = ∠PRQ", "We couldn't read"])
    fits(pupil, "test")
    type_through_a_dropped_connection(pupil)
    type_on_two_devices(pupil, visit(links[0]))

    room.advance("marking")
    box(pupil, "1b").fill("∠PRS = 119°")
    for _ in range(2):
        expect(part(pupil, 2).get_by_role("alert")).to_contain_text("∠PRS = 119°")
        expect(box(pupil)).not_to_be_editable()
        fits(pupil, "closed")
        pupil.reload()
    room.advance("released")
    pupil.reload()
    expect(pupil.locator(".step")).to_contain_text(["Verified", "Refuted"])
    expect(pupil.get_by_role("columnheader", name="Milestone")).to_be_visible()
    fits(pupil, "released")

    teacher.goto(f"{site}/pages?name={room.name}")
    fits(teacher, "pages")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download the page of Pupil One").click()
    assert download.value.suggested_filename == f"Pupil-One-{room.name}.html"
    teacher.get_by_role("link", name="Print all").click()
    expect(teacher.get_by_role("button", name="Print")).to_be_visible()
    teacher.goto(f"{site}/links?name={room.name}")
    teacher.get_by_role("button", name="Revoke the link of Pupil One").click()
    expect(teacher.get_by_role("status")).to_contain_text("Revoked")
    fits(teacher, "links")
    pupil.reload()
    expect(pupil.get_by_role("alert")).to_contain_text("This link doesn't work")


def type_through_a_dropped_connection(page):
    """First the answer to a save is lost, and then saves don't arrive."""
    page.route("**/save", lambda route: (route.fetch(), route.abort()))
    box(page).fill("a line that is then deleted")
    expect(part(page).get_by_role("status")).to_contain_text("kept on this device")
    page.unroute_all(behavior="wait")
    page.route("**/save", lambda route: route.abort())
    box(page).fill(FIRST)
    page.reload()
    expect(box(page)).to_have_value(FIRST)
    page.unroute_all(behavior="wait")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(part(page).get_by_role("status")).to_have_text("Saved")


def type_on_two_devices(page, other):
    expect(box(other)).to_have_value(FIRST)
    saved(other, WRONG)
    saved(page, f"{FIRST}\nthat is all")
    expect(box(page)).to_have_value(f"{WRONG}\nthat is all")
    expect(part(page).get_by_role("alert")).to_contain_text("another page")


def test_practice_gives_verdicts_and_hints_at_once(school, visit, request):
    room = Classroom(school[0], "practice", f"practice-{request.node.callspec.id}")
    page = visit(f"/work/{room.tokens[0]}")
    part(page).get_by_role("button", name="angle", exact=True).click()
    page.keyboard.type(FIRST[1:])
    expect(box(page)).to_have_value(FIRST)
    part(page).get_by_role("button", name="Check").click()
    expect(part(page)).to_contain_text("Hint:")
    for text, said in ((RIGHT, "3 out of 3"), (WRONG, "refuted")):
        box(page).fill(text)
        part(page).get_by_role("button", name="Check").click()
        expect(part(page)).to_contain_text(said)
    page.reload()
    expect(part(page)).to_contain_text("refuted")
    fits(page, "practice")
