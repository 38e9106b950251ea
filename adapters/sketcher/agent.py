"""One named DSPy predictor, and several of them side by side."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

import dspy

from prooftrail.adapters.models.parallel import together

CONTEXT = "prooftrail_speaker"


@dataclass
class Speaker:
    """One run of an agent. Its name and the number of each call say where the reply is recorded."""

    name: str
    role: str
    turns: Iterator[int] = field(default_factory=lambda: count(1))
    schema: dict[str, Any] | None = None
    accept: Callable[[str], object] | None = None
    """What the call under way must give."""
    failure: Exception | None = None


class Agent(dspy.Module):  # type: ignore[misc]
    def __init__(self, name: str, role: str, predictor: dspy.Module) -> None:
        super().__init__()
        self.name, self.role, self.predictor = name, role, predictor

    def forward(self, **inputs: Any) -> dspy.Prediction:
        speaker = Speaker(self.name, self.role)
        try:
            with dspy.context(**{CONTEXT: speaker}):
                return self.predictor(**inputs)
        finally:
            # DSPy rewraps some failures and ReAct swallows others, which would pass an outage off as an answer.
            if speaker.failure:
                raise speaker.failure


def in_parallel(branches: Sequence[tuple[dspy.Module, dict[str, Any]]]) -> list[Any]:
    """Every branch finishes, under the caller's `dspy.context`, and then the first failure is raised."""
    # Not `dspy.Parallel`: two at once race over tqdm's list of bars, and the loser raises with its branches running.
    calls = [partial(copy_context().run, module, **inputs) for module, inputs in branches]
    return together(lambda call: call(), calls)
