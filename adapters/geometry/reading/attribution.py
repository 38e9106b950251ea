"""Which of a line's reasons speaks for which of its claims."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from prooftrail.adapters.geometry.statements import Claim

_GIVEN = re.compile(r"(?i)(?:(?:as|both|all) )?given(?: (?:in|by) the \w+| info\w*| data)?")


class Said(NamedTuple):
    """A reason, and how many claims the line had made by then."""

    words: str
    at: int
    opens: bool = False
    """It stands before what it speaks for, as in "Given AB = AC, …"."""


class Part(NamedTuple):
    """The claims up to a "so" or a full stop."""

    claims: range
    reasons: Sequence[Said]
    last_comma: int
    """The first claim after it."""


def joined(reasons: Iterable[Said]) -> str | None:
    return "; ".join(dict.fromkeys(reason.words for reason in reasons)) or None


def attributed(claims: Sequence[Claim], parts: Sequence[Part]) -> tuple[Claim, ...]:
    """A reason speaks for the part of the line that it stands in, and "given" only for the claims beside it."""
    own: dict[int, str | None] = {}
    explained: set[int] = set()
    pending: list[Said] = []
    for part in parts:
        pending += part.reasons
        if not part.claims:
            continue
        marks = {said: _called_given(claims, part, said) for said in pending if _GIVEN.fullmatch(said.words)}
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
            claim,
            role=claim.role if place in explained or not explained else "premise",
            reason=None if is_shared else own[place],
        )
        for place, claim in enumerate(claims)
    )


def _called_given(claims: Sequence[Claim], part: Part, said: Said) -> list[int]:
    start, end = part.claims.start, part.claims.stop
    brings_a_premise = start < said.at < end and claims[said.at].role == "premise" != claims[said.at - 1].role
    if said.opens or brings_a_premise:
        places = range(max(said.at, start), part.last_comma if part.last_comma > said.at else end)
    else:
        since = max([start, *(other.at for other in part.reasons if other.at <= said.at and other != said)])
        places = range(said.at - 1, since - 1, -1)
    return list(takewhile(lambda place: claims[place].role == claims[places[0]].role, places))
