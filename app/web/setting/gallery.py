"""The common figures in gallery.yaml, each with a picture."""

import math
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml
from markupsafe import Markup

from prooftrail.outputs.reports import figure_svg


class CommonFigure(NamedTuple):
    name: str
    fields: dict[str, Any]
    """Those of a problem."""
    picture: Markup


@cache
def gallery() -> list[CommonFigure]:
    entries = yaml.safe_load(files(__package__).joinpath("gallery.yaml").read_bytes())
    return [CommonFigure(each.pop("name"), each, _picture(each["drawing"])) for each in entries]


def _picture(drawing: dict[str, Any]) -> Markup:
    at = drawing["points"]
    circles = {
        each["centre"]: (*at[each["centre"]], math.dist(at[each["centre"]], at[each["through"][0]]))
        for each in drawing.get("circles", ())
    }
    return figure_svg({**drawing, "circles": circles})
