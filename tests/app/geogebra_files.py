"""Files in the shape that GeoGebra saves."""

import io
import zipfile


def element(kind, label, inside="", shown=True):
    return (
        f'<element type="{kind}" label="{label}"><show object="{str(shown).lower()}" label="true"/>{inside}</element>'
    )


def point(label, x, y, z=1, shown=True):
    return element("point", label, f'<coords x="{x}" y="{y}" z="{z}"/>', shown)


def command(name, inputs, outputs):
    given, made = (" ".join(f'a{n}="{label}"' for n, label in enumerate(each.split())) for each in (inputs, outputs))
    return f'<command name="{name}"><input {given}/><output {made}/></command>'


def zipped(content, name="geogebra.xml"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def ggb(*objects):
    return zipped(f'<geogebra format="5.0"><construction>{"".join(objects)}</construction></geogebra>')


TRIANGLE = (
    point("A", 1, 3),
    point("B", 0, 0),
    point("C", 8, 0, 2),
    command("Polygon", "A B C", "t1 c a b"),
    element("polygon", "t1"),
    *(element("segment", side) for side in "cab"),
)
ALTITUDE = (
    command("OrthogonalLine", "A a", "f"),
    element("line", "f", '<coords x="-4" y="0" z="4"/>'),
    command("Intersect", "f a", "D"),
    point("D", 1, 0),
)
