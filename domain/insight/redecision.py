"""A reviewed insight under other gate settings, from its recorded findings and votes alone."""

from prooftrail.domain.insight.events import Concluded, GateRun, GateSkipped
from prooftrail.domain.insight.policy import ReviewPolicy
from prooftrail.domain.insight.rules import after_gate, gate_is_due
from prooftrail.domain.insight.state import Insight, evolve


def under(insight: Insight, policy: ReviewPolicy) -> tuple[str, list[str]]:
    """The state that it would be in, and the findings that this would need and that were never made."""
    conclusion = insight.conclusion
    if not insight.gate or insight.phase == "undermined" or (conclusion and conclusion.by):
        return insight.phase, []
    due, why = gate_is_due(insight, policy)
    if due and not isinstance(insight.gate, GateRun):
        return "math_gate", [f"the verifier would be asked ({why}), and never was"]
    gated = insight.model_copy(update={"gate": insight.gate if due else GateSkipped(reason=why)})
    if outcome := [event for event in after_gate(gated, policy) if isinstance(event, Concluded)]:
        return evolve(gated, outcome[0]).phase, []
    if not insight.rounds:
        return "waiting", []
    if len(insight.rounds) < 2:
        return "round_2", ["round 2 would be held, and never was"] if conclusion else []
    was_shown = insight.policy.behavior.share_with_round2
    if was_shown != policy.behavior.share_with_round2 or (was_shown and gated.verification != insight.verification):
        return insight.phase, ["round 2 would be shown another result of the gate"]
    if len(insight.texts) - 1 > policy.max_rewrites:
        return insight.phase, ["a rewrite would not be adopted, and the earlier text's review never ended"]
    return insight.phase, []
