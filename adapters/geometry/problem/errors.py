"""How a problem is refused."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadProblem(ValueError):
    """The problem can't be used. The message names the place and the cause, for its author."""


@contextmanager
def blaming(place: str) -> Iterator[None]:
    try:
        yield
    except BadProblem as error:
        raise BadProblem(f"{place}: {error}") from None
