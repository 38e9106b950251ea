"""The sketch's machine with its adapters and its ways of being shown."""

from typing import Any

from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.commands import Bless
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.report import report
from prooftrail.domain.sketch.rules import work
from prooftrail.engine import Key, Reader
from prooftrail.runtime.workflow import LoadedWorkflow, Wait, without_revision
from prooftrail.workflows.insight.standing import any_is_down
from prooftrail.workflows.sketch.cascade import cascade
from prooftrail.workflows.sketch.recheck import recheck
from prooftrail.workflows.sketch.replay import replay
from prooftrail.workflows.sketch.sketching import Sketching
from prooftrail.workflows.sketch.story import story


def sketch_workflow(sketching: Sketching) -> LoadedWorkflow:
    return LoadedWorkflow(
        SKETCH,
        handlers=sketching.handlers(),
        report=report,
        view=without_revision(report),
        work=lambda sketch: work(sketch.submission),
        fallen_under=_has_fallen_under,
        recheck=recheck,
        story=story,
        replay=replay,
        follower=cascade,
        follows=(SKETCH.kind, INSIGHT.kind),
        decisions={"bless": Bless},
        mismatch=sketching.mismatch,
        wait=Wait("waiting", lambda: sketching.roles is not None, sketching.resubmit),
    )


def _has_fallen_under(log: Reader, key: Key[Any]) -> bool:
    return any_is_down(log, (result.insight for result in log.load(key).state.rests_on if result.insight))
