"""Pages for students and teachers."""

from prooftrail.outputs.reports.figures import figure_svg
from prooftrail.outputs.reports.pages import write_pages
from prooftrail.outputs.reports.templating import styles

__all__ = ["figure_svg", "styles", "write_pages"]
