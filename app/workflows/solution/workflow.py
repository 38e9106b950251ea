"""The solution's machine with its adapter and its ways of being shown."""

from prooftrail.domain.solution.commands import CheckSolution
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.report import report
from prooftrail.domain.solution.state import Solution
from prooftrail.runtime.workflow import LoadedWorkflow, without_revision
from prooftrail.workflows.solution.grading import Grading
from prooftrail.workflows.solution.recheck import recheck
from prooftrail.workflows.solution.replay import replay
from prooftrail.workflows.solution.story import story


def solution_workflow(grading: Grading) -> LoadedWorkflow:
    return LoadedWorkflow(
        SOLUTION,
        handlers={CheckSolution: grading.check},
        report=report,
        view=without_revision(report),
        work=_work,
        recheck=recheck,
        story=story,
        replay=replay,
        mismatch=grading.mismatch,
    )


def _work(solution: Solution) -> object:
    paper = solution.submission
    return paper.problem, paper.steps, paper.policy, solution.meanings
