"""The frozen values that a machine is made of."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    # JSON has no NaN: pydantic would write null, and then fail to read it.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Command(Value):
    trigger: ClassVar[str]
    """Its name in the table and in the log."""


class Event(Value):
    event_name: ClassVar[str]
    """Stable, with a version: `solution.step_refuted/1`."""


class State(Value):
    phase: str
    """One of the table's states."""


class Effect(Value):
    """Slow work that a state needs."""

    key: str
    """Names this work among all that the aggregate ever needs: its revision, iteration and role."""


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Key(Generic[S]):
    """An aggregate's identity."""

    kind: str
    collection: str
    id: str

    @cached_property
    def stream(self) -> str:
        """An id that shows no name, and is the same in every database."""
        parts = (part.encode(errors="surrogatepass") for part in (self.kind, self.collection, self.id))
        return sha256(b"".join(b"%d:%b" % (len(part), part) for part in parts)).hexdigest()[:32]

    def __str__(self) -> str:
        return f"{self.collection}/{self.id}"
