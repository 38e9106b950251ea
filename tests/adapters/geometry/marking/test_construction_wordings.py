"""One line of each kind that draws or supposes, with what it must add. Nothing is judged, so these are quick."""

import cmath
import math

import pytest

from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.reading import read_steps
from prooftrail.adapters.geometry.reading.step_claims import Closing, Opening
from prooftrail.adapters.language.geometry.rewordings import Rewording, rewordings
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.marking.test_constructions import ANY, DISC, ROOF, SCALENE, SLANT
from tests.adapters.geometry.papers import as_labelled

# A check equates two lengths, angles or numbers.
DRAWINGS = [
    (SCALENE, "I drew a dotted line from A to BC at 90° and called it D", "BD=5 AD=12"),
    (SCALENE, "Draw seg AD ⊥ side BC, B-D-C", "BD=5 AD=12"),
    (SCALENE, "Draw AD perpendicular on BC", "BD=5 AD=12"),
    (SCALENE, "Let the A-altitude meet BC at D", "BD=5 AD=12"),
    (SCALENE, "Let h = AD be the height from A", "BD=5 AD=12"),
    (SCALENE, "Draw altitude AD, creating two right triangles ABD and ACD", "BD=5 AD=12"),
    (SCALENE, "Denote the midpoint of BC by M", "BM=7 MC=7"),
    (SCALENE, "Let M = midpoint of BC", "BM=7 MC=7"),
    (SCALENE, "Consider the midpoint M of BC", "BM=7 MC=7"),
    (SCALENE, "Let D divide BC in the ratio 3 : 4", "BD=6 DC=8"),
    (SCALENE, "Measure 4 cm along BC from C and mark the point D", "BD=10 DC=4"),
    (SCALENE, "Cut off a segment AD = AB on AC", "AD=13 DC=2"),
    (SCALENE, "Extend AB backwards to D", "BAD=180"),
    (SCALENE, "Extend AB to E so BE = 5", "AE=18 BE=5"),
    (SCALENE, "Sides AB and AC are produced to P and Q", "ABP=180 ACQ=180"),
    (SCALENE, "Extend the median AM to D so that MD = AM", "BM=7 MC=7 CD=13 BD=15"),
    (SCALENE, "Let the medians BE and CF meet at G", "AE=7.5 AF=6.5 BGE=180 CGF=180"),
    (SCALENE, "Let O and H be the circumcenter and orthocenter of ABC", "OA=OB OB=OC HAB=HCB"),
    (SCALENE, "Draw the perpendicular bisectors of AB and AC; let them meet at O", "OA=OB OB=OC"),
    (SCALENE, "Let the line through C parallel to AB meet the line through A parallel to BC at D", "CD=13 AD=14"),
    (SCALENE, "Let D be the point symmetric to A with respect to BC", "AD=24 BD=13"),
    (SCALENE, "With B as centre and radius 13, draw an arc cutting BC at D", "BD=13 DC=1"),
    (SCALENE, "Let the altitude from A meet the circumcircle again at K", "BAK=BCK AK=15.75"),
    (ROOF, "Let E and F be the projections of D and C onto AB", "AE=3 AF=11 DE=4"),
    (ROOF, "Extend the legs AD and BC until they meet at point P", "ADP=180 BCP=180"),
    (DISC, "Draw a perpendicular from the centre to the chord AB, meeting it at M", "OM=3 AM=4"),
    (DISC, "Let D be the point diametrically opposite A", "AD=10 OD=5"),
]
OPENINGS = [
    "FTSOC assume AB = AC",
    "Assume the contrary, i.e. AB = AC",
    "Suppose AB were equal to AC",
    "Assumption: AB = AC",
    "AB = AC (assumption)",
    "Let's see what happens if AB = AC",
    "Case-II: When AB = AC",
    "It remains to consider the case AB = AC",
    "Possibility 1: AB = AC",
]
SCALES = ["Take BC to be 6", "Normalize BC = 6", "Choose units so that BC = 6", "Let's pick BC = 6"]
ENDINGS = ["That makes no sense", "So what we assumed is wrong", "The assumption cannot hold", "This covers all cases"]


def read(question, *texts):
    return read_steps([Step(text=text) for text in texts], load_scene(question))


def size(name, at):
    if not name.isalpha():
        return float(name)
    a, b, *c = (at[point] for point in name)
    return abs(math.degrees(cmath.phase((a - b) / (c[0] - b)))) if c else abs(a - b)


def assumed(text):
    line, _ = read(ANY, text, "Contradiction")
    assert line.kind == "move"
    return [move.assumed for _, move in line.moves if isinstance(move, Opening)]


@pytest.mark.parametrize(("question", "text", "checks"), DRAWINGS, ids=[text for _, text, _ in DRAWINGS])
def test_a_construction_puts_its_points_where_it_says(question, text, checks):
    (line,) = read(question, text)
    assert line.kind != "unreadable", line.why
    for left, right in (check.split("=") for check in checks.split()):
        assert size(left, line.drawn.figure.at) == pytest.approx(size(right, line.drawn.figure.at), abs=1e-4)


@pytest.mark.parametrize("entry", rewordings(), ids=lambda entry: entry.example)
def test_the_example_of_a_rewording_is_drawn_with_it(entry, monkeypatch):
    used, apply = set(), Rewording.applied_to

    def watched(each, text):
        used.update([each] * (apply(each, text) != text))
        return apply(each, text)

    monkeypatch.setattr(Rewording, "applied_to", watched)
    (line,) = read(SLANT if "parallelogram" in entry.example else DISC, entry.example)
    assert entry in used
    assert line.kind != "unreadable", line.why
    assert line.drawn or line.joined


@pytest.mark.parametrize("text", OPENINGS + SCALES)
def test_an_opening_assumes_what_it_says(text):
    assert assumed(text) == assumed("Suppose BC = 6" if text in SCALES else "Suppose AB = AC") != [()]


@pytest.mark.parametrize("text", ENDINGS)
def test_an_ending_closes_what_is_open(text):
    _, line = read(ANY, "Case 1: AB = AC", text)
    assert [type(move) for _, move in line.moves] == [Closing]


@pytest.mark.parametrize(
    "paper",
    [
        "u Draw a wiggly line AD ⊥ BC ;; v ∠ADB = 90° ;; u BD = 7",
        "u Draw a vertical line AD to BC ;; u ∠ADB = 90°",
        "u Draw AD parallel",
        "n Extend BC to the right to D ;; u ∠ACD = 10°",
    ],
)
def test_words_that_are_passed_over_lead_to_no_accusation(paper):
    found, labelled = as_labelled(SCALENE, paper)
    assert found == labelled


def test_a_bisector_at_a_vertex_that_the_figure_lacks_is_unclear():
    found, expected = as_labelled(SCALENE, "u DA bisects ∠BDC")
    assert found == expected
