"""The assignment's machine with its ways of being shown. It has no effects: its papers are solutions."""

from prooftrail.domain.assignment.machine import ASSIGNMENT
from prooftrail.domain.assignment.report import report
from prooftrail.runtime.workflow import LoadedWorkflow
from prooftrail.workflows.assignment.story import story

ASSIGNMENT_WORKFLOW = LoadedWorkflow(
    ASSIGNMENT, report=report, story=story, view=lambda state: state.worksheet, recheck=lambda history, config: ()
)
