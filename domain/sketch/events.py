"""What happens to a sketch."""

from prooftrail.domain.sketch.attempts import StopReason
from prooftrail.domain.sketch.components import Metadata, ProofSketch, Result, Theorem
from prooftrail.domain.sketch.policy import SketchPolicy
from prooftrail.domain.sketch.scores import Scores
from prooftrail.domain.sketch.validation import Flaw, Validation
from prooftrail.engine.messages import Event


class Submitted(Event):
    event_name = "sketch.submitted/1"
    revision: int
    theorem: Theorem
    library: tuple[Result, ...]
    policy: SketchPolicy
    cites: tuple[str, ...] | None = None
    """The collections whose insights it was offered, if they aren't the usual ones."""
    confined: bool = False
    """The insights are those that its sender might read. Whoever takes it up later adds none."""


class TheoremChecked(Event):
    event_name = "sketch.theorem_checked/1"
    counterexample: str | None


class Drafted(Event):
    event_name = "sketch.drafted/1"
    iteration: int
    sketch: ProofSketch
    flaws: tuple[Flaw, ...]
    tokens: int


class Reviewed(Event):
    event_name = "sketch.reviewed/1"
    iteration: int
    metadata: Metadata
    validation: Validation
    tokens: int


class Scored(Event):
    event_name = "sketch.scored/1"
    iteration: int
    scores: Scores


class FeedbackGiven(Event):
    """Both texts are empty where feedback is turned off."""

    event_name = "sketch.feedback_given/1"
    from_iteration: int
    summary: str
    text: str


class Stopped(Event):
    event_name = "sketch.stopped/1"
    reason: StopReason


class Blessed(Event):
    event_name = "sketch.blessed/1"
    by: str
    reason: str


class Undermined(Event):
    event_name = "sketch.undermined/1"
    through: tuple[str, str]
    root_cause: str
