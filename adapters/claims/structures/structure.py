"""What every structure offers: facts by name, each with its calculation."""

from collections.abc import Callable
from typing import NamedTuple


class Fact(NamedTuple):
    value: int | frozenset[int]
    """A number, a truth value, or all the values that a count takes, such as the degrees of a graph's vertices."""
    why: str


class OutOfReachError(Exception):
    """The question makes sense and isn't answered. The message says why."""


class Work:
    """A limit that counts steps, so that a verdict is the same on every machine."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfReachError("the search reached its limit")


class Structure:
    kind = ""

    def __init__(self, name: str) -> None:
        self.name = name
        self._facts: dict[str, Fact | str | None] = {}

    def questions(self) -> dict[str, Callable[[], Fact]]:
        raise NotImplementedError

    def fact(self, question: str) -> Fact | None:
        """None if the question doesn't apply to this kind of structure."""
        if question not in self._facts:
            answer = self.questions().get(question)
            try:
                self._facts[question] = answer() if answer else None
            except OutOfReachError as error:
                self._facts[question] = str(error)
        found = self._facts[question]
        if isinstance(found, str):
            raise OutOfReachError(found)
        return found


def prime_power(number: int) -> tuple[int, int] | None:
    """The prime and the exponent. Trial division is enough for a number of seven digits."""
    if number < 2:
        return None
    prime = next((d for d in range(2, int(number**0.5) + 2) if number % d == 0), number)
    exponent = 0
    while number % prime == 0:
        number, exponent = number // prime, exponent + 1
    return (prime, exponent) if number == 1 else None
