"""What another configuration would make of an insight."""

from collections.abc import Sequence

from prooftrail.config import Config
from prooftrail.domain.insight.redecision import under
from prooftrail.domain.insight.state import Insight
from prooftrail.engine import Recorded
from prooftrail.runtime.workflow import Change


def replay(insight: Insight, history: Sequence[Recorded], config: Config) -> Change | None:
    """The models stay as they were: only the gate's settings and the limit on rewrites are replayed."""
    gate = config.math_verification
    settings = {"enabled": gate.enabled, "triggers": gate.triggers, "behavior": gate.behavior}
    policy = insight.policy.model_copy(update={**settings, "max_rewrites": config.insights.max_rewrites})
    phase, needs = under(insight, policy)
    if phase == insight.phase and not needs:
        return None
    return Change(before={"state": insight.phase}, after={"state": phase}, needs=tuple(needs))
