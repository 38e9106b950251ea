"""Whether two entries are one person. An erasure can't be undone, so a doubt is never settled by a guess."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from prooftrail.domain.assignment.worksheet import Pupil
from prooftrail.errors import InputError
from prooftrail.outputs.platforms import CANVAS_ID


class Listing(NamedTuple):
    place: str
    lines: Sequence[Pupil]
    """All that was ever said of one id there, oldest first. An earlier line may have been a slip."""

    @property
    def now(self) -> Pupil:
        return self.lines[-1]

    @property
    def email(self) -> str:
        return self.now.email.casefold()


def one_person(person: str, found: Sequence[Listing]) -> list[Listing]:
    """In one place, the very id settles it."""
    exact = {each.place for each in found if each.now.id == person}
    found = [each for each in found if each.place not in exact or each.now.id == person]
    if pair := _two_people(found):
        both = " and ".join(f"{' '.join(known_by([each.now]))} in {each.place}" for each in pair)
        raise InputError(f"{person!r} may be two people: {both}. Give an id, a number or an email, or a collection")
    return found


def with_their_email(found: Sequence[Listing], listed: Sequence[Listing]) -> list[Listing]:
    """An email that was corrected, or that two pupils share, as a parent's may be, leads to nobody."""
    groups = ([each for each in listed if each.email == email] for email in {each.email for each in found} - {""})
    return [each for group in groups if not _two_people(group) for each in group]


def _two_people(found: Sequence[Listing]) -> tuple[Listing, Listing] | None:
    return next((pair for pair in combinations(found, 2) if _differ(*pair)), None)


def _differ(first: Listing, second: Listing) -> bool:
    one, other = first.now, second.now
    if first.place == second.place:
        return one.id != other.id
    other_name = one.name != one.id and other.name != other.id and folded(one.name) != folded(other.name)
    other_number = bool(one.number and other.number) and one.number != other.number
    if first.email and first.email == second.email:
        return other_name and other_number and one.number.startswith(CANVAS_ID) == other.number.startswith(CANVAS_ID)
    if one.number and other.number:
        was_renamed = any(folded(a.name) == folded(b.name) for a in first.lines for b in second.lines)
        return other_number or (other_name and not was_renamed)
    return other_name or bool(one.email and other.email)


def known_by(lines: Iterable[Pupil]) -> Iterable[str]:
    return dict.fromkeys(name for each in lines for name in (each.name, each.id, each.number, each.email) if name)


def unaccented(text: str) -> str:
    """Only Latin accents are dropped: in other scripts such marks are letters."""
    if text.isascii():
        return text
    return re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))


def folded(name: str) -> str:
    """`zoe_ng` is `Zoë Ng`, and so is `Ng, Zoë`, as platforms list her."""
    family, _, given = unaccented(name.casefold()).partition(",")
    return " ".join(re.split(r"[\s_.-]+", f"{given} {family}")).strip() or name
