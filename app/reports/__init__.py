"""Pages for students and teachers."""

from prooftrail.reports.figures import figure_svg
from prooftrail.reports.pages import write_pages
from prooftrail.reports.templating import styles

__all__ = ["figure_svg", "styles", "write_pages"]
