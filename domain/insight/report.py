"""An insight as JSON."""

from typing import Any

from prooftrail.domain.insight.events import GateRun, GateSkipped
from prooftrail.domain.insight.machine import summary
from prooftrail.domain.insight.state import Insight


def report(insight: Insight) -> dict[str, Any]:
    gate, conclusion, result = insight.gate, insight.conclusion, insight.verification
    standing = insight.phase != "undermined"
    proof = insight.proof.model_dump(mode="json") if insight.proof else {}
    additions, withheld = proof.pop("additions", []), proof.pop("withheld", [])
    return {
        **summary(insight),
        "versions": list(insight.texts),
        "context": [pinned.id for pinned in insight.proposal.context],
        "reason": conclusion.reason if conclusion and standing else None,
        "evidence_kind": conclusion.kind if conclusion and standing else None,
        "decided_by": conclusion.by if conclusion and standing else None,
        "undermined_through": insight.undermined.through if insight.undermined else None,
        "independent_reviewers": insight.independent,
        "math_verification": result.to_dict() if insight.exact is not None else None,
        "math_verified": result.verdict == "verified",
        "math_verification_trigger": gate.trigger if isinstance(gate, GateRun) else None,
        "math_verification_skipped": isinstance(gate, GateSkipped),
        "math_verification_skip_reason": gate.reason if isinstance(gate, GateSkipped) else "",
        "rounds": [held.model_dump(mode="json") for held in insight.rounds],
        "deliberation": insight.deliberation.model_dump(mode="json") if insight.deliberation else None,
        "proof": proof if proof.get("text") else None,
        "additions": additions,
        "withheld": withheld,
    }
