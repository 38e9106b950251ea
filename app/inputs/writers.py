"""Whose work a row holds, and which of their attempts is the newest."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from prooftrail.inputs.headings import EMAILS, FIRST_NAME, LAST_NAME, NAMES, NUMBERS, WHO
from prooftrail.outputs.platforms import CANVAS_ID

_TIMES = ("attempt", "completion time", "completed", "submitted", "timestamp", "started on", "started")
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d.%m.%Y", "%d %B %Y", "%d %b %Y")
_HOURS = (" %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p", "")


class Writer(NamedTuple):
    id: str
    name: str = ""
    number: str = ""
    email: str = ""


class Naming:
    """The columns that say who. `words` has each heading's, and none for a column that is empty."""

    def __init__(self, words: Sequence[str]) -> None:
        def first(names: Sequence[str]) -> list[int]:
            return [words.index(word) for word in names if word in words][:1]

        parts = [n for names in (FIRST_NAME, LAST_NAME) for n, word in enumerate(words) if word in names]
        has_whole = first(WHO[len(NUMBERS) : WHO.index("full name") + 1])
        self._name = has_whole or ([*first(["name"]), *parts] if parts else first(NAMES))
        self._number, self._email = first(NUMBERS), first(EMAILS[1:]) or first(EMAILS)
        self._user, self._school = first(EMAILS), first(["sis id", "sis user id"])
        self._is_canvas = "n correct" in words or bool(self._school)
        self.columns = [*self._number, *self._name, *self._user]

    def of(self, cells: Sequence[str]) -> Writer:
        def text(columns: Sequence[int]) -> str:
            said = " ".join(" ".join(cells[n] for n in columns if n < len(cells)).split())
            return "" if said == "anonymous" else said

        name, number, email = text(self._name), text(self._number), text(self._email)
        id = number or name or text(self._user)
        if self._is_canvas:
            number = text(self._school) or (number and CANVAS_ID + number)
        return Writer(id, name, number, email if "@" in email else "")


def told_apart(writers: Sequence[Writer]) -> list[Writer]:
    """Namesakes who have no numbers are known by their emails too."""
    emails: dict[str, set[str]] = {}
    for each in writers:
        if each.email and not each.number:
            emails.setdefault(each.id, set()).add(each.email.casefold())
    return [
        each._replace(id=f"{each.id} ({each.email.casefold()})")
        if each.email and each.name and len(emails.get(each.id, ())) > 1
        else each
        for each in writers
    ]


def time_columns(words: Sequence[str]) -> list[int]:
    return [words.index(word) for word in _TIMES if word in words]


def newest(attempts: Sequence[Sequence[str]]) -> int | None:
    """Each attempt has its cells in the `time_columns`. None where they don't tell, as 3/4 and 4/3 don't."""
    for cells in zip(*attempts, strict=True):
        bare = [" ".join(re.sub(r" (?:UTC|GMT)\S*$|,", " ", cell[:100]).split()) for cell in cells]
        readings: list[list[int] | list[datetime]] = []
        if all(cell.isdecimal() for cell in bare):
            readings.append(list(map(int, bare)))
        with suppress(ValueError):
            readings.append([datetime.fromisoformat(cell).replace(tzinfo=None) for cell in bare])
        for format in [] if readings else [day + hour for day in _DAYS for hour in _HOURS]:
            with suppress(ValueError):
                readings.append([datetime.strptime(cell, format) for cell in bare])
        last = {n for times in readings for top in [max(times)] for n, time in enumerate(times) if time == top}
        if len(last) == 1:
            return last.pop()
    return None
