"""A teacher sets and corrects worksheets, with a mouse at a desk and by touch on a phone."""

import math
import os
import shutil

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

import prooftrail
from prooftrail.api.synchronous import wired
from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.domain.solution.submission import Step
from prooftrail.inputs.worksheets import given_worksheet
from prooftrail.web import create_app
from prooftrail.workflows.assignment.assigning import Work
from tests.app.geogebra_files import ALTITUDE, TRIANGLE, ggb
from tests.app.web.seeded import EXAMPLES, TOKEN, served
from tests.app.web.test_browser import PATIENCE, PREFIX, QUIET

SIZES = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True},
}
at_a_desk = pytest.mark.parametrize("teacher", ["desktop"], indirect=True)


@pytest.fixture(scope="module")
def school():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("PROOFTRAIL_REQUIRE_BROWSER") else pytest.skip)("needs `chromium` on PATH")
    expect.set_options(timeout=PATIENCE)
    with prooftrail.open() as trail:
        host = Starlette(routes=[Mount(PREFIX, create_app(trail, token=TOKEN))])
        with served(host) as address, sync_playwright() as playwright:
            yield trail, address + PREFIX, playwright.chromium.launch(executable_path=chromium, args=QUIET)


class Teacher:
    def __init__(self, trail, home, page, size):
        self.trail, self.assigning, self.home, self.page, self.size = trail, wired(trail).assigning, home, page, size
        self.outcome = page.locator("#outcome")

    def open(self, name=""):
        self.page.goto(f"{self.home}/set?name={name}")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def part(self, label):
        return self.page.get_by_role("group", name=f"Part {label}", exact=True)

    def at(self, x, y):
        """Shares of the board's width and height."""
        board = self.page.locator(".board").first
        board.evaluate("board => board.scrollIntoView({block: 'center'})")
        box = board.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def tap(self, *places):
        for place in places:
            (self.page.touchscreen.tap if self.size == "phone" else self.page.mouse.click)(*self.at(*place))

    def drag(self, start, end):
        (x, y), (to_x, to_y) = self.at(*start), self.at(*end)
        if self.size == "desktop":
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(to_x, to_y, steps=4)
            return self.page.mouse.up()
        touch = self.page.context.new_cdp_session(self.page)
        way = [{"x": x + (to_x - x) * n / 4, "y": y + (to_y - y) * n / 4} for n in range(5)]
        for kind, points in [("Start", way[:1]), *(("Move", [each]) for each in way[1:]), ("End", [])]:
            # A finger that rests before it lifts doesn't fling the page.
            self.page.wait_for_timeout(200 * (kind == "End"))
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def save(self, says="Saved"):
        self.page.locator("#save").click()
        expect(self.outcome).to_contain_text(says)


@pytest.fixture(params=SIZES)
def teacher(school, request):
    trail, home, browser = school
    with browser.new_context(**SIZES[request.param]) as context:
        page, errors = context.new_page(), []
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda said: said.type == "error" and "status of 4" not in said.text and errors.append(said))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda asked: asked.url.startswith(home) or errors.append(asked.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{home}/sign-in?token={TOKEN}")
        yield Teacher(trail, home, page, request.param)
        assert errors == []
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[request.param]["viewport"]["width"]


def test_a_figure_is_drawn_dragged_renamed_and_set(teacher):
    page, (a, b, c) = teacher.page, ((0.5, 0.2), (0.2, 0.8), (0.8, 0.8))
    teacher.open()
    teacher.tap(a, b, b, c, c, a, a, (0.5, 0.81))
    teacher.press("Circle by 3")
    teacher.tap(a, b, c)
    teacher.press("Circle")
    teacher.tap((0.1, 0.1), (0.1, 0.25))
    teacher.press("Select")
    for place in ((0.1, 0.25), (0.1, 0.1), a):
        teacher.tap(place)
        teacher.press("Delete")
    teacher.press("Undo")
    teacher.drag(c, (0.85, 0.6))
    teacher.tap(a)
    for name, answer in (("b", "There is a point B already"), ("p", "A is now P")):
        page.get_by_label("Rename").fill(name)
        page.get_by_label("Rename").press("Enter")
        expect(page.locator(".prompt")).to_contain_text(answer)

    page.get_by_text("Name angles and lines").click()
    page.get_by_placeholder("x = ABC").fill("x = BPC")
    page.get_by_role("textbox", name="Givens One a line").fill("PB = PC\nangle BPC = 40")
    page.get_by_label("Goal", exact=True).fill("Find ")
    teacher.press("∠")
    page.keyboard.type("PBC")
    for said in ("Can be solved 70", "∠CPB = 40°", "D lies on BC", "Mark scheme"):
        expect(teacher.part("1")).to_contain_text(said)
    page.get_by_label("Add pupils").fill("Pupil 1\nPupil 2, 1002")
    teacher.save("Give the worksheet a title")
    page.get_by_label("Title").fill(name := f"drawn-{teacher.size}")
    page.get_by_label("Practice").check()
    teacher.save()

    stored = teacher.assigning.load(name)
    assert (stored.worksheet.mode, list(stored.roster)) == ("practice", ["Pupil 1", "1002"])
    drawing = stored.worksheet.questions[0].fields["drawing"]
    assert drawing["segments"] == ["PB", "BC", "CP", "PD"]
    assert [each["through"] for each in drawing["circles"]] == ["PBC"]
    assert drawing["angles"] == {"x": "BPC"}
    at = drawing["points"]
    assert (sorted(at), at["C"][1] > at["B"][1] + 1) == (list("BCDP"), True)
    assert math.dist(at["B"], at["D"]) + math.dist(at["D"], at["C"]) == pytest.approx(math.dist(at["B"], at["C"]))


@pytest.mark.parametrize("teacher", ["phone"], indirect=True)
def test_a_swipe_over_the_figure_scrolls_the_page_and_draws_nothing(teacher):
    teacher.open()
    teacher.at(0, 0)
    before = teacher.page.evaluate("scrollY")
    teacher.drag((0.5, 0.9), (0.5, 0.2))
    expect(teacher.page.locator(".board [data-point]")).to_have_count(0)
    assert teacher.page.evaluate("scrollY") > before
    teacher.tap((0.3, 0.3))
    expect(teacher.page.locator(".board [data-point]")).to_have_count(1)


def test_questions_start_from_the_gallery_or_geogebra_or_are_algebra(teacher):
    page, name = teacher.page, f"mixed-{teacher.size}"
    teacher.trail.grade("pupil", {"subject": "algebra", "goal": "Expand 2(x + 1)"}, ["2x + 2"], collection="taken")
    teacher.open()
    teacher.press("Common figures")
    teacher.press("Two tangents")
    expect(teacher.part("1")).to_contain_text("Can be solved 106")
    teacher.press("Add a part")
    teacher.part("1b").get_by_label("Goal", exact=True).fill("Find ∠PAZ")
    expect(teacher.part("1b")).to_contain_text("Can't be set yet")

    teacher.press("Add a question")
    second = page.locator(".question").last
    for content, said in ((b"text", "a.ggb: is not a GeoGebra file"), (ggb(*TRIANGLE, *ALTITUDE), "gives: DA ⊥ BC")):
        second.locator("[type=file]").set_input_files(
            {"name": "a.ggb", "mimeType": "application/zip", "buffer": content}
        )
        expect(second).to_contain_text(said)
    teacher.part("2").get_by_label("Goal", exact=True).fill("Find ∠ADC")
    teacher.press("Add a question")
    page.get_by_label("Subject").last.select_option("algebra")
    teacher.part("3").get_by_label("Goal", exact=True).fill("Factorise x^2 - 9")
    for label in "23":
        expect(teacher.part(label)).to_contain_text("Can be solved")

    page.get_by_label("Title").fill("taken")
    teacher.save("there is a class called “taken” already")
    page.locator("#name").fill(name)
    teacher.save("part 1b is refused")
    teacher.part("1b").get_by_label("Goal", exact=True).fill("Find ∠PAO")
    teacher.save()
    assert [part.label for part in teacher.assigning.load(name).worksheet.parts()] == ["1a", "1b", "2", "3"]


@at_a_desk
def test_an_answer_about_earlier_words_is_dropped(teacher):
    page, held = teacher.page, []
    teacher.open()
    page.route("**/set/preview", lambda route: held.append(route))
    page.get_by_label("Subject").select_option("algebra")
    with page.expect_request("**/set/preview"):
        page.get_by_label("Goal", exact=True).press_sequentially("Expand 3(x + 1)")
    page.get_by_label("Goal", exact=True).fill("Expand 5(x + 1)")
    with page.expect_request("**/set/preview") as asked:
        held.pop().continue_()
    assert "5(x + 1)" in asked.value.post_data
    expect(page.locator(".preview")).to_be_empty()
    page.unroute_all(behavior="ignoreErrors")


def test_a_correction_keeps_labels_and_shows_whose_marks_changed(teacher):
    page, name, assigning = teacher.page, f"corrected-{teacher.size}", teacher.assigning
    sheet = given_worksheet(yaml.safe_load((EXAMPLES / "worksheet/triangles.yaml").read_text("utf-8"))).worksheet
    assigning.set(name, sheet, actor="teacher")
    work = {"1a": [Step(text="AC = 10 (Pythagoras)")], "2a": [Step(text="∠PRQ = (180° - 40°)/2 = 70°")]}
    assigning.hand_in(name, [Work(Pupil(id="1", name="<b>Pupil</b>"), work)], actor="teacher", jobs=1)
    teacher.open(name)
    teacher.save("Nobody's marks changed")

    teacher.press("Move up")
    teacher.part("2a").get_by_label("Marks").fill("6")
    teacher.press("Remove the part", teacher.part("1a"))
    assigning.set(name, sheet.model_copy(update={"title": "Another teacher's"}), actor="other")
    teacher.save("has been changed since you opened it")
    teacher.press("Replace it with mine")
    rows = teacher.outcome.locator("tbody tr")
    expect(rows).to_have_text(["<b>Pupil</b>2a36", "<b>Pupil</b>1a2none"])

    teacher.open(name)
    teacher.press("Add a part", page.locator(".question").last)
    teacher.part("1c").get_by_label("Goal", exact=True).fill("Find BD")
    teacher.save()
    assert [part.label for part in assigning.load(name).worksheet.parts()] == ["2a", "2b", "1b", "1c"]


@at_a_desk
def test_a_plain_class_is_corrected_as_it_stands(teacher):
    name = f"plain-{teacher.size}"
    problem = yaml.safe_load((EXAMPLES / "thales.yaml").read_text("utf-8"))["problem"]
    teacher.trail.grade("pupil", problem, ["AB = AB"], collection=name)
    before = teacher.assigning.paper(name, "", "pupil")
    teacher.open(name)
    expect(teacher.page.get_by_role("button", name="Add a part")).to_be_hidden()
    teacher.save("Nobody's marks changed")
    assert teacher.assigning.paper(name, "", "pupil").version == before.version
