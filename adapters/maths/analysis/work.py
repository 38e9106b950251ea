"""A bound on SymPy's work, which has none of its own. It counts calls, so a slow machine gives the same answer."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

from prooftrail.adapters.maths.errors import Unsettled

T = TypeVar("T")
CALLS = 3_000_000


class _Spent(BaseException):
    """SymPy catches `Exception` in places."""


class Work:
    def __init__(self, calls: int = CALLS) -> None:
        self._most, self.calls = calls, 0

    def run(self, job: Callable[[], T]) -> T:
        """Raises `Unsettled` if the work runs out, or SymPy gives up in one of its many ways."""

        def count(frame: FrameType, _: str, __: object) -> None:
            self.calls += 1
            # Python drops an exception from a generator that is being closed.
            if self.calls > self._most and frame.f_code.co_name == "__new__":
                raise _Spent

        before = sys.gettrace()
        sys.settrace(count)
        try:
            return job()
        except _Spent:
            raise Unsettled("it takes too much work") from None
        except (NotImplementedError, ValueError, TypeError, AttributeError, RecursionError, ZeroDivisionError) as error:
            raise Unsettled("it could not be worked out exactly") from error
        finally:
            sys.settrace(before)
