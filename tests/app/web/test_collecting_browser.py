"""A teacher brings in the example class, in a real browser."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

import prooftrail
from prooftrail.inputs.worksheets import as_fields, read_worksheet
from prooftrail.web import create_app
from tests.adapters.geometry.papers import checker
from tests.app.web.seeded import EXAMPLES, TOKEN, served
from tests.app.web.test_browser import PATIENCE, QUIET, chromium  # noqa: F401

SIZES = {"desktop": {"width": 1200, "height": 800}, "phone": {"width": 375, "height": 700}}
LONG = "Pupil with a name that is far too long for any telephone"
RESPONSES = f"Name,Response 1,Response 2\nPupil 1,AC = 14,\n{LONG},AC² = 6² + 8²,∠PRS = 110°\n"


@pytest.mark.parametrize("size", SIZES)
def test_a_teacher_uploads_a_class_amends_it_and_downloads_the_marks(chromium, size):  # noqa: F811
    expect.set_options(timeout=PATIENCE)
    with (
        prooftrail.open(checker=checker()) as trail,
        served(create_app(trail, token=TOKEN)) as address,
        sync_playwright() as playwright,
    ):
        trail.assign("triangles", as_fields(read_worksheet(EXAMPLES / "worksheet/triangles.yaml").worksheet))
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page(viewport=SIZES[size])
        errors = []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))

        def press(name):
            page.get_by_role("button", name=name, exact=True).click()

        def fits(heading):
            expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
            page.wait_for_load_state()
            assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[size]["width"]
            if folder := os.environ.get("PROOFTRAIL_SCREENSHOTS"):
                page.screenshot(path=f"{folder}/{size}-{heading[:5]}.png", full_page=True)

        def upload(files):
            page.get_by_role("link", name="Upload work").click()
            fits("Upload work")
            page.get_by_label("Files").set_input_files(files)
            press("Preview")

        def total(name):
            return page.get_by_role("row").filter(has_text=name).get_by_role("cell").first

        page.goto(f"{address}/sign-in?token={TOKEN}")
        page.goto(f"{address}/assignment?name=triangles")
        upload(EXAMPLES / "worksheet/answers.csv")
        expect(page.get_by_role("heading", name="3 pupils")).to_be_visible()
        assert trail.marks("triangles")["pupils"] == []
        press("Store and grade")
        expect(total("Pupil 1")).to_have_text("10")
        expect(page.locator("#grading")).to_have_count(0)

        upload([file("responses.csv", RESPONSES), file("Pupil 5.docx", "")])
        fits("Where is the work?")
        page.get_by_label("Response 1").select_option("=1a")
        page.get_by_label("Response 2").select_option("=2b")
        press("Continue")
        expect(page.locator("#faults")).to_contain_text("Pupil 5.docx")
        page.locator("#pupils summary").first.click()
        expect(page.locator("#pupils")).to_contain_text("Stored now for 1a")
        fits("Check what was found")
        press("Store and grade")
        expect(total(LONG)).not_to_have_text("–")
        expect(page.locator("#grading")).to_have_count(0)
        expect(total("Pupil 1")).to_have_text("10")
        box = total(LONG).bounding_box()
        assert box["x"] + box["width"] <= SIZES[size]["width"]

        page.get_by_role("link", name="Edit Pupil 2").click()
        press("Withdraw")
        press("Start marking")
        fits("Triangles")
        press("Restore Pupil 2")
        page.get_by_role("link", name=f"Edit {LONG}").click()
        page.get_by_label("Name", exact=True).fill("Pupil 4")
        fits(LONG)
        press("Save")
        expect(page.get_by_role("rowheader")).to_have_text([f"Pupil {n}" for n in (1, 2, 3, 4)])
        with page.expect_download() as download:
            page.get_by_role("link", name="For Canvas").click()
        assert download.value.suggested_filename == "triangles-canvas.csv"
    assert errors == []


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
