"""Which collections an aggregate is within."""

from collections.abc import Callable
from typing import Any

from prooftrail.engine.messages import Key

Home = Callable[[Key[Any]], str]
"""The collection that an aggregate goes with."""


def own_collection(key: Key[Any]) -> str:
    return key.collection


def enclosing(collection: str) -> list[str]:
    """`school/9b` is also within `school`."""
    return [collection[:at] for at, sign in enumerate(collection + "/") if sign == "/"]
