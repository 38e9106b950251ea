"""Which of a line's reasons speaks for which of its claims."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from prooftrail.adapters.language.statements import Assert, Statement

_GIVEN = ("given", "as given", "both given", "all given")


class Said(NamedTuple):
    """A reason, and how many statements the line had made by then."""

    words: str
    at: int
    opens: bool = False
    """It stands before what it speaks for, as in "Given AB = AC, …"."""


class Part(NamedTuple):
    """The places of the claims up to a "so" or a full stop."""

    claims: list[int]
    reasons: Sequence[Said]
    last_comma: int
    """The first statement after it."""


def joined(reasons: Iterable[Said]) -> str | None:
    return "; ".join(dict.fromkeys(reason.words for reason in reasons)) or None


def attributed(statements: Sequence[Statement], parts: Sequence[Part]) -> tuple[Statement, ...]:
    """A reason speaks for the part of the line that it stands in, and "given" only for the claims beside it."""
    grounds = {place: each.is_ground for place, each in enumerate(statements) if isinstance(each, Assert)}
    own: dict[int, str | None] = {}
    explained: set[int] = set()
    pending: list[Said] = []
    for part in parts:
        pending += part.reasons
        if not part.claims:
            continue
        marks = {said: _called_given(grounds, part, said) for said in pending if said.words.lower() in _GIVEN}
        marks = {said: places for said, places in marks.items() if 0 < len(places) < len(part.claims)}
        own |= dict.fromkeys(part.claims, joined(said for said in pending if said not in marks))
        own |= {place: "given" for places in marks.values() for place in places}
        explained |= set(part.claims if pending else ())
        pending = []
    reasons = set(own.values()) - {None}
    # A reason after the last claim may be for any of them.
    is_shared = bool(pending) or len(set(own.values())) == 1 or (len(reasons) == 1 and reasons != {"given"})
    return tuple(
        replace(
            each,
            is_ground=each.is_ground or (bool(explained) and place not in explained),
            reason=None if is_shared else own[place],
        )
        if isinstance(each, Assert)
        else each
        for place, each in enumerate(statements)
    )


def _called_given(grounds: dict[int, bool], part: Part, said: Said) -> list[int]:
    before, after = [p for p in part.claims if p < said.at], [p for p in part.claims if p >= said.at]
    if said.opens or (before and after and grounds[after[0]] and not grounds[before[-1]]):
        places = [place for place in after if place < part.last_comma or part.last_comma <= after[0]]
    else:
        since = max((other.at for other in part.reasons if other.at <= said.at and other != said), default=0)
        places = [place for place in reversed(before) if place >= since]
    return list(takewhile(lambda place: grounds[place] == grounds[places[0]], places))
