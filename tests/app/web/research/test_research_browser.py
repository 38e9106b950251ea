"""A researcher's visit in a real browser, with scripted models."""

import os
import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.web import create_app
from tests.adapters.sketcher.models import Sketchers
from tests.app.web.research.lab import IDEA, Referees, edit, lab
from tests.app.web.seeded import TOKEN, served
from tests.app.web.test_browser import PATIENCE, QUIET, sign_in, title
from tests.app.workflows.test_panel import OPEN_CLAIM, B, N, R


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_BROWSER") else pytest.skip)("it needs `chromium` on PATH")
    expect.set_options(timeout=PATIENCE)
    db = tmp_path_factory.mktemp("lab") / "trail.db"
    with prooftrail.open(db) as without_models:
        for id in ("early-1", "early-2", "early-3"):
            without_models.review(id, IDEA)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEEPSEEK_API_KEY", "test-key")
        with lab(db) as (trail, models):
            host = Starlette(routes=[Mount("/lab", create_app(trail, token=TOKEN))])
            with served(host) as address, sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
                page.set_default_timeout(PATIENCE)
                errors = []
                page.on("pageerror", lambda error: errors.append(str(error)))
                sign_in(page, f"{address}/lab/")
                yield SimpleNamespace(page=page, trail=trail, models=models, db=db, home=f"{address}/lab")
                assert errors == []


@pytest.fixture
def page(site):
    site.models.seat()
    site.page.goto(f"{site.home}/research")
    return site.page


def visit(site, id):
    site.page.goto(f"{site.home}/a/{site.trail.load(id).key.stream}")


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def fits_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 667})
    width = page.evaluate("document.documentElement.scrollWidth")
    page.set_viewport_size({"width": 1280, "height": 720})
    return width <= 375


def test_waiting_work_is_started_alone_or_together(site, page):
    press(page, "early-1", "link")
    press(page, "Start")
    expect(title(page)).to_contain_text("blessed")
    press(page, "Research", "link")
    assert fits_a_phone(page)
    page.get_by_role("button", name="Start all").click()
    expect(page.locator("#unfinished")).to_contain_text("Nothing is waiting")
    assert {site.trail.load(id).state.phase for id in ("early-2", "early-3")} == {"blessed"}


def test_a_claim_is_refuted_revised_and_its_calls_are_read(page):
    press(page, "Submit a claim", "link")
    page.get_by_label(re.compile("^Name")).fill("mersenne")
    page.get_by_label("The claim").fill("2^11 - 1 is prime.")
    assert fits_a_phone(page)
    press(page, "Submit")
    expect(title(page)).to_contain_text("rejected")
    expect(page.locator(".claim h3")).to_have_text(["Claim", "Evidence"])
    press(page, "Revise", "link")
    expect(page.get_by_label("The claim")).to_have_value("2^11 - 1 is prime.")
    page.get_by_label("The claim").fill("2^13 - 1 is prime.")
    press(page, "Submit the revision")
    expect(title(page)).to_contain_text("blessed")
    expect(page.locator("#working")).to_have_count(0)
    expect(page.locator(".gate h2 .good")).to_contain_text("verified")
    expect(page.locator("#revisions")).to_contain_text("2^11")
    assert fits_a_phone(page)

    calls = page.locator("#timeline details").first
    expect(calls.locator("summary")).to_contain_text("3 recorded calls")
    calls.locator("summary").click()
    calls.get_by_role("link").first.click()
    expect(page.locator("#prompt")).to_contain_text("2^13 - 1 is prime.")
    expect(page.locator("#reply")).to_contain_text("thinks so in vote 0")
    assert fits_a_phone(page)


def test_a_rewrite_keeps_its_earlier_review_and_an_opinion_gets_no_tick(site, page):
    more = {(0, 2): {"rewrite": f"It is thought that: {OPEN_CLAIM}"}, (1, 1): {"endorses": 2}, (1, 3): {"endorses": 2}}
    site.models.seat((B, N, R), (B, N, N), more=more, verdict="verified", claims=[OPEN_CLAIM])
    site.trail.review("goldbach", OPEN_CLAIM, tags=["number_theory"])
    visit(site, "goldbach")
    rewrite = page.locator(".rewrite")
    expect(rewrite).to_contain_text("Reviewer 2 wrote it. It was endorsed by reviewer 1 (reviewer-1) and reviewer 3")
    rewrite.locator("summary").click()
    expect(rewrite.get_by_text("reviewer-3 thinks so in vote 1")).to_be_visible()
    expect(page.locator(".gate h2")).to_contain_text([re.compile("opinion.*verified")] * 2)
    expect(page.locator(".gate .good")).to_have_count(0)
    assert fits_a_phone(page)


def test_a_confirmed_rejection_no_longer_needs_a_person(site, page):
    site.models.seat((B, B, R), (B, B, R), (R, B, R))
    site.trail.review("doubtful", IDEA)
    page.goto(f"{site.home}/?needs=true")
    press(page, "doubtful", "link")
    page.get_by_label("Reason").fill("I agree.")
    press(page, "Confirm the rejection")
    expect(page.get_by_text("teacher-1: I agree.").first).to_be_visible()
    page.goto(f"{site.home}/?needs=true")
    expect(page.get_by_role("link", name="doubtful")).to_have_count(0)


def test_what_the_verifier_adds_is_shown_with_what_computing_made_of_it(site, page):
    statements = [
        {"statement": "Its successor is a power of two.", "proof": "127 + 1 = 128."},
        {"statement": "Its double is odd.", "proof": "127 + 127 = 255."},
    ]
    site.models.seat(
        further={"statements": statements, "connections": [{"structure": "Perfect numbers", "how": "So."}]}
    )
    site.trail.review("seventh", "127 is prime.", tags=["number_theory"])
    visit(site, "seventh")
    added = page.locator("#additions")
    expect(added).to_contain_text(re.compile("power of two.*Computing confirmed.*Perfect numbers.*withheld.*255", re.S))
    expect(added).not_to_contain_text("Its double is odd")
    assert fits_a_phone(page)


def test_a_sketch_is_started_compared_and_downloaded(site, page):
    site.models.sketchers = Referees(3, 2, 4)
    press(page, "Start a sketch", "link")
    page.get_by_label(re.compile("^Name")).fill("scaling")
    page.get_by_label("The statement").fill("Scaling is a bounded map.")
    page.get_by_text("Tell the models more").click()
    page.get_by_label("Results that it may cite").fill("\n".join(f"lemma-{n}: A norm scales." for n in (1, 2, 3)))
    press(page, "Start")
    expect(title(page)).to_contain_text(re.compile("exhausted|accepted"), timeout=4 * PATIENCE)
    comparison = page.locator("#comparison")
    expect(comparison.get_by_role("heading", level=2)).to_have_text("Changed since attempt 1")
    expect(comparison.locator(".bad").last).to_contain_text("Uses: lemma-1")
    expect(comparison.locator(".good").last).to_contain_text("Uses: lemma-3")
    expect(page.locator("#feedback")).to_contain_text("Weak point of draft 1")
    page.get_by_label("Compare with").select_option("2")
    expect(comparison.locator(".bad").last).to_contain_text("Uses: lemma-2")
    expect(page.locator("#disagree")).to_contain_text("Whether the norm is defined")
    expect(page.get_by_text("Fix. Name it")).to_have_count(2)
    assert fits_a_phone(page)
    for name, file, start in (
        ("Markdown", "scaling.md", "# Proof sketch"),
        ("LaTeX", "scaling.tex", "\\documentclass"),
    ):
        with page.expect_download() as download:
            press(page, f"Download {name}", "link")
        assert download.value.suggested_filename == file
        assert start in download.value.path().read_text(encoding="utf-8")


def test_retract_names_all_that_then_falls(site, page):
    site.trail.review("root", IDEA)
    for n in range(11):
        site.trail.review(f"leaf-{n}", IDEA, depends_on=["root" if n < 8 else f"leaf-{n - 1}"], queue=n < 10)
    site.models.sketchers = Sketchers(5, cites=["leaf-10"], decision="approved")
    site.trail.sketch({"theorem_label": "on-a-leaf", "theorem_statement": "Scaling is a bounded map."})
    visit(site, "root")
    expect(page.get_by_role("group", name="The dependency graph").locator("a")).to_have_count(13)
    expect(page.locator("#falling")).to_contain_text("undermines 12 more")
    named = page.locator("#falling a").all_inner_texts()
    assert fits_a_phone(page)
    page.get_by_label("Reason").fill("Its source was withdrawn.")
    press(page, "Retract")
    expect(title(page)).to_contain_text("retracted")
    assert sorted(named) == sorted(entry.key.id for entry in site.trail.list(state="undermined"))

    page.goto(f"{site.home}/claim?on={site.trail.load('root').key.stream}")
    page.get_by_label(re.compile("^Name")).fill("too-late")
    page.get_by_label("The claim").fill(IDEA)
    press(page, "Submit")
    expect(title(page)).to_contain_text("undermined")
    expect(page.locator(".events")).not_to_contain_text("recorded call")


def test_a_refresh_keeps_what_the_reader_did_and_says_when_the_server_is_gone(site, page):
    site.trail.review("slow", IDEA)
    site.trail.review("slow", "Another thought.", queue=True)
    visit(site, "slow")
    calls = page.locator("#timeline details").first
    calls.locator("summary").click()
    page.route("**/a/*", lambda route: route.abort())
    expect(page.get_by_role("alert")).to_contain_text("isn't answering")
    expect(page.get_by_role("status")).to_have_count(0)
    page.unroute("**/a/*")
    expect(page.get_by_role("status")).to_contain_text("Working")
    expect(page.get_by_role("alert")).to_have_count(0)

    advance(site.trail, "slow")
    page.get_by_label("Reason").fill("Half a reas")
    title(page).click()
    site.trail.resume("slow")
    expect(title(page)).to_contain_text("blessed")
    expect(page.get_by_label("Reason")).to_have_value("Half a reas")
    expect(calls).to_have_attribute("open", "")


def advance(trail, id):
    """By one effect."""
    backend, work = wired(trail), trail.load(id)
    backend.runner(backend.reviewing.handlers).perform(work.key, work.effects[0])


def test_search_keeps_its_filter_and_finds_tags(site, page):
    site.trail.review("kept", IDEA, tags=["knots"])
    site.trail.review("dropped", "3 + 4 = 8", tags=["knots"])
    page.goto(f"{site.home}/?state=blessed")
    page.get_by_role("searchbox").fill("knots")
    press(page, "Search")
    expect(page.locator(".rows .name")).to_have_text(["kept"])
    press(page, "Drop the filter", "link")
    expect(page.locator(".rows .name")).to_have_text(["dropped", "kept"])


def test_an_audit_leads_to_the_edited_record(site, page):
    stream = site.trail.review("edited", IDEA).key.stream
    press(page, "Check its integrity", "link")
    press(page, "Audit the log")
    expect(page.get_by_role("alert")).to_contain_text("The audit passed")
    edit(site.db, stream, 1, b"A good", b"A poor")
    press(page, "Audit the log")
    expect(page.get_by_role("alert")).to_contain_text("The audit failed")
    assert fits_a_phone(page)
    press(page, "edited", "link")
    expect(page.get_by_role("alert")).to_contain_text("Event 1 does not match its hash")
