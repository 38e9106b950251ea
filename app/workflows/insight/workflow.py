"""The insight's machine with its adapters and its ways of being shown."""

from prooftrail.domain.insight.commands import Bless, Reject, Retract
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.insight.report import report
from prooftrail.domain.insight.state import Insight
from prooftrail.runtime.workflow import LoadedWorkflow, Wait, without_revision
from prooftrail.workflows.foundations import foundations_of
from prooftrail.workflows.insight.cascade import cascade
from prooftrail.workflows.insight.recheck import recheck
from prooftrail.workflows.insight.replay import replay
from prooftrail.workflows.insight.reviewing import Reviewing
from prooftrail.workflows.insight.standing import has_fallen_under
from prooftrail.workflows.insight.story import story


def insight_workflow(reviewing: Reviewing) -> LoadedWorkflow:
    return LoadedWorkflow(
        INSIGHT,
        handlers=reviewing.handlers,
        report=report,
        view=without_revision(report),
        work=_work,
        recheck=recheck,
        story=story,
        replay=replay,
        follower=cascade,
        follows=(INSIGHT.kind,),
        decisions={"bless": Bless, "reject": Reject, "retract": Retract},
        wait=Wait("waiting", lambda: reviewing.panel is not None, reviewing.resubmit, reviewing.has_gained_a_verifier),
        rests_on=lambda entry: foundations_of(entry.key, entry.summary),
        fallen_under=has_fallen_under,
    )


def _work(insight: Insight) -> object:
    proposal = insight.proposal
    return proposal.text, proposal.tags, proposal.depends_on
