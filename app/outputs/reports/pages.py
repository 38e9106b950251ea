"""A self-contained HTML page for each student."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from prooftrail.errors import InputError
from prooftrail.outputs.files import write_file
from prooftrail.outputs.reports.figures import figure_svg
from prooftrail.outputs.reports.templating import TEMPLATES, styles


def _is_device(name: str) -> bool:
    """One that Windows keeps for itself."""
    return name in ("con", "prn", "aux", "nul") or name[:-1] in ("com", "lpt")


def write_pages(reports: Iterable[dict[str, Any]], folder: Path) -> list[Path]:
    """One page for each solution that `describe` reported, in order. Of one that comes twice, the last counts."""
    latest = {(report["collection"], report["id"]): report for report in reports if "steps" in report}
    uses = Counter(_stem(id).casefold() for _, id in latest)
    template, css = TEMPLATES.get_template("solution.html"), styles()
    paths = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for (collection, id), report in latest.items():
            is_plain = _stem(id) == id and uses[id.casefold()] == 1 and not _is_device(id.lower())
            paths.append(folder / file_name(id, None if is_plain else (collection, id)))
            page = template.render(report=report, anchor="", styles=css, figure_svg=figure_svg)
            write_file(paths[-1], page.encode(errors="replace"))
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"{error.filename or folder}: the report can't be written: {cause}") from error
    return paths


def file_name(name: str, apart_by: object = None, suffix: str = "html") -> str:
    """One that any system takes. No stem has a dot, so a name that is set apart can't be another's plain one."""
    stem = _stem(name)
    if apart_by is not None or _is_device(stem.lower()):
        stem += "." + sha256(ascii(apart_by).encode()).hexdigest()[:12]
    return f"{stem}.{suffix}"


def _stem(id: str) -> str:
    return re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFKC", id))[:48].strip("-") or "solution"
