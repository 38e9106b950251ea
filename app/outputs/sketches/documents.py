"""The best sketch of a report, as a Markdown or LaTeX document."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from prooftrail.outputs.sketches.escaping import as_latex, as_markdown
from prooftrail.outputs.sketches.outline import outline


def markdown(report: Mapping[str, Any]) -> str:
    return _rendered("sketch.md.jinja", as_markdown, report)


def latex(report: Mapping[str, Any]) -> str:
    """A whole document. A formula that `formulas.py` can't vouch for is printed as it was typed."""
    return _rendered("sketch.tex.jinja", as_latex, report)


def _rendered(template: str, escape: Callable[[object], str], report: Mapping[str, Any]) -> str:
    # `finalize` sees every value, so a template can't forget to escape one.
    templates = Environment(
        loader=PackageLoader("prooftrail.outputs.sketches"),
        finalize=escape,
        undefined=StrictUndefined,
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template(template).render(outline(report)._asdict())
