"""All that the application needs to know about one kind of aggregate."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from pydantic import JsonValue

from prooftrail.config import Config
from prooftrail.engine import Command, Effect, Entry, Event, Key, Machine, Reader, Recorded, Value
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
class Wait:
    """A state in which work rests for want of something outside the log, such as its models."""

    state: str
    is_over: Callable[[], bool]
    resubmit: Callable[[Key[Any], str], None]
    """Begins a new revision, as this actor."""
    is_eased: Callable[[Key[Any]], bool] = lambda key: False
    """Though the wait isn't over, more can now be done for this one."""

    def can_go_on(self, key: Key[Any]) -> bool:
        return self.is_over() or self.is_eased(key)


@dataclass(frozen=True)
class LoadedWorkflow(Workflow):
    """With what the runtime asks beyond the public fields. A host's workflow gets the defaults."""

    view: Callable[[Any], object] = lambda state: state
    """What a person who decides has seen of a state."""
    work: Callable[[Any], object] = lambda state: None
    """What was submitted. Revisions that agree in this can stand in for each other."""
    mismatch: Callable[[Any], str | None] | None = None
    """Why this process would decide the state under other theorems or programs than its policy records."""
    wait: Wait | None = None
    rests_on: Callable[[Entry], Iterable[Key[Any]]] = lambda entry: ()
    """The aggregates whose work should be done first."""
    fallen_under: Callable[[Reader, Key[Any]], bool] | None = None
    """Whether something that it rests on has fallen. A workflow that has this relies on its follower for soundness."""


def loaded(workflow: Workflow) -> LoadedWorkflow:
    if isinstance(workflow, LoadedWorkflow):
        return workflow
    return LoadedWorkflow(**{each.name: getattr(workflow, each.name) for each in fields(Workflow)})


def without_revision(report: Callable[[Any], dict[str, Any]]) -> Callable[[Any], object]:
    """A `view`. Work that was done again, with the very same outcome, differs only in its revision."""
    return lambda state: {**report(state), "revision": None}


def as_workflow(given: object, place: str) -> Workflow:
    if isinstance(given, Machine):
        return Workflow(given)
    if not isinstance(given, Workflow):
        raise InputError(f"{place}: expected a Machine or a Workflow, not a {type(given).__name__}")
    return given
