"""Pupils' links, as a sheet of slips to print and as a CSV file."""

from collections.abc import Sequence
from typing import NamedTuple

import segno
from markupsafe import Markup

from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.outputs.gradebook import as_csv
from prooftrail.outputs.reports.templating import TEMPLATES, styles


class Slip(NamedTuple):
    pupil: Pupil
    url: str

    @property
    def code(self) -> Markup:
        """A QR code, since a link is too long to type."""
        drawn = segno.make_qr(self.url, mask=2)
        return Markup(drawn.svg_inline(omitsize=True, light="#fff", svgclass="code", lineclass=None, title="QR code"))


def links_csv(slips: Sequence[Slip]) -> bytes:
    rows = ((each.pupil.name, each.pupil.number, each.pupil.email, each.url) for each in slips)
    return as_csv([("Student", "Number", "Email", "Link"), *rows])


def slips_html(title: str, slips: Sequence[Slip]) -> Markup:
    return Markup(TEMPLATES.get_template("slips.html").render(title=title, slips=slips))


def links_page(title: str, slips: Sequence[Slip]) -> bytes:
    css = styles() + styles("slips.css")
    page = TEMPLATES.get_template("links.html").render(title=title, slips=slips_html(title, slips), styles=css)
    return page.encode(errors="replace")
