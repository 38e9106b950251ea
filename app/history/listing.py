"""Looking in the catalogue for one aggregate, by its name."""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from typing import Any

from prooftrail.domain.failure.machine import FAILURE
from prooftrail.domain.failure.rules import OPEN
from prooftrail.engine import Key
from prooftrail.engine.catalogue import Filter
from prooftrail.engine.errors import NoSuchStream
from prooftrail.errors import InputError
from prooftrail.runtime.runner import Runtime


def find(runtime: Runtime, name: str, *, needs_machine: bool = True, kinds: Container[str] = ()) -> Key[Any]:
    """The aggregate that a user means by `id`, `collection/id`, either after `kind:`, or its stream.

    Where that could be several, those of the `kinds` that the caller can act on are preferred.
    """
    keys = _named(runtime, name) or _named(runtime, name.strip())
    keys = [key for key in keys if key.kind in kinds] or keys
    if not keys:
        raise InputError(f"nothing is stored under {name!r}; `prooftrail list` shows what is")
    if len(keys) > 1:
        names = ", ".join(_own_name(runtime, key) for key in keys[:10]) + ", …" * (len(keys) > 10)
        raise InputError(f"{name!r} is ambiguous; give one of {names}")
    if needs_machine:
        runtime.workflow(keys[0].kind)
    return keys[0]


def find_failure(runtime: Runtime, name: str) -> Key[Any]:
    """A follower's name stands for the failure that holds it up."""
    held = [entry.key for entry in runtime.log.entries(kind=FAILURE.kind, collection=name) if entry.state in OPEN]
    return held[0] if held else find(runtime, name, kinds=[FAILURE.kind])


def _named(runtime: Runtime, name: str) -> list[Key[Any]]:
    """An id may itself look like one of the longer forms, so those come last."""
    if keys := _stored_as(runtime, name):
        return keys
    if re.fullmatch("[0-9a-f]{32}", name):
        with suppress(NoSuchStream):
            return [runtime.log.key_of(name)]
    return [key for kind, rest in _splits(name, ":") for key in _stored_as(runtime, rest, {"kind": kind})]


def _stored_as(runtime: Runtime, name: str, where: Filter | None = None) -> list[Key[Any]]:
    entries, where = runtime.log.store.entries, where or {}
    # The long form comes first, so that an id with a slash can't hide another aggregate.
    qualified = [e for first, id in _splits(name, "/") for e in entries({**where, "collection": first, "id": id})]
    return [entry.key for entry in qualified or entries({**where, "id": name})]


def _splits(name: str, sign: str) -> Iterator[tuple[str, str]]:
    return ((name[:at], name[at + 1 :]) for at, character in enumerate(name) if character == sign)


def _own_name(runtime: Runtime, key: Key[Any]) -> str:
    """The plainest name that finds it alone."""
    return next((name for name in (str(key), f"{key.kind}:{key}") if _named(runtime, name) == [key]), key.stream)
