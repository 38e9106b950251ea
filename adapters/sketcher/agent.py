"""One named DSPy predictor, and several of them side by side."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import dspy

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
    """Every branch finishes, and then the first failure is raised. `dspy.Parallel` alone would log it and give None."""

    def attempt(module: dspy.Module, inputs: dict[str, Any]) -> Any:
        try:
            return module(**inputs)
        except Exception as error:
            return error

    # With a time-out, a slow branch would be run a second time.
    parallel = dspy.Parallel(num_threads=len(branches), timeout=0, disable_progress_bar=True)
    results: list[Any] = parallel([(attempt, branch) for branch in branches])
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results
