"""Reading ahead of what is being handed back."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def read_ahead(items: Iterable[T], size: int) -> Iterator[T]:
    """The items, drawn up to `size` early. If drawing one fails, those before it still come first."""
    window: deque[T] = deque()
    try:
        for item in items:
            window.append(item)
            if len(window) > size:
                yield window.popleft()
    except Exception:
        yield from window
        raise
    yield from window
