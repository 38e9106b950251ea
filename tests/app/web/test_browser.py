"""A teacher's visit in a real browser, with the application mounted under a prefix."""

import os
import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

import prooftrail
from prooftrail.web import create_app
from tests.app.scripted import APEX, IN_SYMBOLS, IN_WORDS
from tests.app.web.seeded import EXAMPLES, TOKEN, seed, served

PREFIX = "/school/proofs"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PATIENCE = 30_000


@pytest.fixture
def chromium():
    if path := shutil.which("chromium"):
        return path
    reason = "the browser test needs `chromium` on PATH, such as Debian's package of that name"
    if os.environ.get("PROOFTRAIL_REQUIRE_BROWSER"):
        pytest.fail(reason)
    pytest.skip(reason)


def test_a_teacher_grades_overrides_looks_back_retracts_and_reads_a_sketch(chromium, tmp_path):
    expect.set_options(timeout=PATIENCE)
    with prooftrail.open(seed(tmp_path)) as trail:
        # The test does the queued work, so that the page is surely seen before it is done.
        host = Starlette(routes=[Mount(PREFIX, create_app(trail, token=TOKEN, work=False))])
        with served(host) as address, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
            page.set_default_timeout(PATIENCE)
            errors, requested = [], []
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.on("request", lambda request: requested.append(request.url))

            sign_in(page, f"{address}{PREFIX}/")
            grade(page, trail)
            choose_a_step(page)
            before = override(page)
            move_along_the_timeline(page, before)
            retract(page)
            open_a_sketch(page, trail)

    assert errors == []
    assert [url for url in requested if not url.startswith(f"{address}{PREFIX}/")] == []


def test_a_teacher_settles_papers_in_words(chromium):
    expect.set_options(timeout=PATIENCE)
    with prooftrail.open() as trail, served(create_app(trail, token=TOKEN)) as address, sync_playwright() as playwright:
        trail.grade("finished", APEX, IN_WORDS)
        trail.grade("half", APEX, IN_WORDS[:1])
        trail.grade("reworded", APEX, [IN_WORDS[0], IN_SYMBOLS[2]])
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
        page.set_default_timeout(PATIENCE)
        sign_in(page, f"{address}/")
        rule_on_every_step(page)
        give_part_marks(page)
        say_what_a_step_means(page)


def rule(page, n, reason):
    step(page, n).click()
    expect(step(page, n)).to_have_attribute("aria-current", "true")
    page.get_by_label("Reason", exact=True).fill(reason)
    page.get_by_role("button", name="Record the ruling").click()
    expect(page.locator(f"#step-{n}")).to_contain_text(f"Ruled by teacher-1: {reason}")


def rule_on_every_step(page):
    find(page, "finished")
    expect(page.locator("#doubts")).to_contain_text("Steps 1, 2, 3 await a ruling.")
    for n in (1, 2, 3):
        rule(page, n, "Rihgt.")
    expect(title(page)).to_contain_text("provisional")
    expect(page.locator("#step-3")).to_contain_text("The mark is still in doubt.")
    expect(page.get_by_label("Reason", exact=True)).to_have_value("Rihgt.")
    page.get_by_label("This step reaches the goal").check()
    page.get_by_role("button", name="Record the ruling").click()
    expect(points(page)).to_have_text("100")

    page.get_by_text("Override this step").click()
    expect(page.get_by_label("This step reaches the goal")).to_be_checked()
    page.get_by_label("Reason", exact=True).fill("Right.")
    page.get_by_role("button", name="Record the ruling").click()
    expect(page.locator("#step-3")).to_contain_text("Ruled by teacher-1: Right.")
    expect(points(page)).to_have_text("100")


def give_part_marks(page):
    find(page, "half")
    rule(page, 1, "Base angles.")
    page.get_by_label("Why these ticks").fill("Half way.")
    page.get_by_role("button", name="Record the ticks").click()
    expect(page.get_by_role("alert")).to_contain_text("nothing was recorded")
    expect(title(page)).to_contain_text("provisional")
    for n, row in enumerate(page.get_by_role("radiogroup").all()):
        row.get_by_label("No" if n else "Yes").check()
    page.get_by_label("Why these ticks").fill("Half way.")
    page.get_by_role("button", name="Record the ticks").click()
    expect(title(page)).to_contain_text("graded")
    expect(points(page)).to_have_text("33")

    page.get_by_label("Points out of 100").fill("40")
    page.get_by_label("Why this mark").fill("A good start.")
    page.get_by_role("button", name="Set the mark").click()
    expect(points(page)).to_have_text("40")
    expect(page.locator("#teachers-mark")).to_have_text("Mark set to 40 by teacher-1: A good start.")


def say_what_a_step_means(page):
    find(page, "reworded")
    page.get_by_label("It means").fill("the bottom corners make 65 apiece")
    page.get_by_role("button", name="Check these words").click()
    expect(page.get_by_role("alert")).to_contain_text("couldn't be read either")
    page.get_by_label("It means").fill(IN_SYMBOLS[0])
    page.get_by_role("button", name="Check these words").click()
    expect(title(page)).to_contain_text("graded")
    expect(points(page)).to_have_text("100")
    expect(page.locator("#step-1")).to_contain_text(re.compile(f"{IN_WORDS[0]}.*Reworded by teacher-1", re.S))
    expect(page.get_by_text("Every milestone is earned")).to_be_visible()


def title(page):
    return page.get_by_role("heading", level=1)


def points(page):
    return page.locator("#points")


def step(page, n):
    return page.get_by_role("link", name=re.compile(rf"^{n} "))


def highlighted(page):
    return page.get_by_role("img", name="The figure", exact=True).locator("[data-point].marked")


def find(page, id):
    page.get_by_role("link", name="Home", exact=True).click()
    page.get_by_role("searchbox").fill(id)
    page.get_by_role("button", name="Search").click()
    page.wait_for_url(re.compile(r"\?q="))
    page.get_by_role("link", name=id, exact=True).click()
    expect(title(page)).to_contain_text(id)


def sign_in(page, home):
    page.goto(home)
    expect(title(page)).to_have_text("Sign in")
    page.get_by_label("Your name").fill("teacher-1")
    page.get_by_label("Token").fill(TOKEN)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("banner")).to_contain_text("teacher-1")
    expect(page).to_have_url(home)


def grade(page, trail):
    page.get_by_role("link", name="Grade", exact=True).click()
    page.get_by_role("combobox", name="Problem").select_option(label="thales")
    expect(page.get_by_role("heading", name="thales")).to_be_visible()
    page.get_by_label("Student or paper").fill("typed-in")
    steps = yaml.safe_load((EXAMPLES / "thales.yaml").read_text(encoding="utf-8"))["steps"]
    page.get_by_label("Steps").fill("\n".join(steps))
    page.get_by_role("button", name="Grade").click()
    expect(page.get_by_role("status")).to_contain_text("Working")
    page.wait_for_load_state()
    page.evaluate("window.neverReloaded = true")

    trail.resume("typed-in")

    expect(title(page)).to_contain_text("graded")
    expect(page.get_by_role("status")).to_have_count(0)
    expect(step(page, 9)).to_contain_text("refuted")
    expect(step(page, 10)).to_contain_text("cascading error")
    assert page.evaluate("window.neverReloaded")


def choose_a_step(page):
    step(page, 2).click()
    expect(highlighted(page)).to_have_text(["A", "C", "O"])
    step(page, 3).press("Enter")
    expect(highlighted(page)).to_have_text(["B", "C", "O"])
    expect(step(page, 3)).to_be_focused()
    page.get_by_role("link", name="Back to step 9").click()
    expect(highlighted(page)).to_have_text(["A", "B", "O"])
    expect(page.get_by_role("img", name="A figure in which this step fails")).to_be_visible()


def override(page):
    """Gives the points before the ruling."""
    before = points(page).inner_text()
    page.get_by_text("Override this step").click()
    page.get_by_label("Status").select_option("unjustified")
    page.get_by_label("Reason").fill("The wrong angle was copied.")
    page.get_by_role("button", name="Record the ruling").click()
    expect(step(page, 9)).to_contain_text("unjustified")
    assert int(points(page).inner_text()) > int(before)
    expect(page.locator("#timeline")).to_contain_text("The wrong angle was copied.")
    return before


def move_along_the_timeline(page, before):
    now, slider = points(page).inner_text(), page.get_by_role("slider", name="Event")
    page.get_by_role("link", name=re.compile(r"^1\. ")).click()
    expect(page.get_by_text("As it stood after event 1 of")).to_be_visible()
    expect(page.get_by_role("img", name="It is at submitted")).to_be_visible()
    expect(points(page)).to_have_count(0)
    slider.press("ArrowRight")
    expect(page.get_by_text("As it stood after event 2 of")).to_be_visible()
    expect(slider).to_be_focused()
    page.get_by_role("link", name=re.compile(r"^\d+\. .*graded", re.IGNORECASE)).first.click()
    expect(points(page)).to_have_text(before)
    expect(step(page, 9)).to_contain_text("refuted")
    page.get_by_role("link", name="Back to now").click()
    expect(points(page)).to_have_text(now)


def retract(page):
    find(page, "fano-symmetries")
    dependant = page.get_by_role("group", name="The dependency graph").locator("a", has_text="frames")
    expect(dependant).to_contain_text("blessed")
    page.get_by_label("Reason").fill("Its source was withdrawn.")
    page.get_by_role("button", name="Retract").click()
    expect(title(page)).to_contain_text("retracted")
    dependant.click()
    expect(title(page)).to_contain_text(re.compile(r"frames.*undermined"))
    expect(page.get_by_text("It is undermined.")).to_contain_text("fano-symmetries")


def open_a_sketch(page, trail):
    [sketch] = trail.list(kind="sketch")
    find(page, sketch.key.id)
    expect(page.get_by_role("img", name="against a threshold of")).to_be_visible()
    expect(page.get_by_role("heading", name="The reviews")).to_be_visible()
    changes = page.get_by_role("heading", name="Changed since attempt 1")
    expect(changes).to_be_visible()
    page.get_by_role("link", name="Attempt 1").click()
    expect(changes).to_have_count(0)
