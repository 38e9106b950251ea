"""An aggregate's identity. Apart from the messages, so that reading the catalogue defines no model."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Generic, TypeVar

_State = TypeVar("_State")


@dataclass(frozen=True)
class Key(Generic[_State]):
    """An aggregate's identity."""

    kind: str
    collection: str
    id: str

    @cached_property
    def stream(self) -> str:
        """An id that shows no name, and is the same in every database."""
        parts = [part.encode("utf-8", "surrogatepass") for part in (self.kind, self.collection, self.id)]
        return sha256(b"".join([b"%d:%b" % (len(part), part) for part in parts])).hexdigest()[:32]

    def __str__(self) -> str:
        return f"{self.collection}/{self.id}"
