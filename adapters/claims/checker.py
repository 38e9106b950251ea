"""What a checker of one kind of claim looks like. A host can add its own."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol


class Decision(NamedTuple):
    holds: bool | None
    """None for a claim that was understood and couldn't be decided, as when no counterexample turned up."""
    evidence: str
    """The calculation or the counterexample; if undecided, what was tried."""
    kind: Literal["computed", "counterexample"] = "computed"


class UsuallyTrue(Decision):
    """True under the usual convention and false under another, so that denying it is no mistake."""


class ClaimChecker(Protocol):
    @property
    def name(self) -> str: ...

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        """None unless the whole clause is understood.

        The clause is a sentence or a part of one, as written, without its full stop or a leading "so" or "and".
        `earlier` has the clauses before it, latest last, which "it" may refer to.
        """


class OneAtATime:
    """A host's checker needn't be safe across threads. Callers take turns for a clause, and not for a whole text."""

    def __init__(self, checker: ClaimChecker, lock: AbstractContextManager[object]) -> None:
        self._checker, self._lock, self.name = checker, lock, checker.name

    def decide(self, clause: str, earlier: Sequence[str]) -> Decision | None:
        with self._lock:
            return self._checker.decide(clause, earlier)
