"""Why a text is not read."""

from collections.abc import Sequence

from prooftrail.adapters.language.tokens import Token, spell


class NotationError(ValueError):
    """The text can't be read. The message says why, for the person who wrote it."""

    at: Sequence[Token] = ()
    """The words that stopped the reader, where they are known."""


class NotUnderstood(NotationError):
    def __init__(self, rest: Sequence[Token]) -> None:
        self.at = rest

    def __str__(self) -> str:
        return f'"{spell(self.at)[:40]}" is not understood' if self.at else "it stops short"


class OverLimit(NotationError):
    """The text may well be mathematics, but reading or computing it would take too long."""


class Ambiguous(NotationError):
    """The text was followed, and has no one meaning."""
