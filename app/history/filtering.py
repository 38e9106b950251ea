"""Looking in the catalogue for the aggregates that match a filter. It needs a store, and no machine."""

import sys
from collections.abc import Iterator
from typing import cast

from prooftrail.engine import Entry, Store
from prooftrail.engine.catalogue import Filter
from prooftrail.errors import InputError, unknown_key

_LONGEST_SEARCH = 500


def listed(store: Store, where: Filter, limit: int | None, offset: int, newest_first: bool) -> Iterator[Entry]:
    numbers = {name: str(value) for name, value in where.items() if name in ("id", "collection") and type(value) is int}
    where = cast(Filter, {**where, **numbers})
    _check(where)
    for name, number in ("limit", 0 if limit is None else limit), ("offset", offset):
        if type(number) is not int or number < 0:
            raise InputError(f"{name} should be a whole number, 0 or more, not {number!r}")
    if limit is None and not offset and not newest_first:
        return store.entries(where)
    return iter(store.page(where, sys.maxsize if limit is None else limit, offset, newest_first))


def _check(where: Filter) -> None:
    for name, value in where.items():
        expected = Filter.__annotations__.get(name)
        if expected is None:
            raise InputError(unknown_key(name, [*Filter.__annotations__]))
        if not isinstance(value, expected):
            raise InputError(f"{name} should be {'text' if expected is str else 'True or False'}, not {value!r}")
        if isinstance(value, str) and any("\ud800" <= character <= "\udfff" for character in value):
            raise InputError(f"{name} holds a character that is not valid Unicode")
    search = where.get("search", "")
    if len(search) > _LONGEST_SEARCH or "\0" in search:
        raise InputError(f"search should have at most {_LONGEST_SEARCH} characters, and no NUL")
