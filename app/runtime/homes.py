"""Which collection a record goes with, when a tenant is given its own part of the log."""

from typing import Any

from prooftrail.engine import Key


def home(key: Key[Any]) -> str:
    """An assignment goes with its papers, whose collections start with its name."""
    return key.id if (key.kind, key.collection) == ("assignment", "assignments") else key.collection
