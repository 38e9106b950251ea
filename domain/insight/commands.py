"""What can be asked of an insight, and the slow work that it asks for."""

from prooftrail.domain.insight.augmentation import Addition
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.reviews import Review, Speech
from prooftrail.domain.insight.verification import ClaimFinding
from prooftrail.engine.messages import Command, Effect, Value


class Pinned(Value):
    """A blessed insight as it stood when another was submitted."""

    id: str
    revision: int
    text: str


class Submit(Command):
    trigger = "submit"
    id: str
    text: str
    tags: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    rests_on: tuple[str, ...] = ()
    """All that `depends_on` depends on in turn."""
    context: tuple[Pinned, ...] = ()
    confined: bool = False
    policy: ReviewPolicy
    again: bool = False


class RecordExact(Command):
    trigger = "record_exact"
    findings: tuple[ClaimFinding, ...]


class RecordRound(Command):
    trigger = "record_round"
    reviews: tuple[Review, Review, Review]
    independent: bool | None = None


class RecordGate(Command):
    """The verifier's findings. Where the verifier isn't called for, there are none and no model."""

    trigger = "record_gate"
    findings: tuple[ClaimFinding, ...] = ()
    model: str | None = None
    seconds: float = 0.0
    statement: str = ""


class RecordDeliberation(Command):
    trigger = "record_deliberation"
    argument: Speech
    answers: tuple[Speech, Speech]
    reviews: tuple[Review, Review, Review]
    independent: bool | None = None


class RecordProof(Command):
    trigger = "record_proof"
    drafts: tuple[Addition, ...]
    model: str


class _Decision(Command):
    by: str
    reason: str


class Bless(_Decision):
    trigger = "bless"


class Reject(_Decision):
    trigger = "reject"


class Retract(_Decision):
    trigger = "retract"


class Undermine(Command):
    trigger = "undermine"
    through: str
    """The insight that this one depends on."""
    root_cause: str
    """The one that was retracted or refuted."""


class CheckExactly(Effect):
    text: str


class HoldRound(Effect):
    text: str
    context: tuple[Pinned, ...]
    earlier: tuple[Review, ...] = ()
    """Round 1's reviews, in round 2."""
    gate: str | None = None
    """The gate's summary, where reviewers may see it."""


class RunGate(Effect):
    text: str
    context: tuple[Pinned, ...]
    due: bool
    exact: tuple[ClaimFinding, ...]
    max_claims: int


class Deliberate(Effect):
    text: str
    context: tuple[Pinned, ...]
    reviews: tuple[Review, ...]
    dissenter: int
    gate: str | None = None


class WriteProof(Effect):
    text: str
    context: tuple[Pinned, ...]
    gate_proof: str | None = None
    """One that is substantial enough to keep, unless a step of it is refuted."""
