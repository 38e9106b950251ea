"""All that the marking of a line may learn from the lines after it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.geometry.reading.step_claims import Closing, Opening, Part

Look: TypeAlias = Callable[[Sequence[Part], int], bool]
"""Of a paper's parts, and the place of one among them. It must not depend on anything that marking changes."""


class Seen(NamedTuple):
    look: Look
    place: int | None
    answer: bool


class Outlook:
    """It keeps each answer, since a line's finding stands in a revised paper only if they all do."""

    def __init__(self, parts: Sequence[Part], seen: Sequence[Seen] = ()) -> None:
        self._parts, self.seen = parts, list(seen)

    def ask(self, part: Part, look: Look) -> bool:
        """A part that the paper doesn't state in so many words is placed past the end."""
        place = next((at for at, each in enumerate(self._parts) if each is part), None)
        self.seen.append(Seen(look, place, self._answer(look, place)))
        return self.seen[-1].answer

    def agrees_with(self, seen: Sequence[Seen]) -> bool:
        return all(self._answer(look, place) == answer for look, place, answer in seen)

    def _answer(self, look: Look, place: int | None) -> bool:
        return look(self._parts, len(self._parts) if place is None else place)


def is_last(parts: Sequence[Part], place: int) -> bool:
    return place == len(parts) - 1


def is_followed_up(parts: Sequence[Part], place: int) -> bool:
    return any(
        isinstance(each, Closing) or (isinstance(each, Opening) and each.is_a_case) for each in parts[place + 1 :]
    )


def is_soon_closed(parts: Sequence[Part], place: int) -> bool:
    return any(isinstance(each, Closing) for each in parts[place + 1 : place + 3])
