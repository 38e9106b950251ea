"""An insight, as the fold of its events."""

from typing import Any

from prooftrail.domain.insight.events import (
    Blessed,
    Concluded,
    Deliberated,
    ExactlyChecked,
    FoundInteresting,
    GateRun,
    GateSkipped,
    ProofAttached,
    Proposed,
    Rejected,
    Retracted,
    RewriteAdopted,
    RoundHeld,
    Undermined,
)
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.verification import ClaimFinding, VerificationResult, merged, unexamined, verification
from prooftrail.engine.messages import Event, State

_CONCLUSIONS = {Blessed: "blessed", FoundInteresting: "interesting", Rejected: "rejected", Retracted: "retracted"}


class Insight(State):
    """The latest version of the latest revision. Earlier ones stay in the log."""

    phase: str = "new"
    latest: Proposed | None = None
    texts: tuple[str, ...] = ()
    """As proposed, then as each adopted rewrite has it."""
    exact: tuple[ClaimFinding, ...] | None = None
    exhaustive: bool = True
    rounds: tuple[RoundHeld, ...] = ()
    gate: GateRun | GateSkipped | None = None
    deliberation: Deliberated | None = None
    conclusion: Concluded | None = None
    undermined: Undermined | None = None
    proof: ProofAttached | None = None

    @property
    def proposal(self) -> Proposed:
        if self.latest is None:
            raise LookupError("nothing has been proposed")
        return self.latest

    @property
    def policy(self) -> ReviewPolicy:
        return self.proposal.policy

    @property
    def text(self) -> str:
        return self.texts[-1]

    @property
    def verification(self) -> VerificationResult:
        if isinstance(self.gate, GateRun):
            result = verification(merged(self.exact or (), self.gate.findings), self.gate.model, self.gate.seconds)
            return result.model_copy(update={"precise_statement": self.gate.statement or result.precise_statement})
        result = verification(self.exact or ())
        return result if self.exhaustive else unexamined(result)

    @property
    def independent(self) -> bool:
        """By the models that answered, once any have: providers reroute."""
        noted = [held.independent for held in (*self.rounds, self.deliberation) if held] or [None]
        return all(self.policy.independent if each is None else each for each in noted)

    @property
    def has_fallen(self) -> bool:
        """Whether what rests on it is undermined."""
        refuted = self.phase == "rejected" and self.conclusion is not None and self.conclusion.refuted
        return refuted or self.phase in ("retracted", "undermined")


def evolve(state: Insight, event: Event) -> Insight:
    def changed(**fields: Any) -> Insight:
        return state.model_copy(update=fields)

    match event:
        case Proposed():
            return Insight(phase="proposed", latest=event, texts=(event.text,))
        case RewriteAdopted():
            return Insight(phase="proposed", latest=state.latest, texts=(*state.texts, event.text))
        case ExactlyChecked():
            phase = "round_1" if state.policy.panel else "math_gate" if event.to_gate else "waiting"
            return changed(phase=phase, exact=event.findings, exhaustive=event.exhaustive)
        case RoundHeld():
            return changed(phase="math_gate" if event.round == 1 else "deliberation", rounds=(*state.rounds, event))
        case GateRun() | GateSkipped():
            following = "round_2" if state.policy.panel else "waiting"
            return changed(phase=following if state.phase == "math_gate" else state.phase, gate=event)
        case Deliberated():
            return changed(deliberation=event)
        case Concluded():
            return changed(phase=_CONCLUSIONS[type(event)], conclusion=event)
        case Undermined():
            return changed(phase="undermined", undermined=event)
        case _:
            return changed(proof=event)
