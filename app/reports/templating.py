"""The templates, in which every value is escaped, and their styles."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

TEMPLATES = Environment(
    loader=PackageLoader("prooftrail.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def styles() -> Markup:
    """The CSS of the pages and their figures."""
    return Markup(TEMPLATES.get_template("styles.css").render())
