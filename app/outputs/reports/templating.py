"""The templates, in which every value is escaped, and their styles."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from prooftrail.outputs.marks import by_a_teacher, is_clean, reckoning, standing_of, status_of, why_free
from prooftrail.outputs.measures import disputed
from prooftrail.outputs.readings import reading_of, rewording_failed, stop_in, unquoted


def templates_of(package: str) -> Environment:
    templates = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    wordings = reading_of, rewording_failed, stop_in, unquoted, by_a_teacher, is_clean, reckoning, standing_of
    templates.globals |= {each.__name__: each for each in (*wordings, status_of, why_free, disputed)}
    return templates


TEMPLATES = templates_of("prooftrail.outputs.reports")


def styles(name: str = "styles.css") -> Markup:
    """The CSS of the pages and their figures."""
    return Markup(TEMPLATES.get_template(name).render())
