"""What happens to an insight."""

from typing import Literal

from prooftrail.domain.insight.augmentation import Addition
from prooftrail.domain.insight.commands import Pinned
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.reviews import ChangeOfMind, Review, Speech
from prooftrail.domain.insight.verification import ClaimFinding
from prooftrail.engine.messages import Event

Kind = Literal["computed", "counterexample", "model", "human"]


class Proposed(Event):
    event_name = "insight.proposed/1"
    revision: int
    text: str
    tags: tuple[str, ...]
    depends_on: tuple[str, ...]
    context: tuple[Pinned, ...]
    policy: ReviewPolicy
    confined: bool = False
    """The context is what its sender might read. Whoever takes it up later doesn't know their rights, and adds none."""


class ExactlyChecked(Event):
    event_name = "insight.exactly_checked/1"
    findings: tuple[ClaimFinding, ...]
    exhaustive: bool = True
    """Whether these are taken for all of the text's claims. Only older records say so, and keep their verdicts."""
    to_gate: bool = False
    """There is no panel, and the verifier is asked at once."""


class RoundHeld(Event):
    event_name = "insight.round_held/1"
    round: Literal[1, 2]
    reviews: tuple[Review, ...]
    changes: tuple[ChangeOfMind, ...] = ()
    independent: bool | None = None
    """Whether different models answered. None in a record that didn't note which did."""


class GateRun(Event):
    event_name = "insight.gate_run/1"
    trigger: str
    findings: tuple[ClaimFinding, ...]
    model: str
    seconds: float
    statement: str = ""
    """The verifier's precise restatement of the text."""


class GateSkipped(Event):
    event_name = "insight.gate_skipped/1"
    reason: str


class Deliberated(Event):
    event_name = "insight.deliberated/1"
    argument: Speech
    answers: tuple[Speech, ...]
    reviews: tuple[Review, ...]
    changes: tuple[ChangeOfMind, ...]
    independent: bool | None = None


class RewriteAdopted(Event):
    event_name = "insight.rewrite_adopted/1"
    text: str
    reviewer: int


class Concluded(Event):
    reason: str
    kind: Kind
    by: str | None = None
    """The person, where one decided."""
    disputed: bool = False
    refuted: bool = False


class Blessed(Concluded):
    event_name = "insight.blessed/1"


class FoundInteresting(Concluded):
    event_name = "insight.found_interesting/1"


class Rejected(Concluded):
    event_name = "insight.rejected/1"


class Retracted(Concluded):
    event_name = "insight.retracted/1"


class Undermined(Event):
    event_name = "insight.undermined/1"
    through: str
    root_cause: str


class ProofAttached(Event):
    event_name = "insight.proof_attached/1"
    text: str | None
    source: Literal["gate", "new"]
    kind: Kind
    model: str
    checks: tuple[ClaimFinding, ...] = ()
    """The proof's claims that a calculation confirmed."""
    additions: tuple[Addition, ...] = ()
    """Further statements and connections."""
    withheld: tuple[Addition, ...] = ()
    """Whatever had a refuted step."""
