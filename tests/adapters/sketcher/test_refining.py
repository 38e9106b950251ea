"""The loop as a DSPy module gives what a recorded run gives."""

import pytest

import prooftrail
from prooftrail.adapters.sketcher.bridge import through
from prooftrail.adapters.sketcher.pipeline import load_pipeline
from prooftrail.adapters.sketcher.schemas import Bounds
from prooftrail.api.synchronous import wired
from prooftrail.programs import ManualRefineSketchPipeline
from tests.adapters.sketcher.models import THEOREM, Sketchers
from tests.adapters.sketcher.test_runs import prompts, running


class Unrecorded:
    effect, run = "1/loop", ("loop", "1")

    def recorded(self):
        return {}

    def once(self, slot, call):
        return call()


def refined(*marks, **options):
    with running(Sketchers(*marks)) as (trail, server):
        with through(wired(trail).gateway().session(Unrecorded()), Bounds(1500, 20), lambda agent: None):
            result = ManualRefineSketchPipeline(**options)(**THEOREM)
        assert not list(trail.list())
    return result, prompts(server, "proof")


def test_it_revises_the_best_attempt_until_the_iterations_run_out():
    result, (first, *later) = refined(3, 1, 2, N=3)
    assert (result.scores, result.best_score, result.stopped_reason) == ([50, 0, 25], 50, "max_iterations")
    assert (result.total_iterations, result.best_sketch.detailed_proof.overview) == (3, "Draft 1.")
    assert "Remedy" not in first
    assert all("Remedy 1" in prompt and "Draft 1." in prompt and "raft 2" not in prompt for prompt in later)


@pytest.mark.parametrize(
    "options",
    [{"enable_iteration_feedback": False}, {"feedback_config": prooftrail.FeedbackConfig(include_fixes=False)}],
)
def test_it_stops_at_its_own_threshold_and_says_no_more_than_it_is_told_to(options):
    result, asked = refined(2, 3, threshold=50, **options)
    assert (result.scores, result.stopped_reason) == ([25, 50], "threshold_met")
    assert "Remedy" not in asked[1]


def test_a_saved_loop_is_loaded_as_programs(tmp_path):
    loop = ManualRefineSketchPipeline()
    for predictor in loop.predictors():
        predictor.signature = predictor.signature.with_instructions("Tuned.")
    loop.save(tmp_path / "loop.json")
    assert {each.signature.instructions for each in load_pipeline(tmp_path / "loop.json").predictors()} == {"Tuned."}
