"""A failure, as the fold of its events."""

from prooftrail.domain.failure.events import Failed, Recovered, Retried, Skipped
from prooftrail.engine.messages import Event, State

_PHASES: dict[type[Event], str] = {Retried: "retrying", Skipped: "skipped", Recovered: "recovered"}


class Failure(State):
    phase: str = "new"
    latest: Failed | None = None
    attempts: int = 0


def evolve(state: Failure, event: Event) -> Failure:
    if isinstance(event, Failed):
        return Failure(phase="stopped", latest=event, attempts=state.attempts + 1)
    return state.model_copy(update={"phase": _PHASES[type(event)]})
