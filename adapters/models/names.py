"""Whether the names that servers gave stand for different models."""

import re
from collections.abc import Iterable

_AND = " + "
_SNAPSHOT = re.compile(r"([-@](\d{4}-?\d\d-?\d\d|latest)|:(free|nitro|floor|online|latest))+$")


def joined(models: Iterable[str]) -> str:
    """One name for a seat whose calls were answered by several models."""
    return _AND.join(sorted(set(models)))


def are_different(seats: Iterable[str]) -> bool:
    """No model sat in two seats, whatever a relay put before its name or a provider after it."""
    models = [model for seat in seats for model in set(map(_plain, seat.split(_AND)))]
    return len(set(models)) == len(models)


def _plain(name: str) -> str:
    return _SNAPSHOT.sub("", name.casefold().rpartition("/")[2]).replace(".", "-")
