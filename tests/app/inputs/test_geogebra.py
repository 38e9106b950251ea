import pytest

from prooftrail.errors import InputError
from prooftrail.inputs.geogebra import read_geogebra
from tests.app.geogebra_files import ALTITUDE, TRIANGLE, command, element, ggb, point, zipped


def read(*objects):
    return read_geogebra(ggb(*objects), "figure.ggb")


def conic(label, *matrix):
    entries = " ".join(f'A{n}="{entry}"' for n, entry in enumerate(matrix))
    return element("conic", label, f"<matrix {entries}/>")


def test_a_polygon_and_a_line_become_segments_and_a_construction_a_given():
    found = read(*TRIANGLE, *ALTITUDE, command("Midpoint", "b", "M_1"), point("M_1", 2.5, 1.5))
    assert found.drawing["points"] == {"A": [1, 3], "B": [0, 0], "C": [4, 0], "D": [1, 0], "M1": [2.5, 1.5]}
    assert found.drawing["segments"] == ["AB", "AC", "AD", "BC"]
    assert found.givens == ["DA ⊥ BC", "M1 is the midpoint of CA"]


def test_a_parallel_is_given_and_a_line_through_two_points_is_not():
    parallel = command("Line", "A a", "g"), element("line", "g", '<coords x="0" y="1" z="-3"/>'), point("E", 5, 3)
    plain = command("Line", "C E", "h"), element("line", "h", '<coords x="3" y="-1" z="-12"/>')
    assert read(*TRIANGLE, *parallel, *plain).givens == ["AE ∥ BC"]


def test_a_ray_has_no_points_behind_its_start():
    ray = command("Ray", "B C", "r"), element("ray", "r", '<coords x="0" y="2" z="0"/>')
    points = (point(name, x, 0) for name, x in zip("ABCD", (-2, 0, 2, 5), strict=True))
    assert read(*points, *ray).drawing["segments"] == ["BD"]


def test_a_circle_has_its_centre_if_that_is_shown():
    circle = conic("k", 2, 2, 0, 0, -4, -2)
    assert read(*TRIANGLE, circle).drawing["circles"] == [{"through": "ABC"}]
    assert read(*TRIANGLE, circle, point("O", 2, 1)).drawing["circles"] == [{"centre": "O", "through": "ABC"}]


def test_what_is_hidden_undefined_renamed_or_left_out():
    odd = point("H", 9, 9, shown=False), point("U", "NaN", "NaN", "NaN"), point("far", 1, 1, 0), point("apex", 5, 5)
    found = read(*TRIANGLE, *odd, point("T", 0, 0), conic("ellipse", 1, 4, -1, 0, 0, 0), element("text", "t"))
    assert list(found.drawing["points"]) == ["A", "B", "C", "D"]
    assert found.notes[1:] == ["apex is called D here.", "T is called B here.", "Left out: curve (1), text (1)."]


REFUSED = {
    "is not a GeoGebra file": b"A = (1, 2)",
    "download the figure as .ggb": zipped("", "other.xml"),
    "can't be read: no element found": zipped("<geogebra>"),
    "declares a document type": zipped('<!DOCTYPE g [<!ENTITY a "b">]><geogebra>&a;</geogebra>'),
    "holds no construction": zipped("<geogebra/>"),
    "larger than 5 MB": zipped(" " * (5 * 2**20 + 1)),
    "more than 5,000 objects": ggb("<element/>" * 5001),
    "more than 26 points": ggb(*(point(f"P{n}", n, n * n) for n in range(27))),
    "three dimensions": ggb(element("point3d", "A")),
    "shows no segment": ggb(point("A", 0, 0)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(InputError, match=f"^figure.ggb: .*{cause}"):
        read_geogebra(REFUSED[cause], "figure.ggb")
