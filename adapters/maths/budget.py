"""The work that one text may take. It is counted and never timed, so a verdict is the same on every machine."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast

from prooftrail.adapters.maths.errors import NoValue

_Result = TypeVar("_Result")

MAX_TEXT_WORK = 2_000_000
"""In a `Calculator`'s units."""
SPENT = "the text has used up its budget of work"


class _Budget:
    def __init__(self) -> None:
        self.left = MAX_TEXT_WORK
        self.results: dict[Hashable, Any] = {}


_current: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def for_one_text() -> Iterator[None]:
    token = _current.set(_Budget())
    try:
        yield
    finally:
        _current.reset(token)


def is_spent() -> bool:
    budget = _current.get()
    return budget is not None and budget.left < 0


def charge(work: int) -> None:
    """For work that is done already."""
    if budget := _current.get():
        budget.left -= work


def spend(work: int) -> None:
    """For work that is about to be done."""
    if budget := _current.get():
        budget.left -= work
        if budget.left < 0:
            raise NoValue(SPENT)


def once(key: Hashable, compute: Callable[[], _Result]) -> _Result:
    """What a text repeats is computed, and paid for, the first time."""
    budget = _current.get()
    if budget is None:
        return compute()
    if key not in budget.results:
        budget.results[key] = compute()
    return cast(_Result, budget.results[key])
