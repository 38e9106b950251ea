"""The real DSPy modules, through the gateway, against a scripted server."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from typer.testing import CliRunner

import prooftrail
from prooftrail.cli import app
from tests.adapters.sketcher.models import STATEMENT, STEP, THEOREM, Sketchers, asked
from tests.scripted import Completion, Status, prompt_of, scripted

ROLES = ("perspective_1", "perspective_2", "synthesis", "fast")
CALLS = 27
"""In one iteration whose ledger agent submits at once."""


def config_for(server, **sketch):
    models = {role: {"base_url": server.url, "model": role, "max_retries": 1} for role in ROLES}
    return {"models": {**models, "limits": {"backoff_seconds": 0}}, "sketch": sketch}


@contextmanager
def running(script, **sketch):
    with scripted(script) as server, prooftrail.open(config=config_for(server, **sketch)) as trail:
        yield trail, server
        assert trail.audit(recheck=True).ok


def prompts(server, field, model=None):
    return [prompt_of(r) for r in server.requests if asked(r) == field and model in (None, r["model"])]


def test_it_stops_at_the_threshold():
    with running(Sketchers(2, 4, 5)) as (trail, server):
        result = trail.sketch(THEOREM)
        assert trail.sketch(THEOREM) == result
        assert trail.bless(result.key, actor="editor", reason="Read it through.").state == "blessed"
    assert (result.state, result.stopped_reason, result.scores) == ("accepted", "threshold_met", (25, 75))
    assert len(server.requests) == 2 * CALLS
    assert result.tokens_used == 100 * len(server.requests)


def test_a_worse_iteration_leaves_the_best_in_place_and_feedback_comes_from_the_best():
    with running(Sketchers(3, 1, 2), max_iterations=3) as (trail, server):
        result = trail.sketch(THEOREM)
    assert (result.state, result.stopped_reason, result.scores) == ("exhausted", "max_iterations", (50, 0, 25))
    assert (result.best_score, result.best_sketch.detailed_proof.overview) == (50, "Draft 1.")
    first, *later = prompts(server, "proof")
    assert "Remedy" not in first
    for prompt in later:
        theorem = json.loads(prompt.split("[[ ## theorem ## ]]\n")[1].split("\n")[0])
        assert "Weak point of draft 1" in theorem["operator_notes"]
        assert "Remedy 1" in theorem["framework_context"]
        assert "50 of 100: a base of 50" in theorem["framework_context"]
        assert "logical flow: 3 (confidence 4) and 3 (confidence 4)" in theorem["framework_context"]
        assert "Draft 1." in prompt
        assert "raft 2" not in prompt


def test_without_feedback_it_stops_after_fail_count_attempts_with_no_new_best():
    with running(Sketchers(3), fail_count=1, enable_iteration_feedback=False) as (trail, server):
        result = trail.sketch(THEOREM)
    assert (result.stopped_reason, result.total_iterations) == ("no_improvement", 2)
    assert len(set(prompts(server, "proof"))) == 1


def test_latex_arrives_intact_even_when_a_model_forgets_to_double_its_backslashes():
    script = Sketchers(4)
    with running(lambda request: json.dumps(script(request)).replace("\\\\", "\\")) as (trail, _):
        sketch = trail.sketch(THEOREM).best_sketch
    assert sketch.statement.formal == STATEMENT
    assert sketch.detailed_proof.steps[0].goal == STEP["goal"]


def test_each_referee_sees_the_whole_proof_and_never_the_others_review():
    steps = [{**STEP, "goal": f"Goal number {n}", "action": "Long working. " * 100} for n in range(12)]
    with running(Sketchers(2, 4, steps=steps)) as (trail, server):
        trail.sketch(THEOREM)
    for own, other in (ROLES[:2], ROLES[1::-1]):
        fields = ("completeness", "logical_flow", "dependencies", "technical", "recommendation")
        seen = [prompt for field in fields for prompt in prompts(server, field, own)]
        assert len(seen) == 10
        assert all("Goal number 0" in p and "Goal number 11" in p and f"view of {other}" not in p for p in seen)
        assert f"view of {own}" in seen[-1]


def test_the_strategists_have_the_focuses_of_the_config():
    with running(Sketchers(4), primary_focus="sheer force", secondary_focus="cunning") as (trail, server):
        trail.sketch(THEOREM)
    assert "sheer force" in prompts(server, "strategy", "perspective_1")[0]
    assert "cunning" in prompts(server, "strategy", "perspective_2")[0]


def test_the_ledger_agent_uses_its_tools_and_a_missing_label_is_reported(tmp_path):
    norm = {"label": "def-norm", "kind": "definition", "statement": "A norm is homogeneous.", "depends_on": ["def-x"]}
    (tmp_path / "results.json").write_text(json.dumps([norm]))
    tools = [
        ("search", {"words": "norm"}),
        ("look_up", {"label": "lem-no"}),
        ("dependencies_of", {"label": "def-norm"}),
    ]
    tools += [("check_claim", {"claim": "7 × 8 = 54"})]
    with running(Sketchers(5, cites=["def-norm", "lem-no"], tools=tools)) as (trail, server):
        result = trail.sketch(THEOREM, library=tmp_path)
    last = prompts(server, "tool_calls")[-1]
    assert all(said in last for said in ("is homogeneous", '"missing": true', '["def-x"]', "refuted"))
    assert [entry.status for entry in result.best_sketch.dependency_ledger] == ["found", "missing"]
    assert [flaw.kind for flaw in result.attempts[0].flaws] == ["unknown_label"]


def test_an_agent_that_never_submits_pauses_the_run():
    with running(Sketchers(5, tools=[("search", {"words": "norm"})] * 9)) as (trail, _):
        result = trail.sketch(THEOREM)
    assert (result.state, result.scores, bool(result.paused)) == ("drafting", (), True)


@pytest.mark.parametrize(("assumed", "state"), [(False, "exhausted"), (True, "accepted")])
def test_a_false_step_blocks_acceptance_unless_it_is_within_an_assumption(assumed, state):
    steps = [{**STEP, "goal": "91 is prime", "under_assumption": assumed}]
    with running(Sketchers(5, steps=steps), max_iterations=1) as (trail, _):
        assert trail.sketch(THEOREM).state == state


@pytest.mark.parametrize("field", ["strategy", "tool_calls", "future_work", "technical"])
@pytest.mark.parametrize("fault", [Status(503), Completion("{}"), Completion('{"a', finish_reason="length")])
def test_a_failed_branch_pauses_the_run_and_is_never_an_empty_answer(field, fault):
    script, failing = Sketchers(4), {field}
    with running(lambda request: fault if asked(request) in failing else script(request)) as (trail, server):
        paused = trail.sketch(THEOREM)
        assert (bool(paused.paused), paused.scores) == (True, ())
        failed = len(prompts(server, field))
        failing.clear()
        assert trail.sketch(THEOREM).scores == (75,)
    assert len(server.requests) == CALLS + failed


def test_a_false_theorem_is_refuted_before_any_call():
    statement = "For every positive integer n, n^2 + n + 41 is prime"
    with running(Sketchers()) as (trail, server):
        result = trail.sketch({"theorem_label": "euler", "theorem_statement": statement})
    assert (result.state, server.requests) == ("refuted", [])
    assert "n = 40" in result.counterexample


def test_a_false_integral_is_refuted_as_a_theorem_and_as_a_step():
    false = "the integral of sin x from 0 to π is 1"
    with running(Sketchers(5, steps=[{**STEP, "goal": false}]), max_iterations=1) as (trail, server):
        result = trail.sketch({"theorem_label": "area", "theorem_statement": false})
        assert (result.state, server.requests) == ("refuted", [])
        assert "the integral is 2" in result.counterexample
        assert trail.sketch(THEOREM).state == "exhausted"


def test_a_sketch_that_rests_on_a_retracted_insight_is_undermined():
    with running(Sketchers(4, cites=["above"])) as (trail, _):
        for id, below in (("root", []), ("above", ["root"])):
            trail.review(id, f"The {id} is a pleasing idea.", depends_on=below)
            trail.bless(id, actor="editor", reason="Agreed.")
        result = trail.sketch(THEOREM)
        assert result.key in trail.retract("root", actor="editor", reason="Not so.").affected
        state = trail.load(result.key).state
    assert (result.state, state.phase, state.undermined.root_cause) == ("accepted", "undermined", "root")


def test_replay_shows_where_another_threshold_would_have_stopped():
    with running(Sketchers(3, 4)) as (trail, _):
        trail.sketch(THEOREM)
        [lower], [higher] = (list(trail.replay({"sketch": {"threshold": t}})) for t in (50, 90))
        assert not list(trail.replay({}))
    assert (lower.after["total_iterations"], lower.after["best_score"], lower.needs) == (1, 50, ())
    assert "iteration 3" in higher.needs[0]


def test_optimised_programs_are_loaded_and_dspy_is_left_unconfigured(tmp_path):
    import dspy

    from prooftrail.programs import AgentSketchPipeline

    pipeline = AgentSketchPipeline()
    for _, predictor in pipeline.named_predictors():
        predictor.signature = predictor.signature.with_instructions("A tuned instruction.")
    pipeline.save(tmp_path / "tuned.json")
    with running(Sketchers(4), programs=str(tmp_path / "tuned.json")) as (trail, server):
        result = trail.sketch(THEOREM)
        assert trail.load(result.key).state.submission.policy.programs
    assert all("A tuned instruction." in prompt_of(request) for request in server.requests)
    assert (dspy.settings.lm, dspy.settings.adapter) == (None, None)


def test_with_no_model_it_says_what_to_set_and_resume_takes_it_up(tmp_path):
    (tmp_path / "t.json").write_text(json.dumps(THEOREM))
    db, command = ["--db", str(tmp_path / "t.db")], ["sketch", str(tmp_path / "t.json")]
    result = CliRunner().invoke(app, [*command, *db])
    assert (result.exit_code, "PROOFTRAIL_MODEL_URL" in result.stderr) == (0, True)
    with scripted(Sketchers(4)) as server:
        assert "accepted" in CliRunner().invoke(app, ["resume", *db], env=server.environment).stdout
    assert CliRunner().invoke(app, [*command, *db, "--output", str(tmp_path / "best.md")]).exit_code == 0
    assert "Take norms" in (tmp_path / "best.md").read_text(encoding="utf-8")


def test_a_run_that_is_killed_resumes_without_repeating_a_recorded_call(tmp_path):
    script, reached, killed = Sketchers(4), threading.Event(), threading.Event()

    def reply(request):
        if asked(request) == "consensus" and not reached.is_set():
            reached.set()
            killed.wait(60)
        return script(request)

    (tmp_path / "t.json").write_text(json.dumps(THEOREM))
    start = [sys.executable, "-c", "from prooftrail.cli import main; main()"]
    with scripted(reply) as server:
        options = {"cwd": tmp_path, "env": os.environ | server.environment, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*start, "sketch", "t.json"], **options) as process:
            assert reached.wait(60)
            process.kill()
        killed.set()
        resumed = subprocess.run([*start, "resume", "--json"], stdout=subprocess.PIPE, check=True, **options)
    assert json.loads(resumed.stdout)["state"] == "accepted"
    assert len(server.requests) == CALLS + 1
