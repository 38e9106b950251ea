"""Which collection a record goes with, when a tenant is given its own part of the log."""

from typing import Any

from prooftrail.engine import Key
from prooftrail.engine.scope import enclosing


def home(key: Key[Any]) -> str:
    """An assignment goes with its papers, whose collections start with its name."""
    return key.id if (key.kind, key.collection) == ("assignment", "assignments") else key.collection


def is_within(key: Key[Any], collection: str | None) -> bool:
    return collection is None or collection in enclosing(home(key))
