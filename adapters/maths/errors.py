"""Why an expression has no value."""


class NoValue(ArithmeticError):
    """The expression has no real value, or none can be worked out. The message, if any, says why."""


class TooLarge(NoValue):
    def __init__(self) -> None:
        super().__init__("the numbers are too large to work out")


class Unsettled(NoValue):
    """There may be a value, but it wasn't found, or two ways of finding it disagree."""
