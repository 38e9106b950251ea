"""Why a text is not read."""


class NotationError(ValueError):
    """The text can't be read. The message says why, for the person who wrote it."""


class OverLimit(NotationError):
    """The text may well be mathematics, but reading or computing it would take too long."""
