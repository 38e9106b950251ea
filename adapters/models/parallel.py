"""Model calls side by side."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_THREADS = 16


def together(call: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """If one call fails, the others still finish and are recorded before the failure is raised."""
    with ThreadPoolExecutor(min(len(items), _MOST_THREADS) or 1) as pool:
        futures = [pool.submit(call, item) for item in items]
    return [future.result() for future in futures]
