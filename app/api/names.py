"""Ids and names as a host gives them."""

from prooftrail.errors import InputError

Id = str | int
"""A whole number stands for its digits."""


def check_text(**values: object) -> None:
    for name, value in values.items():
        if not isinstance(value, str) or not value.strip():
            raise InputError(f"{name} should be text, and not empty")
        if any("\ud800" <= character <= "\udfff" for character in value):
            raise InputError(f"{name} holds a character that is not valid Unicode")


def named(value: Id, what: str) -> str:
    text = str(value) if type(value) is int else value
    check_text(**{what: text})
    return str(text)


def named_if_given(value: Id | None, what: str) -> str | None:
    return None if value is None else named(value, what)
