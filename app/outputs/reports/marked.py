"""Pupils' marked work on a whole assignment: a page for one, a page for all, or a zip with a page for each."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from prooftrail.outputs.reports.figures import figure_svg
from prooftrail.outputs.reports.pages import file_name
from prooftrail.outputs.reports.templating import TEMPLATES, styles

Work = Mapping[str, Any]


def marked_page(title: str, works: Iterable[Work], name: str = "", served: Mapping[str, str] | None = None) -> bytes:
    """It stands alone, unless `served` has the addresses of its `stylesheet`, `script` and `icon`."""
    values = {"styles": styles(), "stylesheet": None, "figure_svg": figure_svg, **(served or {})}
    page = TEMPLATES.get_template("marked.html").render(values, title=title, name=name, works=works)
    return page.encode(errors="replace")


def marked_files(works: Iterable[Work]) -> Iterator[tuple[str, bytes]]:
    """Each under the pupil's name, with no two alike on any file system."""
    taken: set[str] = set()
    for work in works:
        name = file_name(work["name"])
        if name.casefold() in taken:
            name = file_name(work["name"], work["id"])
        taken.add(name.casefold())
        yield name, marked_page(work["title"], [work], work["name"])


def marked_zip(works: Iterable[Work]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, page in marked_files(works):
            archive.writestr(name, page)
    return out.getvalue()
