import itertools
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from prooftrail.bootstrap import Backend
from prooftrail.config import Config
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.errors import InputError
from tests.adapters.geometry import papers
from tests.app.runtime.troubled import TroubledChecker
from tests.app.scripted import ScriptedChecker

ROOT = Path(__file__).parents[3]


def paper(id, *steps, problem="p", goal=""):
    problem = Problem(problem_id=problem, goal_cdl=goal) if isinstance(problem, str) else problem
    return id, problem, [Step(text=step) for step in steps]


def statuses(solution):
    return [step.verdict.status for step in solution.state.marked]


def pid(solution):
    return int(solution.state.problem_finding.goal)


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def eventually(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def hung_worker():
    return int(eventually(lambda: list(Path().glob("*.hung")))[0].stem)


@pytest.fixture
def troubled(monkeypatch, tmp_path):
    monkeypatch.setattr("prooftrail.workflows.solution.grading._WORKER", "tests.app.runtime.troubled")
    monkeypatch.setattr("prooftrail.workflows.solution.grading.theorem_library", lambda folders: TroubledChecker)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def trail(troubled):
    with Backend() as trail:
        yield trail


@pytest.fixture
def impatient(troubled):
    with Backend(config=Config(geometry={"step_timeout": 1})) as trail:
        yield trail


CLASS = [
    paper("a", "∠BCA = 75°", "∠ACD = 105°", problem=papers.ANGLES),
    paper("b", "∠ABC = 70°", "∠EBD = 35°", "∠BDE = 35°", problem=papers.LADDER),
    paper("c", "∠BCA = 65°", "∠ACD = 115°", problem=papers.ANGLES),
    paper("d", "MP = MR", "∠MPR = ∠MRP", "∠PRQ = 80°", problem=papers.SEMICIRCLE),
    paper("e", "∠ABC = 60°", "∠DBC = 30°", problem=papers.LADDER),
    paper("f", "∠PRQ = 90° (angle in a semicircle)", problem=papers.SEMICIRCLE),
    paper("g", "∠ACB = 70°", problem=papers.LADDER),
]


def test_verdicts_and_evidence_are_the_same_for_any_jobs_order_and_hash_seed(monkeypatch):
    runs = []
    for seed, jobs, order in [(1, 1, CLASS), (2, 2, CLASS[::-1]), (3, 3, CLASS[3:] + CLASS[:3])]:
        monkeypatch.setenv("PYTHONHASHSEED", str(seed))
        with Backend() as trail:
            graded = list(trail.grading.grade_all(order, actor="t", jobs=jobs))
        assert [solution.key.id for solution in graded] == [id for id, _, _ in order]
        runs.append({solution.key.id: solution.state for solution in graded})
    assert runs[0] == runs[1] == runs[2]
    assert (runs[0]["a"].grade.points, runs[0]["c"].first_error) == (100, 1)


def test_a_step_that_overruns_is_killed_and_the_batch_goes_on(impatient):
    batch = [paper("a", "ok", "hang marking", "ok"), paper("b", "ok")]
    late, other = impatient.grading.grade_all(batch, actor="t", jobs=1)
    assert statuses(late) == ["verified", "unclear", "verified"]
    assert (late.state.phase, late.state.grade.deductions, late.state.grade.highest) == ("provisional", (), 100)
    assert other.state.grade.points == 100
    assert not running(hung_worker())


@pytest.mark.parametrize("trouble", ["raise marking", "die marking", "raise reading"])
def test_only_the_step_that_crashes_is_unclear_and_it_is_tried_again(trail, trouble):
    work = paper("a", "ok", "ok", trouble)
    solution = trail.grading.grade(*work, actor="t")
    assert statuses(solution) == ["verified", "verified", "unclear"]
    assert ("status -9" if "die" in trouble else "a bug of ours") in solution.state.marked[2].verdict.reason
    assert trail.grading.grade(*work, actor="t").state.submission.revision == 2


@pytest.mark.parametrize("trouble", ["hang loading", "raise loading", "hang measuring", "die measuring"])
def test_a_failure_outside_the_steps_pauses_with_no_grade(impatient, trouble):
    failed, other = impatient.grading.grade_all([paper("a", "ok", goal=trouble), paper("b", "ok")], actor="t", jobs=1)
    assert ("load the problem" if "loading" in trouble else "measure") in failed.paused
    assert (failed.state.grade, other.state.grade.points) == (None, 100)


def test_a_worker_that_cannot_start_pauses_the_work(troubled, monkeypatch):
    monkeypatch.setattr("prooftrail.workflows.solution.grading._WORKER", "tests.app.absent")
    with Backend() as trail:
        assert "No module named tests.app.absent" in trail.grading.grade(*paper("a", "ok"), actor="t").paused


def test_a_worker_with_other_theorems_than_the_policy_records_is_not_used(trail, monkeypatch):
    monkeypatch.setattr(TroubledChecker, "digest", "older")
    assert "library changed" in trail.grading.grade(*paper("a", "ok"), actor="t").paused


@pytest.mark.parametrize("again", [False, True])
def test_repeated_ids_behave_as_they_do_one_by_one(trail, again):
    batch = [paper("a", "one"), paper("a", "one"), paper("b", "one"), paper("a", "one", "two"), paper("a", "one")]
    together = list(trail.grading.grade_all(batch, actor="t", collection="together", again=again, jobs=2))
    apart = [trail.grading.grade(*each, actor="t", collection="apart", again=again) for each in batch]
    assert [(s.version, statuses(s)) for s in together] == [(s.version, statuses(s)) for s in apart]
    assert [s.state.submission.revision for s in together] == ([1, 2, 1, 3, 4] if again else [1, 1, 1, 2, 3])


def test_workers_start_only_for_work_and_stored_results_need_none(troubled, tmp_path, monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *args, **options: started.append(args) or popen(*args, **options))
    for _ in range(2):
        with Backend(tmp_path / "db") as trail:
            graded = [s for id in "ab" for s in trail.grading.grade_all([paper(id, "ok")], actor="t", jobs=8)]
        assert ([s.state.grade.points for s in graded], len(started)) == ([100, 100], 1)


def test_an_endless_input_is_read_lazily_and_only_what_was_handed_back_is_stored(trail):
    numbers = itertools.count()
    results = trail.grading.grade_all((paper(str(n), "ok") for n in numbers), actor="t", jobs=1)
    assert [solution.key.id for solution in itertools.islice(results, 2)] == ["0", "1"]
    results.close()
    assert next(numbers) < 100
    assert len(list(trail.log.entries())) == 2
    assert statuses(trail.grading.grade(*paper("later", "ok"), actor="t")) == ["verified"]


def test_papers_before_a_failing_input_are_still_graded():
    def failing():
        yield paper("a", "ok")
        raise InputError("line 2")

    with Backend(checker=ScriptedChecker()) as trail:
        results = trail.grading.grade_all(failing(), actor="t")
        assert next(results).state.grade.points == 100
        with pytest.raises(InputError, match="line 2"):
            next(results)
        with pytest.raises(InputError, match="at least 1"):
            trail.grading.grade_all([], actor="t", jobs=0)


def test_threads_share_a_trail_and_closing_it_ends_its_workers(troubled, tmp_path):
    with Backend(tmp_path / "db") as trail, ThreadPoolExecutor(4) as threads:
        graded = list(threads.map(lambda n: trail.grading.grade(*paper(str(n % 6), "ok"), actor="t"), range(24)))
    assert {(solution.state.grade.points, solution.version) for solution in graded} == {(100, 4)}
    assert not any(map(running, {pid(solution) for solution in graded}))


HOST = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
from prooftrail import Problem, Step
from prooftrail.bootstrap import Backend
from tests.app.runtime.troubled import TroubledChecker
from prooftrail.workflows.solution import grading
grading._WORKER, grading.theorem_library = "tests.app.runtime.troubled", lambda folders: TroubledChecker
try:
    Backend().grading.grade("a", Problem(problem_id="p"), [Step(text="hang marking")], actor="t")
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize(("how", "said"), [(signal.SIGKILL, b""), (signal.SIGINT, b"interrupted\n")])
def test_a_worker_ends_quietly_with_its_parent(troubled, how, said):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", HOST], start_new_session=True, **pipes) as host:
        try:
            worker = hung_worker()
        finally:
            os.killpg(host.pid, how)
        assert host.communicate()[0] == said
    eventually(lambda: not running(worker))
