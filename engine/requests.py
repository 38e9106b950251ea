"""What is sent to the log, what the rules make of it, and what comes back. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from prooftrail.engine.aggregate import Aggregate, Decision
from prooftrail.engine.errors import DefinitionError
from prooftrail.engine.messages import Command, Event, Key, S
from prooftrail.engine.seen import Seen


@dataclass(frozen=True)
class Request(Generic[S]):
    """Commands for one aggregate, which are stored together or not at all."""

    key: Key[S]
    commands: Sequence[Command]
    actor: str
    id: str | None = None
    """A second request with this id changes nothing, and gets the first one's result."""
    correlation: str | None = None
    """Ties related work together. It can't be erased, so it must hold no name."""
    answers: str | None = None
    """The key of the effect that these commands settle. They are refused if it is no longer outstanding."""
    seen: Seen | None = None
    """What the sender saw. If the aggregate has changed since, the request raises `VersionConflict`."""
    began: bytes | None = None
    """The hash from `Log.lineage`, when the work began. If the aggregate has been erased since: `LateAnswer`."""

    def decide(self, aggregate: Aggregate[S]) -> tuple[list[Decision], Aggregate[S]]:
        if self.answers is not None:
            aggregate.refuse_if_late(self.answers, self.commands[0].trigger if self.commands else "an answer")
        decisions, after = aggregate.handle_all(self.commands)
        if self.answers is not None and after.needs(self.answers):
            raise DefinitionError(f"the answer to {self.answers} leaves it outstanding")
        return decisions, after


@dataclass(frozen=True)
class Receipt(Generic[S]):
    events: Sequence[Event]
    aggregate: Aggregate[S]
    repeated: bool = False
