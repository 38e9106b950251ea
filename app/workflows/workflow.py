"""All that the application needs to know about one kind of aggregate."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from prooftrail.config import Config
from prooftrail.engine import Command, Effect, Event, Key, Log, Machine, Reader, Recorded, Value
from prooftrail.engine.effects import Handler
from prooftrail.errors import InputError


class Change(Value):
    """How one outcome would differ under another policy."""

    before: dict[str, JsonValue]
    after: dict[str, JsonValue]
    needs: tuple[str, ...] = ()
    """Findings that the other policy would need, and that were never made."""


@dataclass(frozen=True)
class Workflow:
    """A machine with its adapters and its ways of being shown. Only the machine is required."""

    machine: Machine[Any]
    handlers: Mapping[type[Effect], Handler] = field(default_factory=dict)
    report: Callable[[Any], dict[str, Any]] = lambda state: state.model_dump(mode="json")
    story: Callable[[Event], str | None] = lambda event: None
    """What happened, why and on what evidence, in a sentence or two. None leaves it to the event's name and data."""
    replay: Callable[[Any, Sequence[Recorded], Config], Change | None] | None = None
    """Decides a state again under other settings. It calls no adapter."""
    recheck: Callable[[Sequence[Recorded], Config], Iterable[str]] | None = None
    """The faults in the evidence that a history holds."""
    follower: Callable[[Reader, Recorded], Iterable[tuple[Key[Any], Command]]] | None = None
    """The commands for other aggregates that an event of any kind calls for. It may see an event twice."""
    follows: tuple[str, ...] = ()
    """If the follower needs only these kinds, it isn't woken by the others' events."""
    decisions: Mapping[str, Callable[..., Command]] = field(default_factory=dict)
    """The commands for a person's `bless`, `reject` and `retract`. Each is made with `by` and `reason`."""


@dataclass(frozen=True)
class OwnWorkflow(Workflow):
    """One of our three, whose submissions record the settings and the models that they were made with."""

    mismatch: Callable[[Any], str | None] = lambda state: None
    """Why this process would decide the state under other theorems or programs than its policy records."""
    has_models: Callable[[], bool] = lambda: False
    resubmit: Callable[[Log, Key[Any], str], None] = lambda log, key, actor: None
    """Begins a revision of what is `waiting` for want of models, now that there are some."""


def as_workflow(given: object, place: str) -> Workflow:
    if isinstance(given, Machine):
        return Workflow(given)
    if not isinstance(given, Workflow):
        raise InputError(f"{place}: expected a Machine or a Workflow, not a {type(given).__name__}")
    return given
