"""Whether an insight's foundations stand, found afresh. It holds even where the cascade hasn't yet come."""

from collections.abc import Iterable
from typing import Any

from prooftrail.engine import Key, Reader
from prooftrail.workflows.insight.library import Library


def has_fallen_under(log: Reader, key: Key[Any]) -> bool:
    return key.id in Library.of(log, key.collection).above_the_fallen


def any_is_down(log: Reader, insights: Iterable[tuple[str, str]]) -> bool:
    """Each is a collection and an id."""
    names = list(insights)
    libraries = {collection: Library.of(log, collection) for collection in {name[0] for name in names}}
    return any(id in libraries[collection].fallen | libraries[collection].above_the_fallen for collection, id in names)
