"""The insight's machine with its adapters and its ways of being shown."""

from prooftrail.domain.insight.commands import Bless, Reject, Retract
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.report import report
from prooftrail.workflows.insight.cascade import cascade
from prooftrail.workflows.insight.recheck import recheck
from prooftrail.workflows.insight.replay import replay
from prooftrail.workflows.insight.reviewing import Reviewing
from prooftrail.workflows.insight.story import story
from prooftrail.workflows.workflow import OwnWorkflow


def insight_workflow(reviewing: Reviewing) -> OwnWorkflow:
    return OwnWorkflow(
        INSIGHT,
        handlers=reviewing.handlers,
        report=report,
        recheck=recheck,
        story=story,
        replay=replay,
        follower=cascade,
        follows=(INSIGHT.kind,),
        decisions={"bless": Bless, "reject": Reject, "retract": Retract},
        has_models=lambda: reviewing.panel is not None,
        resubmit=reviewing.resubmit,
    )
