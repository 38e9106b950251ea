"""Reads a text once for each way of settling what is ambiguous in it."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from prooftrail.adapters.language.errors import OverLimit

_Built = TypeVar("_Built")

MAX_AMBIGUITIES = 3


class Ambiguities:
    def __init__(self) -> None:
        self._choices: dict[object, bool] = {}

    def readings(self, build: Callable[[], _Built]) -> Iterator[_Built]:
        """What `build` gives for each way of settling its calls of `either`, the likeliest first."""
        self._choices = {}
        while True:
            yield build()
            while self._choices and list(self._choices.values())[-1]:
                self._choices.popitem()
            if not self._choices:
                return
            self._choices[next(reversed(self._choices))] = True

    def either(self, ambiguity: object, usual: _Built, other: _Built) -> _Built:
        """One of two meanings. The same ambiguity is settled the same way throughout a reading."""
        chosen = self._choices.setdefault(ambiguity, False)
        if len(self._choices) > MAX_AMBIGUITIES:
            raise OverLimit("it can be read in too many ways")
        return other if chosen else usual
