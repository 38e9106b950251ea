"""The work that one paper may take. It is counted and never timed, so a verdict is the same on every machine.

The count must not depend on what earlier papers left in a cache. So what a class shares is either `free`, or is
`remembered` with its cost and charged each time. No search is cut short: a checker asks between claims.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Self, TypeVar

_Key = TypeVar("_Key")
_Result = TypeVar("_Result")

MAX_JUDGING = 2_000_000
"""A unit is about the work of handling one equation."""
MAX_READING = 400_000
"""All lines are read before the first is judged, so reading has a budget of its own."""

UNCHECKED = "Not checked: the paper has used up its budget of work, so a teacher has to read the rest."
UNREAD = "Not read: the paper has used up its budget of work, so a teacher has to read the rest."

_current: ContextVar["PaperBudget | None"] = ContextVar("paper_budget", default=None)
_done = 0


class PaperBudget:
    def __init__(self, most: float) -> None:
        self.most, self.used = most, 0
        self.paid: dict[Hashable, int] = {}

    @property
    def is_spent(self) -> bool:
        return self.used > self.most

    @contextmanager
    def counting(self) -> Iterator[Self]:
        """Not around a `yield`, or it would count what the caller does meanwhile."""
        global _done
        token, before = _current.set(self), self.used
        try:
            yield self
        finally:
            _current.reset(token)
            _done += self.used - before if self.most else 0


def done() -> int:
    """All that papers have been charged in this process."""
    return _done


def charge(work: int) -> None:
    if budget := _current.get():
        budget.used += work


def charge_once(key: Hashable, work: int) -> None:
    """For what is cached: each paper pays the first time that it asks, whoever had it worked out."""
    if (budget := _current.get()) and key not in budget.paid:
        budget.paid[key] = work
        budget.used += work


def free() -> AbstractContextManager[object]:
    return PaperBudget(0).counting()


def costed(compute: Callable[[], _Result]) -> Callable[[], _Result]:
    """Works it out now. What is returned gives the result, and charges the caller as if it were worked out again."""
    apart = PaperBudget(0)
    try:
        with apart.counting():
            result = compute()
    except Exception:
        # A search that gives up is the dearest of all.
        _charge_as(apart)
        raise

    def again() -> _Result:
        _charge_as(apart)
        return result

    return again


def _charge_as(other: PaperBudget) -> None:
    charge(other.used - sum(other.paid.values()))
    for key, work in other.paid.items():
        charge_once(key, work)


def remembered(
    cache: dict[_Key, Callable[[], _Result]], key: _Key, compute: Callable[[], _Result], most: int = 256
) -> _Result:
    """The cache keeps the `most` that are newest."""
    if key not in cache:
        cache[key] = costed(compute)
        if len(cache) > most:
            del cache[next(iter(cache))]
    return cache[key]()


def doubt(n: int) -> str:
    return f"The paper used up its budget of work at step {n}, and may earn more than we can tell."
