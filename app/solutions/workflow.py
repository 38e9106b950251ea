"""The solution's machine with its adapter and its ways of being shown."""

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.report import report
from prooftrail.solutions.grading import Grading
from prooftrail.solutions.recheck import recheck
from prooftrail.solutions.replay import replay
from prooftrail.solutions.story import story
from prooftrail.workflow import OwnWorkflow


def solution_workflow(grading: Grading) -> OwnWorkflow:
    return OwnWorkflow(
        SOLUTION,
        handlers={CheckSolution: grading.check},
        report=report,
        recheck=recheck,
        story=story,
        replay=replay,
        mismatch=grading.mismatch,
    )
