import math
from xml.etree import ElementTree

import pytest

from prooftrail.bootstrap import Backend
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.errors import InputError
from prooftrail.outputs.reports import figure_svg, write_pages
from tests.app.scripted import ScriptedChecker

MARKUP = "<script>x</script>"
TRIANGLE = {"points": {"A": (0, 0), "B": (4, 0), "C": (0, 3)}, "circles": {}, "segments": ["AB", "BC", "AC"]}


def graded(id, *steps, collection="p", goal="g"):
    with Backend(checker=ScriptedChecker()) as trail:
        problem = Problem(problem_id=collection, goal_cdl=goal, problem_text_en=goal)
        return trail.describe(trail.grading.grade(id, problem, [Step(text=text) for text in steps], actor="me"))


def test_a_page_gives_statuses_in_words_and_the_counter_figure(tmp_path):
    report = graded("a", "wrong", "so wrong", "?") | {"figure": TRIANGLE}
    report["steps"][0]["evidence"]["figure"] = TRIANGLE
    page = write_pages([report], tmp_path / "new")[0].read_text(encoding="utf-8")
    assert page.count("<svg") == 2
    assert [word for word in ("Refuted", "Cascading error", "Unclear", "Provisional", "−20") if word not in page] == []


def test_users_text_stays_text(tmp_path):
    report = graded(MARKUP, MARKUP, collection=MARKUP, goal=MARKUP) | {"figure": {"points": {MARKUP: (0, 0)}}}
    page = write_pages([report], tmp_path)[0].read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;x&lt;/script&gt;</text>" in page


def test_file_names_are_safe_and_distinct(tmp_path):
    ids = ["plain", "a", "A", "a/b", "a b", "a-b", "../up", ".", "CON", "字" * 300, "字" * 301]
    reports = [*map(graded, ids), graded("a", collection="q"), graded("no", goal="Nonsense")]
    paths = write_pages([*reports, {"id": "bad", "error": "unreadable"}], tmp_path)
    assert sorted(paths) == sorted(tmp_path.iterdir())
    assert len({path.name.casefold() for path in paths}) == len(reports)
    assert paths[0].name == "plain.html"


def test_a_file_in_place_of_the_folder_is_bad_input(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="not a folder"):
        write_pages([], tmp_path / "file")


@pytest.mark.parametrize("scale", [1e-4, 1, 1e6])
def test_a_figure_fills_its_frame_with_labels_clear_of_lines(scale):
    points = {name: (x * scale, y * scale) for name, (x, y) in TRIANGLE["points"].items()}
    svg = ElementTree.fromstring(figure_svg(TRIANGLE | {"points": points}, "AB"))
    lines = [[float(line.get(key)) for key in ("x1", "y1", "x2", "y2")] for line in svg.findall(".//{*}line")]
    ink = [(a + (c - a) * t / 200, b + (d - b) * t / 200) for a, b, c, d in lines for t in range(201)]
    labels = [(float(text.get("x")), float(text.get("y"))) for text in svg.findall(".//{*}text")]
    assert max(x for x, _ in ink) - min(x for x, _ in ink) == 320
    assert min(math.dist(label, spot) for label in labels for spot in ink) > 12
    assert [group.get("data-point") for group in svg.findall(".//{*}g[@class='marked']")] == ["A", "B"]


def test_a_figure_keeps_primes_and_subscripts_with_their_letters():
    figure = {"points": {"A": (0, 0), "A'": (4, 0), "B₁₂": (0, 3)}, "segments": ["AA'", "A'B₁₂", "AB₁₂"]}
    svg = ElementTree.fromstring(figure_svg(figure, "A'B₁₂"))
    assert [line.get("class") for line in svg.findall(".//{*}line")] == [None, "marked", None]
    assert [group.get("data-point") for group in svg.findall(".//{*}g[@class='marked']")] == ["A'", "B₁₂"]
