"""Tells a gradebook of ours, which may be replaced, from a teacher's own file."""

from pathlib import Path

from prooftrail.errors import InputError
from prooftrail.inputs.tables import read_sheets
from prooftrail.outputs.gradebook import is_our_heading


def is_gradebook(path: Path) -> bool:
    try:
        return any(is_our_heading(row.cells) for sheet in read_sheets(path, is_our_heading) for row in sheet.rows[:1])
    except InputError:
        return False
