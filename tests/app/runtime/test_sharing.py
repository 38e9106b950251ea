"""Who gets a worker when. A step "wait for NAME" holds its worker until the test makes a file of that name."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from prooftrail.bootstrap import Backend
from prooftrail.config import Config
from prooftrail.runtime.background import Background
from prooftrail.runtime.processes import process
from prooftrail.runtime.queue.work import Work
from tests.adapters.geometry.papers import ANGLES
from tests.app.runtime.test_workers import ROOT, eventually, paper, pid, running, statuses, troubled  # noqa: F401

LONG = ("wait for go", *["ok"] * 49)


@pytest.fixture
def trail(troubled, monkeypatch, tmp_path):  # noqa: F811
    """On two cores, where no paper turns out long."""
    for module in ("prooftrail.runtime.processes.pool", "prooftrail.workflows.solution.grading"):
        monkeypatch.setattr(f"{module}.cores", lambda: 2)
    monkeypatch.setattr(process, "_SHORT_SECONDS", 3600)
    with Backend(tmp_path / "db", Config(geometry={"step_timeout": 3600})) as trail:
        yield trail


@contextmanager
def threads_until_go(count=12):
    with ThreadPoolExecutor(count) as threads:
        try:
            yield threads
        finally:
            Path("go").touch()


def grade(trail, id, *steps, **options):
    return trail.grading.grade(*paper(id, *steps), actor="t", **options)


def holders(name="go"):
    return [int(path.stem.partition("-")[2]) for path in Path().glob(f"{name}-*.waiting")]


def waiting(trail):
    return len(trail.grading._workers._pool.waiting)


def points(trail, key):
    grade = trail.log.load(key).state.grade
    return grade and grade.points


def test_ten_long_papers_take_one_worker_and_a_short_one_passes_them(trail):
    with threads_until_go() as threads:
        long = [threads.submit(grade, trail, str(n), *LONG) for n in range(10)]
        eventually(lambda: holders() and waiting(trail) == 9)
        assert statuses(grade(trail, "short", "ok")) == ["verified"]
        assert (len(holders()), any(each.done() for each in long)) == (1, False)
    assert {each.result().state.grade.points for each in long} == {100}


def test_a_revised_paper_goes_to_the_worker_that_has_seen_its_first_lines(trail):
    with threads_until_go() as threads:
        held = threads.submit(grade, trail, "a", "wait for go")
        eventually(holders)
        other = pid(grade(trail, "b", "ok"))
    assert pid(held.result()) != other
    assert pid(grade(trail, "b", "ok", "ok")) == other
    assert pid(grade(trail, "a", "wait for go", "ok")) == pid(held.result())


def test_a_batch_has_all_its_jobs_for_long_papers_and_still_leaves_a_worker(trail):
    with threads_until_go() as threads:
        batch = threads.submit(list, trail.grading.grade_all([paper(id, *LONG) for id in "abc"], actor="t", jobs=2))
        eventually(lambda: len(holders()) == 2)
        assert pid(grade(trail, "short", "ok")) not in holders()
    assert len(batch.result()) == 3


def test_a_paper_that_takes_much_work_makes_way_and_leaves_its_worker_warm(trail, monkeypatch):
    monkeypatch.setattr(process, "_STOPPING_SECONDS", 3600)
    with threads_until_go() as threads:
        slow = [threads.submit(grade, trail, str(n), "toil marking", "wait for go") for n in range(3)]
        eventually(lambda: sum(each.is_long for each in list(trail.grading._workers._pool.waiting)) == 2)
        [idle] = trail.grading._workers._pool.idle
        assert pid(grade(trail, "short", "ok")) == idle._process.pid
    assert [statuses(each.result()) for each in slow] == [["verified"] * 2] * 3


def test_a_paper_that_takes_much_time_makes_way_and_loses_nothing(trail, monkeypatch):
    monkeypatch.setattr(process, "_SHORT_SECONDS", 0)
    monkeypatch.setattr(process, "_STOPPING_SECONDS", 0)
    with threads_until_go() as threads:
        slow = [threads.submit(grade, trail, str(n), "wait for go", "ok") for n in range(3)]
        eventually(lambda: sum(each.is_long for each in list(trail.grading._workers._pool.waiting)) == 2)
        monkeypatch.setattr(process, "_SHORT_SECONDS", 3600)
        assert statuses(grade(trail, "short", "ok")) == ["verified"]
    assert [statuses(each.result()) for each in slow] == [["verified"] * 2] * 3


def test_the_shorter_of_two_waiting_papers_goes_first(trail):
    with threads_until_go() as threads:
        for name in ("go", "first"):
            threads.submit(grade, trail, name, f"wait for {name}")
        eventually(lambda: holders() and holders("first"))
        threads.submit(grade, trail, "longer", *LONG[:20])
        eventually(lambda: waiting(trail) == 1)
        shorter = threads.submit(grade, trail, "shorter", "ok")
        eventually(lambda: waiting(trail) == 2)
        Path("first").touch()
        assert statuses(shorter.result(60)) == ["verified"]


def test_long_papers_leave_the_servers_threads_free_and_are_all_done_in_the_end(trail):
    with threads_until_go(4) as threads:
        background = Background(trail, lambda count, name: threads, work=True)
        long = [background.start(grade(trail, str(n), *LONG, queue=True).key) for n in range(10)]
        short = background.start(grade(trail, "short", "ok", queue=True).key)
        eventually(lambda: points(trail, short) and len(background._postponed) == 9)
        revised = background.start(grade(trail, next(iter(background._postponed)).id, "ok", queue=True).key)
        eventually(lambda: points(trail, revised))
        Path("go").touch()
        eventually(lambda: all(points(trail, key) == 100 for key in long))


def test_a_queue_worker_leaves_long_papers_outstanding_until_it_has_room(trail):
    work = Work(trail, 4)
    first, *others = (grade(trail, str(n), *LONG, queue=True).key for n in range(4))
    with threads_until_go() as threads:
        threads.submit(work.do, None, first.stream, 0, lambda: True)
        eventually(holders)
        for key in others:
            work.do(None, key.stream, 0, lambda: True)
        short = grade(trail, "short", "ok", queue=True).key
        assert {entry.key for entry in work.due(work.outstanding())} == {first, short}
        work.do(None, short.stream, 0, lambda: True)
        assert points(trail, short) == 100
    for _ in others:
        [entry] = work.due(work.outstanding())
        work.do(None, entry.key.stream, 0, lambda: True)
    assert {points(trail, key) for key in (first, *others)} == {100}


def test_trails_share_their_workers_until_the_last_is_closed(trail):
    with threads_until_go() as threads:
        with Backend() as other:
            worker = pid(grade(other, "a", "ok"))
            theirs = threads.submit(grade, trail, "a", "wait for go")
            assert eventually(holders) == [worker]
        assert running(worker)
    assert (pid(theirs.result()), statuses(theirs.result())) == (worker, ["verified"])
    trail.close()
    assert not running(worker)


def test_trails_with_other_theorems_share_a_worker_and_keep_their_own_verdicts(tmp_path):
    (tmp_path / "ours.yaml").write_text(THEOREM)
    work = paper("a", "∠BCA = 75° (the rule of three corners)", problem=ANGLES)
    with Backend() as plain, Backend(config=Config(geometry={"theorem_folders": [tmp_path]})) as extended:
        plain.grading.grade(*work, actor="t")
        workers = plain.grading._workers._pool.idle
        before = set(workers)
        graded = [each.grading.grade(*work, actor="t", again=True) for each in (extended, plain, extended)]
        assert [each.state.marked[0].finding.citation for each in graded] == ["fits", "unrecognised", "fits"]
        assert set(workers) == before


THEOREM = """
name: The rule of three corners
forms:
  - premise: Polygon(ABC)
    conclusion:
      - Equal(Add(MeasureOfAngle(ABC),MeasureOfAngle(BCA),MeasureOfAngle(CAB)),180)
"""

FORKING = f"""
import os, sys, threading, time
from pathlib import Path
sys.path.insert(0, {str(ROOT)!r})
from prooftrail import Problem, Step
from prooftrail.bootstrap import Backend
from prooftrail.runtime.processes import pool
from prooftrail.workflows.solution import grading
from tests.app.runtime.troubled import TroubledChecker
grading._WORKER, grading.theorem_library = "tests.app.runtime.troubled", lambda folders: TroubledChecker
pool.cores = grading.cores = lambda: 1
trail = Backend()

def worker(*steps):
    return trail.grading.try_out(Problem(problem_id="p"), [Step(text=step) for step in steps])[0].goal

def wait_for(pattern):
    while not list(Path().glob(pattern)):
        time.sleep(0.02)

used = [worker("ok")]
busy = threading.Thread(target=lambda: used.append(worker("wait for go")))
busy.start()
wait_for("go-*.waiting")
if not os.fork():
    print(worker("ok"), flush=True)
    trail.close()
    Path("go").touch()
    wait_for("end")
    sys.exit()
busy.join()
print(*used, flush=True)
os._exit(0)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
def test_a_forked_child_neither_uses_nor_ends_nor_keeps_alive_its_parents_workers(tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-Wignore", "-c", FORKING], cwd=tmp_path, **pipes) as host:
        try:
            assert host.wait(60) == 0
            childs, before, during = map(int, (host.stdout.readline() + host.stdout.readline()).split())
            assert before == during != childs
            eventually(lambda: not running(before))
        finally:
            for name in ("go", "end"):
                (tmp_path / name).touch()
        assert host.stderr.read() == b""
