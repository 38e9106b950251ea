"""One line for each aggregate, written with its events so that a listing needs no replay."""

from dataclasses import dataclass
from typing import Any, TypedDict

from pydantic import JsonValue

from prooftrail.engine.messages import Key


@dataclass(frozen=True)
class Entry:
    key: Key[Any]
    state: str
    version: int
    updated: str
    paused: str | None
    waiting: bool
    """It has outstanding effects."""
    summary: dict[str, JsonValue]


class Filter(TypedDict, total=False):
    kind: str
    collection: str
    id: str
    state: str
    waiting: bool
