"""The sketch's machine with its adapters and its ways of being shown."""

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.commands import Bless
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.report import report
from prooftrail.sketches.cascade import cascade
from prooftrail.sketches.recheck import recheck
from prooftrail.sketches.replay import replay
from prooftrail.sketches.sketching import Sketching
from prooftrail.sketches.story import story
from prooftrail.workflow import OwnWorkflow


def sketch_workflow(sketching: Sketching) -> OwnWorkflow:
    return OwnWorkflow(
        SKETCH,
        handlers=sketching.handlers(),
        report=report,
        recheck=recheck,
        story=story,
        replay=replay,
        follower=cascade,
        follows=(SKETCH.kind, INSIGHT.kind),
        decisions={"bless": Bless},
        mismatch=sketching.mismatch,
        has_models=lambda: sketching.roles is not None,
        resubmit=sketching.resubmit,
    )
