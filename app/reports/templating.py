"""The templates, in which every value is escaped, and their styles."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from prooftrail.solutions.readings import reading_of, stop_in, unquoted


def templates_of(package: str) -> Environment:
    templates = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals |= {"reading_of": reading_of, "stop_in": stop_in, "unquoted": unquoted}
    return templates


TEMPLATES = templates_of("prooftrail.reports")


def styles() -> Markup:
    """The CSS of the pages and their figures."""
    return Markup(TEMPLATES.get_template("styles.css").render())
