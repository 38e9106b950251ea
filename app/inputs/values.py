"""A field's text, from a file or from a host."""

import re

from prooftrail.errors import InputError
from prooftrail.inputs.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH, at_most

# What JSON makes of \beta, \frac, \rho, \theta or \neq written with one backslash.
_LOST_BACKSLASH = re.compile(r"[\x08\x0c\r][a-z]|\t(?:heta|imes|ext[a-z]*|ilde|au|o)(?![a-z])|\n(?:eq|abla|otin)\b")


def given_text(value: object, what: str = "text") -> str:
    if not isinstance(value, str):
        raise InputError(f"{what} is missing" if value is None else f"{what} should be text")
    at_most(MAX_TEXT_LENGTH, len(value), "characters", what)
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{what} holds a character that is not valid Unicode") from error
    return value


def given_name(value: object, what: str) -> str:
    """An id, a label or a tag, which may be written as a whole number."""
    if not (name := given_text(str(value) if type(value) is int else value, what).strip()):
        raise InputError(f"{what} is empty")
    return name


def short_text(value: object, what: str) -> str:
    """A pupil's name, number or email, any of which may become the id of their papers."""
    text = " ".join(given_text(value, what).split())
    at_most(MAX_NAME_LENGTH, len(text), "characters", what)
    if text and min(text) < " ":
        raise InputError(f"{what} holds a control character")
    return text


def mathematical_text(value: object, what: str) -> str:
    text = given_text(str(value) if type(value) is int else value, what)
    if lost := _LOST_BACKSLASH.search(text):
        raise InputError(f"{what} holds a control character at {lost[0]!r}; write LaTeX's backslash twice there")
    return text.strip()
