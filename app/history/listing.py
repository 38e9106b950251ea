"""Looking in the catalogue: for one aggregate by its name, or for those that match a filter."""

import sys
from collections.abc import Iterator
from typing import Any

from prooftrail.engine import Entry, Key, Store
from prooftrail.engine.catalogue import Filter
from prooftrail.errors import InputError, unknown_key
from prooftrail.runtime.runner import Runtime

_LONGEST_SEARCH = 500


def find(runtime: Runtime, name: str, *, needs_machine: bool = True) -> Key[Any]:
    """The aggregate that a user means by `id` or `collection/id`."""
    splits = ((name[:at], name[at + 1 :]) for at, character in enumerate(name) if character == "/")
    # The long form comes first, so that an id with a slash can't hide another aggregate.
    qualified = [entry for collection, id in splits for entry in runtime.log.entries(collection=collection, id=id)]
    keys = [entry.key for entry in qualified or runtime.log.entries(id=name)]
    if not keys:
        raise InputError(f"nothing is stored under {name!r}; `prooftrail list` shows what is")
    if len(keys) > 1:
        names = ", ".join(map(str, keys[:10])) + ", …" * (len(keys) > 10)
        raise InputError(f"{name!r} is ambiguous; give one of {names}")
    if needs_machine:
        runtime.workflow(keys[0].kind)
    return keys[0]


def listed(store: Store, where: Filter, limit: int | None, offset: int, newest_first: bool) -> Iterator[Entry]:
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
