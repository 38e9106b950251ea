"""Working that leaves a shape unnamed, or solves a wrong ratio for its angle. Each line starts with its status."""

import pytest

from tests.adapters.geometry.marking.test_handwriting import CIRCLES, drawn
from tests.adapters.geometry.papers import as_labelled, changed

SLICE = drawn("O:0,0 A:4,0 B:2,3.46", "OA OB", "OA = 12; ∠AOB = 60°", "Find the area of sector AOB", circles=CIRCLES)
OBLIQUE = drawn("A:3,5 B:0,0 C:10,0", "AB BC CA", "AB = 6; BC = 10; ∠ABC = 58°", "Find ∠ACB")

PAPERS = [
    (SLICE, "v circle = pi x 12^2 = 144pi ;; v 60/360 = 1/6 of a circle ;; v sector = 24pi"),
    (SLICE, "u circle = 24pi"),
    (
        changed(SLICE, goal="Find the perimeter of sector AOB"),
        "r Length of arc AB = 2π ;; c Perimeter of the sector = 24 + 2π",
    ),
    (OBLIQUE, "r sin C = 0.8 ;; c ∠C = arcsin(0.8) ≈ 53.1°"),
    (OBLIQUE, "r sin C = 0.8 ;; r ∠C ≈ 70.2°"),
]


@pytest.mark.parametrize(("question", "paper"), PAPERS, ids=[paper for _, paper in PAPERS])
def test_each_line_gets_its_status_and_its_evidence_passes(question, paper):
    found, labelled = as_labelled(question, paper)
    assert found == labelled
