"""The frozen values that a machine is made of."""

import threading
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict

from prooftrail.engine.keys import Key as Key

BUILDING = threading.RLock()
"""Held while a schema is built."""


class Value(BaseModel):
    # JSON has no NaN: pydantic would write null, and then fail to read it.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        # A command needs few of our schemas. A host's is built at once, so that a mistake shows where it was made.
        if not cls.__module__.startswith("prooftrail."):
            cls.model_rebuild(raise_errors=False)

    @classmethod
    def model_rebuild(cls, *, _parent_namespace_depth: int = 2, **options: Any) -> bool | None:
        with BUILDING:
            return super().model_rebuild(_parent_namespace_depth=_parent_namespace_depth + 1, **options)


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


V = TypeVar("V", bound=Value)
S = TypeVar("S", bound=State)


def changed(value: V, **fields: object) -> V:
    """As `model_copy(update=fields)` for a value with no private attributes, in a third of the time."""
    copy, put = object.__new__(type(value)), object.__setattr__
    put(copy, "__dict__", value.__dict__ | fields)
    put(copy, "__pydantic_fields_set__", value.__pydantic_fields_set__.union(fields))
    put(copy, "__pydantic_extra__", None)
    put(copy, "__pydantic_private__", None)
    return copy
