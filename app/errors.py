"""Bad input, described so that its author can mend it."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

_PLAINLY = {
    "model_type": "should be a mapping of keys to values",
    "tuple_type": "should be a list",
    "string_type": "should be text",
    "string_unicode": "holds a character that is not valid Unicode",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "missing": "is missing",
}


class InputError(ValueError):
    """Its text names the file, the place and the cause."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(known), 1, cutoff)), None)


def unknown_key(key: str, known: Sequence[str]) -> str:
    meant = nearest(key, known)
    return f"unknown key {key!r}; " + (f"did you mean {meant!r}?" if meant else f"the keys are {', '.join(known)}")


def explain(error: "ValidationError") -> str:
    def one(place: Sequence[int | str], kind: str, message: str) -> str:
        path = "".join(f", item {part + 1}" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
        message = message.removeprefix("Input ").removeprefix("Value error, ")
        return f"{path} {_PLAINLY.get(kind, message)}".strip()

    return "; ".join(one(each["loc"], each["type"], each["msg"]) for each in error.errors()[:3])
